/* The logarithms, sines and cosines of normals. The originals take theirs from the C library, and
 * glibc's nearly always round correctly. So these are Taylor series whose first terms are summed to
 * twice the precision, which nearly always round correctly too. */
#ifndef SDRAW_REPLAY_FUNCTIONS_H
#define SDRAW_REPLAY_FUNCTIONS_H

#include "arithmetic.h"

#define TWO_PI 0x1.921fb54442d18p+2
/* Each high part is short enough that its small multiples are exact. */
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33
#define HALF_PI_HIGH 0x1.921fb544p+0
#define HALF_PI_MIDDLE 0x1.0b4611a6p-34
#define HALF_PI_LOW 0x1.3198a2e037073p-69
/* Adding this rounds a small number to an integer, which is then in the sum's lowest bits. */
#define ROUNDER 0x1.8p52
#define ROUNDER_F32 0x1.8p23F

/* 1 + z (second + z rest(z)) */
INLINE precise series(precise z, precise second, const double *rest, size_t count) {
    const precise tail = {times(z.high, polynomial(z.high, rest, count)), 0};
    return precise_sum((precise){1, 0}, precise_product(z, precise_sum(second, tail)));
}

/* For a positive normal x = 2^k (1 + f): k log 2 + 2 atanh(s), where s = f / (2 + f). */
INLINE double precise_log(double x) {
    static const double rest[] = {1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11, 1.0 / 13, 1.0 / 15,
                                  1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23, 1.0 / 25};
    const uint64_t exponent =
        (bits_of_f64(x) + bits_of_f64(1) - bits_of_f64(0x1.6a09e667f3bcdp-1)) >> 52;
    const double k = f64_of_bits(bits_of_f64(ROUNDER) + exponent - 1023) - ROUNDER;
    const double f = f64_of_bits(bits_of_f64(x) - ((exponent - 1023) << 52)) - 1;

    const precise divisor = precise_sum((precise){2, 0}, (precise){f, 0});
    const double inverse = 1 / divisor.high;
    precise s = {times(f, inverse), 0};
    const precise back = precise_product(s, divisor);
    s.low = times(f - back.high - back.low, inverse);

    const precise third = {1.0 / 3, 0x1.5555555555555p-56};
    const precise half =
        precise_product(s, series(precise_product(s, s), third, rest, LENGTH(rest)));
    const precise sum = precise_sum((precise){times(k, LN2_HIGH), times(k, LN2_LOW)},
                                    (precise){half.high + half.high, half.low + half.low});
    return sum.high + sum.low;
}

typedef struct direction {
    double cos, sin;
} direction;

/* Of quarters * pi / 2 + r, for r within pi / 4. Only the two lowest bits of `quarters` count. */
INLINE direction direction_near_axis(uint64_t quarters, precise r) {
    static const double sine_rest[] = {
        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,          -1.0 / 39916800,
        1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000, -1 / 121645100408832e3};
    static const double cosine_rest[] = {
        1.0 / 360,         -1.0 / 20160,          1.0 / 1814400,         -1.0 / 239500800,
        1.0 / 43589145600, -1.0 / 10461394944000, 1.0 / 3201186852864000};
    const precise z = precise_product(r, r);
    const precise sixth = {-1.0 / 6, -0x1.5555555555555p-57};
    const precise twelfth = {-1.0 / 12, -0x1.5555555555555p-58};
    const precise sine = precise_product(r, series(z, sixth, sine_rest, LENGTH(sine_rest)));
    const precise fall = precise_product(z, series(z, twelfth, cosine_rest, LENGTH(cosine_rest)));
    const precise cosine =
        precise_sum((precise){1, 0}, (precise){times(fall.high, -0.5), times(fall.low, -0.5)});

    const uint64_t c = bits_of_f64(cosine.high + cosine.low);
    const uint64_t s = bits_of_f64(sine.high + sine.low);
    const uint64_t swap = (c ^ s) & (0 - (quarters & 1));
    return (direction){f64_of_bits(c ^ swap ^ ((quarters + 1) >> 1 << 63)),
                       f64_of_bits(s ^ swap ^ (quarters >> 1 << 63))};
}

