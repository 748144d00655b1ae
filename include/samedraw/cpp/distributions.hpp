// A function for each distribution. Generated from src/samplers/rows.inc by `python -m
// tools.generate`. Do not edit.
#ifndef SAMEDRAW_CPP_DISTRIBUTIONS_HPP
#define SAMEDRAW_CPP_DISTRIBUTIONS_HPP

#include "distribution.hpp"

// clang-format off
namespace samedraw {

// Draws uniform bits.
SDRAW_CPP_INLINE distribution<uint32_t> bits() {
    return distribution<uint32_t>(SDRAW_BITS);
}

// Draws uniform on [0, 1).
SDRAW_CPP_INLINE distribution<double> random() {
    return distribution<double>(SDRAW_RANDOM);
}

// Draws uniform on [low, high). `low` is finite. `high` is finite.
SDRAW_CPP_INLINE distribution<double> uniform(const argument &low = 0, const argument &high = 1) {
    return distribution<double>(SDRAW_UNIFORM, low, high);
}

// Draws normal. `loc` is finite. `scale` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL, loc, scale);
}

// Draws normal; a longer draw starts the same. `loc` is finite. `scale` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal_inversion(const argument &loc = 0,
                                                       const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL_INVERSION, loc, scale);
}

// Draws normal, with no spare kept. `loc` is finite. `scale` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal_pairs(const argument &loc = 0,
                                                   const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL_PAIRS, loc, scale);
}

// Draws integers from low, below high. `low` is a whole number from -2^63 to 2^64. `high` is a
// whole number from -2^63 to 2^64.
SDRAW_CPP_INLINE distribution<int64_t> integers(const argument &low, const argument &high) {
    return distribution<int64_t>(SDRAW_INTEGERS, low, high);
}

// Draws integers from low to high. `low` is a whole number from -2^63 to 2^64. `high` is a whole
// number from -2^63 to 2^64.
SDRAW_CPP_INLINE distribution<int64_t> integers_endpoint(const argument &low,
                                                         const argument &high) {
    return distribution<int64_t>(SDRAW_INTEGERS_ENDPOINT, low, high);
}

// Draws 1 with probability p, else 0. `p` is from 0 to 1.
SDRAW_CPP_INLINE distribution<bool> bernoulli(const argument &p = 0.5) {
    return distribution<bool>(SDRAW_BERNOULLI, p);
}

// Draws exponential, with the mean scale. `scale` is at least 0.
SDRAW_CPP_INLINE distribution<double> exponential(const argument &scale = 1) {
    return distribution<double>(SDRAW_EXPONENTIAL, scale);
}

// Draws gamma, with the mean shape * scale. `shape` is finite and at least 0. `scale` is at least
// 0.
SDRAW_CPP_INLINE distribution<double> gamma(const argument &shape, const argument &scale = 1) {
    return distribution<double>(SDRAW_GAMMA, shape, scale);
}

// Draws the logarithm of a gamma, for tiny shapes too. `shape` is finite and above 0.
SDRAW_CPP_INLINE distribution<double> loggamma(const argument &shape) {
    return distribution<double>(SDRAW_LOGGAMMA, shape);
}

// Draws beta, on [0, 1]. `a` is at least 0. `b` is at least 0.
SDRAW_CPP_INLINE distribution<double> beta(const argument &a, const argument &b) {
    return distribution<double>(SDRAW_BETA, a, b);
}

// Draws chi-square. `df` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> chisquare(const argument &df) {
    return distribution<double>(SDRAW_CHISQUARE, df);
}

// Draws Student's t. `df` is above 0.
SDRAW_CPP_INLINE distribution<double> standard_t(const argument &df) {
    return distribution<double>(SDRAW_STANDARD_T, df);
}

// Draws Fisher and Snedecor's F. `dfnum` is at least 0. `dfden` is above 0.
SDRAW_CPP_INLINE distribution<double> f(const argument &dfnum, const argument &dfden) {
    return distribution<double>(SDRAW_F, dfnum, dfden);
}

// Draws exp of a normal with this mean and sigma. `mean` is finite. `sigma` is finite and at least
// 0.
SDRAW_CPP_INLINE distribution<double> lognormal(const argument &mean = 0,
                                                const argument &sigma = 1) {
    return distribution<double>(SDRAW_LOGNORMAL, mean, sigma);
}

// Draws standard normal, kept to [lower, upper], then scaled and shifted. `lower` is finite or
// minus infinity. `upper` is finite or plus infinity. `loc` is finite. `scale` is finite and at
// least 0.
SDRAW_CPP_INLINE distribution<double> truncated_normal(const argument &lower, const argument &upper,
                                                       const argument &loc = 0,
                                                       const argument &scale = 1) {
    return distribution<double>(SDRAW_TRUNCATED_NORMAL, lower, upper, loc, scale);
}

