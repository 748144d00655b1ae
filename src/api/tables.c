/* Makes prepared tables: has their rows filled by kind. */
#include "../base/table_layout.h"
#include "../prepare/colors.h"
#include "../prepare/factor.h"
#include "../prepare/odds.h"
#include "../prepare/table_plan.h"
#include "../prepare/values.h"
#include "../samplers/catalog.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/memory.h"
#include "../system/settings.h"

static sdraw_status prepare_rows(const table_values *values, sdraw_table *table, size_t rows) {
    if (catalog[table->kind].table_axes == 2) {
        return prepare_factors(values, table, rows);
    }
    return has_trait(table->kind, TAKES_FROM_ITS_TABLE) ? prepare_colors(values, table, rows)
                                                        : prepare_all_odds(values, table, rows);
}

static sdraw_status table_new(sdraw_kind kind, const sdraw_param *param, sdraw_table **out) {
    REQUIRE(out);
    table_values values;
    sdraw_table header;
    uint64_t rows;
    TRY(plan_table(kind, param, &values, &header, &rows));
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

sdraw_status sdraw_table_new(sdraw_kind kind, const sdraw_param *values, sdraw_table **out) {
    RETURN_IN_FLOAT_ENV(table_new(kind, values, out));
}

void sdraw_table_free(sdraw_table *table) {
    free(table);
}

size_t sdraw_table_size(const sdraw_table *table) {
    return table ? (size_t)table->bytes : 0;
}
