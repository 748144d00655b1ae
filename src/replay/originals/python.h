/* Python's random module. */
#ifndef SDRAW_REPLAY_PYTHON_H
#define SDRAW_REPLAY_PYTHON_H

#include "../choosing.h"
#include "../twister.h"

static sdraw_status python_seed_words(sdraw_replay *r, const uint32_t *words, size_t count) {
    return seed_twister_by_key(r, words, significant_words(words, count));
}

static sdraw_status python_seed(sdraw_replay *r, int64_t seed) {
    const uint64_t size = seed < 0 ? 0 - (uint64_t)seed : (uint64_t)seed;
    const uint32_t words[] = {(uint32_t)size, (uint32_t)(size >> 32)};
    return python_seed_words(r, words, 2);
}

INLINE void python_pairs(sdraw_replay *r, workspace *w, size_t pairs) {
    twister_units(r, w, w->units, 2 * pairs);
    for (size_t i = 0; i < pairs; i++) {
        w->y[i] = w->units[2 * i];
        w->x[i] = 1 - w->units[2 * i + 1];
    }
    box_muller(w, pairs);
}

/* Takes as many bits as the span has, which for a power of two is one more than it needs. */
static uint64_t python_below(sdraw_replay *r, uint64_t span) {
    const int bits = bit_length(span);
    uint64_t value;
    do {
        const uint32_t first = twister_word(r);
        value = bits <= 32 ? (uint64_t)first >> (32 - bits)
                           : joined(twister_word(r) >> (64 - bits), first);
    } while (value >= span);
    return value;
}

static void python_permute(sdraw_replay *r, int64_t *indices, size_t count) {
    shuffle_down(r, python_below, indices, count, 1);
}

static uint64_t scaled_below(sdraw_replay *r, uint64_t span) {
    return (uint64_t)(twister_unit(r) * (double)span);
}

static sdraw_status python_choose_by_weight(sdraw_replay *r, const choice *c) {
    double *sums = allocate(c->population, sizeof *sums);
    if (!sums) {
        return no_memory(r, c->population);
    }
    const double total = accumulate(c->weights, (size_t)c->population, sums);
    for (size_t i = 0; i < c->count; i++) {
        c->out[i] = (int64_t)first_above(sums, (size_t)c->population, twister_unit(r) * total);
    }
    free(sums);
    return SDRAW_OK;
}

/* `sample` copies the population if that is smaller than a set of the chosen would be. */
static uint64_t largest_pool(uint64_t count) {
    uint64_t table = 1;
    while (table < 3 * count) {
        table *= 4;
    }
    return 21 + (count > 5 ? table : 0);
}

static sdraw_status python_choose(sdraw_replay *r, const choice *c) {
    if (c->replace) {
        return c->weights ? python_choose_by_weight(r, c)
                          : choose_independently(r, scaled_below, c);
    }
    if (c->weights) {
        return REFUSE_BECAUSE(SDRAW_ERROR_ARGUMENT, r,
                              "Python has no choice with weights and without replacement");
    }
    return c->population <= largest_pool(c->count) ? choose_from_pool(r, python_below, c)
                                                   : choose_until_new(r, python_below, c);
}

static const original_row python_row = {
    .name = "python",
    .words = TWISTER_WORDS,
    .saved_count = TWISTER_SIZE + 1,
    .seed = python_seed,
    .seed_words = python_seed_words,
    .load = load_twister,
    .check_state = check_twister,
    .check_reals = check_is_f64,
    .below = python_below,
    .widest_span = UINT64_MAX,
    .permute = python_permute,
    .choose = python_choose,
};

#endif
