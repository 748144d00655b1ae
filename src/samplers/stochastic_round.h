/* Stochastic rounding: a random word is added below the last bit that is kept, and the sum is cut.
 * Only integers are used, so subnormals are the same under any float environment. */
#ifndef SDRAW_SAMPLERS_STOCHASTIC_ROUND_H
#define SDRAW_SAMPLERS_STOCHASTIC_ROUND_H

#include "../lanes/common.h"

#define INFINITY_BITS32 UINT32_C(0x7F800000)

/* Each takes the bits of an f32. */
INLINE vu32 stochastic_bf16(vu32 x, vu32 word) {
    return pick_u32((x & ~SIGN32) > INFINITY_BITS32, (x & SIGN32) >> 16 | 0x7FC0,
                    (x + (word >> 16)) >> 16);
}

INLINE vu32 stochastic_f16(vu32 x, vu32 word) {
    const vu32 size = x & ~SIGN32;
    const vu32 normal = lesser_u32((size - (112U << 23) + (word >> 19)) >> 13, splat_u32(0x7C00));

    /* Below 2^-14 the spacing is fixed, so from 14 to 126 bits of the significand are cut off. */
    const vu32 significand = (size & 0x7FFFFF) | 0x800000;
    const vu32 cut = 126 - lesser_u32(size >> 23, splat_u32(112));
    const vu32 first = lesser_u32(cut, splat_u32(31));
    const vu32 fraction = significand << (32 - first) >> lesser_u32(cut - first, splat_u32(31));
    const vu32 subnormal = (significand >> first) + pick_u32(fraction + word < word, 1, 0);

    const vu32 rounded = pick_u32(size < 113U << 23, subnormal, normal);
    return pick_u32(size > INFINITY_BITS32, 0x7E00, rounded) | (x & SIGN32) >> 16;
}

INLINE vu32 stochastic_half(sdraw_type type, vu32 x, vu32 word) {
    return type == SDRAW_F16 ? stochastic_f16(x, word) : stochastic_bf16(x, word);
}

#endif
