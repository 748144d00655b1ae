/* The kinds of distribution, with their parameters. docs/samplers.md has the domains. Generated
 * from src/samplers/rows.inc by `python -m tools.generate`. Do not edit. */
#ifndef SAMEDRAW_KINDS_H
#define SAMEDRAW_KINDS_H

// clang-format off
typedef enum sdraw_kind {
    SDRAW_BITS,
    SDRAW_RANDOM,
    SDRAW_UNIFORM, /* low, high */
    SDRAW_NORMAL, /* loc, scale */
    SDRAW_NORMAL_INVERSION, /* loc, scale */
    SDRAW_NORMAL_PAIRS, /* loc, scale */
    SDRAW_INTEGERS, /* low, high */
    SDRAW_INTEGERS_ENDPOINT, /* low, high */
    SDRAW_BERNOULLI, /* p */
    SDRAW_EXPONENTIAL, /* scale */
    SDRAW_GAMMA, /* shape, scale */
    SDRAW_LOGGAMMA, /* shape */
    SDRAW_BETA, /* a, b */
    SDRAW_CHISQUARE, /* df */
    SDRAW_STANDARD_T, /* df */
    SDRAW_F, /* dfnum, dfden */
    SDRAW_LOGNORMAL, /* mean, sigma */
    SDRAW_TRUNCATED_NORMAL, /* lower, upper, loc, scale */
    SDRAW_CAUCHY, /* loc, scale */
    SDRAW_LAPLACE, /* loc, scale */
    SDRAW_LOGISTIC, /* loc, scale */
    SDRAW_GUMBEL, /* loc, scale */
    SDRAW_WEIBULL, /* a, scale */
    SDRAW_PARETO, /* a */
    SDRAW_RAYLEIGH, /* scale */
    SDRAW_TRIANGULAR, /* left, mode, right */
    SDRAW_WALD, /* mean, scale */
    SDRAW_VONMISES, /* mu, kappa */
    SDRAW_BINOMIAL, /* n, p */
    SDRAW_POISSON, /* lam */
    SDRAW_GEOMETRIC, /* p */
    SDRAW_NEGATIVE_BINOMIAL, /* n, p */
    SDRAW_HYPERGEOMETRIC, /* ngood, nbad, nsample */
    SDRAW_ZIPF, /* a */
    SDRAW_RADEMACHER,
    SDRAW_CHOICE, /* a */
    SDRAW_WEIGHTED_CHOICE, /* a table of p */
    SDRAW_CATEGORICAL, /* a table of logits */
    SDRAW_PERMUTED_INDEX, /* n */
    SDRAW_MULTIVARIATE_NORMAL, /* mean, a table of cov; the last axis holds the components */
    SDRAW_DIRICHLET, /* alpha; the last axis holds the components */
    SDRAW_MULTINOMIAL, /* n, a table of pvals; the last axis holds the components */
    SDRAW_SPHERE, /* the last axis holds the components */
    SDRAW_NORMAL_ZIGGURAT, /* loc, scale */
    SDRAW_POWER, /* a */
    SDRAW_NONCENTRAL_CHISQUARE, /* df, nonc */
    SDRAW_NONCENTRAL_F, /* dfnum, dfden, nonc */
    SDRAW_LOGSERIES, /* p */
    SDRAW_MULTIVARIATE_HYPERGEOMETRIC, /* nsample, a table of colors; the last axis holds the components */
    SDRAW_NORMAL_BOX_MULLER, /* loc, scale */
    SDRAW_MULTIVARIATE_NORMAL_FACTOR, /* mean, a table of factor; the last axis holds the components */
    SDRAW_KIND_COUNT
} sdraw_kind;
// clang-format on

#endif
