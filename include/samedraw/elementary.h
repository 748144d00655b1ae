/* The library's own elementary functions, for a model whose arithmetic should be the same bits
 * everywhere too. docs/spec.md defines them. They take any double. `out` may be `x`, and the host
 * cannot stop such a call, since that would lose the arguments. */
#ifndef SAMEDRAW_ELEMENTARY_H
#define SAMEDRAW_ELEMENTARY_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

SDRAW_API sdraw_status sdraw_exp(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_expm1(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_log(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_log1p(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_sin(const double *x, size_t count, double *out);
SDRAW_API sdraw_status sdraw_cos(const double *x, size_t count, double *out);

#ifdef __cplusplus
}
#endif
#endif
