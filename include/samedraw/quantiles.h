/* Quantiles: the value below which a share `u` of a distribution lies. They use no generator, and
 * are the same bits everywhere. kinds.h says which kinds have them, and for which parameters.
 * docs/scenarios.md has their uses and their accuracy. */
#ifndef SAMEDRAW_QUANTILES_H
#define SAMEDRAW_QUANTILES_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the type of a kind's quantiles: SDRAW_F64 for reals and SDRAW_I64 for counts. For a
 * kind that has no quantile function, it returns SDRAW_DEFAULT_TYPE. */
SDRAW_API sdraw_type sdraw_quantile_type(sdraw_kind kind);

/* Writes the quantile at `u`, which is from 0 to 1, to `out` as a value of that type. `params`
 * has all of the kind's parameters, in order. */
SDRAW_API sdraw_status sdraw_quantile(sdraw_kind kind, double u, const double *params, void *out);

/* Fills a row-major array of this shape with quantiles. `u` and the parameters broadcast over
 * it. `out` may be the data of `u`, if that is row-major f64 of the whole shape. Otherwise it
 * must overlap no argument. */
SDRAW_API sdraw_status sdraw_quantiles(const sdraw_distribution *distribution, const sdraw_param *u,
                                       int rank, const uint64_t *shape, void *out);

/* A call of sdraw_quantiles that is checked but not yet computed. It borrows the arrays. */
typedef struct sdraw_quantile_plan {
    sdraw_draw draw; /* The kind, type, shape and parameters. It has no generator. */
    sdraw_operand u; /* The shares, laid over the draw's axes. */
} sdraw_quantile_plan;

/* Checks the arguments of sdraw_quantiles and makes their plan, for the CUDA library to compute. */
SDRAW_API sdraw_status sdraw_plan_quantiles(const sdraw_distribution *distribution,
                                            const sdraw_param *u, int rank, const uint64_t *shape,
                                            sdraw_quantile_plan *out);

#ifdef __cplusplus
}
#endif
#endif
