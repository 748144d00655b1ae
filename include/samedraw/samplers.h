/* A call for each common sampler and type, which is also the quickest way to one value.
 *
 * Each call writes `count` values to `out` and advances `rng`. A null `rng` means the current
 * generator of global.h. A parameter outside its domain gives SDRAW_ERROR_PARAMETER, and then
 * nothing is written and `rng` does not move. For other types, arrays of parameters, tables and
 * vectors, use sdraw_rng_fill.
 *
 * Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit. */
#ifndef SAMEDRAW_SAMPLERS_H
#define SAMEDRAW_SAMPLERS_H

// clang-format off
#include "rng.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Draws `count` values from the uniform distribution of bits.
 *
 * Each bit is 0 or 1 with even odds. */
SDRAW_API sdraw_status sdraw_rng_bits_u32(sdraw_rng *rng, uint32_t *out, size_t count);
SDRAW_API sdraw_status sdraw_rng_bits_u64(sdraw_rng *rng, uint64_t *out, size_t count);

/* Draws `count` values from the uniform distribution on [0, 1).
 *
 * The density is 1 on [0, 1). */
SDRAW_API sdraw_status sdraw_rng_random_f32(sdraw_rng *rng, float *out, size_t count);
SDRAW_API sdraw_status sdraw_rng_random_f64(sdraw_rng *rng, double *out, size_t count);

/* Draws `count` values from the uniform distribution.
 *
 * The density is `1 / (high - low)` on `[low, high)`. Rounding never reaches `high`, and
 * `high - low` must not overflow.
 *
 * - `low`: The lower bound. It must be finite.
 * - `high`: The upper bound, which is not below `low`. It must be finite. */
SDRAW_API sdraw_status sdraw_rng_uniform_f32(sdraw_rng *rng, float *out, size_t count, double low,
                                             double high);
SDRAW_API sdraw_status sdraw_rng_uniform_f64(sdraw_rng *rng, double *out, size_t count, double low,
                                             double high);

/* Draws `count` values from the normal distribution, or Gaussian, by the engine's own method.
 *
 * The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`.
 *
 * - `loc`: The mean. It must be finite.
 * - `scale`: The standard deviation. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_normal_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                            double scale);
SDRAW_API sdraw_status sdraw_rng_normal_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                            double scale);

/* Draws `count` values from the normal distribution, by inversion, so that a longer draw starts
 * as a shorter one does.
 *
 * The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. PCG32 does not have it.
 *
 * - `loc`: The mean. It must be finite.
 * - `scale`: The standard deviation. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_normal_inversion_f32(sdraw_rng *rng, float *out, size_t count,
                                                      double loc, double scale);
SDRAW_API sdraw_status sdraw_rng_normal_inversion_f64(sdraw_rng *rng, double *out, size_t count,
                                                      double loc, double scale);

/* Draws `count` values from the uniform distribution of integers.
 *
 * Each integer from `low` to `high - 1` is equally likely. There must be at least one, and the
 * type must hold them all. On PCG32 there may be at most 2^32.
 *
 * - `low`: The start of the range. It must be a whole number from -2^63 to 2^64.
 * - `high`: The end of the range. It must be a whole number from -2^63 to 2^64. */
SDRAW_API sdraw_status sdraw_rng_integers_u8(sdraw_rng *rng, uint8_t *out, size_t count,
                                             uint64_t low, uint64_t high);
SDRAW_API sdraw_status sdraw_rng_integers_u16(sdraw_rng *rng, uint16_t *out, size_t count,
                                              uint64_t low, uint64_t high);
SDRAW_API sdraw_status sdraw_rng_integers_u32(sdraw_rng *rng, uint32_t *out, size_t count,
                                              uint64_t low, uint64_t high);
SDRAW_API sdraw_status sdraw_rng_integers_u64(sdraw_rng *rng, uint64_t *out, size_t count,
                                              uint64_t low, uint64_t high);
SDRAW_API sdraw_status sdraw_rng_integers_i8(sdraw_rng *rng, int8_t *out, size_t count, int64_t low,
                                             int64_t high);
SDRAW_API sdraw_status sdraw_rng_integers_i16(sdraw_rng *rng, int16_t *out, size_t count,
                                              int64_t low, int64_t high);
SDRAW_API sdraw_status sdraw_rng_integers_i32(sdraw_rng *rng, int32_t *out, size_t count,
                                              int64_t low, int64_t high);
SDRAW_API sdraw_status sdraw_rng_integers_i64(sdraw_rng *rng, int64_t *out, size_t count,
                                              int64_t low, int64_t high);

