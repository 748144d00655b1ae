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

/* A parameter, laid over a draw's axes. */
typedef struct sdraw_operand {
    sdraw_type type;
    bool varies; /* false for a scalar */
    bool on_device;
    sdraw_scalar scalar;
    const void *data; /* NULL where the offset itself is the value: a table's row */
    int64_t strides[SDRAW_MAX_RANK];
    double min, max; /* the domain, for a GPU to check its arrays against */
    bool whole;
} sdraw_operand;

/* A plain value: copy it freely, and never free it. It borrows parameter arrays and the table. */
typedef struct sdraw_draw {
    sdraw_kind kind;
    sdraw_type type;
    uint64_t length;
    int rank;
    uint64_t shape[SDRAW_MAX_RANK];

    sdraw_rng origin; /* the generator as it was before the call */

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

SDRAW_API sdraw_status sdraw_draw_from_state(sdraw_state *rng,
                                             const sdraw_distribution *distribution,
                                             sdraw_type type, int rank, const uint64_t *shape,
                                             sdraw_draw *out);
SDRAW_API sdraw_status sdraw_draw_from_key(sdraw_key key, const sdraw_distribution *distribution,
                                           sdraw_type type, int rank, const uint64_t *shape,
                                           sdraw_draw *out);

/* How many sampling calls a draw of this kind makes on a state: 2 for Box-Muller, else 1. */
SDRAW_API uint64_t sdraw_calls(sdraw_kind kind);

/* ---- Readers. Each costs what its piece costs, and uses threads when that pays. ---- */

SDRAW_API sdraw_status sdraw_read(const sdraw_draw *draw, uint64_t start, size_t count, void *out);

/* With m = ceil(length / 2) and start + count <= m: `first` gets the values from `start`, and
 * `second` those from m + start (one fewer at the end of an odd length). Box-Muller makes these
 * two ranges together, so this is the way to go through a whole draw in pieces. */
SDRAW_API sdraw_status sdraw_read_halves(const sdraw_draw *draw, uint64_t start, size_t count,
                                         void *first, void *second);

typedef struct sdraw_slice {
    uint64_t start;
    uint64_t count;
    int64_t step; /* may be negative */
} sdraw_slice;

/* `box` has one slice for each axis of the draw. */
SDRAW_API sdraw_status sdraw_read_box(const sdraw_draw *draw, const sdraw_slice *box, void *out);

SDRAW_API sdraw_status sdraw_read_positions(const sdraw_draw *draw, const uint64_t *positions,
                                            size_t count, void *out);

/* ---- Fills: make a draw, and read all of it ---- */

SDRAW_API sdraw_status sdraw_fill(sdraw_state *rng, const sdraw_distribution *distribution,
                                  sdraw_type type, int rank, const uint64_t *shape, void *out);

/* Row c of the output is the fill that states[c] would make alone; shape[0] counts the states.
 * Parameters broadcast over the whole shape, so they may differ by chain. */
SDRAW_API sdraw_status sdraw_fill_chains(sdraw_state *states,
                                         const sdraw_distribution *distribution, sdraw_type type,
                                         int rank, const uint64_t *shape, void *out);

#ifdef __cplusplus
}
#endif
#endif
