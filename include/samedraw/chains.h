/* Many states of one engine, used together at vector speed. Each gets what it would get alone.
 *
 *     uint64_t words[AGENTS * SDRAW_MAX_WORDS];
 *     sdraw_chains agents = {.count = AGENTS, .words = words};
 *     sdraw_rng_split(&rng, &agents);
 *     sdraw_chains_fill(&agents, &normal, SDRAW_F64, 1, (uint64_t[]){AGENTS}, moves);
 *
 * Only the engines that count their calls have chains: ARS and ThreeFry. Before a call that makes
 * chains, set their `count` and `words`, and leave `rows` null. The call sets the other fields. */
#ifndef SAMEDRAW_CHAINS_H
#define SAMEDRAW_CHAINS_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A view of many states of one engine, in memory that you own. Each state is called a chain. */
typedef struct sdraw_chains {
    /* The engine of all the chains. */
    sdraw_engine engine;
    /* The default type of reals, as in an sdraw_rng. */
    sdraw_type real_type;
    /* The number of chains. */
    size_t count;
    /* Your memory, with one state after another. sdraw_describe_engine gives the words in a
     * state, and SDRAW_MAX_WORDS for each is always enough. */
    uint64_t *words;
    /* NULL for packed chains, where chain i is state i of `words`. To select some states
     * instead, list `count` indices here, and chain i is then state rows[i]. Each index must lie
     * inside `words`. A state that is listed twice makes two calls. */
    const uint64_t *rows;
} sdraw_chains;

/* Returns a view of `rng` as one chain. A call that moves the chain moves `rng`. */
SDRAW_INLINE sdraw_chains sdraw_chains_of(sdraw_rng *rng) {
    const sdraw_chains chains = {rng->engine, rng->real_type, 1, rng->words, NULL};
    return chains;
}

/* ---- Making chains ---- */

/* Makes `children->count` independent children, in one sampling call of `rng`. */
SDRAW_API sdraw_status sdraw_rng_split(sdraw_rng *rng, sdraw_chains *children);

/* Does the same, but starts at child number `first`. So copies of one generator can each make a
 * part of a large split. */
SDRAW_API sdraw_status sdraw_rng_split_from(sdraw_rng *rng, uint64_t first, sdraw_chains *children);

/* Seeds each chain as sdraw_rng_seed would, from its item of `seeds`. `counters` has the number
 * of calls that each has already made, or is NULL for none. */
SDRAW_API sdraw_status sdraw_chains_seed(sdraw_engine engine, const uint64_t *seeds,
                                         const uint64_t *counters, sdraw_chains *out);

/* Copies the chains' states into `out`, which has the same count, and packs them there. */
SDRAW_API sdraw_status sdraw_chains_copy(const sdraw_chains *chains, sdraw_chains *out);

/* Makes one child of each parent, as sdraw_rng_fork would, in one sampling call of each. */
SDRAW_API sdraw_status sdraw_chains_fork(const sdraw_chains *parents, sdraw_chains *children);

/* Makes children by id, as sdraw_rng_derive would. There is either one parent or one for each
 * child, and likewise either one id or one for each child.
 *
 * For an address of several steps, such as a year and then a person, pass the children as the
 * parents of the next call. The two may be the same chains. */
SDRAW_API sdraw_status sdraw_chains_derive(const sdraw_chains *parents, const uint64_t *ids,
                                           size_t id_count, sdraw_chains *children);

/* Does the same with one name for all the children, in UTF-8 of `length` bytes. */
SDRAW_API sdraw_status sdraw_chains_derive_name(const sdraw_chains *parents, const char *name,
                                                size_t length, sdraw_chains *children);

/* ---- Chains from a column of names ---- */

/* A name, or a buffer that holds names. */
typedef struct sdraw_name {
    const char *bytes; /* UTF-8, which needs no terminator. */
    size_t length;     /* The number of bytes. */
} sdraw_name;

/* How a column's entries are stored. The last three are Arrow's utf8, large utf8 and utf8 view. */
typedef enum sdraw_names_layout {
    /* Each entry is an sdraw_name. */
    SDRAW_NAMES_LIST,
    /* There are count + 1 offsets of int32_t, and name i runs from offset i to offset i + 1. */
    SDRAW_NAMES_OFFSETS_32,
    /* The same, with offsets of int64_t. */
    SDRAW_NAMES_OFFSETS_64,
    /* Each has 16 bytes, which hold a name or say where it is. */
    SDRAW_NAMES_VIEWS
} sdraw_names_layout;

