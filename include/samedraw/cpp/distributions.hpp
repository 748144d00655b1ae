// A function for each distribution. Pass its result to a generator, as in
// `rng.values(3, gamma(5))`. A parameter is a number, or a range that broadcasts over the draw.
//
// Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
#ifndef SAMEDRAW_CPP_DISTRIBUTIONS_HPP
#define SAMEDRAW_CPP_DISTRIBUTIONS_HPP

#include "distribution.hpp"

// clang-format off
namespace samedraw {

// The uniform distribution of bits.
//
// Each bit is 0 or 1 with even odds.
SDRAW_CPP_INLINE distribution<uint32_t> bits() {
    return distribution<uint32_t>(SDRAW_BITS);
}

// The uniform distribution on [0, 1).
//
// The density is 1 on [0, 1).
SDRAW_CPP_INLINE distribution<double> random() {
    return distribution<double>(SDRAW_RANDOM);
}

// The uniform distribution.
//
// The density is `1 / (high - low)` on `[low, high)`. Rounding never reaches `high`, and
// `high - low` must not overflow.
//
// - `low`: The lower bound. It must be finite.
// - `high`: The upper bound, which is not below `low`. It must be finite.
SDRAW_CPP_INLINE distribution<double> uniform(const argument &low = 0, const argument &high = 1) {
    return distribution<double>(SDRAW_UNIFORM, low, high);
}

// The normal distribution, or Gaussian, by the engine's own method.
//
// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`.
//
// - `loc`: The mean. It must be finite.
// - `scale`: The standard deviation. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL, loc, scale);
}

// The normal distribution, by inversion, so that a longer draw starts as a shorter one does.
//
// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. PCG32 does not have it.
//
// - `loc`: The mean. It must be finite.
// - `scale`: The standard deviation. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal_inversion(const argument &loc = 0,
                                                       const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL_INVERSION, loc, scale);
}

// The normal distribution, by Box-Muller's pairs, with no spare kept for the next call.
//
// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. Only PCG32 has it.
//
// - `loc`: The mean. It must be finite.
// - `scale`: The standard deviation. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal_pairs(const argument &loc = 0,
                                                   const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL_PAIRS, loc, scale);
}

// The uniform distribution of integers.
//
// Each integer from `low` to `high - 1` is equally likely. There must be at least one, and the type
// must hold them all. On PCG32 there may be at most 2^32.
//
// - `low`: The start of the range. It must be a whole number from -2^63 to 2^64.
// - `high`: The end of the range. It must be a whole number from -2^63 to 2^64.
SDRAW_CPP_INLINE distribution<int64_t> integers(const argument &low, const argument &high) {
    return distribution<int64_t>(SDRAW_INTEGERS, low, high);
}

// The uniform distribution of integers, with both ends included.
//
// Each integer from `low` to `high` is equally likely. There must be at least one, and the type
// must hold them all. On PCG32 there may be at most 2^32.
//
// - `low`: The start of the range. It must be a whole number from -2^63 to 2^64.
// - `high`: The end of the range. It must be a whole number from -2^63 to 2^64.
SDRAW_CPP_INLINE distribution<int64_t> integers_endpoint(const argument &low,
                                                         const argument &high) {
    return distribution<int64_t>(SDRAW_INTEGERS_ENDPOINT, low, high);
}

// The Bernoulli distribution: 1 with the probability `p`, and otherwise 0.
//
// P(1) is `p`, and P(0) is `1 - p`.
//
// - `p`: The probability of 1. It must be from 0 to 1.
SDRAW_CPP_INLINE distribution<bool> bernoulli(const argument &p = 0.5) {
    return distribution<bool>(SDRAW_BERNOULLI, p);
}

// The exponential distribution.
//
// The density is `exp(-x / scale) / scale` for x >= 0.
//
// - `scale`: The mean, which is 1 over the rate. It must be at least 0.
SDRAW_CPP_INLINE distribution<double> exponential(const argument &scale = 1) {
    return distribution<double>(SDRAW_EXPONENTIAL, scale);
}

// The gamma distribution.
//
// The density is proportional to `x^(shape - 1) * exp(-x / scale)` for x >= 0. A shape of 0 needs a
// finite scale. PCG32 does not have it.
//
// - `shape`: The shape. It must be finite and at least 0.
// - `scale`: The scale, which is 1 over the rate. It must be at least 0.
SDRAW_CPP_INLINE distribution<double> gamma(const argument &shape, const argument &scale = 1) {
    return distribution<double>(SDRAW_GAMMA, shape, scale);
}

