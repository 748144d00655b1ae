/* Multinomials: a binomial says how many of a group's trials fall in its lighter half. */
#ifndef SDRAW_READ_VECTORS_MULTINOMIAL_H
#define SDRAW_READ_VECTORS_MULTINOMIAL_H

#include "../../samplers/basic.h"
#include "../../samplers/binomial.h"
#include "halving.h"

/* The table holds the share of the lighter half, negated if that is the left one. */
INLINE void list_binomial_split(columns c, size_t lane, const group *g) {
    const uint64_t share = g->row[g->middle].u64;
    put_count(c[0], lane, g->trials);
    put_lane(c[1], lane, share & ~SIGN64);
    put_lane(c[BINOMIAL_TURN], lane, (share & SIGN64) | UINT64_C(0x3FF0000000000000));
}

OUTLINED void draw_binomial_splits(splits *s) {
    vf64 *const *c = s->c;
    column drawn;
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
        settle_split(s, i, load_bits((char *)drawn + i * 8, 8),
                     load_bits((char *)c[BINOMIAL_TURN] + i * 8, 8) & SIGN64);
    }
}

OUTLINED void read_multinomial(const vector_reader *r) {
    read_by_halving(r, list_binomial_split, draw_binomial_splits, BINOMIAL_COLUMNS);
}

#endif
