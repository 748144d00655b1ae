/* A file with two likely readings is refused, with a message that shows how to write each. */
#include "text_lists.h"

#include "cells.h"

#include <stdlib.h>
#include <string.h>

typedef struct list_reader {
    list_syntax syntax;
    number_list *list;
    size_t room;
    uint64_t line;
    char separator; /* the first one seen; a space stands for tabs too */
    bool has_negative, has_unsigned, has_2_to_64;

    /* The evidence for other readings of a file. */
    bool has_parted_row; /* some row cannot be a single number with marks in it */
    bool has_fraction;
    bool has_index; /* so far, each row begins with its number */
    uint64_t first_index;
    uint64_t named_columns; /* of a header with commas */
    uint64_t header_line;   /* the last line that was skipped for its words. 0 is no line */
    bool header_is_stacked; /* it lies directly under another such line */
    uint64_t numbered_line; /* a first row of 0, 1, 2 and so on */
    uint64_t empty_line;    /* the first that has the header or a number above it, and one below */
} list_reader;

#define QUOTED(c) (int)smaller((c)->length, 40), (c)->text

static const char *past_row_end(const char *at, uint64_t *line) {
    *line += *at == '\n' || *at == '\r';
    /* Python's csv module ends a line with \r\r\n on Windows. */
    const size_t returns = strncmp(at, "\r\r\n", 3) == 0 ? 2 : strncmp(at, "\r\n", 2) == 0;
    return at + returns + (*at != '\0');
}

/* ---- Numbers ---- */

static sdraw_status read_item(list_reader *reader, const cell *c, sdraw_scalar *item) {
    whole_number number;
    if (!reader->syntax.whole && read_real(c, &item->f64)) {
        return SDRAW_OK;
    }
    if (reader->syntax.whole && read_whole(c->text, c->length, &number)) {
        item->u64 = number.negative ? 0 - number.size : number.size;
        reader->has_negative |= number.negative;
        reader->has_unsigned |= !number.negative && number.size > INT64_MAX;
        reader->has_2_to_64 |= number.is_2_to_64;
        return SDRAW_OK;
    }
    if (c->length == 0) {
        return REFUSE("a number is missing: a cell is \"\"");
    }
    const bool has_comma = memchr(c->text, ',', c->length) != NULL;
    return REFUSE("\"%.*s\" is not a %s%s", QUOTED(c),
                  reader->syntax.whole ? "whole number from -2^63 to 2^64" : "number",
                  has_comma ? "; write decimals with a point, and thousands with no mark" : "");
}

static sdraw_status add_item(list_reader *reader, const cell *c) {
    number_list *list = reader->list;
    if (list->count == reader->room) {
        reader->room = 2 * reader->room + 16;
        void *items = reader->room <= SIZE_MAX / sizeof(sdraw_scalar)
                          ? realloc(list->items, reader->room * sizeof(sdraw_scalar))
                          : NULL;
        if (!items) {
            return OUT_OF_MEMORY();
        }
        list->items = items;
    }
    reader->has_fraction = reader->has_fraction || memchr(c->text, '.', c->length) ||
                           (c->length > 0 && memchr(c->text + 1, '-', c->length - 1)); /* 1e-05 */
    return read_item(reader, c, (sdraw_scalar *)list->items + list->count++);
}

static sdraw_status choose_type(const list_reader *reader) {
    number_list *list = reader->list;
    if (!reader->syntax.whole) {
        list->type = SDRAW_F64;
    } else if (reader->has_2_to_64 && list->count == 1) {
        list->type = SDRAW_F64;
        *(double *)list->items = 0x1p64;
    } else if (reader->has_2_to_64 || (reader->has_negative && reader->has_unsigned)) {
        return REFUSE("the numbers of a list must all fit i64, or all fit u64");
    } else {
        list->type = reader->has_unsigned ? SDRAW_U64 : SDRAW_I64;
    }
    return SDRAW_OK;
}

/* ---- Rows ---- */

static sdraw_status refuse_empty_cell(const list_reader *reader, const cell *next) {
    return REFUSE("a number is missing before \"%.*s\"%s", QUOTED(next),
                  reader->syntax.from_file && reader->list->count == 0
                      ? "; if this heads an index column, save the file without the index"
                      : "");
}

static sdraw_status refuse_marks(void) {
    return REFUSE("each line could be one number, with a decimal comma or a mark of thousands, or "
                  "a row of several. For one, write decimals with a point and thousands with no "
                  "mark; for rows, part the numbers with tabs or semicolons");
}

