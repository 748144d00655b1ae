/* Cuts a row of text into cells, and says what a cell looks like. */
#ifndef CLI_CELLS_H
#define CLI_CELLS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct cell {
    const char *text; /* inside its quotes, if it has them */
    size_t length;
    const char *gap; /* the separators and white space before it */
    size_t gap_length;
    size_t commas, semicolons, tabs; /* in the gap */
} cell;

/* Moves `*at` past the row's next cell. If there is none, it returns false with `*at` at the row's
 * end: a line's end, the text's, or outside a file a semicolon. */
bool next_cell(const char **at, bool from_file, cell *out);

bool read_real(const cell *c, double *out);
bool is_all_digits(const cell *c);

/* It begins with a letter, and is neither a number, such as "inf", nor a stand-in such as "NA". */
bool is_word(const cell *c);

/* Whether the gap could be inside one number: a mark of thousands, or after `left` that is first in
 * its row, a decimal comma. */
bool may_be_one_number(const cell *left, const cell *right, bool left_is_first);

#endif
