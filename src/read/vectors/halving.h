/* Vectors of counts, by halving: a sampler shares a group's trials between its two halves, and so
 * on down to single components. The splits of one level are independent, so they fill the lanes
 * even for one vector, and a single count costs log(width) of them.
 *
 * A group's trials wait in the output, in the slot of its first component that is wanted. */
#ifndef SDRAW_READ_VECTORS_HALVING_H
#define SDRAW_READ_VECTORS_HALVING_H

#include "../../base/numbers.h"
#include "../../base/table_layout.h"
#include "../../lanes/batch.h"
#include "../../lanes/common.h"
#include "../operands.h"
#include "../reader.h"
#include "tiles.h"

#define SLOTS 4096     /* components that are split together */
#define UNWANTED SLOTS /* stands for the slot of a half that lies past them */

/* A batch of splits. Each is drawn at the position of its right half's first component. */
typedef struct splits {
    batch b;
    vu64 positions[BATCH / LANES64];
    vf64 *const *c;
    uint16_t left[BATCH], right[BATCH];
    char *trials;
} splits;

/* The components first .. end-1 of a vector, whose right half starts at `middle`. */
typedef struct group {
    const sdraw_scalar *row; /* of the table */
    uint64_t first, middle, end;
    uint64_t trials;
} group;

/* Puts one split's parameters in its lane. */
typedef void split_lister(columns c, size_t lane, const group *g);

/* Draws the splits that are listed, and calls settle_split for each. */
typedef void split_drawer(splits *s);

INLINE void put_count(vf64 *to, size_t lane, uint64_t count) {
    const sdraw_scalar real = {(double)(int64_t)count};
    put_lane(to, lane, real.u64);
}

/* `drawn` trials go to the left half, or else to the right one. */
INLINE void settle_split(splits *s, size_t lane, uint64_t drawn, bool to_left) {
    const size_t slot = s->left[lane];
    const uint64_t trials = load_bits(s->trials + slot * 8, 8);
    const uint64_t left = to_left ? drawn : trials - drawn;
    put_lane(s->trials, slot, left);
    if (s->right[lane] != UNWANTED) { /* it is the same slot if the left half is not wanted */
        put_lane(s->trials, s->right[lane], trials - left);
    }
}

INLINE void finish_splits(splits *s, split_drawer *draw_splits) {
    pad_column(s->positions, s->b.count);
    draw_splits(s);
    s->b.count = 0;
}

/* Splits each group of 2 * half components that has trials and meets positions first .. end-1. */
INLINE void split_level(const vector_reader *r, uint64_t first, uint64_t end, uint64_t half,
                        split_lister *list_split, split_drawer *draw_splits, splits *s) {
    const uint64_t width = r->width;
    for (uint64_t base = first - first % width; base < end; base += width) {
        const sdraw_scalar *row = table_row_for(r->draw, base);
        uint64_t at = (larger_of(base, first) - base) & ~(2 * half - 1);
        for (; base + at < end && at + half < width; at += 2 * half) {
            const uint64_t middle = base + at + half;
            const size_t left = (size_t)(larger_of(base + at, first) - first);
            const uint64_t trials = load_bits(s->trials + left * 8, 8);
            if (trials == 0) {
                continue;
            }
            const size_t lane = s->b.count++;
            const group g = {row, at, at + half, smaller_of(at + 2 * half, width), trials};
            list_split(s->c, lane, &g);
            put_lane(s->positions, lane, middle);
            s->left[lane] = (uint16_t)left;
            s->right[lane] = (uint16_t)(middle < end ? larger_of(middle, first) - first : UNWANTED);
            if (s->b.count == BATCH) {
                finish_splits(s, draw_splits);
            }
        }
    }
    if (s->b.count > 0) {
        finish_splits(s, draw_splits);
    }
}

/* A vector's trials are the draw's first parameter. */
INLINE void read_by_halving(const vector_reader *r, split_lister *list_split,
                            split_drawer *draw_splits, size_t column_count) {
    /* A level splits pairs at the least, and a vector that is cut at either end may add one. */
    const size_t vectors = PADDED(at_most_a_batch((r->end - r->start) / 2 + 2)) / LANES64;
    vf64 room[STACK_ROOM(column_count * vectors, MAX_COLUMNS * BATCH / LANES64)];
    vf64 *c[MAX_COLUMNS];
    for (size_t k = 0; k < column_count; k++) {
        c[k] = room + k * vectors;
    }
    splits s;
    s.b = batch_of_call(r->draw->engine, r->draw->keys, SDRAW_I64);
    s.b.positions = s.positions;
    s.c = c;
    uint64_t widest = 1;
    while (widest < r->width) {
        widest *= 2;
    }
    for (uint64_t first = r->start; first < r->end; first += SLOTS) {
        const size_t count = (size_t)smaller_of(r->end - first, SLOTS);
        s.trials = r->out + (first - r->start) * 8;
        memset(s.trials, 0, count * 8);
        for (uint64_t base = first - first % r->width; base < first + count; base += r->width) {
            put_lane(s.trials, (size_t)(larger_of(base, first) - first),
                     whole_of(operand_for(r->draw, 0, base)).bits);
        }
        for (uint64_t half = widest / 2; half > 0; half /= 2) {
            split_level(r, first, first + count, half, list_split, draw_splits, &s);
        }
    }
}

#endif
