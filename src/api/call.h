/* The one path of every sampling call: find the generator, move it, work, and on failure put it
 * back. */
#ifndef SDRAW_API_CALL_H
#define SDRAW_API_CALL_H

#include "../engines/engine.h"
#include "../engines/engines.h"
#include "../engines/offers.h"
#include "../system/errors.h"
#include "current.h"

/* A generator, wherever its words are: in an sdraw_rng, a typed state, a scope or the global state.
 */
typedef struct generator {
    sdraw_engine engine;
    sdraw_type real_type;
    uint64_t *words;
    bool is_global; /* so its words need the lock */
} generator;

OUTLINED sdraw_status find_current(generator *out) {
    const sdraw_scope *scope = innermost_scope;
    if (scope) {
        *out = (generator){.engine = scope->stand_in.engine,
                           .real_type = scope->stand_in.real_type,
                           .words = scope->words};
        return is_seed_scope(scope) ? check_not_inherited(scope->seeded_at_fork) : SDRAW_OK;
    }
    lock_global();
    const sdraw_status status = global.origin == SEEDED ? check_not_inherited(global.seeded_at_fork)
                                                        : make_global_if_unset();
    *out = (generator){.engine = global.rng.engine,
                       .real_type = global.rng.real_type,
                       .words = global.rng.words,
                       .is_global = true};
    unlock_global();
    return status;
}

INLINE sdraw_status check_real_type(sdraw_type type) {
    return type == SDRAW_DEFAULT_TYPE || type == SDRAW_F32 || type == SDRAW_F64
               ? SDRAW_OK
               : FAIL(SDRAW_ERROR_TYPE, "a generator's real type must be f32 or f64");
}

INLINE sdraw_status check_rng(const sdraw_rng *rng) {
    REQUIRE(rng);
    TRY(check_engine(rng->engine));
    TRY(check_real_type(rng->real_type));
    return engines[rng->engine]->check ? engines[rng->engine]->check(rng->words) : SDRAW_OK;
}

INLINE sdraw_status find_generator(sdraw_rng *rng, generator *out) {
    if (!rng) {
        return find_current(out);
    }
    *out = (generator){.engine = rng->engine, .real_type = rng->real_type, .words = rng->words};
    return check_rng(rng);
}

_Static_assert(sizeof(sdraw_state) == 2 * sizeof(uint64_t), "a typed state is ThreeFry's words");

INLINE sdraw_status find_typed(sdraw_state *state, generator *out) {
    if (!state) {
        return find_current(out);
    }
    *out = (generator){.engine = SDRAW_THREEFRY, .words = (uint64_t *)(void *)state};
    return SDRAW_OK;
}

/* A word at a time: one load of both would wait for the last call's store of the counter. */
INLINE sdraw_state copy_of_state(const volatile sdraw_state *state) {
    return (sdraw_state){.key = state->key, .counter = state->counter};
}

/* Makes `call` on `tagged`, a copy of the state or the null that means the current generator. */
#define RETURN_ON_STATE(state, call)                                                               \
    do {                                                                                           \
        sdraw_rng copy = sdraw_rng_of_state((state) ? copy_of_state(state) : sdraw_seed(0));       \
        sdraw_rng *tagged = (state) ? &copy : NULL;                                                \
        TRY(call);                                                                                 \
        if (state) {                                                                               \
            (state)->counter = copy.words[1];                                                      \
        }                                                                                          \
        return SDRAW_OK;                                                                           \
    } while (0)

typedef struct call {
    sdraw_rng before;
    uint64_t after[SDRAW_MAX_WORDS];
} call;

/* Takes `calls` counters, if the engine has one. */
INLINE sdraw_status begin_call(const generator *g, uint64_t calls, call *c) {
    const engine_row *engine = engines[g->engine];
    const size_t words = (size_t)engine->info.words;
    if (g->is_global) {
        lock_global();
        if (global.rng.engine != g->engine) {
            unlock_global();
            return FAIL(SDRAW_ERROR_STATE,
                        "another thread gave the global state another engine during this call");
        }
    }
    c->before = (sdraw_rng){.engine = g->engine, .real_type = g->real_type};
    copy_words(c->before.words, g->words, words);
    if (engine->info.counts_calls) {
        g->words[words - 1] += calls;
    }
    copy_words(c->after, g->words, words);
    if (g->is_global) {
        unlock_global();
    }
    return SDRAW_OK;
}

/* Gives a planned draw its keys, and moves the generator past it. */
INLINE sdraw_status begin_draw(const generator *g, sdraw_draw *draw, call *c) {
    const engine_row *engine = engines[g->engine];
    TRY(begin_call(g, calls_of(draw->kind), c));
    draw->origin = c->before;
    engine->keys_for(c->before.words, calls_of(draw->kind), draw->keys);
    if (engine->move_past) {
        engine->move_past(g->words, draw);
        copy_words(c->after, g->words, words_of_engine(g->engine));
    }
    return SDRAW_OK;
}

/* Sets the words, if they are still `expected`: someone else may have drawn since. */
static bool replace_words(const generator *g, const uint64_t *expected, const uint64_t *wanted) {
    const size_t words = words_of_engine(g->engine);
    if (g->is_global) {
        lock_global();
    }
    const bool untouched = memcmp(g->words, expected, words * sizeof *expected) == 0;
    if (untouched) {
        copy_words(g->words, wanted, words);
    }
    if (g->is_global) {
        unlock_global();
    }
    return untouched;
}

INLINE sdraw_status end_call(const generator *g, const call *c, sdraw_status status) {
    if (status != SDRAW_OK) {
        (void)replace_words(g, c->after, c->before.words);
    }
    return status;
}

#endif
