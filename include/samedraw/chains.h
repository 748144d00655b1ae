/* Many states of one engine, used together at vector speed. Each gets what it would get alone.
 *
 *     uint64_t words[AGENTS * SDRAW_MAX_WORDS];
 *     sdraw_chains agents = {.count = AGENTS, .words = words};
 *     sdraw_rng_split(&rng, &agents);
 *     sdraw_chains_fill(&agents, &normal, SDRAW_F64, 1, (uint64_t[]){AGENTS}, moves);
 *
 * Only engines that count their calls have chains. Where a call makes chains, you set their `count`
 * and `words` and leave `rows` null, and it sets the rest. */
#ifndef SAMEDRAW_CHAINS_H
#define SAMEDRAW_CHAINS_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sdraw_chains {
    sdraw_engine engine;
    sdraw_type real_type;
    size_t count;
    uint64_t *words; /* yours: one state after another, of sdraw_describe_engine()->words each */
    /* NULL; or for a selection, which stored state each chain is. Each must lie inside `words`.
     * A state that is listed twice makes two calls. */
    const uint64_t *rows;
} sdraw_chains;

/* One chain that is `rng` itself. */
SDRAW_INLINE sdraw_chains sdraw_chains_of(sdraw_rng *rng) {
    const sdraw_chains chains = {rng->engine, rng->real_type, 1, rng->words, NULL};
    return chains;
}

/* ---- Making chains ---- */

/* One sampling call. */
SDRAW_API sdraw_status sdraw_rng_split(sdraw_rng *rng, sdraw_chains *children);
/* Children first, first + 1, ... of the same call, so that a large split can be made in parts. */
SDRAW_API sdraw_status sdraw_rng_split_from(sdraw_rng *rng, uint64_t first, sdraw_chains *children);

/* `counters` may be NULL, for 0. */
SDRAW_API sdraw_status sdraw_chains_seed(sdraw_engine engine, const uint64_t *seeds,
                                         const uint64_t *counters, sdraw_chains *out);

/* Packs the chains' states into `out`, of the same count. */
SDRAW_API sdraw_status sdraw_chains_copy(const sdraw_chains *chains, sdraw_chains *out);

/* One sampling call of each parent. */
SDRAW_API sdraw_status sdraw_chains_fork(const sdraw_chains *parents, sdraw_chains *children);

/* One step of an address. There is one parent or one for each child, and the same for ids. To take
 * several steps, pass the children as the parents of the next: the two may be the same chains. */
SDRAW_API sdraw_status sdraw_chains_derive(const sdraw_chains *parents, const uint64_t *ids,
                                           size_t id_count, sdraw_chains *children);
SDRAW_API sdraw_status sdraw_chains_derive_name(const sdraw_chains *parents, const char *name,
                                                size_t length, sdraw_chains *children);

/* ---- Chains from a column of names ---- */

typedef struct sdraw_name {
    const char *bytes; /* UTF-8, with no need of a terminator */
    size_t length;
} sdraw_name;

/* What a column's entries are. The last three are Arrow's utf8, large utf8 and utf8 view. */
typedef enum sdraw_names_layout {
    SDRAW_NAMES_LIST,       /* an sdraw_name each */
    SDRAW_NAMES_OFFSETS_32, /* count + 1 of int32_t: name i runs from entry i to entry i + 1 */
    SDRAW_NAMES_OFFSETS_64, /* the same, of int64_t */
    SDRAW_NAMES_VIEWS       /* 16 bytes each, which hold a name or say where it is */
} sdraw_names_layout;

/* A column has no nulls. For a slice of one, move `entries` on to the slice's first. */
typedef struct sdraw_names {
    sdraw_names_layout layout;
    size_t count;
    const void *entries;
    const sdraw_name *buffers; /* what entries point into: one for offsets, any number for views */
    size_t buffer_count;
    const uint64_t *rows; /* NULL; or where the column is a dictionary, the entry of each child */
    uint64_t first_row;   /* the number that an error gives to the first child's row */
} sdraw_names;

/* sdraw_chains_derive_name with a name for each child, or one for all. A name that is not UTF-8 or
 * lies outside its buffer is an error, which leaves the parents as they were. */
SDRAW_API sdraw_status sdraw_chains_derive_names(const sdraw_chains *parents,
                                                 const sdraw_names *names, sdraw_chains *children);

/* ---- Single chains, and text ---- */

SDRAW_API sdraw_status sdraw_chains_get(const sdraw_chains *chains, size_t index, sdraw_rng *out);
SDRAW_API sdraw_status sdraw_chains_set(const sdraw_chains *chains, size_t index,
                                        const sdraw_rng *rng);

/* One state a line, with no newline after the last. count * SDRAW_TEXT_SIZE + 1 bytes are enough
 * room. `length` gets the bytes before the terminator. */
SDRAW_API sdraw_status sdraw_chains_to_text(const sdraw_chains *chains, char *text, size_t room,
                                            size_t *length);
/* With null `words`, only sets `engine` and `count`, so that you can make room and call again.
 * Blank lines are passed over, and a text of no states is ThreeFry's. */
SDRAW_API sdraw_status sdraw_chains_from_text(const char *text, size_t length, sdraw_chains *out);

/* ---- Moving and drawing ---- */

/* Skips sampling calls, mod 2^64. There is one count for all chains, or one for each. */
SDRAW_API sdraw_status sdraw_chains_advance(const sdraw_chains *chains, const uint64_t *calls,
                                            size_t call_count);

/* Row c of the output is the fill that chain c would make alone; shape[0] counts the chains.
 * Parameters broadcast over the whole shape, so they may differ by chain. */
SDRAW_API sdraw_status sdraw_chains_fill(const sdraw_chains *chains,
                                         const sdraw_distribution *distribution, sdraw_type type,
                                         int rank, const uint64_t *shape, void *out);

/* Likewise for JAX's keys, of which there are shape[0], each the `bits` of an sdraw_key. */
SDRAW_API sdraw_status sdraw_keys_fill(const uint64_t *keys, const sdraw_distribution *distribution,
                                       sdraw_type type, int rank, const uint64_t *shape, void *out);

/* The chains' fill in steps, for other readers. The plan has no keys, and needs no `words` yet. The
 * reader takes packed chains, and leaves it to you to advance them by sdraw_calls(plan->kind).
 * Whichever rows it reads, `out` is that of all the chains. */
SDRAW_API sdraw_status sdraw_chains_plan(const sdraw_chains *chains,
                                         const sdraw_distribution *distribution, sdraw_type type,
                                         int rank, const uint64_t *shape, sdraw_draw *plan);
SDRAW_API sdraw_status sdraw_chains_read(const sdraw_draw *plan, const sdraw_chains *chains,
                                         size_t first, size_t count, void *out);

#ifdef __cplusplus
}
#endif
#endif
