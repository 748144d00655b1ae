/* Multivariate hypergeometrics: a hypergeometric says how many of a group's sample come from the
 * colours of its left half. */
#ifndef SDRAW_READ_VECTORS_URN_H
#define SDRAW_READ_VECTORS_URN_H

#include "../../samplers/hypergeometric.h"
#include "halving.h"

/* The table holds the number of items before each colour. */
INLINE void list_urn_split(columns c, size_t lane, const group *g) {
    put_count(c[0], lane, g->row[g->middle].u64 - g->row[g->first].u64);
    put_count(c[1], lane, g->row[g->end].u64 - g->row[g->middle].u64);
    put_count(c[2], lane, g->trials);
}

OUTLINED void draw_urn_splits(splits *s) {
    column drawn;
    for (int k = 0; k < 3; k++) {
        pad_column(s->c[k], s->b.count);
    }
    prepare_hypergeometric(&s->b, s->c);
    sample_hypergeometric(&s->b, s->c, drawn);
    for (size_t i = 0; i < s->b.count; i++) {
        settle_split(s, i, load_bits((char *)drawn + i * 8, 8), true);
    }
}

OUTLINED void read_urn(const vector_reader *r) {
    read_by_halving(r, list_urn_split, draw_urn_splits, URN_COLUMNS);
}

#endif
