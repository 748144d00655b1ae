/* The typed calls of ThreeFry's states and keys, on the generator of any engine. */
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/settings.h"
#include "call.h"
#include "fill.h"

sdraw_status sdraw_state_of_rng(const sdraw_rng *rng, sdraw_state *out) {
    REQUIRE(rng);
    REQUIRE(out);
    if (rng->engine != SDRAW_THREEFRY) {
        return FAIL(SDRAW_ERROR_STATE,
                    "the generator is not a ThreeFry state: use the calls of rng.h");
    }
    *out = (sdraw_state){.key = rng->words[0], .counter = rng->words[1]};
    return SDRAW_OK;
}

sdraw_status sdraw_seed_signed(int64_t seed, sdraw_state *out) {
    REQUIRE(out);
    if (seed < INT32_MIN) {
        return FAIL(SDRAW_ERROR_STATE, "the seed must be from -2^31 to 2^64-1, not %" PRId64, seed);
    }
    *out = sdraw_seed(seed < 0 ? (uint32_t)seed : (uint64_t)seed);
    return SDRAW_OK;
}

sdraw_status sdraw_seed_text(const char *seed, sdraw_state *out) {
    REQUIRE(seed);
    sdraw_rng rng;
    TRY(sdraw_rng_seed_digits(SDRAW_THREEFRY, seed, &rng));
    return sdraw_state_of_rng(&rng, out);
}

sdraw_status sdraw_seed_from_entropy(sdraw_state *out) {
    sdraw_rng rng;
    TRY(sdraw_rng_seed_from_entropy(SDRAW_THREEFRY, &rng));
    return sdraw_state_of_rng(&rng, out);
}

/* ---- Counters, and the global state ---- */

sdraw_status sdraw_reserve(sdraw_state *rng, uint64_t calls, sdraw_state *first) {
    REQUIRE(first);
    generator g;
    call c;
    TRY(find_typed(rng, &g));
    TRY(begin_call(&g, calls, &c));
    return end_call(&g, &c, sdraw_state_of_rng(&c.before, first));
}

bool sdraw_give_back(sdraw_state *rng, uint64_t calls, sdraw_state first) {
    generator g;
    return find_typed(rng, &g) == SDRAW_OK && g.engine == SDRAW_THREEFRY &&
           replace_words(&g, (const uint64_t[]){first.key, first.counter + calls},
                         (const uint64_t[]){first.key, first.counter});
}

sdraw_status sdraw_advance(sdraw_state *rng, uint64_t calls) {
    RETURN_ON_STATE(rng, sdraw_rng_advance(tagged, calls));
}

void sdraw_set_state(sdraw_state state) {
    const sdraw_rng rng = sdraw_rng_of_state(state);
    (void)sdraw_set_global(&rng);
}

void sdraw_set_seed(uint64_t seed) {
    sdraw_set_state(sdraw_seed(seed));
}

sdraw_status sdraw_get_state(sdraw_state *out) {
    sdraw_rng rng;
    TRY(sdraw_get_global(&rng));
    return sdraw_state_of_rng(&rng, out);
}

/* ---- Children ---- */

sdraw_status sdraw_fresh_key(sdraw_state *rng, sdraw_key *out) {
    REQUIRE(out);
    sdraw_state at;
    TRY(sdraw_reserve(rng, 1, &at));
    out->bits = sdraw_block(at.key, at.counter);
    return SDRAW_OK;
}

sdraw_status sdraw_fork(sdraw_state *rng, sdraw_state *child) {
    REQUIRE(child);
    sdraw_key fresh;
    TRY(sdraw_fresh_key(rng, &fresh));
    *child = sdraw_seed(fresh.bits);
    return SDRAW_OK;
}

sdraw_status sdraw_split(sdraw_state *rng, sdraw_state *children, size_t count) {
    sdraw_state at;
    TRY(check_settings());
    TRY(check_output(children, count, sizeof *children));
    TRY(sdraw_reserve(rng, 1, &at));
    sdraw_rng parent = sdraw_rng_of_state(at);
    const sdraw_status status = sdraw_rng_split(
        &parent, &(sdraw_chains){.count = count, .words = (uint64_t *)(void *)children});
    if (status != SDRAW_OK) {
        (void)sdraw_give_back(rng, 1, at);
    }
    return status;
}

sdraw_status sdraw_key_split(sdraw_key key, sdraw_key *children, size_t count) {
    TRY(check_settings());
    TRY(check_output(children, count, sizeof *children));
    light_kernels()->blocks(SDRAW_THREEFRY, sdraw_rng_of_key(key).words, 0, count, children);
    return SDRAW_OK;
}

