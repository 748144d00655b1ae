/* The states of chains, wherever they are stored. */
#ifndef SDRAW_API_PACKED_H
#define SDRAW_API_PACKED_H

#include "../engines/engines.h"
#include "../system/errors.h"
#include "../system/memory.h"
#include "../system/settings.h"
#include "call.h"

INLINE sdraw_status check_chains(const sdraw_chains *chains) {
    REQUIRE(chains);
    TRY(check_counts_calls(chains->engine, "chains or children"));
    TRY(check_real_type(chains->real_type));
    const uint64_t *states = chains->words;
    if (chains->count > 0) {
        REQUIRE(states);
    }
    return check_output(states, chains->count, words_of_engine(chains->engine) * sizeof *states);
}

/* For chains that a call is to make: `made` gets them as they will be. */
INLINE sdraw_status check_room(const sdraw_chains *out, sdraw_engine engine, sdraw_type real_type,
                               sdraw_chains *made) {
    REQUIRE(out);
    if (out->rows) {
        return FAIL(SDRAW_ERROR_ARGUMENT,
                    "new chains are packed, so their rows must be a null pointer");
    }
    TRY(check_counts_calls(engine, "chains or children"));
    TRY(check_output(out->words, out->count, words_of_engine(engine) * sizeof *out->words));
    *made = (sdraw_chains){
        .engine = engine, .real_type = real_type, .count = out->count, .words = out->words};
    return SDRAW_OK;
}

/* `what` has one for all the chains, or one for each. */
static sdraw_status check_one_or_each(const char *what, size_t given, size_t chains) {
    return given == 1 || given == chains
               ? SDRAW_OK
               : FAIL(SDRAW_ERROR_ARGUMENT, "%" PRIu64 " %s do not broadcast to %" PRIu64 " chains",
                      (uint64_t)given, what, (uint64_t)chains);
}

static sdraw_status check_family(const sdraw_chains *parents, const sdraw_chains *children,
                                 sdraw_chains *made) {
    TRY(check_settings());
    TRY(check_chains(parents));
    TRY(check_room(children, parents->engine, parents->real_type, made));
    return check_one_or_each("parents", parents->count, made->count);
}

INLINE uint64_t *state_of_chain(const sdraw_chains *chains, size_t words, size_t index) {
    return chains->words + (chains->rows ? (size_t)chains->rows[index] : index) * words;
}

/* Packs states first .. first+count-1, as each is before it is moved on by `calls`. */
static void take_states(const sdraw_chains *chains, size_t first, size_t count, uint64_t calls,
                        uint64_t *packed) {
    const sdraw_chains from = *chains;
    const size_t words = words_of_engine(from.engine);
    for (size_t i = 0; i < count; i++) {
        uint64_t *state = state_of_chain(&from, words, first + i);
        copy_words(packed + i * words, state, words);
        if (calls != 0) {
            state[words - 1] += calls;
        }
    }
}

static void advance_states(const sdraw_chains *chains, const uint64_t *calls, size_t call_step) {
    const sdraw_chains from = *chains;
    const size_t words = words_of_engine(from.engine);
    for (size_t i = 0; i < from.count; i++) {
        state_of_chain(&from, words, i)[words - 1] += calls[i * call_step];
    }
}

/* Moves the chains first and gives a packed copy to read, so that others may use them meanwhile. */
static sdraw_status begin_chains(const sdraw_chains *chains, uint64_t calls, uint64_t **before) {
    *before = allocate_large(
        (uint64_t)chains->count * words_of_engine(chains->engine) * sizeof **before + 1);
    if (!*before) {
        return FAIL(SDRAW_ERROR_MEMORY, "no memory to copy %" PRIu64 " chains",
                    (uint64_t)chains->count);
    }
    take_states(chains, 0, chains->count, calls, *before);
    return SDRAW_OK;
}

/* Frees the copy, and after a failure puts the chains back. */
static sdraw_status end_chains(const sdraw_chains *chains, uint64_t calls, uint64_t *before,
                               sdraw_status status) {
    const size_t words = words_of_engine(chains->engine);
    for (size_t i = chains->count; status != SDRAW_OK && i-- > 0;) { /* one may be listed twice */
        const generator chain = {.engine = chains->engine,
                                 .words = state_of_chain(chains, words, i)};
        uint64_t after[SDRAW_MAX_WORDS];
        copy_words(after, before + i * words, words);
        after[words - 1] += calls;
        (void)replace_words(&chain, after, before + i * words);
    }
    free(before);
    return status;
}

#endif
