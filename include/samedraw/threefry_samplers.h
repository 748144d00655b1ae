/* The calls of samplers.h on ThreeFry's typed state. New samplers get none: pass
 * sdraw_rng_of_state(state) to their calls instead. Generated from src/samplers/rows.inc by
 * `python -m tools.generate`. Do not edit. */
#ifndef SAMEDRAW_THREEFRY_SAMPLERS_H
#define SAMEDRAW_THREEFRY_SAMPLERS_H

// clang-format off
#include "threefry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Draws uniform bits. */
SDRAW_API sdraw_status sdraw_bits_u32(sdraw_state *rng, uint32_t *out, size_t count);
SDRAW_API sdraw_status sdraw_bits_u64(sdraw_state *rng, uint64_t *out, size_t count);

/* Draws uniform on [0, 1). */
SDRAW_API sdraw_status sdraw_random_f32(sdraw_state *rng, float *out, size_t count);
SDRAW_API sdraw_status sdraw_random_f64(sdraw_state *rng, double *out, size_t count);

/* Draws uniform on [low, high). `low` is finite. `high` is finite. */
SDRAW_API sdraw_status sdraw_uniform_f32(sdraw_state *rng, float *out, size_t count, double low,
                                         double high);
SDRAW_API sdraw_status sdraw_uniform_f64(sdraw_state *rng, double *out, size_t count, double low,
                                         double high);

/* Draws normal. `loc` is finite. `scale` is finite and at least 0. */
SDRAW_API sdraw_status sdraw_normal_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                        double scale);
SDRAW_API sdraw_status sdraw_normal_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                        double scale);

/* Draws normal; a longer draw starts the same. `loc` is finite. `scale` is finite and at least
 * 0. */
SDRAW_API sdraw_status sdraw_normal_inversion_f32(sdraw_state *rng, float *out, size_t count,
                                                  double loc, double scale);
SDRAW_API sdraw_status sdraw_normal_inversion_f64(sdraw_state *rng, double *out, size_t count,
                                                  double loc, double scale);

/* Draws integers from low, below high. `low` is a whole number from -2^63 to 2^64. `high` is a
 * whole number from -2^63 to 2^64. */
SDRAW_API sdraw_status sdraw_integers_u8(sdraw_state *rng, uint8_t *out, size_t count, uint64_t low,
                                         uint64_t high);
SDRAW_API sdraw_status sdraw_integers_u16(sdraw_state *rng, uint16_t *out, size_t count,
                                          uint64_t low, uint64_t high);
SDRAW_API sdraw_status sdraw_integers_u32(sdraw_state *rng, uint32_t *out, size_t count,
                                          uint64_t low, uint64_t high);
SDRAW_API sdraw_status sdraw_integers_u64(sdraw_state *rng, uint64_t *out, size_t count,
                                          uint64_t low, uint64_t high);
SDRAW_API sdraw_status sdraw_integers_i8(sdraw_state *rng, int8_t *out, size_t count, int64_t low,
                                         int64_t high);
SDRAW_API sdraw_status sdraw_integers_i16(sdraw_state *rng, int16_t *out, size_t count, int64_t low,
                                          int64_t high);
SDRAW_API sdraw_status sdraw_integers_i32(sdraw_state *rng, int32_t *out, size_t count, int64_t low,
                                          int64_t high);
SDRAW_API sdraw_status sdraw_integers_i64(sdraw_state *rng, int64_t *out, size_t count, int64_t low,
                                          int64_t high);

/* Draws 1 with probability p, else 0. `p` is from 0 to 1. */
SDRAW_API sdraw_status sdraw_bernoulli(sdraw_state *rng, bool *out, size_t count, double p);

/* Draws exponential, with the mean scale. `scale` is at least 0. */
SDRAW_API sdraw_status sdraw_exponential_f32(sdraw_state *rng, float *out, size_t count,
                                             double scale);
SDRAW_API sdraw_status sdraw_exponential_f64(sdraw_state *rng, double *out, size_t count,
                                             double scale);

/* Draws gamma, with the mean shape * scale. `shape` is finite and at least 0. `scale` is at
 * least 0. */
SDRAW_API sdraw_status sdraw_gamma_f32(sdraw_state *rng, float *out, size_t count, double shape,
                                       double scale);
SDRAW_API sdraw_status sdraw_gamma_f64(sdraw_state *rng, double *out, size_t count, double shape,
                                       double scale);

/* Draws the logarithm of a gamma, for tiny shapes too. `shape` is finite and above 0. */
SDRAW_API sdraw_status sdraw_loggamma_f32(sdraw_state *rng, float *out, size_t count, double shape);
SDRAW_API sdraw_status sdraw_loggamma_f64(sdraw_state *rng, double *out, size_t count,
                                          double shape);

