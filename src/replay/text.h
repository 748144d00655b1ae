/* A stream as text: "replay:NAME:WORDS:CHECK". Each word is 8 hexadecimal digits, and so is the
 * check, which is zlib's CRC-32 of all that comes before it. */
#ifndef SDRAW_REPLAY_TEXT_H
#define SDRAW_REPLAY_TEXT_H

#include "originals.h"

#define TEXT_PREFIX "replay:"
#define DIGITS ((size_t)8)

static const char hexadecimal[] = "0123456789abcdef";

static uint32_t checksum(const char *text, size_t length) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < length; i++) {
        sum ^= (unsigned char)text[i];
        for (int bit = 0; bit < 8; bit++) {
            sum = sum >> 1 ^ ((0 - (sum & 1)) & 0xEDB88320U);
        }
    }
    return ~sum;
}

static void write_digits(char *text, uint32_t word) {
    for (size_t i = 0; i < DIGITS; i++, word <<= 4) {
        text[i] = hexadecimal[word >> 28];
    }
}

static size_t write_heading(const original_row *row, char *text, size_t room) {
    return (size_t)snprintf(text, room, TEXT_PREFIX "%s:", row->name);
}

static void write_text(const sdraw_replay *r, const original_row *row, char *text) {
    size_t length = write_heading(row, text, SDRAW_REPLAY_TEXT_SIZE);
    for (size_t i = 0; i < row->words; i++, length += DIGITS) {
        write_digits(text + length, r->words[i]);
    }
    text[length++] = ':';
    write_digits(text + length, checksum(text, length));
    text[length + DIGITS] = '\0';
}

static sdraw_status read_digits(const sdraw_replay *r, const char *text, uint32_t *word) {
    *word = 0;
    for (size_t i = 0; i < DIGITS; i++) {
        const char *digit = strchr(hexadecimal, text[i]);
        if (!digit || !*digit) {
            return REFUSE_BECAUSE(SDRAW_ERROR_STATE, r,
                                  "the text has a character that is not one of 0-9 and a-f");
        }
        *word = *word << 4 | (uint32_t)(digit - hexadecimal);
    }
    return SDRAW_OK;
}

static sdraw_status read_words(sdraw_replay *r, const char *text, size_t length, size_t heading) {
    const size_t words = row_of(r->original)->words;
    const size_t checked = heading + words * DIGITS + 1;
    if (length != checked + DIGITS) {
        return REFUSE(SDRAW_ERROR_STATE, r,
                      "the text must have %" PRIu64 " characters, not %" PRIu64,
                      (uint64_t)(checked + DIGITS), (uint64_t)length);
    }
    for (size_t i = 0; i < words; i++) {
        TRY(read_digits(r, text + heading + i * DIGITS, r->words + i));
    }
    uint32_t check;
    TRY(read_digits(r, text + checked, &check));
    if (check != checksum(text, checked)) {
        return REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "the text is damaged: its checksum is wrong");
    }
    return SDRAW_OK;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* A file may have added a byte order mark and white space. */
static sdraw_status read_text(sdraw_replay *r, const char *text, size_t length) {
    const char *end = text + length;
    text += length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (text < end && is_blank(*text)) {
        text++;
    }
    while (text < end && is_blank(end[-1])) {
        end--;
    }
    length = (size_t)(end - text);
    for (r->original = SDRAW_REPLAY_NUMPY; row_of(r->original); r->original++) {
        char heading[32];
        const size_t size = write_heading(row_of(r->original), heading, sizeof heading);
        if (length >= size && memcmp(text, heading, size) == 0) {
            return read_words(r, text, length, size);
        }
    }
    return FAIL(SDRAW_ERROR_STATE, "replay: the text must begin with \"" TEXT_PREFIX
                                   "\" and an original's name, as in \"" TEXT_PREFIX "numpy:\"");
}

#endif
