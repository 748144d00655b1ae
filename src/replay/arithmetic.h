/* Arithmetic that gives the same bits on every machine, and that compilers can vectorise: it has no
 * branches, no tables and no assembly. */
#ifndef SDRAW_REPLAY_ARITHMETIC_H
#define SDRAW_REPLAY_ARITHMETIC_H

#include "../lanes/one_lane.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

#ifdef SDRAW_GNU_C
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define UNROLLED
#endif

INLINE size_t fewer(size_t a, size_t b) {
    return a < b ? a : b;
}

INLINE uint64_t joined(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

INLINE bool is_finite(double x) {
    return bits_of_f64(x) << 1 < bits_of_f64(INFINITY) << 1;
}

/* Clang's -ffp-contract=fast overrides its pragma. So the bits of each product that is then added
 * are mixed with a zero that it cannot see through, which unlike the kernels' barrier lets a loop
 * be vectorised. */
#if defined(__clang__) && !defined(__wasm__)
__attribute__((used)) static uint16_t unseen_zero;
#else
enum { unseen_zero };
#endif

INLINE double times(double a, double b) {
    return f64_of_bits(bits_of_f64(a * b) ^ unseen_zero);
}

INLINE float times_f32(float a, float b) {
    return f32_of_bits(bits_of_f32(a * b) ^ unseen_zero);
}

/* By Horner's rule. The constant term comes first. */
INLINE double polynomial(double x, const double *terms, size_t count) {
    double sum = terms[count - 1];
    UNROLLED
    for (size_t i = 2; i <= count; i++) {
        sum = times(sum, x) + terms[count - i];
    }
    return sum;
}

INLINE float polynomial_f32(float x, const float *terms, size_t count) {
    float sum = terms[count - 1];
    UNROLLED
    for (size_t i = 2; i <= count; i++) {
        sum = times_f32(sum, x) + terms[count - i];
    }
    return sum;
}

/* k / 2^53 for k below 2^53, without a conversion that AVX2 lacks. */
INLINE double fraction_of_53_bits(uint64_t k) {
    return (f64_of_bits(bits_of_f64(1) | k >> 1) - 1) +
           f64_of_bits((0 - (k & 1)) & bits_of_f64(0x1p-53));
}

/* A number to twice the precision, as a sum (Dekker, 1971). */
typedef struct precise {
    double high, low;
} precise;

INLINE precise exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return (precise){sum, (a - (sum - from_b)) + (b - from_b)};
}

INLINE double rounded_to_26_bits(double x) {
    return f64_of_bits((bits_of_f64(x) + (UINT64_C(1) << 26)) >> 27 << 27);
}

INLINE precise exact_product(double a, double b) {
    const double a1 = rounded_to_26_bits(a);
    const double b1 = rounded_to_26_bits(b);
    const double a2 = a - a1;
    const double b2 = b - b1;
    const double product = times(a, b);
    return (precise){product,
                     times(a1, b1) - product + times(a1, b2) + times(a2, b1) + times(a2, b2)};
}

INLINE precise precise_product(precise a, precise b) {
    const precise p = exact_product(a.high, b.high);
    return (precise){p.high, p.low + (times(a.high, b.low) + times(a.low, b.high))};
}

/* `larger` is 0, or at least as large as `smaller`. */
INLINE precise precise_sum(precise larger, precise smaller) {
    const double sum = larger.high + smaller.high;
    return (precise){sum, (larger.high - sum) + smaller.high + (larger.low + smaller.low)};
}

/* If a + b is inexact, this is its neighbour with an odd last bit. A later rounding to fewer bits
 * is then that of the exact sum (Boldo and Melquiond, 2008). */
INLINE double sum_rounded_to_odd(double a, double b) {
    const precise sum = exact_sum(a, b);
    const uint64_t lost = bits_of_f64(sum.low) << 1;
    const uint64_t inexact = (lost | (0 - lost)) >> 63;
    const uint64_t went_outward = (bits_of_f64(sum.high) ^ bits_of_f64(sum.low)) >> 63 & inexact;
    return f64_of_bits((bits_of_f64(sum.high) - went_outward) | inexact);
}

/* a * b + c with one rounding, as the originals get from a fused multiply-add. The product's error
 * must not underflow. */
INLINE double fused(double a, double b, double c) {
    const precise product = exact_product(a, b);
    const precise sum = exact_sum(c, product.high);
    return sum.high + sum_rounded_to_odd(sum.low, product.low);
}

INLINE float fused_f32(float a, float b, float c) {
    return (float)sum_rounded_to_odd(times(a, b), c);
}

/* A compiler will not vectorise sqrt, which may set errno. */
#ifdef __SSE2__
#include <emmintrin.h>
#endif

INLINE void take_roots(double *x, size_t count) {
    size_t i = 0;
#ifdef __SSE2__
    for (; i + 2 <= count; i += 2) {
        _mm_storeu_pd(x + i, _mm_sqrt_pd(_mm_loadu_pd(x + i)));
    }
#endif
    for (; i < count; i++) {
        x[i] = sqrt(x[i]);
    }
}

INLINE void take_roots_f32(float *x, size_t count) {
    size_t i = 0;
#ifdef __SSE2__
    for (; i + 4 <= count; i += 4) {
        _mm_storeu_ps(x + i, _mm_sqrt_ps(_mm_loadu_ps(x + i)));
    }
#endif
    for (; i < count; i++) {
        x[i] = sqrtf(x[i]);
    }
}

#endif
