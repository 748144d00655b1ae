/* Sums and products with nothing lost: Knuth's, and Dekker's, from "A floating-point technique for
 * extending the available precision" (1971). */
#ifndef SDRAW_MATH_EXACT_H
#define SDRAW_MATH_EXACT_H

#include "series.h"

/* The number high + low. */
typedef struct wide_f64 {
    vf64 high, low;
} wide_f64;

INLINE wide_f64 exact_sum(vf64 a, vf64 b) {
    const vf64 high = a + b;
    const vf64 part = high - a;
    const wide_f64 sum = {high, (a - (high - part)) + (b - part)};
    return sum;
}

/* Into halves of 26 bits, whose products are exact. */
INLINE wide_f64 split_f64(vf64 x) {
    const vf64 spread = rounded_f64(x * (0x1p27 + 1));
    const vf64 high = spread - (spread - x);
    const wide_f64 halves = {high, x - high};
    return halves;
}

INLINE wide_f64 exact_product(vf64 a, vf64 b) {
    const wide_f64 x = split_f64(a);
    const wide_f64 y = split_f64(b);
    const vf64 high = rounded_f64(a * b);
    const vf64 first = multiply_add_f64(x.high, y.low, rounded_f64(x.high * y.high) - high);
    const wide_f64 product = {
        high, multiply_add_f64(x.low, y.low, multiply_add_f64(x.low, y.high, first))};
    return product;
}

#endif
