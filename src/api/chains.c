/* Making, copying and moving the states of chains. */
#include "../engines/engines.h"
#include "../system/errors.h"
#include "call.h"
#include "packed.h"

sdraw_status sdraw_chains_seed(sdraw_engine engine, const uint64_t *seeds, const uint64_t *counters,
                               sdraw_chains *out) {
    sdraw_chains made;
    TRY(check_room(out, engine, SDRAW_DEFAULT_TYPE, &made));
    if (made.count > 0) {
        REQUIRE(seeds);
    }
    const size_t words = words_of_engine(engine);
    for (size_t done = 0; done < made.count; done += BLOCKS_AT_ONCE) {
        const size_t part = made.count - done < BLOCKS_AT_ONCE ? made.count - done : BLOCKS_AT_ONCE;
        engines[engine]->seed(seeds + done, part, made.words + done * words);
    }
    if (counters) {
        advance_states(&made, counters, 1);
    }
    *out = made;
    return SDRAW_OK;
}

sdraw_status sdraw_chains_copy(const sdraw_chains *chains, sdraw_chains *out) {
    sdraw_chains made;
    TRY(check_chains(chains));
    TRY(check_room(out, chains->engine, chains->real_type, &made));
    if (made.count != chains->count) {
        return FAIL(SDRAW_ERROR_SIZE, "a copy needs room for %" PRIu64 " chains, not %" PRIu64,
                    (uint64_t)chains->count, (uint64_t)made.count);
    }
    take_states(chains, 0, made.count, 0, made.words);
    *out = made;
    return SDRAW_OK;
}

static sdraw_status find_chain(const sdraw_chains *chains, size_t index, uint64_t **state) {
    TRY(check_chains(chains));
    if (index >= chains->count) {
        return FAIL(SDRAW_ERROR_SIZE, "there is no chain %" PRIu64 " among %" PRIu64,
                    (uint64_t)index, (uint64_t)chains->count);
    }
    *state = state_of_chain(chains, words_of_engine(chains->engine), index);
    return SDRAW_OK;
}

sdraw_status sdraw_chains_get(const sdraw_chains *chains, size_t index, sdraw_rng *out) {
    uint64_t *state;
    REQUIRE(out);
    TRY(find_chain(chains, index, &state));
    sdraw_rng rng = {.engine = chains->engine, .real_type = chains->real_type};
    copy_words(rng.words, state, words_of_engine(rng.engine));
    *out = rng;
    return SDRAW_OK;
}

sdraw_status sdraw_chains_set(const sdraw_chains *chains, size_t index, const sdraw_rng *rng) {
    uint64_t *state;
    TRY(check_rng(rng));
    TRY(find_chain(chains, index, &state));
    if (rng->engine != chains->engine) {
        return FAIL(SDRAW_ERROR_STATE, "the chains are of the engine %s, but the state is of %s",
                    engines[chains->engine]->info.name, engines[rng->engine]->info.name);
    }
    copy_words(state, rng->words, words_of_engine(rng->engine));
    return SDRAW_OK;
}

sdraw_status sdraw_chains_advance(const sdraw_chains *chains, const uint64_t *calls,
                                  size_t call_count) {
    TRY(check_chains(chains));
    TRY(check_one_or_each("counts of calls", call_count, chains->count));
    if (call_count > 0) {
        REQUIRE(calls);
    }
    advance_states(chains, calls, call_count != 1);
    return SDRAW_OK;
}