/* Draws `count` values from the Bernoulli distribution: 1 with the probability `p`, and
 * otherwise 0.
 *
 * P(1) is `p`, and P(0) is `1 - p`.
 *
 * - `p`: The probability of 1. It must be from 0 to 1. */
SDRAW_API sdraw_status sdraw_rng_bernoulli(sdraw_rng *rng, bool *out, size_t count, double p);

/* Draws `count` values from the exponential distribution.
 *
 * The density is `exp(-x / scale) / scale` for x >= 0.
 *
 * - `scale`: The mean, which is 1 over the rate. It must be at least 0. */
SDRAW_API sdraw_status sdraw_rng_exponential_f32(sdraw_rng *rng, float *out, size_t count,
                                                 double scale);
SDRAW_API sdraw_status sdraw_rng_exponential_f64(sdraw_rng *rng, double *out, size_t count,
                                                 double scale);

/* Draws `count` values from the gamma distribution.
 *
 * The density is proportional to `x^(shape - 1) * exp(-x / scale)` for x >= 0. A shape of 0
 * needs a finite scale. PCG32 does not have it.
 *
 * - `shape`: The shape. It must be finite and at least 0.
 * - `scale`: The scale, which is 1 over the rate. It must be at least 0. */
SDRAW_API sdraw_status sdraw_rng_gamma_f32(sdraw_rng *rng, float *out, size_t count, double shape,
                                           double scale);
SDRAW_API sdraw_status sdraw_rng_gamma_f64(sdraw_rng *rng, double *out, size_t count, double shape,
                                           double scale);

/* Draws `count` values from the distribution of a gamma's logarithm.
 *
 * The density is proportional to `exp(shape * x - exp(x))`. The values stay apart where a
 * gamma's own would round to 0. PCG32 does not have it.
 *
 * - `shape`: The gamma's shape. It must be finite and above 0. */
SDRAW_API sdraw_status sdraw_rng_loggamma_f32(sdraw_rng *rng, float *out, size_t count,
                                              double shape);
SDRAW_API sdraw_status sdraw_rng_loggamma_f64(sdraw_rng *rng, double *out, size_t count,
                                              double shape);

/* Draws `count` values from the beta distribution.
 *
 * The density is proportional to `x^(a - 1) * (1 - x)^(b - 1)` on [0, 1]. The shapes must not
 * both be 0, or both be infinite. PCG32 does not have it.
 *
 * - `a`: The first shape. It must be at least 0.
 * - `b`: The second shape. It must be at least 0. */
SDRAW_API sdraw_status sdraw_rng_beta_f32(sdraw_rng *rng, float *out, size_t count, double a,
                                          double b);
SDRAW_API sdraw_status sdraw_rng_beta_f64(sdraw_rng *rng, double *out, size_t count, double a,
                                          double b);

/* Draws `count` values from the chi-square distribution.
 *
 * A value is the sum of the squares of `df` standard normals, or `gamma(df / 2, 2)`. PCG32 does
 * not have it.
 *
 * - `df`: The degrees of freedom. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_chisquare_f32(sdraw_rng *rng, float *out, size_t count, double df);
SDRAW_API sdraw_status sdraw_rng_chisquare_f64(sdraw_rng *rng, double *out, size_t count,
                                               double df);

/* Draws `count` values from Student's t distribution.
 *
 * A value is `normal() / sqrt(chisquare(df) / df)`. PCG32 does not have it.
 *
 * - `df`: The degrees of freedom. It must be above 0. */
SDRAW_API sdraw_status sdraw_rng_standard_t_f32(sdraw_rng *rng, float *out, size_t count,
                                                double df);
SDRAW_API sdraw_status sdraw_rng_standard_t_f64(sdraw_rng *rng, double *out, size_t count,
                                                double df);

/* Draws `count` values from Fisher and Snedecor's F distribution.
 *
 * A value is `(chisquare(dfnum) / dfnum) / (chisquare(dfden) / dfden)`. PCG32 does not have it.
 *
 * - `dfnum`: The numerator's degrees of freedom. It must be at least 0.
 * - `dfden`: The denominator's degrees of freedom. It must be above 0. */
SDRAW_API sdraw_status sdraw_rng_f_f32(sdraw_rng *rng, float *out, size_t count, double dfnum,
                                       double dfden);
SDRAW_API sdraw_status sdraw_rng_f_f64(sdraw_rng *rng, double *out, size_t count, double dfnum,
                                       double dfden);

