/* Gamma variates: Marsaglia and Tsang, "A simple method for generating gamma variables" (2000).
 *
 * A gamma is core * exp(boost). From shape 1 up the boost is 0. Below, the core has shape + 1 and
 * the boost is log(u) / shape; callers keep the two apart for as long as the product could
 * underflow. The squeeze is tighter than the paper's, and does not cancel at huge shapes.
 * On ThreeFry, shape 1 is an exponential instead. */
#ifndef SDRAW_SAMPLERS_GAMMA_H
#define SDRAW_SAMPLERS_GAMMA_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "variates.h"

#define GAMMA_COLUMNS 3 /* the shape, d, and the slope from a normal to t */
#define GAMMA_TRIES 31  /* of two blocks each; one fails less than 5% of the time */
#define GAMMA_BOOST_BLOCK 62
#define GAMMA_BLOCKS 64

OUTLINED void prepare_gamma_shape(const batch *b, columns c) {
    EACH (v, b) {
        const vf64 shape = abs_f64(c[0][v]); /* -0 is in the domain */
        const vf64 d = shape + pick_f64(shape < 1.0, 2.0 / 3, -1.0 / 3);
        c[0][v] = shape;
        c[1][v] = d;
        c[2][v] = (SQRT_TWO / 3) / sqrt_f64(d);
    }
}

/* The candidate d (1 + t)^3 is rejected with probability 1 - exp(-3d R), where R is the integral of
 * s^3 / (1 + s) from 0 to t. That is at most 3d t^4 / (4 min(1, 1 + t)), and 3d t^2 = 2 y^2 / 3. */
INLINE m64 gamma_squeeze_accepts(vf64 y, vf64 t, vf64 u) {
    const vf64 yt = y * t;
    return (m64)(yt * yt < (u * 6.0) * min_f64(t + 1.0, 1.0));
}

/* At huge shapes, 1 + t would round away most of t. */
INLINE vf64 gamma_candidate(vf64 d, vf64 t, bool may_be_huge) {
    const vf64 root = t + 1.0;
    const vf64 cubed = rounded_f64((d * root) * (root * root));
    if (!may_be_huge || !any64(d > 0x1p32)) {
        return cubed;
    }
    const vf64 expanded = d + rounded_f64((d * t) * (rounded_f64(t * (t + 3.0)) + 3.0));
    return pick_f64(d > 0x1p32, expanded, cubed);
}

/* A try's normal, and the block whose low 12 bits lead the uniform that judges it. Inversion leaves
 * those over, but the ziggurat does not. */
INLINE void start_gamma_try(const batch *b, vf64 *y, vf64 *bits) {
    blocks(b, 0, bits);
    normals_of(b, 0, bits, true, y);
    if (has_habit(b->engine, USES_ZIGGURATS)) {
        blocks(b, 1, bits);
    }
}

INLINE vf64 leading_unit_of(vu64 block) {
    return f64_of_bits((block & 0xFFF) | UINT64_C(0x4270000000000000)) - 0x1p40;
}

/* The whole test, on d, the slope, the normal and the leading block. A rejection gives d. */
OUTLINED void judge_gamma(const batch *b, columns c, vf64 *out, m64 *rejected) {
    vf64 u[VECTORS(b)];
    vf64 log_root[VECTORS(b)];
    const vf64 *trailing = c[3]; /* on ARS, the leading block is block 1 */
    if (!has_habit(b->engine, USES_ZIGGURATS)) {
        blocks(b, 1, u);
        trailing = u;
    }
    EACH (v, b) {
        const vf64 rest = rounded_f64(open_unit_of(get_u64(trailing, v)) * 0x1p-12);
        u[v] = leading_unit_of(get_u64(c[3], v)) + rest;
        out[v] = -u[v];
        log_root[v] = max_f64(c[2][v] * c[1][v], -1.0);
    }
    log1p_column(b, log_root, log_root);
    log1p_column(b, out, out);
    EACH (v, b) {
        const vf64 d = c[0][v];
        const vf64 t = rounded_f64(c[2][v] * c[1][v]);
        const vf64 cubic = rounded_f64(t * (3.0 - rounded_f64(t * (1.5 - t))));
        const vf64 log_odds = d * (rounded_f64(log_root[v] * 3.0) - cubic);
        rejected[v] = not64(gamma_squeeze_accepts(c[2][v], t, u[v]) | (m64)(out[v] < log_odds));
        out[v] = pick_f64(rejected[v], d, gamma_candidate(d, t, true));
    }
}

OUTLINED void try_gamma(const batch *b, columns c, vf64 *out, m64 *rejected) {
    vf64 bits[VECTORS(b)];
    vf64 y[VECTORS(b)];
    start_gamma_try(b, y, bits);
    columns candidates = {c[0], c[1], y, bits};
    judge_gamma(b, candidates, out, rejected);
}