/* "0,5;0,25" and "0,5 0,25" may well be two numbers each, so they are never read as four. */
static sdraw_status check_gap(list_reader *reader, const cell *c, const cell *first) {
    const size_t marks = c->commas + c->semicolons;
    if (c == first) {
        return marks > 0 ? refuse_empty_cell(reader, c) : SDRAW_OK;
    }
    /* A leading tab is an indent, unless tabs part the cells. */
    const size_t tabs = marks > 0 ? 0 : c->tabs;
    if (marks > 1 || tabs > 1 || (tabs > 0 && first->tabs > 0)) {
        return refuse_empty_cell(reader, marks > 1 || tabs > 1 ? c : first);
    }
    const char separator = (char)(c->commas > 0 ? ',' : marks > 0 ? ';' : ' ');
    if (reader->separator && reader->separator != separator) {
        return REFUSE("numbers are separated in two ways, by '%c' and by '%c'; use one, and write "
                      "decimals with a point",
                      reader->separator, separator);
    }
    reader->separator = separator;
    return SDRAW_OK;
}

static void note_index(list_reader *reader, const cell *first) {
    const uint64_t row = reader->list->shape[0];
    uint64_t index = 0;
    reader->has_index =
        reader->has_index && is_all_digits(first) && read_count(first->text, first->length, &index);
    reader->first_index = row == 0 ? index : reader->first_index;
    reader->has_index &= reader->first_index <= 1 && index == reader->first_index + row;
}

static bool is_column_number(const cell *c, uint64_t column) {
    uint64_t number;
    return is_all_digits(c) && read_count(c->text, c->length, &number) && number == column;
}

static bool rows_may_be_numbers(const list_reader *reader) {
    return reader->syntax.from_file && !reader->has_parted_row &&
           reader->named_columns != reader->list->shape[1];
}

static sdraw_status read_row(list_reader *reader, const char **at) {
    cell first;
    if (!next_cell(at, reader->syntax.from_file, &first)) {
        return SDRAW_OK;
    }
    TRY(check_gap(reader, &first, &first));
    TRY(add_item(reader, &first));
    note_index(reader, &first);
    uint64_t *shape = reader->list->shape;
    uint64_t columns = 1;
    bool is_numbered = shape[0] == 0 && is_column_number(&first, 0);
    for (cell c, last = first; next_cell(at, reader->syntax.from_file, &c); last = c, columns++) {
        TRY(check_gap(reader, &c, &first));
        TRY(add_item(reader, &c));
        reader->has_parted_row =
            reader->has_parted_row || !may_be_one_number(&last, &c, columns == 1);
        is_numbered = is_numbered && is_column_number(&c, columns);
    }
    reader->numbered_line = is_numbered ? reader->line : reader->numbered_line;
    if (shape[0]++ > 0 && columns != shape[1]) {
        if (rows_may_be_numbers(reader)) {
            return refuse_marks();
        }
        return REFUSE("row %" PRIu64 " has %" PRIu64 " numbers, but the first has %" PRIu64,
                      shape[0], columns, shape[1]);
    }
    shape[1] = columns;
    return SDRAW_OK;
}

static sdraw_status read_rows(list_reader *reader, const char *at) {
    uint64_t last_line = reader->header_line; /* that was not empty */
    bool follows_comment = false;
    for (; *at != '\0'; at = past_row_end(at, &reader->line)) {
        const uint64_t rows = reader->list->shape[0];
        const bool is_comment = at[strspn(at, " \t")] == '#';
        TRY(read_row(reader, &at));
        if (reader->list->shape[0] == rows) {
            follows_comment |= is_comment;
            continue;
        }
        /* Empty lines beside a comment are somebody's layout, and not a spreadsheet's cells. */
        if (last_line > 0 && reader->line > last_line + 1 && !follows_comment &&
            reader->empty_line == 0) {
            reader->empty_line = last_line + 1;
        }
        last_line = reader->line, follows_comment = false;
    }
    return SDRAW_OK;
}

