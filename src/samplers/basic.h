/* Bits, uniforms, normals, integers and coin flips: the samplers that anvl and JAX define. */
#ifndef SDRAW_SAMPLERS_BASIC_H
#define SDRAW_SAMPLERS_BASIC_H

#include "../base/types.h"
#include "../engines/blocks.h"
#include "../engines/forms.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "variates.h"

BODY void sample_bits(const batch *b, columns c, vf64 *out) {
    (void)c;
    generate(b, 0, b->type == SDRAW_U64 ? BITS_U64 : BITS_U32, out);
}

BODY void sample_random(const batch *b, columns c, vf64 *out) {
    (void)c;
    generate(b, 0, b->type == SDRAW_F64 ? UNIT_F64 : UNIT_F32, out);
    if (has_habit(b->engine, ROUNDS_FROM_F64) &&
        is_half_type(b->type)) { /* cut, so that nothing is left to round */
        const uint32_t kept = b->type == SDRAW_F16 ? 0xFFFFE000U : 0xFFFF0000U;
        EACH32 (v, b) {
            put_u32(out, v, get_u32(out, v) & kept);
        }
    }
}

/* Rounds a column to f32, in place. */
BODY void narrow_column(const batch *b, vf64 *x) {
    EACH (v, b) {
        store_f64_as_f32((char *)x + v * LANES64 * 4, x[v]);
    }
}

#define TYPED(name) name##_f32
#define REAL vf32
#define CONSTANT(x) ((float)(x))
#define EACH_REAL EACH32
#define HALF_STEP 0x1p-24
#include "typed.inc"

#define TYPED(name) name##_f64
#define REAL vf64
#define CONSTANT(x) (x)
#define EACH_REAL EACH
#define HALF_STEP 0x1p-53
#include "typed.inc"

BODY void prepare_typed_pair(const batch *b, columns c) {
    if (!computes_in_f64(b)) {
        narrow_column(b, c[0]);
        narrow_column(b, c[1]);
    }
}

BODY void prepare_uniform(const batch *b, columns c) {
    prepare_typed_pair(b, c);
    if (computes_in_f64(b)) {
        prepare_uniform_f64(b, c);
    } else {
        prepare_uniform_f32(b, c);
    }
}

BODY void sample_uniform(const batch *b, columns c, vf64 *out) {
    typed_units(b, 0, out);
    if (computes_in_f64(b)) {
        stretch_units_f64(b, c, out);
    } else {
        stretch_units_f32(b, c, out);
    }
}

/* Neither `z` nor `out` need be aligned. */
BODY void scale_normals(const batch *b, columns c, const void *z, void *out) {
    if (computes_in_f64(b)) {
        scale_normals_f64(b, c, z, out);
    } else {
        scale_normals_f32(b, c, z, out);
    }
}

BODY void sample_normal_inversion(const batch *b, columns c, vf64 *out) {
    typed_units(b, 0, out);
    if (computes_in_f64(b)) {
        invert_units_f64(b, out);
    } else {
        invert_units_f32(b, out);
    }
    scale_normals(b, c, out, out);
}

BODY void sample_normal_ziggurat(const batch *b, columns c, vf64 *out) {
    if (!place_tame_normals(b, c, out)) {
        standard_normals(b, 0, out);
        scale_normals_f64(b, c, out, out);
    }
}

BODY void box_muller(const batch *b, vf64 *u1, vf64 *u2) {
    if (computes_in_f64(b)) {
        box_muller_f64(b, u1, u2);
    } else {
        box_muller_f32(b, u1, u2);
    }
}

/* ThreeFry's standard normals, a pair a lane. The batches differ in their keys alone. */
BODY void normal_pairs(const batch *first, const batch *second, vf64 *sines, vf64 *cosines) {
    typed_units(first, 0, sines);
    typed_units(second, 0, cosines);
    box_muller(first, sines, cosines);
}

/* The high half of block * span, where a span of 0 stands for 2^64. */
INLINE vu64 times_span(vu64 block, vu64 span, vu64 *low) {
#if defined(SINGLE_VALUES) && defined(__SIZEOF_INT128__) && !defined(__wasm__)
    __extension__ const unsigned __int128 product = (unsigned __int128)block * span;
    *low = (vu64)product;
    return USUALLY(span != 0) ? (vu64)(product >> 64) : block;
#else
    const vu64 lowest = multiply_low_words(block, span);
    vu64 middle = multiply_low_words(block >> 32, span) + (lowest >> 32);
    vu64 high = middle >> 32;
    if (any64(((span - 1) | span) >> 32 != 0)) {
        middle = (middle & UINT32_MAX) + multiply_low_words(block, span >> 32);
        high += (middle >> 32) + multiply_low_words(block >> 32, span >> 32);
        high = pick_u64(span == 0, block, high);
    }
    *low = middle << 32 | (lowest & UINT32_MAX);
    return high;
#endif
}