// Draws Cauchy. `loc` is finite. `scale` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> cauchy(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_CAUCHY, loc, scale);
}

// Draws Laplace, the double exponential. `loc` is finite. `scale` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> laplace(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_LAPLACE, loc, scale);
}

// Draws logistic. `loc` is finite. `scale` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> logistic(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_LOGISTIC, loc, scale);
}

// Draws Gumbel, for maxima. `loc` is finite. `scale` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> gumbel(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_GUMBEL, loc, scale);
}

// Draws Weibull, with the shape a. `a` is at least 0. `scale` is at least 0.
SDRAW_CPP_INLINE distribution<double> weibull(const argument &a, const argument &scale = 1) {
    return distribution<double>(SDRAW_WEIBULL, a, scale);
}

// Draws Pareto II (Lomax), which starts at 0. `a` is above 0.
SDRAW_CPP_INLINE distribution<double> pareto(const argument &a) {
    return distribution<double>(SDRAW_PARETO, a);
}

// Draws Rayleigh, with the mode scale. `scale` is at least 0.
SDRAW_CPP_INLINE distribution<double> rayleigh(const argument &scale = 1) {
    return distribution<double>(SDRAW_RAYLEIGH, scale);
}

// Draws triangular, on [left, right]. `left` is finite. `mode` is finite. `right` is finite.
SDRAW_CPP_INLINE distribution<double> triangular(const argument &left, const argument &mode,
                                                 const argument &right) {
    return distribution<double>(SDRAW_TRIANGULAR, left, mode, right);
}

// Draws Wald, the inverse Gaussian. `mean` is at least 0. `scale` is at least 0.
SDRAW_CPP_INLINE distribution<double> wald(const argument &mean, const argument &scale) {
    return distribution<double>(SDRAW_WALD, mean, scale);
}

// Draws von Mises angles, on [-pi, pi]. `mu` is from -10^9 to 10^9. `kappa` is at least 0.
SDRAW_CPP_INLINE distribution<double> vonmises(const argument &mu, const argument &kappa) {
    return distribution<double>(SDRAW_VONMISES, mu, kappa);
}

// Draws successes in n trials. `n` is a whole number from 0 to 2^53-1. `p` is from 0 to 1.
SDRAW_CPP_INLINE distribution<int64_t> binomial(const argument &n, const argument &p) {
    return distribution<int64_t>(SDRAW_BINOMIAL, n, p);
}

// Draws Poisson counts with mean lam. `lam` is from 0 to 9.223e18.
SDRAW_CPP_INLINE distribution<int64_t> poisson(const argument &lam = 1) {
    return distribution<int64_t>(SDRAW_POISSON, lam);
}

// Draws trials up to and including the first success. `p` is from 5e-18 to 1.
SDRAW_CPP_INLINE distribution<int64_t> geometric(const argument &p) {
    return distribution<int64_t>(SDRAW_GEOMETRIC, p);
}

// Draws failures before the n-th success. `n` is finite and at least 0. `p` is above 0 and at most
// 1.
SDRAW_CPP_INLINE distribution<int64_t> negative_binomial(const argument &n, const argument &p) {
    return distribution<int64_t>(SDRAW_NEGATIVE_BINOMIAL, n, p);
}

// Draws good items among nsample taken without replacement. `ngood` is a whole number from 0 to
// 2^53-1. `nbad` is a whole number from 0 to 2^53-1. `nsample` is a whole number from 0 to 2^53-1.
SDRAW_CPP_INLINE distribution<int64_t> hypergeometric(const argument &ngood, const argument &nbad,
                                                      const argument &nsample) {
    return distribution<int64_t>(SDRAW_HYPERGEOMETRIC, ngood, nbad, nsample);
}

// Draws k from 1 to 2^63-1, with odds k^-a. `a` is above 1.
SDRAW_CPP_INLINE distribution<int64_t> zipf(const argument &a) {
    return distribution<int64_t>(SDRAW_ZIPF, a);
}

// Draws -1 or 1, with even odds.
SDRAW_CPP_INLINE distribution<int64_t> rademacher() {
    return distribution<int64_t>(SDRAW_RADEMACHER);
}

// Draws an index below a. `a` is a whole number from 1 to 2^63.
SDRAW_CPP_INLINE distribution<int64_t> choice(const argument &a) {
    return distribution<int64_t>(SDRAW_CHOICE, a);
}

