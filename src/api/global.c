/* Setting and reading the global generator, and opening and closing scopes. */
#include "../engines/engines.h"
#include "../system/errors.h"
#include "call.h"
#include "current.h"

uint64_t sdraw_fork_count(void) {
    return count_forks();
}

sdraw_status sdraw_check_not_inherited(uint64_t seeded_at_fork) {
    return check_not_inherited(seeded_at_fork);
}

bool sdraw_global_is_unset(void) {
    lock_global();
    const bool unset = global.origin == UNSET;
    unlock_global();
    return unset;
}

void sdraw_offer_global_key(uint64_t key) {
    lock_global();
    if (global.origin == UNSET) {
        global.rng = sdraw_rng_of_state(sdraw_seed(key));
        global.origin = SELF_MADE;
    }
    unlock_global();
}

static sdraw_scope *innermost_seed_scope(void) {
    sdraw_scope *scope = innermost_scope;
    while (scope && !is_seed_scope(scope)) {
        scope = scope->outer;
    }
    return scope;
}

static sdraw_status check_global(const sdraw_rng *rng) {
    TRY(check_rng(rng));
    return check_counts_calls(rng->engine, "global state or scopes");
}

sdraw_status sdraw_set_global(const sdraw_rng *rng) {
    TRY(check_global(rng));
    sdraw_scope *scope = innermost_seed_scope();
    if (scope) {
        scope->stand_in = *rng;
        scope->seeded_at_fork = fork_count;
        return SDRAW_OK;
    }
    lock_global();
    global.rng = *rng;
    global.origin = SEEDED;
    global.seeded_at_fork = fork_count;
    unlock_global();
    return SDRAW_OK;
}

sdraw_status sdraw_get_global(sdraw_rng *out) {
    REQUIRE(out);
    const sdraw_scope *scope = innermost_seed_scope();
    if (scope) {
        *out = scope->stand_in;
        return SDRAW_OK;
    }
    lock_global();
    const sdraw_status status = make_global_if_unset();
    if (status == SDRAW_OK) {
        *out = global.rng;
    }
    unlock_global();
    return status;
}

static bool is_open(const sdraw_scope *scope) {
    const sdraw_scope *open = innermost_scope;
    while (open && open != scope) {
        open = open->outer;
    }
    return open != NULL;
}

/* With null `words`, samplers draw from the stand-in. */
static sdraw_status open_scope(sdraw_scope *scope, sdraw_rng stand_in, uint64_t *words) {
    REQUIRE(scope);
    if (is_open(scope)) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "this scope is already open");
    }
    *scope = (sdraw_scope){
        .outer = innermost_scope, .stand_in = stand_in, .seeded_at_fork = count_forks()};
    scope->words = words ? words : scope->stand_in.words;
    innermost_scope = scope;
    return SDRAW_OK;
}

sdraw_status sdraw_rng_open_seed_scope(sdraw_scope *scope, const sdraw_rng *start) {
    TRY(check_global(start));
    return open_scope(scope, *start, NULL);
}

sdraw_status sdraw_rng_open_state_scope(sdraw_scope *scope, sdraw_rng *rng) {
    TRY(check_global(rng));
    return open_scope(scope, *rng, rng->words);
}

sdraw_status sdraw_open_seed_scope(sdraw_scope *scope, sdraw_state start) {
    return open_scope(scope, sdraw_rng_of_state(start), NULL);
}

sdraw_status sdraw_open_state_scope(sdraw_scope *scope, sdraw_state *rng) {
    REQUIRE(rng);
    return open_scope(scope, sdraw_rng_of_state(*rng), (uint64_t *)(void *)rng);
}

sdraw_status sdraw_close_scope(sdraw_scope *scope) {
    REQUIRE(scope);
    if (!is_open(scope)) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "this scope is not open on this thread");
    }
    innermost_scope = scope->outer;
    return SDRAW_OK;
}