// The distribution of a gamma's logarithm.
//
// The density is proportional to `exp(shape * x - exp(x))`. The values stay apart where a gamma's
// own would round to 0. PCG32 does not have it.
//
// - `shape`: The gamma's shape. It must be finite and above 0.
SDRAW_CPP_INLINE distribution<double> loggamma(const argument &shape) {
    return distribution<double>(SDRAW_LOGGAMMA, shape);
}

// The beta distribution.
//
// The density is proportional to `x^(a - 1) * (1 - x)^(b - 1)` on [0, 1]. The shapes must not both
// be 0, or both be infinite. PCG32 does not have it.
//
// - `a`: The first shape. It must be at least 0.
// - `b`: The second shape. It must be at least 0.
SDRAW_CPP_INLINE distribution<double> beta(const argument &a, const argument &b) {
    return distribution<double>(SDRAW_BETA, a, b);
}

// The chi-square distribution.
//
// A value is the sum of the squares of `df` standard normals, or `gamma(df / 2, 2)`. PCG32 does not
// have it.
//
// - `df`: The degrees of freedom. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> chisquare(const argument &df) {
    return distribution<double>(SDRAW_CHISQUARE, df);
}

// Student's t distribution.
//
// A value is `normal() / sqrt(chisquare(df) / df)`. PCG32 does not have it.
//
// - `df`: The degrees of freedom. It must be above 0.
SDRAW_CPP_INLINE distribution<double> standard_t(const argument &df) {
    return distribution<double>(SDRAW_STANDARD_T, df);
}

// Fisher and Snedecor's F distribution.
//
// A value is `(chisquare(dfnum) / dfnum) / (chisquare(dfden) / dfden)`. PCG32 does not have it.
//
// - `dfnum`: The numerator's degrees of freedom. It must be at least 0.
// - `dfden`: The denominator's degrees of freedom. It must be above 0.
SDRAW_CPP_INLINE distribution<double> f(const argument &dfnum, const argument &dfden) {
    return distribution<double>(SDRAW_F, dfnum, dfden);
}

// The log-normal distribution.
//
// A value is `exp(normal(mean, sigma))`. PCG32 does not have it.
//
// - `mean`: The mean of the logarithm. It must be finite.
// - `sigma`: The standard deviation of the logarithm. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> lognormal(const argument &mean = 0,
                                                const argument &sigma = 1) {
    return distribution<double>(SDRAW_LOGNORMAL, mean, sigma);
}

// The truncated normal distribution, scaled and shifted.
//
// A value is `z * scale + loc`. The density of `z` is proportional to `exp(-z^2 / 2)` on
// `[lower, upper]`. PCG32 does not have it.
//
// - `lower`: The lower bound of `z`, so -2 means two scales below `loc`. It must be finite or minus
//   infinity.
// - `upper`: The upper bound of `z`, which is not below `lower`. It must be finite or plus
//   infinity.
// - `loc`: The mean of the normal before it is cut. It must be finite.
// - `scale`: The standard deviation of the normal before it is cut. It must be finite and at least
//   0.
SDRAW_CPP_INLINE distribution<double> truncated_normal(const argument &lower, const argument &upper,
                                                       const argument &loc = 0,
                                                       const argument &scale = 1) {
    return distribution<double>(SDRAW_TRUNCATED_NORMAL, lower, upper, loc, scale);
}

// The Cauchy distribution.
//
// The density is proportional to `1 / (1 + ((x - loc) / scale)^2)`. There is no mean. PCG32 does
// not have it.
//
// - `loc`: The median. It must be finite.
// - `scale`: The distance from the median to a quartile. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> cauchy(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_CAUCHY, loc, scale);
}

// The Laplace distribution, or double exponential.
//
// The density is `exp(-abs(x - loc) / scale) / (2 * scale)`. PCG32 does not have it.
//
// - `loc`: The mean. It must be finite.
// - `scale`: The mean distance from `loc`. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> laplace(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_LAPLACE, loc, scale);
}

// The logistic distribution.
//
// P(X <= x) is `1 / (1 + exp(-(x - loc) / scale))`. PCG32 does not have it.
//
// - `loc`: The mean. It must be finite.
// - `scale`: The scale. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> logistic(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_LOGISTIC, loc, scale);
}

// The Gumbel distribution, for maxima.
//
// P(X <= x) is `exp(-exp(-(x - loc) / scale))`. PCG32 does not have it.
//
// - `loc`: The mode. It must be finite.
// - `scale`: The scale. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> gumbel(const argument &loc = 0, const argument &scale = 1) {
    return distribution<double>(SDRAW_GUMBEL, loc, scale);
}

