/* The samplers that are gammas, or ratios with gammas in them. */
#ifndef SDRAW_SAMPLERS_GAMMA_FAMILY_H
#define SDRAW_SAMPLERS_GAMMA_FAMILY_H

#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "gamma.h"
#include "variates.h"

/* Leaves a gamma's columns, then the scale. */
BODY void prepare_gamma(const batch *b, columns c) {
    EACH (v, b) {
        c[GAMMA_COLUMNS][v] = c[1][v];
    }
    prepare_gamma_shape(b, c);
}

BODY void sample_gamma(const batch *b, columns c, vf64 *out) {
    gamma_core(b, c, out);
    if (!needs_gamma_boost(b, c)) {
        scale_sizes(b, c[GAMMA_COLUMNS], out);
        return;
    }
    /* Between the steps, the scale can neither overflow too early nor come too late. */
    vf64 boost[VECTORS(b)];
    gamma_boost(b, c, boost);
    const bool more = grow_a_step(b, boost, out);
    scale_sizes(b, c[GAMMA_COLUMNS], out);
    if (more) {
        grow(b, boost, out);
    }
}

/* From degrees of freedom to a gamma's columns. The largest finite number gives the limit. */
OUTLINED void prepare_degrees(const batch *b, columns c) {
    EACH (v, b) {
        c[0][v] = min_f64(c[0][v], LARGEST_F64) * 0.5;
    }
    prepare_gamma_shape(b, c);
}

BODY void prepare_chisquare(const batch *b, columns c) {
    prepare_degrees(b, c);
    EACH (v, b) {
        c[GAMMA_COLUMNS][v] = splat_f64(2.0);
    }
}

/* Below 2^-200 the boost decides alone, so the shape need only keep this finite and above 0. */
INLINE vf64 over_shape(vf64 core, vf64 shape) {
    return core / max_f64(shape, 0x1p-200);
}

BODY void sample_standard_t(const batch *b, columns c, vf64 *out) {
    column other;
    gamma_core(b, c, out);
    standard_normals(b, GAMMA_BLOCKS, other);
    EACH (v, b) {
        out[v] = other[v] / sqrt_f64(over_shape(out[v], c[0][v]));
    }
    if (needs_gamma_boost(b, c)) {
        gamma_boost(b, c, other);
        EACH (v, b) {
            other[v] = rounded_f64(other[v] * -0.5);
        }
        grow(b, other, out);
        saturate_column(b, out);
    }
}

/* Gives each of two shapes the first of a gamma's columns. Where both boosts could be infinite,
 * only the shapes' ratio matters: both are raised until one boost is finite. */
OUTLINED void part_shapes(const batch *b, columns c) {
    EACH (v, b) {
        const vf64 factor = pick_f64(max_f64(c[0][v], c[1][v]) < 0x1p-800, 0x1p200, 1.0);
        c[0][v] = c[0][v] * factor;
        c[GAMMA_COLUMNS][v] = c[1][v] * factor;
    }
}

/* An infinite shape gives the same limit as a 0 for the other, which the formulas already reach. */
BODY void prepare_beta(const batch *b, columns c) {
    EACH (v, b) {
        const m64 gives_one = (m64)(c[0][v] > LARGEST_F64);
        const m64 gives_zero = (m64)(c[1][v] > LARGEST_F64);
        c[0][v] = pick_f64(gives_one, 1.0, pick_f64(gives_zero, 0.0, c[0][v]));
        c[1][v] = pick_f64(gives_zero, 1.0, pick_f64(gives_one, 0.0, c[1][v]));
    }
    part_shapes(b, c);
    prepare_gamma_shape(b, c);
    prepare_gamma_shape(b, c + GAMMA_COLUMNS);
}

BODY void prepare_f(const batch *b, columns c) {
    part_shapes(b, c);
    prepare_degrees(b, c);
    prepare_degrees(b, c + GAMMA_COLUMNS);
}

