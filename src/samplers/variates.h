/* What the continuous samplers are made of: standard variates, which belong to one j and are
 * never 0, and ways to scale them in which only the result can overflow. */
#ifndef SDRAW_SAMPLERS_VARIATES_H
#define SDRAW_SAMPLERS_VARIATES_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../math/elementary.h"
#include "ziggurat_columns.h"

/* Minus a standard exponential, from the block j that is in `bits`. It is above -55. */
OUTLINED void log_units_of(const batch *b, uint32_t j, const vf64 *bits, vf64 *out) {
    if (has_habit(b->engine, USES_ZIGGURATS)) {
        const placement negated = scaled_by(splat_f64(-1.0));
        exponential_ziggurat(b, j, bits, &negated, out);
        return;
    }
    EACH (v, b) {
        out[v] = fine_open_unit_of(get_u64(bits, v));
    }
    log_normal_column(b, out, out);
}

OUTLINED void log_units(const batch *b, uint32_t j, vf64 *out) {
    column bits;
    blocks(b, j, bits);
    log_units_of(b, j, bits, out);
}

OUTLINED void standard_exponentials(const batch *b, uint32_t j, vf64 *out) {
    log_units(b, j, out);
    EACH (v, b) {
        out[v] = -out[v];
    }
}

#define SQRT_TWO 0x1.6a09e667f3bcdp0

/* The normal of every sampler that needs one, from the block j that is in `bits`. Its variance is
 * 1 or, if `halved`, 1/2. ThreeFry's is by inversion, and reaches 8.21 standard deviations. */
OUTLINED void normals_of(const batch *b, uint32_t j, const vf64 *bits, bool halved, vf64 *out) {
    if (has_habit(b->engine, USES_ZIGGURATS)) {
        const placement p = scaled_by(splat_f64(halved ? SQRT_TWO / 2 : 1.0));
        normal_ziggurat(b, j, bits, &p, out);
        return;
    }
    EACH (v, b) {
        out[v] = signed_unit_of(get_u64(bits, v));
    }
    erfinv_column_f64(b, out, out);
    if (!halved) {
        EACH (v, b) {
            out[v] = rounded_f64(out[v] * SQRT_TWO);
        }
    }
}

OUTLINED void standard_normals(const batch *b, uint32_t j, vf64 *out) {
    column bits;
    blocks(b, j, bits);
    normals_of(b, j, bits, false, out);
}

/* Normals times c[1] plus c[0], in the ziggurat's own pass. False unless that can be done. */
BODY bool place_tame_normals(const batch *b, columns c, vf64 *out) {
    const placement p = {c[1][0], c[0][0]};
    if (!has_habit(b->engine, USES_ZIGGURATS) || !is_shared(b, c[0]) ||
        !any64(is_tame_placement(&p))) {
        return false;
    }
    column bits;
    blocks(b, 0, bits);
    normal_ziggurat(b, 0, bits, &p, out);
    return true;
}

/* Negates x if the block is odd. */
INLINE vf64 signed_by(vu64 block, vf64 x) {
    return f64_of_bits(bits_of_f64(x) ^ block << 63);
}

/* The cotangent, unlike the tangent, has its tail where the uniform is finest. */
OUTLINED void standard_cauchys(const batch *b, uint32_t j, vf64 *out) {
    column bits;
    column sines;
    column cosines;
    blocks(b, j, bits);
    EACH (v, b) {
        out[v] = rounded_f64(fine_open_unit_of(get_u64(bits, v)) * (PI_F64 / 2));
    }
    sincos_column(b, out, sines, cosines);
    EACH (v, b) {
        out[v] = signed_by(get_u64(bits, v), cosines[v] / sines[v]);
    }
}

/* |x * scale|, saturated unless the scale is infinite. */
INLINE vf64 scaled_size(vf64 x, vf64 scale) {
    return min_f64(abs_f64(x * scale), max_f64(scale, LARGEST_F64));
}

OUTLINED void scale_sizes(const batch *b, const vf64 *scale, vf64 *x) {
    EACH (v, b) {
        x[v] = scaled_size(x[v], scale[v]);
    }
}

/* x * c[1] + c[0], saturated. A product that overflows may still give a sum that does not. */
OUTLINED void scale_and_shift(const batch *b, columns c, vf64 *x) {
    EACH (v, b) {
        vf64 sum = rounded_f64(x[v] * c[1][v]) + c[0][v];
        const m64 overflowed = (m64)(abs_f64(sum) > LARGEST_F64);
        if (any64(overflowed)) {
            const vf64 half = rounded_f64(x[v] * (c[1][v] * 0.5)) + rounded_f64(c[0][v] * 0.5);
            sum = pick_f64(overflowed, saturate_f64(half * 2.0), sum);
        }
        x[v] = sum;
    }
}

OUTLINED void saturate_column(const batch *b, vf64 *x) {
    EACH (v, b) {
        x[v] = saturate_f64(x[v]);
    }
}

/* Moves up to 512 of the exponent into x. True if some lane has more. */
OUTLINED bool grow_a_step(const batch *b, vf64 *exponent, vf64 *x) {
    column rest;
    m64 more = {0};
    EACH (v, b) {
        const vf64 step = max_f64(min_f64(exponent[v], 512.0), -512.0);
        more |= (m64)(step != exponent[v]);
        rest[v] = exponent[v] - step;
        exponent[v] = step;
    }
    exp_column(b, exponent, exponent);
    EACH (v, b) {
        x[v] = rounded_f64(x[v] * exponent[v]);
        exponent[v] = rest[v];
    }
    return any64(more);
}

/* x * exp(exponent), even where exp alone leaves the range: three steps cross all of f64.
 * The result may be infinite, and the exponent is used up. */
BODY void grow(const batch *b, vf64 *exponent, vf64 *x) {
    for (int steps = 0; steps < 3 && grow_a_step(b, exponent, x); steps++) {
    }
}

#endif
