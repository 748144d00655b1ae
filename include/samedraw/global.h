/* The global state and scopes: what a null `rng` means. All of this is safe among threads.
 *
 * Left unset, the global state seeds itself from the operating system at first use, and again in
 * the child of a fork(). One that was seeded before a fork() refuses to draw in the child. */
#ifndef SAMEDRAW_GLOBAL_H
#define SAMEDRAW_GLOBAL_H

#include "threefry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Inside a seed scope, these act on its stand-in. Its engine must be one that counts its calls. */
SDRAW_API sdraw_status sdraw_set_global(const sdraw_rng *rng);
SDRAW_API sdraw_status sdraw_get_global(sdraw_rng *out);

/* The same for ThreeFry's typed state. */
SDRAW_API void sdraw_set_seed(uint64_t seed);
SDRAW_API void sdraw_set_state(sdraw_state state);
SDRAW_API sdraw_status sdraw_get_state(sdraw_state *out);

/* Storage for an open scope, which belongs to its thread. It must not move until it is closed. */
typedef struct sdraw_scope {
    struct sdraw_scope *outer;
    sdraw_rng stand_in; /* in a state scope, only its engine and real type count */
    uint64_t *words;    /* of the state that samplers draw from */
    uint64_t seeded_at_fork;
} sdraw_scope;

/* A seed scope: a copy of `start` stands in for the global state. */
SDRAW_API sdraw_status sdraw_rng_open_seed_scope(sdraw_scope *scope, const sdraw_rng *start);
SDRAW_API sdraw_status sdraw_open_seed_scope(sdraw_scope *scope, sdraw_state start);
/* A state scope: samplers draw from `rng`, which advances in place. */
SDRAW_API sdraw_status sdraw_rng_open_state_scope(sdraw_scope *scope, sdraw_rng *rng);
SDRAW_API sdraw_status sdraw_open_state_scope(sdraw_scope *scope, sdraw_state *rng);
/* Also closes any scope that was left open inside it. */
SDRAW_API sdraw_status sdraw_close_scope(sdraw_scope *scope);

/* ---- For bindings ---- */

/* Takes `calls` counters in one step; `first` is the generator before. sdraw_rng_undo undoes it. */
SDRAW_API sdraw_status sdraw_rng_reserve(sdraw_rng *rng, uint64_t calls, sdraw_rng *first);

/* The same for ThreeFry's typed state. */
SDRAW_API sdraw_status sdraw_reserve(sdraw_state *rng, uint64_t calls, sdraw_state *first);
/* Undoes that and returns true, unless the state has changed since. */
SDRAW_API bool sdraw_give_back(sdraw_state *rng, uint64_t calls, sdraw_state first);

/* For a host with its own source of entropy: while the first is true, the second makes the global
 * state from `key` as if it had seeded itself. */
SDRAW_API bool sdraw_global_is_unset(void);
SDRAW_API void sdraw_offer_global_key(uint64_t key);

/* For a host that keeps its own scopes: note the count when a stand-in is seeded, and check it
 * before each draw. The check fails with SDRAW_ERROR_INHERITED in the child of a later fork(). */
SDRAW_API uint64_t sdraw_fork_count(void);
SDRAW_API sdraw_status sdraw_check_not_inherited(uint64_t seeded_at_fork);

#ifdef __cplusplus
}
#endif
#endif
