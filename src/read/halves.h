/* Which pairs a range of a Box-Muller draw needs. */
#ifndef SDRAW_READ_HALVES_H
#define SDRAW_READ_HALVES_H

#include "../base/qualifiers.h"

/* ThreeFry's Box-Muller: all the sines, then all the cosines. */
BODY bool has_halves(const sdraw_draw *draw) {
    return draw->kind == SDRAW_NORMAL && draw->engine == SDRAW_THREEFRY;
}

BODY uint64_t half_of(uint64_t length) {
    return length - length / 2;
}

/* The pairs whose sines, or whose cosines, a reader wants, and where they go. */
typedef struct half_range {
    uint64_t start, end;
    char *out;
} half_range;

/* A range of a Box-Muller draw, as its sines and its cosines. True if some pair gives both; then
 * every pair gives at least one. */
static inline bool split_in_halves(const sdraw_draw *draw, uint64_t start, size_t count,
                                   size_t size, char *out, half_range halves[2]) {
    const uint64_t half = half_of(draw->length);
    const uint64_t end = start + count;
    const uint64_t middle = start > half ? start : (end < half ? end : half);
    halves[0].start = start;
    halves[0].end = middle;
    halves[0].out = out;
    halves[1].start = middle < half ? 0 : middle - half;
    halves[1].end = end < half ? 0 : end - half;
    halves[1].out = out + (middle - start) * size;
    return start < middle && start < halves[1].end;
}

#endif
