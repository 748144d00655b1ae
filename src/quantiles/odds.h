/* The quantiles of the beta, the gamma and Student's t, as one search for a beta's log odds.
 *
 * The unknown is s = log((x / y) / (a / b)), whose absolute error is the quantile's relative one.
 * Most values take two steps, of which the first needs only a rough tail. */
#ifndef SDRAW_QUANTILES_ODDS_H
#define SDRAW_QUANTILES_ODDS_H

#include "../lanes/subsets.h"
#include "beta_tails.h"
#include "closed_forms.h"

#define MOST_ROUNDS 64
#define ROUGH_TOLERANCE 0x1p-16
#define WELL_GUESSED_SHAPE 256.0 /* from here, the first step is often the last */
#define FARTHEST_ODDS 500.0      /* beyond, the log density is a straight line */

/* The law has a <= b. Where that swapped the shapes, the turn is -1, and otherwise 1. Far out, a
 * tail's logarithm is a s, or -b s, less its offset. */
enum { ODDS_TURN = LAW_COLUMNS, LOWER_OFFSET, UPPER_OFFSET, ODDS_SCALE, ODDS_COLUMNS };

/* From the shapes, in the first two columns. */
OUTLINED void prepare_odds(const batch *b, columns c) {
    vf64 logs[VECTORS(b)];
    EACH (v, b) {
        const vf64 first = c[0][v];
        c[ODDS_TURN][v] = pick_f64(first > c[1][v], -1.0, 1.0);
        c[LAW_A][v] = min_f64(first, c[1][v]);
        c[LAW_B][v] = max_f64(first, c[1][v]);
    }
    measure_beta(b, c);
    for (int k = 0; k < 2; k++) {
        vf64 *offsets = c[LOWER_OFFSET + k];
        EACH (v, b) {
            offsets[v] = c[k][v] / c[LAW_HEIGHT][v];
            logs[v] = c[k][v] / c[1 - k][v];
        }
        log_normal_column(b, offsets, offsets);
        log1p_column(b, logs, logs);
        EACH (v, b) {
            offsets[v] =
                (offsets[v] - c[LAW_LEVEL][v]) - rounded_f64((c[0][v] + c[1][v]) * logs[v]);
        }
    }
}

/* The columns of a step, after the law's. */
enum { AT_ODDS = LAW_COLUMNS, LOG_BELOW, LOG_ABOVE, TOLERANCE, SEARCH_COLUMNS };

/* Paulson's cube root, from "An approximate normalization of the analysis of variance
 * distribution" (1942), kept between the asymptotes. `s` comes in as the normal's quantile. */
BODY void guess_odds(const batch *b, columns c, const vf64 *below, columns search) {
    vf64 *s = search[AT_ODDS];
    EACH (v, b) {
        const vf64 z = s[v];
        const vf64 p = 1.0 / (c[LAW_A][v] * 9.0);
        const vf64 q = 1.0 / (c[LAW_B][v] * 9.0);
        const vf64 divisor = rounded_f64((1.0 - q) * (1.0 - q)) - rounded_f64(q * (z * z));
        const vf64 square = multiply_add_f64(p, divisor, rounded_f64(q * ((1.0 - p) * (1.0 - p))));
        const vf64 root =
            multiply_add_f64(z, sqrt_f64(abs_f64(square)), rounded_f64((1.0 - p) * (1.0 - q))) /
            divisor;
        const vf64 by_side = pick_f64(z > 0.0, infinity_f64(), 0.0);
        const vf64 by_mass =
            pick_f64(below[v] * (c[LAW_A][v] + c[LAW_B][v]) < c[LAW_B][v], 0.0, infinity_f64());
        s[v] = pick_f64(c[LAW_B][v] < 0.5, by_mass,
                        pick_f64(divisor > 0.0, max_f64(root, 0.0), by_side));
    }
    log_column(b, s, s);
    EACH (v, b) {
        const vf64 lowest = (search[LOG_BELOW][v] + c[LOWER_OFFSET][v]) / c[LAW_A][v];
        const vf64 highest = -(search[LOG_ABOVE][v] + c[UPPER_OFFSET][v]) / c[LAW_B][v];
        s[v] = clamp_f64(rounded_f64(s[v] * 3.0), lowest, highest);
    }
}

