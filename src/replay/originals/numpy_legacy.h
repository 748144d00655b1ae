/* numpy.random.seed and RandomState. */
#ifndef SDRAW_REPLAY_NUMPY_LEGACY_H
#define SDRAW_REPLAY_NUMPY_LEGACY_H

#include "numpy_shared.h"

static sdraw_status legacy_seed(sdraw_replay *r, int64_t seed) {
    TRY(check_seed(r, seed, 0, UINT32_MAX));
    seed_twister(r, (uint32_t)seed);
    return SDRAW_OK;
}

static sdraw_status legacy_check_reals(const sdraw_replay *r, const reals *q) {
    TRY(check_scale(r, q));
    return check_is_f64(r, q);
}

/* The polar method of Marsaglia and Bray (1964). Trying only as many points as are missing never
 * takes a word too many. */
INLINE void legacy_pairs(sdraw_replay *r, workspace *w, size_t pairs) {
    for (size_t found = 0; found < pairs;) {
        const size_t tries = pairs - found;
        twister_units(r, w, w->units, 2 * tries);
        for (size_t i = 0; i < tries; i++) {
            const double y = w->y[found] = times(w->units[2 * i], 2) - 1;
            const double x = w->x[found] = times(w->units[2 * i + 1], 2) - 1;
            found +=
                bits_of_f64(times(x, x) + times(y, y)) - 1 < bits_of_f64(1) - 1; /* in (0, 1) */
        }
    }
    for (size_t i = 0; i < pairs; i++) {
        const double square = times(w->x[i], w->x[i]) + times(w->y[i], w->y[i]);
        w->units[i] = -2 * precise_log(square) / square;
    }
    take_roots(w->units, pairs);
    for (size_t i = 0; i < pairs; i++) {
        w->x[i] *= w->units[i];
        w->y[i] *= w->units[i];
    }
}

static sdraw_status legacy_choose(sdraw_replay *r, const choice *c) {
    if (c->weights) {
        return numpy_choose_by_weight(r, c);
    }
    if (c->replace) {
        return choose_independently(r, masked_below, c);
    }
    int64_t *pool = new_pool(c);
    if (!pool) {
        return no_memory(r, c->population);
    }
    numpy_permute(r, pool, (size_t)c->population); /* all of it, even to choose none */
    for (size_t i = 0; i < c->count; i++) {
        c->out[i] = pool[i];
    }
    free(pool);
    return SDRAW_OK;
}

static const original_row legacy_row = {
    .name = "numpy_legacy",
    .words = TWISTER_WORDS,
    .saved_count = TWISTER_SIZE + 1,
    .seed = legacy_seed,
    .seed_words = seed_twister_by_key,
    .load = load_twister,
    .check_state = check_twister,
    .check_reals = legacy_check_reals,
    .below = masked_below,
    .widest_span = UINT64_MAX,
    .permute = numpy_permute,
    .choose = legacy_choose,
};

#endif
