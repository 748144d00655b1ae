/* The calls of replay.h. This is a unit of its own, so that a program links it only if it uses it.
 * It needs no special flags, and calls the rest of the library only through the public headers. */
#include "../lanes/strict.h"

#if defined(__GNUC__) && !defined(__clang__) /* whose -O2 leaves these loops alone */
#pragma GCC optimize("tree-vectorize", "vect-cost-model=dynamic", "no-trapping-math")
#endif

#include "../system/float_env.h"
#include "text.h"

const char *sdraw_replay_name(sdraw_original original) {
    return row_of(original) ? row_of(original)->name : NULL;
}

sdraw_type sdraw_replay_real_type(sdraw_original original) {
    return original == SDRAW_REPLAY_TORCH || original == SDRAW_REPLAY_TORCH_CUDA ? SDRAW_F32
                                                                                 : SDRAW_F64;
}

static sdraw_status find_row(sdraw_original original, const original_row **row) {
    *row = row_of(original);
    return *row ? SDRAW_OK
                : FAIL(SDRAW_ERROR_ARGUMENT, "replay: there is no original %d", (int)original);
}

/* A stream is a plain value, which may have been anywhere since the last call. */
static sdraw_status open_stream(const sdraw_replay *replay, const original_row **row) {
    REQUIRE(replay);
    TRY(find_row(replay->original, row));
    return (*row)->check_state(replay);
}

static sdraw_status replace_stream(sdraw_replay *replay, const sdraw_replay *fresh) {
    const original_row *row;
    REQUIRE(replay);
    TRY(open_stream(fresh, &row));
    *replay = *fresh;
    return SDRAW_OK;
}

sdraw_status sdraw_replay_seed(sdraw_replay *replay, sdraw_original original, int64_t seed) {
    const original_row *row;
    TRY(find_row(original, &row));
    sdraw_replay fresh = {.original = original};
    TRY(row->seed(&fresh, seed));
    return replace_stream(replay, &fresh);
}

sdraw_status sdraw_replay_seed_words(sdraw_replay *replay, sdraw_original original,
                                     const uint32_t *words, size_t count) {
    const original_row *row;
    TRY(find_row(original, &row));
    sdraw_replay fresh = {.original = original};
    if (count == 0) {
        return REFUSE_BECAUSE(SDRAW_ERROR_STATE, &fresh, "the seed is empty");
    }
    REQUIRE(words);
    TRY(row->seed_words(&fresh, words, count));
    return replace_stream(replay, &fresh);
}

sdraw_status sdraw_replay_load(sdraw_replay *replay, sdraw_original original, const int64_t *saved,
                               size_t count, const double *spare) {
    const original_row *row;
    TRY(find_row(original, &row));
    sdraw_replay fresh = {.original = original};
    if (count > 0) {
        REQUIRE(saved);
        if (row->load == r_load) { /* another kind has another length, but this is the cause */
            TRY(check_r_kinds(&fresh, saved[0]));
        }
    }
    if (count != row->saved_count) {
        return REFUSE(SDRAW_ERROR_STATE, &fresh,
                      "the saved state must have %" PRIu64 " integers, not %" PRIu64,
                      (uint64_t)row->saved_count, (uint64_t)count);
    }
    TRY(row->load(&fresh, saved));
    if (spare && row->load != load_twister) {
        return REFUSE_BECAUSE(SDRAW_ERROR_ARGUMENT, &fresh,
                              "only numpy_legacy and python save a spare normal apart");
    }
    if (spare) {
        keep_spare(&fresh, *spare);
    }
    return replace_stream(replay, &fresh);
}

sdraw_status sdraw_replay_set_card(sdraw_replay *replay, int64_t multiprocessors,
                                   int64_t threads_per_multiprocessor) {
    const original_row *row;
    TRY(open_stream(replay, &row));
    if (row != &cuda_row) {
        return REFUSE_BECAUSE(SDRAW_ERROR_ARGUMENT, replay, "only torch_cuda has a card");
    }
    TRY(check_card(replay, multiprocessors, threads_per_multiprocessor));
    replay->words[MULTIPROCESSORS] = (uint32_t)multiprocessors;
    replay->words[THREADS_EACH] = (uint32_t)threads_per_multiprocessor;
    return SDRAW_OK;
}

