/* One value at a time, from a draw that sdraw_rng_endless has made.
 *
 *     sdraw_endless waits;
 *     sdraw_rng_endless(&rng, &exponential, SDRAW_F64, 0, &waits);
 *     for (double t = 0; t < end; t += sdraw_next_f64(&waits)) { ... }
 *
 * The values are those of one long draw, in order, whatever the buffer's size. ThreeFry's normals
 * are by inversion, since Box-Muller's depend on the length. A vector comes a component at a time.
 *
 * To save one, keep `origin` and the position. To resume it, make the same call on a copy of
 * `origin`, and seek. */
#ifndef SAMEDRAW_ENDLESS_H
#define SAMEDRAW_ENDLESS_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most values that an endless draw computes ahead. */
#define SDRAW_ENDLESS_BUFFER 512

/* A draw with no end, and a place in it. It is a plain value, so a copy goes on from the same
 * place. Like any draw, it borrows the arrays of its parameters and its table. */
typedef struct sdraw_endless {
    sdraw_rng origin; /* The generator as it was before the call. */
    sdraw_type type;  /* The type of the values. */

    /* The rest is the library's. Only the end for the draw's own type is above 0. */
    size_t next, end, end_f64, end_f32, end_64;
    uint64_t start; /* the position of the buffer's first value */
    uint64_t lap;
    union {
        double f64[SDRAW_ENDLESS_BUFFER];
        float f32[SDRAW_ENDLESS_BUFFER];
        uint64_t u64[SDRAW_ENDLESS_BUFFER];
    } buffer;
    sdraw_draw draw;
} sdraw_endless;

/* Returns the next value as SDRAW_F64, SDRAW_I64 or SDRAW_U64. To make an integer, a real is cut
 * toward 0 and kept within the integer's range. The inline calls below are quicker. */
SDRAW_API sdraw_scalar sdraw_next_as(sdraw_endless *values, sdraw_type type);

/* Returns the next value as a double. */
SDRAW_INLINE_ON_HOST double sdraw_next_f64(sdraw_endless *values) {
    return values->next < values->end_f64 ? values->buffer.f64[values->next++]
                                          : sdraw_next_as(values, SDRAW_F64).f64;
}

/* Returns the next value as a float. */
SDRAW_INLINE_ON_HOST float sdraw_next_f32(sdraw_endless *values) {
    return values->next < values->end_f32 ? values->buffer.f32[values->next++]
                                          : (float)sdraw_next_as(values, SDRAW_F64).f64;
}

/* Returns the next value as an unsigned integer. */
SDRAW_INLINE_ON_HOST uint64_t sdraw_next_u64(sdraw_endless *values) {
    return values->next < values->end_64 ? values->buffer.u64[values->next++]
                                         : sdraw_next_as(values, SDRAW_U64).u64;
}

/* Returns the next value as a signed integer. */
SDRAW_INLINE_ON_HOST int64_t sdraw_next_i64(sdraw_endless *values) {
    return values->next < values->end_64 ? (int64_t)values->buffer.u64[values->next++]
                                         : sdraw_next_as(values, SDRAW_I64).i64;
}

/* Writes the next `count` values in the draw's own type, for a caller that keeps its own buffer. */
SDRAW_API sdraw_status sdraw_next_many(sdraw_endless *values, size_t count, void *out);

/* Returns the number of values given so far, mod 2^64. */
SDRAW_API uint64_t sdraw_endless_position(const sdraw_endless *values);

/* Moves to any position, forward or back, without computing the values between. */
SDRAW_API void sdraw_endless_seek(sdraw_endless *values, uint64_t position);

#ifdef __cplusplus
}
#endif
#endif
