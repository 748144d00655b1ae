/* The list of engines. */
#ifndef SDRAW_ENGINES_ENGINES_H
#define SDRAW_ENGINES_ENGINES_H

#include "../system/errors.h"
#include "ars/engine.h"
#include "engine.h"
#include "pcg32/engine.h"
#include "threefry/engine.h"

static const engine_row *const engines[SDRAW_ENGINE_COUNT] = {
    [SDRAW_THREEFRY] = &threefry_row,
    [SDRAW_PCG32] = &pcg32_row,
    [SDRAW_THREEFRY_KEY] = &threefry_key_row,
    [SDRAW_ARS] = &ars_row,
};

INLINE sdraw_status check_engine(sdraw_engine engine) {
    return (unsigned)engine < SDRAW_ENGINE_COUNT
               ? SDRAW_OK
               : FAIL(SDRAW_ERROR_STATE, "%d is not an engine", (int)engine);
}

/* `wanted` is what only such an engine has: "children". */
INLINE sdraw_status check_counts_calls(sdraw_engine engine, const char *wanted) {
    TRY(check_engine(engine));
    return engines[engine]->info.counts_calls
               ? SDRAW_OK
               : FAIL(SDRAW_ERROR_ARGUMENT, "the engine %s has no %s", engines[engine]->info.name,
                      wanted);
}

/* For what a sequential engine lacks. */
INLINE sdraw_status check_has_blocks(sdraw_engine engine, const char *wanted) {
    TRY(check_engine(engine));
    return engines[engine]->move_past ? FAIL(SDRAW_ERROR_ARGUMENT, "the engine %s has no %s",
                                             engines[engine]->info.name, wanted)
                                      : SDRAW_OK;
}

INLINE size_t words_of_engine(sdraw_engine engine) {
    return (size_t)engines[engine]->info.words;
}

/* Without a call of memcpy. */
INLINE void copy_words(uint64_t *to, const uint64_t *from, size_t count) {
    SDRAW_UNROLL
    for (size_t i = 0; i < SDRAW_MAX_WORDS; i++) {
        if (i < count) {
            to[i] = from[i];
        }
    }
}

#endif
