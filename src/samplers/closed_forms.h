/* Samplers that transform a fixed number of blocks. All but Wald's invert a distribution function
 * (Devroye, "Non-Uniform Random Variate Generation", 1986, chapter 2). */
#ifndef SDRAW_SAMPLERS_CLOSED_FORMS_H
#define SDRAW_SAMPLERS_CLOSED_FORMS_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../math/elementary.h"
#include "variates.h"

BODY void sample_exponential(const batch *b, columns c, vf64 *out) {
    if (b->engine == SDRAW_PCG32) {
        units(b, 0, out);
        EACH (v, b) {
            out[v] = 1.0 - out[v];
        }
        log_normal_column(b, out, out);
    } else {
        log_units(b, 0, out);
    }
    scale_sizes(b, c[0], out);
}

BODY void sample_rayleigh(const batch *b, columns c, vf64 *out) {
    log_units(b, 0, out);
    EACH (v, b) {
        out[v] = scaled_size(sqrt_f64(out[v] * -2.0), c[0][v]);
    }
}

BODY void sample_gumbel(const batch *b, columns c, vf64 *out) {
    standard_exponentials(b, 0, out);
    log_normal_column(b, out, out);
    EACH (v, b) {
        out[v] = -out[v];
    }
    scale_and_shift(b, c, out);
}

/* As a falls to 0, all the mass that stays finite goes to 0. NumPy gives that. */
BODY void prepare_weibull(const batch *b, columns c) {
    EACH (v, b) {
        const m64 is_limit = (m64)(c[0][v] == 0.0);
        c[0][v] = pick_f64(is_limit, 1.0, c[0][v]);
        c[1][v] = pick_f64(is_limit, 0.0, c[1][v]);
    }
}

BODY void sample_weibull(const batch *b, columns c, vf64 *out) {
    column exponent;
    standard_exponentials(b, 0, exponent);
    log_normal_column(b, exponent, exponent);
    EACH (v, b) {
        exponent[v] = exponent[v] / c[0][v];
        out[v] = abs_f64(c[1][v]);
    }
    grow(b, exponent, out);
    EACH (v, b) {
        out[v] = min_f64(out[v], max_f64(c[1][v], LARGEST_F64));
    }
}

BODY void sample_pareto(const batch *b, columns c, vf64 *out) {
    log_units(b, 0, out);
    EACH (v, b) {
        out[v] = -out[v] / c[0][v];
    }
    expm1_column(b, out, out);
    saturate_column(b, out);
}

BODY void sample_power(const batch *b, columns c, vf64 *out) {
    log_units(b, 0, out);
    EACH (v, b) {
        out[v] = out[v] / abs_f64(c[0][v]); /* -0 is in the domain */
    }
    exp_column(b, out, out);
}

BODY void sample_lognormal(const batch *b, columns c, vf64 *out) {
    const bool is_placed = BATCH > 1 && place_tame_normals(b, c, out);
    if (!is_placed) {
        standard_normals(b, 0, out);
        scale_and_shift(b, c, out);
    }
    exp_column(b, out, out);
    if (!is_placed || any64(rounded_f64(c[1][0] * LARGEST_VARIATE) + c[0][0] > 709.0)) {
        saturate_column(b, out);
    }
}

BODY void sample_cauchy(const batch *b, columns c, vf64 *out) {
    standard_cauchys(b, 0, out);
    scale_and_shift(b, c, out);
}

/* Gives logarithms the signs that the blocks choose, then scales and shifts them. */
OUTLINED void spread_logs(const batch *b, columns c, const vf64 *bits, vf64 *x) {
    EACH (v, b) {
        x[v] = signed_by(get_u64(bits, v), x[v]);
    }
    scale_and_shift(b, c, x);
}

BODY void sample_laplace(const batch *b, columns c, vf64 *out) {
    column bits;
    blocks(b, 0, bits);
    log_units_of(b, 0, bits, out);
    spread_logs(b, c, bits, out);
}

BODY void sample_logistic(const batch *b, columns c, vf64 *out) {
    column bits;
    blocks(b, 0, bits);
    EACH (v, b) {
        const vf64 u = fine_open_unit_of(get_u64(bits, v));
        out[v] = u / (2.0 - u);
    }
    log_normal_column(b, out, out);
    spread_logs(b, c, bits, out);
}

/* Leaves left, the share below the mode, right, the share above, the width, and 0. A width that
 * would overflow is halved, and then the last is 1. */
BODY void prepare_triangular(const batch *b, columns c) {
    EACH (v, b) {
        const m64 halved = (m64)(c[2][v] - c[0][v] > LARGEST_F64);
        const vf64 factor = pick_f64(halved, 0.5, 1.0);
        const vf64 left = rounded_f64(c[0][v] * factor);
        const vf64 mode = rounded_f64(c[1][v] * factor);
        const vf64 right = rounded_f64(c[2][v] * factor);
        const vf64 divisor = pick_f64(left < right, right - left, 1.0);
        c[1][v] = (mode - left) / divisor;
        c[3][v] = (right - mode) / divisor;
        c[4][v] = right - left;
        c[5][v] = pick_f64(halved, 1.0, 0.0);
    }
}

BODY void sample_triangular(const batch *b, columns c, vf64 *out) {
    blocks(b, 0, out);
    EACH (v, b) {
        const vf64 u = open_unit_of(get_u64(out, v));
        const m64 below = (m64)(u < c[1][v]);
        const vf64 root = sqrt_f64(pick_f64(below, u * c[1][v], (1.0 - u) * c[3][v]));
        const vf64 step = rounded_f64(pick_f64(below, root, -root) * c[4][v]);
        const vf64 x = (pick_f64(below, c[0][v], c[2][v]) + step) + rounded_f64(step * c[5][v]);
        out[v] = max_f64(min_f64(x, c[2][v]), c[0][v]);
    }
}

/* Leaves the mean and mean / scale. Past 2^200 scales, a larger mean changes no value. */
BODY void prepare_wald(const batch *b, columns c) {
    EACH (v, b) {
        c[0][v] = abs_f64(min_f64(min_f64(c[0][v], LARGEST_F64), c[1][v] * 0x1p200));
        c[1][v] = c[0][v] / max_f64(c[1][v], 0x1p-1074);
    }
}

/* Michael, Schucany and Haas, "Generating random variates using transformations with multiple
 * roots" (1976). The roots are mean * r and mean / r: only the smaller would cancel if solved for.
 */
BODY void sample_wald(const batch *b, columns c, vf64 *out) {
    column bits;
    blocks(b, 0, bits);
    normals_of(b, 0, bits, true, out);
    blocks(b, 1, bits);
    EACH (v, b) {
        const vf64 w = rounded_f64((out[v] * out[v]) * c[1][v]);
        const vf64 r = (w + sqrt_f64(w * (w + 2.0))) + 1.0;
        const m64 larger = (m64)(fine_open_unit_of(get_u64(bits, v)) * (r + 1.0) < 1.0);
        out[v] = pick_f64(larger, min_f64(c[0][v] * r, LARGEST_F64), c[0][v] / r);
    }
}

#endif
