/* The reader of quantiles. */
#ifndef SDRAW_READ_QUANTILES_H
#define SDRAW_READ_QUANTILES_H

#include "../quantiles/bodies.h"
#include "operands.h"
#include "reader.h"

/* The searches nest, and hold some thirty columns in all. */
#define QUANTILE_LANES (BATCH / 2)

static const struct {
    preparer *prepare;
    sampler *invert;
    int column_count;
} inverses[SDRAW_KIND_COUNT] = {
#define QUANTILE(kind, prepare, invert, column_count, ...) [kind] = {prepare, invert, column_count},
#include "../quantiles/rows.inc"
};

OUTLINED void load_operand(const sdraw_draw *draw, const sdraw_operand *operand, const batch *b,
                           vf64 *to) {
    if (operand->varies) {
        load_range(draw, operand, b->first, b->count, to);
    } else {
        splat_column(to, b->count, column_bits(draw->kind, operand_at(operand, 0)));
    }
}

static void read_quantiles(const sdraw_quantile_plan *plan, uint64_t start, size_t count,
                           char *out) {
    const sdraw_draw *draw = &plan->draw;
    const int column_count = inverses[draw->kind].column_count;
    const size_t vectors = PADDED(at_most(QUANTILE_LANES, count)) / LANES64;
    vf64 room[READER_ROOM(((size_t)column_count + 1) * vectors)];
    vf64 *c[MAX_COLUMNS];
    for (int k = 0; k < column_count; k++) {
        c[k] = room + (size_t)k * vectors;
    }
    vf64 *values = room + (size_t)column_count * vectors;
    batch b = {.type = draw->type};
    if (!draw->varies) {
        b.shared = room;
        b.shared_end = values;
    }
    for (size_t done = 0; done < count; done += b.count) {
        b.first = start + done;
        b.count = at_most(QUANTILE_LANES, count - done);
        if (draw->varies || done == 0) {
            for (int k = 0; k < draw->operand_count; k++) {
                load_operand(draw, &draw->operands[k], &b, c[k]);
            }
            inverses[draw->kind].prepare(&b, c);
        }
        load_operand(draw, &plan->u, &b, values);
        inverses[draw->kind].invert(&b, c, values);
        memcpy(out + done * 8, values, b.count * 8);
    }
}

#endif