/* The first gamma over the second, each divided by its shape if asked. May be infinite. */
OUTLINED void gamma_ratio(const batch *b, columns c, bool by_shapes, vf64 *out) {
    const batch second = from_block(b, GAMMA_BLOCKS);
    vf64 other[VECTORS(b)];
    gamma_core(b, c, out);
    gamma_core(&second, c + GAMMA_COLUMNS, other);
    EACH (v, b) {
        out[v] = by_shapes ? over_shape(out[v], c[0][v]) / over_shape(other[v], c[GAMMA_COLUMNS][v])
                           : out[v] / other[v];
    }

    const bool boosts_first = needs_gamma_boost(b, c);
    const bool boosts_second = needs_gamma_boost(b, c + GAMMA_COLUMNS);
    if (!boosts_first && !boosts_second) {
        return;
    }
    vf64 boost[VECTORS(b)];
    boost[0] = splat_f64(0.0); /* at one lane, GCC cannot see that it is set wherever it is read */
    if (boosts_first) {
        gamma_boost(b, c, boost);
    }
    if (boosts_second) {
        gamma_boost(&second, c + GAMMA_COLUMNS, other);
        EACH (v, b) {
            boost[v] = (boosts_first ? boost[v] : splat_f64(0.0)) - other[v];
        }
    }
    grow(b, boost, out);
}

BODY void beta_of_gammas(const batch *b, columns c, vf64 *out) {
    gamma_ratio(b, c, false, out);
    EACH (v, b) {
        const vf64 from_nearer_end = min_f64(out[v], 1.0) / (out[v] + 1.0);
        out[v] = pick_f64(out[v] > 1.0, 1.0 - from_nearer_end, from_nearer_end);
    }
}

/* ThreeFry's way for two small shapes.
 * Johnk (1964), in logarithms: x / (x + y) for x = u^(1/a) and y = v^(1/b), if x + y <= 1. */
OUTLINED void try_small_beta(const batch *b, columns c, vf64 *out, m64 *rejected) {
    vf64 larger[VECTORS(b)];
    m64 first_is_larger[VECTORS(b)];
    log_units(b, 0, out);
    log_units(b, 1, larger);
    EACH (v, b) {
        const vf64 log_x = out[v] / c[0][v];
        const vf64 log_y = larger[v] / c[1][v];
        first_is_larger[v] = (m64)(log_x > log_y);
        larger[v] = max_f64(log_x, log_y);
        out[v] = min_f64(log_x, log_y) - larger[v];
    }
    exp_column(b, larger, larger);
    exp_column(b, out, out);
    EACH (v, b) {
        const vf64 from_nearer_end = out[v] / (out[v] + 1.0);
        rejected[v] = (m64)(larger[v] * (out[v] + 1.0) > 1.0);
        out[v] = pick_f64(first_is_larger[v], 1.0 - from_nearer_end, from_nearer_end);
    }
}

BODY void small_beta(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_small_beta, c, 2, 2, 128, out); /* one fails less than half the time */
}

BODY void sample_beta(const batch *b, columns c, vf64 *out) {
    if (has_habit(b->engine, COUPLES_PARAMETERS)) {
        beta_of_gammas(b, c, out);
        return;
    }
    const int first = kinds_of_shapes(b, c[0]);
    const int second = kinds_of_shapes(b, c[GAMMA_COLUMNS]);
    if ((first | second) != SHAPES_BELOW_ONE) {
        beta_of_gammas(b, c, out);
    }
    if (first & second & SHAPES_BELOW_ONE) {
        m64 small[VECTORS(b)];
        EACH (v, b) {
            small[v] = (m64)(max_f64(c[0][v], c[GAMMA_COLUMNS][v]) < 1.0);
        }
        columns shapes = {c[0], c[GAMMA_COLUMNS]};
        sample_where(b, small, small_beta, shapes, 2, out);
    }
}

BODY void sample_f(const batch *b, columns c, vf64 *out) {
    gamma_ratio(b, c, true, out);
    saturate_column(b, out);
}

#endif
