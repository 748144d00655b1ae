/* The elementary functions as the library exports them: for every double. */
#ifndef SDRAW_MATH_ANY_ARGUMENT_H
#define SDRAW_MATH_ANY_ARGUMENT_H

#include "../system/isa.h"
#include "elementary.h"
#include "far_angles.h"
#include "power.h"
#include "special.h"

/* The sine of |x| plus some right angles. `odd` is the sign bit if x's sign should carry over. */
OUTLINED void turned_sine_column(const batch *b, const vf64 *in, uint64_t right_angles,
                                 uint64_t odd, vf64 *out) {
    angle_f64 reduced[BATCH / LANES64];
    EACH (v, b) {
        reduced[v] = reduce_any_angle(abs_f64(in[v]));
    }
    EACH (v, b) {
        vf64 sine = reduced_sin_f64(&reduced[v]);
        vf64 cosine = reduced_cos_f64(&reduced[v]);
        turn_f64(reduced[v].k + right_angles, &sine, &cosine);
        out[v] = f64_of_bits(bits_of_f64(sine) ^ (bits_of_f64(in[v]) & odd));
    }
}

BODY void sin_column(const batch *b, const vf64 *in, vf64 *out) {
    turned_sine_column(b, in, 0, SIGN64, out);
}

BODY void cos_column(const batch *b, const vf64 *in, vf64 *out) {
    turned_sine_column(b, in, 1, 0, out);
}

/* CPUs disagree on the sign and payload of a NaN, so every argument outside a function's domain
 * gets the same one. */
INLINE vu64 bits_or_nan(vf64 x, double least, double most, vf64 result) {
    return pick_u64((x >= least) & (x <= most), bits_of_f64(result), NAN_BITS);
}

static const struct {
    void (*apply)(const batch *b, const vf64 *in, vf64 *out);
    double least, most;
} exported_functions[] = {
    [ELEMENTARY_EXP] = {exp_column, -INFINITY, INFINITY},
    [ELEMENTARY_EXPM1] = {expm1_column, -INFINITY, INFINITY},
    [ELEMENTARY_LOG] = {log_column, 0, INFINITY},
    [ELEMENTARY_LOG1P] = {log1p_column, -1, INFINITY},
    [ELEMENTARY_SIN] = {sin_column, -LARGEST_F64, LARGEST_F64},
    [ELEMENTARY_COS] = {cos_column, -LARGEST_F64, LARGEST_F64},
    [ELEMENTARY_LGAMMA] = {lgamma_column, -INFINITY, INFINITY},
};

#endif
