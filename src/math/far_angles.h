/* Reduces angles beyond 2 pi, which no sampler has, to k pi/2 + high - low. A double may lie as
 * near as 2^-61 to a multiple of pi/2, so the reductions are good to about 2^-125. */
#ifndef SDRAW_MATH_FAR_ANGLES_H
#define SDRAW_MATH_FAR_ANGLES_H

#include "reduce.h"

#define HUGE_ANGLE 0x1p26

/* pi/2 in parts: multiples of 2^-26, 2^-53, 2^-80 and 2^-107, and then the rest. */
#define HALF_PI_PART_0 0x1.921fb54p0
#define HALF_PI_PART_1 0x1.10b462p-30
#define HALF_PI_PART_2 (-0x1.cb3b398p-55)
#define HALF_PI_PART_3 (-0x1.d747f2p-83)
#define HALF_PI_PART_4 (-0x1.f1976b7ed8fbcp-110)
#define HALF_PI_AFTER_PART_0 0x1.10b4611a62633p-30

/* Cody and Waite's method, for 2 pi < t < HUGE_ANGLE. The first four products and the first two
 * differences are exact, and `lost` is exactly what the next two differences round away. */
INLINE angle_f64 reduce_large_angle(vf64 t) {
    const vf64 shifted = rounded_f64(t * TWO_OVER_PI) + 0x1.8p52;
    const vf64 k = shifted - 0x1.8p52;
    const vf64 first = (t - rounded_f64(k * HALF_PI_PART_0)) - rounded_f64(k * HALF_PI_PART_1);
    const vf64 small = rounded_f64(k * HALF_PI_PART_2);
    const vf64 smaller = rounded_f64(k * HALF_PI_PART_3);
    const vf64 second = first - small;
    const vf64 high = second - smaller;
    const vf64 lost = ((first - second) - small) + ((second - high) - smaller);
    const angle_f64 angle = {high, rounded_f64(k * HALF_PI_PART_4) - lost, bits_of_f64(shifted)};
    return angle;
}

/* For t = m 2^e, the 192 bits of 2/pi that matter, in 32-bit limbs from the lowest. Earlier bits
 * would only add whole turns. A limb's upper half is left as it falls. */
INLINE void bits_of_two_over_pi(vf64 t, vu64 limbs[6]) {
    static const uint64_t words[] = {
        0x0000000000000000, 0xA2F9836E4E441529, 0xFC2757D1F534DDC0, 0xDB6295993C439041,
        0xFE5163ABDEBBC561, 0xB7246E3A424DD2E0, 0x06492EEA09D1921C, 0xFE1DEB1CB129A73E,
        0xE88235F52EBB4484, 0xE99C7026B45F7E41, 0x3991D639835339F4, 0x9C845F8BBDF9283B,
        0x1FF897FFDE05980F, 0xEF2F118B5A0A6D1F, 0x6D367ECF27CB09B7, 0x4F463F669E5FEA2D,
        0x7527BAC7EBE5F17B, 0x3D0739F78A5292EA, 0x6BFB5FB11F8D5D08, 0x56033046FC7B6BAB};
    const vu64 skipped = (bits_of_f64(t) >> 52) - (1075 - 62); /* e - 2, and the whole part's 64 */
    const vu64 shift = skipped & 63;
    vu64 lower = gather_u64(words + 3, skipped >> 6);
    SDRAW_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const vu64 upper = gather_u64(words + 2 - i, skipped >> 6);
        limbs[2 * i] = upper << shift | lower >> 1 >> (63 - shift);
        limbs[2 * i + 1] = limbs[2 * i] >> 32;
        lower = upper;
    }
}

/* t in right angles, modulo 4: two whole bits and 62 of fraction in `top`, and 64 more below. */
INLINE void count_right_angles(vf64 t, vu64 *top, vu64 *bottom) {
    const vu64 m_low = bits_of_f64(t);
    const vu64 m_high = (m_low >> 32 & 0xFFFFF) | 0x100000;
    vu64 limbs[6];
    vu64 carry = splat_u64(0);
    bits_of_two_over_pi(t, limbs);
    SDRAW_UNROLL
    for (size_t i = 0; i < 6; i++) {
        const vu64 product = multiply_low_words(m_low, limbs[i]);
        const vu64 sum = (product & UINT32_MAX) + carry;
        carry = (sum >> 32) + (product >> 32) + multiply_low_words(m_high, limbs[i]);
        limbs[i] = sum & UINT32_MAX;
    }
    *top = limbs[5] << 32 | limbs[4];
    *bottom = limbs[3] << 32 | limbs[2];
}

/* Payne and Hanek's method, for t >= HUGE_ANGLE. The fraction of a right angle is read in three
 * pieces of 42 bits. Its leading 26 bits have an exact product with pi/2's first part. */
INLINE angle_f64 reduce_huge_angle(vf64 t) {
    const uint64_t piece = (UINT64_C(1) << 42) - 1;
    vu64 top;
    vu64 bottom;
    count_right_angles(t, &top, &bottom);
    top += UINT64_C(1) << 61; /* a half, so that k is the nearest */
    const vf64 f0 = rounded_f64(f64_of_small_u64(top >> 20 & piece) * 0x1p-42) - 0.5;
    const vf64 f1 = rounded_f64(f64_of_small_u64((top << 22 | bottom >> 42) & piece) * 0x1p-84);
    const vf64 f2 = rounded_f64(f64_of_small_u64(bottom & piece) * 0x1p-126);
    const vf64 lead = f64_of_bits(bits_of_f64(f0 + f1) >> 27 << 27);
    const vf64 rest = ((f0 - lead) + f1) + f2;
    const vf64 head = rounded_f64(lead * HALF_PI_PART_0);
    const vf64 tail = rounded_f64(lead * HALF_PI_AFTER_PART_0) + rounded_f64(rest * HALF_PI_HIGH);
    const vf64 high = head + tail;
    const angle_f64 angle = {high, (high - head) - tail, top >> 62};
    return angle;
}

INLINE angle_f64 pick_angle(m64 mask, angle_f64 yes, angle_f64 no) {
    const angle_f64 angle = {pick_f64(mask, yes.high, no.high), pick_f64(mask, yes.low, no.low),
                             pick_u64(mask, yes.k, no.k)};
    return angle;
}

/* For t >= 0. Infinity and NaN give something harmless. */
INLINE angle_f64 reduce_any_angle(vf64 t) {
    const m64 large = (m64)(t > 4 * HALF_PI_HIGH);
    angle_f64 angle = reduce_angle_f64(t);
    if (any64(large)) {
        const m64 huge = (m64)(t >= HUGE_ANGLE);
        angle = pick_angle(large, reduce_large_angle(t), angle);
        if (any64(huge)) {
            angle = pick_angle(huge, reduce_huge_angle(max_f64(t, HUGE_ANGLE)), angle);
        }
    }
    return angle;
}

#endif
