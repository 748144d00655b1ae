/* The logarithm of the gamma function, and the error function with its inverse. The rational
 * functions are from tools/fit_special.py, and beside each stands the relative error of its fit. */
#ifndef SDRAW_MATH_SPECIAL_H
#define SDRAW_MATH_SPECIAL_H

#include "elementary.h"

#define ROOT_TWO 0x1.6a09e667f3bcdp0

/* log Gamma(1 + v), for 0 <= v <= 4: 2^-54.7. Its zeros are factors, so it is accurate near them.
 */
ALWAYS_OUTLINED vf64 log_factorial(vf64 v) {
    const double p[] = {0x1.2788cfc6fb619p-1, 0x1.ecfa0444edfa4p0,   0x1.48a3a80e82e47p1,
                        0x1.c1286ebb7b1a3p0,  0x1.501ea07b2e32dp-1,  0x1.117ee391b0478p-3,
                        0x1.c5764182b9c76p-7, 0x1.4adf9ddee3647p-11, 0x1.2f49c6f2acd0cp-17,
                        0x1.167113d6e6dfcp-27};
    const double q[] = {0x1p0,
                        0x1.e16a553efaf16p1,
                        0x1.71b73d06f6732p2,
                        0x1.2b928f91f329ap2,
                        0x1.149caa2fb9e89p1,
                        0x1.26197b772ea9bp-1,
                        0x1.5bd1e47a9becbp-4,
                        0x1.a46e3d8e22df8p-8,
                        0x1.b63dd732fd3p-13,
                        0x1.0881b1a73eb5dp-19};
    return rounded_f64((v * (v - 1.0)) * (POLYNOMIAL(f64, v, p) / POLYNOMIAL(f64, v, q)));
}

/* log Gamma(x + 1) - log(sqrt(2 pi x) (x / e)^x), for x >= 1: 2^-53.0. */
ALWAYS_OUTLINED vf64 stirling_rest(vf64 x) {
    const double p[] = {0x1.5555555555556p-4, 0x1.c20d3f89a257p-2,  0x1.4919407a326afp0,
                        0x1.129d16ad6b2f1p1,  0x1.1a3e82e0e6085p1,  0x1.4701e54dc4385p0,
                        0x1.6ee6a9b48b72p-2,  0x1.410ad0dce9fdap-6, -0x1.16d48831adcf6p-15};
    const double q[] = {0x1p0,
                        0x1.5189efa739c65p2,
                        0x1.eeb6f1c85b045p3,
                        0x1.9ebbb736ce672p4,
                        0x1.af758a25785a2p4,
                        0x1.0246be550e3c1p4,
                        0x1.43bcb450aa8dap2,
                        0x1.20d21a1436b74p-1,
                        0x1.6ce33e3cd9934p-7};
    const vf64 r = 1.0 / x;
    return rounded_f64(r * (POLYNOMIAL(f64, r, p) / POLYNOMIAL(f64, r, q)));
}

/* exp(x^2) erfc(x), for 0 <= x <= 100: 2^-53.7. Farther out, its callers add x^2 to its logarithm,
 * and need few of its digits. */
ALWAYS_OUTLINED vf64 erfcx(vf64 x) {
    const double p[] = {0x1p0,
                        0x1.33598011863bbp1,
                        0x1.6cf5279d1cbedp1,
                        0x1.157f9ac783e4ep1,
                        0x1.28b932554cb7p0,
                        0x1.d062326b874f5p-2,
                        0x1.0d1a7a772603ep-3,
                        0x1.c8f4dec02ad9p-6,
                        0x1.114455f6cb21cp-8,
                        0x1.a3365df4c745cp-12,
                        0x1.3dd8c54ccd6dap-16};
    const double q[] = {0x1p0,
                        0x1.c3c83a939b175p1,
                        0x1.755e9defcc0f9p2,
                        0x1.7e4e07f669d8ap2,
                        0x1.0e1f8bcda3fe2p2,
                        0x1.1566ee8f4de2ap1,
                        0x1.a805e6d5284d1p-1,
                        0x1.e481cd9dec791p-3,
                        0x1.97dea1a66389cp-5,
                        0x1.e5740fa69ba6cp-8,
                        0x1.73846d2b8757p-11,
                        0x1.19af320b82a6p-15};
    const vf64 capped = min_f64(x, 0x1p40);
    return POLYNOMIAL(f64, capped, p) / POLYNOMIAL(f64, capped, q);
}

/* Gamma(x) Gamma(-x) = -pi / (x sin(pi x)). `out` holds the logarithms at |x|. */
RARE void reflect_lgammas(const batch *b, const vf64 *in, vf64 *out) {
    vf64 sines[VECTORS(b)];
    vf64 cosines[VECTORS(b)];
    EACH (v, b) {
        const vf64 size = min_f64(abs_f64(in[v]), 0x1p52);
        const vf64 part = size - floor_f64(size);
        sines[v] = rounded_f64(min_f64(part, 1.0 - part) * PI_F64);
    }
    sincos_column(b, sines, sines, cosines);
    EACH (v, b) {
        sines[v] = (min_f64(abs_f64(in[v]), 0x1p52) * sines[v]) / PI_F64;
    }
    log_column(b, sines, sines);
    EACH (v, b) {
        out[v] = pick_f64(in[v] <= -0x1p-54, -sines[v] - min_f64(out[v], LARGEST_F64), out[v]);
    }
}

