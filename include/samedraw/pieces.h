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

/* A plain value, so a copy resumes where it was made. It borrows what a draw does. */
typedef struct sdraw_pieces {
    sdraw_draw draw; /* for its type and shape */

    /* The rest is the library's. */
    sdraw_rng before, at;
    uint64_t next, end;
    bool in_order, by_halves;
} sdraw_pieces;

/* Values start .. start+count-1 of the fill. */
typedef struct sdraw_run {
    uint64_t start;
    size_t count;
} sdraw_run;

/* The buffer holds the first run and then the second, which is often empty. */
typedef struct sdraw_piece {
    sdraw_run runs[2];
} sdraw_piece;

/* Checks the call as sdraw_rng_fill would, but leaves `rng` as it is. Pieces then come in order. */
SDRAW_API sdraw_status sdraw_pieces_open(const sdraw_rng *rng,
                                         const sdraw_distribution *distribution, sdraw_type type,
                                         int rank, const uint64_t *shape, sdraw_pieces *out);

/* Before the first piece is taken: keeps only these values. With `any_order`, a piece may have two
 * runs far apart, which halves the work of a whole Box-Muller draw. */
SDRAW_API sdraw_status sdraw_pieces_select(sdraw_pieces *pieces, uint64_t start, uint64_t count,
                                           bool any_order);

/* The generator as the whole fill would leave it. For PCG32's `integers` this costs the fill. */
SDRAW_API sdraw_status sdraw_pieces_end_state(const sdraw_pieces *pieces, sdraw_rng *out);

/* Takes the next piece, of at most `room` values (at least 2), for `buffer`. False when none is
 * left. */
SDRAW_API bool sdraw_pieces_take(sdraw_pieces *pieces, size_t room, void *buffer,
                                 sdraw_piece *piece);

/* Completes the piece, in the same buffer. */
SDRAW_API sdraw_status sdraw_pieces_read(const sdraw_pieces *pieces, const sdraw_piece *piece,
                                         void *buffer);

#ifdef __cplusplus
}
#endif
#endif