// The Weibull distribution.
//
// P(X > x) is `exp(-(x / scale)^a)` for x >= 0. A shape of 0 needs a finite scale. PCG32 does not
// have it.
//
// - `a`: The shape. It must be at least 0.
// - `scale`: The scale. It must be at least 0.
SDRAW_CPP_INLINE distribution<double> weibull(const argument &a, const argument &scale = 1) {
    return distribution<double>(SDRAW_WEIBULL, a, scale);
}

// The Pareto II distribution, or Lomax, which starts at 0.
//
// P(X > x) is `(1 + x)^-a` for x >= 0. This is NumPy's form: for the classical Pareto, add 1 and
// multiply by the minimum. PCG32 does not have it.
//
// - `a`: The shape. It must be above 0.
SDRAW_CPP_INLINE distribution<double> pareto(const argument &a) {
    return distribution<double>(SDRAW_PARETO, a);
}

// The Rayleigh distribution.
//
// P(X > x) is `exp(-(x / scale)^2 / 2)` for x >= 0. PCG32 does not have it.
//
// - `scale`: The mode. It must be at least 0.
SDRAW_CPP_INLINE distribution<double> rayleigh(const argument &scale = 1) {
    return distribution<double>(SDRAW_RAYLEIGH, scale);
}

// The triangular distribution.
//
// The density rises in a line from `left` to `mode`, and falls in a line to `right`. PCG32 does not
// have it.
//
// - `left`: The lower bound. It must be finite.
// - `mode`: The peak, from `left` to `right`. It must be finite.
// - `right`: The upper bound. It must be finite.
SDRAW_CPP_INLINE distribution<double> triangular(const argument &left, const argument &mode,
                                                 const argument &right) {
    return distribution<double>(SDRAW_TRIANGULAR, left, mode, right);
}

// The Wald distribution, or inverse Gaussian.
//
// The density is proportional to `x^-1.5 * exp(-scale * (x - mean)^2 / (2 * mean^2 * x))` for x >
// 0. The parameters must not both be infinite. PCG32 does not have it.
//
// - `mean`: The mean. It must be at least 0.
// - `scale`: The shape, often called lambda. It must be at least 0.
SDRAW_CPP_INLINE distribution<double> wald(const argument &mean, const argument &scale) {
    return distribution<double>(SDRAW_WALD, mean, scale);
}

// The von Mises distribution of angles.
//
// The density is proportional to `exp(kappa * cos(x - mu))` on [-pi, pi]. PCG32 does not have it.
//
// - `mu`: The direction, in radians. It must be from -10^9 to 10^9.
// - `kappa`: The concentration. It must be at least 0.
SDRAW_CPP_INLINE distribution<double> vonmises(const argument &mu, const argument &kappa) {
    return distribution<double>(SDRAW_VONMISES, mu, kappa);
}

// The binomial distribution: the successes in `n` trials.
//
// P(k) is `comb(n, k) * p^k * (1 - p)^(n - k)` for k from 0 to `n`. PCG32 does not have it.
//
// - `n`: The number of trials. It must be a whole number from 0 to 2^53-1.
// - `p`: The probability of success in each. It must be from 0 to 1.
SDRAW_CPP_INLINE distribution<int64_t> binomial(const argument &n, const argument &p) {
    return distribution<int64_t>(SDRAW_BINOMIAL, n, p);
}

// The Poisson distribution.
//
// P(k) is `exp(-lam) * lam^k / factorial(k)` for k >= 0. PCG32 does not have it.
//
// - `lam`: The mean. It must be from 0 to 9.223e18.
SDRAW_CPP_INLINE distribution<int64_t> poisson(const argument &lam = 1) {
    return distribution<int64_t>(SDRAW_POISSON, lam);
}

// The geometric distribution: the trials up to and including the first success.
//
// P(k) is `(1 - p)^(k - 1) * p` for k >= 1. PCG32 does not have it.
//
// - `p`: The probability of success in each trial. It must be from 5e-18 to 1.
SDRAW_CPP_INLINE distribution<int64_t> geometric(const argument &p) {
    return distribution<int64_t>(SDRAW_GEOMETRIC, p);
}

// The negative binomial distribution: the failures before `n` successes.
//
// P(k) is `comb(k + n - 1, k) * p^n * (1 - p)^k` for k >= 0. Parameters whose values could overflow
// 64 bits are refused. PCG32 does not have it.
//
// - `n`: The number of successes, which need not be whole. It must be finite and at least 0.
// - `p`: The probability of success in each trial. It must be above 0 and at most 1.
SDRAW_CPP_INLINE distribution<int64_t> negative_binomial(const argument &n, const argument &p) {
    return distribution<int64_t>(SDRAW_NEGATIVE_BINOMIAL, n, p);
}

