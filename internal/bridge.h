/* The C side of the Go package. It exists for two reasons:
 *
 * - An error's message belongs to the thread, and a goroutine may move to another between calls.
 *   So each fallible call returns its message itself.
 * - C may not keep Go pointers. So distributions are put together here, for one call, and a draw
 *   goes back to Go without its pointers.
 *
 * Go memory comes as `char *`, not `void *`, for which cgo would inspect the whole allocation and
 * panic on a slice of an array that lies beside a pointer in a struct. */
#ifndef SDRAW_GO_BRIDGE_H
#define SDRAW_GO_BRIDGE_H

#include <stdlib.h>
#include <string.h>

#include "../include/samedraw/samedraw.h"

#include "../src/base/table_layout.h"

typedef struct go_outcome {
    sdraw_status status;
    char *message; /* to be freed; NULL on success, or for want of memory */
} go_outcome;

static inline go_outcome outcome_of(sdraw_status status) {
    return (go_outcome){status, status == SDRAW_OK ? NULL : strdup(sdraw_last_error())};
}

/* One of the three. */
typedef struct go_source {
    sdraw_state *state;
    sdraw_pcg32 *pcg32;
    sdraw_key key;
    bool is_key;
} go_source;

typedef struct go_param {
    sdraw_type element;
    int rank;
    uint64_t scalar;
    const char *data;
    const uint64_t *shape;
} go_param;

typedef struct go_distribution {
    sdraw_kind kind;
    sdraw_type element;
    go_param params[SDRAW_MAX_PARAMS];
    const uint64_t *table; /* a copy in Go's memory */
} go_distribution;

static inline sdraw_param param_of(go_param given) {
    sdraw_param param = sdraw_array(given.element, given.data, given.rank, given.shape);
    param.scalar.u64 = given.scalar;
    return param;
}

static inline sdraw_distribution distribution_of(const go_distribution *given) {
    return (sdraw_distribution){
        given->kind,
        {param_of(given->params[0]), param_of(given->params[1]), param_of(given->params[2])},
        (const sdraw_table *)given->table};
}

/* ---- Draws ---- */

static inline go_outcome go_fill(go_source rng, go_distribution given, int rank,
                                 const uint64_t *shape, char *out) {
    const sdraw_distribution d = distribution_of(&given);
    if (rng.is_key) {
        sdraw_draw draw;
        const sdraw_status made =
            sdraw_draw_from_key(rng.key, &d, given.element, rank, shape, &draw);
        return outcome_of(made != SDRAW_OK ? made : sdraw_read(&draw, 0, (size_t)draw.length, out));
    }
    return outcome_of(rng.state ? sdraw_fill(rng.state, &d, given.element, rank, shape, out)
                                : sdraw_pcg32_fill(rng.pcg32, &d, given.element, rank, shape, out));
}

/* A draw, as words that Go's collector does not look into. */
typedef struct go_draw {
    uint64_t length;
    bool borrows[SDRAW_MAX_PARAMS];
    uint64_t words[(sizeof(sdraw_draw) + 7) / 8];
} go_draw;

static inline go_outcome go_make_draw(go_source rng, go_distribution given, int rank,
                                      const uint64_t *shape, go_draw *out) {
    const sdraw_distribution d = distribution_of(&given);
    sdraw_draw draw;
    const sdraw_status status =
        rng.is_key  ? sdraw_draw_from_key(rng.key, &d, given.element, rank, shape, &draw)
        : rng.state ? sdraw_draw_from_state(rng.state, &d, given.element, rank, shape, &draw)
                    : sdraw_draw_from_pcg32(rng.pcg32, &d, given.element, rank, shape, &draw);
    if (status == SDRAW_OK) {
        for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
            out->borrows[k] = k < draw.operand_count && draw.operands[k].data;
            draw.operands[k].data = NULL;
        }
        draw.table = NULL;
        out->length = draw.length;
        memcpy(out->words, &draw, sizeof draw);
    }
    return outcome_of(status);
}

