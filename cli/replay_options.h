/* The command line of `samedraw replay`: a start, and then calls, each with its own options. */
#ifndef CLI_REPLAY_OPTIONS_H
#define CLI_REPLAY_OPTIONS_H

#include "numbers.h"

#define MOST_OPTIONS 5

/* A word, such as "normal", and the options that follow it. */
typedef struct clause {
    const char *name;
    const char *const *options; /* those that it takes; MOST_OPTIONS of them, or fewer and NULLs */
    const char *given[MOST_OPTIONS];
} clause;

typedef struct arguments_left {
    const char *const *next, *const *end;
} arguments_left;

/* Reads options up to the next word. */
sdraw_status read_clause(arguments_left *left, clause *c);

/* NULL if it was not given. */
const char *option_text(const clause *c, const char *option);

/* Each leaves `out` alone if the option was not given. */
sdraw_status real_option(const clause *c, const char *option, double *out);
sdraw_status integer_option(const clause *c, const char *option, int64_t *out);
sdraw_status either_option(const clause *c, const char *option, const char *no, const char *yes,
                           bool *out);
/* The items are F64, or if whole, I64. */
sdraw_status list_option(const clause *c, const char *option, bool whole, number_list *out);

#endif
