/* Runs a known-answer case on the CPU, and compares values with it. */
#include "known_answers_shared.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* ---- Running ---- */

static uint64_t whole_param(const known_case *c, const char *name) {
    const sdraw_param *param = find_param(c, name);
    return param ? param->scalar.u64 : 0;
}

static sdraw_status run_sampler(const known_case *c, sdraw_rng *rng, void *values) {
    sdraw_pieces pieces;
    sdraw_piece piece;
    TRY(sdraw_pieces_open(rng, &c->distribution, c->type, c->rank, c->shape, &pieces));
    TRY(sdraw_pieces_select(&pieces, c->start, c->count, false));
    TRY(sdraw_pieces_end_state(&pieces, rng));
    return sdraw_pieces_take(&pieces, c->count, values, &piece)
               ? sdraw_pieces_read(&pieces, &piece, values)
               : SDRAW_OK;
}

#define LONGEST_TEXT 63

/* The case's one parameter, an array of bytes. Returns their number. */
static size_t text_param(const known_case *c, char text[LONGEST_TEXT + 1]) {
    size_t length = 0;
    for (; length < c->params[0].shape[0] && length < LONGEST_TEXT; length++) {
        text[length] = (char)((const uint64_t *)c->params[0].value.data)[length];
    }
    text[length] = '\0';
    return length;
}

/* The method names the engine, unless the case gives a sequence or a purpose of PCG32. */
static sdraw_status run_seed(const known_case *c, sdraw_rng *rng) {
    const uint64_t seed = whole_param(c, "seed");
    if (find_param(c, "seq") || find_param(c, "purpose")) {
        const sdraw_pcg32 pcg32 = find_param(c, "seq")
                                      ? sdraw_pcg32_seed(seed, whole_param(c, "seq"))
                                      : sdraw_pcg32_stream(seed, whole_param(c, "purpose"));
        *rng = sdraw_rng_of_pcg32(&pcg32);
        return SDRAW_OK;
    }
    sdraw_engine engine;
    TRY(sdraw_find_engine(c->method, &engine));
    char text[LONGEST_TEXT + 1];
    if (find_param(c, "name") || find_param(c, "digits")) {
        const size_t length = text_param(c, text);
        return find_param(c, "name") ? sdraw_rng_seed_name(engine, text, length, rng)
                                     : sdraw_rng_seed_digits(engine, text, rng);
    }
    const bool negative = c->params[0].value.type == SDRAW_I64 && seed > INT64_MAX;
    (void)snprintf(text, sizeof text, "%s%" PRIu64, negative ? "-" : "",
                   negative ? 0 - seed : seed);
    return sdraw_rng_seed_digits(engine, text, rng);
}

static sdraw_status make_child(const known_case *c, sdraw_rng *rng, sdraw_rng *child) {
    if (same(c->name, "fork")) {
        return sdraw_rng_fork(rng, child);
    }
    if (same(c->method, "id")) {
        return sdraw_rng_derive(rng, whole_param(c, "id"), child);
    }
    char name[LONGEST_TEXT + 1];
    const size_t length = text_param(c, name);
    return sdraw_rng_derive_name(rng, name, length, child);
}

/* Each line of the case's one parameter is a name. */
static sdraw_status derive_from_lines(const known_case *c, sdraw_rng *rng, sdraw_chains *children) {
    const size_t length = (size_t)c->params[0].shape[0];
    int32_t *offsets = calloc(children->count + 1 + length, sizeof *offsets);
    if (!offsets) {
        return OUT_OF_MEMORY();
    }
    char *text = (char *)(offsets + children->count + 1);
    int32_t used = 0;
    for (size_t i = 0, row = 0; i < length && row < children->count; i++) {
        text[used] = (char)((const uint64_t *)c->params[0].value.data)[i];
        const bool ends_name = text[used] == '\n';
        used += !ends_name;
        offsets[row + 1] = used;
        row += ends_name;
    }
    offsets[children->count] = used;
    const sdraw_chains parent = sdraw_chains_of(rng);
    const sdraw_names names = {.layout = SDRAW_NAMES_OFFSETS_32,
                               .count = children->count,
                               .entries = offsets,
                               .buffers = &(sdraw_name){text, length},
                               .buffer_count = 1};
    const sdraw_status status = sdraw_chains_derive_names(&parent, &names, children);
    free(offsets);
    return status;
}

