/* Geometric variates, and Zipf variates, whose octave is geometric. Both can be far larger than one
 * uniform resolves, so their high and low bits come from different blocks. */
#ifndef SDRAW_SAMPLERS_GEOMETRIC_H
#define SDRAW_SAMPLERS_GEOMETRIC_H

#include "../engines/blocks.h"
#include "../engines/forms.h"
#include "../engines/threefry/lanes.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "counts.h"
#include "discrete_limits.h"
#include "saddle_point.h"
#include "variates.h"

/* A geometric count from 0, of ratio q, given that it is below a bound. */
enum {
    CUT_SCALE = 1, /* 1 / log q */
    CUT_MASS,      /* q^bound - 1 */
    CUT_COLUMNS
};

/* These two, in this order, start from log q in CUT_SCALE. */
OUTLINED void prepare_cut_mass(const batch *b, columns c, double bound) {
    EACH (v, b) {
        c[CUT_MASS][v] = rounded_f64(c[CUT_SCALE][v] * bound);
    }
    expm1_column(b, c[CUT_MASS], c[CUT_MASS]);
}

BODY void prepare_cut_scale(const batch *b, columns c) {
    EACH (v, b) {
        c[CUT_SCALE][v] = 1.0 / c[CUT_SCALE][v];
    }
}

/* By inversion. The results are integers. */
OUTLINED void cut_geometric(const batch *b, uint32_t j, columns c, double bound, vf64 *out) {
    blocks(b, j, out);
    EACH (v, b) {
        out[v] = rounded_f64(open_unit_of(get_u64(out, v)) * c[CUT_MASS][v]);
    }
    log1p_column(b, out, out);
    EACH (v, b) {
        const vf64 last = splat_f64(bound) - 1.0;
        put_u64(out, v, small_u64_of_f64(min_f64(floor_f64(out[v] * c[CUT_SCALE][v]), last)));
    }
}

/* ---- Geometric: inversion. The first column is p. ----
 *
 * The quotient and remainder of a geometric count are independent, and geometric themselves. Where
 * p is below 1 / LONG_WAIT, they are drawn apart. */

#define LONG_WAIT_BITS 28
#define LONG_WAIT ((double)(1 << LONG_WAIT_BITS))

BODY void prepare_geometric(const batch *b, columns c) {
    EACH (v, b) {
        c[CUT_SCALE][v] = -c[0][v];
    }
    log1p_column(b, c[CUT_SCALE], c[CUT_SCALE]);
    mask_column rare;
    if (mark_below(b, c[0], 1 / LONG_WAIT, rare).below) {
        prepare_cut_mass(b, c, LONG_WAIT);
    }
    prepare_cut_scale(b, c);
}

OUTLINED void sample_long_wait(const batch *b, columns c, vf64 *out) {
    column remainder;
    log_units(b, 0, out);
    cut_geometric(b, 1, c, LONG_WAIT, remainder);
    EACH (v, b) {
        const vf64 quotient =
            floor_f64(min_f64(out[v] * c[CUT_SCALE][v], LARGEST_RATE) * (1 / LONG_WAIT));
        put_u64(out, v, (small_u64_of_f64(quotient) << LONG_WAIT_BITS) + get_u64(remainder, v) + 1);
    }
}

BODY void sample_geometric(const batch *b, columns c, vf64 *out) {
    mask_column rare;
    const sides found = mark_below(b, c[0], 1 / LONG_WAIT, rare);
    if (found.above) {
        log_units(b, 0, out);
        EACH (v, b) {
            put_u64(out, v, small_u64_of_f64(floor_f64(out[v] * c[CUT_SCALE][v])) + 1);
        }
    }
    if (found.below) {
        sample_where(b, rare, sample_long_wait, c, CUT_COLUMNS, out);
    }
}

/* ---- Zipf, given that the result is below 2^63. The first column is a. ----
 *
 * Rejection from a hat that is flat on each octave, 2^e .. 2^(e+1) - 1, at the mass of 2^e. The
 * octaves' masses then fall by 2^(1 - a) each. Hats that are inverted in floating point, such as
 * Devroye's, miss most integers above 2^53, where a near 1 puts much of the mass. */

#define ZIPF_OCTAVES 63
#define ZIPF_TRIES 80 /* of three blocks each; one fails less than 31% of the time */

BODY void prepare_zipf(const batch *b, columns c) {
    EACH (v, b) {
        c[CUT_SCALE][v] = (1.0 - min_f64(c[0][v], LARGEST_F64)) * LOG_TWO;
    }
    prepare_cut_mass(b, c, ZIPF_OCTAVES);
    prepare_cut_scale(b, c);
}

OUTLINED void try_zipf(const batch *b, columns c, vf64 *out, m64 *rejected) {
    column ratio; /* of the candidate to the start of its octave */
    column log_u;
    cut_geometric(b, 0, c, ZIPF_OCTAVES, out);
    blocks(b, 1, ratio);
    EACH (v, b) {
        const vu64 unused_bits = 63 - get_u64(out, v);
        const vu64 candidate = (get_u64(ratio, v) >> 1 | SIGN64) >> unused_bits;
        ratio[v] = f64_of_bits(wide_form(candidate << unused_bits << 1, UNIT_F64)) + 1.0;
        put_u64(out, v, candidate);
    }
    log_normal_column(b, ratio, ratio);
    log_units(b, 2, log_u);
    EACH (v, b) {
        rejected[v] = (m64)(-log_u[v] < ratio[v] * c[0][v]);
    }
}

BODY void sample_zipf(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_zipf, c, CUT_COLUMNS, 3, ZIPF_TRIES, out);
}

#endif
