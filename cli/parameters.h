/* A sampler's parameters, read from the command line and from the files that it names. */
#ifndef CLI_PARAMETERS_H
#define CLI_PARAMETERS_H

#include "numbers.h"
#include "request.h"
#include "text_lists.h"

#define TOKEN_LISTS 5

/* It points into itself, so it must not move. */
typedef struct parameters {
    sdraw_distribution distribution;
    int rank;
    uint64_t shape[2];   /* of the draw: the count, then a vector's components */
    sdraw_param weights; /* what the table is made of */
    uint64_t population; /* of `choice` */
    sdraw_table *table;
    number_list lists[SDRAW_MAX_PARAMS];
    number_list table_list;
    number_list shares;                   /* u, of quantiles */
    number_list token_lists[TOKEN_LISTS]; /* the logits of sample_logits, then its settings */
} parameters;

/* An option's value: a list, or @FILE. */
sdraw_status load_list(const request *r, list_syntax syntax, const char *value, number_list *out);

/* `out` starts as all zero, and is freed after a failure too. */
sdraw_status load_parameters(const request *r, parameters *out);
void free_parameters(parameters *p);

#endif
