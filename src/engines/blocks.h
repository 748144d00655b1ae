/* What samplers start from: a batch's block j, as bits or as a uniform. */
#ifndef SDRAW_ENGINES_BLOCKS_H
#define SDRAW_ENGINES_BLOCKS_H

#include "../lanes/batch.h"
#include "../lanes/lanes.h"
#include "forms.h"
#include "pcg32/lanes.h"
#include "threefry/lanes.h"

/* PCG32 has no j: each call takes the generator's next values. */
INLINE void generate(const batch *b, uint32_t j, form f, void *out) {
    if (b->pcg) {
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

/* As `random` in the type that the draw computes in. */
INLINE void typed_units(const batch *b, uint32_t j, void *out) {
    generate(b, j, b->type == SDRAW_F64 ? UNIT_F64 : UNIT_F32, out);
}

/* ((B >> 12) + 1/2) * 2^-52: on (0, 1), and symmetric, so 1 - u is exact. */
INLINE vf64 open_unit_of(vu64 block) {
    return f64_of_bits(wide_form(block, UNIT_F64)) + 0x1p-53;
}

/* (B + 1/2) * 2^-64, rounded once: on (0, 1], with all 64 bits resolving the small values. */
INLINE vf64 fine_unit_of(vu64 block) {
    const vf64 high = f64_of_bits(block >> 32 | UINT64_C(0x4130000000000000)) - 0x1p20;
    const vf64 low = f64_of_bits((block & UINT32_MAX) | UINT64_C(0x3F30000000000000));
    return high + (low - (0x1p-12 - 0x1p-65));
}

INLINE vu64 positions_of(const batch *b, size_t v) {
    return b->positions ? b->positions[v] : lane_numbers_u64() + (b->first + v * LANES64);
}

#endif
