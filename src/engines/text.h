/* The pieces of states and seeds as text. Nothing here depends on the locale. */
#ifndef SDRAW_ENGINES_TEXT_H
#define SDRAW_ENGINES_TEXT_H

#include "../system/errors.h"

typedef struct cursor {
    const char *at, *end;
} cursor;

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static int lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* Some Windows programs begin a file with a byte-order mark. */
static cursor trimmed(const char *text, size_t length) {
    cursor c = {text, text + length};
    if (length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0) {
        c.at += 3;
    }
    while (c.at < c.end && is_space(*c.at)) {
        c.at++;
    }
    while (c.at < c.end && is_space(c.end[-1])) {
        c.end--;
    }
    return c;
}

static size_t field_length(cursor c) {
    size_t length = 0;
    while (c.at + length < c.end && c.at[length] != ':' && !is_space(c.at[length])) {
        length++;
    }
    return length;
}

typedef struct excerpt {
    char text[28];
} excerpt;

/* The start of some text, made safe to print. */
static excerpt excerpt_of(const char *text, size_t length) {
    excerpt e = {""};
    for (size_t i = 0; i < length && i < 24; i++) {
        e.text[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    }
    if (length > 24) {
        memcpy(e.text + 24, "...", 3);
    }
    return e;
}

/* A field of 16 digits for each word. */
static sdraw_status read_wide_field(cursor *c, const char *name, size_t words, uint64_t *out) {
    if (c->at == c->end || *c->at != ':') {
        return FAIL(SDRAW_ERROR_STATE, "the state text lacks its %s field", name);
    }
    c->at++;
    const size_t length = field_length(*c);
    if (length != 16 * words) {
        return FAIL(SDRAW_ERROR_STATE,
                    "the state text's %s is too %s: it has %" PRIu64 " characters, not %d", name,
                    length < 16 * words ? "short" : "long", (uint64_t)length, 16 * (int)words);
    }
    memset(out, 0, words * sizeof *out);
    for (size_t i = 0; i < length; i++) {
        const int digit = lower_case(c->at[i]);
        if (!(digit >= '0' && digit <= '9') && !(digit >= 'a' && digit <= 'f')) {
            return FAIL(SDRAW_ERROR_STATE, "the state text's %s is not hexadecimal: \"%s\"", name,
                        excerpt_of(c->at, length).text);
        }
        out[i / 16] = out[i / 16] << 4 | (uint64_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    }
    c->at += length;
    return SDRAW_OK;
}

static sdraw_status read_field(cursor *c, const char *name, uint64_t *out) {
    return read_wide_field(c, name, 1, out);
}

static sdraw_status expect_end(cursor c) {
    if (c.at != c.end) {
        return FAIL(SDRAW_ERROR_STATE, "the state text has something left over: \"%s\"",
                    excerpt_of(c.at, (size_t)(c.end - c.at)).text);
    }
    return SDRAW_OK;
}

/* Writes 16 digits, and returns their end. */
static char *print_digits(char *text, uint64_t word) {
    for (int shift = 60; shift >= 0; shift -= 4) {
        *text++ = "0123456789abcdef"[word >> shift & 15];
    }
    return text;
}

static char *print_field(char *text, uint64_t word) {
    *text = ':';
    return print_digits(text + 1, word);
}

static bool read_decimal(cursor c, uint64_t *out) {
    *out = 0;
    for (const char *at = c.at; at < c.end; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || *out > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *out = *out * 10 + digit;
    }
    return c.at < c.end;
}

/* The digits of a seed, without the spaces around them or their minus sign. */
static cursor digits_of(const char *seed, bool *negative) {
    cursor c = trimmed(seed, strlen(seed));
    *negative = c.at < c.end && *c.at == '-';
    c.at += *negative;
    return c;
}

static sdraw_status refuse_seed(const char *seed, const char *range) {
    return FAIL(SDRAW_ERROR_STATE, "the seed must be a whole number from %s, not \"%s\"", range,
                excerpt_of(seed, strlen(seed)).text);
}

/* The length of the well-formed UTF-8 sequence at `text` (Unicode's table 3-7), or 0. */
static size_t utf8_sequence(const unsigned char *text, size_t left) {
    const unsigned lead = text[0];
    if (lead < 0x80) {
        return 1;
    }
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || left < length) {
        return 0;
    }
    uint32_t point = lead & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (text[i] >> 6 != 2) {
            return 0;
        }
        point = point << 6 | (text[i] & 0x3FU);
    }
    const uint32_t least[] = {0x80, 0x800, 0x10000};
    const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
    return point >= least[length - 2] && point <= 0x10FFFF && !surrogate ? length : 0;
}

/* The first byte is lowest. Compilers make one load of this. */
INLINE uint64_t four_bytes_at(const char *text) {
    const unsigned char *b = (const unsigned char *)text;
    return (uint32_t)b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

INLINE uint64_t eight_bytes_at(const char *text) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return word;
#else
    return four_bytes_at(text) | four_bytes_at(text + 4) << 32;
#endif
}

/* Up to 8 bytes of a name from `at`, the first of them lowest. Nothing past its end is read. */
INLINE uint64_t word_of_name(const char *name, size_t length, size_t at) {
    if (length >= 8) { /* with no branch on where it ends */
        const size_t start = at < length - 8 ? at : length - 8;
        return eight_bytes_at(name + start) >> (at - start) % 8 * 8 & (0 - (uint64_t)(at < length));
    }
    if (at >= length) {
        return 0;
    }
    if (length >= 4) {
        return (four_bytes_at(name) | four_bytes_at(name + length - 4) << 8 * (length - 4)) >>
               8 * at;
    }
    uint64_t word = 0;
    for (size_t i = at; i < length; i++) {
        word |= (uint64_t)(unsigned char)name[i] << 8 * (i - at);
    }
    return word;
}

#define NOT_ASCII UINT64_C(0x8080808080808080)

/* Where the text stops being well-formed UTF-8. */
static size_t valid_utf8_length(const char *text, size_t length) {
    size_t at = 0;
    for (size_t step = 1; at < length && step > 0; at += step) {
        step = word_of_name(text, length, at) & NOT_ASCII
                   ? utf8_sequence((const unsigned char *)text + at, length - at)
                   : 8;
    }
    return at < length ? at : length;
}

static sdraw_status check_utf8(const char *what, const char *text, size_t length) {
    if (length > 0 && !text) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "%s is a null pointer", what);
    }
    const size_t valid = valid_utf8_length(text, length);
    return valid == length ? SDRAW_OK
                           : FAIL(SDRAW_ERROR_ARGUMENT, "%s is not valid UTF-8 at byte %" PRIu64,
                                  what, (uint64_t)valid);
}

#endif