/* A step of the fourth order on the logarithm of a tail. The limits on its divisor make it a damped
 * one of Newton's, far from the root. */
OUTLINED void improve_odds(const batch *b, columns c, vf64 *out) {
    beta_point points[VECTORS(b)];
    EACH (v, b) {
        out[v] = within_f64(c[AT_ODDS][v], FARTHEST_ODDS);
    }
    exp_column(b, out, out);
    EACH (v, b) {
        const vf64 s = c[AT_ODDS][v];
        const vf64 odds = rounded_f64(c[LAW_A][v] * out[v]);
        const vf64 inverse = 1.0 / (odds + c[LAW_B][v]);
        const vf64 x = points[v].x = rounded_f64(odds * inverse);
        const vf64 y = points[v].y = rounded_f64(c[LAW_B][v] * inverse);
        const vf64 mean = rounded_f64((c[LAW_A][v] + c[LAW_B][v]) * min_f64(x, y));
        points[v].excess = pick_f64(x < y, c[LAW_A][v] - mean, mean - c[LAW_B][v]);
        points[v].fall = rounded_f64(pick_f64(s < 0.0, c[LAW_A][v], c[LAW_B][v]) *
                                     abs_f64(s - within_f64(s, FARTHEST_ODDS)));
    }
    find_tails(b, c, c[TOLERANCE], points, out);
    EACH (v, b) {
        const beta_point *at = &points[v];
        const vf64 wanted = pick_f64(at->side > 0.0, c[LOG_BELOW][v], c[LOG_ABOVE][v]);
        const vf64 newton = (wanted - out[v]) / at->slope;
        const vf64 bend = rounded_f64(at->excess * at->side) - at->slope;
        const vf64 spread = rounded_f64(((c[LAW_A][v] + c[LAW_B][v]) * at->x) * at->y);
        const vf64 third = multiply_add_f64(bend, bend + (at->slope + at->slope), spread + spread) *
                           (newton * newton) * (1.0 / 12);
        const vf64 divisor = (rounded_f64((bend * newton) * 0.5) + 1.0) - within_f64(third, 0.25);
        out[v] = multiply_add_f64(newton / max_f64(divisor, 0.5), at->side, c[AT_ODDS][v]);
    }
}

BODY void settle_odds(const batch *b, columns search) {
    vf64 next[VECTORS(b)];
    m64 unsettled[VECTORS(b)];
    EACH (v, b) {
        next[v] = search[AT_ODDS][v];
        search[TOLERANCE][v] =
            pick_f64(search[LAW_A][v] < WELL_GUESSED_SHAPE, ROUGH_TOLERANCE, FINE_TOLERANCE);
        unsettled[v] = (m64)(search[TOLERANCE][v] > 0.0);
    }
    bool goes_on = true;
    KEEP_ROLLED
    for (int round = 0; goes_on && round < MOST_ROUNDS; round++) {
        sample_where(b, unsettled, improve_odds, search, SEARCH_COLUMNS, next);
        m64 any = {0};
        EACH (v, b) {
            const vf64 step = next[v] - search[AT_ODDS][v];
            unsettled[v] = (m64)(search[TOLERANCE][v] > FINE_TOLERANCE) |
                           (m64)((step * step) * (search[LAW_A][v] + 1.0) > 0x1p-26);
            any |= unsettled[v];
            search[AT_ODDS][v] = next[v];
            search[TOLERANCE][v] = splat_f64(FINE_TOLERANCE);
        }
        goes_on = any64(any);
    }
}

/* s for the shapes as they were given, where the tails are `below` and `above`. The lesser of these
 * is exact. Both are overwritten. */