sdraw_status sdraw_replay_to_text(const sdraw_replay *replay, char text[SDRAW_REPLAY_TEXT_SIZE]) {
    const original_row *row;
    TRY(open_stream(replay, &row));
    REQUIRE(text);
    write_text(replay, row, text);
    return SDRAW_OK;
}

sdraw_status sdraw_replay_from_text(sdraw_replay *replay, const char *text, size_t length) {
    REQUIRE(text);
    sdraw_replay fresh = {0};
    TRY(read_text(&fresh, text, length));
    return replace_stream(replay, &fresh);
}

OUTLINED sdraw_status check_and_fill(sdraw_replay *replay, const reals *q) {
    const original_row *row;
    TRY(open_stream(replay, &row));
    if (q->type != SDRAW_F32 && q->type != SDRAW_F64) {
        return REFUSE_BECAUSE(SDRAW_ERROR_TYPE, replay, "the type must be f32 or f64");
    }
    if (!is_finite(q->first) || !is_finite(factor_of(q))) {
        return REFUSE(SDRAW_ERROR_PARAMETER, replay, "%s must be finite, but they are %g and %g",
                      q->law == NORMAL ? "loc and scale" : "low, high and their difference",
                      q->first, q->second);
    }
    TRY(row->check_reals(replay, q));
    TRY(check_output(q->out, q->count, sdraw_type_size(q->type)));
    return q->count > 0 ? fill_reals(replay, q) : SDRAW_OK;
}

sdraw_status sdraw_replay_random(sdraw_replay *replay, sdraw_type type, void *out, size_t count) {
    const reals q = {RANDOM, type, 0, 1, out, count};
    RETURN_IN_FLOAT_ENV(check_and_fill(replay, &q));
}

sdraw_status sdraw_replay_uniform(sdraw_replay *replay, sdraw_type type, void *out, size_t count,
                                  double low, double high) {
    const reals q = {UNIFORM, type, low, high, out, count};
    RETURN_IN_FLOAT_ENV(check_and_fill(replay, &q));
}

sdraw_status sdraw_replay_normal(sdraw_replay *replay, sdraw_type type, void *out, size_t count,
                                 double loc, double scale) {
    const reals q = {NORMAL, type, loc, scale, out, count};
    RETURN_IN_FLOAT_ENV(check_and_fill(replay, &q));
}

static sdraw_status not_replayed(const sdraw_replay *replay, const char *call) {
    return REFUSE(SDRAW_ERROR_ARGUMENT, replay, "%s is not replayed for this original", call);
}

static sdraw_status check_span(const sdraw_replay *replay, const original_row *row, uint64_t span) {
    if (span > row->widest_span) {
        return REFUSE(SDRAW_ERROR_PARAMETER, replay,
                      "it draws from at most %" PRIu64 " integers, not %" PRIu64, row->widest_span,
                      span);
    }
    return SDRAW_OK;
}

OUTLINED sdraw_status fill_integers(sdraw_replay *replay, int64_t *out, size_t count, int64_t low,
                                    int64_t high) {
    const original_row *row;
    TRY(open_stream(replay, &row));
    if (!row->below) {
        return not_replayed(replay, "integers");
    }
    if (low >= high) {
        return REFUSE(SDRAW_ERROR_PARAMETER, replay,
                      "low must be below high, but they are %" PRId64 " and %" PRId64, low, high);
    }
    const uint64_t span = (uint64_t)high - (uint64_t)low;
    TRY(check_span(replay, row, span));
    TRY(check_output(out, count, sizeof *out));
    for (size_t i = 0; i < count; i++) {
        out[i] = (int64_t)((uint64_t)low + row->below(replay, span));
    }
    return SDRAW_OK;
}

