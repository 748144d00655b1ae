/* Makes a prepared table: has its rows filled by kind. */
#ifndef SDRAW_API_NEW_TABLE_H
#define SDRAW_API_NEW_TABLE_H

#include "../base/table_layout.h"
#include "../prepare/colors.h"
#include "../prepare/factor.h"
#include "../prepare/factor/given.h"
#include "../prepare/odds.h"
#include "../prepare/table_plan.h"
#include "../prepare/values.h"
#include "../samplers/catalog.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/memory.h"
#include "../system/settings.h"

static sdraw_status prepare_rows(const table_values *values, sdraw_table *table, size_t rows) {
    if (table->kind == SDRAW_MULTIVARIATE_NORMAL_FACTOR) {
        return copy_factors(values, table, rows);
    }
    if (catalog[table->kind].table_axes == 2) {
        return prepare_factors(values, table, rows);
    }
    return has_trait(table->kind, TAKES_FROM_ITS_TABLE) ? prepare_colors(values, table, rows)
                                                        : prepare_all_odds(values, table, rows);
}

/* It is to give about `uses` values. */
static sdraw_status table_new(sdraw_kind kind, const sdraw_param *param, size_t uses,
                              sdraw_table **out) {
    REQUIRE(out);
    table_values values;
    sdraw_table header;
    uint64_t rows;
    TRY(plan_table(kind, param, uses, &values, &header, &rows));
    sdraw_table *table = allocate_large(header.bytes);
    if (!table) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY, "%s: no memory for a table of %" PRIu64 " bytes",
                               values.sampler, header.bytes);
    }
    *table = header;
    sdraw_status status = SDRAW_OK;
    if (rows > 0 && header.width > 0) {
        watch w;
        begin_work(&w, header.bytes / 8, GIVE_UP_THE_LOCK);
        status = end_work(&w, prepare_rows(&values, table, (size_t)rows));
    }
    if (status == SDRAW_OK) {
        *out = table;
    } else {
        free(table);
    }
    return status;
}

#endif
