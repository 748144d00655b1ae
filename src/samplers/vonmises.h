/* Best and Fisher, "Efficient simulation of the von Mises distribution" (1979): rejection from a
 * wrapped Cauchy. The paper works on the angle's cosine, which is 1 for every small angle. This
 * works on the half angle's tangent, so one formula serves every kappa from 0 up. */
#ifndef SDRAW_SAMPLERS_VONMISES_H
#define SDRAW_SAMPLERS_VONMISES_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "variates.h"

#define VONMISES_TRIES 96 /* one fails less than 35% of the time */

/* The first two parts of 2 pi have 25 bits, so their products with up to 2^28 turns are exact. */
INLINE vf64 without_turns(vf64 angle) {
    const vf64 turns = floor_f64(rounded_f64(angle * 0x1.45f306dc9c883p-3) + 0.5);
    const vf64 rough =
        (angle - rounded_f64(turns * 0x1.921fb5p2)) - rounded_f64(turns * 0x1.110b46p-24);
    return rough - rounded_f64(turns * 0x1.1a62633145c07p-52);
}

/* Leaves mu within a turn, and with the paper's r: kappa (r - 1), q = sqrt((r - 1) / (r + 1)), and
 * 2 kappa q^2. */
BODY void prepare_vonmises(const batch *b, columns c) {
    EACH (v, b) {
        const vf64 kappa = c[1][v];
        const vf64 half = 0.125 / (sqrt_f64(rounded_f64(kappa * kappa) + 0.25) + kappa) + 0.25;
        const vf64 least = half + half;
        c[0][v] = without_turns(c[0][v]);
        c[1][v] = least;
        c[2][v] = sqrt_f64(half) / sqrt_f64(half + kappa);
        c[3][v] = least * pick_f64(kappa > LARGEST_F64, 1.0, kappa / (half + kappa));
    }
}

/* Gives tan(angle / 2), accepted with probability g exp(1 - g) for g = kappa (r - cos(angle)). */
OUTLINED void try_vonmises(const batch *b, columns c, vf64 *out, m64 *rejected) {
    standard_cauchys(b, 0, out);
    vf64 gap[VECTORS(b)];
    vf64 decay[VECTORS(b)];
    vf64 bits[VECTORS(b)];
    EACH (v, b) {
        const vf64 cauchy = out[v];
        out[v] = cauchy * c[1][v];
        gap[v] = c[0][v] + c[2][v] * (cauchy * cauchy) / (rounded_f64(out[v] * out[v]) + 1.0);
        decay[v] = max_f64(1.0 - gap[v], -512.0); /* still rejects, and spares exp an underflow */
    }
    exp_column(b, decay, decay);
    blocks(b, 1, bits);
    EACH (v, b) {
        rejected[v] = (m64)(fine_open_unit_of(get_u64(bits, v)) > gap[v] * decay[v]);
    }
}

BODY void sample_vonmises(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_vonmises, c + 1, 3, 2, VONMISES_TRIES, out);
    atan_column(b, out, out);
    EACH (v, b) {
        const vf64 angle = (out[v] + out[v]) + c[0][v];
        const vf64 turn = pick_f64(angle < 0.0, -2 * PI_F64, 2 * PI_F64);
        out[v] = pick_f64(abs_f64(angle) > PI_F64, angle - turn, angle);
    }
}

#endif
