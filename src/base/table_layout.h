/* A prepared table: this header, then its rows, in one allocation with no pointers inside, so that
 * it can be copied to a GPU as it is. A row is made of 64-bit words:
 *
 *   weights   a threshold for each item, then a guide entry for each bucket
 *   logits    the same, then PCG32's running total for each item
 *   pvals     for each component, the share of the split that falls just before it
 *   colors    for each colour, the items before it; then all the items
 *   cov       the factor in panels of PANEL components: the number of columns in use, then `width`
 *             columns of PANEL entries; then the pivot of each column */
#ifndef SDRAW_BASE_TABLE_LAYOUT_H
#define SDRAW_BASE_TABLE_LAYOUT_H

#include "public.h"

/* The GPU's headers include this one before they define their own qualifiers. */
#ifdef __CUDACC__
#define LAYOUT_RULE static inline __host__ __device__
#else
#define LAYOUT_RULE static inline
#endif

struct sdraw_table {
    sdraw_kind kind;
    int rank; /* of its rows */
    uint64_t shape[SDRAW_MAX_RANK];
    uint64_t width; /* items, or components, in a row */
    uint64_t bytes; /* of the whole allocation */
    uint64_t row_words;
    bool reorders;                     /* some pivot is not the component of its column's number */
    bool only_thresholds, only_totals; /* a row of logits that one engine reads needs no more */
    uint64_t guide_bits;               /* a block's top bits, which name its bucket; at least 1 */
};

#define PANEL 8

LAYOUT_RULE const sdraw_scalar *table_row(const sdraw_table *table, uint64_t row) {
    return (const sdraw_scalar *)(const void *)(table + 1) + row * table->row_words;
}

LAYOUT_RULE uint64_t running_totals_at(const sdraw_table *table) {
    return table->only_totals ? 0 : table->width + (UINT64_C(1) << table->guide_bits);
}

/* Where the panel that holds a component starts in its row. */
LAYOUT_RULE uint64_t panel_at(uint64_t width, uint64_t component) {
    return component / PANEL * (1 + PANEL * width);
}

LAYOUT_RULE uint64_t pivots_at(uint64_t width) {
    return panel_at(width, width + PANEL - 1);
}

#endif
