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

/* These follow the columns of the central sampler. The first two are a gamma's, for one more degree
 * of freedom. */
enum { RAISED_D, RAISED_SLOPE, NONCENTRALITY, RAISED_COLUMNS };
enum { AFTER_CHISQUARE = GAMMA_COLUMNS + 1, AFTER_F = 2 * GAMMA_COLUMNS };

#define ARRIVAL_BLOCK (2 * GAMMA_BLOCKS) /* the shifted normal has the next */

BODY void prepare_raised_gamma(const batch *b, columns c, columns raised) {
    column shape;
    EACH (v, b) {
        shape[v] = c[0][v] + 0.5;
    }
    columns gamma = {shape, raised[RAISED_D], raised[RAISED_SLOPE]};
    prepare_gamma_shape(b, gamma);
}

INLINE m64 has_arrival(vf64 square) {
    return (m64)(bits_of_f64(square) != SIGN64);
}

/* The lanes that have an arrival get the raised gamma's columns and their normal's square; the
 * others, the central gamma's and -0. */
OUTLINED void draw_arrivals(const batch *b, columns c, columns raised, columns gamma,
                            vf64 *square) {
    column shift;
    standard_exponentials(b, ARRIVAL_BLOCK, shift);
    standard_normals(b, ARRIVAL_BLOCK + 1, square);
    EACH (v, b) {
        const vf64 left = raised[NONCENTRALITY][v] - (shift[v] + shift[v]);
        const vf64 shifted = square[v] + sqrt_f64(max_f64(left, 0.0));
        const m64 has_one = (m64)(left > 0.0);
        square[v] = pick_f64(has_one, rounded_f64(shifted * shifted), -0.0);
        gamma[0][v] = pick_f64(has_one, c[0][v] + 0.5, c[0][v]);
        gamma[1][v] = pick_f64(has_one, raised[RAISED_D][v], c[1][v]);
        gamma[2][v] = pick_f64(has_one, raised[RAISED_SLOPE][v], c[2][v]);
    }
}

BODY void prepare_noncentral_chisquare(const batch *b, columns c) {
    EACH (v, b) {
        c[AFTER_CHISQUARE + NONCENTRALITY][v] = c[1][v];
    }
    prepare_chisquare(b, c);
    prepare_raised_gamma(b, c, c + AFTER_CHISQUARE);
}

BODY void sample_noncentral_chisquare(const batch *b, columns c, vf64 *out) {
    vf64 room[GAMMA_COLUMNS][VECTORS(b)];
    columns gamma = {room[0], room[1], room[2], c[GAMMA_COLUMNS]}; /* the last is the scale */
    vf64 square[VECTORS(b)];
    draw_arrivals(b, c, c + AFTER_CHISQUARE, gamma, square);
    sample_gamma(b, gamma, out);
    EACH (v, b) {
        out[v] = min_f64(out[v] + square[v], LARGEST_F64);
    }
}

/* Beside infinitely many degrees of freedom, any noncentrality is nothing. */
BODY void prepare_noncentral_f(const batch *b, columns c) {
    EACH (v, b) {
        c[AFTER_F + NONCENTRALITY][v] = pick_f64(c[0][v] > LARGEST_F64, 0.0, c[2][v]);
    }
    prepare_f(b, c);
    prepare_raised_gamma(b, c, c + AFTER_F);
}

/* As sample_f. A raised gamma cannot underflow, so it takes its boost at once, before the square.
 */
BODY void sample_noncentral_f(const batch *b, columns c, vf64 *out) {
    vf64 room[GAMMA_COLUMNS][VECTORS(b)];
    columns gamma = {room[0], room[1], room[2]};
    vf64 square[VECTORS(b)];
    vf64 *const boost = room[1]; /* once the core is drawn, a gamma needs only its shape */
    vf64 *const other = room[2];
    draw_arrivals(b, c, c + AFTER_F, gamma, square);
    gamma_core(b, gamma, out);
    const bool boosts_first = needs_gamma_boost(b, gamma);
    if (boosts_first) {
        gamma_boost(b, gamma, boost);
        EACH (v, b) {
            other[v] = pick_f64(has_arrival(square[v]), boost[v], 0.0);
            boost[v] = pick_f64(has_arrival(square[v]), 0.0, boost[v]);
        }
        grow(b, other, out);
    }

    const batch second = from_block(b, GAMMA_BLOCKS);
    gamma_core(&second, c + GAMMA_COLUMNS, other);
    EACH (v, b) {
        const vf64 shape = pick_f64(has_arrival(square[v]), c[0][v], max_f64(c[0][v], 0x1p-200));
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
