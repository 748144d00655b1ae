/* The calls that cgo's rules keep Go from making itself.
 *
 * - Go may not pass a pointer to a struct that holds Go pointers. So distributions and chains come
 *   by value.
 * - Go memory comes as `char *`, not `void *`, for which cgo would inspect the whole allocation and
 *   panic on a slice of an array that lies beside a pointer in a struct.
 * - A draw is kept as plain words, because its unused fields would mislead Go's collector. */
#ifndef SDRAW_GO_BRIDGE_H
#define SDRAW_GO_BRIDGE_H

#include "../include/samedraw/samedraw.h"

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
    return (sdraw_distribution){given->kind,
                                {param_of(given->params[0]), param_of(given->params[1]),
                                 param_of(given->params[2]), param_of(given->params[3])},
                                (const sdraw_table *)given->table};
}

static inline sdraw_status go_cholesky(go_param given, double *out) {
    const sdraw_param cov = param_of(given);
    return sdraw_cholesky(&cov, out);
}

static inline sdraw_status go_table_new(sdraw_kind kind, go_param given, sdraw_table **out) {
    const sdraw_param values = param_of(given);
    return sdraw_table_new(kind, &values, out);
}

/* ---- Fills and draws ---- */

static inline sdraw_status go_fill(sdraw_rng *rng, go_distribution given, int rank,
                                   const uint64_t *shape, char *out) {
    const sdraw_distribution distribution = distribution_of(&given);
    return sdraw_rng_fill(rng, &distribution, given.element, rank, shape, out);
}

static inline sdraw_status go_draw(sdraw_rng *rng, go_distribution given, int rank,
                                   const uint64_t *shape, uint64_t *draw) {
    const sdraw_distribution distribution = distribution_of(&given);
    return sdraw_rng_draw(rng, &distribution, given.element, rank, shape, (sdraw_draw *)draw);
}

static inline sdraw_status go_read(const uint64_t *draw, uint64_t start, size_t count, char *out) {
    return sdraw_read((const sdraw_draw *)draw, start, count, out);
}

static inline sdraw_status go_read_box(const uint64_t *draw, const sdraw_slice *box, char *out) {
    return sdraw_read_box((const sdraw_draw *)draw, box, out);
}

static inline sdraw_status go_read_positions(const uint64_t *draw, const uint64_t *positions,
                                             size_t count, char *out) {
    return sdraw_read_positions((const sdraw_draw *)draw, positions, count, out);
}

static inline sdraw_status go_endless(sdraw_rng *rng, go_distribution given, uint64_t components,
                                      uint64_t *endless) {
    const sdraw_distribution distribution = distribution_of(&given);
    return sdraw_rng_endless(rng, &distribution, given.element, components,
                             (sdraw_endless *)endless);
}

static inline sdraw_status go_read_endless(uint64_t *endless, uint64_t start, size_t count,
                                           char *out) {
    sdraw_endless_seek((sdraw_endless *)endless, start);
    return sdraw_next_many((sdraw_endless *)endless, count, out);
}

static inline sdraw_status go_quantiles(go_distribution given, go_param shares, int rank,
                                        const uint64_t *shape, char *out) {
    const sdraw_type type = sdraw_quantile_type(given.kind);
    if (type != SDRAW_DEFAULT_TYPE && type != given.element) {
        return sdraw_fail(SDRAW_ERROR_TYPE, "a real quantile is a float64, not of the type %s",
                          sdraw_type_name(given.element));
    }
    const sdraw_distribution distribution = distribution_of(&given);
    const sdraw_param u = param_of(shares);
    return sdraw_quantiles(&distribution, &u, rank, shape, out);
}

/* ---- One value ---- */

/* `elements` has a byte for each parameter's type, from the lowest. */
static inline sdraw_status go_value(sdraw_rng *rng, sdraw_kind kind, sdraw_type element,
                                    uint32_t elements, uint64_t a, uint64_t b, uint64_t c,
                                    uint64_t d, char *out) {
    const sdraw_number params[] = {{(sdraw_type)(elements & 255), {.u64 = a}},
                                   {(sdraw_type)(elements >> 8 & 255), {.u64 = b}},
                                   {(sdraw_type)(elements >> 16 & 255), {.u64 = c}},
                                   {(sdraw_type)(elements >> 24), {.u64 = d}}};
    return sdraw_rng_value(rng, kind, element, params, out);
}

#define GO_LOOK_AHEAD 256

/* The value that an ARS state would give at every `step`-th of its next calls. The parameters are
 * the defaults, but for a shape other than 0. As chains, the calls are drawn in vectors. */
static inline sdraw_status go_look_ahead(const sdraw_rng *rng, sdraw_kind kind, double shape,
                                         uint64_t step, double *out) {
    uint64_t words[GO_LOOK_AHEAD][3];
    for (uint64_t i = 0; i < GO_LOOK_AHEAD; i++) {
        words[i][0] = rng->words[0];
        words[i][1] = rng->words[1];
        words[i][2] = rng->words[2] + i * step;
    }
    const sdraw_chains calls = {.engine = SDRAW_ARS, .count = GO_LOOK_AHEAD, .words = words[0]};
    sdraw_distribution standard = {.kind = kind};
    if (shape != 0) {
        standard.params[0] = sdraw_real(shape);
    }
    __atomic_thread_fence(__ATOMIC_RELEASE); /* whoever sees a new value must see Go's lock too */
    return sdraw_chains_fill(&calls, &standard, SDRAW_F64, 1, (const uint64_t[]){GO_LOOK_AHEAD},
                             out);
}