/* For an angle from 0 to 2 pi. */
INLINE direction direction_of(double angle) {
    const double shifted = times(angle, 4 / TWO_PI) + ROUNDER;
    const double quarters = shifted - ROUNDER;
    const precise near =
        exact_sum(angle - times(quarters, HALF_PI_HIGH), times(quarters, -HALF_PI_MIDDLE));
    return direction_near_axis(bits_of_f64(shifted),
                               exact_sum(near.high, near.low - times(quarters, HALF_PI_LOW)));
}

/* For an angle of 2 pi turns, which is never rounded. */
INLINE direction direction_of_turns(double turns) {
    const double shifted = times(turns, 4) + ROUNDER;
    const precise left = {turns - times(shifted - ROUNDER, 0.25), 0};
    return direction_near_axis(bits_of_f64(shifted),
                               precise_product(left, (precise){TWO_PI, 0x1.1a62633145c07p-52}));
}

/* log(1 - u), for a multiple u of 2^-53 in [0, 1). glibc's log1p often rounds the other way from
 * the exact value, so this takes the same steps: the method and polynomial of Sun's fdlibm. */
OUTLINED double log_of_complement(double u) {
    static const double terms[4][2] = {{0, 0x1.5555555555593p-1},
                                       {0x1.999999997fa04p-2, 0x1.2492494229359p-2},
                                       {0x1.c71c51d8e78afp-3, 0x1.7466496cb03dep-3},
                                       {0x1.39a09d078c69fp-3, 0x1.2f112df3e5244p-3}};
    if (u < 0x1p-29) {
        return -u - times(u / 2, u);
    }
    const uint64_t bits = bits_of_f64(1 - u);
    const uint64_t exponent = (bits + bits_of_f64(1) - bits_of_f64(0x1.6a09ep-1)) >> 52;
    const double k = (double)exponent - 1023;
    const double f = f64_of_bits(bits - ((exponent - 1023) << 52)) - 1;
    const double half_square = times(f / 2, f);
    const double s = f / (2 + f);
    const double z = times(s, s);
    const double z2 = times(z, z);
    const double z4 = times(z2, z2);
    const double rest = polynomial(z, terms[0], 2) + times(z2, polynomial(z, terms[1], 2)) +
                        times(z4, polynomial(z, terms[2], 2)) +
                        times(times(z4, z2), polynomial(z, terms[3], 2));
    const double small = times(s, half_square + rest) + times(k, LN2_LOW);
    return times(k, LN2_HIGH) - (half_square - small - f);
}

/* In f32 the originals differ among themselves, so a few ulp are close enough. */
INLINE float log_f32(float x) {
    static const float terms[] = {2, 2.0F / 3, 2.0F / 5, 2.0F / 7, 2.0F / 9};
    const uint32_t bits = bits_of_f32(x);
    const uint32_t exponent = (bits + bits_of_f32(1) - bits_of_f32(0x1.6a09e6p-1F)) >> 23;
    const float f = f32_of_bits(bits - ((exponent - 127) << 23)) - 1;
    const float s = f / (2 + f);
    return times_f32((float)((int32_t)exponent - 127), 0x1.62e43p-1F) +
           times_f32(s, polynomial_f32(s * s, terms, LENGTH(terms)));
}

typedef struct direction_f32 {
    float cos, sin;
} direction_f32;

INLINE direction_f32 direction_of_f32(float angle) {
    static const float sine_terms[] = {1, -1.0F / 6, 1.0F / 120, -1.0F / 5040, 1.0F / 362880};
    static const float cosine_terms[] = {1, -1.0F / 2, 1.0F / 24, -1.0F / 720, 1.0F / 40320};
    const float shifted = times_f32(angle, (float)(4 / TWO_PI)) + ROUNDER_F32;
    const float whole = shifted - ROUNDER_F32;
    const float r = angle - times_f32(whole, 0x1.921fbp+0F) - times_f32(whole, 0x1.5110b4p-22F);

    const uint32_t quarters = bits_of_f32(shifted);
    const uint32_t c = bits_of_f32(polynomial_f32(r * r, cosine_terms, LENGTH(cosine_terms)));
    const uint32_t s = bits_of_f32(r * polynomial_f32(r * r, sine_terms, LENGTH(sine_terms)));
    const uint32_t swap = (c ^ s) & (0 - (quarters & 1));
    return (direction_f32){f32_of_bits(c ^ swap ^ ((quarters + 1) >> 1 << 31)),
                           f32_of_bits(s ^ swap ^ (quarters >> 1 << 31))};
}

#endif