/* Draws beta, on [0, 1]. `a` is at least 0. `b` is at least 0. */
SDRAW_API sdraw_status sdraw_beta_f32(sdraw_state *rng, float *out, size_t count, double a,
                                      double b);
SDRAW_API sdraw_status sdraw_beta_f64(sdraw_state *rng, double *out, size_t count, double a,
                                      double b);

/* Draws chi-square. `df` is finite and at least 0. */
SDRAW_API sdraw_status sdraw_chisquare_f32(sdraw_state *rng, float *out, size_t count, double df);
SDRAW_API sdraw_status sdraw_chisquare_f64(sdraw_state *rng, double *out, size_t count, double df);

/* Draws Student's t. `df` is above 0. */
SDRAW_API sdraw_status sdraw_standard_t_f32(sdraw_state *rng, float *out, size_t count, double df);
SDRAW_API sdraw_status sdraw_standard_t_f64(sdraw_state *rng, double *out, size_t count, double df);

/* Draws Fisher and Snedecor's F. `dfnum` is at least 0. `dfden` is above 0. */
SDRAW_API sdraw_status sdraw_f_f32(sdraw_state *rng, float *out, size_t count, double dfnum,
                                   double dfden);
SDRAW_API sdraw_status sdraw_f_f64(sdraw_state *rng, double *out, size_t count, double dfnum,
                                   double dfden);

/* Draws exp of a normal with this mean and sigma. `mean` is finite. `sigma` is finite and at
 * least 0. */
SDRAW_API sdraw_status sdraw_lognormal_f32(sdraw_state *rng, float *out, size_t count, double mean,
                                           double sigma);
SDRAW_API sdraw_status sdraw_lognormal_f64(sdraw_state *rng, double *out, size_t count, double mean,
                                           double sigma);

/* Draws standard normal, kept to [lower, upper]. `lower` is finite or minus infinity. `upper` is
 * finite or plus infinity. */
SDRAW_API sdraw_status sdraw_truncated_normal_f32(sdraw_state *rng, float *out, size_t count,
                                                  double lower, double upper);
SDRAW_API sdraw_status sdraw_truncated_normal_f64(sdraw_state *rng, double *out, size_t count,
                                                  double lower, double upper);

/* Draws standard normal, kept to [lower, upper], then scaled and shifted. `lower` is finite or
 * minus infinity. `upper` is finite or plus infinity. `loc` is finite. `scale` is finite and at
 * least 0. */
SDRAW_API sdraw_status sdraw_truncated_normal_scaled_f32(sdraw_state *rng, float *out, size_t count,
                                                         double lower, double upper, double loc,
                                                         double scale);
SDRAW_API sdraw_status sdraw_truncated_normal_scaled_f64(sdraw_state *rng, double *out,
                                                         size_t count, double lower, double upper,
                                                         double loc, double scale);

/* Draws Cauchy. `loc` is finite. `scale` is finite and at least 0. */
SDRAW_API sdraw_status sdraw_cauchy_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                        double scale);
SDRAW_API sdraw_status sdraw_cauchy_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                        double scale);

/* Draws Laplace, the double exponential. `loc` is finite. `scale` is finite and at least 0. */
SDRAW_API sdraw_status sdraw_laplace_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                         double scale);
SDRAW_API sdraw_status sdraw_laplace_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                         double scale);

/* Draws logistic. `loc` is finite. `scale` is finite and at least 0. */
SDRAW_API sdraw_status sdraw_logistic_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                          double scale);
SDRAW_API sdraw_status sdraw_logistic_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                          double scale);

/* Draws Gumbel, for maxima. `loc` is finite. `scale` is finite and at least 0. */
SDRAW_API sdraw_status sdraw_gumbel_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                        double scale);
SDRAW_API sdraw_status sdraw_gumbel_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                        double scale);

/* Draws Weibull, with the shape a. `a` is at least 0. `scale` is at least 0. */
SDRAW_API sdraw_status sdraw_weibull_f32(sdraw_state *rng, float *out, size_t count, double a,
                                         double scale);
SDRAW_API sdraw_status sdraw_weibull_f64(sdraw_state *rng, double *out, size_t count, double a,
                                         double scale);

/* Draws Pareto II (Lomax), which starts at 0. `a` is above 0. */
SDRAW_API sdraw_status sdraw_pareto_f32(sdraw_state *rng, float *out, size_t count, double a);
SDRAW_API sdraw_status sdraw_pareto_f64(sdraw_state *rng, double *out, size_t count, double a);