/* ---- Shuffling and choosing ---- */

static inline sdraw_status go_shuffle(sdraw_rng *rng, char *items, size_t count, size_t size) {
    return sdraw_rng_shuffle(rng, items, count, size);
}

static inline sdraw_status go_permutation(sdraw_rng *rng, sdraw_type type, char *out,
                                          size_t count) {
    return sdraw_rng_permutation(rng, type, out, count);
}

static inline sdraw_status go_choose_distinct(sdraw_rng *rng, int64_t *out, size_t count,
                                              uint64_t population, go_param given) {
    const sdraw_param weights = param_of(given);
    return sdraw_rng_choose_distinct(rng, out, count, population,
                                     given.element == SDRAW_DEFAULT_TYPE ? NULL : &weights);
}

/* ---- Chains ---- */

static inline sdraw_status go_split(sdraw_rng *rng, sdraw_chains children) {
    return sdraw_rng_split(rng, &children);
}

static inline sdraw_status go_chains_seed(const uint64_t *seeds, const uint64_t *counters,
                                          sdraw_chains out) {
    return sdraw_chains_seed(out.engine, seeds, counters, &out);
}

static inline sdraw_status go_chains_copy(sdraw_chains chains, sdraw_chains out) {
    return sdraw_chains_copy(&chains, &out);
}

static inline sdraw_status go_chains_fork(sdraw_chains parents, sdraw_chains children) {
    return sdraw_chains_fork(&parents, &children);
}

static inline sdraw_status go_chains_derive(sdraw_chains parents, const uint64_t *ids, size_t count,
                                            sdraw_chains children) {
    return sdraw_chains_derive(&parents, ids, count, &children);
}

static inline sdraw_status go_chains_derive_names(sdraw_chains parents, const int64_t *offsets,
                                                  size_t count, const char *text,
                                                  sdraw_chains children) {
    const sdraw_name bytes = {text, (size_t)offsets[count]};
    const sdraw_names names = {.layout = SDRAW_NAMES_OFFSETS_64,
                               .count = count,
                               .entries = offsets,
                               .buffers = &bytes,
                               .buffer_count = 1};
    return sdraw_chains_derive_names(&parents, &names, &children);
}

static inline sdraw_status go_chains_derive_name(sdraw_chains parents, const char *name,
                                                 size_t length, sdraw_chains children) {
    return sdraw_chains_derive_name(&parents, name, length, &children);
}

static inline sdraw_status go_chains_set(sdraw_chains chains, size_t index, sdraw_rng rng) {
    return sdraw_chains_set(&chains, index, &rng);
}

static inline sdraw_status go_chains_to_text(sdraw_chains chains, char *text, size_t room,
                                             size_t *length) {
    return sdraw_chains_to_text(&chains, text, room, length);
}

static inline sdraw_status go_chains_from_text(const char *text, size_t length, sdraw_chains out) {
    return sdraw_chains_from_text(text, length, &out);
}

static inline sdraw_status go_chains_advance(sdraw_chains chains, const uint64_t *calls,
                                             size_t count) {
    return sdraw_chains_advance(&chains, calls, count);
}

static inline sdraw_status go_chains_fill(sdraw_chains chains, go_distribution given, int rank,
                                          const uint64_t *shape, char *out) {
    const sdraw_distribution distribution = distribution_of(&given);
    return sdraw_chains_fill(&chains, &distribution, given.element, rank, shape, out);
}

/* ---- Tokens ---- */

typedef struct go_token_request {
    go_param params[5]; /* in the order of sdraw_token_request */
} go_token_request;

/* For `rngs`, which Go has pinned; or if that is null, for the chains. */
static inline sdraw_status go_sample_logits(sdraw_rng *const *rngs, sdraw_chains chains,
                                            go_token_request given, sdraw_tokens out) {
    const go_param *p = given.params;
    const sdraw_token_request request = {param_of(p[0]), param_of(p[1]), param_of(p[2]),
                                         param_of(p[3]), param_of(p[4])};
    return rngs ? sdraw_rngs_sample_logits(rngs, chains.count, &request, &out)
                : sdraw_chains_sample_logits(&chains, &request, &out);
}

/* ---- Several calls in one, since each from Go costs more than these do ---- */

static inline double go_pcg32_normal(sdraw_rng *rng) {
    sdraw_pcg32 typed;
    (void)sdraw_pcg32_of_rng(rng, &typed);
    const double normal = sdraw_pcg32_next_normal(&typed);
    *rng = sdraw_rng_of_pcg32(&typed);
    return normal;
}

/* All that there is to save of a bit source. */
typedef struct go_place {
    sdraw_engine engine;
    uint64_t key[SDRAW_MAX_WORDS];
    uint64_t position;
} go_place;

/* `unit_mask` gets the mask by which sdraw_bit_source_f64 makes a real of a block. */
static inline sdraw_status go_source_bytes(go_place at, char *out, size_t size,
                                           uint64_t *unit_mask) {
    sdraw_bit_source source;
    const sdraw_status status = sdraw_bit_source_resume(at.engine, at.key, at.position, &source);
    if (status != SDRAW_OK) {
        return status;
    }
    *unit_mask = source.unit_mask;
    return sdraw_bit_source_bytes(&source, out, size);
}

#endif
