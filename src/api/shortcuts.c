/* The one-call samplers of samplers.h. Generated from src/samplers/rows.inc by `python -m
 * tools.generate`. Do not edit. */
#include "../base/public.h"
#include "../samplers/catalog.h"
#include "one_value.h"

// clang-format off
#define RETURN_IF_ONE(kind, type, ...) \
    if (count == 1 && made_one_value(rng, kind, type, (sdraw_param[]){__VA_ARGS__}, out)) \
        return SDRAW_OK

/* A fill reads only its kind's parameters. Clearing the rest would slow the small ones. */
#define RETURN_FILL(fill, its_kind, type, ...) \
    const sdraw_param given[] = {__VA_ARGS__}; \
    sdraw_distribution distribution; \
    distribution.kind = (its_kind); \
    distribution.table = NULL; \
    const int given_count = sizeof given / sizeof *given; \
    for (int k = 0; k < catalog[its_kind].param_count; k++) { \
        distribution.params[k] = k < given_count ? given[k] : (sdraw_param){0}; \
    } \
    const uint64_t length = count; \
    return fill(rng, &distribution, type, 1, &length, out)

sdraw_status sdraw_bits_u32(sdraw_state *rng, uint32_t *out, size_t count) {
    RETURN_FILL(sdraw_fill, SDRAW_BITS, SDRAW_U32, {0});
}
sdraw_status sdraw_bits_u64(sdraw_state *rng, uint64_t *out, size_t count) {
    RETURN_FILL(sdraw_fill, SDRAW_BITS, SDRAW_U64, {0});
}
sdraw_status sdraw_rng_bits_u32(sdraw_rng *rng, uint32_t *out, size_t count) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_BITS, SDRAW_U32, {0});
}
sdraw_status sdraw_rng_bits_u64(sdraw_rng *rng, uint64_t *out, size_t count) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_BITS, SDRAW_U64, {0});
}
sdraw_status sdraw_random_f32(sdraw_state *rng, float *out, size_t count) {
    RETURN_FILL(sdraw_fill, SDRAW_RANDOM, SDRAW_F32, {0});
}
sdraw_status sdraw_random_f64(sdraw_state *rng, double *out, size_t count) {
    RETURN_FILL(sdraw_fill, SDRAW_RANDOM, SDRAW_F64, {0});
}
sdraw_status sdraw_rng_random_f32(sdraw_rng *rng, float *out, size_t count) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_RANDOM, SDRAW_F32, {0});
}
sdraw_status sdraw_rng_random_f64(sdraw_rng *rng, double *out, size_t count) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_RANDOM, SDRAW_F64, {0});
}
sdraw_status sdraw_uniform_f32(sdraw_state *rng, float *out, size_t count, double low,
                               double high) {
    RETURN_FILL(sdraw_fill, SDRAW_UNIFORM, SDRAW_F32, sdraw_real(low), sdraw_real(high));
}
sdraw_status sdraw_uniform_f64(sdraw_state *rng, double *out, size_t count, double low,
                               double high) {
    RETURN_FILL(sdraw_fill, SDRAW_UNIFORM, SDRAW_F64, sdraw_real(low), sdraw_real(high));
}
sdraw_status sdraw_rng_uniform_f32(sdraw_rng *rng, float *out, size_t count, double low,
                                   double high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_UNIFORM, SDRAW_F32, sdraw_real(low), sdraw_real(high));
}
sdraw_status sdraw_rng_uniform_f64(sdraw_rng *rng, double *out, size_t count, double low,
                                   double high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_UNIFORM, SDRAW_F64, sdraw_real(low), sdraw_real(high));
}
sdraw_status sdraw_normal_f32(sdraw_state *rng, float *out, size_t count, double loc,
                              double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_NORMAL, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_normal_f64(sdraw_state *rng, double *out, size_t count, double loc,
                              double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_NORMAL, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_normal_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                  double scale) {
    RETURN_IF_ONE(SDRAW_NORMAL, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
    RETURN_FILL(sdraw_rng_fill, SDRAW_NORMAL, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_normal_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                  double scale) {
    RETURN_IF_ONE(SDRAW_NORMAL, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
    RETURN_FILL(sdraw_rng_fill, SDRAW_NORMAL, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_normal_inversion_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                        double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_NORMAL_INVERSION, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_normal_inversion_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                        double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_NORMAL_INVERSION, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_normal_inversion_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                            double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_NORMAL_INVERSION, SDRAW_F32, sdraw_real(loc),
                sdraw_real(scale));
}
sdraw_status sdraw_rng_normal_inversion_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                            double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_NORMAL_INVERSION, SDRAW_F64, sdraw_real(loc),
                sdraw_real(scale));
}
sdraw_status sdraw_integers_u8(sdraw_state *rng, uint8_t *out, size_t count, uint64_t low,
                               uint64_t high) {
    RETURN_FILL(sdraw_fill, SDRAW_INTEGERS, SDRAW_U8, sdraw_unsigned(low), sdraw_unsigned(high));
}
sdraw_status sdraw_integers_u16(sdraw_state *rng, uint16_t *out, size_t count, uint64_t low,
                                uint64_t high) {
    RETURN_FILL(sdraw_fill, SDRAW_INTEGERS, SDRAW_U16, sdraw_unsigned(low), sdraw_unsigned(high));
}
sdraw_status sdraw_integers_u32(sdraw_state *rng, uint32_t *out, size_t count, uint64_t low,
                                uint64_t high) {
    RETURN_FILL(sdraw_fill, SDRAW_INTEGERS, SDRAW_U32, sdraw_unsigned(low), sdraw_unsigned(high));
}
sdraw_status sdraw_integers_u64(sdraw_state *rng, uint64_t *out, size_t count, uint64_t low,
                                uint64_t high) {
    RETURN_FILL(sdraw_fill, SDRAW_INTEGERS, SDRAW_U64, sdraw_unsigned(low), sdraw_unsigned(high));
}
sdraw_status sdraw_integers_i8(sdraw_state *rng, int8_t *out, size_t count, int64_t low,
                               int64_t high) {
    RETURN_FILL(sdraw_fill, SDRAW_INTEGERS, SDRAW_I8, sdraw_signed(low), sdraw_signed(high));
}
sdraw_status sdraw_integers_i16(sdraw_state *rng, int16_t *out, size_t count, int64_t low,
                                int64_t high) {
    RETURN_FILL(sdraw_fill, SDRAW_INTEGERS, SDRAW_I16, sdraw_signed(low), sdraw_signed(high));
}
sdraw_status sdraw_integers_i32(sdraw_state *rng, int32_t *out, size_t count, int64_t low,
                                int64_t high) {
    RETURN_FILL(sdraw_fill, SDRAW_INTEGERS, SDRAW_I32, sdraw_signed(low), sdraw_signed(high));
}
sdraw_status sdraw_integers_i64(sdraw_state *rng, int64_t *out, size_t count, int64_t low,
                                int64_t high) {
    RETURN_FILL(sdraw_fill, SDRAW_INTEGERS, SDRAW_I64, sdraw_signed(low), sdraw_signed(high));
}
sdraw_status sdraw_rng_integers_u8(sdraw_rng *rng, uint8_t *out, size_t count, uint64_t low,
                                   uint64_t high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_INTEGERS, SDRAW_U8, sdraw_unsigned(low),
                sdraw_unsigned(high));
}
sdraw_status sdraw_rng_integers_u16(sdraw_rng *rng, uint16_t *out, size_t count, uint64_t low,
                                    uint64_t high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_INTEGERS, SDRAW_U16, sdraw_unsigned(low),
                sdraw_unsigned(high));
}
sdraw_status sdraw_rng_integers_u32(sdraw_rng *rng, uint32_t *out, size_t count, uint64_t low,
                                    uint64_t high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_INTEGERS, SDRAW_U32, sdraw_unsigned(low),
                sdraw_unsigned(high));
}
sdraw_status sdraw_rng_integers_u64(sdraw_rng *rng, uint64_t *out, size_t count, uint64_t low,
                                    uint64_t high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_INTEGERS, SDRAW_U64, sdraw_unsigned(low),
                sdraw_unsigned(high));
}
sdraw_status sdraw_rng_integers_i8(sdraw_rng *rng, int8_t *out, size_t count, int64_t low,
                                   int64_t high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_INTEGERS, SDRAW_I8, sdraw_signed(low), sdraw_signed(high));
}
sdraw_status sdraw_rng_integers_i16(sdraw_rng *rng, int16_t *out, size_t count, int64_t low,
                                    int64_t high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_INTEGERS, SDRAW_I16, sdraw_signed(low), sdraw_signed(high));
}
sdraw_status sdraw_rng_integers_i32(sdraw_rng *rng, int32_t *out, size_t count, int64_t low,
                                    int64_t high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_INTEGERS, SDRAW_I32, sdraw_signed(low), sdraw_signed(high));
}
sdraw_status sdraw_rng_integers_i64(sdraw_rng *rng, int64_t *out, size_t count, int64_t low,
                                    int64_t high) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_INTEGERS, SDRAW_I64, sdraw_signed(low), sdraw_signed(high));
}
sdraw_status sdraw_bernoulli(sdraw_state *rng, bool *out, size_t count, double p) {
    RETURN_FILL(sdraw_fill, SDRAW_BERNOULLI, SDRAW_BOOL, sdraw_real(p));
}
sdraw_status sdraw_rng_bernoulli(sdraw_rng *rng, bool *out, size_t count, double p) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_BERNOULLI, SDRAW_BOOL, sdraw_real(p));
}
sdraw_status sdraw_exponential_f32(sdraw_state *rng, float *out, size_t count, double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_EXPONENTIAL, SDRAW_F32, sdraw_real(scale));
}
sdraw_status sdraw_exponential_f64(sdraw_state *rng, double *out, size_t count, double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_EXPONENTIAL, SDRAW_F64, sdraw_real(scale));
}
sdraw_status sdraw_rng_exponential_f32(sdraw_rng *rng, float *out, size_t count, double scale) {
    RETURN_IF_ONE(SDRAW_EXPONENTIAL, SDRAW_F32, sdraw_real(scale));
    RETURN_FILL(sdraw_rng_fill, SDRAW_EXPONENTIAL, SDRAW_F32, sdraw_real(scale));
}
sdraw_status sdraw_rng_exponential_f64(sdraw_rng *rng, double *out, size_t count, double scale) {
    RETURN_IF_ONE(SDRAW_EXPONENTIAL, SDRAW_F64, sdraw_real(scale));
    RETURN_FILL(sdraw_rng_fill, SDRAW_EXPONENTIAL, SDRAW_F64, sdraw_real(scale));
}
sdraw_status sdraw_gamma_f32(sdraw_state *rng, float *out, size_t count, double shape,
                             double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_GAMMA, SDRAW_F32, sdraw_real(shape), sdraw_real(scale));
}
sdraw_status sdraw_gamma_f64(sdraw_state *rng, double *out, size_t count, double shape,
                             double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_GAMMA, SDRAW_F64, sdraw_real(shape), sdraw_real(scale));
}
sdraw_status sdraw_rng_gamma_f32(sdraw_rng *rng, float *out, size_t count, double shape,
                                 double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_GAMMA, SDRAW_F32, sdraw_real(shape), sdraw_real(scale));
}
sdraw_status sdraw_rng_gamma_f64(sdraw_rng *rng, double *out, size_t count, double shape,
                                 double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_GAMMA, SDRAW_F64, sdraw_real(shape), sdraw_real(scale));
}
sdraw_status sdraw_loggamma_f32(sdraw_state *rng, float *out, size_t count, double shape) {
    RETURN_FILL(sdraw_fill, SDRAW_LOGGAMMA, SDRAW_F32, sdraw_real(shape));
}
sdraw_status sdraw_loggamma_f64(sdraw_state *rng, double *out, size_t count, double shape) {
    RETURN_FILL(sdraw_fill, SDRAW_LOGGAMMA, SDRAW_F64, sdraw_real(shape));
}
sdraw_status sdraw_rng_loggamma_f32(sdraw_rng *rng, float *out, size_t count, double shape) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LOGGAMMA, SDRAW_F32, sdraw_real(shape));
}
sdraw_status sdraw_rng_loggamma_f64(sdraw_rng *rng, double *out, size_t count, double shape) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LOGGAMMA, SDRAW_F64, sdraw_real(shape));
}
sdraw_status sdraw_beta_f32(sdraw_state *rng, float *out, size_t count, double a, double b) {
    RETURN_FILL(sdraw_fill, SDRAW_BETA, SDRAW_F32, sdraw_real(a), sdraw_real(b));
}
sdraw_status sdraw_beta_f64(sdraw_state *rng, double *out, size_t count, double a, double b) {
    RETURN_FILL(sdraw_fill, SDRAW_BETA, SDRAW_F64, sdraw_real(a), sdraw_real(b));
}
sdraw_status sdraw_rng_beta_f32(sdraw_rng *rng, float *out, size_t count, double a, double b) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_BETA, SDRAW_F32, sdraw_real(a), sdraw_real(b));
}
sdraw_status sdraw_rng_beta_f64(sdraw_rng *rng, double *out, size_t count, double a, double b) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_BETA, SDRAW_F64, sdraw_real(a), sdraw_real(b));
}
sdraw_status sdraw_chisquare_f32(sdraw_state *rng, float *out, size_t count, double df) {
    RETURN_FILL(sdraw_fill, SDRAW_CHISQUARE, SDRAW_F32, sdraw_real(df));
}
sdraw_status sdraw_chisquare_f64(sdraw_state *rng, double *out, size_t count, double df) {
    RETURN_FILL(sdraw_fill, SDRAW_CHISQUARE, SDRAW_F64, sdraw_real(df));
}
sdraw_status sdraw_rng_chisquare_f32(sdraw_rng *rng, float *out, size_t count, double df) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_CHISQUARE, SDRAW_F32, sdraw_real(df));
}
sdraw_status sdraw_rng_chisquare_f64(sdraw_rng *rng, double *out, size_t count, double df) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_CHISQUARE, SDRAW_F64, sdraw_real(df));
}
sdraw_status sdraw_standard_t_f32(sdraw_state *rng, float *out, size_t count, double df) {
    RETURN_FILL(sdraw_fill, SDRAW_STANDARD_T, SDRAW_F32, sdraw_real(df));
}
sdraw_status sdraw_standard_t_f64(sdraw_state *rng, double *out, size_t count, double df) {
    RETURN_FILL(sdraw_fill, SDRAW_STANDARD_T, SDRAW_F64, sdraw_real(df));
}
sdraw_status sdraw_rng_standard_t_f32(sdraw_rng *rng, float *out, size_t count, double df) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_STANDARD_T, SDRAW_F32, sdraw_real(df));
}
sdraw_status sdraw_rng_standard_t_f64(sdraw_rng *rng, double *out, size_t count, double df) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_STANDARD_T, SDRAW_F64, sdraw_real(df));
}
sdraw_status sdraw_f_f32(sdraw_state *rng, float *out, size_t count, double dfnum, double dfden) {
    RETURN_FILL(sdraw_fill, SDRAW_F, SDRAW_F32, sdraw_real(dfnum), sdraw_real(dfden));
}
sdraw_status sdraw_f_f64(sdraw_state *rng, double *out, size_t count, double dfnum, double dfden) {
    RETURN_FILL(sdraw_fill, SDRAW_F, SDRAW_F64, sdraw_real(dfnum), sdraw_real(dfden));
}
sdraw_status sdraw_rng_f_f32(sdraw_rng *rng, float *out, size_t count, double dfnum, double dfden) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_F, SDRAW_F32, sdraw_real(dfnum), sdraw_real(dfden));
}
sdraw_status sdraw_rng_f_f64(sdraw_rng *rng, double *out, size_t count, double dfnum,
                             double dfden) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_F, SDRAW_F64, sdraw_real(dfnum), sdraw_real(dfden));
}
sdraw_status sdraw_lognormal_f32(sdraw_state *rng, float *out, size_t count, double mean,
                                 double sigma) {
    RETURN_FILL(sdraw_fill, SDRAW_LOGNORMAL, SDRAW_F32, sdraw_real(mean), sdraw_real(sigma));
}
sdraw_status sdraw_lognormal_f64(sdraw_state *rng, double *out, size_t count, double mean,
                                 double sigma) {
    RETURN_FILL(sdraw_fill, SDRAW_LOGNORMAL, SDRAW_F64, sdraw_real(mean), sdraw_real(sigma));
}
sdraw_status sdraw_rng_lognormal_f32(sdraw_rng *rng, float *out, size_t count, double mean,
                                     double sigma) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LOGNORMAL, SDRAW_F32, sdraw_real(mean), sdraw_real(sigma));
}
sdraw_status sdraw_rng_lognormal_f64(sdraw_rng *rng, double *out, size_t count, double mean,
                                     double sigma) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LOGNORMAL, SDRAW_F64, sdraw_real(mean), sdraw_real(sigma));
}
sdraw_status sdraw_truncated_normal_f32(sdraw_state *rng, float *out, size_t count, double lower,
                                        double upper) {
    RETURN_FILL(sdraw_fill, SDRAW_TRUNCATED_NORMAL, SDRAW_F32, sdraw_real(lower),
                sdraw_real(upper));
}
sdraw_status sdraw_truncated_normal_f64(sdraw_state *rng, double *out, size_t count, double lower,
                                        double upper) {
    RETURN_FILL(sdraw_fill, SDRAW_TRUNCATED_NORMAL, SDRAW_F64, sdraw_real(lower),
                sdraw_real(upper));
}
sdraw_status sdraw_rng_truncated_normal_f32(sdraw_rng *rng, float *out, size_t count, double lower,
                                            double upper) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_TRUNCATED_NORMAL, SDRAW_F32, sdraw_real(lower),
                sdraw_real(upper));
}
sdraw_status sdraw_rng_truncated_normal_f64(sdraw_rng *rng, double *out, size_t count, double lower,
                                            double upper) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_TRUNCATED_NORMAL, SDRAW_F64, sdraw_real(lower),
                sdraw_real(upper));
}
sdraw_status sdraw_truncated_normal_scaled_f32(sdraw_state *rng, float *out, size_t count,
                                               double lower, double upper, double loc,
                                               double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_TRUNCATED_NORMAL, SDRAW_F32, sdraw_real(lower), sdraw_real(upper),
                sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_truncated_normal_scaled_f64(sdraw_state *rng, double *out, size_t count,
                                               double lower, double upper, double loc,
                                               double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_TRUNCATED_NORMAL, SDRAW_F64, sdraw_real(lower), sdraw_real(upper),
                sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_truncated_normal_scaled_f32(sdraw_rng *rng, float *out, size_t count,
                                                   double lower, double upper, double loc,
                                                   double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_TRUNCATED_NORMAL, SDRAW_F32, sdraw_real(lower),
                sdraw_real(upper), sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_truncated_normal_scaled_f64(sdraw_rng *rng, double *out, size_t count,
                                                   double lower, double upper, double loc,
                                                   double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_TRUNCATED_NORMAL, SDRAW_F64, sdraw_real(lower),
                sdraw_real(upper), sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_cauchy_f32(sdraw_state *rng, float *out, size_t count, double loc,
                              double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_CAUCHY, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_cauchy_f64(sdraw_state *rng, double *out, size_t count, double loc,
                              double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_CAUCHY, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_cauchy_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                  double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_CAUCHY, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_cauchy_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                  double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_CAUCHY, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_laplace_f32(sdraw_state *rng, float *out, size_t count, double loc,
                               double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_LAPLACE, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_laplace_f64(sdraw_state *rng, double *out, size_t count, double loc,
                               double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_LAPLACE, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_laplace_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                   double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LAPLACE, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_laplace_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                   double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LAPLACE, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_logistic_f32(sdraw_state *rng, float *out, size_t count, double loc,
                                double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_LOGISTIC, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_logistic_f64(sdraw_state *rng, double *out, size_t count, double loc,
                                double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_LOGISTIC, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_logistic_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                    double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LOGISTIC, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_logistic_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                    double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LOGISTIC, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_gumbel_f32(sdraw_state *rng, float *out, size_t count, double loc,
                              double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_GUMBEL, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_gumbel_f64(sdraw_state *rng, double *out, size_t count, double loc,
                              double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_GUMBEL, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_gumbel_f32(sdraw_rng *rng, float *out, size_t count, double loc,
                                  double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_GUMBEL, SDRAW_F32, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_rng_gumbel_f64(sdraw_rng *rng, double *out, size_t count, double loc,
                                  double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_GUMBEL, SDRAW_F64, sdraw_real(loc), sdraw_real(scale));
}
sdraw_status sdraw_weibull_f32(sdraw_state *rng, float *out, size_t count, double a, double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_WEIBULL, SDRAW_F32, sdraw_real(a), sdraw_real(scale));
}
sdraw_status sdraw_weibull_f64(sdraw_state *rng, double *out, size_t count, double a,
                               double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_WEIBULL, SDRAW_F64, sdraw_real(a), sdraw_real(scale));
}
sdraw_status sdraw_rng_weibull_f32(sdraw_rng *rng, float *out, size_t count, double a,
                                   double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_WEIBULL, SDRAW_F32, sdraw_real(a), sdraw_real(scale));
}
sdraw_status sdraw_rng_weibull_f64(sdraw_rng *rng, double *out, size_t count, double a,
                                   double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_WEIBULL, SDRAW_F64, sdraw_real(a), sdraw_real(scale));
}
sdraw_status sdraw_pareto_f32(sdraw_state *rng, float *out, size_t count, double a) {
    RETURN_FILL(sdraw_fill, SDRAW_PARETO, SDRAW_F32, sdraw_real(a));
}
sdraw_status sdraw_pareto_f64(sdraw_state *rng, double *out, size_t count, double a) {
    RETURN_FILL(sdraw_fill, SDRAW_PARETO, SDRAW_F64, sdraw_real(a));
}
sdraw_status sdraw_rng_pareto_f32(sdraw_rng *rng, float *out, size_t count, double a) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_PARETO, SDRAW_F32, sdraw_real(a));
}
sdraw_status sdraw_rng_pareto_f64(sdraw_rng *rng, double *out, size_t count, double a) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_PARETO, SDRAW_F64, sdraw_real(a));
}
sdraw_status sdraw_rayleigh_f32(sdraw_state *rng, float *out, size_t count, double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_RAYLEIGH, SDRAW_F32, sdraw_real(scale));
}
sdraw_status sdraw_rayleigh_f64(sdraw_state *rng, double *out, size_t count, double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_RAYLEIGH, SDRAW_F64, sdraw_real(scale));
}
sdraw_status sdraw_rng_rayleigh_f32(sdraw_rng *rng, float *out, size_t count, double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_RAYLEIGH, SDRAW_F32, sdraw_real(scale));
}
sdraw_status sdraw_rng_rayleigh_f64(sdraw_rng *rng, double *out, size_t count, double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_RAYLEIGH, SDRAW_F64, sdraw_real(scale));
}
sdraw_status sdraw_triangular_f32(sdraw_state *rng, float *out, size_t count, double left,
                                  double mode, double right) {
    RETURN_FILL(sdraw_fill, SDRAW_TRIANGULAR, SDRAW_F32, sdraw_real(left), sdraw_real(mode),
                sdraw_real(right));
}
sdraw_status sdraw_triangular_f64(sdraw_state *rng, double *out, size_t count, double left,
                                  double mode, double right) {
    RETURN_FILL(sdraw_fill, SDRAW_TRIANGULAR, SDRAW_F64, sdraw_real(left), sdraw_real(mode),
                sdraw_real(right));
}
sdraw_status sdraw_rng_triangular_f32(sdraw_rng *rng, float *out, size_t count, double left,
                                      double mode, double right) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_TRIANGULAR, SDRAW_F32, sdraw_real(left), sdraw_real(mode),
                sdraw_real(right));
}
sdraw_status sdraw_rng_triangular_f64(sdraw_rng *rng, double *out, size_t count, double left,
                                      double mode, double right) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_TRIANGULAR, SDRAW_F64, sdraw_real(left), sdraw_real(mode),
                sdraw_real(right));
}
sdraw_status sdraw_wald_f32(sdraw_state *rng, float *out, size_t count, double mean, double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_WALD, SDRAW_F32, sdraw_real(mean), sdraw_real(scale));
}
sdraw_status sdraw_wald_f64(sdraw_state *rng, double *out, size_t count, double mean,
                            double scale) {
    RETURN_FILL(sdraw_fill, SDRAW_WALD, SDRAW_F64, sdraw_real(mean), sdraw_real(scale));
}
sdraw_status sdraw_rng_wald_f32(sdraw_rng *rng, float *out, size_t count, double mean,
                                double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_WALD, SDRAW_F32, sdraw_real(mean), sdraw_real(scale));
}
sdraw_status sdraw_rng_wald_f64(sdraw_rng *rng, double *out, size_t count, double mean,
                                double scale) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_WALD, SDRAW_F64, sdraw_real(mean), sdraw_real(scale));
}
sdraw_status sdraw_vonmises_f32(sdraw_state *rng, float *out, size_t count, double mu,
                                double kappa) {
    RETURN_FILL(sdraw_fill, SDRAW_VONMISES, SDRAW_F32, sdraw_real(mu), sdraw_real(kappa));
}
sdraw_status sdraw_vonmises_f64(sdraw_state *rng, double *out, size_t count, double mu,
                                double kappa) {
    RETURN_FILL(sdraw_fill, SDRAW_VONMISES, SDRAW_F64, sdraw_real(mu), sdraw_real(kappa));
}
sdraw_status sdraw_rng_vonmises_f32(sdraw_rng *rng, float *out, size_t count, double mu,
                                    double kappa) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_VONMISES, SDRAW_F32, sdraw_real(mu), sdraw_real(kappa));
}
sdraw_status sdraw_rng_vonmises_f64(sdraw_rng *rng, double *out, size_t count, double mu,
                                    double kappa) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_VONMISES, SDRAW_F64, sdraw_real(mu), sdraw_real(kappa));
}
sdraw_status sdraw_binomial(sdraw_state *rng, int64_t *out, size_t count, double n, double p) {
    RETURN_FILL(sdraw_fill, SDRAW_BINOMIAL, SDRAW_I64, sdraw_real(n), sdraw_real(p));
}
sdraw_status sdraw_rng_binomial(sdraw_rng *rng, int64_t *out, size_t count, double n, double p) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_BINOMIAL, SDRAW_I64, sdraw_real(n), sdraw_real(p));
}
sdraw_status sdraw_poisson(sdraw_state *rng, int64_t *out, size_t count, double lam) {
    RETURN_FILL(sdraw_fill, SDRAW_POISSON, SDRAW_I64, sdraw_real(lam));
}
sdraw_status sdraw_rng_poisson(sdraw_rng *rng, int64_t *out, size_t count, double lam) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_POISSON, SDRAW_I64, sdraw_real(lam));
}
sdraw_status sdraw_geometric(sdraw_state *rng, int64_t *out, size_t count, double p) {
    RETURN_FILL(sdraw_fill, SDRAW_GEOMETRIC, SDRAW_I64, sdraw_real(p));
}
sdraw_status sdraw_rng_geometric(sdraw_rng *rng, int64_t *out, size_t count, double p) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_GEOMETRIC, SDRAW_I64, sdraw_real(p));
}
sdraw_status sdraw_negative_binomial(sdraw_state *rng, int64_t *out, size_t count, double n,
                                     double p) {
    RETURN_FILL(sdraw_fill, SDRAW_NEGATIVE_BINOMIAL, SDRAW_I64, sdraw_real(n), sdraw_real(p));
}
sdraw_status sdraw_rng_negative_binomial(sdraw_rng *rng, int64_t *out, size_t count, double n,
                                         double p) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_NEGATIVE_BINOMIAL, SDRAW_I64, sdraw_real(n), sdraw_real(p));
}
sdraw_status sdraw_hypergeometric(sdraw_state *rng, int64_t *out, size_t count, double ngood,
                                  double nbad, double nsample) {
    RETURN_FILL(sdraw_fill, SDRAW_HYPERGEOMETRIC, SDRAW_I64, sdraw_real(ngood), sdraw_real(nbad),
                sdraw_real(nsample));
}
sdraw_status sdraw_rng_hypergeometric(sdraw_rng *rng, int64_t *out, size_t count, double ngood,
                                      double nbad, double nsample) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_HYPERGEOMETRIC, SDRAW_I64, sdraw_real(ngood),
                sdraw_real(nbad), sdraw_real(nsample));
}
sdraw_status sdraw_zipf(sdraw_state *rng, int64_t *out, size_t count, double a) {
    RETURN_FILL(sdraw_fill, SDRAW_ZIPF, SDRAW_I64, sdraw_real(a));
}
sdraw_status sdraw_rng_zipf(sdraw_rng *rng, int64_t *out, size_t count, double a) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_ZIPF, SDRAW_I64, sdraw_real(a));
}
sdraw_status sdraw_rademacher(sdraw_state *rng, int64_t *out, size_t count) {
    RETURN_FILL(sdraw_fill, SDRAW_RADEMACHER, SDRAW_I64, {0});
}
sdraw_status sdraw_rng_rademacher(sdraw_rng *rng, int64_t *out, size_t count) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_RADEMACHER, SDRAW_I64, {0});
}
sdraw_status sdraw_power_f32(sdraw_state *rng, float *out, size_t count, double a) {
    RETURN_FILL(sdraw_fill, SDRAW_POWER, SDRAW_F32, sdraw_real(a));
}
sdraw_status sdraw_power_f64(sdraw_state *rng, double *out, size_t count, double a) {
    RETURN_FILL(sdraw_fill, SDRAW_POWER, SDRAW_F64, sdraw_real(a));
}
sdraw_status sdraw_rng_power_f32(sdraw_rng *rng, float *out, size_t count, double a) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_POWER, SDRAW_F32, sdraw_real(a));
}
sdraw_status sdraw_rng_power_f64(sdraw_rng *rng, double *out, size_t count, double a) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_POWER, SDRAW_F64, sdraw_real(a));
}
sdraw_status sdraw_noncentral_chisquare_f32(sdraw_state *rng, float *out, size_t count, double df,
                                            double nonc) {
    RETURN_FILL(sdraw_fill, SDRAW_NONCENTRAL_CHISQUARE, SDRAW_F32, sdraw_real(df),
                sdraw_real(nonc));
}
sdraw_status sdraw_noncentral_chisquare_f64(sdraw_state *rng, double *out, size_t count, double df,
                                            double nonc) {
    RETURN_FILL(sdraw_fill, SDRAW_NONCENTRAL_CHISQUARE, SDRAW_F64, sdraw_real(df),
                sdraw_real(nonc));
}
sdraw_status sdraw_rng_noncentral_chisquare_f32(sdraw_rng *rng, float *out, size_t count, double df,
                                                double nonc) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_NONCENTRAL_CHISQUARE, SDRAW_F32, sdraw_real(df),
                sdraw_real(nonc));
}
sdraw_status sdraw_rng_noncentral_chisquare_f64(sdraw_rng *rng, double *out, size_t count,
                                                double df, double nonc) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_NONCENTRAL_CHISQUARE, SDRAW_F64, sdraw_real(df),
                sdraw_real(nonc));
}
sdraw_status sdraw_noncentral_f_f32(sdraw_state *rng, float *out, size_t count, double dfnum,
                                    double dfden, double nonc) {
    RETURN_FILL(sdraw_fill, SDRAW_NONCENTRAL_F, SDRAW_F32, sdraw_real(dfnum), sdraw_real(dfden),
                sdraw_real(nonc));
}
sdraw_status sdraw_noncentral_f_f64(sdraw_state *rng, double *out, size_t count, double dfnum,
                                    double dfden, double nonc) {
    RETURN_FILL(sdraw_fill, SDRAW_NONCENTRAL_F, SDRAW_F64, sdraw_real(dfnum), sdraw_real(dfden),
                sdraw_real(nonc));
}
sdraw_status sdraw_rng_noncentral_f_f32(sdraw_rng *rng, float *out, size_t count, double dfnum,
                                        double dfden, double nonc) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_NONCENTRAL_F, SDRAW_F32, sdraw_real(dfnum), sdraw_real(dfden),
                sdraw_real(nonc));
}
sdraw_status sdraw_rng_noncentral_f_f64(sdraw_rng *rng, double *out, size_t count, double dfnum,
                                        double dfden, double nonc) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_NONCENTRAL_F, SDRAW_F64, sdraw_real(dfnum), sdraw_real(dfden),
                sdraw_real(nonc));
}
sdraw_status sdraw_logseries(sdraw_state *rng, int64_t *out, size_t count, double p) {
    RETURN_FILL(sdraw_fill, SDRAW_LOGSERIES, SDRAW_I64, sdraw_real(p));
}
sdraw_status sdraw_rng_logseries(sdraw_rng *rng, int64_t *out, size_t count, double p) {
    RETURN_FILL(sdraw_rng_fill, SDRAW_LOGSERIES, SDRAW_I64, sdraw_real(p));
}
