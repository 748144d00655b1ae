#include "tokens.h"

#include <string.h>

/* In the order of their options, and of `token_lists`. */
static const char *const list_names[TOKEN_LISTS] = {"logits", "temperature", "top-k", "top-p",
                                                    "min-p"};

static uint64_t count_steps(const request *r, const parameters *p) {
    return r->given[OPTION_COUNT] ? r->count : p->token_lists[0].shape[0];
}

sdraw_status load_token_lists(const request *r, parameters *out) {
    if (!r->given[OPTION_LOGITS]) {
        return REFUSE("sample_logits needs --logits");
    }
    for (int k = 0; k < TOKEN_LISTS; k++) {
        const char *text = r->given[OPTION_LOGITS + k];
        number_list *list = &out->token_lists[k];
        if (!text) {
            continue;
        }
        TRY(load_list(r, (list_syntax){.name = list_names[k], .counted = k > 0}, text, list));
        const uint64_t given = k == 0 ? list->shape[0] : list->count;
        if (given != 1 && given != count_steps(r, out)) {
            return REFUSE("--%s has %" PRIu64 " %s, but the count of tokens is %" PRIu64
                          "; give one, or one for each",
                          list_names[k], given, k == 0 ? "rows" : "numbers", count_steps(r, out));
        }
    }
    return SDRAW_OK;
}

/* A step's `width` numbers, with no axis for a setting. An empty list gives the default. */
static sdraw_param part_of(const number_list *list, const uint64_t *width, uint64_t step) {
    if (list->count == 0) {
        return (sdraw_param){0};
    }
    const size_t each = width ? (size_t)*width : 1;
    const size_t first = list->count > each ? (size_t)step * each : 0;
    return sdraw_array(list->type, (const char *)list->items + first * sdraw_type_size(list->type),
                       width != NULL, width);
}

static sdraw_status take_step(const number_list *lists, uint64_t step, sdraw_rng *rng,
                              const sdraw_tokens *out) {
    const sdraw_token_request wanted = {
        part_of(&lists[0], &lists[0].shape[1], step), part_of(&lists[1], NULL, step),
        part_of(&lists[2], NULL, step), part_of(&lists[3], NULL, step),
        part_of(&lists[4], NULL, step)};
    return sdraw_rng_sample_logits(rng, &wanted, out);
}

/* With log-probabilities, each step is a pair of f64. */
static sdraw_status read_tokens(values *v, uint64_t start, size_t count, void *out) {
    const size_t each = v->components > 0 ? 2 : 1;
    for (size_t i = 0; i < count / each; i++) {
        const uint64_t step = start / each + i;
        int64_t id;
        double logprob;
        const sdraw_tokens token = {.ids = &id, .logprobs = each == 2 ? &logprob : NULL};
        const sdraw_status status = take_step(v->token_lists, step, &v->rng, &token);
        if (status != SDRAW_OK) {
            return FAIL(status, "row %" PRIu64 ": %s", step, sdraw_last_error());
        }
        if (each == 2) {
            memcpy((double *)out + 2 * i, (double[]){(double)id, logprob}, 2 * sizeof logprob);
        } else {
            ((int64_t *)out)[i] = id;
        }
    }
    return SDRAW_OK;
}

static bool steps_differ(const number_list *lists) {
    bool differ = lists[0].shape[0] > 1;
    for (int k = 1; k < TOKEN_LISTS; k++) {
        differ |= lists[k].count > 1;
    }
    return differ;
}

/* Any step may be refused, so all are taken before one is written. They need no more memory than
 * their lists have. */
static sdraw_status take_all_steps(sdraw_rng *rng, values *v) {
    if (!hold_in_memory(v->type, v->stop, v)) {
        return OUT_OF_MEMORY();
    }
    TRY(read_tokens(v, 0, (size_t)v->stop, v->memory));
    *rng = v->rng;
    return SDRAW_OK;
}

sdraw_status plan_tokens(const request *r, const parameters *p, sdraw_rng *rng, values *v) {
    const uint64_t steps = count_steps(r, p);
    v->type = r->logprobs ? SDRAW_F64 : SDRAW_I64;
    v->size = sdraw_type_size(v->type);
    v->components = r->logprobs ? 2 : 0;
    v->starts_with_index = r->logprobs;
    v->stop = r->logprobs ? 2 * steps : steps;
    v->token_lists = p->token_lists;
    if (steps_differ(p->token_lists)) {
        return take_all_steps(rng, v);
    }
    v->read = read_tokens;
    v->in_order = true;

    /* One step checks them all. A state file needs the end state, which PCG32 must walk to. */
    const bool walks =
        r->given[OPTION_STATE_FILE] && !sdraw_describe_engine(rng->engine)->counts_calls;
    const uint64_t trials = walks ? steps : smaller(steps, 1);
    for (uint64_t step = 0; step < trials; step++) {
        TRY(take_step(p->token_lists, step, rng, &(sdraw_tokens){.ids = &(int64_t){0}}));
    }
    return sdraw_rng_advance(rng, steps - trials);
}
