/* Prepared tables, for callers that keep them. */
#include "../system/float_env.h"
#include "new_table.h"

sdraw_status sdraw_table_new(sdraw_kind kind, const sdraw_param *values, sdraw_table **out) {
    RETURN_IN_FLOAT_ENV(table_new(kind, values, SIZE_MAX, out));
}

void sdraw_table_free(sdraw_table *table) {
    free(table);
}

size_t sdraw_table_size(const sdraw_table *table) {
    return table ? (size_t)table->bytes : 0;
}
