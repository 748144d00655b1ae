/* Draws, and the ways to read them.
 *
 *     state --sampling call--> draw --read any part--> numbers
 *
 * Making a draw checks everything and advances the state. Reading changes nothing, so any thread
 * may read any piece, in any order. Output is contiguous and row-major, at any alignment. */
#ifndef SAMEDRAW_DRAW_H
#define SAMEDRAW_DRAW_H

#include "distribution.h"
#include "threefry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A parameter as a draw holds it, laid over the draw's axes, for the CPU's and GPU's readers. */
typedef struct sdraw_operand {
    /* All of it is the library's. */

    /* The type of the number or of the array. */
    sdraw_type type;
    /* Whether it may differ from one value to another. */
    bool varies;
    /* Whether `data` is in GPU memory. */
    bool on_device;
    /* The number, where it does not vary. */
    sdraw_scalar scalar;
    /* The array, or NULL where the offset itself is the value, as for the row of a table. */
    const void *data;
    /* The step along each axis of the draw. */
    int64_t strides[SDRAW_MAX_RANK];
    /* The domain, against which a GPU checks its arrays. */
    double min, max;
    /* Whether it must be a whole number. */
    bool whole;
} sdraw_operand;

/* An array of random values that have not been computed yet, from sdraw_rng_draw. It is a plain
 * value to copy and never free, but it borrows the arrays of its parameters and its table. You
 * may read the fields up to `origin`, and must change none. */
typedef struct sdraw_draw {
    sdraw_kind kind;                /* The kind, which for a normal may name the engine's method. */
    sdraw_type type;                /* The type of the values, which is never SDRAW_DEFAULT_TYPE. */
    uint64_t length;                /* The number of values. */
    int rank;                       /* The number of axes. */
    uint64_t shape[SDRAW_MAX_RANK]; /* The length of each axis. */

    sdraw_rng origin; /* The generator as it was before the call. */

    /* The rest is the library's. */
    sdraw_engine engine;            /* that makes its blocks */
    uint64_t keys[SDRAW_MAX_WORDS]; /* ThreeFry's fresh keys, or PCG32's state and inc */
    bool has_spare;
    double spare;
    bool varies; /* any operand does */
    int operand_count;
    sdraw_operand operands[SDRAW_MAX_PARAMS];
    const sdraw_table *table;
} sdraw_draw;

/* These are sdraw_rng_draw for ThreeFry's typed state, and for a key. */
SDRAW_API sdraw_status sdraw_draw_from_state(sdraw_state *rng,
                                             const sdraw_distribution *distribution,
                                             sdraw_type type, int rank, const uint64_t *shape,
                                             sdraw_draw *out);
SDRAW_API sdraw_status sdraw_draw_from_key(sdraw_key key, const sdraw_distribution *distribution,
                                           sdraw_type type, int rank, const uint64_t *shape,
                                           sdraw_draw *out);

/* Returns how far a draw of this kind moves a state's counter: 2 for Box-Muller's normals, and
 * otherwise 1. Pass the `kind` of a draw or a plan, in which SDRAW_NORMAL means Box-Muller. */
SDRAW_API uint64_t sdraw_calls(sdraw_kind kind);

/* ---- Readers. Each computes only what it is asked for, with threads if that is much. ---- */

/* Writes `count` values to `out`, from the position `start` on. Positions count from 0, in
 * row-major order. */
SDRAW_API sdraw_status sdraw_read(const sdraw_draw *draw, uint64_t start, size_t count, void *out);

/* Reads from both halves of a draw at once. ThreeFry's Box-Muller makes a value of each half
 * together, so this is the quick way to go through such a draw in pieces.
 *
 * With m = ceil(length / 2), `start + count` must be at most m. `first` gets `count` values from
 * the position `start`, and `second` gets those from `m + start`. At the end of an odd length,
 * `second` gets one fewer. */
SDRAW_API sdraw_status sdraw_read_halves(const sdraw_draw *draw, uint64_t start, size_t count,
                                         void *first, void *second);

/* Evenly spaced indices along one axis. */
typedef struct sdraw_slice {
    uint64_t start; /* The first index. */
    uint64_t count; /* The number of indices. */
    int64_t step;   /* The distance from one to the next, which may be negative. */
} sdraw_slice;

/* Reads a block of the array, such as a shard. `box` has one slice for each axis of the draw,
 * and the output has their counts as its shape. */
SDRAW_API sdraw_status sdraw_read_box(const sdraw_draw *draw, const sdraw_slice *box, void *out);

/* Reads the values at `count` positions, which may be in any order. */
SDRAW_API sdraw_status sdraw_read_positions(const sdraw_draw *draw, const uint64_t *positions,
                                            size_t count, void *out);

/* ---- Fills: make a draw, and read all of it ---- */

/* This is sdraw_rng_fill for ThreeFry's typed state. */
SDRAW_API sdraw_status sdraw_fill(sdraw_state *rng, const sdraw_distribution *distribution,
                                  sdraw_type type, int rank, const uint64_t *shape, void *out);

/* This is sdraw_chains_fill for an array of shape[0] typed states. Row c of the output is the
 * fill that states[c] would make alone. Parameters broadcast over the whole shape, so they may
 * differ by chain. */
SDRAW_API sdraw_status sdraw_fill_chains(sdraw_state *states,
                                         const sdraw_distribution *distribution, sdraw_type type,
                                         int rank, const uint64_t *shape, void *out);

#ifdef __cplusplus
}
#endif
#endif
