/* Quantiles: the value below which a share `u` of a distribution lies. They use no generator, and
 * are the same bits everywhere. docs/scenarios.md has their uses, domains and accuracy. */
#ifndef SAMEDRAW_QUANTILES_H
#define SAMEDRAW_QUANTILES_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* SDRAW_F64 for reals, SDRAW_I64 for counts, and SDRAW_DEFAULT_TYPE for a kind that has none. */
SDRAW_API sdraw_type sdraw_quantile_type(sdraw_kind kind);

/* One quantile, of that type. `params` has all of the kind's parameters. */
SDRAW_API sdraw_status sdraw_quantile(sdraw_kind kind, double u, const double *params, void *out);

/* An array of them, over which `u` and the parameters broadcast. `out` may be the data of `u`, if
 * that is row-major f64 of the whole shape. Otherwise it must overlap no argument. */
SDRAW_API sdraw_status sdraw_quantiles(const sdraw_distribution *distribution, const sdraw_param *u,
                                       int rank, const uint64_t *shape, void *out);

/* Such a call, checked but not yet computed, for the CUDA library. It borrows the arrays. */
typedef struct sdraw_quantile_plan {
    sdraw_draw draw; /* the kind, type, shape and parameters. It has no generator */
    sdraw_operand u;
} sdraw_quantile_plan;

SDRAW_API sdraw_status sdraw_plan_quantiles(const sdraw_distribution *distribution,
                                            const sdraw_param *u, int rank, const uint64_t *shape,
                                            sdraw_quantile_plan *out);

#ifdef __cplusplus
}
#endif
#endif
