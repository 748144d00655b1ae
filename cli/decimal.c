#include "decimal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct decimal {
    uint64_t digits;
    int exponent; /* of 10 */
} decimal;

/* Writes backwards from `end`, and returns the first digit. */
static char *digits_before(char *end, uint64_t value) {
    for (; value >= 100; value /= 100) {
        const unsigned pair = (unsigned)(value % 100);
        *--end = (char)('0' + pair % 10);
        *--end = (char)('0' + pair / 10);
    }
    *--end = (char)('0' + value % 10);
    if (value >= 10) {
        *--end = (char)('0' + value / 10);
    }
    return end;
}

static char *put(char *out, const char *text, int length) {
    memcpy(out, text, (size_t)length);
    return out + length;
}

char *put_unsigned(char *out, uint64_t value) {
    char text[20];
    const char *first = digits_before(text + sizeof text, value);
    return put(out, first, (int)(text + sizeof text - first));
}

/* floor(a * b / 2^shift), for a below 2^56, b below 2^63 and a shift from 1 to 127. */
static uint64_t scale(uint64_t a, uint64_t b, int shift) {
    const uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    const uint64_t middle =
        (a >> 32) * (b & UINT32_MAX) + (a & UINT32_MAX) * (b >> 32) + (low >> 32);
    const uint64_t high = (a >> 32) * (b >> 32) + (middle >> 32);
    return shift < 64 ? high << (64 - shift) | (a * b) >> shift : high >> (shift - 64);
}

#define FIVES(x) (x), (x)*5, (x)*25, (x)*125, (x)*625, (x)*3125, (x)*15625
#define FIVE_TO_7 UINT64_C(78125)

/* Scales the interval that reads back to `value` by a power of 10, exactly, and drops digits while
 * it still holds a whole number. Fails where the power of 5 would not fit 64 bits. */
static bool shortest_decimal(double value, bool single, decimal *out) {
    static const uint64_t powers_of_5[] = {FIVES(UINT64_C(1)), FIVES(FIVE_TO_7),
                                           FIVES(FIVE_TO_7 * FIVE_TO_7),
                                           FIVES(FIVE_TO_7 * FIVE_TO_7 * FIVE_TO_7)};
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    const uint64_t fraction = bits & ((UINT64_C(1) << 52) - 1);
    const uint64_t centre = (fraction | UINT64_C(1) << 52) << 2;
    const int unit = 1077 - (int)(bits >> 52); /* value = centre / 2^unit */
    const int ulp = single ? 31 : 2;           /* an ulp is 2^ulp of those units */
    /* 78913 / 2^18 is log10(2), so that an ulp becomes 100 to 1000. */
    const int power = (unit - ulp) * 78913 / (1 << 18) + 3;
    const int shift = unit - power;
    if (unit - ulp < 2 || power >= (int)(sizeof powers_of_5 / sizeof *powers_of_5)) {
        return false;
    }
    /* An f32's text keeps an f64 ulp inside the interval, so that rounding twice is safe. */
    const uint64_t margin = single ? 4 : 0;
    const uint64_t above = UINT64_C(1) << (ulp - 1);
    const uint64_t below = fraction == 0 ? above / 2 : above;
    uint64_t low = scale(centre - below + margin, powers_of_5[power], shift);
    uint64_t high = scale(centre + above - margin, powers_of_5[power], shift);
    uint64_t digits = scale(centre, powers_of_5[power], shift);
    bool inexact = shift >= 64 || centre << (64 - shift) != 0;
    uint64_t dropped = 0;
    for (out->exponent = -power; high / 10 > low / 10; out->exponent++) {
        inexact |= dropped != 0;
        dropped = digits % 10;
        low /= 10, digits /= 10, high /= 10;
    }
    out->digits = digits + (digits == low || dropped + (inexact | (digits & 1)) > 5);
    return true;
}

double parse_real(const char *text, char **end) {
    const double value = strtod(text, end);
#ifdef __MINGW32__ /* its strtod can round up to a power of two from too far below */
    int exponent;
    if (fabs(frexp(value, &exponent)) == 0.5) {
        return (double)strtold(text, end);
    }
#endif
    return value;
}

static decimal decimal_from_libc(double value, bool single) {
    char text[32];
    int places = single ? 5 : 14;
    for (;; places++) {
        (void)snprintf(text, sizeof text, "%.*e", places, value);
        const double back = parse_real(text, NULL);
        if (places == (single ? 8 : 16) ||
            (single ? (float)back == value && strtof(text, NULL) == value : back == value)) {
            break;
        }
    }
    text[1] = text[0]; /* over the point */
    char *end;
    decimal found = {strtoull(text + 1, &end, 10), 0};
    found.exponent = (int)strtol(end + 1, NULL, 10) - places;
    for (; found.digits % 10 == 0; found.digits /= 10) {
        found.exponent++;
    }
    return found;
}

static char *put_decimal(char *out, decimal number) {
    char text[20];
    const char *first = digits_before(text + sizeof text, number.digits);
    const int length = (int)(text + sizeof text - first);
    const int point = length + number.exponent; /* digits before it */
    if (point < -3 || point > 16) {
        out = put(out, first, 1);
        if (length > 1) {
            out = put(put(out, ".", 1), first + 1, length - 1);
        }
        out = put(out, point > 0 ? "e+0" : "e-0", abs(point - 1) < 10 ? 3 : 2);
        return put_unsigned(out, (uint64_t)abs(point - 1));
    }
    if (point <= 0) {
        return put(put(out, "0.000", 2 - point), first, length);
    }
    if (point < length) {
        return put(put(put(out, first, point), ".", 1), first + point, length - point);
    }
    return put(put(put(out, first, length), "000000000000000", point - length), ".0", 2);
}

char *put_real(char *out, double value, bool single) {
    *out = '-';
    out += signbit(value) != 0;
    if (!isfinite(value)) {
        return put(out, isnan(value) ? "nan" : "inf", 3);
    }
    decimal number = {0, 0};
    if (value != 0 && !shortest_decimal(fabs(value), single, &number)) {
        number = decimal_from_libc(fabs(value), single);
    }
    return put_decimal(out, number);
}
