/* The library's own elementary functions, for a model whose arithmetic should be the same bits
 * everywhere too. docs/spec.md defines them. They take any double. `out` may be `x`, and the host
 * cannot stop such a call, since that would lose the arguments. */
#ifndef SAMEDRAW_ELEMENTARY_H
#define SAMEDRAW_ELEMENTARY_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each of these writes its function of `count` numbers in `x` to `out`. They are the functions
 * of <math.h> that have the same names, so lgamma is the logarithm of the gamma function's size. */
SDRAW_API sdraw_status sdraw_exp(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_expm1(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_log(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_log1p(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_sin(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_cos(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_lgamma(const double *x, size_t count, double *out);

/* Writes x to the power y. The two counts are equal, or else one of them is 1 and that number
 * serves for every value. `out` may be either argument. */
SDRAW_API sdraw_status sdraw_pow(const double *x, size_t x_count, const double *y, size_t y_count,
                                 double *out);

/* Each of these returns the same bits for one number. */
SDRAW_API double sdraw_exp_f64(double x);
SDRAW_API double sdraw_expm1_f64(double x);
SDRAW_API double sdraw_log_f64(double x);
SDRAW_API double sdraw_log1p_f64(double x);
SDRAW_API double sdraw_sin_f64(double x);
SDRAW_API double sdraw_cos_f64(double x);
SDRAW_API double sdraw_lgamma_f64(double x);
SDRAW_API double sdraw_pow_f64(double x, double y);

#ifdef __cplusplus
}
#endif
#endif
