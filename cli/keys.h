/* --ids and --names: a value for each line of a file, from the child at that line. */
#ifndef CLI_KEYS_H
#define CLI_KEYS_H

#include "values.h"

/* It starts as all zero, and is freed after a failure too. */
typedef struct key_column {
    char *text;
    size_t count;
    sdraw_name *names;
    uint64_t *ids; /* NULL for --names */
} key_column;

sdraw_status load_keys(const request *r, key_column *out);
void free_keys(key_column *keys);

/* As plan_values. */
sdraw_status plan_keyed_values(const request *r, const parameters *p, const key_column *keys,
                               sdraw_rng *rng, values *out);

#endif
