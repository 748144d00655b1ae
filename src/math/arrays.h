/* The elementary functions as the library exports them: on arrays, and for every double. */
#ifndef SDRAW_MATH_ARRAYS_H
#define SDRAW_MATH_ARRAYS_H

#include "../system/isa.h"
#include "elementary.h"
#include "far_angles.h"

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
    return pick_u64((x >= least) & (x <= most), bits_of_f64(result), UINT64_C(0x7FF8000000000000));
}

static void apply_elementary(elementary_function function, const double *x, size_t count,
                             double *out) {
    static const struct {
        void (*apply)(const batch *b, const vf64 *in, vf64 *out);
        double least, most;
    } functions[] = {
        [ELEMENTARY_EXP] = {exp_column, -INFINITY, INFINITY},
        [ELEMENTARY_EXPM1] = {expm1_column, -INFINITY, INFINITY},
        [ELEMENTARY_LOG] = {log_column, 0, INFINITY},
        [ELEMENTARY_LOG1P] = {log1p_column, -1, INFINITY},
        [ELEMENTARY_SIN] = {sin_column, -LARGEST_F64, LARGEST_F64},
        [ELEMENTARY_COS] = {cos_column, -LARGEST_F64, LARGEST_F64},
    };
    const double least = functions[function].least;
    const double most = functions[function].most;
    column arguments;
    column results;
    batch b = {.type = SDRAW_F64};
    for (size_t done = 0; done < count; done += b.count) {
        b.count = count - done < BATCH ? count - done : BATCH;
        const size_t whole = b.count / LANES64;
        const size_t spare_bytes = b.count % LANES64 * 8;
        for (size_t v = 0; v < whole; v++) {
            arguments[v] = get_f64(x + done, v);
        }
        for (size_t v = whole; v < PADDED(b.count) / LANES64; v++) {
            arguments[v] = splat_f64(1.0);
        }
        if (spare_bytes > 0) {
            memcpy(arguments + whole, x + done + whole * LANES64, spare_bytes);
        }
        functions[function].apply(&b, arguments, results);
        for (size_t v = 0; v < whole; v++) {
            put_u64(out + done, v, bits_or_nan(arguments[v], least, most, results[v]));
        }
        if (spare_bytes > 0) {
            const vu64 last = bits_or_nan(arguments[whole], least, most, results[whole]);
            memcpy(out + done + whole * LANES64, &last, spare_bytes);
        }
    }
}

#endif
