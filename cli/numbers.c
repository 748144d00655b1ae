#include "numbers.h"

#include <stdlib.h>
#include <string.h>

static bool append_digit(whole_number *number, unsigned digit) {
    if (number->is_2_to_64) {
        return false;
    }
    number->is_2_to_64 = number->size == UINT64_MAX / 10 && digit == UINT64_MAX % 10 + 1;
    const bool fits = number->size <= (UINT64_MAX - digit) / 10;
    number->size = number->size * 10 + digit;
    return fits || number->is_2_to_64;
}

/* Works on the digits, since a double would round those past 2^53. */
bool read_whole(const char *text, size_t length, whole_number *out) {
    *out = (whole_number){.negative = *text == '-'};
    const char *first = text + (*text == '-' || *text == '+');
    const size_t before_point = strspn(first, DIGITS);
    const bool has_point = first[before_point] == '.';
    const size_t after_point = has_point ? strspn(first + before_point + 1, DIGITS) : 0;
    const char *last = first + before_point + has_point + after_point;
    char *end = NULL;
    const long exponent = *last == 'e' || *last == 'E' ? strtol(last + 1, &end, 10) : 0;
    if (before_point + after_point == 0 || (end ? end : last) != text + length || end == last + 1 ||
        exponent < -9999 || exponent > 9999) {
        return false;
    }
    int64_t places = (int64_t)before_point + exponent;
    for (const char *at = first; at < last; at++) {
        if (*at != '.' && !(places-- > 0 ? append_digit(out, (unsigned)(*at - '0')) : *at == '0')) {
            return false;
        }
    }
    while (places-- > 0) {
        if (!append_digit(out, 0)) {
            return false;
        }
    }
    out->negative &= out->size != 0 || out->is_2_to_64;
    return !out->negative || (!out->is_2_to_64 && out->size <= UINT64_C(1) << 63);
}

bool read_count(const char *text, size_t length, uint64_t *out) {
    whole_number number;
    const bool valid = read_whole(text, length, &number) && !number.negative && !number.is_2_to_64;
    *out = number.size;
    return valid;
}
