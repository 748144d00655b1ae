/* The one-call samplers of samplers.h and threefry_samplers.h. Generated from
 * src/samplers/rows.inc by `python -m tools.generate`. Do not edit. */
#include "shortcuts.h"

// clang-format off
FLATTEN sdraw_status sdraw_rng_bits_u32(sdraw_rng *rng, uint32_t *out, size_t count) {
    RETURN_CHEAP_VALUES(SDRAW_BITS, SDRAW_U32, {0});
}
FLATTEN sdraw_status sdraw_rng_bits_u64(sdraw_rng *rng, uint64_t *out, size_t count) {
    RETURN_CHEAP_VALUES(SDRAW_BITS, SDRAW_U64, {0});
}
FLATTEN sdraw_status sdraw_rng_random_f32(sdraw_rng *rng, float *out, size_t count) {
    RETURN_CHEAP_VALUES(SDRAW_RANDOM, SDRAW_F32, {0});
}
FLATTEN sdraw_status sdraw_rng_random_f64(sdraw_rng *rng, double *out, size_t count) {
    RETURN_CHEAP_VALUES(SDRAW_RANDOM, SDRAW_F64, {0});
}
FLATTEN sdraw_status sdraw_rng_uniform_f32(sdraw_rng *rng, float *out, size_t count, double low,
                                           double high) {
    RETURN_CHEAP_VALUES(SDRAW_UNIFORM, SDRAW_F32, AS_F64(low), AS_F64(high));
}
FLATTEN sdraw_status sdraw_rng_uniform_f64(sdraw_rng *rng, double *out, size_t count, double low,
                                           double high) {
    RETURN_CHEAP_VALUES(SDRAW_UNIFORM, SDRAW_F64, AS_F64(low), AS_F64(high));
}
FLATTEN sdraw_status sdraw_rng_normal_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                          double scale) {
    RETURN_CHEAP_VALUES(SDRAW_NORMAL, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
FLATTEN sdraw_status sdraw_rng_normal_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                          double scale) {
    RETURN_CHEAP_VALUES(SDRAW_NORMAL, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
FLATTEN sdraw_status sdraw_rng_normal_inversion_f32(sdraw_rng *rng, float *out, size_t count,
                                                    double loc, double scale) {
    RETURN_CHEAP_VALUES(SDRAW_NORMAL_INVERSION, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
FLATTEN sdraw_status sdraw_rng_normal_inversion_f64(sdraw_rng *rng, double *out, size_t count,
                                                    double loc, double scale) {
    RETURN_CHEAP_VALUES(SDRAW_NORMAL_INVERSION, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
FLATTEN sdraw_status sdraw_rng_integers_u8(sdraw_rng *rng, uint8_t *out, size_t count, uint64_t low,
                                           uint64_t high) {
    RETURN_CHEAP_VALUES(SDRAW_INTEGERS, SDRAW_U8, AS_U64(low), AS_U64(high));
}
FLATTEN sdraw_status sdraw_rng_integers_u16(sdraw_rng *rng, uint16_t *out, size_t count,
                                            uint64_t low, uint64_t high) {
    RETURN_CHEAP_VALUES(SDRAW_INTEGERS, SDRAW_U16, AS_U64(low), AS_U64(high));
}
FLATTEN sdraw_status sdraw_rng_integers_u32(sdraw_rng *rng, uint32_t *out, size_t count,
                                            uint64_t low, uint64_t high) {
    RETURN_CHEAP_VALUES(SDRAW_INTEGERS, SDRAW_U32, AS_U64(low), AS_U64(high));
}
FLATTEN sdraw_status sdraw_rng_integers_u64(sdraw_rng *rng, uint64_t *out, size_t count,
                                            uint64_t low, uint64_t high) {
    RETURN_CHEAP_VALUES(SDRAW_INTEGERS, SDRAW_U64, AS_U64(low), AS_U64(high));
}
FLATTEN sdraw_status sdraw_rng_integers_i8(sdraw_rng *rng, int8_t *out, size_t count, int64_t low,
                                           int64_t high) {
    RETURN_CHEAP_VALUES(SDRAW_INTEGERS, SDRAW_I8, AS_I64(low), AS_I64(high));
}
FLATTEN sdraw_status sdraw_rng_integers_i16(sdraw_rng *rng, int16_t *out, size_t count, int64_t low,
                                            int64_t high) {
    RETURN_CHEAP_VALUES(SDRAW_INTEGERS, SDRAW_I16, AS_I64(low), AS_I64(high));
}
FLATTEN sdraw_status sdraw_rng_integers_i32(sdraw_rng *rng, int32_t *out, size_t count, int64_t low,
                                            int64_t high) {
    RETURN_CHEAP_VALUES(SDRAW_INTEGERS, SDRAW_I32, AS_I64(low), AS_I64(high));
}
FLATTEN sdraw_status sdraw_rng_integers_i64(sdraw_rng *rng, int64_t *out, size_t count, int64_t low,
                                            int64_t high) {
    RETURN_CHEAP_VALUES(SDRAW_INTEGERS, SDRAW_I64, AS_I64(low), AS_I64(high));
}
FLATTEN sdraw_status sdraw_rng_bernoulli(sdraw_rng *rng, bool *out, size_t count, double p) {
    RETURN_CHEAP_VALUES(SDRAW_BERNOULLI, SDRAW_BOOL, AS_F64(p));
}
FLATTEN sdraw_status sdraw_rng_exponential_f32(sdraw_rng *rng, float *out, size_t count,
                                               double scale) {
    RETURN_CHEAP_VALUES(SDRAW_EXPONENTIAL, SDRAW_F32, AS_F64(scale));
}
FLATTEN sdraw_status sdraw_rng_exponential_f64(sdraw_rng *rng, double *out, size_t count,
                                               double scale) {
    RETURN_CHEAP_VALUES(SDRAW_EXPONENTIAL, SDRAW_F64, AS_F64(scale));
}
sdraw_status sdraw_rng_gamma_f32(sdraw_rng *rng, float *out, size_t count, double shape,
                                 double scale) {
    RETURN_VALUES(SDRAW_GAMMA, SDRAW_F32, AS_F64(shape), AS_F64(scale));
}
sdraw_status sdraw_rng_gamma_f64(sdraw_rng *rng, double *out, size_t count, double shape,
                                 double scale) {
    RETURN_VALUES(SDRAW_GAMMA, SDRAW_F64, AS_F64(shape), AS_F64(scale));
}
sdraw_status sdraw_rng_loggamma_f32(sdraw_rng *rng, float *out, size_t count, double shape) {
    RETURN_VALUES(SDRAW_LOGGAMMA, SDRAW_F32, AS_F64(shape));
}
sdraw_status sdraw_rng_loggamma_f64(sdraw_rng *rng, double *out, size_t count, double shape) {
    RETURN_VALUES(SDRAW_LOGGAMMA, SDRAW_F64, AS_F64(shape));
}
sdraw_status sdraw_rng_beta_f32(sdraw_rng *rng, float *out, size_t count, double a, double b) {
    RETURN_VALUES(SDRAW_BETA, SDRAW_F32, AS_F64(a), AS_F64(b));
}
sdraw_status sdraw_rng_beta_f64(sdraw_rng *rng, double *out, size_t count, double a, double b) {
    RETURN_VALUES(SDRAW_BETA, SDRAW_F64, AS_F64(a), AS_F64(b));
}
sdraw_status sdraw_rng_chisquare_f32(sdraw_rng *rng, float *out, size_t count, double df) {
    RETURN_VALUES(SDRAW_CHISQUARE, SDRAW_F32, AS_F64(df));
}
sdraw_status sdraw_rng_chisquare_f64(sdraw_rng *rng, double *out, size_t count, double df) {
    RETURN_VALUES(SDRAW_CHISQUARE, SDRAW_F64, AS_F64(df));
}
sdraw_status sdraw_rng_standard_t_f32(sdraw_rng *rng, float *out, size_t count, double df) {
    RETURN_VALUES(SDRAW_STANDARD_T, SDRAW_F32, AS_F64(df));
}
sdraw_status sdraw_rng_standard_t_f64(sdraw_rng *rng, double *out, size_t count, double df) {
    RETURN_VALUES(SDRAW_STANDARD_T, SDRAW_F64, AS_F64(df));
}
sdraw_status sdraw_rng_f_f32(sdraw_rng *rng, float *out, size_t count, double dfnum, double dfden) {
    RETURN_VALUES(SDRAW_F, SDRAW_F32, AS_F64(dfnum), AS_F64(dfden));
}
sdraw_status sdraw_rng_f_f64(sdraw_rng *rng, double *out, size_t count, double dfnum,
                             double dfden) {
    RETURN_VALUES(SDRAW_F, SDRAW_F64, AS_F64(dfnum), AS_F64(dfden));
}
sdraw_status sdraw_rng_lognormal_f32(sdraw_rng *rng, float *out, size_t count, double mean,
                                     double sigma) {
    RETURN_VALUES(SDRAW_LOGNORMAL, SDRAW_F32, AS_F64(mean), AS_F64(sigma));
}
sdraw_status sdraw_rng_lognormal_f64(sdraw_rng *rng, double *out, size_t count, double mean,
                                     double sigma) {
    RETURN_VALUES(SDRAW_LOGNORMAL, SDRAW_F64, AS_F64(mean), AS_F64(sigma));
}
sdraw_status sdraw_rng_truncated_normal_f32(sdraw_rng *rng, float *out, size_t count, double lower,
                                            double upper) {
    RETURN_VALUES(SDRAW_TRUNCATED_NORMAL, SDRAW_F32, AS_F64(lower), AS_F64(upper), AS_F64(0.0),
                  AS_F64(1.0));
}
sdraw_status sdraw_rng_truncated_normal_f64(sdraw_rng *rng, double *out, size_t count, double lower,
                                            double upper) {
    RETURN_VALUES(SDRAW_TRUNCATED_NORMAL, SDRAW_F64, AS_F64(lower), AS_F64(upper), AS_F64(0.0),
                  AS_F64(1.0));
}
sdraw_status sdraw_rng_truncated_normal_scaled_f32(sdraw_rng *rng, float *out, size_t count,
                                                   double lower, double upper, double loc,
                                                   double scale) {
    RETURN_VALUES(SDRAW_TRUNCATED_NORMAL, SDRAW_F32, AS_F64(lower), AS_F64(upper), AS_F64(loc),
                  AS_F64(scale));
}
sdraw_status sdraw_rng_truncated_normal_scaled_f64(sdraw_rng *rng, double *out, size_t count,
                                                   double lower, double upper, double loc,
                                                   double scale) {
    RETURN_VALUES(SDRAW_TRUNCATED_NORMAL, SDRAW_F64, AS_F64(lower), AS_F64(upper), AS_F64(loc),
                  AS_F64(scale));
}
sdraw_status sdraw_rng_cauchy_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                  double scale) {
    RETURN_VALUES(SDRAW_CAUCHY, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_rng_cauchy_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                  double scale) {
    RETURN_VALUES(SDRAW_CAUCHY, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_rng_laplace_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                   double scale) {
    RETURN_VALUES(SDRAW_LAPLACE, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_rng_laplace_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                   double scale) {
    RETURN_VALUES(SDRAW_LAPLACE, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_rng_logistic_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                    double scale) {
    RETURN_VALUES(SDRAW_LOGISTIC, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_rng_logistic_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                    double scale) {
    RETURN_VALUES(SDRAW_LOGISTIC, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_rng_gumbel_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                  double scale) {
    RETURN_VALUES(SDRAW_GUMBEL, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_rng_gumbel_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                  double scale) {
    RETURN_VALUES(SDRAW_GUMBEL, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_rng_weibull_f32(sdraw_rng *rng, float *out, size_t count, double a,
                                   double scale) {
    RETURN_VALUES(SDRAW_WEIBULL, SDRAW_F32, AS_F64(a), AS_F64(scale));
}
sdraw_status sdraw_rng_weibull_f64(sdraw_rng *rng, double *out, size_t count, double a,
                                   double scale) {
    RETURN_VALUES(SDRAW_WEIBULL, SDRAW_F64, AS_F64(a), AS_F64(scale));
}
sdraw_status sdraw_rng_pareto_f32(sdraw_rng *rng, float *out, size_t count, double a) {
    RETURN_VALUES(SDRAW_PARETO, SDRAW_F32, AS_F64(a));
}
sdraw_status sdraw_rng_pareto_f64(sdraw_rng *rng, double *out, size_t count, double a) {
    RETURN_VALUES(SDRAW_PARETO, SDRAW_F64, AS_F64(a));
}
sdraw_status sdraw_rng_rayleigh_f32(sdraw_rng *rng, float *out, size_t count, double scale) {
    RETURN_VALUES(SDRAW_RAYLEIGH, SDRAW_F32, AS_F64(scale));
}
sdraw_status sdraw_rng_rayleigh_f64(sdraw_rng *rng, double *out, size_t count, double scale) {
    RETURN_VALUES(SDRAW_RAYLEIGH, SDRAW_F64, AS_F64(scale));
}
sdraw_status sdraw_rng_triangular_f32(sdraw_rng *rng, float *out, size_t count, double left,
                                      double mode, double right) {
    RETURN_VALUES(SDRAW_TRIANGULAR, SDRAW_F32, AS_F64(left), AS_F64(mode), AS_F64(right));
}
sdraw_status sdraw_rng_triangular_f64(sdraw_rng *rng, double *out, size_t count, double left,
                                      double mode, double right) {
    RETURN_VALUES(SDRAW_TRIANGULAR, SDRAW_F64, AS_F64(left), AS_F64(mode), AS_F64(right));
}
sdraw_status sdraw_rng_wald_f32(sdraw_rng *rng, float *out, size_t count, double mean,
                                double scale) {
    RETURN_VALUES(SDRAW_WALD, SDRAW_F32, AS_F64(mean), AS_F64(scale));
}
sdraw_status sdraw_rng_wald_f64(sdraw_rng *rng, double *out, size_t count, double mean,
                                double scale) {
    RETURN_VALUES(SDRAW_WALD, SDRAW_F64, AS_F64(mean), AS_F64(scale));
}
sdraw_status sdraw_rng_vonmises_f32(sdraw_rng *rng, float *out, size_t count, double mu,
                                    double kappa) {
    RETURN_VALUES(SDRAW_VONMISES, SDRAW_F32, AS_F64(mu), AS_F64(kappa));
}
sdraw_status sdraw_rng_vonmises_f64(sdraw_rng *rng, double *out, size_t count, double mu,
                                    double kappa) {
    RETURN_VALUES(SDRAW_VONMISES, SDRAW_F64, AS_F64(mu), AS_F64(kappa));
}
sdraw_status sdraw_rng_binomial(sdraw_rng *rng, int64_t *out, size_t count, double n, double p) {
    RETURN_VALUES(SDRAW_BINOMIAL, SDRAW_I64, AS_F64(n), AS_F64(p));
}
sdraw_status sdraw_rng_poisson(sdraw_rng *rng, int64_t *out, size_t count, double lam) {
    RETURN_VALUES(SDRAW_POISSON, SDRAW_I64, AS_F64(lam));
}
sdraw_status sdraw_rng_geometric(sdraw_rng *rng, int64_t *out, size_t count, double p) {
    RETURN_VALUES(SDRAW_GEOMETRIC, SDRAW_I64, AS_F64(p));
}
sdraw_status sdraw_rng_negative_binomial(sdraw_rng *rng, int64_t *out, size_t count, double n,
                                         double p) {
    RETURN_VALUES(SDRAW_NEGATIVE_BINOMIAL, SDRAW_I64, AS_F64(n), AS_F64(p));
}
sdraw_status sdraw_rng_hypergeometric(sdraw_rng *rng, int64_t *out, size_t count, double ngood,
                                      double nbad, double nsample) {
    RETURN_VALUES(SDRAW_HYPERGEOMETRIC, SDRAW_I64, AS_F64(ngood), AS_F64(nbad), AS_F64(nsample));
}
sdraw_status sdraw_rng_zipf(sdraw_rng *rng, int64_t *out, size_t count, double a) {
    RETURN_VALUES(SDRAW_ZIPF, SDRAW_I64, AS_F64(a));
}
sdraw_status sdraw_rng_rademacher(sdraw_rng *rng, int64_t *out, size_t count) {
    RETURN_VALUES(SDRAW_RADEMACHER, SDRAW_I64, {0});
}
sdraw_status sdraw_rng_power_f32(sdraw_rng *rng, float *out, size_t count, double a) {
    RETURN_VALUES(SDRAW_POWER, SDRAW_F32, AS_F64(a));
}
sdraw_status sdraw_rng_power_f64(sdraw_rng *rng, double *out, size_t count, double a) {
    RETURN_VALUES(SDRAW_POWER, SDRAW_F64, AS_F64(a));
}
sdraw_status sdraw_rng_noncentral_chisquare_f32(sdraw_rng *rng, float *out, size_t count, double df,
                                                double nonc) {
    RETURN_VALUES(SDRAW_NONCENTRAL_CHISQUARE, SDRAW_F32, AS_F64(df), AS_F64(nonc));
}
sdraw_status sdraw_rng_noncentral_chisquare_f64(sdraw_rng *rng, double *out, size_t count,
                                                double df, double nonc) {
    RETURN_VALUES(SDRAW_NONCENTRAL_CHISQUARE, SDRAW_F64, AS_F64(df), AS_F64(nonc));
}
sdraw_status sdraw_rng_noncentral_f_f32(sdraw_rng *rng, float *out, size_t count, double dfnum,
                                        double dfden, double nonc) {
    RETURN_VALUES(SDRAW_NONCENTRAL_F, SDRAW_F32, AS_F64(dfnum), AS_F64(dfden), AS_F64(nonc));
}
sdraw_status sdraw_rng_noncentral_f_f64(sdraw_rng *rng, double *out, size_t count, double dfnum,
                                        double dfden, double nonc) {
    RETURN_VALUES(SDRAW_NONCENTRAL_F, SDRAW_F64, AS_F64(dfnum), AS_F64(dfden), AS_F64(nonc));
}
sdraw_status sdraw_rng_logseries(sdraw_rng *rng, int64_t *out, size_t count, double p) {
    RETURN_VALUES(SDRAW_LOGSERIES, SDRAW_I64, AS_F64(p));
}
sdraw_status sdraw_bits_u32(sdraw_state *rng, uint32_t *out, size_t count) {
    RETURN_VALUES_OF_STATE(SDRAW_BITS, SDRAW_U32, {0});
}
sdraw_status sdraw_bits_u64(sdraw_state *rng, uint64_t *out, size_t count) {
    RETURN_VALUES_OF_STATE(SDRAW_BITS, SDRAW_U64, {0});
}
sdraw_status sdraw_random_f32(sdraw_state *rng, float *out, size_t count) {
    RETURN_VALUES_OF_STATE(SDRAW_RANDOM, SDRAW_F32, {0});
}
sdraw_status sdraw_random_f64(sdraw_state *rng, double *out, size_t count) {
    RETURN_VALUES_OF_STATE(SDRAW_RANDOM, SDRAW_F64, {0});
}
sdraw_status sdraw_uniform_f32(sdraw_state *rng, float *out, size_t count, double low,
                               double high) {
    RETURN_VALUES_OF_STATE(SDRAW_UNIFORM, SDRAW_F32, AS_F64(low), AS_F64(high));
}
sdraw_status sdraw_uniform_f64(sdraw_state *rng, double *out, size_t count, double low,
                               double high) {
    RETURN_VALUES_OF_STATE(SDRAW_UNIFORM, SDRAW_F64, AS_F64(low), AS_F64(high));
}
sdraw_status sdraw_normal_f32(sdraw_state *rng, float *out, size_t count, double loc,
                              double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_NORMAL, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_normal_f64(sdraw_state *rng, double *out, size_t count, double loc,
                              double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_NORMAL, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_normal_inversion_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                        double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_NORMAL_INVERSION, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_normal_inversion_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                        double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_NORMAL_INVERSION, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_integers_u8(sdraw_state *rng, uint8_t *out, size_t count, uint64_t low,
                               uint64_t high) {
    RETURN_VALUES_OF_STATE(SDRAW_INTEGERS, SDRAW_U8, AS_U64(low), AS_U64(high));
}
sdraw_status sdraw_integers_u16(sdraw_state *rng, uint16_t *out, size_t count, uint64_t low,
                                uint64_t high) {
    RETURN_VALUES_OF_STATE(SDRAW_INTEGERS, SDRAW_U16, AS_U64(low), AS_U64(high));
}
sdraw_status sdraw_integers_u32(sdraw_state *rng, uint32_t *out, size_t count, uint64_t low,
                                uint64_t high) {
    RETURN_VALUES_OF_STATE(SDRAW_INTEGERS, SDRAW_U32, AS_U64(low), AS_U64(high));
}
sdraw_status sdraw_integers_u64(sdraw_state *rng, uint64_t *out, size_t count, uint64_t low,
                                uint64_t high) {
    RETURN_VALUES_OF_STATE(SDRAW_INTEGERS, SDRAW_U64, AS_U64(low), AS_U64(high));
}
sdraw_status sdraw_integers_i8(sdraw_state *rng, int8_t *out, size_t count, int64_t low,
                               int64_t high) {
    RETURN_VALUES_OF_STATE(SDRAW_INTEGERS, SDRAW_I8, AS_I64(low), AS_I64(high));
}
sdraw_status sdraw_integers_i16(sdraw_state *rng, int16_t *out, size_t count, int64_t low,
                                int64_t high) {
    RETURN_VALUES_OF_STATE(SDRAW_INTEGERS, SDRAW_I16, AS_I64(low), AS_I64(high));
}
sdraw_status sdraw_integers_i32(sdraw_state *rng, int32_t *out, size_t count, int64_t low,
                                int64_t high) {
    RETURN_VALUES_OF_STATE(SDRAW_INTEGERS, SDRAW_I32, AS_I64(low), AS_I64(high));
}
sdraw_status sdraw_integers_i64(sdraw_state *rng, int64_t *out, size_t count, int64_t low,
                                int64_t high) {
    RETURN_VALUES_OF_STATE(SDRAW_INTEGERS, SDRAW_I64, AS_I64(low), AS_I64(high));
}
sdraw_status sdraw_bernoulli(sdraw_state *rng, bool *out, size_t count, double p) {
    RETURN_VALUES_OF_STATE(SDRAW_BERNOULLI, SDRAW_BOOL, AS_F64(p));
}
sdraw_status sdraw_exponential_f32(sdraw_state *rng, float *out, size_t count, double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_EXPONENTIAL, SDRAW_F32, AS_F64(scale));
}
sdraw_status sdraw_exponential_f64(sdraw_state *rng, double *out, size_t count, double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_EXPONENTIAL, SDRAW_F64, AS_F64(scale));
}
sdraw_status sdraw_gamma_f32(sdraw_state *rng, float *out, size_t count, double shape,
                             double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_GAMMA, SDRAW_F32, AS_F64(shape), AS_F64(scale));
}
sdraw_status sdraw_gamma_f64(sdraw_state *rng, double *out, size_t count, double shape,
                             double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_GAMMA, SDRAW_F64, AS_F64(shape), AS_F64(scale));
}
sdraw_status sdraw_loggamma_f32(sdraw_state *rng, float *out, size_t count, double shape) {
    RETURN_VALUES_OF_STATE(SDRAW_LOGGAMMA, SDRAW_F32, AS_F64(shape));
}
sdraw_status sdraw_loggamma_f64(sdraw_state *rng, double *out, size_t count, double shape) {
    RETURN_VALUES_OF_STATE(SDRAW_LOGGAMMA, SDRAW_F64, AS_F64(shape));
}
sdraw_status sdraw_beta_f32(sdraw_state *rng, float *out, size_t count, double a, double b) {
    RETURN_VALUES_OF_STATE(SDRAW_BETA, SDRAW_F32, AS_F64(a), AS_F64(b));
}
sdraw_status sdraw_beta_f64(sdraw_state *rng, double *out, size_t count, double a, double b) {
    RETURN_VALUES_OF_STATE(SDRAW_BETA, SDRAW_F64, AS_F64(a), AS_F64(b));
}
sdraw_status sdraw_chisquare_f32(sdraw_state *rng, float *out, size_t count, double df) {
    RETURN_VALUES_OF_STATE(SDRAW_CHISQUARE, SDRAW_F32, AS_F64(df));
}
sdraw_status sdraw_chisquare_f64(sdraw_state *rng, double *out, size_t count, double df) {
    RETURN_VALUES_OF_STATE(SDRAW_CHISQUARE, SDRAW_F64, AS_F64(df));
}
sdraw_status sdraw_standard_t_f32(sdraw_state *rng, float *out, size_t count, double df) {
    RETURN_VALUES_OF_STATE(SDRAW_STANDARD_T, SDRAW_F32, AS_F64(df));
}
sdraw_status sdraw_standard_t_f64(sdraw_state *rng, double *out, size_t count, double df) {
    RETURN_VALUES_OF_STATE(SDRAW_STANDARD_T, SDRAW_F64, AS_F64(df));
}
sdraw_status sdraw_f_f32(sdraw_state *rng, float *out, size_t count, double dfnum, double dfden) {
    RETURN_VALUES_OF_STATE(SDRAW_F, SDRAW_F32, AS_F64(dfnum), AS_F64(dfden));
}
sdraw_status sdraw_f_f64(sdraw_state *rng, double *out, size_t count, double dfnum, double dfden) {
    RETURN_VALUES_OF_STATE(SDRAW_F, SDRAW_F64, AS_F64(dfnum), AS_F64(dfden));
}
sdraw_status sdraw_lognormal_f32(sdraw_state *rng, float *out, size_t count, double mean,
                                 double sigma) {
    RETURN_VALUES_OF_STATE(SDRAW_LOGNORMAL, SDRAW_F32, AS_F64(mean), AS_F64(sigma));
}
sdraw_status sdraw_lognormal_f64(sdraw_state *rng, double *out, size_t count, double mean,
                                 double sigma) {
    RETURN_VALUES_OF_STATE(SDRAW_LOGNORMAL, SDRAW_F64, AS_F64(mean), AS_F64(sigma));
}
sdraw_status sdraw_truncated_normal_f32(sdraw_state *rng, float *out, size_t count, double lower,
                                        double upper) {
    RETURN_VALUES_OF_STATE(SDRAW_TRUNCATED_NORMAL, SDRAW_F32, AS_F64(lower), AS_F64(upper),
                           AS_F64(0.0), AS_F64(1.0));
}
sdraw_status sdraw_truncated_normal_f64(sdraw_state *rng, double *out, size_t count, double lower,
                                        double upper) {
    RETURN_VALUES_OF_STATE(SDRAW_TRUNCATED_NORMAL, SDRAW_F64, AS_F64(lower), AS_F64(upper),
                           AS_F64(0.0), AS_F64(1.0));
}
sdraw_status sdraw_truncated_normal_scaled_f32(sdraw_state *rng, float *out, size_t count,
                                               double lower, double upper, double loc,
                                               double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_TRUNCATED_NORMAL, SDRAW_F32, AS_F64(lower), AS_F64(upper),
                           AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_truncated_normal_scaled_f64(sdraw_state *rng, double *out, size_t count,
                                               double lower, double upper, double loc,
                                               double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_TRUNCATED_NORMAL, SDRAW_F64, AS_F64(lower), AS_F64(upper),
                           AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_cauchy_f32(sdraw_state *rng, float *out, size_t count, double loc,
                              double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_CAUCHY, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_cauchy_f64(sdraw_state *rng, double *out, size_t count, double loc,
                              double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_CAUCHY, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_laplace_f32(sdraw_state *rng, float *out, size_t count, double loc,
                               double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_LAPLACE, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_laplace_f64(sdraw_state *rng, double *out, size_t count, double loc,
                               double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_LAPLACE, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_logistic_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_LOGISTIC, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_logistic_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_LOGISTIC, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_gumbel_f32(sdraw_state *rng, float *out, size_t count, double loc,
                              double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_GUMBEL, SDRAW_F32, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_gumbel_f64(sdraw_state *rng, double *out, size_t count, double loc,
                              double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_GUMBEL, SDRAW_F64, AS_F64(loc), AS_F64(scale));
}
sdraw_status sdraw_weibull_f32(sdraw_state *rng, float *out, size_t count, double a, double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_WEIBULL, SDRAW_F32, AS_F64(a), AS_F64(scale));
}
sdraw_status sdraw_weibull_f64(sdraw_state *rng, double *out, size_t count, double a,
                               double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_WEIBULL, SDRAW_F64, AS_F64(a), AS_F64(scale));
}
sdraw_status sdraw_pareto_f32(sdraw_state *rng, float *out, size_t count, double a) {
    RETURN_VALUES_OF_STATE(SDRAW_PARETO, SDRAW_F32, AS_F64(a));
}
sdraw_status sdraw_pareto_f64(sdraw_state *rng, double *out, size_t count, double a) {
    RETURN_VALUES_OF_STATE(SDRAW_PARETO, SDRAW_F64, AS_F64(a));
}
sdraw_status sdraw_rayleigh_f32(sdraw_state *rng, float *out, size_t count, double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_RAYLEIGH, SDRAW_F32, AS_F64(scale));
}
sdraw_status sdraw_rayleigh_f64(sdraw_state *rng, double *out, size_t count, double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_RAYLEIGH, SDRAW_F64, AS_F64(scale));
}
sdraw_status sdraw_triangular_f32(sdraw_state *rng, float *out, size_t count, double left,
                                  double mode, double right) {
    RETURN_VALUES_OF_STATE(SDRAW_TRIANGULAR, SDRAW_F32, AS_F64(left), AS_F64(mode), AS_F64(right));
}
sdraw_status sdraw_triangular_f64(sdraw_state *rng, double *out, size_t count, double left,
                                  double mode, double right) {
    RETURN_VALUES_OF_STATE(SDRAW_TRIANGULAR, SDRAW_F64, AS_F64(left), AS_F64(mode), AS_F64(right));
}
sdraw_status sdraw_wald_f32(sdraw_state *rng, float *out, size_t count, double mean, double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_WALD, SDRAW_F32, AS_F64(mean), AS_F64(scale));
}
sdraw_status sdraw_wald_f64(sdraw_state *rng, double *out, size_t count, double mean,
                            double scale) {
    RETURN_VALUES_OF_STATE(SDRAW_WALD, SDRAW_F64, AS_F64(mean), AS_F64(scale));
}
sdraw_status sdraw_vonmises_f32(sdraw_state *rng, float *out, size_t count, double mu,
                                double kappa) {
    RETURN_VALUES_OF_STATE(SDRAW_VONMISES, SDRAW_F32, AS_F64(mu), AS_F64(kappa));
}
sdraw_status sdraw_vonmises_f64(sdraw_state *rng, double *out, size_t count, double mu,
                                double kappa) {
    RETURN_VALUES_OF_STATE(SDRAW_VONMISES, SDRAW_F64, AS_F64(mu), AS_F64(kappa));
}
sdraw_status sdraw_binomial(sdraw_state *rng, int64_t *out, size_t count, double n, double p) {
    RETURN_VALUES_OF_STATE(SDRAW_BINOMIAL, SDRAW_I64, AS_F64(n), AS_F64(p));
}
sdraw_status sdraw_poisson(sdraw_state *rng, int64_t *out, size_t count, double lam) {
    RETURN_VALUES_OF_STATE(SDRAW_POISSON, SDRAW_I64, AS_F64(lam));
}
sdraw_status sdraw_geometric(sdraw_state *rng, int64_t *out, size_t count, double p) {
    RETURN_VALUES_OF_STATE(SDRAW_GEOMETRIC, SDRAW_I64, AS_F64(p));
}
sdraw_status sdraw_negative_binomial(sdraw_state *rng, int64_t *out, size_t count, double n,
                                     double p) {
    RETURN_VALUES_OF_STATE(SDRAW_NEGATIVE_BINOMIAL, SDRAW_I64, AS_F64(n), AS_F64(p));
}
sdraw_status sdraw_hypergeometric(sdraw_state *rng, int64_t *out, size_t count, double ngood,
                                  double nbad, double nsample) {
    RETURN_VALUES_OF_STATE(SDRAW_HYPERGEOMETRIC, SDRAW_I64, AS_F64(ngood), AS_F64(nbad),
                           AS_F64(nsample));
}
sdraw_status sdraw_zipf(sdraw_state *rng, int64_t *out, size_t count, double a) {
    RETURN_VALUES_OF_STATE(SDRAW_ZIPF, SDRAW_I64, AS_F64(a));
}
sdraw_status sdraw_rademacher(sdraw_state *rng, int64_t *out, size_t count) {
    RETURN_VALUES_OF_STATE(SDRAW_RADEMACHER, SDRAW_I64, {0});
}
sdraw_status sdraw_power_f32(sdraw_state *rng, float *out, size_t count, double a) {
    RETURN_VALUES_OF_STATE(SDRAW_POWER, SDRAW_F32, AS_F64(a));
}
sdraw_status sdraw_power_f64(sdraw_state *rng, double *out, size_t count, double a) {
    RETURN_VALUES_OF_STATE(SDRAW_POWER, SDRAW_F64, AS_F64(a));
}
sdraw_status sdraw_noncentral_chisquare_f32(sdraw_state *rng, float *out, size_t count, double df,
                                            double nonc) {
    RETURN_VALUES_OF_STATE(SDRAW_NONCENTRAL_CHISQUARE, SDRAW_F32, AS_F64(df), AS_F64(nonc));
}
sdraw_status sdraw_noncentral_chisquare_f64(sdraw_state *rng, double *out, size_t count, double df,
                                            double nonc) {
    RETURN_VALUES_OF_STATE(SDRAW_NONCENTRAL_CHISQUARE, SDRAW_F64, AS_F64(df), AS_F64(nonc));
}
sdraw_status sdraw_noncentral_f_f32(sdraw_state *rng, float *out, size_t count, double dfnum,
                                    double dfden, double nonc) {
    RETURN_VALUES_OF_STATE(SDRAW_NONCENTRAL_F, SDRAW_F32, AS_F64(dfnum), AS_F64(dfden),
                           AS_F64(nonc));
}
sdraw_status sdraw_noncentral_f_f64(sdraw_state *rng, double *out, size_t count, double dfnum,
                                    double dfden, double nonc) {
    RETURN_VALUES_OF_STATE(SDRAW_NONCENTRAL_F, SDRAW_F64, AS_F64(dfnum), AS_F64(dfden),
                           AS_F64(nonc));
}
sdraw_status sdraw_logseries(sdraw_state *rng, int64_t *out, size_t count, double p) {
    RETURN_VALUES_OF_STATE(SDRAW_LOGSERIES, SDRAW_I64, AS_F64(p));
}
