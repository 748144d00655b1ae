/* What samplers start from: a batch's block j, as bits or as a uniform. */
#ifndef SDRAW_ENGINES_BLOCKS_H
#define SDRAW_ENGINES_BLOCKS_H

#include "../lanes/batch.h"
#include "../lanes/lanes.h"
#include "ars/lanes.h"
#include "forms.h"
#include "habits.h"
#include "pcg32/lanes.h"
#include "threefry/lanes.h"

/* PCG32 has no j: each call takes the generator's next values. */
INLINE void generate(const batch *b, uint32_t j, form f, void *out) {
    if (b->engine == SDRAW_ARS) {
        ars_lanes(b, j, f, out);
    } else if (b->engine == SDRAW_PCG32) {
        pcg32_lanes(b->pcg, b->count, f, out);
    } else {
        threefry_lanes(b, j, f, out);
    }
}

/* The whole block; read it with get_u64. */
INLINE void blocks(const batch *b, uint32_t j, vf64 *out) {
    generate(b, j, BITS_U64, out);
}

/* As `random` in f64: on [0, 1). */
INLINE void units(const batch *b, uint32_t j, vf64 *out) {
    generate(b, j, UNIT_F64, out);
}

/* Of uniforms and normals. */
INLINE bool computes_in_f64(const batch *b) {
    return b->type == SDRAW_F64 || has_habit(b->engine, ROUNDS_FROM_F64);
}

/* As `random` in the type that the draw computes in. */
INLINE void typed_units(const batch *b, uint32_t j, void *out) {
    generate(b, j, computes_in_f64(b) ? UNIT_F64 : UNIT_F32, out);
}

/* Block j. Where `turns` is negative, ARS flips its top 52 bits, which takes an open unit u to
 * 1 - u: a sampler that reflects its result then still follows the block the same way. */
INLINE void turned_blocks(const batch *b, uint32_t j, const vf64 *turns, vf64 *out) {
    blocks(b, j, out);
    if (has_habit(b->engine, COUPLES_PARAMETERS) && turns) {
        EACH (v, b) {
            put_u64(out, v, get_u64(out, v) ^ pick_u64(turns[v] < 0.0, UINT64_MAX << 12, 0));
        }
    }
}

/* ((B >> 12) + 1/2) * 2^-52: on (0, 1), and symmetric, so 1 - u is exact. */
INLINE vf64 open_unit_of(vu64 block) {
    return f64_of_bits(block >> 12 | UINT64_C(0x3FF0000000000000)) - (1 - 0x1p-53);
}

/* (B + 1/2) * 2^-64, rounded once: on (0, 1], with all 64 bits resolving the small values. */
INLINE vf64 fine_unit_of(vu64 block) {
    const vf64 high = f64_of_bits(block >> 32 | UINT64_C(0x4130000000000000)) - 0x1p20;
    const vf64 low = f64_of_bits((block & UINT32_MAX) | UINT64_C(0x3F30000000000000));
    return high + (low - (0x1p-12 - 0x1p-65));
}

/* On (0, 1), with all 64 bits resolving the small values. */
INLINE vf64 fine_open_unit_of(vu64 block) {
    return min_f64(fine_unit_of(block), 1 - 0x1p-53);
}

/* 2u - 1, exactly, for u = open_unit_of(block). The block's low 12 bits stay unused. */
INLINE vf64 signed_unit_of(vu64 block) {
    return (f64_of_bits(block >> 12 | UINT64_C(0x4000000000000000)) - 3.0) + 0x1p-52;
}

#endif