/* Draws `count` values from the log-normal distribution.
 *
 * A value is `exp(normal(mean, sigma))`. PCG32 does not have it.
 *
 * - `mean`: The mean of the logarithm. It must be finite.
 * - `sigma`: The standard deviation of the logarithm. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_lognormal_f32(sdraw_rng *rng, float *out, size_t count,
                                               double mean, double sigma);
SDRAW_API sdraw_status sdraw_rng_lognormal_f64(sdraw_rng *rng, double *out, size_t count,
                                               double mean, double sigma);

/* Draws `count` values from the standard normal distribution, kept between two bounds.
 *
 * The density is proportional to `exp(-x^2 / 2)` on `[lower, upper]`. PCG32 does not have it.
 *
 * - `lower`: The lower bound. It must be finite or minus infinity.
 * - `upper`: The upper bound, which is not below `lower`. It must be finite or plus infinity. */
SDRAW_API sdraw_status sdraw_rng_truncated_normal_f32(sdraw_rng *rng, float *out, size_t count,
                                                      double lower, double upper);
SDRAW_API sdraw_status sdraw_rng_truncated_normal_f64(sdraw_rng *rng, double *out, size_t count,
                                                      double lower, double upper);

/* Draws `count` values from the truncated normal distribution, scaled and shifted.
 *
 * A value is `z * scale + loc`. The density of `z` is proportional to `exp(-z^2 / 2)` on
 * `[lower, upper]`. PCG32 does not have it.
 *
 * - `lower`: The lower bound of `z`, so -2 means two scales below `loc`. It must be finite or
 *   minus infinity.
 * - `upper`: The upper bound of `z`, which is not below `lower`. It must be finite or plus
 *   infinity.
 * - `loc`: The mean of the normal before it is cut. It must be finite.
 * - `scale`: The standard deviation of the normal before it is cut. It must be finite and at
 *   least 0. */
SDRAW_API sdraw_status sdraw_rng_truncated_normal_scaled_f32(sdraw_rng *rng, float *out,
                                                             size_t count, double lower,
                                                             double upper, double loc,
                                                             double scale);
SDRAW_API sdraw_status sdraw_rng_truncated_normal_scaled_f64(sdraw_rng *rng, double *out,
                                                             size_t count, double lower,
                                                             double upper, double loc,
                                                             double scale);

/* Draws `count` values from the Cauchy distribution.
 *
 * The density is proportional to `1 / (1 + ((x - loc) / scale)^2)`. There is no mean. PCG32 does
 * not have it.
 *
 * - `loc`: The median. It must be finite.
 * - `scale`: The distance from the median to a quartile. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_cauchy_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                            double scale);
SDRAW_API sdraw_status sdraw_rng_cauchy_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                            double scale);

/* Draws `count` values from the Laplace distribution, or double exponential.
 *
 * The density is `exp(-abs(x - loc) / scale) / (2 * scale)`. PCG32 does not have it.
 *
 * - `loc`: The mean. It must be finite.
 * - `scale`: The mean distance from `loc`. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_laplace_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                             double scale);
SDRAW_API sdraw_status sdraw_rng_laplace_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                             double scale);

/* Draws `count` values from the logistic distribution.
 *
 * P(X <= x) is `1 / (1 + exp(-(x - loc) / scale))`. PCG32 does not have it.
 *
 * - `loc`: The mean. It must be finite.
 * - `scale`: The scale. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_logistic_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                              double scale);
SDRAW_API sdraw_status sdraw_rng_logistic_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                              double scale);

/* Draws `count` values from the Gumbel distribution, for maxima.
 *
 * P(X <= x) is `exp(-exp(-(x - loc) / scale))`. PCG32 does not have it.
 *
 * - `loc`: The mode. It must be finite.
 * - `scale`: The scale. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_gumbel_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                            double scale);
SDRAW_API sdraw_status sdraw_rng_gumbel_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                            double scale);

/* Draws `count` values from the Weibull distribution.
 *
 * P(X > x) is `exp(-(x / scale)^a)` for x >= 0. A shape of 0 needs a finite scale. PCG32 does
 * not have it.
 *
 * - `a`: The shape. It must be at least 0.
 * - `scale`: The scale. It must be at least 0. */
SDRAW_API sdraw_status sdraw_rng_weibull_f32(sdraw_rng *rng, float *out, size_t count, double a,
                                             double scale);
SDRAW_API sdraw_status sdraw_rng_weibull_f64(sdraw_rng *rng, double *out, size_t count, double a,
                                             double scale);