/* Lemire, "Fast random integer generation in an interval" (2019). The columns are low and span, as
 * u64. */
BODY void try_integers(const batch *b, columns c, vf64 *out, m64 *rejected) {
    const vf64 *lows = c[0];
    const vf64 *spans = c[1];
    vu64 threshold = splat_u64(0);
    bool serves_all_lanes = false;
    blocks(b, 0, out);
    EACH (v, b) {
        const vu64 block = get_u64(out, v);
        const vu64 span = get_u64(spans, v);
        vu64 low;
        const vu64 high = times_span(block, span, &low);
        m64 under = (m64)(low < (serves_all_lanes ? threshold : span));
        if (SELDOM(!serves_all_lanes && any64(under))) { /* else the division could not matter */
            threshold = (0 - span) % pick_u64(span == 0, 1, span);
            serves_all_lanes = is_shared(b, spans);
            under = (m64)(low < threshold);
        }
        rejected[v] = under;
        put_u64(out, v, get_u64(lows, v) + high);
    }
}

/* The top 64 of the 96 bits of a product with a span below 2^32. */
INLINE vu64 narrow_product(vu64 block, vu64 span) {
    return multiply_low_words(block >> 32, span) + (multiply_low_words(block, span) >> 32);
}

/* The first try where every span is below 2^32. A product's low half is then under the threshold
 * only if its top word is 0, as happens once in 2^32 values. False if that or a wider span is met.
 */
INLINE bool try_narrow_integers(const batch *b, columns c, vf64 *out) {
    const vf64 *lows = c[0];
    const vf64 *spans = c[1];
    if (any64((get_u64(spans, 0) - 1) >> 32 != 0)) {
        return false;
    }
    vu64 widest = splat_u64(0);
    vu64 least = splat_u64(1);
    blocks(b, 0, out);
    EACH (v, b) {
        const vu64 span = get_u64(spans, v);
        const vu64 middle = narrow_product(get_u64(out, v), span);
        widest |= span;
        least = (vu64)lesser_u32((vu32)least, (vu32)middle); /* a span of 0 ends here too */
        put_u64(out, v, get_u64(lows, v) + (middle >> 32));
    }
    return !any64((m64)(widest >> 32 != 0) | (m64)(least == 0));
}

BODY void sample_integers(const batch *b, columns c, vf64 *out) {
    if (LANES64 > 1 && try_narrow_integers(b, c, out)) {
        return;
    }
    until_accepted(b, try_integers, c, 2, 1, 256, out); /* a try fails less than half the time */
}

BODY void prepare_integers(const batch *b, columns c) {
    EACH (v, b) {
        put_u64(c[1], v, get_u64(c[1], v) - get_u64(c[0], v));
    }
}

BODY void prepare_integers_endpoint(const batch *b, columns c) {
    EACH (v, b) {
        put_u64(c[1], v, get_u64(c[1], v) - get_u64(c[0], v) + 1);
    }
}

/* 1 as the type's own bits, so that floats are narrowed as integers are. */
BODY uint64_t one_of_type(sdraw_type type) {
    switch (type) {
    case SDRAW_F64:
        return UINT64_C(0x3FF0000000000000);
    case SDRAW_F32:
        return 0x3F800000;
    case SDRAW_F16:
        return 0x3C00;
    case SDRAW_BF16:
        return 0x3F80;
    default:
        return 1;
    }
}

/* Uniforms that are right on which side of p they lie. ARS's first word nearly always tells. */
BODY void units_beside(const batch *b, const vf64 *p, vf64 *out) {
#if BATCH == 1
    if (b->engine == SDRAW_ARS) {
        generate(b, 0, BITS_U32, out);
        out[0] = ars_unit_of((uint64_t)get_u32(out, 0) << 32);
        if (out[0] >= p[0] || out[0] + 0x1p-32 <= p[0]) {
            return;
        }
    }
#endif
    (void)p;
    units(b, 0, out);
}

BODY void sample_bernoulli(const batch *b, columns c, vf64 *out) {
    const uint64_t one = one_of_type(b->type);
    units_beside(b, c[0], out);
    EACH (v, b) {
        put_u64(out, v, pick_u64(out[v] < c[0][v], one, 0));
    }
}

/* 2 * bernoulli(1/2) - 1 */
BODY void sample_rademacher(const batch *b, columns c, vf64 *out) {
    (void)c;
    units(b, 0, out);
    EACH (v, b) {
        put_u64(out, v, pick_u64(out[v] < 0.5, 1, UINT64_MAX));
    }
}

#endif
