/* One row's token, from its logits, its settings and its generator. */
#ifndef SDRAW_PREPARE_TOKENS_PICK_H
#define SDRAW_PREPARE_TOKENS_PICK_H

#include "../../base/logit_row.h"
#include "../../base/numbers.h"
#include "../../engines/engines.h"
#include "../../system/settings.h"
#include "filters.h"

typedef struct token_settings {
    double temperature, top_k, top_p, min_p;
} token_settings;

INLINE bool is_sequential(sdraw_engine engine) {
    return engines[engine]->move_past != NULL;
}

/* Finds the row's peaks and its top. */
static sdraw_row_status survey_row(logit_row *row) {
    const double most = cpu_kernels()->tokens->find_peaks(row);
    if (!(most > -INFINITY)) {
        return isnan(most) ? SDRAW_ROW_BAD_LOGIT : SDRAW_ROW_ALL_MASKED;
    }
    row->top = (token){most, cpu_kernels()->tokens->find_logit(row, most, 1)};
    return SDRAW_ROW_OK;
}

static uint32_t pick_by_inversion(const logit_row *row, token top_k_end, token end, double top_p,
                                  const uint64_t *words, double *room) {
    const token_kernels *kernels = cpu_kernels()->tokens;
    if (top_p < 1) {
        end = earlier_of(end, end_of_top_p(row, top_k_end, top_p, room));
    }
    sdraw_pcg32 rng = pcg32_of_words(words);
    const double total = kernels->weigh_in_order(row, end, room);
    return kernels->invert(row, end, room, total, sdraw_pcg32_next_f64(&rng));
}

/* The nucleus is never sorted or found. If the winner of a race is in it, no other member does
 * better. If not, the nucleus ends before the winner, and the ranks up to there race again with
 * the same noise. That takes about 1 - log(top_p) races. */
static uint32_t pick_by_race(const logit_row *row, token top_k_end, token end, double top_p,
                             const sdraw_rng *rng) {
    const token_kernels *kernels = cpu_kernels()->tokens;
    const engine_row *engine = engines[rng->engine];
    uint64_t keys[SDRAW_MAX_WORDS];
    engine->keys_for(rng->words, 1, keys);
    for (;;) {
        const token winner = kernels->race(row, end, engine->blocks_of, keys);
        if (top_p == 1 || winner.id == row->top.id ||
            kernels->is_in_nucleus(row, top_k_end, winner, top_p)) {
            return winner.id;
        }
        end = winner;
    }
}

/* For a surveyed row. `rng` is the generator before its draw. */
static uint32_t pick_token(logit_row row, const token_settings *settings, const sdraw_rng *rng,
                           double *room) {
    if (settings->temperature == 0 || settings->top_p == 0) {
        return row.top.id;
    }
    row.temperature = settings->temperature;
    const token top_k_end = settings->top_k > 0 && settings->top_k < row.count
                                ? end_of_top_k(&row, (size_t)settings->top_k, room)
                                : end_of_all();
    const token end = settings->min_p > 0
                          ? earlier_of(top_k_end, end_of_min_p(&row, settings->min_p))
                          : top_k_end;
    return is_sequential(rng->engine)
               ? pick_by_inversion(&row, top_k_end, end, settings->top_p, rng->words, room)
               : pick_by_race(&row, top_k_end, end, settings->top_p, rng);
}

static double logprob_of(logit_row row, uint32_t id, sdraw_engine engine, double *room) {
    const token_kernels *kernels = cpu_kernels()->tokens;
    row.temperature = 1;
    const double total = is_sequential(engine) ? kernels->weigh_in_order(&row, end_of_all(), room)
                                               : kernels->weigh_in_lanes(&row, end_of_all());
    /* Adding 0 keeps the sign of a zero from depending on which of two zeros is the top. */
    return ((logit_of(&row, id) - row.top.logit) + 0.0) - portable_log(total);
}

#endif
