/* Multinomials, by halving: a binomial shares a group's trials between its two halves, and so on
 * down to single components. The splits of one level are independent, so they fill the lanes even
 * for one vector, and a single count costs log(width) of them.
 *
 * A group's trials wait in the slot of its first component that is wanted. */
#ifndef SDRAW_READ_VECTORS_MULTINOMIAL_H
#define SDRAW_READ_VECTORS_MULTINOMIAL_H

#include "../../base/numbers.h"
#include "../../base/table_layout.h"
#include "../../lanes/batch.h"
#include "../../lanes/common.h"
#include "../../samplers/basic.h"
#include "../../samplers/binomial.h"
#include "../operands.h"
#include "../reader.h"
#include "tiles.h"

#define UNWANTED TILE /* the slot for a half that lies past the tile */

typedef struct splits {
    batch b;
    vu64 positions[BATCH / LANES64];
    column c[BINOMIAL_COLUMNS];
    uint16_t left[BATCH], right[BATCH];
    uint64_t trials[TILE + 1];
} splits;

OUTLINED void make_splits(splits *s) {
    vf64 *c[BINOMIAL_COLUMNS];
    for (int k = 0; k < BINOMIAL_COLUMNS; k++) {
        c[k] = s->c[k];
    }
    column drawn;
    pad_column(s->positions, s->b.count);
    pad_column(c[0], s->b.count);
    pad_column(c[1], s->b.count);
    pad_column(c[BINOMIAL_TURN], s->b.count);
    m64 several = {0};
    EACH (v, &s->b) {
        several |= (m64)(c[0][v] > 1.0);
    }
    if (any64(several)) {
        prepare_turned_binomial(&s->b, c);
        sample_binomial(&s->b, c, drawn);
    } else { /* the same values, for less */
        columns chance = {c[BINOMIAL_P], c[BINOMIAL_TURN]};
        sample_one_trial(&s->b, chance, drawn);
    }
    for (size_t i = 0; i < s->b.count; i++) {
        const uint64_t trials = s->trials[s->left[i]];
        const uint64_t hits = load_bits((char *)drawn + i * 8, 8);
        const uint64_t left =
            load_bits((char *)c[BINOMIAL_TURN] + i * 8, 8) & SIGN64 ? hits : trials - hits;
        s->trials[s->left[i]] = left;
        s->trials[s->right[i]] = trials - left; /* the same slot if the left half is not wanted */
    }
    s->b.count = 0;
}

/* The table holds the share of the lighter half, negated if that is the left one. */
INLINE void add_split(splits *s, uint64_t position, sdraw_scalar share, size_t left, size_t right) {
    const size_t lane = s->b.count++;
    const sdraw_scalar trials = {(double)(int64_t)s->trials[left]};
    put_lane(s->positions, lane, position);
    put_lane(s->c[0], lane, trials.u64);
    put_lane(s->c[1], lane, share.u64 & ~SIGN64);
    s->left[lane] = (uint16_t)left;
    s->right[lane] = (uint16_t)right;
    put_lane(s->c[BINOMIAL_TURN], lane, (share.u64 & SIGN64) | UINT64_C(0x3FF0000000000000));
    if (s->b.count == BATCH) {
        make_splits(s);
    }
}

/* Splits each group of 2 * half components that has trials and meets positions first .. end-1. */
static void split_level(const vector_reader *r, uint64_t first, uint64_t end, uint64_t half,
                        splits *s) {
    const uint64_t width = r->width;
    for (uint64_t base = first - first % width; base < end; base += width) {
        const sdraw_scalar *shares = table_row_for(r->draw, base);
        uint64_t group = base + ((larger_of(base, first) - base) & ~(2 * half - 1));
        for (; group < end && group + half < base + width; group += 2 * half) {
            const uint64_t middle = group + half;
            const size_t left = (size_t)(larger_of(group, first) - first);
            if (s->trials[left] > 0) {
                add_split(s, middle, shares[middle - base], left,
                          middle < end ? (size_t)(larger_of(middle, first) - first) : UNWANTED);
            }
        }
    }
    if (s->b.count > 0) {
        make_splits(s);
    }
}

OUTLINED void read_multinomial(const vector_reader *r) {
    splits s;
    s.b = batch_of_call(r->draw->engine, r->draw->keys, SDRAW_I64);
    s.b.positions = s.positions;
    uint64_t widest = 1;
    while (widest < r->width) {
        widest *= 2;
    }
    for (uint64_t first = r->start; first < r->end; first += TILE) {
        const size_t count = (size_t)smaller_of(r->end - first, TILE);
        memset(s.trials, 0, count * 8);
        for (uint64_t base = first - first % r->width; base < first + count; base += r->width) {
            s.trials[larger_of(base, first) - first] = whole_of(operand_for(r->draw, 0, base)).bits;
        }
        for (uint64_t half = widest / 2; half > 0; half /= 2) {
            split_level(r, first, first + count, half, &s);
        }
        memcpy(r->out + (first - r->start) * 8, s.trials, count * 8);
    }
}

#endif
