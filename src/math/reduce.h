/* Argument reductions, and their inverses: the steps that depend on a float's layout. */
#ifndef SDRAW_MATH_REDUCE_H
#define SDRAW_MATH_REDUCE_H

#include "../lanes/common.h"

/* The high parts end in zeros, so that their products with k are exact. */
#define LN2_HIGH_f32 0x1.62e4p-1F
#define LN2_LOW_f32 0x1.7f7d1cp-20F
#define LN2_HIGH_f64 0x1.62e42fefa38p-1
#define LN2_LOW_f64 0x1.ef35793c7673p-45
#define HALF_PI_HIGH 0x1.921fb54442d18p0
#define HALF_PI_LOW 0x1.1a62633145c07p-54
#define PI_F64 0x1.921fb54442d18p1
#define TWO_OVER_PI 0x1.45f306dc9c883p-1

#define HALF_ROOT_PI 0x1.c5bf891b4ef6bp-1

/* ---- log: a positive normal x is 2^k (1 + f), with sqrt(1/2) <= 1 + f < sqrt(2) ---- */

INLINE vf32 reduce_log_f32(vf32 x, vf32 *k) {
    const uint32_t root_half = 0x3F3504F3;
    const vu32 offset = bits_of_f32(x) - root_half;
    *k = f32_of_i32((vi32)offset >> 23);
    return f32_of_bits((offset & 0x007FFFFF) + root_half) - 1.0F;
}

INLINE vf64 reduce_log_f64(vf64 x, vf64 *k) {
    const uint64_t root_half = UINT64_C(0x3FE6A09E667F3BCD);
    const vu64 offset = bits_of_f64(x) + (UINT64_C(0x3FF0000000000000) - root_half);
    *k = f64_of_bits(offset >> 52 | UINT64_C(0x4330000000000000)) - (0x1p52 + 1023);
    return f64_of_bits((offset & UINT64_C(0x000FFFFFFFFFFFFF)) + root_half) - 1.0;
}

/* ---- sin and cos: an angle in 0 .. 2 pi is k pi/2 + high - low - lowest ---- */

typedef struct angle_f32 {
    vf32 high, low, lowest;
    vu32 k; /* in its low bits */
} angle_f32;

typedef struct angle_f64 {
    vf64 high, low;
    vu64 k;
} angle_f64;

/* The f32 nearest 3 pi/2 misses it by 2^-26, so pi/2 needs three parts. */
INLINE angle_f32 reduce_angle_f32(vf32 t) {
    const vf32 shifted = rounded_f32(t * 0x1.45f306p-1F) + 0x1.8p23F;
    const vf32 k = shifted - 0x1.8p23F;
    const angle_f32 angle = {t - rounded_f32(k * 0x1.921fb8p0F), rounded_f32(k * -0x1.5dde98p-23F),
                             rounded_f32(k * 0x1.84698ap-48F), bits_of_f32(shifted)};
    return angle;
}

INLINE angle_f64 reduce_angle_f64(vf64 t) {
    const vf64 shifted = rounded_f64(t * TWO_OVER_PI) + 0x1.8p52;
    const vf64 k = shifted - 0x1.8p52;
    const angle_f64 angle = {t - rounded_f64(k * HALF_PI_HIGH), rounded_f64(k * HALF_PI_LOW),
                             bits_of_f64(shifted)};
    return angle;
}

/* The reduced angle plus `rest`. `high` is exact, so it joins after the small terms. */
INLINE vf32 angle_plus_f32(const angle_f32 *angle, vf32 rest) {
    return (angle->high + (rest - angle->low)) - angle->lowest;
}

INLINE vf64 angle_plus_f64(const angle_f64 *angle, vf64 rest) {
    return angle->high + (rest - angle->low);
}

/* Turns a sine and cosine by k right angles. */
INLINE void turn_f32(vu32 k, vf32 *sine, vf32 *cosine) {
    const vu32 odd = k << 31;
    const vu32 half_turn = k << 30 & SIGN32;
    const m32 swap = (m32)((vi32)odd < 0);
    const vf32 first = pick_f32(swap, *cosine, *sine);
    const vf32 second = pick_f32(swap, *sine, *cosine);
    *sine = f32_of_bits(bits_of_f32(first) ^ half_turn);
    *cosine = f32_of_bits(bits_of_f32(second) ^ half_turn ^ odd);
}

INLINE void turn_f64(vu64 k, vf64 *sine, vf64 *cosine) {
    const vu64 odd = k << 63;
    const vu64 half_turn = k << 62 & SIGN64;
    const m64 swap = (m64)((vi64)odd < 0);
    const vf64 first = pick_f64(swap, *cosine, *sine);
    const vf64 second = pick_f64(swap, *sine, *cosine);
    *sine = f64_of_bits(bits_of_f64(first) ^ half_turn);
    *cosine = f64_of_bits(bits_of_f64(second) ^ half_turn ^ odd);
}

/* ---- exp: for -746 <= x <= 710, x is k log 2 + head + tail ---- */

/* Adding this rounds to a whole number k, and leaves k plus twice the bias in the low bits. */
#define EXP_SHIFT (0x1.8p52 + 2 * 1023)

typedef struct exp_parts {
    vf64 head, tail;
    vf64 shifted_k; /* k + EXP_SHIFT */
} exp_parts;

INLINE exp_parts reduce_exp(vf64 x) {
    const vf64 shifted = rounded_f64(x * 0x1.71547652b82fep0) + EXP_SHIFT;
    const vf64 k = shifted - EXP_SHIFT;
    const exp_parts parts = {x - rounded_f64(k * LN2_HIGH_f64), rounded_f64(k * -LN2_LOW_f64),
                             shifted};
    return parts;
}

/* x 2^k, rounded once. 2^k may not be a float, but its two halves are. */
INLINE vf64 times_power_of_two(vf64 x, vf64 shifted_k) {
#ifdef HAS_SCALE_BY_POWER
    return scale_by_power(x, shifted_k - EXP_SHIFT);
#else
    const vu64 half = bits_of_f64(shifted_k) >> 1 << 52;
    const vu64 rest = (bits_of_f64(shifted_k) << 52) - half;
    return rounded_f64((x * f64_of_bits(half)) * f64_of_bits(rest));
#endif
}

#endif
