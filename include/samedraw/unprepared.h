/* Fills of a kind that needs a table, from the table's values themselves. They give what
 * sdraw_table_new and a fill give, and ignore `distribution->table`.
 *
 * Where weights or logits have a row for each value, the rows are prepared as they are read, so
 * the extra memory is one row of f64 a thread, or 32 KB. Otherwise this makes the whole table. */
#ifndef SAMEDRAW_UNPREPARED_H
#define SAMEDRAW_UNPREPARED_H

#include "chains.h"

#ifdef __cplusplus
extern "C" {
#endif

/* This is sdraw_rng_fill, with the `values` that sdraw_table_new would take. */
SDRAW_API sdraw_status sdraw_rng_fill_unprepared(sdraw_rng *rng,
                                                 const sdraw_distribution *distribution,
                                                 const sdraw_param *values, sdraw_type type,
                                                 int rank, const uint64_t *shape, void *out);

/* This is sdraw_chains_fill, with such `values`. */
SDRAW_API sdraw_status sdraw_chains_fill_unprepared(const sdraw_chains *chains,
                                                    const sdraw_distribution *distribution,
                                                    const sdraw_param *values, sdraw_type type,
                                                    int rank, const uint64_t *shape, void *out);

#ifdef __cplusplus
}
#endif
#endif