static sdraw_status make_children(const known_case *c, sdraw_rng *rng, sdraw_chains *children) {
    const sdraw_param *ids = find_param(c, "id");
    if (same(c->name, "split")) {
        return sdraw_rng_split(rng, children);
    }
    if (find_param(c, "names")) {
        return derive_from_lines(c, rng, children);
    }
    if (ids && ids->rank > 0) {
        const sdraw_chains parent = sdraw_chains_of(rng);
        return sdraw_chains_derive(&parent, ids->data, children->count, children);
    }
    sdraw_rng child;
    TRY(make_child(c, rng, &child));
    memcpy(children->words, child.words, sizeof child.words);
    return SDRAW_OK;
}

/* The values are the words of each child's key, one child after another. */
static sdraw_status run_children(const known_case *c, sdraw_rng *rng, uint64_t *keys) {
    const size_t key_words = (size_t)sdraw_describe_engine(rng->engine)->words - 1;
    sdraw_chains children = {.count = c->count / key_words,
                             .words = calloc(c->count + 1, sizeof rng->words)};
    if (!children.words) {
        return OUT_OF_MEMORY();
    }
    const sdraw_status status = make_children(c, rng, &children);
    for (size_t i = 0; i < c->count; i++) {
        const uint64_t *child = children.words + i / key_words * (key_words + 1);
        keys[i] = child[i % key_words] + child[key_words]; /* so a counter that is not 0 shows */
    }
    free(children.words);
    return status;
}

static sdraw_status run_bit_source(const known_case *c, sdraw_rng *rng, void *values) {
    sdraw_bit_source source;
    TRY(sdraw_rng_bit_source(rng, &source));
    if (c->type == SDRAW_U8) {
        return sdraw_bit_source_bytes(&source, values, c->count);
    }
    for (size_t i = 0; i < c->count; i++) {
        if (c->type == SDRAW_U32) {
            ((uint32_t *)values)[i] = sdraw_bit_source_u32(&source);
        } else if (c->type == SDRAW_U64) {
            ((uint64_t *)values)[i] = sdraw_bit_source_u64(&source);
        } else {
            ((double *)values)[i] = sdraw_bit_source_f64(&source);
        }
    }
    return SDRAW_OK;
}

static sdraw_param param_or_default(const known_case *c, const char *name) {
    const sdraw_param *param = find_param(c, name);
    return param ? *param : (sdraw_param){0};
}

/* One call for each value, which is the token, or with a method its log-probability. */
static sdraw_status run_tokens(const known_case *c, sdraw_rng *rng, void *values) {
    const sdraw_token_request request = {
        param_or_default(c, "logits"), param_or_default(c, "temperature"),
        param_or_default(c, "top_k"), param_or_default(c, "top_p"), param_or_default(c, "min_p")};
    for (size_t i = 0; i < c->count; i++) {
        int64_t unused;
        const sdraw_tokens out = {.ids = c->method ? &unused : (int64_t *)values + i,
                                  .logprobs = c->method ? (double *)values + i : NULL};
        TRY(sdraw_rng_sample_logits(rng, &request, &out));
    }
    return SDRAW_OK;
}

/* A stateless key's children are keys, which have calls of their own. */
static sdraw_status run_key_children(const known_case *c, sdraw_key key, void *values) {
    if (same(c->name, "fold_in")) {
        *(sdraw_key *)values = sdraw_key_fold_in(key, whole_param(c, "data"));
        return SDRAW_OK;
    }
    return sdraw_key_split(key, values, c->count);
}

static sdraw_status run(const known_case *c, sdraw_rng *rng, void *values) {
    if (c->is_sampler) {
        return run_sampler(c, rng, values);
    }
    if (same(c->name, "seed")) {
        return run_seed(c, rng);
    }
    if (same(c->name, "advance")) {
        return sdraw_rng_advance(rng, whole_param(c, "n"));
    }
    if (same(c->name, "permutation")) {
        return sdraw_rng_permutation(rng, c->type, values, c->count);
    }
    if (same(c->name, "choose_distinct")) {
        return sdraw_rng_choose_distinct(rng, values, c->count, whole_param(c, "population"),
                                         find_param(c, "weights"));
    }
    if (same(c->name, "sample_logits")) {
        return run_tokens(c, rng, values);
    }
    if (same(c->name, "cholesky")) {
        return sdraw_cholesky(find_param(c, "cov"), values);
    }
    if (same(c->name, "bit_source")) {
        return run_bit_source(c, rng, values);
    }
    if (!same(c->name, "split") && !same(c->name, "fork") && !same(c->name, "derive") &&
        !same(c->name, "fold_in")) {
        return malformed("name");
    }
    return rng->engine == SDRAW_THREEFRY_KEY
               ? run_key_children(c, (sdraw_key){rng->words[0]}, values)
               : run_children(c, rng, values);
}

