/* The layouts of the structs that rust/src/ffi.rs repeats. Its test lists them in the same order.
 */
#include "../include/samedraw/replay.h"
#include "../include/samedraw/samedraw.h"

/* Rust only makes room for what is private in these. */
#define FITS(type, words)                                                                          \
    _Static_assert(sizeof(type) <= sizeof(uint64_t[words]) &&                                      \
                       _Alignof(type) <= _Alignof(uint64_t),                                       \
                   "ffi.rs needs more room for " #type)
FITS(sdraw_draw, 128);
FITS(sdraw_endless, 704);
FITS(sdraw_bit_source, 80);
_Static_assert(sizeof(sdraw_replay) == sizeof(uint32_t[629]) && SDRAW_REPLAY_TEXT_SIZE == 5120,
               "replay.rs repeats these");

#define WHOLE(type) sizeof(type), _Alignof(type)
#define FIELD(type, name) offsetof(type, name), sizeof(((type *)0)->name)

// clang-format off
// NOLINTBEGIN(bugprone-sizeof-expression)
const size_t sdraw_rust_layout[] = {
    SDRAW_TYPE_COUNT, SDRAW_TEXT_SIZE, SDRAW_ERROR_SYSTEM, SDRAW_THREEFRY, SDRAW_ARS,
    SDRAW_ROW_STATUS_COUNT, SDRAW_NAMES_LIST,
    WHOLE(sdraw_status), WHOLE(sdraw_kind), WHOLE(sdraw_type), WHOLE(sdraw_engine),
    WHOLE(sdraw_key),
    WHOLE(sdraw_rng), FIELD(sdraw_rng, engine), FIELD(sdraw_rng, real_type),
        FIELD(sdraw_rng, words),
    WHOLE(sdraw_chains), FIELD(sdraw_chains, engine), FIELD(sdraw_chains, real_type),
        FIELD(sdraw_chains, count), FIELD(sdraw_chains, words), FIELD(sdraw_chains, rows),
    WHOLE(sdraw_name), FIELD(sdraw_name, bytes), FIELD(sdraw_name, length),
    WHOLE(sdraw_names), FIELD(sdraw_names, layout), FIELD(sdraw_names, count),
        FIELD(sdraw_names, entries), FIELD(sdraw_names, buffers), FIELD(sdraw_names, buffer_count),
        FIELD(sdraw_names, rows), FIELD(sdraw_names, first_row),
    WHOLE(sdraw_pcg32), FIELD(sdraw_pcg32, state), FIELD(sdraw_pcg32, inc),
        FIELD(sdraw_pcg32, spare), FIELD(sdraw_pcg32, has_spare),
    WHOLE(sdraw_number), FIELD(sdraw_number, type), FIELD(sdraw_number, value),
    WHOLE(sdraw_param), FIELD(sdraw_param, type), FIELD(sdraw_param, rank),
        FIELD(sdraw_param, scalar), FIELD(sdraw_param, data), FIELD(sdraw_param, shape),
        FIELD(sdraw_param, strides), FIELD(sdraw_param, on_device),
    WHOLE(sdraw_distribution), FIELD(sdraw_distribution, kind), FIELD(sdraw_distribution, params),
        FIELD(sdraw_distribution, table),
    WHOLE(sdraw_slice), FIELD(sdraw_slice, start), FIELD(sdraw_slice, count),
        FIELD(sdraw_slice, step),
    WHOLE(sdraw_mention), FIELD(sdraw_mention, parameter), FIELD(sdraw_mention, rank),
        FIELD(sdraw_mention, element),
    WHOLE(sdraw_error), FIELD(sdraw_error, status), FIELD(sdraw_error, message),
        FIELD(sdraw_error, sampler), FIELD(sdraw_error, mention_count),
        FIELD(sdraw_error, mentions),
    WHOLE(sdraw_settings), FIELD(sdraw_settings, isa), FIELD(sdraw_settings, threads),
    WHOLE(sdraw_token_request), FIELD(sdraw_token_request, logits),
        FIELD(sdraw_token_request, temperature), FIELD(sdraw_token_request, top_k),
        FIELD(sdraw_token_request, top_p), FIELD(sdraw_token_request, min_p),
    WHOLE(sdraw_tokens), FIELD(sdraw_tokens, ids), FIELD(sdraw_tokens, logprobs),
        FIELD(sdraw_tokens, statuses),
    FIELD(sdraw_engine_info, prefix), FIELD(sdraw_engine_info, words),
        FIELD(sdraw_engine_info, counts_calls),
    FIELD(sdraw_bit_source, engine), FIELD(sdraw_bit_source, key),
};
// NOLINTEND(bugprone-sizeof-expression)
// clang-format on
const size_t sdraw_rust_layout_length = sizeof sdraw_rust_layout / sizeof *sdraw_rust_layout;
