/* Transformed rejection with decomposition: PTRD of Hörmann, "The transformed rejection method for
 * generating Poisson random variables", and BTRD of his "The generation of binomial random
 * variates" (both 1993). The two differ in their constants alone.
 *
 * A point (u, level) is uniform in a rectangle, and u gives the candidate. Most points fall in a
 * box, |u| <= 0.43 and level <= 1, that lies under the mass: they cost one block and no test. The
 * test for the rest is ours, from saddle_point.h. Results are offsets from floor(mean).
 *
 * ARS's blocks are cheap, so it takes u and the level from one each, as PTRS and BTRS do. The count
 * then falls as block 0 rises, like a search's. To turn it, negate HAT_A and HAT_B. */
#ifndef SDRAW_SAMPLERS_TRANSFORMED_REJECTION_H
#define SDRAW_SAMPLERS_TRANSFORMED_REJECTION_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "counts.h"
#include "saddle_point.h"

#define HAT_TRIES 71 /* of two blocks each; one fails less than a quarter of the time */

enum {
    HAT_MEAN,
    HAT_A,
    HAT_B,
    HAT_LEVELS, /* the rectangle's height over the box's: the papers' 1 / v_r */
    HAT_SCALE,  /* takes a level to the units of exp(log_mass) times the slope */
    HAT_COLUMNS
};

/* `bend` is a / (1/2 - |u|). */
INLINE vf64 hat_offset(columns c, size_t v, double shift, vf64 u, vf64 bend) {
    const vf64 centre = (c[HAT_MEAN][v] - floor_f64(c[HAT_MEAN][v])) + shift;
    return floor_f64(rounded_f64(((bend + bend) + c[HAT_B][v]) * u) + centre);
}

/* A level of 0 would accept any candidate, even one outside the support. */
INLINE void ars_points(const batch *b, uint32_t j, columns c, vf64 *u, vf64 *level) {
    blocks(b, j, u);
    blocks(b, j + 1, level);
    EACH (v, b) {
        u[v] = 0.5 - open_unit_of(get_u64(u, v));
        level[v] = open_unit_of(get_u64(level, v)) * c[HAT_LEVELS][v];
    }
}

/* ThreeFry's points, given that they are outside the box. */
INLINE void points_beyond_box(const batch *b, columns c, vf64 *u, vf64 *level) {
    units(b, 0, level);
    blocks(b, 1, u);
    EACH (v, b) {
        const vf64 first = rounded_f64(level[v] * c[HAT_LEVELS][v]);
        const vf64 second = open_unit_of(get_u64(u, v));
        const m64 above_box = (m64)(first >= 1.0);
        const vf64 beside_box = pick_f64(first < 0.93, -0.5, 0.5) - (first - 0.93);
        u[v] = pick_f64(above_box, second - 0.5, beside_box);
        level[v] = pick_f64(above_box, first, second);
    }
}

/* The candidates of block j, and which of them fall outside the box. Lanes that are for the search
 * get a meaningless value and are not marked, which is cheaper than packing the rest. */
OUTLINED void try_box(const batch *b, uint32_t j, double shift, columns c, vf64 *out,
                      m64 *outside) {
    if (has_habit(b->engine, COUPLES_PARAMETERS)) {
        vf64 level[VECTORS(b)];
        ars_points(b, j, c, out, level);
        EACH (v, b) {
            const vf64 u = out[v];
            outside[v] = ((m64)(abs_f64(u) > 0.43) | (m64)(level[v] > 1.0)) &
                         (m64)(c[HAT_MEAN][v] >= SEARCH_LIMIT);
            out[v] = hat_offset(c, v, shift, u, c[HAT_A][v] / (0.5 - abs_f64(u)));
        }
        return;
    }
    units(b, j, out);
    EACH (v, b) {
        const vf64 first = rounded_f64(out[v] * c[HAT_LEVELS][v]);
        const vf64 u = first - 0.43;
        outside[v] = (m64)(first > 0.86) & (m64)(c[HAT_MEAN][v] >= SEARCH_LIMIT);
        out[v] = hat_offset(c, v, shift, u, c[HAT_A][v] / (0.5 - abs_f64(u)));
    }
}

/* Finishes a try that fell outside the box, and starts the next: most of those end in the box, and
 * this spares them a round of packing and testing. */
INLINE void try_beyond_box(const batch *b, double shift, log_mass *log_mass_at, columns c,
                           vf64 *out, m64 *rejected) {
    vf64 level[VECTORS(b)];
    vf64 slope[VECTORS(b)];
    vf64 mass[VECTORS(b)];
    vf64 next[VECTORS(b)];
    if (has_habit(b->engine, COUPLES_PARAMETERS)) {
        ars_points(b, 0, c, mass, level);
    } else {
        points_beyond_box(b, c, mass, level);
    }
    try_box(b, 2, shift, c, next, rejected);
    EACH (v, b) {
        const vf64 u = mass[v];
        const vf64 margin = max_f64(0.5 - abs_f64(u), 0x1p-53);
        const vf64 bend = c[HAT_A][v] / margin;
        out[v] = hat_offset(c, v, shift, u, bend);
        mass[v] = out[v];
        slope[v] = abs_f64(bend / margin + c[HAT_B][v]);
    }
    log_mass_at(b, c, mass);
    exp_column(b, mass, mass);
    EACH (v, b) {
        const m64 failed = (m64)(level[v] * c[HAT_SCALE][v] > mass[v] * slope[v]);
        out[v] = pick_f64(failed, pick_f64(rejected[v], 0.0, next[v]), out[v]);
        rejected[v] &= failed;
    }
}

INLINE void sample_under_hat(const batch *b, double shift, sampler *sample_beyond_box, columns c,
                             int column_count, vf64 *out) {
    m64 outside[VECTORS(b)];
    try_box(b, 0, shift, c, out, outside);
    settle_where(b, outside, sample_beyond_box, c, column_count, out);
}

#endif
