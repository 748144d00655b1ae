/* PCG32's way to a token: a softmax whose sums run in order of id, and one uniform. */
#ifndef SDRAW_READ_TOKENS_INVERSION_H
#define SDRAW_READ_TOKENS_INVERSION_H

#include "spans.h"

static double weigh_in_order(const logit_row *row, token end, double *weights) {
    double total = 0;
    for (uint32_t span = 0; span < row->spans; span++) {
        if (!span_reaches(row, span, end)) {
            continue;
        }
        column x;
        const batch b = load_kept(row, span, end, x);
        weigh(row, &b, x, x);
        EACH (v, &b) {
            put_f64(weights + span * TOKEN_SPAN, v, x[v]);
            if (end.logit > -INFINITY && !any64(x[v] > 0.0)) {
                continue;
            }
            for (size_t lane = 0; lane < LANES64; lane++) {
                total += lane_of(&x[v], lane);
            }
        }
    }
    return total;
}

static void shares_of(const logit_row *row, const double *logits, size_t count, double total,
                      double *out) {
    column x;
    const batch b = {.count = count};
    memcpy(x, logits, count * sizeof *logits);
    pad_column(x, count);
    weigh(row, &b, x, x);
    EACH (v, &b) {
        x[v] = x[v] / total;
    }
    memcpy(out, x, count * sizeof *out);
}

static uint32_t invert(const logit_row *row, token end, const double *weights, double total,
                       double u) {
    double running = 0;
    for (uint32_t span = 0; span < row->spans; span++) {
        if (!span_reaches(row, span, end)) {
            continue;
        }
        const batch b = {.count = tokens_in(row, span)};
        EACH (v, &b) {
            const vf64 some = get_f64(weights + span * TOKEN_SPAN, v);
            if (end.logit > -INFINITY && !any64(some > 0.0)) {
                continue;
            }
            const vf64 shares = some / total;
            for (size_t lane = 0; lane < LANES64; lane++) {
                running += lane_of(&shares, lane);
                if (running > u) {
                    return (uint32_t)(span * TOKEN_SPAN + v * LANES64 + lane);
                }
            }
        }
    }
    uint32_t last = row->count - 1;
    while (last > 0 && !ranks_before((token){logit_of(row, last), last}, end)) {
        last--;
    }
    return last;
}

#endif