sdraw_status sdraw_replay_integers(sdraw_replay *replay, int64_t *out, size_t count, int64_t low,
                                   int64_t high) {
    RETURN_IN_FLOAT_ENV(fill_integers(replay, out, count, low, high));
}

OUTLINED sdraw_status fill_permutation(sdraw_replay *replay, int64_t *out, size_t count) {
    const original_row *row;
    TRY(open_stream(replay, &row));
    if (!row->permute) {
        return not_replayed(replay, "a permutation");
    }
    TRY(check_output(out, count, sizeof *out));
    put_in_order(out, count);
    row->permute(replay, out, count);
    return SDRAW_OK;
}

sdraw_status sdraw_replay_permutation(sdraw_replay *replay, int64_t *out, size_t count) {
    RETURN_IN_FLOAT_ENV(fill_permutation(replay, out, count));
}

sdraw_status sdraw_replay_shuffle(sdraw_replay *replay, void *items, size_t count,
                                  size_t item_size) {
    TRY(sdraw_replay_permutation(replay, NULL, 0));
    TRY(check_output(items, count, item_size));
    int64_t *order = allocate(count, sizeof *order);
    char *before = allocate(count * item_size, 1);
    const sdraw_status status =
        order && before ? sdraw_replay_permutation(replay, order, count) : no_memory(replay, count);
    if (status == SDRAW_OK && count > 0) {
        memcpy(before, items, count * item_size);
        for (size_t i = 0; i < count; i++) {
            memcpy((char *)items + i * item_size, before + (size_t)order[i] * item_size, item_size);
        }
    }
    free(before);
    free(order);
    return status;
}

static sdraw_status check_weights(const sdraw_replay *replay, const choice *c) {
    TRY(check_output(c->weights, c->population, sizeof *c->weights));
    uint64_t possible = 0;
    double total = 0;
    for (size_t i = 0; i < c->population; i++) {
        if (!is_finite(c->weights[i]) || c->weights[i] < 0) {
            return REFUSE(SDRAW_ERROR_PARAMETER, replay,
                          "each weight must be finite and at least 0, not %g", c->weights[i]);
        }
        possible += c->weights[i] > 0;
        total += c->weights[i];
    }
    if (possible == 0 || !is_finite(total)) {
        return REFUSE(SDRAW_ERROR_PARAMETER, replay,
                      "the sum of the weights must be finite and above 0, not %g", total);
    }
    if (!c->replace && possible < c->count) {
        return REFUSE(SDRAW_ERROR_PARAMETER, replay,
                      "only %" PRIu64 " weights are above 0, which is too few without replacement",
                      possible);
    }
    return SDRAW_OK;
}

OUTLINED sdraw_status fill_choice(sdraw_replay *replay, const choice *c) {
    const original_row *row;
    TRY(open_stream(replay, &row));
    if (!row->choose) {
        return not_replayed(replay, "a choice");
    }
    if (c->population > INT64_MAX || c->population < (c->replace ? c->count > 0 : c->count)) {
        return REFUSE(SDRAW_ERROR_PARAMETER, replay,
                      "a population of %" PRId64 " is too small to choose %" PRIu64 "%s",
                      (int64_t)c->population, (uint64_t)c->count,
                      c->replace ? "" : " without replacement");
    }
    TRY(check_span(replay, row, c->population));
    TRY(check_output(c->out, c->count, sizeof *c->out));
    if (c->weights) {
        TRY(check_weights(replay, c));
    }
    sdraw_replay moved = *replay; /* the host may interrupt a long choice */
    TRY(row->choose(&moved, c));
    *replay = moved;
    return SDRAW_OK;
}

sdraw_status sdraw_replay_choice(sdraw_replay *replay, int64_t *out, size_t count,
                                 int64_t population, bool replace, const double *weights) {
    const choice c = {out, count, (uint64_t)population, replace, weights};
    RETURN_IN_FLOAT_ENV(fill_choice(replay, &c));
}
