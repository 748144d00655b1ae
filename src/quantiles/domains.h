/* What the quantiles ask of their arguments, on the CPU and the GPU. Width 1 only. */
#ifndef SDRAW_QUANTILES_DOMAINS_H
#define SDRAW_QUANTILES_DOMAINS_H

#include "../lanes/common.h"

/* Errors grow as 1 / shape. At the other end, every count stays below 2^53. */
#define LEAST_SHAPE 1e-6
#define MOST_SHAPE 1e15

BODY bool is_shape(vf64 x) {
    return x >= LEAST_SHAPE && x <= MOST_SHAPE;
}

/* A corner at 0 would vouch for the values between it and the least shape. */
BODY bool is_shape_or_zero(vf64 x, bool is_corner) {
    return is_shape(x) || (x == 0.0 && !is_corner);
}

/* NULL, or what is wrong. The parameters `p` are already inside the sampler's domain. As with the
 * samplers' rules, what holds at the corners of a box holds inside it. */
BODY const char *broken_condition(sdraw_kind kind, vf64 u, const vf64 *p, bool is_corner) {
    if (!(u >= 0.0 && u <= 1.0)) {
        return "{u} must be from 0 to 1";
    }
    switch (kind) {
        // NOLINTBEGIN(bugprone-branch-clone)
#define QUANTILE(row, prepare, invert, column_count, type, condition, words)                       \
    case row:                                                                                      \
        return (condition) ? NULL : (words);
#include "rows.inc"
        // NOLINTEND(bugprone-branch-clone)
    default:
        return NULL;
    }
}

#endif
