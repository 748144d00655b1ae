/* A short multinomial, with no table and no plan. Its splits are those of read/vectors/halving.h,
 * drawn one after another, since so few would leave a vector's lanes empty. */
#ifndef SDRAW_API_FEW_COUNTS_H
#define SDRAW_API_FEW_COUNTS_H

#include "../read/single.h"

#include "../prepare/odds.h"
#include "../prepare/scalars.h"
#include "call.h"
#include "one_index.h"

#define MOST_FEW_COUNTS 16

/* How many trials go to the left half. `share` is as fill_splits leaves it. */
FLATTEN OUTLINED uint64_t trials_on_the_left(const batch *b, uint64_t trials, double share) {
    vf64 held[BINOMIAL_COLUMNS] = {[BINOMIAL_N] = (double)(int64_t)trials,
                                   [BINOMIAL_P] = fabs(share),
                                   [BINOMIAL_TURN] = copysign(1, share)};
    vf64 *c[BINOMIAL_COLUMNS];
    SDRAW_UNROLL
    for (int k = 0; k < BINOMIAL_COLUMNS; k++) {
        c[k] = &held[k];
    }
    batch one = *b;
    one.count = 1;
    vf64 drawn = 0;
    prepare_turned_binomial(&one, c);
    sample_binomial(&one, c, &drawn);
    return signbit(share) ? get_u64(&drawn, 0) : trials - get_u64(&drawn, 0);
}

/* `length` counts, in vectors of `width`, from f64 `pvals`. False, with nothing changed, leaves the
 * call to a table. Needs the default float environment. */
static bool drew_counts(const generator *g, number n, const void *pvals, size_t width,
                        size_t length, void *out) {
    const engine_row *engine = engines[g->engine];
    sdraw_scalar shares[MOST_FEW_COUNTS];
    number trials;
    call c;
    if (!(catalog[SDRAW_MULTINOMIAL].engines >> g->engine & 1) || check_settings() != SDRAW_OK ||
        !take_param(SDRAW_MULTINOMIAL, 0, &n, &trials) ||
        !make_relative(pvals, width, false, shares) || begin_call(g, 1, &c) != SDRAW_OK) {
        return false;
    }
    fill_splits(shares, width);
    uint64_t keys[SDRAW_MAX_WORDS];
    engine->keys_for(c.before.words, 1, keys);
    batch b = batch_of_call(engine->blocks_of, keys, SDRAW_I64);
    b.has_aes = has_aes_at_one_lane();
    uint64_t counts[MOST_FEW_COUNTS] = {0};
    for (size_t base = 0; base < length; base += width) {
        counts[base] = whole_of(trials).bits;
        for (size_t half = MOST_FEW_COUNTS / 2; half > 0; half /= 2) {
            for (size_t middle = half; middle < width; middle += 2 * half) {
                uint64_t *left = &counts[base + middle - half];
                const uint64_t both = *left;
                b.first = base + middle;
                *left = both > 0 ? trials_on_the_left(&b, both, shares[middle].f64) : 0;
                counts[base + middle] = both - *left;
            }
        }
    }
    memcpy(out, counts, length * sizeof *counts);
    return true;
}

#endif