/* The file has its own spelling of a key. */
static sdraw_status source_to_text(const sdraw_rng *rng, char text[SDRAW_TEXT_SIZE]) {
    if (rng->engine != SDRAW_THREEFRY_KEY) {
        return sdraw_rng_to_text(rng, text);
    }
    (void)snprintf(text, SDRAW_TEXT_SIZE, "key:%016" PRIx64, rng->words[0]);
    return SDRAW_OK;
}

sdraw_status known_case_run(const known_case *c, void *values, char after[SDRAW_TEXT_SIZE]) {
    sdraw_rng rng = c->rng;
    TRY(run(c, &rng, values));
    return source_to_text(&rng, after);
}

sdraw_status known_case_draw(const known_case *c, sdraw_draw *out, char after[SDRAW_TEXT_SIZE]) {
    sdraw_rng rng = c->rng;
    TRY(sdraw_rng_draw(&rng, &c->distribution, c->type, c->rank, c->shape, out));
    return source_to_text(&rng, after);
}

/* ---- Comparing ---- */

static uint64_t bits_at(const void *values, size_t size, size_t i) {
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
    } value;
    const char *from = (const char *)values + i * size;
    switch (size) {
    case 1:
        return *(const uint8_t *)from;
    case 2:
        memcpy(&value, from, 2);
        return value.u16;
    case 4:
        memcpy(&value, from, 4);
        return value.u32;
    default:
        memcpy(&value, from, 8);
        return value.u64;
    }
}

/* The CRC-32 of zlib, which takes the bits of little-endian values from the lowest up. */
static uint32_t crc_of_checked(const known_case *c, const void *values) {
    const size_t size = sdraw_type_size(c->type);
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < c->count; i += c->step) {
        const uint64_t bits = bits_at(values, size, i);
        for (size_t bit = 0; bit < 8 * size; bit++) {
            crc = crc >> 1 ^ (uint32_t)((crc ^ bits >> bit) & 1) * UINT32_C(0xEDB88320);
        }
    }
    return ~crc;
}

sdraw_status known_case_compare(const known_case *c, const void *values, const char *after) {
    if (!same(after, c->after)) {
        return sdraw_fail(SDRAW_ERROR_SYSTEM, "the source became %s, not %s", after, c->after);
    }
    if (checked_count(c) > KNOWN_MOST_IN_FULL) {
        const uint32_t crc = crc_of_checked(c, values);
        return crc == c->expected[0]
                   ? SDRAW_OK
                   : sdraw_fail(SDRAW_ERROR_SYSTEM,
                                "the values have the CRC %08" PRIx32 ", not %08" PRIx64, crc,
                                c->expected[0]);
    }
    for (size_t k = 0; k < checked_count(c); k++) {
        const uint64_t bits = bits_at(values, sdraw_type_size(c->type), k * c->step);
        if (bits != c->expected[k]) {
            return sdraw_fail(SDRAW_ERROR_SYSTEM,
                              "value %" PRIu64 " has the bits %" PRIx64 ", not %" PRIx64,
                              c->start + k * c->step, bits, c->expected[k]);
        }
    }
    return SDRAW_OK;
}

static sdraw_status check_case(const known_case *c, void *values, void *context) {
    known_summary *summary = context;
    char after[SDRAW_TEXT_SIZE];
    TRY(known_case_run(c, values, after));
    TRY(known_case_compare(c, values, after));
    const size_t size = sdraw_type_size(c->type);
    uint64_t hash = summary->fingerprint;
    for (size_t i = 0; i < c->count; i++) {
        /* Each step is a bijection, so no change of a single value can go unseen. */
        hash = (hash ^ hash >> 32 ^ bits_at(values, size, i)) * UINT64_C(0x9E3779B97F4A7C15);
    }
    summary->fingerprint = hash;
    summary->kinds |= (uint64_t)c->is_sampler << c->distribution.kind;
    summary->cases++;
    return SDRAW_OK;
}

sdraw_status known_answers_check(const char *text, size_t length, known_summary *out) {
    *out = (known_summary){0, 0, 0};
    return known_answers_visit(text, length, check_case, out);
}