/* log |Gamma x|, for any argument but NaN. `out` is not `in`. */
OUTLINED void lgamma_column(const batch *b, const vf64 *in, vf64 *out) {
    m64 reflects = {0};
    EACH (v, b) {
        out[v] = abs_f64(in[v]);
        reflects |= (m64)(in[v] < 0.0);
    }
    log_column(b, out, out);
    EACH (v, b) {
        const vf64 x = abs_f64(in[v]);
        const vf64 log_x = out[v];
        if (any64(x > 5.0)) {
            out[v] =
                multiply_add_f64(x - 0.5, log_x - 1.0, 0x1.acfe390c97d69p-2 + stirling_rest(x));
        }
        if (any64(x <= 5.0)) {
            const vf64 fitted = log_factorial(pick_f64(x < 1.0, x, x - 1.0));
            out[v] = pick_f64(x <= 5.0, fitted + pick_f64(x < 1.0, -log_x, 0.0), out[v]);
        }
    }
    if (any64(reflects)) {
        reflect_lgammas(b, in, out);
    }
}

/* For |x| <= 2^500: erf x, and the logarithms of erfc x and of erfc(-x). */
OUTLINED void erf_column(const batch *b, const vf64 *in, vf64 *erfs, vf64 *above, vf64 *below) {
    const double terms[] = {1.0,          -1.0 / 3,       1.0 / 10,       -1.0 / 42,
                            1.0 / 216,    -1.0 / 1320,    1.0 / 9360,     -1.0 / 75600,
                            1.0 / 685440, -1.0 / 6894720, 1.0 / 76204800, -1.0 / 918086400};
    EACH (v, b) {
        above[v] = erfcx(abs_f64(in[v]));
    }
    log_normal_column(b, above, above);
    EACH (v, b) {
        above[v] = above[v] - rounded_f64(in[v] * in[v]);
    }
    exp_column(b, above, erfs);
    EACH (v, b) {
        const vf64 size = abs_f64(in[v]);
        const vf64 series = (size * POLYNOMIAL(f64, size * size, terms)) / HALF_ROOT_PI;
        erfs[v] = pick_f64(size < 0.5, series, 1.0 - erfs[v]);
        below[v] = 1.0 + erfs[v];
    }
    log_normal_column(b, below, below);
    EACH (v, b) {
        const vf64 lesser = above[v];
        erfs[v] = pick_f64(in[v] < 0.0, -erfs[v], erfs[v]);
        above[v] = pick_f64(in[v] < 0.0, below[v], lesser);
        below[v] = pick_f64(in[v] > 0.0, below[v], lesser);
    }
}

/* The x whose erfc has this logarithm, which is below log 2^-10. Past the reach of erfinv's own
 * tail, two of Newton's steps follow the asymptotic form. */
ALWAYS_OUTLINED vf64 far_erfcinv(vf64 log_gap) {
    const vf64 w = sqrt_f64(-log_gap);
    const vf64 fitted = w + erfinv_tail_f64(w);
    if (!any64(w > 6.0)) {
        return fitted;
    }
    vf64 x = w - log_f64(w * (2 * HALF_ROOT_PI)) / (w + w);
    for (int step = 0; step < 2; step++) {
        const vf64 scaled = erfcx(x);
        const vf64 miss = (log_f64(scaled) - rounded_f64(x * x)) - log_gap;
        x = multiply_add_f64(miss, scaled * HALF_ROOT_PI, x);
    }
    return pick_f64(w > 6.0, x, fitted);
}

/* Replaces x by sqrt(2) erfinv(x). `gaps` has 1 - |x| to its own precision. It must be above 0,
 * unless `log_gaps` is given too. */
OUTLINED void probit_column(const batch *b, const vf64 *gaps, const vf64 *log_gaps, vf64 *x) {
    vf64 rises[VECTORS(b)];
    EACH (v, b) {
        rises[v] = sqrt_f64(gaps[v] * (2.0 - gaps[v]));
    }
    EACH (v, b) {
        const vf64 s = rises[v];
        rises[v] = rounded_f64((1.0 - s) * (erfinv_numerator_f64(s) / erfinv_denominator_f64(s)));
    }
    EACH (v, b) {
        vf64 value = x[v] * (HALF_ROOT_PI + rises[v]);
        const m64 is_far = (m64)(gaps[v] < 0x1p-10);
        if (SELDOM(any64(is_far))) {
            const vf64 log_gap = log_gaps ? log_gaps[v] : log_of_any(gaps[v]);
            const vf64 size = far_erfcinv(pick_f64(is_far, log_gap, -7.0));
            value = pick_f64(is_far, with_sign_of(x[v], size), value);
        }
        x[v] = rounded_f64(value * ROOT_TWO);
    }
}

#endif
