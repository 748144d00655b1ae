/* Stochastic rounding from f32 to SDRAW_BF16 or SDRAW_F16: each value becomes one of its two
 * neighbours in the type, with the odds that make its mean the value itself. `x` may hold any
 * floats, and must not overlap `out`. docs/spec.md defines the bits. */
#ifndef SAMEDRAW_ROUNDING_H
#define SAMEDRAW_ROUNDING_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Rounds `count` floats to `type`, and writes them to `out`. This moves `rng` as a fill of
 * `count` u32 `bits` does. */
SDRAW_API sdraw_status sdraw_rng_stochastic_round(sdraw_rng *rng, const float *x, size_t count,
                                                  sdraw_type type, void *out);

/* Rounds one box of a larger array, with the results that the whole array would get. `bits` is a
 * draw of u32 `bits` in the whole array's shape. `x` and `out` hold only the box, contiguous and
 * row-major. */
SDRAW_API sdraw_status sdraw_stochastic_round_box(const sdraw_draw *bits, const sdraw_slice *box,
                                                  const float *x, sdraw_type type, void *out);

#ifdef __cplusplus
}
#endif
#endif
