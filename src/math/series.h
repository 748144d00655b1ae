/* The polynomials, from tools/polynomials.sollya, and the rational functions, from
 * tools/fit_erfinv.py. Beside each stand the relative error of the fit, then the largest error of
 * the finished function that tests/accuracy finds, and its input. */
#ifndef SDRAW_MATH_SERIES_H
#define SDRAW_MATH_SERIES_H

#include "../lanes/lanes.h"

#define TYPED(name) name##_f32
#define REAL vf32
#define SCALAR float
#include "estrin.inc"

#define TYPED(name) name##_f64
#define REAL vf64
#define SCALAR double
#include "estrin.inc"

#define POLYNOMIAL(type, x, c) estrin16_##type(x, c, sizeof(c) / sizeof *(c))

/* 2 atanh s = 2s + s^3 P(s^2), for |s| <= 0.1716: 2^-30.2.
 * log: 0.954 ulp, at 0x1.69bdbap-1. */
INLINE vf32 log_series_f32(vf32 z) {
    const float p[] = {0x1.55557ap-1F, 0x1.995ed6p-2F, 0x1.31e096p-2F};
    return POLYNOMIAL(f32, z, p);
}

/* 2 atanh s = 2s + s^3 P(s^2), for |s| <= 0.1716: 2^-59.5.
 * log: 1.507 ulp, at 0x1.b20787aef9b04p5.
 * log1p: 1.505 ulp, at 0x1.a76b804a26214p5. */
INLINE vf64 log_series_f64(vf64 z) {
    const double p[] = {0x1.5555555555592p-1, 0x1.999999997ff2bp-2, 0x1.24924941e082ap-2,
                        0x1.c71c52148103dp-3, 0x1.74663d045e55p-3,  0x1.39a1e2da1a237p-3,
                        0x1.2f041b9804a66p-3};
    return POLYNOMIAL(f64, z, p);
}

/* sin x = x + x^3 P(x^2), for |x| <= 0.7854: 2^-27.9.
 * sin: 1.169 ulp, at 0x1.27fe72p1. */
INLINE vf32 sin_series_f32(vf32 z) {
    const float p[] = {-0x1.555546p-3F, 0x1.11077ap-7F, -0x1.9954e8p-13F};
    return POLYNOMIAL(f32, z, p);
}

/* sin x = x + x^3 P(x^2), for |x| <= 0.7854: 2^-57.9.
 * sin: 1.271 ulp, at 0x1.9a1b8ebd1f31cp-1. */
INLINE vf64 sin_series_f64(vf64 z) {
    const double p[] = {-0x1.5555555555548p-3, 0x1.111111110f76p-7,    -0x1.a01a019bf2b7ap-13,
                        0x1.71de355fa46d5p-19, -0x1.ae5e54ffce7d1p-26, 0x1.5d8e6226d35a7p-33};
    return POLYNOMIAL(f64, z, p);
}

/* cos x = 1 - x^2/2 + x^4 P(x^2), for |x| <= 0.7854: 2^-33.0.
 * cos: 1.308 ulp, at 0x1.f60722p1. */
INLINE vf32 cos_series_f32(vf32 z) {
    const float p[] = {0x1.55554ap-5F, -0x1.6c0c2ap-10F, 0x1.99e914p-16F};
    return POLYNOMIAL(f32, z, p);
}

/* cos x = 1 - x^2/2 + x^4 P(x^2), for |x| <= 0.7854: 2^-63.9.
 * cos: 1.103 ulp, at 0x1.6354a80ba73f4p2. */
INLINE vf64 cos_series_f64(vf64 z) {
    const double p[] = {0x1.555555555554bp-5,   -0x1.6c16c16c15018p-10, 0x1.a01a019c8f942p-16,
                        -0x1.27e4f7f1ee40dp-22, 0x1.1ee9dc126f59fp-29,  -0x1.8fa6a86831e75p-37};
    return POLYNOMIAL(f64, z, p);
}

/* expm1 r = r + r^2 P(r), for |r| <= 0.3466: 2^-55.5.
 * exp: 0.933 ulp, at 0x1.4a76c340efd4ep9.
 * expm1: 1.286 ulp, at -0x1.8962e57499e7fp-2. */
INLINE vf64 exp_series(vf64 r) {
    const double p[] = {0x1.0000000000005p-1,  0x1.555555555553bp-3,  0x1.555555555210dp-5,
                        0x1.1111111118825p-7,  0x1.6c16c17f2ec26p-10, 0x1.a01a0177fa81fp-13,
                        0x1.a019a6a281447p-16, 0x1.71de80ed258bcp-19, 0x1.28a28e332456dp-22,
                        0x1.ae77b57545171p-26};
    return POLYNOMIAL(f64, r, p);
}

/* atan t = t + t^3 P(t^2), for |t| <= 0.5: 2^-57.8.
 * atan: 1.774 ulp, at 0x1.8db03e1b7cb53p0. */
