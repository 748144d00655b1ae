/* PCG32's way to a token: a softmax whose sums run in order of id, and one uniform. */
#ifndef SDRAW_READ_TOKENS_INVERSION_H
#define SDRAW_READ_TOKENS_INVERSION_H

#include "spans.h"

INLINE double plus_lanes(double total, vf64 x) {
    for (size_t lane = 0; lane < LANES64; lane++) {
        total += lane_of(&x, lane);
    }
    return total;
}

/* Only the vectors that have a kept token are weighed. Adding the others' zeros changes nothing. */
INLINE double add_kept_weights(const logit_row *row, uint32_t span, token end, double total,
                               double *weights) {
    column x;
    column kept;
    uint8_t listed[TOKEN_SPAN / LANES64];
    const size_t vectors = load_reaching(row, span, end, x, listed);
    const batch b = {.count = vectors * LANES64};
    EACH (k, &b) {
        const size_t v = listed[k < vectors ? k : 0];
        kept[k] = pick_f64(lanes_before(x[v], span, v, end), x[v], -infinity_f64());
    }
    weigh(row, &b, kept, kept);
    memset(weights, 0, TOKEN_SPAN * sizeof *weights);
    for (size_t k = 0; k < vectors; k++) {
        put_f64(weights, listed[k], kept[k]);
        total = plus_lanes(total, kept[k]);
    }
    return total;
}

static double weigh_in_order(const logit_row *row, token end, double *weights) {
    double total = 0;
    for (uint32_t span = 0; span < row->spans; span++, weights += TOKEN_SPAN) {
        if (!span_reaches(row, span, end)) {
            continue;
        }
        if (end.logit > -INFINITY) {
            total = add_kept_weights(row, span, end, total, weights);
            continue;
        }
        column x;
        const batch b = {.count = load_span(row, span, x)};
        weigh(row, &b, x, x);
        EACH (v, &b) {
            put_f64(weights, v, x[v]);
            total = plus_lanes(total, x[v]);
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
