/* From what a sampler yields to the draw's type. */
#ifndef SDRAW_SAMPLERS_OUTPUT_H
#define SDRAW_SAMPLERS_OUTPUT_H

#include "../base/types.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "basic.h"
#include "bounds.h"
#include "traits.h"

typedef enum yield {
    YIELDS_F64,        /* rounded once to a narrower float */
    YIELDS_F32_OR_F64, /* f64 for an f64 draw, else f32 */
    YIELDS_I64,
    YIELDS_DRAW_TYPE
} yield;

/* On ARS only `random` is ever made in f32, where it is cut from the f64. */
INLINE yield yield_on(sdraw_engine engine, sdraw_kind kind, yield y) {
    return y == YIELDS_F32_OR_F64 && has_habit(engine, ROUNDS_FROM_F64) && !has_trait(kind, IS_UNIT)
               ? YIELDS_F64
               : y;
}

INLINE bool needs_narrowing(yield y, sdraw_type type) {
    if (y == YIELDS_F32_OR_F64) {
        return is_half_type(type);
    }
    return y != YIELDS_DRAW_TYPE && size_of_type(type) < 8;
}

/* Fills two columns with the bounds for narrowing, from parameters that are not yet prepared. */
BODY void prepare_bounds(const batch *b, sdraw_kind kind, yield y, columns c, vf64 *lower,
                         vf64 *upper) {
    const double largest = largest_of_type(b->type);
    const int upper_param = upper_param_of(kind);
    const int infinite_param = infinite_param_of(kind);
    const bool is_unit = has_trait(kind, IS_UNIT);
    EACH (v, b) {
        lower[v] = upper_param > 0 ? c[0][v] : splat_f64(-largest);
        upper[v] = upper_param > 0 ? c[upper_param][v] : splat_f64(is_unit ? 1 : largest);
        if (has_trait(kind, PLACES_ITS_BOUNDS)) {
            lower[v] = scaled_and_shifted(lower[v], c[2][v], c[3][v]);
            upper[v] = scaled_and_shifted(upper[v], c[2][v], c[3][v]);
        }
        if (upper_param > 0 || is_unit) {
            tighten_bounds(kind, b->type, &lower[v], &upper[v]);
        } else if (infinite_param >= 0) {
            upper[v] = pick_f64(c[infinite_param][v] > LARGEST_F64, c[infinite_param][v], largest);
        }
    }
    if (y == YIELDS_F32_OR_F64) {
        narrow_column(b, lower);
        narrow_column(b, upper);
    }
}

/* These two round to nearest, ties to even, and need a result that is finite. */
INLINE vu32 bf16_of_f32(vf32 x) {
    const vu32 bits = bits_of_f32(x);
    return (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
}

INLINE vu32 f16_of_f32(vf32 x) {
    const vf32 size = abs_f32(x);
    const vu32 bits = bits_of_f32(size);
    const vu32 normal = (bits - (112U << 23) + 0xFFF + (bits >> 13 & 1)) >> 13;
    const vu32 subnormal = bits_of_f32(size + 0.5F) - 0x3F000000U; /* the sum rounds at 2^-24 */
    return pick_u32(size < 0x1p-14F, subnormal, normal) | (bits_of_f32(x) >> 16 & 0x8000);
}

/* Cuts x to 13 bits, and sets the last if anything was lost. That passes through f32 unharmed,
 * and then rounds to 16 bits as x itself would. */
INLINE vf64 rounded_to_odd(vf64 x) {
    const uint64_t lost = (UINT64_C(1) << 40) - 1;
    const vu64 bits = bits_of_f64(x);
    return f64_of_bits((bits | ((bits & lost) + lost)) & ~lost);
}

INLINE void clamp_to_f32(const batch *b, const vf64 *lower, const vf64 *upper, const vf64 *x,
                         char *out) {
    EACH (v, b) {
        store_f64_as_f32(out + v * LANES64 * 4, max_f64(lower[v], min_f64(upper[v], x[v])));
    }
}

/* Clamping to bounds that the type holds, and then rounding, cannot leave them. In place. */
BODY void narrow_floats(const batch *b, yield y, const vf64 *lower, const vf64 *upper, vf64 *x) {
    const sdraw_type type = b->type;
    if (y == YIELDS_F64 && has_habit(b->engine, ROUNDS_FROM_F64) && is_half_type(type)) {
        EACH (v, b) {
            store_f64_as_f32((char *)x + v * LANES64 * 4,
                             rounded_to_odd(max_f64(lower[v], min_f64(upper[v], x[v]))));
        }
    } else if (y == YIELDS_F64) {
        clamp_to_f32(b, lower, upper, x, (char *)x);
    }
    if (is_half_type(type)) {
        EACH32 (v, b) {
            vf32 value = get_f32(x, v);
            if (y != YIELDS_F64) {
                value = max_f32(get_f32(lower, v), min_f32(get_f32(upper, v), value));
            }
            store_u32_as_u16((char *)x + v * LANES32 * 2,
                             type == SDRAW_F16 ? f16_of_f32(value) : bf16_of_f32(value));
        }
    }
}

/* Keeps the low bytes of each u64, in place. */
BODY void narrow_integers(const batch *b, size_t size, vf64 *x) {
    EACH32 (v, b) {
        const vu32 words = low_words(x, v);
        if (size == 4) {
            put_u32(x, v, words);
        } else if (size == 2) {
            store_u32_as_u16((char *)x + v * LANES32 * 2, words);
        } else {
            store_u32_as_u8((char *)x + v * LANES32, words);
        }
    }
}

#endif
