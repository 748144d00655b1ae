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
    size_t size; /* of a value */
    yield yields;
    bool narrows;
    vf64 *c[MAX_COLUMNS];
    vf64 *bounds[2];
} reader;

INLINE size_t at_most_a_batch(uint64_t count) {
    return count < BATCH ? (size_t)count : BATCH;
}

/* Cuts a count so that positions from `first` keep their high word. */
INLINE size_t within_high_word(uint64_t first, size_t count) {
    const uint64_t left = (UINT64_C(1) << 32) - (uint32_t)first;
    return count < left ? count : (size_t)left;
}

/* How many columns open_reader needs. */
#define ROOM_FOR(draw) STACK_ROOM((size_t)bodies[(draw)->kind].column_count + 2, MAX_COLUMNS + 2)

/* Completes the columns, once the operands that vary are loaded. */
INLINE void prepare_columns(reader *r) {
    const sdraw_draw *draw = r->draw;
    for (int k = 0; k < draw->operand_count; k++) {
        if (!draw->operands[k].varies) {
            splat_column(r->c[k], r->b.count,
                         column_bits(draw->kind, operand_at(&draw->operands[k], 0)));
        }
    }
    if (r->narrows && r->yields != YIELDS_I64) {
        prepare_bounds(&r->b, draw->kind, r->yields, r->c, r->bounds[0], r->bounds[1]);
    }
    r->body->prepare(&r->b, r->c);
}

/* Scalar parameters are prepared here, once, for batches of up to `count` values. */
INLINE void open_reader(reader *r, const sdraw_draw *draw, uint64_t count, column *room) {
    const body *k = &bodies[draw->kind];
    r->draw = draw;
    r->body = k;
    r->b = batch_of_call(draw->engine, draw->keys, draw->type);
    r->b.count = 1;
    r->b.table = draw->table;
    r->size = size_of_type(draw->type);
    r->yields = yield_on(draw->engine, draw->kind, k->yields);
    r->narrows = needs_narrowing(r->yields, draw->type);
    for (int i = 0; i < k->column_count; i++) {
        r->c[i] = room[i];
    }
    r->bounds[0] = room[k->column_count];
    r->bounds[1] = room[k->column_count + 1];
    if (draw->varies) {
        return;
    }

    prepare_columns(r);
    r->b.shared = room[0];
    r->b.shared_end = room[k->column_count];
    if (count <= LANES32) {
        return;
    }
    const bool holds_f32 = r->yields == YIELDS_F32_OR_F64 && draw->type != SDRAW_F64;
    const int used = k->column_count + (r->narrows && r->yields != YIELDS_I64 ? 2 : 0);
    for (int i = 0; i < used; i++) {
        const uint64_t bits =
            holds_f32 ? load_bits(room[i], 4) * UINT64_C(0x100000001) : load_bits(room[i], 8);
        splat_column(room[i], holds_f32 ? half_of(at_most_a_batch(count)) : at_most_a_batch(count),
                     bits);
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

/* Where a batch is written in one burst, this lets memory work while the values are being made. */
INLINE void expect_output(const char *out, size_t bytes) {
    for (size_t at = 0; at < bytes; at += 64) {
        fetch_for_writing(out + at);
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
