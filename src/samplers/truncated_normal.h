/* Robert, "Simulation of truncated normal variables" (1995): rejection from a uniform, a normal or
 * an exponential. The choice among them is simpler than the paper's, and a try fails less than half
 * the time. Tests are on the distance from the bound, which stays exact in the farthest tail. */
#ifndef SDRAW_SAMPLERS_TRUNCATED_NORMAL_H
#define SDRAW_SAMPLERS_TRUNCATED_NORMAL_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "bounds.h"
#include "variates.h"

#define TRUNCATED_NORMAL_TRIES 128

enum { FROM_UNIFORM, FROM_NORMAL, FROM_EXPONENTIAL };

/* How far the log density falls from `peak` to `peak + offset`. */
INLINE vf64 normal_fall(vf64 peak, vf64 offset) {
    return offset * (peak + rounded_f64(offset * 0.5));
}

/* Reflects the interval so that high >= |low|. Leaves low, high, the exponential's mean, the sign
 * that reflects it back, the proposal, loc and scale. */
BODY void prepare_truncated_normal(const batch *b, columns c) {
    EACH (v, b) {
        const m64 reflects = (m64)(-c[0][v] > c[1][v]);
        const vf64 low = pick_f64(reflects, -c[1][v], c[0][v]);
        const vf64 high = pick_f64(reflects, -c[0][v], c[1][v]);
        const vf64 peak = max_f64(low, 0.0);
        const vf64 half = rounded_f64(max_f64(low, -0.25) * 0.5);
        const vu64 wide = pick_u64(low < -0.25, FROM_NORMAL, FROM_EXPONENTIAL);
        c[5][v] = c[2][v];
        c[6][v] = c[3][v];
        c[0][v] = low;
        c[1][v] = high;
        c[2][v] = 1.0 / (half + sqrt_f64(rounded_f64(half * half) + 1.0));
        c[3][v] = pick_f64(reflects, -1.0, 1.0);
        put_u64(c[4], v, pick_u64(normal_fall(peak, high - peak) <= 1.0, FROM_UNIFORM, wide));
    }
}

OUTLINED void try_uniform_proposal(const batch *b, columns c, vf64 *out, m64 *rejected) {
    vf64 log_u[VECTORS(b)];
    turned_blocks(b, 0, c[3], out);
    log_units(b, 1, log_u);
    EACH (v, b) {
        const vf64 low = c[0][v];
        const vf64 step = rounded_f64(open_unit_of(get_u64(out, v)) * (c[1][v] - low));
        rejected[v] = (m64)(normal_fall(max_f64(low, 0.0), step + min_f64(low, 0.0)) > -log_u[v]);
        out[v] = min_f64(low + step, c[1][v]);
    }
}

OUTLINED void try_normal_proposal(const batch *b, columns c, vf64 *out, m64 *rejected) {
    vf64 bits[VECTORS(b)];
    turned_blocks(b, 0, c[3], bits);
    normals_of(b, 0, bits, false, out);
    EACH (v, b) {
        const vf64 inside = max_f64(min_f64(out[v], c[1][v]), c[0][v]);
        rejected[v] = (m64)(inside != out[v]);
        out[v] = inside;
    }
}

/* The best rate is low + mean, so the ratio of the densities peaks one mean above the bound. */
OUTLINED void try_exponential_proposal(const batch *b, columns c, vf64 *out, m64 *rejected) {
    vf64 log_u[VECTORS(b)];
    turned_blocks(b, 0, c[3], log_u);
    log_units_of(b, 0, log_u, out);
    log_units(b, 1, log_u);
    EACH (v, b) {
        const vf64 step = rounded_f64(-out[v] * c[2][v]);
        const vf64 miss = step - c[2][v];
        rejected[v] = (m64)(step > c[1][v] - c[0][v]) | (m64)(miss * miss > log_u[v] * -2.0);
        out[v] = min_f64(c[0][v] + step, c[1][v]);
    }
}

BODY void truncate_from_uniform(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_uniform_proposal, c, 4, 2, TRUNCATED_NORMAL_TRIES, out);
}

BODY void truncate_from_normal(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_normal_proposal, c, 4, 1, TRUNCATED_NORMAL_TRIES, out);
}

BODY void truncate_from_exponential(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_exponential_proposal, c, 4, 2, TRUNCATED_NORMAL_TRIES, out);
}

INLINE void truncate_where(const batch *b, columns c, uint64_t proposal, sampler *sample,
                           vf64 *out) {
    mask_column chosen;
    EACH (v, b) {
        chosen[v] = (m64)(get_u64(c[4], v) == proposal);
    }
    sample_where(b, chosen, sample, c, 4, out);
}

BODY void sample_truncated_normal(const batch *b, columns c, vf64 *out) {
    truncate_where(b, c, FROM_UNIFORM, truncate_from_uniform, out);
    truncate_where(b, c, FROM_NORMAL, truncate_from_normal, out);
    truncate_where(b, c, FROM_EXPONENTIAL, truncate_from_exponential, out);
    EACH (v, b) {
        out[v] = scaled_and_shifted(out[v] * c[3][v], c[5][v], c[6][v]);
    }
}

#endif