/* Draws `count` values from the Pareto II distribution, or Lomax, which starts at 0.
 *
 * P(X > x) is `(1 + x)^-a` for x >= 0. This is NumPy's form: for the classical Pareto, add 1 and
 * multiply by the minimum. PCG32 does not have it.
 *
 * - `a`: The shape. It must be above 0. */
SDRAW_API sdraw_status sdraw_rng_pareto_f32(sdraw_rng *rng, float *out, size_t count, double a);
SDRAW_API sdraw_status sdraw_rng_pareto_f64(sdraw_rng *rng, double *out, size_t count, double a);

/* Draws `count` values from the Rayleigh distribution.
 *
 * P(X > x) is `exp(-(x / scale)^2 / 2)` for x >= 0. PCG32 does not have it.
 *
 * - `scale`: The mode. It must be at least 0. */
SDRAW_API sdraw_status sdraw_rng_rayleigh_f32(sdraw_rng *rng, float *out, size_t count,
                                              double scale);
SDRAW_API sdraw_status sdraw_rng_rayleigh_f64(sdraw_rng *rng, double *out, size_t count,
                                              double scale);

/* Draws `count` values from the triangular distribution.
 *
 * The density rises in a line from `left` to `mode`, and falls in a line to `right`. PCG32 does
 * not have it.
 *
 * - `left`: The lower bound. It must be finite.
 * - `mode`: The peak, from `left` to `right`. It must be finite.
 * - `right`: The upper bound. It must be finite. */
SDRAW_API sdraw_status sdraw_rng_triangular_f32(sdraw_rng *rng, float *out, size_t count,
                                                double left, double mode, double right);
SDRAW_API sdraw_status sdraw_rng_triangular_f64(sdraw_rng *rng, double *out, size_t count,
                                                double left, double mode, double right);

/* Draws `count` values from the Wald distribution, or inverse Gaussian.
 *
 * The density is proportional to `x^-1.5 * exp(-scale * (x - mean)^2 / (2 * mean^2 * x))` for
 * x > 0. The parameters must not both be infinite. PCG32 does not have it.
 *
 * - `mean`: The mean. It must be at least 0.
 * - `scale`: The shape, often called lambda. It must be at least 0. */
SDRAW_API sdraw_status sdraw_rng_wald_f32(sdraw_rng *rng, float *out, size_t count, double mean,
                                          double scale);
SDRAW_API sdraw_status sdraw_rng_wald_f64(sdraw_rng *rng, double *out, size_t count, double mean,
                                          double scale);

/* Draws `count` values from the von Mises distribution of angles.
 *
 * The density is proportional to `exp(kappa * cos(x - mu))` on [-pi, pi]. PCG32 does not have
 * it.
 *
 * - `mu`: The direction, in radians. It must be from -10^9 to 10^9.
 * - `kappa`: The concentration. It must be at least 0. */
SDRAW_API sdraw_status sdraw_rng_vonmises_f32(sdraw_rng *rng, float *out, size_t count, double mu,
                                              double kappa);
SDRAW_API sdraw_status sdraw_rng_vonmises_f64(sdraw_rng *rng, double *out, size_t count, double mu,
                                              double kappa);

/* Draws `count` values from the binomial distribution: the successes in `n` trials.
 *
 * P(k) is `comb(n, k) * p^k * (1 - p)^(n - k)` for k from 0 to `n`. PCG32 does not have it.
 *
 * - `n`: The number of trials. It must be a whole number from 0 to 2^53-1.
 * - `p`: The probability of success in each. It must be from 0 to 1. */
SDRAW_API sdraw_status sdraw_rng_binomial(sdraw_rng *rng, int64_t *out, size_t count, double n,
                                          double p);

/* Draws `count` values from the Poisson distribution.
 *
 * P(k) is `exp(-lam) * lam^k / factorial(k)` for k >= 0. PCG32 does not have it.
 *
 * - `lam`: The mean. It must be from 0 to 9.223e18. */
SDRAW_API sdraw_status sdraw_rng_poisson(sdraw_rng *rng, int64_t *out, size_t count, double lam);

/* Draws `count` values from the geometric distribution: the trials up to and including the first
 * success.
 *
 * P(k) is `(1 - p)^(k - 1) * p` for k >= 1. PCG32 does not have it.
 *
 * - `p`: The probability of success in each trial. It must be from 5e-18 to 1. */
SDRAW_API sdraw_status sdraw_rng_geometric(sdraw_rng *rng, int64_t *out, size_t count, double p);

