/* x^y as exp(y log x), with the logarithm held to about 2^-64, since exp magnifies its error by up
 * to 745. */
#ifndef SDRAW_MATH_POWER_H
#define SDRAW_MATH_POWER_H

#include "elementary.h"
#include "exact.h"

/* k log 2 + 2 atanh s, as in normals.inc. Its terms in s and s^3 keep their rounding errors. */
INLINE wide_f64 wide_log(vf64 x) {
    const double terms[] = {2.0 / 5,  2.0 / 7,  2.0 / 9,  2.0 / 11, 2.0 / 13, 2.0 / 15,
                            2.0 / 17, 2.0 / 19, 2.0 / 21, 2.0 / 23, 2.0 / 25};
    const m64 is_subnormal = (m64)(x < 0x1p-1022);
    vf64 k;
    const vf64 f = reduce_log_f64(pick_f64(is_subnormal, x * 0x1p54, x), &k);
    k = k - pick_f64(is_subnormal, 54.0, 0.0);

    const wide_f64 divisor = exact_sum(splat_f64(2.0), f);
    const vf64 s = f / divisor.high;
    const wide_f64 back = exact_product(s, divisor.high);
    const vf64 s_low = (((f - back.high) - back.low) - rounded_f64(s * divisor.low)) / divisor.high;
    const wide_f64 z = exact_product(s, s);
    const wide_f64 cube = exact_product(z.high, s);
    const wide_f64 third = exact_product(cube.high, splat_f64(2.0 / 3));
    const vf64 third_low =
        third.low + (rounded_f64(multiply_add_f64(z.low, s, cube.low) * (2.0 / 3)) +
                     rounded_f64(cube.high * (0x1p-53 / 3)));
    const vf64 rest = multiply_add_f64(cube.high * z.high, POLYNOMIAL(f64, z.high, terms),
                                       third_low + (s_low + s_low) / (1.0 - z.high));

    const wide_f64 first = exact_sum(rounded_f64(k * LN2_HIGH_f64), s + s);
    const wide_f64 second = exact_sum(first.high, third.high);
    return exact_sum(second.high, ((first.low + second.low) + rounded_f64(k * LN2_LOW_f64)) + rest);
}

INLINE vf64 wide_exp(wide_f64 x) {
    const vf64 inside = max_f64(-746.0, min_f64(710.0, x.high));
    const exp_parts parts = reduce_exp(inside);
    const wide_f64 r = exact_sum(parts.head, pick_f64(inside == x.high, x.low, 0.0) + parts.tail);
    const wide_f64 sum = exact_sum(splat_f64(1.0), r.high);
    const vf64 rest = multiply_add_f64(r.high * r.high, exp_series(r.high),
                                       multiply_add_f64(r.low, sum.high, sum.low));
    return times_power_of_two(sum.high + rest, parts.shifted_k);
}

/* Signs, zeros, infinities and NaN, as C's pow has them. `size` is |x|^y for the rest. */
INLINE vu64 power_with_edges(vf64 x, vf64 y, vf64 size) {
    const vf64 base = abs_f64(x);
    const m64 grows = ((m64)(base > 1.0) & (m64)(y > 0.0)) | ((m64)(base < 1.0) & (m64)(y < 0.0));
    size =
        pick_f64((base == 0.0) | (base > LARGEST_F64), pick_f64(grows, infinity_f64(), 0.0), size);
    const m64 is_whole = (m64)(floor_f64(y) == y);
    const m64 is_odd = is_whole & (m64)(floor_f64(y * 0.5) != y * 0.5);
    const m64 is_real = is_whole | (m64)(x >= 0.0) | (m64)(x < -LARGEST_F64);
    const vu64 bits =
        pick_u64(is_real & (m64)(base >= 0.0) & (m64)(abs_f64(y) >= 0.0),
                 bits_of_f64(pick_f64(is_odd, with_sign_of(x, size), size)), NAN_BITS);
    return pick_u64((y == 0.0) | (x == 1.0), bits_of_f64(splat_f64(1.0)), bits);
}

/* Any arguments. `out` may be either. */
OUTLINED void power_column(const batch *b, const vf64 *x, const vf64 *y, vf64 *out) {
    wide_f64 logs[VECTORS(b)];
    EACH (v, b) {
        logs[v] = wide_log(abs_f64(x[v]));
    }
    EACH (v, b) {
        const vf64 times = max_f64(-0x1p64, min_f64(0x1p64, y[v]));
        wide_f64 exponent = exact_product(logs[v].high, times);
        exponent.low = multiply_add_f64(logs[v].low, times, exponent.low);
        put_u64(out, v, power_with_edges(x[v], y[v], wide_exp(exponent)));
    }
}

#endif
