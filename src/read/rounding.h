/* Stochastic rounding of an array, given a random word for each value. */
#ifndef SDRAW_READ_ROUNDING_H
#define SDRAW_READ_ROUNDING_H

#include "../lanes/common.h"
#include "../samplers/stochastic_round.h"

INLINE void round_vectors(sdraw_type type, const void *x, const uint32_t *words, size_t vectors,
                          char *out) {
    for (size_t v = 0; v < vectors; v++) {
        store_u32_as_u16(out + v * LANES32 * 2,
                         stochastic_half(type, get_u32(x, v), get_u32(words, v)));
    }
}

static void round_floats(sdraw_type type, const float *x, const uint32_t *words, size_t count,
                         char *out) {
    if (type == SDRAW_F16) {
        round_vectors(SDRAW_F16, x, words, count / LANES32, out);
    } else {
        round_vectors(SDRAW_BF16, x, words, count / LANES32, out);
    }
    const size_t done = count / LANES32 * LANES32;
    if (done < count) {
        uint32_t last[2][LANES32] = {{0}};
        char rounded[LANES32 * 2];
        memcpy(last[0], x + done, (count - done) * 4);
        memcpy(last[1], words + done, (count - done) * 4);
        round_vectors(type, last[0], last[1], 1, rounded);
        memcpy(out + done * 2, rounded, (count - done) * 2);
    }
}

#endif
