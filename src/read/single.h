/* The reader of single values: the samplers' bodies, on a batch of one.
 *
 * Each column is then one number, which the compiler can keep in a register. src/samedraw.c has no
 * other use for batches, so this is compiled there, once for every instruction set. */
#ifndef SDRAW_READ_SINGLE_H
#define SDRAW_READ_SINGLE_H

#ifdef BATCH
#error "include this before any sampler's body"
#endif
#define BATCH 1
#define SINGLE_VALUES

#include "../base/numbers.h"
#include "../system/settings.h"

#if defined(SDRAW_HAS_X86_KERNELS) || defined(SDRAW_HAS_NEON_KERNELS)
#define HAS_AES_AT_ONE_LANE
#endif

/* What is a loop over a column elsewhere is a few instructions here, and worth inlining. */
#pragma push_macro("OUTLINED")
#pragma push_macro("BODY")
#undef OUTLINED
#define OUTLINED BODY
#include "../engines/pcg32/lanes.h"
#include "../engines/threefry/lanes.h"

/* Clang's `flatten` goes only one call deep. */
#if defined(__clang__) && defined(HAS_AES_AT_ONE_LANE) && defined(__OPTIMIZE__) &&                 \
    !defined(SDRAW_SANITIZED)
#undef BODY
#define BODY INLINE
#endif
#include "../math/any_argument.h"
#include "../samplers/bodies.h"
#include "../samplers/output.h"
#pragma pop_macro("BODY")
#pragma pop_macro("OUTLINED")

#include "body.h"

/* The first value of ThreeFry's Box-Muller: the sine of pair 0. `states` are the call's two keys.
 */
BODY void sample_first_sine(const batch *b, columns c, vf64 *out) {
    batch second = *b;
    second.key = b->states[1];
    vf64 cosine = 0;
    normal_pairs(b, &second, out, &cosine);
    scale_normals(b, c, out, out);
}

INLINE bool can_read_singly(sdraw_kind kind, size_t count) {
    return bodies[kind].sample || (kind == SDRAW_NORMAL && count == 1);
}

/* The first `count` values of a call, one after another. `b` needs only its source and type. */
INLINE void read_singly(sdraw_kind kind, batch b, const number params[SDRAW_MAX_PARAMS],
                        size_t count, char *out) {
    const body *its = &bodies[kind];
    b.count = 1;
    vf64 held[MAX_COLUMNS];
    vf64 *c[MAX_COLUMNS];
    SDRAW_UNROLL
    for (int k = 0; k < MAX_COLUMNS; k++) {
        c[k] = &held[k];
        if (k < SDRAW_MAX_PARAMS) {
            put_u64(c[k], 0, column_bits(kind, params[k]));
        }
    }
    const yield yields = yield_on(b.engine, kind, its->yields);
    const bool rounds = yields != YIELDS_I64 && needs_narrowing(yields, b.type);
    const size_t size = size_of_type(b.type);
    vf64 lower = 0;
    vf64 upper = 0;
    if (rounds) {
        prepare_bounds(&b, kind, yields, c, &lower, &upper);
    }
    its->prepare(&b, c);
    for (size_t position = 0; position < count; position++) {
        b.first = position;
        vf64 x = 0;
        (kind == SDRAW_NORMAL ? sample_first_sine : its->sample)(&b, c, &x);
        if (rounds) {
            narrow_floats(&b, yields, &lower, &upper, &x);
        }
        store_integer(out, size, yields == YIELDS_I64 ? get_u64(&x, 0) : load_bits(&x, size));
        out += size;
    }
}

#endif