/* Reads at `positions` if there are any, and else from `start`. */
static inline go_outcome go_read(const go_draw *kept, go_distribution given, uint64_t start,
                                 const uint64_t *positions, size_t count, char *out) {
    sdraw_draw draw;
    memcpy(&draw, kept->words, sizeof draw);
    for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
        draw.operands[k].data = kept->borrows[k] ? given.params[k].data : NULL;
    }
    draw.table = (const sdraw_table *)given.table;
    return outcome_of(positions ? sdraw_read_positions(&draw, positions, count, out)
                                : sdraw_read(&draw, start, count, out));
}

static inline go_outcome go_table_new(sdraw_kind kind, go_param given, sdraw_table **out) {
    const sdraw_param values = param_of(given);
    return outcome_of(sdraw_table_new(kind, &values, out));
}

/* ---- Shuffling and choosing ---- */

static inline go_outcome go_shuffle(go_source rng, char *items, size_t count, size_t size) {
    return outcome_of(rng.is_key  ? sdraw_key_shuffle(rng.key, items, count, size)
                      : rng.state ? sdraw_shuffle(rng.state, items, count, size)
                                  : sdraw_pcg32_shuffle(rng.pcg32, items, count, size));
}

static inline go_outcome go_permutation(go_source rng, sdraw_type type, char *out, size_t count) {
    return outcome_of(rng.is_key  ? sdraw_key_permutation(rng.key, type, out, count)
                      : rng.state ? sdraw_permutation(rng.state, type, out, count)
                                  : sdraw_pcg32_permutation(rng.pcg32, type, out, count));
}

static inline go_outcome go_choose_distinct(go_source rng, int64_t *out, size_t count,
                                            uint64_t population, go_param given) {
    const sdraw_param param = param_of(given);
    const sdraw_param *weights = given.element == SDRAW_DEFAULT_TYPE ? NULL : &param;
    return outcome_of(rng.is_key
                          ? sdraw_key_choose_distinct(rng.key, out, count, population, weights)
                          : sdraw_choose_distinct(rng.state, out, count, population, weights));
}

/* ---- States and settings ---- */

static inline go_outcome go_seed_signed(int64_t seed, sdraw_state *out) {
    return outcome_of(sdraw_seed_signed(seed, out));
}

static inline go_outcome go_seed_from_entropy(sdraw_state *out) {
    return outcome_of(sdraw_seed_from_entropy(out));
}

static inline go_outcome go_split(sdraw_state *rng, sdraw_state *children, size_t count) {
    return outcome_of(sdraw_split(rng, children, count));
}

static inline go_outcome go_key_split(sdraw_key key, sdraw_key *children, size_t count) {
    return outcome_of(sdraw_key_split(key, children, count));
}

static inline go_outcome go_derive_name(sdraw_state parent, const char *name, size_t length,
                                        sdraw_state *child) {
    return outcome_of(sdraw_derive_name(parent, name, length, child));
}

static inline go_outcome go_derive_many(sdraw_state parent, const uint64_t *ids, size_t count,
                                        sdraw_state *children) {
    return outcome_of(sdraw_derive_many(parent, ids, count, children));
}

static inline go_outcome go_from_text(go_source rng, const char *text, size_t length) {
    text = text ? text : "";
    return outcome_of(rng.state ? sdraw_state_from_text(text, length, rng.state)
                                : sdraw_pcg32_from_text(text, length, rng.pcg32));
}

static inline go_outcome go_get_settings(sdraw_settings *out) {
    return outcome_of(sdraw_get_settings(out));
}

static inline go_outcome go_set_threads(int threads) {
    return outcome_of(sdraw_set_threads(threads));
}

static inline go_outcome go_source_bytes(sdraw_source *source, char *out, size_t size) {
    return outcome_of(sdraw_source_bytes(source, out, size));
}

#define GO_SOURCE_BLOCKS 64

/* A bit source's next blocks, so that one call serves many requests. */
static inline void go_source_blocks(sdraw_source source, uint64_t *out) {
    for (int i = 0; i < GO_SOURCE_BLOCKS; i++) {
        out[i] = sdraw_block(source.key, source.position + (uint64_t)i);
    }
}

#endif
