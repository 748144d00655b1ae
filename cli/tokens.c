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
        TRY(load_list(r, (list_syntax){.name = list_names[k]}, text, list));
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
static sdraw_param part_of(const number_list *list, const uint64_t *width, size_t step) {
    if (list->count == 0) {
        return (sdraw_param){0};
    }
    const size_t each = width ? (size_t)*width : 1;
    const size_t first = list->count > each ? step * each : 0;
    return sdraw_array(list->type, (const char *)list->items + first * sdraw_type_size(list->type),
                       width != NULL, width);
}

static sdraw_status take_step(const number_list *lists, size_t step, bool logprobs, sdraw_rng *rng,
                              void *results) {
    const sdraw_token_request wanted = {
        part_of(&lists[0], &lists[0].shape[1], step), part_of(&lists[1], NULL, step),
        part_of(&lists[2], NULL, step), part_of(&lists[3], NULL, step),
        part_of(&lists[4], NULL, step)};
    int64_t id;
    double logprob;
    TRY(sdraw_rng_sample_logits(
        rng, &wanted, &(sdraw_tokens){.ids = &id, .logprobs = logprobs ? &logprob : NULL}));
    if (logprobs) {
        memcpy((double *)results + 2 * step, (double[]){(double)id, logprob}, 2 * sizeof logprob);
    } else {
        ((int64_t *)results)[step] = id;
    }
    return SDRAW_OK;
}

sdraw_status plan_tokens(const request *r, const parameters *p, sdraw_rng *rng, values *v) {
    const uint64_t steps = count_steps(r, p);
    v->components = r->logprobs ? 2 : 0;
    v->stop = r->logprobs ? 2 * steps : steps;
    if (!hold_in_memory(r->logprobs ? SDRAW_F64 : SDRAW_I64, v->stop, v)) {
        return FAIL(SDRAW_ERROR_MEMORY, "%" PRIu64 " tokens do not fit in memory", steps);
    }
    for (size_t step = 0; step < steps; step++) {
        const sdraw_status status = take_step(p->token_lists, step, r->logprobs, rng, v->memory);
        if (status != SDRAW_OK) {
            return steps > 1
                       ? FAIL(status, "row %" PRIu64 ": %s", (uint64_t)step, sdraw_last_error())
                       : status;
        }
    }
    return SDRAW_OK;
}
