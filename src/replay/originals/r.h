/* R's set.seed, with its default kinds of generator and of normal, and both kinds of sampling. */
#ifndef SDRAW_REPLAY_R_H
#define SDRAW_REPLAY_R_H

#include "r_weights.h"

/* A congruential generator fills the state, after 51 steps. The integer -2^31 is R's NA. */
static sdraw_status r_seed(sdraw_replay *r, int64_t seed) {
    TRY(check_seed(r, seed, -INT32_MAX, INT32_MAX));
    uint32_t word = (uint32_t)seed;
    for (int i = -51; i < TWISTER_SIZE; i++) {
        word = 69069 * word + 1;
        r->words[i < 0 ? 0 : i] = word;
    }
    r->words[POSITION] = TWISTER_SIZE;
    return SDRAW_OK;
}

static sdraw_status r_seed_words(sdraw_replay *r, const uint32_t *words, size_t count) {
    if (significant_words(words, count) > 1) {
        return REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "the seed must be at most 2147483647");
    }
    return r_seed(r, words[0]);
}

/* .Random.seed begins with the generator's kind + 100 * the normals' + 10000 * the sampling's. */
static sdraw_status check_r_kinds(const sdraw_replay *r, int64_t kinds) {
    if (kinds != 403 && kinds != 10403) {
        return REFUSE(SDRAW_ERROR_STATE, r, "a .Random.seed that begins with %" PRId64 " has %s",
                      kinds,
                      kinds % 100 != 3         ? "another kind than Mersenne-Twister"
                      : kinds / 100 % 100 != 4 ? "another normal.kind than Inversion"
                                               : "an unknown sample.kind");
    }
    return SDRAW_OK;
}

static sdraw_status r_load(sdraw_replay *r, const int64_t *saved) {
    TRY(check_saved(r, saved, TWISTER_SIZE + 2, INT32_MIN, INT32_MAX));
    r->original = saved[0] == 403 ? SDRAW_REPLAY_R_ROUNDING : SDRAW_REPLAY_R;
    r->words[POSITION] = saved[1] == 0 ? TWISTER_SIZE : (uint32_t)saved[1]; /* as R reads it */
    for (size_t i = 0; i < TWISTER_SIZE; i++) {
        r->words[i] = (uint32_t)saved[i + 2];
    }
    return SDRAW_OK;
}

static sdraw_status r_check_reals(const sdraw_replay *r, const reals *q) {
    TRY(check_is_f64(r, q));
    return check_scale_and_order(r, q);
}

/* R chooses from a pool, which is a shuffle in reverse that also draws for the last item. */
static void r_permute(sdraw_replay *r, int64_t *indices, size_t count) {
    shuffle_down(r, r_below, indices, count, 0);
    for (size_t i = 0; i < count / 2; i++) {
        swap_indices(indices, i, count - 1 - i);
    }
}

static sdraw_status r_choose(sdraw_replay *r, const choice *c) {
    if (c->weights) {
        return r_choose_by_weight(r, c);
    }
    if (c->replace || c->count < 2) {
        return choose_independently(r, r_below, c);
    }
    const bool is_sparse = c->population > 10000000 && c->count <= c->population / 2;
    return is_sparse ? choose_until_new(r, r_below, c) : choose_from_pool(r, r_below, c);
}

#define R_ROW(its_name)                                                                            \
    {                                                                                              \
        .name = (its_name), .words = TWISTER_SIZE + 1, .saved_count = TWISTER_SIZE + 2,            \
        .seed = r_seed, .seed_words = r_seed_words, .load = r_load, .check_state = check_twister,  \
        .check_reals = r_check_reals, .below = r_below, .widest_span = 4500000000000000,           \
        .permute = r_permute, .choose = r_choose                                                   \
    }

static const original_row r_row = R_ROW("r");
static const original_row r_rounding_row = R_ROW("r_rounding");

#endif