BODY void retry_gamma(const batch *b, columns c, vf64 *out) {
    const batch later = from_block(b, 2);
    until_accepted(&later, try_gamma, c, 2, 2, GAMMA_TRIES - 1, out);
}

BODY void settle_gamma(const batch *b, columns c, vf64 *out) {
    m64 rejected[VECTORS(b)];
    judge_gamma(b, c, out, rejected);
    settle_where(b, rejected, retry_gamma, c, 2, out);
}

/* Most first tries pass the squeeze whatever the rest of the uniform is. */
OUTLINED void gamma_by_rejection(const batch *b, columns c, vf64 *out) {
    vf64 bits[VECTORS(b)];
    vf64 y[VECTORS(b)];
    m64 doubtful[VECTORS(b)];
    start_gamma_try(b, y, bits);
    const vf64 *d = c[1];
    const vf64 *slope = c[2];
    const bool may_be_huge = BATCH == 1 || !is_shared(b, d) || any64(d[0] > 0x1p32);
    EACH (v, b) {
        const vf64 t = rounded_f64(y[v] * slope[v]);
        doubtful[v] = not64(gamma_squeeze_accepts(y[v], t, leading_unit_of(get_u64(bits, v))));
        out[v] = pick_f64(doubtful[v], d[v], gamma_candidate(d[v], t, may_be_huge));
    }
    columns candidates = {c[1], c[2], y, bits};
    put_off_or_settle(b, doubtful, settle_gamma, candidates, 4, out);
}

enum { SHAPES_BELOW_ONE = 1, SHAPES_OF_ONE = 2, SHAPES_ABOVE_ONE = 4 };

/* Which of them a batch has. */
OUTLINED int kinds_of_shapes(const batch *b, const vf64 *shape) {
    m64 below = {0};
    m64 one = {0};
    m64 above = {0};
    batch distinct = *b;
    distinct.count = is_shared(b, shape) ? 1 : b->count;
    EACH (v, &distinct) {
        below |= (m64)(shape[v] < 1.0);
        one |= (m64)(shape[v] == 1.0);
        above |= (m64)(shape[v] > 1.0);
    }
    return (any64(below) ? SHAPES_BELOW_ONE : 0) | (any64(one) ? SHAPES_OF_ONE : 0) |
           (any64(above) ? SHAPES_ABOVE_ONE : 0);
}

BODY void gamma_of_shape_one(const batch *b, columns c, vf64 *out) {
    (void)c;
    standard_exponentials(b, 0, out);
}

/* Finite, and above 2^-160. */
OUTLINED void gamma_core(const batch *b, columns c, vf64 *out) {
    const int kinds =
        has_habit(b->engine, COUPLES_PARAMETERS) ? SHAPES_ABOVE_ONE : kinds_of_shapes(b, c[0]);
    if (kinds != SHAPES_OF_ONE) {
        gamma_by_rejection(b, c, out);
    }
    if (kinds & SHAPES_OF_ONE) {
        m64 chosen[VECTORS(b)];
        EACH (v, b) {
            chosen[v] = (m64)(c[0][v] == 1.0);
        }
        sample_where(b, chosen, gamma_of_shape_one, c, 0, out);
    }
}

BODY bool needs_gamma_boost(const batch *b, columns c) {
    return (kinds_of_shapes(b, c[0]) & SHAPES_BELOW_ONE) != 0;
}

OUTLINED void boost_small_shapes(const batch *b, columns c, vf64 *out) {
    log_units(b, GAMMA_BOOST_BLOCK, out);
    EACH (v, b) {
        out[v] = out[v] / c[0][v];
    }
}

/* From minus infinity to 0. */
OUTLINED void gamma_boost(const batch *b, columns c, vf64 *out) {
    if (kinds_of_shapes(b, c[0]) == SHAPES_BELOW_ONE) {
        boost_small_shapes(b, c, out);
        return;
    }
    m64 small[VECTORS(b)];
    EACH (v, b) {
        small[v] = (m64)(c[0][v] < 1.0);
        out[v] = splat_f64(0.0);
    }
    sample_where(b, small, boost_small_shapes, c, 1, out);
}

OUTLINED void standard_gamma(const batch *b, columns c, vf64 *out) {
    gamma_core(b, c, out);
    if (needs_gamma_boost(b, c)) {
        vf64 boost[VECTORS(b)];
        gamma_boost(b, c, boost);
        grow(b, boost, out);
    }
}

/* Saturates at minus the largest float, which only shapes below 2^-1018 reach. */
OUTLINED void standard_loggamma(const batch *b, columns c, vf64 *out) {
    gamma_core(b, c, out);
    log_normal_column(b, out, out);
    if (needs_gamma_boost(b, c)) {
        vf64 boost[VECTORS(b)];
        gamma_boost(b, c, boost);
        EACH (v, b) {
            out[v] = max_f64(out[v] + boost[v], -LARGEST_F64);
        }
    }
}

#endif
