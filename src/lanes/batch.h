/* What a sampler works on: a batch of values, with one column for each quantity.
 *
 * A sampler is a few short loops over columns that stay in the first-level cache. Short loops keep
 * many vectors in flight, and let rejected lanes be packed together between tries. The GPU and
 * single values set BATCH to 1, which turns every column into a register. */
#ifndef SDRAW_LANES_BATCH_H
#define SDRAW_LANES_BATCH_H

#include "lanes.h"

#ifndef BATCH
#define BATCH 256
#endif

#define MAX_COLUMNS 16

typedef vf64 column[BATCH / LANES64];
typedef m64 mask_column[BATCH / LANES64];
typedef vf64 *const columns[];

typedef struct batch {
    size_t count;
    sdraw_type type;        /* the draw's */
    sdraw_engine engine;    /* whose blocks these are */
    uint64_t key;           /* ThreeFry's fresh key */
    const uint64_t *states; /* ARS's state at the call */
    const vu64 *keys;       /* if set, each lane's own fresh key, or its own offset in `states` */
    uint64_t first;         /* positions count up from here, never across a multiple of 2^32, */
    const vu64 *positions;  /* unless each lane has its own */
    uint32_t row_length; /* if set, those columns list rows of this many positions of each state */
    uint32_t block;      /* added to every j: gives each try and each part its own blocks */
    sdraw_pcg32 *pcg;    /* PCG32's generator, whose next outputs the lanes take */
    const sdraw_table *table;
    const vf64 *shared; /* columns in this range hold the same value in every lane */
    const vf64 *shared_end;
#if BATCH == 1
    struct kept_output *kept; /* if set, ARS's first outputs, which the next positions share */
    bool has_aes;             /* the CPU's instructions for it are known to be in use */
#else
    struct doubts *doubts; /* if set, rare work may be put off. The batch is whole words of it */
#endif
} batch;

/* Columns are filled to a whole number of 32-bit vectors. */
#if BATCH == 1
#define PADDED(count) ((void)(count), (size_t)1)
#else
#define PADDED(count) (((count) + (LANES32 - 1)) & ~(size_t)(LANES32 - 1))
#endif

/* The length of a column for this batch alone. Samplers nest, and the inner ones have few lanes, so
 * columns of this length keep the stack shallow. */
#if BATCH == 1
#define VECTORS(b) 1
#else
#define VECTORS(b) STACK_ROOM(PADDED((b)->count) / LANES64, BATCH / LANES64)
#endif

/* Loops over the vectors of a column of 64-bit or of 32-bit values. No batch is empty. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH(v, b)                                                                                 \
    for (size_t v = 0, v##_end = PADDED((b)->count) / LANES64; v == 0 || v < v##_end; v++)
#define EACH32(v, b)                                                                               \
    for (size_t v = 0, v##_end = PADDED((b)->count) / LANES32; v == 0 || v < v##_end; v++)
/* In either loop: the vector after v, or v if it is the last. */
#define NEXT(v) (v + 1 < v##_end ? v + 1 : v)
// NOLINTEND(bugprone-macro-parentheses)

/* The first columns of `c` hold the parameters as f64, followed by the table's row if the kind has
 * a table. A preparer may replace them, and fills the rest. With scalar parameters it runs once
 * for the whole read, so what depends on parameters alone belongs in it. */
typedef void preparer(const batch *b, columns c);

/* Leaves `c` as it is. Integers go to `out` through put_u64. */
typedef void sampler(const batch *b, columns c, vf64 *out);

/* One try of a rejection method. Even a rejected value lies in the distribution's support. */
typedef void attempt(const batch *b, columns c, vf64 *out, m64 *rejected);

BODY void prepare_nothing(const batch *b, columns c) {
    (void)b;
    (void)c;
}

INLINE bool is_shared(const batch *b, const vf64 *c) {
    return (uintptr_t)c >= (uintptr_t)b->shared && (uintptr_t)c < (uintptr_t)b->shared_end;
}

INLINE vu64 positions_of(const batch *b, size_t v) {
    return b->positions ? b->positions[v] : lane_numbers_u64() + (b->first + v * LANES64);
}

INLINE uint64_t item_of(const vu64 *column_of_lanes, size_t lane) {
    uint64_t item;
    memcpy(&item, (const char *)column_of_lanes + lane * 8, 8);
    return item;
}

INLINE uint64_t position_of_lane(const batch *b, size_t lane) {
    return b->positions ? item_of(b->positions, lane) : b->first + lane;
}

/* The same values, with their blocks counted from j. */
INLINE batch from_block(const batch *b, uint32_t j) {
    batch part = *b;
    part.block += j;
    return part;
}

#endif
