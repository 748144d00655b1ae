/* Going through a fill that is too long to hold, a piece at a time, for any engine and sampler.
 *
 *     sdraw_pieces_open(&rng, &normal, SDRAW_F64, 1, &length, &pieces);
 *     for (sdraw_piece piece; sdraw_pieces_take(&pieces, ROOM, buffer, &piece);) {
 *         sdraw_pieces_read(&pieces, &piece, buffer);
 *         ... use piece.runs[0] and piece.runs[1] ...
 *     }
 *
 * Threads may share the work: they take pieces under a lock, and read them outside it. */
#ifndef SAMEDRAW_PIECES_H
#define SAMEDRAW_PIECES_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A fill, and how much of it has been taken. It is a plain value, so a copy goes on from the
 * same place. Like a draw, it borrows the arrays of its parameters and its table. */
typedef struct sdraw_pieces {
    sdraw_draw draw; /* Has the fill's type, length and shape. */

    /* The rest is the library's. */
    sdraw_rng before, at;
    uint64_t next, end;
    bool in_order, by_halves;
} sdraw_pieces;

/* Consecutive values of the fill. */
typedef struct sdraw_run {
    uint64_t start; /* The position of the first. */
    size_t count;   /* The number of values. */
} sdraw_run;

/* Says which values a buffer holds. */
typedef struct sdraw_piece {
    /* The buffer holds the first run and then the second, which is often empty. */
    sdraw_run runs[2];
} sdraw_piece;

/* Starts to go through a fill, from its first value. This checks the call as sdraw_rng_fill
 * would, but does not move `rng`, which must not be null. */
SDRAW_API sdraw_status sdraw_pieces_open(const sdraw_rng *rng,
                                         const sdraw_distribution *distribution, sdraw_type type,
                                         int rank, const uint64_t *shape, sdraw_pieces *out);

/* Keeps only `count` values, from the position `start` on. Call it before the first piece is
 * taken. With `any_order`, a piece may have two runs that lie far apart, which halves the work
 * of a whole Box-Muller draw. */
SDRAW_API sdraw_status sdraw_pieces_select(sdraw_pieces *pieces, uint64_t start, uint64_t count,
                                           bool any_order);

/* Gives the generator as the whole fill would leave it. For PCG32's `integers`, this takes as
 * long as the rest of the fill. */
SDRAW_API sdraw_status sdraw_pieces_end_state(const sdraw_pieces *pieces, sdraw_rng *out);

/* Claims the next piece, or returns false if none is left. `buffer` has space for `room` values,
 * and `room` is at least 2. The values are not ready until you call sdraw_pieces_read. */
SDRAW_API bool sdraw_pieces_take(sdraw_pieces *pieces, size_t room, void *buffer,
                                 sdraw_piece *piece);

/* Computes the piece's values, in the same buffer that sdraw_pieces_take was given. */
SDRAW_API sdraw_status sdraw_pieces_read(const sdraw_pieces *pieces, const sdraw_piece *piece,
                                         void *buffer);

#ifdef __cplusplus
}
#endif
#endif
