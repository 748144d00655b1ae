/* The quantiles that need no search. Each body replaces u by its quantile. */
#ifndef SDRAW_QUANTILES_CLOSED_FORMS_H
#define SDRAW_QUANTILES_CLOSED_FORMS_H

#include "../math/special.h"

/* A scale of 0 leaves one point, even where x is infinite. */
INLINE vf64 stretched(vf64 x, vf64 scale) {
    return pick_f64(scale == 0.0, 0.0, rounded_f64(x * scale));
}

INLINE vf64 clamp_f64(vf64 x, vf64 lower, vf64 upper) {
    return max_f64(lower, min_f64(upper, x));
}

INLINE vf64 within_f64(vf64 x, double size) {
    return max_f64(-size, min_f64(size, x));
}

/* For 0 < u < 1. */
OUTLINED void invert_standard_normal(const batch *b, const vf64 *u, vf64 *out) {
    vf64 gaps[VECTORS(b)];
    EACH (v, b) {
        const vf64 twice = u[v] + u[v];
        gaps[v] = min_f64(twice, 2.0 - twice);
        out[v] = twice - 1.0;
    }
    probit_column(b, gaps, NULL, out);
}

/* The logarithms of u and of 1 - u. */
BODY void log_both_tails(const batch *b, const vf64 *u, vf64 *below, vf64 *above) {
    EACH (v, b) {
        above[v] = -u[v];
    }
    log1p_column(b, above, above);
    log_column(b, u, below);
}

/* Those that are 0 or 1 become 1/2, to keep every loop short. */
BODY void away_from_ends(const batch *b, const vf64 *u, vf64 *inside) {
    EACH (v, b) {
        inside[v] = pick_f64((u[v] == 0.0) | (u[v] == 1.0), 0.5, u[v]);
    }
}

INLINE vf64 with_ends(vf64 u, vf64 x, vf64 least, vf64 most) {
    return pick_f64(u == 0.0, least, pick_f64(u == 1.0, most, x));
}

BODY void invert_normal(const batch *b, columns c, vf64 *out) {
    vf64 z[VECTORS(b)];
    away_from_ends(b, out, z);
    invert_standard_normal(b, z, z);
    EACH (v, b) {
        const vf64 standard = with_ends(out[v], z[v], -infinity_f64(), infinity_f64());
        out[v] = stretched(standard, c[1][v]) + c[0][v];
    }
}

BODY void invert_lognormal(const batch *b, columns c, vf64 *out) {
    invert_normal(b, c, out);
    exp_column(b, out, out);
}

BODY void invert_standard_exponential(const batch *b, vf64 *out) {
    EACH (v, b) {
        out[v] = -out[v];
    }
    log1p_column(b, out, out);
    EACH (v, b) {
        out[v] = abs_f64(out[v]);
    }
}

BODY void invert_exponential(const batch *b, columns c, vf64 *out) {
    invert_standard_exponential(b, out);
    EACH (v, b) {
        out[v] = stretched(out[v], c[0][v]);
    }
}

BODY void invert_weibull(const batch *b, columns c, vf64 *out) {
    invert_standard_exponential(b, out);
    log_column(b, out, out);
    EACH (v, b) {
        out[v] = out[v] / c[0][v];
    }
    exp_column(b, out, out);
    EACH (v, b) {
        out[v] = stretched(out[v], c[1][v]);
    }
}

/* ---- The truncated normal. The quantile's erf is a mixture of those of the bounds, and so is its
 * erfc on either side. The first is accurate near 0. The second is taken in logarithms, which no
 * bound can make underflow. ---- */

/* After the four parameters, each of these has a column for each bound. */
enum { BOUND_ERF = 4, BOUND_ABOVE = 6, BOUND_BELOW = 8, CUT_NORMAL_COLUMNS = 10 };

BODY void prepare_cut_normal(const batch *b, columns c) {
    vf64 x[VECTORS(b)];
    for (int k = 0; k < 2; k++) {
        EACH (v, b) {
            x[v] = within_f64(c[k][v], 0x1p500) * (ROOT_TWO / 2);
        }
        erf_column(b, x, c[BOUND_ERF + k], c[BOUND_ABOVE + k], c[BOUND_BELOW + k]);
    }
}

BODY void invert_cut_normal(const batch *b, columns c, vf64 *out) {
    vf64 z[VECTORS(b)];
    vf64 gaps[VECTORS(b)];
    vf64 log_gaps[VECTORS(b)];
    away_from_ends(b, out, z);
    log_both_tails(b, z, gaps, log_gaps);
    EACH (v, b) {
        const vf64 u = z[v];
        const vf64 low = c[BOUND_ERF][v];
        const vf64 high = c[BOUND_ERF + 1][v];
        const vf64 from_middle =
            multiply_add_f64(u - 0.5, high - low, rounded_f64((low + high) * 0.5));
        const vf64 from_ends = multiply_add_f64(1.0 - u, low, rounded_f64(u * high));
        z[v] = pick_f64((u >= 0.25) & (u <= 0.75), from_middle, from_ends);
        const m64 is_left = (m64)(z[v] < 0.0);
        const vf64 first = log_gaps[v] + pick_f64(is_left, c[BOUND_BELOW][v], c[BOUND_ABOVE][v]);
        const vf64 second =
            gaps[v] + pick_f64(is_left, c[BOUND_BELOW + 1][v], c[BOUND_ABOVE + 1][v]);
        log_gaps[v] = max_f64(first, second);
        gaps[v] = max_f64(-abs_f64(first - second), -64.0); /* underflow would be slow */
    }
    exp_column(b, gaps, gaps);
    log1p_column(b, gaps, gaps);
    EACH (v, b) {
        log_gaps[v] = log_gaps[v] + gaps[v];
        gaps[v] = max_f64(log_gaps[v], -64.0);
    }
    exp_column(b, gaps, gaps);
    probit_column(b, gaps, log_gaps, z);
    EACH (v, b) {
        const vf64 inside = with_ends(out[v], clamp_f64(z[v], c[0][v], c[1][v]), c[0][v], c[1][v]);
        out[v] = stretched(inside, c[3][v]) + c[2][v];
    }
}

#endif
