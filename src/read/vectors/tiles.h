/* What the vector kinds share. They work on a tile of consecutive positions at a time, so lanes run
 * across components and vectors alike, and memory does not grow with the dimension. */
#ifndef SDRAW_READ_VECTORS_TILES_H
#define SDRAW_READ_VECTORS_TILES_H

#include "../../base/numbers.h"
#include "../../base/table_layout.h"
#include "../../base/types.h"
#include "../../engines/blocks.h"
#include "../../lanes/batch.h"
#include "../../lanes/common.h"
#include "../../samplers/bounds.h"
#include "../../samplers/traits.h"
#include "../../samplers/variates.h"
#include "../operands.h"
#include "../reader.h"

#define TILE 1024

typedef union tile {
    vf64 vectors[TILE / LANES64];
    double values[TILE];
} tile;

typedef struct vector_reader {
    const sdraw_draw *draw;
    uint64_t width;
    uint64_t start, end; /* the positions wanted */
    char *out;
    /* What normalises the latest vector that was longer than a tile. */
    uint64_t totalled;
    double peak, total;
    bool is_unboosted;
} vector_reader;

INLINE uint64_t smaller_of(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

INLINE uint64_t larger_of(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

/* A batch of up to `left` positions from `first`. It uses `listed` if their high word changes. */
static batch batch_from(const sdraw_draw *draw, uint64_t first, size_t left, vu64 *listed) {
    batch b = batch_of_call(draw->engine, draw->keys, SDRAW_F64);
    b.count = at_most_a_batch(left);
    b.first = first;
    if (within_high_word(first, b.count) < b.count) {
        EACH (v, &b) {
            listed[v] = positions_of(&b, v);
        }
        b.positions = listed;
    }
    return b;
}

OUTLINED void fill_normals(const sdraw_draw *draw, uint64_t first, size_t count, vf64 *out) {
    vu64 listed[BATCH / LANES64];
    for (size_t done = 0; done < count; done += BATCH) {
        const batch b = batch_from(draw, first + done, count - done, listed);
        standard_normals(&b, 0, out + done / LANES64);
    }
}

/* Whether the kind's one parameter is the same for every vector. */
INLINE bool serves_every_vector(const sdraw_draw *draw) {
    bool repeats = true;
    for (int axis = 0; draw->operands[0].varies && axis < draw->rank - 1; axis++) {
        repeats &= draw->operands[0].strides[axis] == 0 || draw->shape[axis] == 1;
    }
    return repeats;
}

/* The kind's one parameter. Mostly it is the same for every vector, and so is copied, not loaded.
 */
static void load_components(const vector_reader *r, uint64_t first, size_t count, tile *to) {
    const sdraw_draw *draw = r->draw;
    const sdraw_operand *operand = &draw->operands[0];
    if (!operand->varies) {
        splat_column(to, count, column_bits(draw->kind, operand_at(operand, 0)));
        return;
    }
    size_t done = serves_every_vector(draw) ? (size_t)smaller_of(count, r->width) : count;
    load_range(draw, operand, first, done, to->vectors);
    for (; done < count; done *= 2) {
        memcpy(to->values + done, to->values, (size_t)smaller_of(done, count - done) * 8);
    }
    pad_column(to, count);
}

INLINE number operand_for(const sdraw_draw *draw, int k, uint64_t position) {
    const sdraw_operand *operand = &draw->operands[k];
    return operand_at(operand, operand->varies ? offset_of(draw, operand, position) : 0);
}

INLINE const sdraw_scalar *table_row_for(const sdraw_draw *draw, uint64_t position) {
    return table_row(draw->table, operand_for(draw, 1, position).value.u64);
}

/* Writes those of the values from position `first` that are wanted. It may spoil the tile. */
static void deliver(const vector_reader *r, uint64_t first, size_t count, tile *x) {
    const size_t size = size_of_type(r->draw->type);
    for (size_t v = 0; size == 4 && v < PADDED(count) / LANES64; v++) {
        const double largest = largest_of_type(SDRAW_F32);
        store_f64_as_f32((char *)x + v * LANES64 * 4,
                         max_f64(-largest, min_f64(largest, x->vectors[v])));
    }
    const uint64_t from = larger_of(first, r->start);
    const uint64_t to = smaller_of(first + count, r->end);
    if (from < to) {
        memcpy(r->out + (from - r->start) * size, (char *)x + (from - first) * size,
               (size_t)(to - from) * size);
    }
}

#endif
