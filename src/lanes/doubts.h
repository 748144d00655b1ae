/* The values of a range that a first pass has left undecided. A few lanes take nearly as long as a
 * whole batch, so rare work is put off: the reader later lists the positions in doubt, and the
 * sampler's body makes those values again, together. */
#ifndef SDRAW_LANES_DOUBTS_H
#define SDRAW_LANES_DOUBTS_H

#include "../base/qualifiers.h"
#include "common.h"

#define LONGEST_SPAN 16384 /* values that share one set of doubts */

/* With room for a ragged start, in whole cache lines. */
#define DOUBT_WORDS (LONGEST_SPAN / 64 + 8)

typedef struct doubts {
    uint64_t first; /* the position of the lowest bit */
    size_t words;   /* that are in use */
    uint64_t bits[DOUBT_WORDS];
} doubts;

#define LISTED_BEYOND 4 /* items that list_bits may overwrite, after those that it lists */

/* Lists `first` plus the number of each bit that is set, and returns how many there are. A loop
 * over the bits would mispredict its end, which takes longer than either of these ways. */
INLINE size_t list_bits(uint64_t bits, size_t first, uint16_t *list) {
#if LANES64 > 1
    static const uint64_t lists[16] = {
        0x0, 0x0,     0x1,     0x10000,     0x2,     0x20000,     0x20001,     0x200010000,
        0x3, 0x30000, 0x30001, 0x300010000, 0x30002, 0x300020000, 0x300020001, 0x3000200010000};
    const size_t count = (size_t)__builtin_popcountll(bits);
    if (count <= LISTED_BEYOND) {
        SDRAW_UNROLL
        for (size_t i = 0; i < LISTED_BEYOND; i++, bits &= bits - 1) {
            list[i] = (uint16_t)(first + (size_t)__builtin_ctzll(bits | SIGN64));
        }
        return count;
    }
    uint64_t firsts = first * UINT64_C(0x1000100010001);
    SDRAW_UNROLL
    for (int nibble = 0; nibble < 16; nibble++, bits >>= 4, firsts += UINT64_C(0x4000400040004)) {
        const uint64_t four = firsts + lists[bits & 15];
        memcpy(list, &four, 8);
        list += __builtin_popcountll(bits & 15);
    }
#else
    size_t count = 0;
    for (size_t bit = first; bits != 0; bit++, bits >>= 1) {
        list[count] = (uint16_t)bit;
        count += bits & 1;
    }
#endif
    return count;
}

#endif