/* Draws `count` values from the negative binomial distribution: the failures before `n`
 * successes.
 *
 * P(k) is `comb(k + n - 1, k) * p^n * (1 - p)^k` for k >= 0. Parameters whose values could
 * overflow 64 bits are refused. PCG32 does not have it.
 *
 * - `n`: The number of successes, which need not be whole. It must be finite and at least 0.
 * - `p`: The probability of success in each trial. It must be above 0 and at most 1. */
SDRAW_API sdraw_status sdraw_rng_negative_binomial(sdraw_rng *rng, int64_t *out, size_t count,
                                                   double n, double p);

/* Draws `count` values from the hypergeometric distribution: the good items among those taken
 * without replacement.
 *
 * P(k) is `comb(ngood, k) * comb(nbad, nsample - k) / comb(ngood + nbad, nsample)`. PCG32 does
 * not have it.
 *
 * - `ngood`: The number of good items. It must be a whole number from 0 to 2^53-1.
 * - `nbad`: The number of bad items, with `ngood + nbad` below `2^53`. It must be a whole number
 *   from 0 to 2^53-1.
 * - `nsample`: The number taken, at most `ngood + nbad`. It must be a whole number from 0 to
 *   2^53-1. */
SDRAW_API sdraw_status sdraw_rng_hypergeometric(sdraw_rng *rng, int64_t *out, size_t count,
                                                double ngood, double nbad, double nsample);

/* Draws `count` values from the Zipf distribution, or zeta.
 *
 * P(k) is proportional to `k^-a` for k from 1 to 2^63 - 1. PCG32 does not have it.
 *
 * - `a`: The exponent. It must be above 1. */
SDRAW_API sdraw_status sdraw_rng_zipf(sdraw_rng *rng, int64_t *out, size_t count, double a);

/* Draws `count` values from the Rademacher distribution: a random sign.
 *
 * P(-1) and P(1) are both 1/2. PCG32 does not have it. */
SDRAW_API sdraw_status sdraw_rng_rademacher(sdraw_rng *rng, int64_t *out, size_t count);

/* Draws `count` values from the power function distribution.
 *
 * P(X <= x) is `x^a` on [0, 1]. PCG32 does not have it.
 *
 * - `a`: The exponent. It must be at least 0. */
SDRAW_API sdraw_status sdraw_rng_power_f32(sdraw_rng *rng, float *out, size_t count, double a);
SDRAW_API sdraw_status sdraw_rng_power_f64(sdraw_rng *rng, double *out, size_t count, double a);

/* Draws `count` values from the noncentral chi-square distribution.
 *
 * A value is the sum of the squares of `df` normals of variance 1, whose squared means sum to
 * `nonc`. For any `df`, that is `chisquare(df + 2 * poisson(nonc / 2))`. PCG32 does not have it.
 *
 * - `df`: The degrees of freedom. It must be finite and at least 0.
 * - `nonc`: The noncentrality. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_noncentral_chisquare_f32(sdraw_rng *rng, float *out, size_t count,
                                                          double df, double nonc);
SDRAW_API sdraw_status sdraw_rng_noncentral_chisquare_f64(sdraw_rng *rng, double *out, size_t count,
                                                          double df, double nonc);

/* Draws `count` values from the noncentral F distribution.
 *
 * A value is `(noncentral_chisquare(dfnum, nonc) / dfnum) / (chisquare(dfden) / dfden)`. PCG32
 * does not have it.
 *
 * - `dfnum`: The numerator's degrees of freedom. It must be above 0.
 * - `dfden`: The denominator's degrees of freedom. It must be above 0.
 * - `nonc`: The numerator's noncentrality. It must be finite and at least 0. */
SDRAW_API sdraw_status sdraw_rng_noncentral_f_f32(sdraw_rng *rng, float *out, size_t count,
                                                  double dfnum, double dfden, double nonc);
SDRAW_API sdraw_status sdraw_rng_noncentral_f_f64(sdraw_rng *rng, double *out, size_t count,
                                                  double dfnum, double dfden, double nonc);

/* Draws `count` values from the logarithmic series distribution.
 *
 * P(k) is `-p^k / (k * log(1 - p))` for k >= 1. PCG32 does not have it.
 *
 * - `p`: The ratio of the series. It must be at least 0 and below 1. */
SDRAW_API sdraw_status sdraw_rng_logseries(sdraw_rng *rng, int64_t *out, size_t count, double p);

#ifdef __cplusplus
}
#endif
// clang-format on

#endif
