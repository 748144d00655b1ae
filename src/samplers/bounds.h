/* The interval that a draw's values must stay in when they are rounded to a narrower float. */
#ifndef SDRAW_SAMPLERS_BOUNDS_H
#define SDRAW_SAMPLERS_BOUNDS_H

#include "../lanes/common.h"
#include "traits.h"

BODY double largest_of_type(sdraw_type type) {
    if (type == SDRAW_F64) {
        return LARGEST_F64;
    }
    if (type == SDRAW_F16) {
        return 65504;
    }
    return type == SDRAW_BF16 ? 0x1.fep127 : 0x1.fffffep127;
}

/* The largest number with the precision of f32, f16 or bf16 that is not above x. Exact. */
BODY vf64 floor_to_type(vf64 x, sdraw_type type) {
    const double epsilon = type == SDRAW_F32 ? 0x1p-23 : (type == SDRAW_F16 ? 0x1p-10 : 0x1p-7);
    const double smallest_normal = type == SDRAW_F16 ? 0x1p-14 : 0x1p-126;
    const vf64 binade = f64_of_bits(bits_of_f64(x) & UINT64_C(0x7FF0000000000000));
    const vf64 spacing = max_f64(binade, smallest_normal) * epsilon;
    return floor_f64(x / spacing) * spacing;
}

/* z * scale + loc. Subtracting 0 - loc is the same sum, but a loc of 0 keeps the sign of a zero. */
BODY vf64 scaled_and_shifted(vf64 z, vf64 loc, vf64 scale) {
    return saturate_f64(rounded_f64(saturate_f64(z) * scale) - (0.0 - loc));
}

/* Moves the bounds inward, to finite values of the type. They cross if it has none between them. */
BODY void tighten_bounds(sdraw_kind kind, sdraw_type type, vf64 *lower, vf64 *upper) {
    const bool excludes_upper = has_trait(kind, EXCLUDES_UPPER);
    const vf64 top =
        excludes_upper ? pick_f64(*lower < *upper, previous_f64(*upper), *upper) : *upper;
    const double largest = largest_of_type(type);
    *lower = -floor_to_type(min_f64(-*lower, largest), type);
    *upper = floor_to_type(min_f64(top, largest), type);
}

#endif
