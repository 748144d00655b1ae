// A function for each distribution. Generated from src/samplers/rows.inc by `python -m
// tools.generate`. Do not edit.
#ifndef SAMEDRAW_CPP_DISTRIBUTIONS_HPP
#define SAMEDRAW_CPP_DISTRIBUTIONS_HPP

#include "distribution.hpp"

// clang-format off
namespace samedraw {

// Draws uniform bits.
inline distribution<uint32_t> bits() {
    return {SDRAW_BITS, {}};
}

// Draws uniform on [0, 1).
inline distribution<double> random() {
    return {SDRAW_RANDOM, {}};
}

// Draws uniform on [low, high). `low` is finite. `high` is finite.
inline distribution<double> uniform(param low = 0, param high = 1) {
    return {SDRAW_UNIFORM, {{std::move(low), std::move(high)}}};
}

// Draws normal. `loc` is finite. `scale` is finite and at least 0.
inline distribution<double> normal(param loc = 0, param scale = 1) {
    return {SDRAW_NORMAL, {{std::move(loc), std::move(scale)}}};
}

// Draws normal; a longer draw starts the same. `loc` is finite. `scale` is finite and at least 0.
inline distribution<double> normal_inversion(param loc = 0, param scale = 1) {
    return {SDRAW_NORMAL_INVERSION, {{std::move(loc), std::move(scale)}}};
}

// Draws normal, with no spare kept. `loc` is finite. `scale` is finite and at least 0.
inline distribution<double> normal_pairs(param loc = 0, param scale = 1) {
    return {SDRAW_NORMAL_PAIRS, {{std::move(loc), std::move(scale)}}};
}

// Draws integers from low, below high. `low` is a whole number from -2^63 to 2^64. `high` is a
// whole number from -2^63 to 2^64.
inline distribution<int64_t> integers(param low, param high) {
    return {SDRAW_INTEGERS, {{std::move(low), std::move(high)}}};
}

// Draws integers from low to high. `low` is a whole number from -2^63 to 2^64. `high` is a whole
// number from -2^63 to 2^64.
inline distribution<int64_t> integers_endpoint(param low, param high) {
    return {SDRAW_INTEGERS_ENDPOINT, {{std::move(low), std::move(high)}}};
}

// Draws 1 with probability p, else 0. `p` is from 0 to 1.
inline distribution<bool> bernoulli(param p = 0.5) {
    return {SDRAW_BERNOULLI, {{std::move(p)}}};
}

// Draws exponential, with the mean scale. `scale` is at least 0.
inline distribution<double> exponential(param scale = 1) {
    return {SDRAW_EXPONENTIAL, {{std::move(scale)}}};
}

// Draws gamma, with the mean shape * scale. `shape` is finite and at least 0. `scale` is at least
// 0.
inline distribution<double> gamma(param shape, param scale = 1) {
    return {SDRAW_GAMMA, {{std::move(shape), std::move(scale)}}};
}

// Draws the logarithm of a gamma, for tiny shapes too. `shape` is finite and above 0.
inline distribution<double> loggamma(param shape) {
    return {SDRAW_LOGGAMMA, {{std::move(shape)}}};
}

// Draws beta, on [0, 1]. `a` is at least 0. `b` is at least 0.
inline distribution<double> beta(param a, param b) {
    return {SDRAW_BETA, {{std::move(a), std::move(b)}}};
}

// Draws chi-square. `df` is finite and at least 0.
inline distribution<double> chisquare(param df) {
    return {SDRAW_CHISQUARE, {{std::move(df)}}};
}

// Draws Student's t. `df` is above 0.
inline distribution<double> standard_t(param df) {
    return {SDRAW_STANDARD_T, {{std::move(df)}}};
}

// Draws Fisher and Snedecor's F. `dfnum` is at least 0. `dfden` is above 0.
inline distribution<double> f(param dfnum, param dfden) {
    return {SDRAW_F, {{std::move(dfnum), std::move(dfden)}}};
}

// Draws exp of a normal with this mean and sigma. `mean` is finite. `sigma` is finite and at least
// 0.
inline distribution<double> lognormal(param mean = 0, param sigma = 1) {
    return {SDRAW_LOGNORMAL, {{std::move(mean), std::move(sigma)}}};
}

// Draws standard normal, kept to [lower, upper], then scaled and shifted. `lower` is finite or
// minus infinity. `upper` is finite or plus infinity. `loc` is finite. `scale` is finite and at
// least 0.
inline distribution<double> truncated_normal(param lower, param upper, param loc = 0,
                                             param scale = 1) {
    return {SDRAW_TRUNCATED_NORMAL, {{std::move(lower), std::move(upper), std::move(loc),
            std::move(scale)}}};
}

// Draws Cauchy. `loc` is finite. `scale` is finite and at least 0.
inline distribution<double> cauchy(param loc = 0, param scale = 1) {
    return {SDRAW_CAUCHY, {{std::move(loc), std::move(scale)}}};
}

// Draws Laplace, the double exponential. `loc` is finite. `scale` is finite and at least 0.
inline distribution<double> laplace(param loc = 0, param scale = 1) {
    return {SDRAW_LAPLACE, {{std::move(loc), std::move(scale)}}};
}

// Draws logistic. `loc` is finite. `scale` is finite and at least 0.
inline distribution<double> logistic(param loc = 0, param scale = 1) {
    return {SDRAW_LOGISTIC, {{std::move(loc), std::move(scale)}}};
}

// Draws Gumbel, for maxima. `loc` is finite. `scale` is finite and at least 0.
inline distribution<double> gumbel(param loc = 0, param scale = 1) {
    return {SDRAW_GUMBEL, {{std::move(loc), std::move(scale)}}};
}

// Draws Weibull, with the shape a. `a` is at least 0. `scale` is at least 0.
inline distribution<double> weibull(param a, param scale = 1) {
    return {SDRAW_WEIBULL, {{std::move(a), std::move(scale)}}};
}

// Draws Pareto II (Lomax), which starts at 0. `a` is above 0.
inline distribution<double> pareto(param a) {
    return {SDRAW_PARETO, {{std::move(a)}}};
}

// Draws Rayleigh, with the mode scale. `scale` is at least 0.
inline distribution<double> rayleigh(param scale = 1) {
    return {SDRAW_RAYLEIGH, {{std::move(scale)}}};
}

// Draws triangular, on [left, right]. `left` is finite. `mode` is finite. `right` is finite.
inline distribution<double> triangular(param left, param mode, param right) {
    return {SDRAW_TRIANGULAR, {{std::move(left), std::move(mode), std::move(right)}}};
}

// Draws Wald, the inverse Gaussian. `mean` is at least 0. `scale` is at least 0.
inline distribution<double> wald(param mean, param scale) {
    return {SDRAW_WALD, {{std::move(mean), std::move(scale)}}};
}

// Draws von Mises angles, on [-pi, pi]. `mu` is from -10^9 to 10^9. `kappa` is at least 0.
inline distribution<double> vonmises(param mu, param kappa) {
    return {SDRAW_VONMISES, {{std::move(mu), std::move(kappa)}}};
}

// Draws successes in n trials. `n` is a whole number from 0 to 2^53-1. `p` is from 0 to 1.
inline distribution<int64_t> binomial(param n, param p) {
    return {SDRAW_BINOMIAL, {{std::move(n), std::move(p)}}};
}

// Draws Poisson counts with mean lam. `lam` is from 0 to 9.223e18.
inline distribution<int64_t> poisson(param lam = 1) {
    return {SDRAW_POISSON, {{std::move(lam)}}};
}

// Draws trials up to and including the first success. `p` is from 5e-18 to 1.
inline distribution<int64_t> geometric(param p) {
    return {SDRAW_GEOMETRIC, {{std::move(p)}}};
}

// Draws failures before the n-th success. `n` is finite and at least 0. `p` is above 0 and at most
// 1.
inline distribution<int64_t> negative_binomial(param n, param p) {
    return {SDRAW_NEGATIVE_BINOMIAL, {{std::move(n), std::move(p)}}};
}

// Draws good items among nsample taken without replacement. `ngood` is a whole number from 0 to
// 2^53-1. `nbad` is a whole number from 0 to 2^53-1. `nsample` is a whole number from 0 to 2^53-1.
inline distribution<int64_t> hypergeometric(param ngood, param nbad, param nsample) {
    return {SDRAW_HYPERGEOMETRIC, {{std::move(ngood), std::move(nbad), std::move(nsample)}}};
}

// Draws k from 1 to 2^63-1, with odds k^-a. `a` is above 1.
inline distribution<int64_t> zipf(param a) {
    return {SDRAW_ZIPF, {{std::move(a)}}};
}

// Draws -1 or 1, with even odds.
inline distribution<int64_t> rademacher() {
    return {SDRAW_RADEMACHER, {}};
}

// Draws an index below a. `a` is a whole number from 1 to 2^63.
inline distribution<int64_t> choice(param a) {
    return {SDRAW_CHOICE, {{std::move(a)}}};
}

// Draws an index, with odds in proportion to p.
inline distribution<int64_t> weighted_choice(const param &p) {
    return {SDRAW_WEIGHTED_CHOICE, {}, p};
}

// Draws an index, with odds in proportion to exp(logits).
inline distribution<int64_t> categorical(const param &logits) {
    return {SDRAW_CATEGORICAL, {}, logits};
}

// Draws the items of a shuffle of n, in constant memory. `n` is a whole number from 1 to 2^48.
inline distribution<int64_t> permuted_index(param n) {
    return {SDRAW_PERMUTED_INDEX, {{std::move(n)}}};
}

// Draws normal vectors with covariance cov. `mean` is finite. A vector lies along the last axis.
inline distribution<double> multivariate_normal(param mean, const param &cov) {
    return {SDRAW_MULTIVARIATE_NORMAL, {{std::move(mean)}}, cov};
}

// Draws Dirichlet: shares that sum to 1. `alpha` is finite and at least 0. A vector lies along the
// last axis.
inline distribution<double> dirichlet(param alpha) {
    return {SDRAW_DIRICHLET, {{std::move(alpha)}}};
}

// Draws counts of n trials, with odds in proportion to pvals. `n` is a whole number from 0 to
// 2^53-1. A vector lies along the last axis.
inline distribution<int64_t> multinomial(param n, const param &pvals) {
    return {SDRAW_MULTINOMIAL, {{std::move(n)}}, pvals};
}

// Draws uniform on the unit sphere. A vector lies along the last axis.
inline distribution<double> sphere() {
    return {SDRAW_SPHERE, {}};
}

// Draws normal; the method of ARS. `loc` is finite. `scale` is finite and at least 0.
inline distribution<double> normal_ziggurat(param loc = 0, param scale = 1) {
    return {SDRAW_NORMAL_ZIGGURAT, {{std::move(loc), std::move(scale)}}};
}

// Draws on [0, 1], with the density a * x^(a - 1). `a` is at least 0.
inline distribution<double> power(param a) {
    return {SDRAW_POWER, {{std::move(a)}}};
}

// Draws noncentral chi-square. `df` is finite and at least 0. `nonc` is finite and at least 0.
inline distribution<double> noncentral_chisquare(param df, param nonc) {
    return {SDRAW_NONCENTRAL_CHISQUARE, {{std::move(df), std::move(nonc)}}};
}

// Draws noncentral F. `dfnum` is above 0. `dfden` is above 0. `nonc` is finite and at least 0.
inline distribution<double> noncentral_f(param dfnum, param dfden, param nonc) {
    return {SDRAW_NONCENTRAL_F, {{std::move(dfnum), std::move(dfden), std::move(nonc)}}};
}

// Draws k from 1, with odds p^k / k. `p` is at least 0 and below 1.
inline distribution<int64_t> logseries(param p) {
    return {SDRAW_LOGSERIES, {{std::move(p)}}};
}

// Draws counts of each colour among nsample taken without replacement. `nsample` is a whole number
// from 0 to 2^53-1. A vector lies along the last axis.
inline distribution<int64_t> multivariate_hypergeometric(param nsample, const param &colors) {
    return {SDRAW_MULTIVARIATE_HYPERGEOMETRIC, {{std::move(nsample)}}, colors};
}

// Draws normal; the method of ThreeFry's states and of PCG32. `loc` is finite. `scale` is finite
// and at least 0.
inline distribution<double> normal_box_muller(param loc = 0, param scale = 1) {
    return {SDRAW_NORMAL_BOX_MULLER, {{std::move(loc), std::move(scale)}}};
}

} // namespace samedraw
// clang-format on

#endif
