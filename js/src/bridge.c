/* Fills in the library's structs for the TypeScript layer, which knows none of their layouts. */
#include <samedraw/samedraw.h>

#include "../../cli/known_answers.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name

/* ---- Sizes, in the order of `SIZE` in wasm.ts ---- */

size_t EXPORTED(size_of)(int which) {
    const size_t sizes[] = {
        sizeof(sdraw_rng),    sizeof(sdraw_param),  sizeof(sdraw_distribution),
        sizeof(sdraw_draw),   sizeof(sdraw_pieces), sizeof(sdraw_endless),
        sizeof(sdraw_chains), sizeof(sdraw_slice),  sizeof(sdraw_token_request)};
    return sizes[which];
}

/* ---- Arguments. Memory comes zeroed, which is each parameter's default. ---- */

void EXPORTED(set_real)(sdraw_param *param, double value) {
    *param = sdraw_real(value);
}

void EXPORTED(set_integer)(sdraw_param *param, uint64_t bits, bool is_signed) {
    *param = is_signed ? sdraw_signed((int64_t)bits) : sdraw_unsigned(bits);
}

void EXPORTED(set_array)(sdraw_param *param, sdraw_type type, const void *data, int rank,
                         const uint64_t *shape) {
    *param = sdraw_array(type, data, rank, shape);
}

void EXPORTED(set_kind)(sdraw_distribution *distribution, sdraw_kind kind,
                        const sdraw_table *table) {
    distribution->kind = kind;
    distribution->table = table;
}

sdraw_param *EXPORTED(distribution_param)(sdraw_distribution *distribution, int k) {
    return &distribution->params[k];
}

sdraw_param *EXPORTED(request_param)(sdraw_token_request *request, int k) {
    sdraw_param *const params[] = {&request->logits, &request->temperature, &request->top_k,
                                   &request->top_p, &request->min_p};
    return params[k];
}

void EXPORTED(set_slice)(sdraw_slice *slice, double start, double count, double step) {
    *slice = (sdraw_slice){(uint64_t)start, (uint64_t)count, (int64_t)step};
}

// NOLINTNEXTLINE(readability-non-const-parameter): the chains move their words
void EXPORTED(set_chains)(sdraw_chains *chains, sdraw_engine engine, size_t count, uint64_t *words,
                          const uint64_t *rows) {
    *chains = (sdraw_chains){.engine = engine, .count = count, .words = words, .rows = rows};
}

sdraw_status EXPORTED(derive_names)(const sdraw_chains *parents, const int32_t *offsets,
                                    size_t count, const char *text, sdraw_chains *children) {
    const sdraw_name bytes = {text, (uint32_t)offsets[count]};
    const sdraw_names names = {.layout = SDRAW_NAMES_OFFSETS_32,
                               .count = count,
                               .entries = offsets,
                               .buffers = &bytes,
                               .buffer_count = 1};
    return sdraw_chains_derive_names(parents, &names, children);
}

/* ---- Results ---- */

sdraw_engine EXPORTED(engine_of_rng)(const sdraw_rng *rng) {
    return rng->engine;
}

sdraw_engine EXPORTED(engine_of_chains)(const sdraw_chains *chains) {
    return chains->engine;
}

size_t EXPORTED(count_of_chains)(const sdraw_chains *chains) {
    return chains->count;
}

int EXPORTED(words_of_engine)(sdraw_engine engine) {
    return sdraw_describe_engine(engine)->words;
}

const char *EXPORTED(name_of_engine)(sdraw_engine engine) {
    return sdraw_describe_engine(engine)->name;
}

const char *EXPORTED(parameter_at_fault)(void) {
    const sdraw_error error = sdraw_last_error_fields();
    return error.mention_count > 0 ? error.mentions[0].parameter : NULL;
}

const char *EXPORTED(instruction_set)(void) {
    sdraw_settings settings;
    return sdraw_get_settings(&settings) == SDRAW_OK ? settings.isa : NULL;
}

/* ---- Calls that pass structs by value ---- */

void EXPORTED(seed_pcg32)(uint64_t seed, uint64_t selector, bool is_purpose, sdraw_rng *out) {
    const sdraw_pcg32 rng =
        is_purpose ? sdraw_pcg32_stream(seed, selector) : sdraw_pcg32_seed(seed, selector);
    *out = sdraw_rng_of_pcg32(&rng);
}

void EXPORTED(fold_in)(sdraw_rng *key, uint64_t data) {
    *key = sdraw_rng_of_key(sdraw_key_fold_in((sdraw_key){key->words[0]}, data));
}

sdraw_status EXPORTED(split_key)(const sdraw_rng *key, sdraw_key *children, size_t count) {
    return sdraw_key_split((sdraw_key){key->words[0]}, children, count);
}

void EXPORTED(key_at)(const sdraw_key *keys, size_t index, sdraw_rng *out) {
    *out = sdraw_rng_of_key(keys[index]);
}

/* With null `chains`, `rng` draws. */
// NOLINTBEGIN(readability-non-const-parameter): they are written through the struct
sdraw_status EXPORTED(sample_logits)(sdraw_rng *rng, const sdraw_chains *chains,
                                     const sdraw_token_request *request, int64_t *ids,
                                     double *logprobs) {
    const sdraw_tokens out = {.ids = ids, .logprobs = logprobs};
    return chains ? sdraw_chains_sample_logits(chains, request, &out)
                  : sdraw_rng_sample_logits(rng, request, &out);
}
// NOLINTEND(readability-non-const-parameter)

/* `runs` gets the start and the count of each of the piece's two runs, or zeros at the end. */
sdraw_status EXPORTED(next_piece)(sdraw_pieces *pieces, size_t room, void *buffer, double runs[4]) {
    sdraw_piece piece;
    const bool any = sdraw_pieces_take(pieces, room, buffer, &piece);
    for (size_t i = 0; i < 2; i++) {
        runs[2 * i] = (double)piece.runs[i].start;
        runs[2 * i + 1] = (double)piece.runs[i].count;
    }
    return any ? sdraw_pieces_read(pieces, &piece, buffer) : SDRAW_OK;
}

/* `out` gets the number of cases, and the fingerprint. */
sdraw_status EXPORTED(self_test)(const char *text, size_t length, uint64_t out[2]) {
    known_summary summary = {0};
    const sdraw_status status = known_answers_check(text, length, &summary);
    out[0] = (uint64_t)summary.cases;
    out[1] = summary.fingerprint;
    return status;
}
