/* What the readers share: a kind's body, its prepared columns, and the way out. */
#ifndef SDRAW_READ_READER_H
#define SDRAW_READ_READER_H

#include "../base/numbers.h"
#include "../base/prefetch.h"
#include "../base/types.h"
#include "../lanes/batch.h"
#include "../lanes/lanes.h"
#include "../samplers/basic.h"
#include "../samplers/bodies.h"
#include "../samplers/output.h"
#include "../samplers/traits.h"
#include "body.h"
#include "halves.h"
#include "operands.h"

typedef struct reader {
    const sdraw_draw *draw;
    const body *body;
    batch b;
    size_t lanes; /* the most in a batch */
    size_t size;  /* of a value */
    yield yields;
    bool narrows;
    vf64 *c[MAX_COLUMNS];
    vf64 *bounds[2];
} reader;

INLINE size_t at_most(size_t lanes, uint64_t count) {
    return count < lanes ? (size_t)count : lanes;
}

INLINE size_t at_most_a_batch(uint64_t count) {
    return at_most(BATCH, count);
}

/* Cuts a count so that positions from `first` keep their high word. */
INLINE size_t within_high_word(uint64_t first, size_t count) {
    const uint64_t left = (UINT64_C(1) << 32) - (uint32_t)first;
    return count < left ? count : (size_t)left;
}

INLINE bool has_bounds(const reader *r) {
    return r->narrows && r->yields != YIELDS_I64;
}

#define ROOMY_COLUMNS 10

/* Returns the vectors of room that open_reader needs. The caller itself needs as much stack as
 * `own` columns. Short batches are slow, so they are only for where whole ones would not fit. */
INLINE size_t plan_reader(reader *r, const sdraw_draw *draw, size_t own) {
    r->draw = draw;
    r->body = &bodies[draw->kind];
    r->size = size_of_type(draw->type);
    r->yields = yield_on(draw->engine, draw->kind, r->body->yields);
    r->narrows = needs_narrowing(r->yields, draw->type);
    const size_t needed = (size_t)r->body->column_count + (has_bounds(r) ? 2 : 0);
    r->lanes = needed + own <= ROOMY_COLUMNS       ? BATCH
               : needed + own <= ROOMY_COLUMNS + 3 ? BATCH / 4 * 3
                                                   : BATCH / 8 * 5;
    return needed * (r->lanes / LANES64) + 1; /* no array may be empty */
}

#define READER_ROOM(vectors) STACK_ROOM(vectors, (MAX_COLUMNS + 2) * BATCH / LANES64)

/* Completes the columns, once the operands that vary are loaded. */
INLINE void prepare_columns(reader *r) {
    const sdraw_draw *draw = r->draw;
    for (int k = 0; k < draw->operand_count; k++) {
        if (!draw->operands[k].varies) {
            splat_column(r->c[k], r->b.count,
                         column_bits(draw->kind, operand_at(&draw->operands[k], 0)));
        }
    }
    if (has_bounds(r)) {
        prepare_bounds(&r->b, draw->kind, r->yields, r->c, r->bounds[0], r->bounds[1]);
    }
    r->body->prepare(&r->b, r->c);
}

/* Scalar parameters are prepared here, once, for a read of `count` values. */
INLINE void open_reader(reader *r, uint64_t count, vf64 *room) {
    const sdraw_draw *draw = r->draw;
    r->b = batch_of_call(draw->engine, draw->keys, draw->type);
    r->b.count = 1;
    r->b.table = draw->table;
    const size_t vectors = r->lanes / LANES64;
    vf64 *next = room;
    for (int i = 0; i < r->body->column_count; i++, next += vectors) {
        r->c[i] = next;
    }
    r->bounds[0] = next;
    r->bounds[1] = has_bounds(r) ? next + vectors : next;
    if (draw->varies) {
        return;
    }

    prepare_columns(r);
    r->b.shared = room;
    r->b.shared_end = next;
    if (count <= LANES32) {
        return;
    }
    const size_t lanes = at_most(r->lanes, count);
    const bool holds_f32 = r->yields == YIELDS_F32_OR_F64 && draw->type != SDRAW_F64;
    for (vf64 *c = room; c < next + (has_bounds(r) ? 2 * vectors : 0); c += vectors) {
        const uint64_t bits = holds_f32 ? load_bits(c, 4) * UINT64_C(0x100000001) : load_bits(c, 8);
        splat_column(c, holds_f32 ? (size_t)half_of(lanes) : lanes, bits);
    }
}

/* Makes the batch that of the `count` values from position `first`. */
INLINE void bind_range(reader *r, uint64_t first, size_t count) {
    r->b.first = first;
    r->b.count = count;
    if (r->draw->varies) {
        for (int k = 0; k < r->draw->operand_count; k++) {
            if (r->draw->operands[k].varies) {
                load_range(r->draw, &r->draw->operands[k], first, count, r->c[k]);
            }
        }
        prepare_columns(r);
    }
}

/* Leaves the batch's values packed as the draw's type. */
INLINE void narrow(const reader *r, vf64 *values) {
    if (r->narrows && r->yields == YIELDS_I64) {
        narrow_integers(&r->b, r->size, values);
    } else if (r->narrows) {
        narrow_floats(&r->b, r->yields, r->bounds[0], r->bounds[1], values);
    }
}

INLINE void emit(const reader *r, vf64 *values, char *out) {
    if (r->size == 4 && r->yields == YIELDS_F64 && r->b.count == PADDED(r->b.count)) {
        clamp_to_f32(&r->b, r->bounds[0], r->bounds[1], values, out);
        return;
    }
    narrow(r, values);
    memcpy(out, values, r->b.count * r->size);
}

#endif
