/* Sums of weights on the counter-based engines. Token i goes to lane i mod 16, whatever the width
 * of a vector, and the lanes are then added in order. */
#ifndef SDRAW_READ_TOKENS_LANE_SUMS_H
#define SDRAW_READ_TOKENS_LANE_SUMS_H

#include "spans.h"

#define SUM_LANES 16
#define SUM_VECTORS (SUM_LANES / LANES64)
#define LOG2_E 0x1.71547652b82fep0

/* 2^t for -1000 <= t <= 1000, on a straight line between whole t. The sum has the exponent and 20
 * bits of the fraction in its low word. The result is 0.999999 to 1.0615 times the true power. */
INLINE vf64 rough_exp2(vf64 t) {
    return f64_of_bits(bits_of_f64(t + (0x1p32 + 1023)) << 32);
}

#define ROUGHNESS 1.07 /* more than the ratio of any two of its errors */

/* Adds a batch to the lanes. */
INLINE void add_to_lanes(const batch *b, vf64 *weights, vf64 *lanes) {
    const size_t vectors = PADDED(b->count) / LANES64;
    for (size_t v = vectors; v % SUM_VECTORS != 0; v++) {
        weights[v] = splat_f64(0.0);
    }
    for (size_t v = 0; v < vectors; v += SUM_VECTORS) {
        SDRAW_UNROLL
        for (size_t k = 0; k < SUM_VECTORS; k++) {
            lanes[k] = lanes[k] + weights[v + k];
        }
    }
}

INLINE double sum_of_lanes(const vf64 *lanes) {
    double sum = 0;
    for (size_t lane = 0; lane < SUM_LANES; lane++) {
        sum += lane_of(lanes, lane);
    }
    return sum;
}

typedef struct lane_sums {
    double total; /* of the weights before `end` */
    double ahead; /* of those before `candidate` too */
} lane_sums;

OUTLINED lane_sums sum_weights(const logit_row *row, token end, token candidate, bool roughly) {
    const double most = row->top.logit;
    const double slope = LOG2_E / row->temperature;
    vf64 total[SUM_VECTORS] = {0};
    vf64 ahead[SUM_VECTORS] = {0};
    for (uint32_t span = 0; span < row->spans; span++) {
        if (!span_reaches(row, span, end)) {
            continue;
        }
        column x;
        column weights;
        const batch b = load_kept(row, span, end, x);
        if (roughly) {
            EACH (v, &b) {
                weights[v] = rough_exp2(max_f64((x[v] - most) * slope, -1000.0));
            }
        } else {
            weigh(row, &b, x, weights);
        }
        add_to_lanes(&b, weights, total);
        if (span_reaches(row, span, candidate)) {
            EACH (v, &b) {
                weights[v] = pick_f64(lanes_before(x[v], span, v, candidate), weights[v], 0.0);
            }
            add_to_lanes(&b, weights, ahead);
        }
    }
    return (lane_sums){sum_of_lanes(total), sum_of_lanes(ahead)};
}

static double weigh_in_lanes(const logit_row *row, token end) {
    return sum_weights(row, end, (token){INFINITY, 0}, false).total;
}

/* Rough weights settle all but the candidates near the nucleus's edge, at a fraction of the cost.
 * The margin is far above the rounding of 2^24 terms, here or in the exact sums. */
static bool is_in_nucleus(const logit_row *row, token end, token candidate, double top_p) {
    if (row->temperature > 0x1p-1000 && row->temperature < 0x1p1000) { /* the slope is normal */
        const double margin = 0x1p-24;
        const lane_sums rough = sum_weights(row, end, candidate, true);
        const double behind = rough.total - rough.ahead;
        if (rough.ahead / (rough.ahead + behind / ROUGHNESS) + margin < top_p) {
            return true;
        }
        if (rough.ahead / (rough.ahead + behind / (1 / ROUGHNESS)) - margin > top_p) {
            return false;
        }
    }
    const lane_sums exact = sum_weights(row, end, candidate, false);
    return exact.ahead / exact.total < top_p;
}

#endif