// Draws an index, with odds in proportion to p.
SDRAW_CPP_INLINE distribution<int64_t> weighted_choice(const argument &p) {
    return distribution<int64_t>(p, SDRAW_WEIGHTED_CHOICE);
}

// The same for one list. If it is short, making this and drawing one value allocate nothing.
template <class Range, detail::if_range<const Range> = 0>
SDRAW_CPP_INLINE distribution<int64_t> weighted_choice(const Range &p) {
    return distribution<int64_t>(p);
}
SDRAW_CPP_INLINE distribution<int64_t> weighted_choice(std::initializer_list<double> p) {
    return distribution<int64_t>(p);
}

// Draws an index, with odds in proportion to exp(logits).
SDRAW_CPP_INLINE distribution<int64_t> categorical(const argument &logits) {
    return distribution<int64_t>(logits, SDRAW_CATEGORICAL);
}

// Draws the items of a shuffle of n, in constant memory. `n` is a whole number from 1 to 2^48.
SDRAW_CPP_INLINE distribution<int64_t> permuted_index(const argument &n) {
    return distribution<int64_t>(SDRAW_PERMUTED_INDEX, n);
}

// Draws normal vectors with covariance cov. `mean` is finite. A vector lies along the last axis.
SDRAW_CPP_INLINE distribution<double> multivariate_normal(const argument &mean,
                                                          const argument &cov) {
    return distribution<double>(cov, SDRAW_MULTIVARIATE_NORMAL, mean);
}

// Draws Dirichlet: shares that sum to 1. `alpha` is finite and at least 0. A vector lies along the
// last axis.
SDRAW_CPP_INLINE distribution<double> dirichlet(const argument &alpha) {
    return distribution<double>(SDRAW_DIRICHLET, alpha);
}

// Draws counts of n trials, with odds in proportion to pvals. `n` is a whole number from 0 to
// 2^53-1. A vector lies along the last axis.
SDRAW_CPP_INLINE distribution<int64_t> multinomial(const argument &n, const argument &pvals) {
    return distribution<int64_t>(pvals, SDRAW_MULTINOMIAL, n);
}

// Draws uniform on the unit sphere. A vector lies along the last axis.
SDRAW_CPP_INLINE distribution<double> sphere() {
    return distribution<double>(SDRAW_SPHERE);
}

// Draws normal; the method of ARS. `loc` is finite. `scale` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal_ziggurat(const argument &loc = 0,
                                                      const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL_ZIGGURAT, loc, scale);
}

// Draws on [0, 1], with the density a * x^(a - 1). `a` is at least 0.
SDRAW_CPP_INLINE distribution<double> power(const argument &a) {
    return distribution<double>(SDRAW_POWER, a);
}

// Draws noncentral chi-square. `df` is finite and at least 0. `nonc` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> noncentral_chisquare(const argument &df,
                                                           const argument &nonc) {
    return distribution<double>(SDRAW_NONCENTRAL_CHISQUARE, df, nonc);
}

// Draws noncentral F. `dfnum` is above 0. `dfden` is above 0. `nonc` is finite and at least 0.
SDRAW_CPP_INLINE distribution<double> noncentral_f(const argument &dfnum, const argument &dfden,
                                                   const argument &nonc) {
    return distribution<double>(SDRAW_NONCENTRAL_F, dfnum, dfden, nonc);
}

// Draws k from 1, with odds p^k / k. `p` is at least 0 and below 1.
SDRAW_CPP_INLINE distribution<int64_t> logseries(const argument &p) {
    return distribution<int64_t>(SDRAW_LOGSERIES, p);
}

// Draws counts of each colour among nsample taken without replacement. `nsample` is a whole number
// from 0 to 2^53-1. A vector lies along the last axis.
SDRAW_CPP_INLINE distribution<int64_t> multivariate_hypergeometric(const argument &nsample,
                                                                   const argument &colors) {
    return distribution<int64_t>(colors, SDRAW_MULTIVARIATE_HYPERGEOMETRIC, nsample);
}

// Draws normal; the method of ThreeFry's states and of PCG32. `loc` is finite. `scale` is finite
// and at least 0.
SDRAW_CPP_INLINE distribution<double> normal_box_muller(const argument &loc = 0,
                                                        const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL_BOX_MULLER, loc, scale);
}

// Draws normal vectors: mean, plus the square matrix factor times standard normals. `mean` is
// finite. A vector lies along the last axis.
SDRAW_CPP_INLINE distribution<double> multivariate_normal_factor(const argument &mean,
                                                                 const argument &factor) {
    return distribution<double>(factor, SDRAW_MULTIVARIATE_NORMAL_FACTOR, mean);
}

} // namespace samedraw
// clang-format on

#endif