INLINE vf64 atan_series(vf64 z) {
    const double p[] = {-0x1.5555555555516p-2, 0x1.9999999991142p-3,  -0x1.249249215de3bp-3,
                        0x1.c71c7090e8ec7p-4,  -0x1.745cf4cb39789p-4, 0x1.3b113dc14f3cdp-4,
                        -0x1.10f31f1dac3ebp-4, 0x1.dfe977c6dc21ep-5,  -0x1.a39864e5a4c39p-5,
                        0x1.56f5c027c5b34p-5,  -0x1.c17fb6ad560d1p-6, 0x1.4b83dcb5d9702p-7};
    return POLYNOMIAL(f64, z, p);
}

/* erfinv x = x (sqrt(pi)/2 + (1 - s) P(s) / Q(s)), for 0.0441 <= s <= 1: 2^-25.5.
 * erfinv: 3.662 ulp, at -0x1.fcf65ep-1. */
INLINE vf32 erfinv_numerator_f32(vf32 s) {
    const float p[] = {0x1.44a77ap1F, 0x1.eeed38p7F, 0x1.c4f4fcp11F, 0x1.584c6cp13F,
                       0x1.55525cp12F};
    return POLYNOMIAL(f32, s, p);
}

INLINE vf32 erfinv_denominator_f32(vf32 s) {
    const float q[] = {0x1p0F,         0x1.15e562p7F,  0x1.6e186p11F,
                       0x1.cda4dap13F, 0x1.3316bap14F, 0x1.8dd534p12F};
    return POLYNOMIAL(f32, s, q);
}

/* erfinv x = x (sqrt(pi)/2 + (1 - s) P(s) / Q(s)), for 0.0441 <= s <= 1: 2^-54.6.
 * erfinv: 4.718 ulp, at 0x1.fd3c35c810c41p-1. */
INLINE vf64 erfinv_numerator_f64(vf64 s) {
    const double p[] = {0x1.76a9a7102eb64p1,  0x1.97b3c1355e25ap10, 0x1.7cc842cfe101dp17,
                        0x1.f3259b3b3f678p22, 0x1.15bd6c4eb855ep27, 0x1.1decc67ed5f9dp30,
                        0x1.186a7b0e2ac87p32, 0x1.01c5fc67bb2d1p33, 0x1.9cd18aa43bc7fp32,
                        0x1.e2fb3d2fb5677p30, 0x1.1b61bd9dc9b73p27};
    return POLYNOMIAL(f64, s, p);
}

INLINE vf64 erfinv_denominator_f64(vf64 s) {
    const double q[] = {0x1p0,
                        0x1.5f02619e9ed23p9,
                        0x1.87e58c03a8289p16,
                        0x1.30bf0d24bfccdp22,
                        0x1.967c4d29d007cp26,
                        0x1.011a3237baba1p30,
                        0x1.43d0cfebb3bb5p32,
                        0x1.9c7478e6d646cp33,
                        0x1.061186b49fd94p34,
                        0x1.3a1bf88743f7dp33,
                        0x1.2fc8437de427ap31,
                        0x1.41eee8d6414dep27};
    return POLYNOMIAL(f64, s, q);
}

/* erfinv x = w + P(w) / Q(w), for 2.632 <= w <= 4.079: 2^-27.9. */
INLINE vf32 erfinv_tail_f32(vf32 w) {
    const float p[] = {0x1.14be9ap0F, -0x1.14197ep2F, -0x1.343f1ep-1F};
    const float q[] = {0x1p0F, 0x1.4ea73ap2F, 0x1.09edeep2F, 0x1.ecbaap-3F};
    return POLYNOMIAL(f32, w, p) / POLYNOMIAL(f32, w, q);
}

/* erfinv x = w + P(w) / Q(w), for 2.632 <= w <= 6.062: 2^-57.2.
 * erfinv: 2.079 ulp, at 0x1.fffffe3eb0049p-1. */
INLINE vf64 erfinv_tail_f64(vf64 w) {
    const double p[] = {0x1.5c076fff7fd04p-3, -0x1.046674621d2c2p1,  -0x1.4c58e4e25d26ap1,
                        -0x1.4f83363c8000fp3, -0x1.5d5fbc696b31cp2,  -0x1.38fbb2a5bec2ep-1,
                        -0x1.cbf22a1ece84p-7, -0x1.b22bc585cf155p-17};
    const double q[] = {0x1p0,
                        0x1.8f2ac973e902p2,
                        0x1.86ac47455f574p3,
                        0x1.1a73a418c78b3p4,
                        0x1.029f2028e23bap4,
                        0x1.139e22a47fe7dp2,
                        0x1.426d65b21c417p-2,
                        0x1.3dd088963bcebp-8};
    return POLYNOMIAL(f64, w, p) / POLYNOMIAL(f64, w, q);
}

#endif