// The hypergeometric distribution: the good items among those taken without replacement.
//
// P(k) is `comb(ngood, k) * comb(nbad, nsample - k) / comb(ngood + nbad, nsample)`. PCG32 does not
// have it.
//
// - `ngood`: The number of good items. It must be a whole number from 0 to 2^53-1.
// - `nbad`: The number of bad items, with `ngood + nbad` below `2^53`. It must be a whole number
//   from 0 to 2^53-1.
// - `nsample`: The number taken, at most `ngood + nbad`. It must be a whole number from 0 to
//   2^53-1.
SDRAW_CPP_INLINE distribution<int64_t> hypergeometric(const argument &ngood, const argument &nbad,
                                                      const argument &nsample) {
    return distribution<int64_t>(SDRAW_HYPERGEOMETRIC, ngood, nbad, nsample);
}

// The Zipf distribution, or zeta.
//
// P(k) is proportional to `k^-a` for k from 1 to 2^63 - 1. PCG32 does not have it.
//
// - `a`: The exponent. It must be above 1.
SDRAW_CPP_INLINE distribution<int64_t> zipf(const argument &a) {
    return distribution<int64_t>(SDRAW_ZIPF, a);
}

// The Rademacher distribution: a random sign.
//
// P(-1) and P(1) are both 1/2. PCG32 does not have it.
SDRAW_CPP_INLINE distribution<int64_t> rademacher() {
    return distribution<int64_t>(SDRAW_RADEMACHER);
}

// The uniform distribution of indices.
//
// Each index from 0 to `a - 1` is equally likely. PCG32 does not have it.
//
// - `a`: The number of items. It must be a whole number from 1 to 2^63.
SDRAW_CPP_INLINE distribution<int64_t> choice(const argument &a) {
    return distribution<int64_t>(SDRAW_CHOICE, a);
}

// The distribution of an index that is chosen by its weight.
//
// P(i) is `p[i] / sum(p)`. PCG32 does not have it.
//
// - `p`: The weight of each item along the last axis, finite and at least 0, with a sum above 0.
//   The axes before it broadcast over the result.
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

// The categorical distribution: an index, chosen by its logit.
//
// P(i) is `exp(logits[i]) / sum(exp(logits))`.
//
// - `logits`: The logarithm of each item's weight along the last axis: finite, or -inf to mask it,
//   but not all -inf. The axes before it broadcast over the result.
SDRAW_CPP_INLINE distribution<int64_t> categorical(const argument &logits) {
    return distribution<int64_t>(logits, SDRAW_CATEGORICAL);
}

// The indices in a shuffled order, of which any part can be read alone.
//
// The values of one draw are distinct indices from 0 to `n - 1`, so a draw has at most `n` of them.
// It needs no memory, and its order is not that of a permutation or a shuffle. PCG32 does not have
// it.
//
// - `n`: The number of items. It must be a whole number from 1 to 2^48.
SDRAW_CPP_INLINE distribution<int64_t> permuted_index(const argument &n) {
    return distribution<int64_t>(SDRAW_PERMUTED_INDEX, n);
}

// The multivariate normal distribution.
//
// A value is `mean` plus a square root of `cov` times a vector of standard normals, so its
// covariance is `cov`. A vector lies along the last axis. PCG32 does not have it.
//
// - `mean`: The mean of each component along the last axis. It must be finite.
// - `cov`: The covariance in the last two axes: finite, symmetric and positive semi-definite.
SDRAW_CPP_INLINE distribution<double> multivariate_normal(const argument &mean,
                                                          const argument &cov) {
    return distribution<double>(cov, SDRAW_MULTIVARIATE_NORMAL, mean);
}

// The Dirichlet distribution: shares that sum to 1.
//
// The density is proportional to `prod(x^(alpha - 1))` over the shares that sum to 1. A vector lies
// along the last axis. PCG32 does not have it.
//
// - `alpha`: The concentration of each component along the last axis, not all 0. It must be finite
//   and at least 0.
SDRAW_CPP_INLINE distribution<double> dirichlet(const argument &alpha) {
    return distribution<double>(SDRAW_DIRICHLET, alpha);
}

// The multinomial distribution: the count of each outcome in `n` trials.
//
// Each of `n` trials falls in component i with the probability `pvals[i] / sum(pvals)`. A vector
// lies along the last axis. PCG32 does not have it.
//
// - `n`: The number of trials. It must be a whole number from 0 to 2^53-1. An array needs a last
//   axis of 1.
// - `pvals`: The weight of each component along the last axis: finite, at least 0, and not all 0.
SDRAW_CPP_INLINE distribution<int64_t> multinomial(const argument &n, const argument &pvals) {
    return distribution<int64_t>(pvals, SDRAW_MULTINOMIAL, n);
}

