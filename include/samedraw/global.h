/* The global state and scopes. A null `rng` means the current generator: that of the thread's
 * innermost scope, or if there is none, the global state. All of this is safe among threads.
 *
 * Left unset, the global state is a ThreeFry state that seeds itself from the operating system at
 * first use, and again in the child of a fork(). One that was seeded before a fork() refuses to
 * draw in the child. The global state and scopes take only ARS and ThreeFry. */
#ifndef SAMEDRAW_GLOBAL_H
#define SAMEDRAW_GLOBAL_H

#include "threefry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a copy of `rng` the global state, or inside a seed scope, that scope's stand-in. */
SDRAW_API sdraw_status sdraw_set_global(const sdraw_rng *rng);

/* Copies the global state, or inside a seed scope, that scope's stand-in. */
SDRAW_API sdraw_status sdraw_get_global(sdraw_rng *out);

/* Makes the global state a ThreeFry state with this seed. For ARS, pass sdraw_default_rng's
 * generator to sdraw_set_global. */
SDRAW_API void sdraw_set_seed(uint64_t seed);

/* These are sdraw_set_global and sdraw_get_global for ThreeFry's typed state. The second fails
 * if the global state has another engine. */
SDRAW_API void sdraw_set_state(sdraw_state state);
SDRAW_API sdraw_status sdraw_get_state(sdraw_state *out);

/* Room for an open scope, which redirects the null generator on its own thread. Scopes nest, and
 * the innermost wins. It must not move until it is closed. */
typedef struct sdraw_scope {
    /* All of it is the library's. */
    struct sdraw_scope *outer;
    sdraw_rng stand_in; /* in a state scope, only its engine and real type count */
    uint64_t *words;    /* of the state that samplers draw from */
    uint64_t seeded_at_fork;
} sdraw_scope;

/* Opens a seed scope, in which a copy of `start` stands in for the global state. The global
 * state is left as it is. The second form takes ThreeFry's typed state. */
SDRAW_API sdraw_status sdraw_rng_open_seed_scope(sdraw_scope *scope, const sdraw_rng *start);
SDRAW_API sdraw_status sdraw_open_seed_scope(sdraw_scope *scope, sdraw_state start);

/* Opens a state scope, in which a null generator means `rng` itself, so that it advances. It
 * must stay alive until the scope is closed. The second form takes ThreeFry's typed state. */
SDRAW_API sdraw_status sdraw_rng_open_state_scope(sdraw_scope *scope, sdraw_rng *rng);
SDRAW_API sdraw_status sdraw_open_state_scope(sdraw_scope *scope, sdraw_state *rng);

/* Closes a scope of this thread, and any scope that was left open inside it. */
SDRAW_API sdraw_status sdraw_close_scope(sdraw_scope *scope);

/* ---- For bindings ---- */

/* Takes `calls` sampling calls from a generator in one step, so that no other thread gets them.
 * `first` gets the generator as it was before, from which you can then make those calls. An
 * engine that does not count its calls does not move. sdraw_rng_undo gives them back. */
SDRAW_API sdraw_status sdraw_rng_reserve(sdraw_rng *rng, uint64_t calls, sdraw_rng *first);

/* This is sdraw_rng_reserve for ThreeFry's typed state. */
SDRAW_API sdraw_status sdraw_reserve(sdraw_state *rng, uint64_t calls, sdraw_state *first);

/* Gives back the calls that sdraw_reserve took, and returns true. If the state has moved again
 * since then, this leaves it alone and returns false. */
SDRAW_API bool sdraw_give_back(sdraw_state *rng, uint64_t calls, sdraw_state first);

/* Returns true if the global state has not been seeded yet, by you or by itself. */
SDRAW_API bool sdraw_global_is_unset(void);

/* If the global state is unset, makes it from `key` as if it had seeded itself. This is for a
 * language with its own source of entropy. */
SDRAW_API void sdraw_offer_global_key(uint64_t key);

/* Returns a number that changes in the child of each fork(). A binding that keeps its own scopes
 * notes it when it seeds a stand-in. */
SDRAW_API uint64_t sdraw_fork_count(void);

/* Takes the number that was noted, and fails with SDRAW_ERROR_INHERITED in the child of a later
 * fork(). Such a binding calls it before each draw. */
SDRAW_API sdraw_status sdraw_check_not_inherited(uint64_t seeded_at_fork);

#ifdef __cplusplus
}
#endif
#endif
