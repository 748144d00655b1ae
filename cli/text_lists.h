/* Lists and rows of numbers, as people type them and as programs save them. */
#ifndef CLI_TEXT_LISTS_H
#define CLI_TEXT_LISTS_H

#include "numbers.h"

typedef struct list_syntax {
    const char *name; /* of the parameter, for messages */
    bool whole;
    bool square;    /* a matrix is expected */
    bool counted;   /* its length is checked, so a line too many or too few cannot pass */
    bool from_file; /* then lines are the rows, and a semicolon stands for a comma */
} list_syntax;

/* The items are F64, or if whole, I64 or U64. */
sdraw_status read_text_list(const char *text, list_syntax syntax, number_list *out);

#endif
