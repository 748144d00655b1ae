/* The global generator and the open scopes, and what happens to them in a fork(). */
#ifndef SDRAW_API_CURRENT_H
#define SDRAW_API_CURRENT_H

#include "../system/errors.h"
#include "../system/platform.h"

static struct {
    enum { UNSET, SELF_MADE, SEEDED } origin;
    sdraw_rng rng;
    uint64_t seeded_at_fork;
} global;

static uint64_t fork_count; /* changes only in a new child, which has one thread */
static THREAD_LOCAL sdraw_scope *innermost_scope;

static system_lock global_lock = UNLOCKED;

static void take_global_lock(void) {
    take_lock(&global_lock);
}
static void unlock_global(void) {
    release_lock(&global_lock);
}

#ifdef HAS_FORK
static void enter_child(void) {
    fork_count++;
    if (global.origin == SELF_MADE) {
        global.origin = UNSET;
    }
    unlock_global();
}

static void register_fork_handlers(void) {
    pthread_atfork(take_global_lock, unlock_global, enter_child);
}
#endif

static uint64_t count_forks(void) {
#ifdef HAS_FORK
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_fork_handlers);
#endif
    return fork_count;
}

static void lock_global(void) {
    (void)count_forks();
    take_global_lock();
}

static sdraw_status check_not_inherited(uint64_t seeded_at_fork) {
    if (seeded_at_fork == fork_count) {
        return SDRAW_OK;
    }
    return FAIL(SDRAW_ERROR_INHERITED,
                "the global state was seeded before this process forked, so every worker would "
                "draw the same numbers. Give each piece of work its own state with "
                "derive(epoch, item), or seed the global state in the worker");
}

/* Needs the lock. */
static sdraw_status make_global_if_unset(void) {
    if (global.origin == UNSET) {
        TRY(sdraw_rng_seed_from_entropy(SDRAW_THREEFRY, &global.rng));
        global.origin = SELF_MADE;
    }
    return SDRAW_OK;
}

static bool is_seed_scope(const sdraw_scope *scope) {
    return scope->words == scope->stand_in.words;
}

#endif
