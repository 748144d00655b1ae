/* Where a PCG32 generator stands after any number of outputs or values. */
#ifndef SDRAW_ENGINES_PCG32_JUMP_H
#define SDRAW_ENGINES_PCG32_JUMP_H

#include "../../base/types.h"
#include "../offers.h"

BODY uint64_t pcg32_outputs_per_value(sdraw_kind kind, sdraw_type type) {
    const bool follows_type =
        kind == SDRAW_BITS || kind == SDRAW_RANDOM || kind == SDRAW_UNIFORM || is_paired_kind(kind);
    return follows_type && size_of_type(type) < 8 ? 1 : 2;
}

/* Many steps of PCG32 as one: state * multiplier + increment (Brown, "Random number generation
 * with arbitrary strides", 1994). */
typedef struct pcg32_jump {
    uint64_t multiplier, increment;
} pcg32_jump;

BODY pcg32_jump pcg32_jump_repeated(uint64_t multiplier, uint64_t increment, uint64_t times) {
    pcg32_jump total = {1, 0};
    pcg32_jump doubled = {multiplier, increment};
    for (; times != 0; times >>= 1) {
        if (times & 1) {
            total.multiplier *= doubled.multiplier;
            total.increment = total.increment * doubled.multiplier + doubled.increment;
        }
        doubled.increment *= doubled.multiplier + 1;
        doubled.multiplier *= doubled.multiplier;
    }
    return total;
}

BODY pcg32_jump pcg32_jump_by(uint64_t outputs, uint64_t inc) {
    return pcg32_jump_repeated(SDRAW_PCG32_MULTIPLIER, inc, outputs);
}

/* A PCG32 draw's generator, as it stands before value `position` (the spare not counted). */
BODY sdraw_pcg32 pcg32_at(const sdraw_draw *draw, uint64_t position) {
    const pcg32_jump jump =
        pcg32_jump_by(position * pcg32_outputs_per_value(draw->kind, draw->type), draw->keys[1]);
    const sdraw_pcg32 rng = {draw->keys[0] * jump.multiplier + jump.increment, draw->keys[1], 0,
                             false};
    return rng;
}

#endif
