/* What a row of rows.inc tells the readers and the checks, on the CPU and the GPU. */
#ifndef SDRAW_SAMPLERS_TRAITS_H
#define SDRAW_SAMPLERS_TRAITS_H

#include "../base/numbers.h"

enum {
    IS_VECTOR = 1 << 0,
    NEEDS_WHOLE_VECTORS = 1 << 1, /* one component costs all of its vector */
    NEEDS_A_POSITIVE_COMPONENT = 1 << 2,
    HAS_EXACT_PARAMS = 1 << 3,   /* they need all 64 bits, so they never pass through f64 */
    MAY_HAVE_NO_VALUES = 1 << 4, /* an empty draw may ask for an empty range */
    LIMITS_LENGTH = 1 << 5,      /* a draw is no longer than its first parameter */
    IS_UNBATCHED = 1 << 6,       /* the sampler uses no column, so it takes any count */
    IS_UNIT = 1 << 7,            /* values are below 1 */
    EXCLUDES_UPPER = 1 << 8,
    PLACES_ITS_BOUNDS = 1 << 9,    /* they are standard, and parameters 2 and 3 are loc and scale */
    TAKES_FROM_ITS_TABLE = 1 << 12 /* a row counts items, and the parameter is at most their sum */
};

/* Values lie between parameter 0 and parameter k. */
#define UPPER_BOUND_IS(k) ((k) << 16)
/* Values are infinite where parameter k is. Otherwise they never are. */
#define INFINITE_WITH(k) (((k) + 1) << 20)

BODY int traits_of(sdraw_kind kind) {
    switch (kind) {
        // NOLINTBEGIN(bugprone-branch-clone)
#define ROW(row, rule, traits, ...)                                                                \
    case row:                                                                                      \
        return traits;
#include "rows.inc"
        // NOLINTEND(bugprone-branch-clone)
    default:
        return 0;
    }
}

BODY bool has_trait(sdraw_kind kind, int trait) {
    return (traits_of(kind) & trait) != 0;
}

/* 0 if the kind has none. */
BODY int upper_param_of(sdraw_kind kind) {
    return traits_of(kind) >> 16 & 15;
}

/* -1 if the kind has none. */
BODY int infinite_param_of(sdraw_kind kind) {
    return (traits_of(kind) >> 20 & 15) - 1;
}

/* What a kernel's column holds for this element. */
BODY uint64_t column_bits(sdraw_kind kind, number x) {
    if (has_trait(kind, HAS_EXACT_PARAMS)) {
        return whole_of(x).bits;
    }
    x.value.f64 = real_of(x);
    return x.value.u64;
}

#endif
