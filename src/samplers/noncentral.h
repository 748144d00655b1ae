/* The noncentral chi-square and F, by one method for all parameters.
 *
 * A noncentral chi-square is a central one with two more degrees of freedom for each arrival of a
 * Poisson process before the time nonc / 2. If the first arrival, an exponential e, comes later, it
 * is central. Otherwise it has df + 2 degrees and the noncentrality nonc - 2e, so it is a central
 * one of df + 1 plus the square of a shifted normal. The usual methods need df > 1 for that normal,
 * or else a Poisson count; this needs neither, so values follow the parameters with no switch. */
#ifndef SDRAW_SAMPLERS_NONCENTRAL_H
#define SDRAW_SAMPLERS_NONCENTRAL_H

#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../math/elementary.h"
#include "gamma.h"
#include "gamma_family.h"
#include "variates.h"

/* They follow the columns of the central sampler, of which F's are the more. */
enum {
    NONCENTRAL_RAISED = 2 * GAMMA_COLUMNS, /* a gamma's, for one more degree of freedom */
    NONCENTRALITY = NONCENTRAL_RAISED + GAMMA_COLUMNS,
    NONCENTRAL_COLUMNS
};

#define ARRIVAL_BLOCK (2 * GAMMA_BLOCKS) /* the shifted normal has the next */

BODY void prepare_raised_gamma(const batch *b, columns c) {
    EACH (v, b) {
        c[NONCENTRAL_RAISED][v] = c[0][v] + 0.5;
    }
    prepare_gamma_shape(b, c + NONCENTRAL_RAISED);
}

/* Marks the lanes that have an arrival. Those get the raised gamma's columns and their normal's
 * square; the others, the central gamma's and 0. */
OUTLINED void draw_arrivals(const batch *b, columns c, m64 *arrived, columns gamma, vf64 *square) {
    column shift;
    standard_exponentials(b, ARRIVAL_BLOCK, shift);
    standard_normals(b, ARRIVAL_BLOCK + 1, square);
    EACH (v, b) {
        const vf64 left = c[NONCENTRALITY][v] - (shift[v] + shift[v]);
        const vf64 shifted = square[v] + sqrt_f64(max_f64(left, 0.0));
        const m64 has_one = (m64)(left > 0.0);
        arrived[v] = has_one;
        square[v] = pick_f64(has_one, rounded_f64(shifted * shifted), 0.0);
        SDRAW_UNROLL
        for (int k = 0; k < GAMMA_COLUMNS; k++) {
            gamma[k][v] = pick_f64(has_one, c[NONCENTRAL_RAISED + k][v], c[k][v]);
        }
    }
}

INLINE void point_to_gamma(column room[GAMMA_COLUMNS], vf64 *gamma[GAMMA_COLUMNS]) {
    SDRAW_UNROLL
    for (int k = 0; k < GAMMA_COLUMNS; k++) {
        gamma[k] = room[k];
    }
}

BODY void prepare_noncentral_chisquare(const batch *b, columns c) {
    EACH (v, b) {
        c[NONCENTRALITY][v] = c[1][v];
    }
    prepare_chisquare(b, c);
    prepare_raised_gamma(b, c);
}

BODY void sample_noncentral_chisquare(const batch *b, columns c, vf64 *out) {
    column room[GAMMA_COLUMNS];
    vf64 *gamma[GAMMA_COLUMNS + 1];
    column square;
    mask_column arrived;
    point_to_gamma(room, gamma);
    gamma[GAMMA_COLUMNS] = c[GAMMA_COLUMNS]; /* the scale */
    draw_arrivals(b, c, arrived, gamma, square);
    sample_gamma(b, gamma, out);
    EACH (v, b) {
        out[v] = min_f64(out[v] + square[v], LARGEST_F64);
    }
}

/* Beside infinitely many degrees of freedom, any noncentrality is nothing. */
BODY void prepare_noncentral_f(const batch *b, columns c) {
    EACH (v, b) {
        c[NONCENTRALITY][v] = pick_f64(c[0][v] > LARGEST_F64, 0.0, c[2][v]);
    }
    prepare_f(b, c);
    prepare_raised_gamma(b, c);
}

/* As sample_f. A raised gamma cannot underflow, so it takes its boost at once, before the square.
 */
BODY void sample_noncentral_f(const batch *b, columns c, vf64 *out) {
    column room[GAMMA_COLUMNS];
    vf64 *gamma[GAMMA_COLUMNS];
    column square;
    column boost;
    column other;
    mask_column arrived;
    boost[0] = splat_f64(0.0); /* at one lane, GCC cannot see that it is set wherever it is read */
    point_to_gamma(room, gamma);
    draw_arrivals(b, c, arrived, gamma, square);
    gamma_core(b, gamma, out);
    const bool boosts_first = needs_gamma_boost(b, gamma);
    if (boosts_first) {
        gamma_boost(b, gamma, boost);
        EACH (v, b) {
            other[v] = pick_f64(arrived[v], boost[v], 0.0);
            boost[v] = pick_f64(arrived[v], 0.0, boost[v]);
        }
        grow(b, other, out);
    }

    const batch second = from_block(b, GAMMA_BLOCKS);
    gamma_core(&second, c + GAMMA_COLUMNS, other);
    EACH (v, b) {
        const vf64 shape = pick_f64(arrived[v], c[0][v], max_f64(c[0][v], 0x1p-200));
        const vf64 above = (out[v] + rounded_f64(square[v] * 0.5)) / shape;
        out[v] = above / over_shape(other[v], c[GAMMA_COLUMNS][v]);
    }
    if (needs_gamma_boost(b, c + GAMMA_COLUMNS)) {
        gamma_boost(&second, c + GAMMA_COLUMNS, other);
        EACH (v, b) {
            boost[v] = (boosts_first ? boost[v] : splat_f64(0.0)) - other[v];
        }
        grow(b, boost, out);
    } else if (boosts_first) {
        grow(b, boost, out);
    }
    saturate_column(b, out);
}

#endif