/* A column of names, which is read in place. It must have no nulls. For a slice of a column,
 * point `entries` at the slice's first entry. */
typedef struct sdraw_names {
    /* How the entries are stored. */
    sdraw_names_layout layout;
    /* The number of names. */
    size_t count;
    /* The names, the offsets or the views. */
    const void *entries;
    /* The bytes that the entries point into: one buffer for offsets, and any number for views. */
    const sdraw_name *buffers;
    /* The number of buffers. */
    size_t buffer_count;
    /* NULL, or for a dictionary of names, the index of each child's entry in it. */
    const uint64_t *rows;
    /* The row number that an error's message gives to the first child. */
    uint64_t first_row;
} sdraw_names;

/* Makes children by name, as sdraw_chains_derive_name does, with one name for each child or one
 * for all. A name that is not UTF-8, or lies outside its buffer, is an error that leaves the
 * parents as they were. */
SDRAW_API sdraw_status sdraw_chains_derive_names(const sdraw_chains *parents,
                                                 const sdraw_names *names, sdraw_chains *children);

/* ---- Single chains, and text ---- */

/* Copies the state of one chain into a generator. Drawing from that does not move the chain. */
SDRAW_API sdraw_status sdraw_chains_get(const sdraw_chains *chains, size_t index, sdraw_rng *out);

/* Replaces the state of one chain with that of `rng`, which must have the same engine. */
SDRAW_API sdraw_status sdraw_chains_set(const sdraw_chains *chains, size_t index,
                                        const sdraw_rng *rng);

/* Writes one state on each line, with no newline after the last. `room` is the size of `text`,
 * and `count * SDRAW_TEXT_SIZE + 1` is enough. `length` gets the number of bytes before the
 * terminator. */
SDRAW_API sdraw_status sdraw_chains_to_text(const sdraw_chains *chains, char *text, size_t room,
                                            size_t *length);

/* Restores chains from such a text. If `out->words` is null, this sets only `engine` and
 * `count`, so that you can make room and call again. Blank lines are skipped, and a text with no
 * states gives the engine ThreeFry. */
SDRAW_API sdraw_status sdraw_chains_from_text(const char *text, size_t length, sdraw_chains *out);

/* ---- Moving and drawing ---- */

/* Skips sampling calls, mod 2^64. `calls` has `call_count` numbers: either one for all the
 * chains, or one for each. */
SDRAW_API sdraw_status sdraw_chains_advance(const sdraw_chains *chains, const uint64_t *calls,
                                            size_t call_count);

/* Draws from every chain, and advances each. shape[0] is the number of chains, and row c of the
 * output is the fill that chain c would make alone. Parameters broadcast over the whole shape,
 * so they may differ by chain. */
SDRAW_API sdraw_status sdraw_chains_fill(const sdraw_chains *chains,
                                         const sdraw_distribution *distribution, sdraw_type type,
                                         int rank, const uint64_t *shape, void *out);

/* Does the same for shape[0] of JAX's keys. Each item of `keys` is the `bits` of an sdraw_key. */
SDRAW_API sdraw_status sdraw_keys_fill(const uint64_t *keys, const sdraw_distribution *distribution,
                                       sdraw_type type, int rank, const uint64_t *shape, void *out);

/* Checks the call that sdraw_chains_fill would make, and describes it in `plan`, for a reader
 * such as the GPU's. It neither reads nor moves the states, so `words` may still be null. */
SDRAW_API sdraw_status sdraw_chains_plan(const sdraw_chains *chains,
                                         const sdraw_distribution *distribution, sdraw_type type,
                                         int rank, const uint64_t *shape, sdraw_draw *plan);

/* Computes a plan's rows for `count` chains, from chain `first` on. The chains must be packed.
 * `out` is the output of all the chains, whichever rows are read. No chain moves, so afterwards
 * advance them by `sdraw_calls(plan->kind)`. */
SDRAW_API sdraw_status sdraw_chains_read(const sdraw_draw *plan, const sdraw_chains *chains,
                                         size_t first, size_t count, void *out);

#ifdef __cplusplus
}
#endif
#endif