OUTLINED void find_odds(const batch *b, columns c, vf64 *below, vf64 *above, vf64 *s) {
    vf64 log_below[VECTORS(b)];
    vf64 log_above[VECTORS(b)];
    vf64 least[VECTORS(b)];
    EACH (v, b) {
        const vf64 given = below[v];
        below[v] = pick_f64(c[ODDS_TURN][v] > 0.0, given, above[v]);
        above[v] = pick_f64(c[ODDS_TURN][v] > 0.0, above[v], given);
        least[v] = min_f64(below[v], above[v]);
    }
    away_from_ends(b, least, least);
    log_both_tails(b, least, log_below, log_above);
    invert_standard_normal(b, least, s);
    EACH (v, b) {
        const m64 is_low = (m64)(below[v] <= above[v]);
        const vf64 log_least = log_below[v];
        log_below[v] = pick_f64(is_low, log_least, log_above[v]);
        log_above[v] = pick_f64(is_low, log_above[v], log_least);
        s[v] = pick_f64(is_low, s[v], -s[v]);
    }
    columns search = {c[LAW_A], c[LAW_B],  c[LAW_LEVEL], c[LAW_HEIGHT],
                      s,        log_below, log_above,    least};
    guess_odds(b, c, below, search);
    settle_odds(b, search);
    EACH (v, b) {
        const vf64 inside = pick_f64(above[v] == 0.0, infinity_f64(), s[v]);
        s[v] = pick_f64(below[v] == 0.0, -infinity_f64(), inside) * c[ODDS_TURN][v];
    }
}

/* Replaces u by exp(s), with s at most `most`. */
BODY void invert_to_odds(const batch *b, columns c, double most, vf64 *out) {
    vf64 below[VECTORS(b)];
    vf64 above[VECTORS(b)];
    EACH (v, b) {
        below[v] = out[v];
        above[v] = 1.0 - out[v];
    }
    find_odds(b, c, below, above, out);
    EACH (v, b) {
        out[v] = min_f64(out[v], most);
    }
    exp_column(b, out, out);
}

BODY void invert_beta(const batch *b, columns c, vf64 *out) {
    invert_to_odds(b, c, FARTHEST_ODDS, out);
    EACH (v, b) {
        const m64 is_turned = (m64)(c[ODDS_TURN][v] < 0.0);
        const vf64 odds = rounded_f64(pick_f64(is_turned, c[LAW_B][v], c[LAW_A][v]) * out[v]);
        out[v] = odds / (odds + pick_f64(is_turned, c[LAW_A][v], c[LAW_B][v]));
    }
}

/* A shape of 0 is the one point that a scale of 0 gives. */
BODY void prepare_gamma_odds(const batch *b, columns c) {
    EACH (v, b) {
        c[ODDS_SCALE][v] = pick_f64(c[0][v] == 0.0, 0.0, c[1][v]);
        c[0][v] = pick_f64(c[0][v] == 0.0, 1.0, c[0][v]);
        c[1][v] = splat_f64(ENDLESS_SHAPE);
    }
    prepare_odds(b, c);
}

BODY void prepare_chisquare_odds(const batch *b, columns c) {
    EACH (v, b) {
        c[0][v] = rounded_f64(c[0][v] * 0.5);
        c[1][v] = splat_f64(2.0);
    }
    prepare_gamma_odds(b, c);
}

BODY void invert_gamma(const batch *b, columns c, vf64 *out) {
    invert_to_odds(b, c, 710, out);
    EACH (v, b) {
        out[v] = stretched(c[LAW_A][v] * out[v], c[ODDS_SCALE][v]);
    }
}

/* With the shapes 1/2 and df / 2, exp(s) is t^2. */
BODY void prepare_t_odds(const batch *b, columns c) {
    EACH (v, b) {
        c[1][v] = min_f64(c[0][v] * 0.5, ENDLESS_SHAPE);
        c[0][v] = splat_f64(0.5);
    }
    prepare_odds(b, c);
}

BODY void invert_t(const batch *b, columns c, vf64 *out) {
    vf64 within[VECTORS(b)];
    vf64 beyond[VECTORS(b)];
    vf64 s[VECTORS(b)];
    EACH (v, b) {
        const vf64 twice = out[v] + out[v];
        within[v] = abs_f64(twice - 1.0);
        beyond[v] = min_f64(twice, 2.0 - twice);
    }
    find_odds(b, c, within, beyond, s);
    EACH (v, b) {
        s[v] = rounded_f64(s[v] * 0.5);
    }
    exp_column(b, s, s);
    EACH (v, b) {
        out[v] = with_sign_of(out[v] - 0.5, s[v]);
    }
}

#endif