/* Draws Rayleigh, with the mode scale. `scale` is at least 0. */
SDRAW_API sdraw_status sdraw_rayleigh_f32(sdraw_state *rng, float *out, size_t count, double scale);
SDRAW_API sdraw_status sdraw_rayleigh_f64(sdraw_state *rng, double *out, size_t count,
                                          double scale);

/* Draws triangular, on [left, right]. `left` is finite. `mode` is finite. `right` is finite. */
SDRAW_API sdraw_status sdraw_triangular_f32(sdraw_state *rng, float *out, size_t count, double left,
                                            double mode, double right);
SDRAW_API sdraw_status sdraw_triangular_f64(sdraw_state *rng, double *out, size_t count,
                                            double left, double mode, double right);

/* Draws Wald, the inverse Gaussian. `mean` is at least 0. `scale` is at least 0. */
SDRAW_API sdraw_status sdraw_wald_f32(sdraw_state *rng, float *out, size_t count, double mean,
                                      double scale);
SDRAW_API sdraw_status sdraw_wald_f64(sdraw_state *rng, double *out, size_t count, double mean,
                                      double scale);

/* Draws von Mises angles, on [-pi, pi]. `mu` is from -10^9 to 10^9. `kappa` is at least 0. */
SDRAW_API sdraw_status sdraw_vonmises_f32(sdraw_state *rng, float *out, size_t count, double mu,
                                          double kappa);
SDRAW_API sdraw_status sdraw_vonmises_f64(sdraw_state *rng, double *out, size_t count, double mu,
                                          double kappa);

/* Draws successes in n trials. `n` is a whole number from 0 to 2^53-1. `p` is from 0 to 1. */
SDRAW_API sdraw_status sdraw_binomial(sdraw_state *rng, int64_t *out, size_t count, double n,
                                      double p);

/* Draws Poisson counts with mean lam. `lam` is from 0 to 9.223e18. */
SDRAW_API sdraw_status sdraw_poisson(sdraw_state *rng, int64_t *out, size_t count, double lam);

/* Draws trials up to and including the first success. `p` is from 5e-18 to 1. */
SDRAW_API sdraw_status sdraw_geometric(sdraw_state *rng, int64_t *out, size_t count, double p);

/* Draws failures before the n-th success. `n` is finite and at least 0. `p` is above 0 and at
 * most 1. */
SDRAW_API sdraw_status sdraw_negative_binomial(sdraw_state *rng, int64_t *out, size_t count,
                                               double n, double p);

/* Draws good items among nsample taken without replacement. `ngood` is a whole number from 0 to
 * 2^53-1. `nbad` is a whole number from 0 to 2^53-1. `nsample` is a whole number from 0 to
 * 2^53-1. */
SDRAW_API sdraw_status sdraw_hypergeometric(sdraw_state *rng, int64_t *out, size_t count,
                                            double ngood, double nbad, double nsample);

/* Draws k from 1 to 2^63-1, with odds k^-a. `a` is above 1. */
SDRAW_API sdraw_status sdraw_zipf(sdraw_state *rng, int64_t *out, size_t count, double a);

/* Draws -1 or 1, with even odds. */
SDRAW_API sdraw_status sdraw_rademacher(sdraw_state *rng, int64_t *out, size_t count);

/* Draws on [0, 1], with the density a * x^(a - 1). `a` is at least 0. */
SDRAW_API sdraw_status sdraw_power_f32(sdraw_state *rng, float *out, size_t count, double a);
SDRAW_API sdraw_status sdraw_power_f64(sdraw_state *rng, double *out, size_t count, double a);

/* Draws noncentral chi-square. `df` is finite and at least 0. `nonc` is finite and at least 0. */
SDRAW_API sdraw_status sdraw_noncentral_chisquare_f32(sdraw_state *rng, float *out, size_t count,
                                                      double df, double nonc);
SDRAW_API sdraw_status sdraw_noncentral_chisquare_f64(sdraw_state *rng, double *out, size_t count,
                                                      double df, double nonc);

/* Draws noncentral F. `dfnum` is above 0. `dfden` is above 0. `nonc` is finite and at least 0. */
SDRAW_API sdraw_status sdraw_noncentral_f_f32(sdraw_state *rng, float *out, size_t count,
                                              double dfnum, double dfden, double nonc);
SDRAW_API sdraw_status sdraw_noncentral_f_f64(sdraw_state *rng, double *out, size_t count,
                                              double dfnum, double dfden, double nonc);

/* Draws k from 1, with odds p^k / k. `p` is at least 0 and below 1. */
SDRAW_API sdraw_status sdraw_logseries(sdraw_state *rng, int64_t *out, size_t count, double p);

#ifdef __cplusplus
}
#endif
// clang-format on

#endif
