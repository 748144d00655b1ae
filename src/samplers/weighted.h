/* Weighted choice by inversion: the first item whose threshold is above a uniform point. An item of
 * weight zero has the threshold of the one before it, so it is never the first. */
#ifndef SDRAW_SAMPLERS_WEIGHTED_H
#define SDRAW_SAMPLERS_WEIGHTED_H

#include "../base/table_layout.h"
#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../math/elementary.h"

/* From weights or logits to weights whose largest is 1, in place. */
INLINE void relative_to_largest(const batch *b, const vf64 *largest, bool are_logits, vf64 *x) {
    EACH (v, b) {
        x[v] = are_logits ? x[v] - largest[v] : abs_f64(x[v]) / largest[v];
    }
    if (are_logits) {
        exp_column(b, x, x);
    }
}

/* From the row's number, to where the row starts and to its last threshold. */
BODY void prepare_weighted(const batch *b, columns c) {
    const sdraw_table *table = b->table;
    EACH (v, b) {
        const vu64 row = small_u64_of_f64(c[0][v]) * table->row_words;
        put_u64(c[0], v, row);
        put_u64(c[1], v, gather_u64(table_row(table, 0), row + (table->width - 1)));
    }
}

/* Bisects ranges of items, each held as last << 32 | first, until one item is left. A step goes
 * through the whole column, so that its cache misses overlap. */
OUTLINED void find_first_above(const batch *b, const sdraw_scalar *thresholds, const vf64 *rows,
                               const vf64 *points, vf64 *ranges) {
    bool is_first_step = true;
    for (bool unfinished = true; unfinished; is_first_step = false) {
        vu64 spread = splat_u64(0);
        EACH (v, b) {
            vu64 first = get_u64(ranges, v) & UINT32_MAX;
            vu64 last = get_u64(ranges, v) >> 32;
            if (is_first_step || any64(first != last)) {
                const vu64 middle = (first + last) >> 1;
                const vu64 threshold = gather_u64(thresholds, get_u64(rows, v) + middle);
                const m64 above = (m64)(threshold > get_u64(points, v));
                first = pick_u64(above, first, middle + 1);
                last = pick_u64(above, middle, last);
                put_u64(ranges, v, last << 32 | first);
                spread |= first ^ last;
            }
        }
        unfinished = any64(spread != 0);
    }
    EACH (v, b) {
        put_u64(ranges, v, get_u64(ranges, v) >> 32);
    }
}

/* x * y >> 64 */
INLINE vu64 high_product_u64(vu64 x, vu64 y) {
    const vu64 first = multiply_low_words(x >> 32, y) + (multiply_low_words(x, y) >> 32);
    const vu64 second = multiply_low_words(x, y >> 32) + (first & UINT32_MAX);
    return multiply_low_words(x >> 32, y >> 32) + (first >> 32) + (second >> 32);
}

/* The guide gives the range of items that a block's top bits leave possible. */
BODY void sample_weighted(const batch *b, columns c, vf64 *out) {
    const sdraw_scalar *thresholds = table_row(b->table, 0);
    const sdraw_scalar *guide = thresholds + b->table->width;
    const uint64_t shift = 64 - b->table->guide_bits;
    column points;
    blocks(b, 0, points);
    EACH (v, b) {
        const vu64 block = get_u64(points, v);
        put_u64(out, v, gather_u64(guide, get_u64(c[0], v) + (block >> shift)));
        put_u64(points, v, high_product_u64(block, get_u64(c[1], v)));
    }
    find_first_above(b, thresholds, c[0], points, out);
}

/* PCG32 compares floats, which when not negative are in the order of their bits. */
BODY void sample_categorical(const batch *b, columns c, vf64 *out) {
    if (b->engine != SDRAW_PCG32) {
        sample_weighted(b, c, out);
        return;
    }
    column points;
    units(b, 0, points);
    EACH (v, b) {
        put_u64(out, v, splat_u64((b->table->width - 1) << 32));
    }
    find_first_above(b, table_row(b->table, 0) + running_totals_at(b->table), c[0], points, out);
}

#endif
