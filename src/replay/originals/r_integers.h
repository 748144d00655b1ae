/* R's two kinds of sampling: "Rejection", and "Rounding" before R 3.6. */
#ifndef SDRAW_REPLAY_R_INTEGERS_H
#define SDRAW_REPLAY_R_INTEGERS_H

#include "r_reals.h"

/* The ceiling of log2(span) in f64, which rounds down just above the largest powers of two. */
static int r_bits_for(uint64_t span) {
    const int bits = bit_length(span - 1);
    const bool rounds_down =
        bits > 49 && (double)(span - (UINT64_C(1) << (bits - 1))) < LN2_HIGH * (1 << (bits - 49));
    return bits - rounds_down;
}

/* Joins the top 16 bits of enough words, keeps the low bits, and tries again if they are too many.
 */
static uint64_t rejection_below(sdraw_replay *r, uint64_t span) {
    const int bits = r_bits_for(span);
    uint64_t value;
    do {
        value = 0;
        for (int i = 0; i <= bits / 16; i++) {
            value = value << 16 | twister_word(r) >> 16;
        }
        value &= (UINT64_C(1) << bits) - 1;
    } while (value >= span);
    return value;
}

static uint64_t rounding_below(sdraw_replay *r, uint64_t span) {
    double unit = r_unit(r);
    if (span > INT32_MAX) {
        unit = (floor(unit * 0x1p25) + r_unit(r)) * 0x1p-25;
    }
    const uint64_t value = (uint64_t)((double)span * unit);
    return value < span ? value : span - 1; /* the uniform rounds to 1, once in 2^54 */
}

static uint64_t r_below(sdraw_replay *r, uint64_t span) {
    return r->original == SDRAW_REPLAY_R ? rejection_below(r, span) : rounding_below(r, span);
}

#endif
