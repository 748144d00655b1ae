/* Whole numbers from text, exactly; and what a list of numbers is. */
#ifndef CLI_NUMBERS_H
#define CLI_NUMBERS_H

#include "status.h"

#define DIGITS "0123456789"

typedef struct whole_number {
    bool negative;
    bool is_2_to_64;
    uint64_t size;
} whole_number;

/* From -2^63 to 2^64, in any decimal form: "1000", "1e3" or "0.1e4". */
bool read_whole(const char *text, size_t length, whole_number *out);

/* The same, from 0 to 2^64-1. */
bool read_count(const char *text, size_t length, uint64_t *out);

/* It starts as all zero. Whoever has it filled frees `items`, after a failure too. */
typedef struct number_list {
    sdraw_type type;
    void *items;
    size_t count;
    uint64_t shape[2]; /* rows and columns */
} number_list;

#endif
