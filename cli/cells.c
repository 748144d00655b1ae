#include "cells.h"

#include "decimal.h"
#include "numbers.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const bool ends_cell[UCHAR_MAX + 1] = {
    ['\0'] = true, [' '] = true, ['\t'] = true, ['\r'] = true,
    ['\n'] = true, [','] = true, [';'] = true};

bool next_cell(const char **at, bool from_file, cell *out) {
    *out = (cell){.gap = *at};
    const char *start = *at;
    for (; *start == ' ' || *start == '\t' || *start == ',' || (*start == ';' && from_file);
         start++) {
        out->commas += *start == ',';
        out->semicolons += *start == ';';
        out->tabs += *start == '\t';
    }
    out->gap_length = (size_t)(start - *at);
    if (*start == '#' && strchr(" \t\r\n", start[1])) { /* not a spreadsheet's #N/A */
        start += strcspn(start, "\r\n");
    }
    out->text = start;
    const char *end = start;
    while (!ends_cell[(unsigned char)*end]) {
        end++;
    }
    out->length = (size_t)(end - start);
    *at = end;
    if (*start == '"') {
        const char *closing = start + 1 + strcspn(start + 1, "\"\r\n");
        if (*closing == '"' && ends_cell[(unsigned char)closing[1]]) {
            out->text = start + 1 + strspn(start + 1, " ");
            out->length = (size_t)(closing - out->text);
            while (out->length > 0 && out->text[out->length - 1] == ' ') {
                out->length--;
            }
            *at = closing + 1;
        }
    }
    return *at > start;
}

bool read_real(const cell *c, double *out) {
    char *end;
    *out = parse_real(c->text, &end);
    return c->length > 0 && end == c->text + c->length;
}

bool is_all_digits(const cell *c) {
    return c->length > 0 && strspn(c->text, DIGITS) == c->length;
}

bool is_word(const cell *c) {
    static const char *const stand_ins[] = {"na",  "n/a",     "n.a.",    "null",    "none",
                                            "nil", "missing", "unknown", "pending", "tbd",
                                            "tba", "tbc",     "true",    "false"};
    char lower[8] = "";
    for (size_t i = 0; c->length < sizeof lower && i < c->length; i++) {
        lower[i] = (char)tolower((unsigned char)c->text[i]);
    }
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (strcmp(lower, stand_ins[i]) == 0) {
            return false;
        }
    }
    /* In UTF-8, other scripts' letters start with these bytes; signs and currencies do not. */
    const unsigned char first = (unsigned char)*c->text;
    double unused;
    return (isalpha(first) || (first >= 0xC3 && first <= 0xED && first != 0xE2)) &&
           !read_real(c, &unused);
}

bool may_be_one_number(const cell *left, const cell *right, bool left_is_first) {
    if (right->gap_length != 1 || right->gap != left->text + left->length) {
        return false;
    }
    const size_t sign = left_is_first && (*left->text == '-' || *left->text == '+');
    const size_t before = strspn(left->text + sign, DIGITS);
    const size_t after = strspn(right->text, DIGITS);
    const size_t rest = left->length - sign - before;
    if (before <= 3 && rest == 0 && after == 3 && left->text[sign] != '0') {
        return *right->gap == ',' || *right->gap == ' ';
    }
    const bool has_thousands = before <= 3 && rest == 4 && left->text[sign] != '0'; /* 1.200,5 */
    return *right->gap == ',' && after > 0 && right->text[after] != '.' &&
           (left_is_first ? rest == 0 || has_thousands : before == 3 && rest == 0 && after == 3);
}