/* A line that is wrongly skipped, or wrongly taken, would shift the numbers below it. */
static sdraw_status check_no_shift(list_reader *reader) {
    const uint64_t rows = reader->list->shape[0];
    const uint64_t columns = reader->list->shape[1];
    if (!reader->syntax.from_file || reader->syntax.counted ||
        (reader->syntax.square && rows == columns)) {
        return SDRAW_OK;
    }
    if (columns == 1 && reader->header_is_stacked) {
        reader->line = reader->header_line;
        return REFUSE("this could be the column's header, or a word in place of its first number. "
                      "Write the number, or begin each line above the header with \"# \"");
    }
    if (columns == 1 && reader->empty_line > 0) {
        reader->line = reader->empty_line;
        return REFUSE("this empty line could be a missing number. Write the number, or delete the "
                      "line");
    }
    if (reader->numbered_line > 0 && reader->header_line == 0 && rows > 1 &&
        (columns > 2 || reader->has_fraction) && (columns == 1 || !rows_may_be_numbers(reader))) {
        reader->line = reader->numbered_line;
        return REFUSE("this could be a header that numbers the columns from 0, as pandas writes "
                      "one. If it is, delete it; if it is data, write its 0 as 0.0");
    }
    return SDRAW_OK;
}

static sdraw_status check_one_reading(const list_reader *reader) {
    const uint64_t rows = reader->list->shape[0];
    const uint64_t columns = reader->list->shape[1];
    if (!reader->syntax.from_file || rows < 2 || columns < 2 ||
        (reader->syntax.square && rows == columns)) {
        return SDRAW_OK;
    }
    if (reader->has_index && (rows > 2 || reader->has_fraction)) {
        return REFUSE("the first column counts from %" PRIu64 ", as an index does. If it is one, "
                      "save the file without it; if it is data, write its first number as %" PRIu64
                      ".0",
                      reader->first_index, reader->first_index);
    }
    return rows_may_be_numbers(reader) ? refuse_marks() : SDRAW_OK;
}

/* ---- Titles and headers: the lines above the numbers that begin with a word ---- */

typedef struct heading {
    uint64_t words, numbers;
    uint64_t commas; /* gaps that are one comma and nothing else */
} heading;

/* False if the line is neither blank nor a heading. */
static bool read_heading(const char **at, heading *out) {
    *out = (heading){0};
    for (cell c; next_cell(at, true, &c);) {
        double unused;
        if (c.length > 0 && out->words == 0 && !is_word(&c)) {
            return false;
        }
        const bool is_number = read_real(&c, &unused);
        out->numbers += is_number;
        out->words += c.length > 0 && !is_number;
        out->commas += c.gap_length == 1 && *c.gap == ',';
    }
    return true;
}

/* Moves `*text` to the numbers. With none it stays, so that the first word is the error. */
static sdraw_status skip_headings(list_reader *reader, const char **text) {
    heading last = {0};
    const char *last_end = *text;
    uint64_t line = 1;
    uint64_t last_line = 1;
    const char *at = *text;
    for (heading h; read_heading(&at, &h); at = past_row_end(at, &line)) {
        if (*at == '\0') {
            return SDRAW_OK;
        }
        if (h.words > 0) { /* a line of "" just above the numbers is a missing one */
            reader->header_is_stacked = last.words > 0 && line == last_line + 1;
            last = h, last_end = at, last_line = line;
        }
    }
    *text = last_end;
    reader->line = last_line;
    reader->header_line = last.words > 0 ? last_line : 0;
    reader->named_columns = last.commas > 0 ? last.commas + 1 : 0;
    if (last.words > 0 && last.numbers >= last.words) {
        return REFUSE("this could be a title, or a row with a word in it; begin a title with "
                      "\"# \", and keep only numbers in a row");
    }
    return SDRAW_OK;
}

sdraw_status read_text_list(const char *text, list_syntax syntax, number_list *out) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    text += strncmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    list_reader reader = {.syntax = syntax, .list = out, .line = 1, .has_index = true};
    sdraw_status status = syntax.from_file ? skip_headings(&reader, &text) : SDRAW_OK;
    status = status == SDRAW_OK ? read_rows(&reader, text) : status;
    status = status == SDRAW_OK ? check_no_shift(&reader) : status;
    if (status != SDRAW_OK && syntax.from_file) {
        return FAIL(status, "--%s, line %" PRIu64 ": %s", syntax.name, reader.line,
                    sdraw_last_error());
    }
    status = status == SDRAW_OK ? check_one_reading(&reader) : status;
    status = status == SDRAW_OK ? choose_type(&reader) : status;
    return status == SDRAW_OK ? status : FAIL(status, "--%s: %s", syntax.name, sdraw_last_error());
}