// The uniform distribution on the unit sphere.
//
// A value is a vector of standard normals, divided by its length. A vector lies along the last
// axis. PCG32 does not have it.
SDRAW_CPP_INLINE distribution<double> sphere() {
    return distribution<double>(SDRAW_SPHERE);
}

// The normal distribution, by the ziggurat, which is ARS's own method.
//
// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. Only ARS has it.
//
// - `loc`: The mean. It must be finite.
// - `scale`: The standard deviation. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal_ziggurat(const argument &loc = 0,
                                                      const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL_ZIGGURAT, loc, scale);
}

// The power function distribution.
//
// P(X <= x) is `x^a` on [0, 1]. PCG32 does not have it.
//
// - `a`: The exponent. It must be at least 0.
SDRAW_CPP_INLINE distribution<double> power(const argument &a) {
    return distribution<double>(SDRAW_POWER, a);
}

// The noncentral chi-square distribution.
//
// A value is the sum of the squares of `df` normals of variance 1, whose squared means sum to
// `nonc`. For any `df`, that is `chisquare(df + 2 * poisson(nonc / 2))`. PCG32 does not have it.
//
// - `df`: The degrees of freedom. It must be finite and at least 0.
// - `nonc`: The noncentrality. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> noncentral_chisquare(const argument &df,
                                                           const argument &nonc) {
    return distribution<double>(SDRAW_NONCENTRAL_CHISQUARE, df, nonc);
}

// The noncentral F distribution.
//
// A value is `(noncentral_chisquare(dfnum, nonc) / dfnum) / (chisquare(dfden) / dfden)`. PCG32 does
// not have it.
//
// - `dfnum`: The numerator's degrees of freedom. It must be above 0.
// - `dfden`: The denominator's degrees of freedom. It must be above 0.
// - `nonc`: The numerator's noncentrality. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> noncentral_f(const argument &dfnum, const argument &dfden,
                                                   const argument &nonc) {
    return distribution<double>(SDRAW_NONCENTRAL_F, dfnum, dfden, nonc);
}

// The logarithmic series distribution.
//
// P(k) is `-p^k / (k * log(1 - p))` for k >= 1. PCG32 does not have it.
//
// - `p`: The ratio of the series. It must be at least 0 and below 1.
SDRAW_CPP_INLINE distribution<int64_t> logseries(const argument &p) {
    return distribution<int64_t>(SDRAW_LOGSERIES, p);
}

// The multivariate hypergeometric distribution: the count of each colour among the items taken
// without replacement.
//
// P(k) is the product of `comb(colors[i], k[i])` over i, divided by `comb(sum(colors), nsample)`. A
// vector lies along the last axis. PCG32 does not have it.
//
// - `nsample`: The number taken, at most `sum(colors)`. It must be a whole number from 0 to 2^53-1.
//   An array needs a last axis of 1.
// - `colors`: The number of items of each colour along the last axis: whole, at least 0, and with a
//   sum below 2^53.
SDRAW_CPP_INLINE distribution<int64_t> multivariate_hypergeometric(const argument &nsample,
                                                                   const argument &colors) {
    return distribution<int64_t>(colors, SDRAW_MULTIVARIATE_HYPERGEOMETRIC, nsample);
}

// The normal distribution, by Box-Muller, which PCG32 and ThreeFry's states use.
//
// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. ARS and JAX's key do not have
// it.
//
// - `loc`: The mean. It must be finite.
// - `scale`: The standard deviation. It must be finite and at least 0.
SDRAW_CPP_INLINE distribution<double> normal_box_muller(const argument &loc = 0,
                                                        const argument &scale = 1) {
    return distribution<double>(SDRAW_NORMAL_BOX_MULLER, loc, scale);
}

// The multivariate normal distribution, given a factor of its covariance.
//
// A value is `mean` plus `factor` times a vector of standard normals, so its covariance is `factor`
// times its transpose. A vector lies along the last axis. PCG32 does not have it.
//
// - `mean`: The mean of each component along the last axis. It must be finite.
// - `factor`: A square matrix in the last two axes, with entries from -2^512 to 2^512.
SDRAW_CPP_INLINE distribution<double> multivariate_normal_factor(const argument &mean,
                                                                 const argument &factor) {
    return distribution<double>(factor, SDRAW_MULTIVARIATE_NORMAL_FACTOR, mean);
}

} // namespace samedraw
// clang-format on

#endif
