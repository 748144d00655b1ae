/* One index from a short list of weights or logits, with no table. The thresholds are those that a
 * table would have, and a count of them takes the place of its guide and its search. */
#ifndef SDRAW_API_ONE_INDEX_H
#define SDRAW_API_ONE_INDEX_H

#include "../read/single.h"

#include "../prepare/odds.h"
#include "call.h"

#define MOST_WITHOUT_A_TABLE 256

/* False if a table would refuse the values. */
INLINE bool make_relative(const sdraw_scalar *values, size_t count, bool are_logits,
                          sdraw_scalar *row) {
    const double least = are_logits ? -INFINITY : 0;
    double largest = least;
    for (size_t i = 0; i < count; i++) {
        const double x = get_f64(values, i);
        if (SELDOM(!in_domain(x, least, LARGEST_F64, false))) {
            return false;
        }
        largest = greater_f64(x, largest);
    }
    if (SELDOM(largest == least)) {
        return false;
    }
    const batch one = {.count = 1};
    for (size_t i = 0; i < count; i++) {
        double x = get_f64(values, i);
        relative_to_largest(&one, &largest, are_logits, &x);
        row[i].f64 = x;
    }
    return true;
}

INLINE bool drew_index_by(const generator *g, bool has_aes, const void *values, size_t count,
                          bool are_logits, sdraw_scalar *row, void *out) {
    const engine_row *engine = engines[g->engine];
    call c;
    if (begin_call(g, 1, &c) != SDRAW_OK) {
        return false;
    }
    uint64_t keys[SDRAW_MAX_WORDS];
    engine->keys_for(c.before.words, 1, keys);
    batch b = batch_of_call(engine->blocks_of, keys, SDRAW_I64);
    b.count = 1;
    b.has_aes = has_aes;
    vf64 block = 0;
    blocks(&b, 0, &block);
    if (!make_relative(values, count, are_logits, row)) {
        (void)end_call(g, &c, SDRAW_ERROR_PARAMETER);
        return false;
    }
    fill_thresholds(row, count, NULL);
    const uint64_t point = high_product_u64(get_u64(&block, 0), row[count - 1].u64);
    uint64_t index = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        index += row[i].u64 <= point;
    }
    put_u64(out, 0, index);
    return true;
}

/* `values` are from 1 to MOST_WITHOUT_A_TABLE f64s, and the engine has blocks. False, with nothing
 * changed, leaves the call to a table. Needs the default float environment. */
FLATTEN OUTLINED bool drew_index(const generator *g, const void *values, size_t count,
                                 bool are_logits, void *out) {
    sdraw_scalar row[MOST_WITHOUT_A_TABLE];
    if (USUALLY(g->engine == SDRAW_ARS && !g->is_global && has_aes_at_one_lane() && !are_logits)) {
        const generator usual = {.engine = SDRAW_ARS, .words = g->words};
        return drew_index_by(&usual, true, values, count, false, row, out);
    }
    return check_settings() == SDRAW_OK &&
           drew_index_by(g, false, values, count, are_logits, row, out);
}

#endif