sdraw_state sdraw_derive(sdraw_state parent, uint64_t id) {
    sdraw_rng rng = sdraw_rng_of_state(parent);
    (void)sdraw_rng_derive(&rng, id, &rng);
    return sdraw_seed(rng.words[0]);
}

sdraw_status sdraw_derive_name(sdraw_state parent, const char *name, size_t length,
                               sdraw_state *child) {
    REQUIRE(child);
    sdraw_rng rng = sdraw_rng_of_state(parent);
    TRY(sdraw_rng_derive_name(&rng, name, length, &rng));
    return sdraw_state_of_rng(&rng, child);
}

sdraw_status sdraw_derive_many(sdraw_state parent, const uint64_t *ids, size_t count,
                               sdraw_state *children) {
    sdraw_rng rng = sdraw_rng_of_state(parent);
    const sdraw_chains parents = sdraw_chains_of(&rng);
    return sdraw_chains_derive(
        &parents, ids, count,
        &(sdraw_chains){.count = count, .words = (uint64_t *)(void *)children});
}

/* ---- Values ---- */

sdraw_status sdraw_fill(sdraw_state *rng, const sdraw_distribution *distribution, sdraw_type type,
                        int rank, const uint64_t *shape, void *out) {
    if (!rng || rank == 0 || (rank == 1 && shape && shape[0] <= MOST_FEW)) {
        RETURN_ON_STATE(rng, sdraw_rng_fill(tagged, distribution, type, rank, shape, out));
    }
    generator
        g; /* long work must move the state first, since the host may draw from it meanwhile */
    TRY(find_typed(rng, &g));
    RETURN_IN_FLOAT_ENV(fill_by_draw(&g, distribution, type, rank, shape, out));
}

sdraw_status sdraw_draw_from_state(sdraw_state *rng, const sdraw_distribution *distribution,
                                   sdraw_type type, int rank, const uint64_t *shape,
                                   sdraw_draw *out) {
    RETURN_ON_STATE(rng, sdraw_rng_draw(tagged, distribution, type, rank, shape, out));
}

sdraw_status sdraw_shuffle(sdraw_state *rng, void *items, size_t count, size_t item_size) {
    RETURN_ON_STATE(rng, sdraw_rng_shuffle(tagged, items, count, item_size));
}

sdraw_status sdraw_permutation(sdraw_state *rng, sdraw_type type, void *out, size_t count) {
    RETURN_ON_STATE(rng, sdraw_rng_permutation(tagged, type, out, count));
}

sdraw_status sdraw_choose_distinct(sdraw_state *rng, int64_t *out, size_t count,
                                   uint64_t population, const sdraw_param *weights) {
    RETURN_ON_STATE(rng, sdraw_rng_choose_distinct(tagged, out, count, population, weights));
}

sdraw_status sdraw_draw_from_key(sdraw_key key, const sdraw_distribution *distribution,
                                 sdraw_type type, int rank, const uint64_t *shape,
                                 sdraw_draw *out) {
    sdraw_rng rng = sdraw_rng_of_key(key);
    return sdraw_rng_draw(&rng, distribution, type, rank, shape, out);
}

sdraw_status sdraw_key_shuffle(sdraw_key key, void *items, size_t count, size_t item_size) {
    sdraw_rng rng = sdraw_rng_of_key(key);
    return sdraw_rng_shuffle(&rng, items, count, item_size);
}

sdraw_status sdraw_key_permutation(sdraw_key key, sdraw_type type, void *out, size_t count) {
    sdraw_rng rng = sdraw_rng_of_key(key);
    return sdraw_rng_permutation(&rng, type, out, count);
}

sdraw_status sdraw_key_choose_distinct(sdraw_key key, int64_t *out, size_t count,
                                       uint64_t population, const sdraw_param *weights) {
    sdraw_rng rng = sdraw_rng_of_key(key);
    return sdraw_rng_choose_distinct(&rng, out, count, population, weights);
}

/* ---- Bit sources ---- */

sdraw_status sdraw_source_from_state(sdraw_state *rng, sdraw_source *out) {
    REQUIRE(out);
    sdraw_key fresh;
    TRY(sdraw_fresh_key(rng, &fresh));
    *out = (sdraw_source){.key = fresh.bits};
    return SDRAW_OK;
}

sdraw_status sdraw_source_bytes(sdraw_source *source, void *out, size_t size) {
    REQUIRE(source);
    sdraw_bit_source bits;
    TRY(sdraw_bit_source_resume(SDRAW_THREEFRY, (const uint64_t[SDRAW_MAX_WORDS]){source->key},
                                source->position, &bits));
    TRY(sdraw_bit_source_bytes(&bits, out, size));
    source->position = sdraw_bit_source_position(&bits);
    return SDRAW_OK;
}
