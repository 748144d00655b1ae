/* Makes prepared tables: lays one out here, and has its rows filled by kind. */
#include "../base/table_layout.h"
#include "../prepare/colors.h"
#include "../prepare/factor.h"
#include "../prepare/odds.h"
#include "../prepare/show.h"
#include "../prepare/values.h"
#include "../samplers/catalog.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/memory.h"
#include "../system/settings.h"

#define MAX_TABLE_WIDTH (UINT64_C(1) << 32) /* a guide entry holds two items */

/* A few buckets an item leave most blocks a single candidate. Large tables get far fewer, because
 * they are often read only once a row. */
static uint64_t guide_bits_for(uint64_t width, uint64_t rows) {
    const uint64_t affordable = 4096 / (rows > 0 ? rows : 1) + width / 64;
    uint64_t bits = 1;
    while (UINT64_C(2) << bits <= affordable && UINT64_C(1) << bits < 4 * width) {
        bits++;
    }
    return bits;
}

static sdraw_status lay_out_table(const table_values *values, sdraw_table *table, uint64_t *rows) {
    const sdraw_param *param = values->param;
    const bool is_cov = catalog[table->kind].table_axes == 2;
    const uint64_t width = table->width = values->width;
    table->rank = param->rank - 1 - is_cov;
    if (is_cov && param->shape[table->rank] != width) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               "%s: {cov} must be square, but has the shape (%s)", values->sampler,
                               show_axes(param->rank, param->shape).text);
    }
    if (width == 0 || width > MAX_TABLE_WIDTH) {
        return FAIL_IN_SAMPLER(
            SDRAW_ERROR_SIZE,
            "%s: the last axis of {%s} must have from 1 to 2^32 values, not %" PRIu64,
            values->sampler, values->name, width);
    }
    double size = (double)width * (is_cov ? (double)width : 1);
    *rows = 1;
    for (int axis = 0; axis < table->rank; axis++) {
        table->shape[axis] = param->shape[axis];
        *rows *= param->shape[axis];
        size *= param->shape[axis] > 0 ? (double)param->shape[axis] : 1;
    }
    if (size > (double)SDRAW_MAX_LENGTH) {
        return FAIL_IN_SAMPLER(
            SDRAW_ERROR_SIZE, "%s: {%s} holds at most 2^48 values, and (%s) is more",
            values->sampler, values->name, show_axes(param->rank, param->shape).text);
    }
    table->guide_bits = guide_bits_for(width, *rows);
    if (is_cov) {
        table->row_words = pivots_at(width) + width;
    } else if (has_trait(table->kind, TAKES_FROM_ITS_TABLE)) {
        table->row_words = width + 1;
    } else if (table->kind == SDRAW_MULTINOMIAL) {
        table->row_words = width;
    } else {
        table->row_words =
            running_totals_at(table) + (table->kind == SDRAW_CATEGORICAL ? width : 0);
    }
    table->bytes = sizeof *table + *rows * table->row_words * sizeof(sdraw_scalar);
    return SDRAW_OK;
}

static sdraw_status prepare_rows(const table_values *values, sdraw_table *table, size_t rows) {
    if (catalog[table->kind].table_axes == 2) {
        return prepare_factors(values, table, rows);
    }
    return has_trait(table->kind, TAKES_FROM_ITS_TABLE) ? prepare_colors(values, table, rows)
                                                        : prepare_all_odds(values, table, rows);
}

static sdraw_status table_new(sdraw_kind kind, const sdraw_param *param, sdraw_table **out) {
    REQUIRE(param);
    REQUIRE(out);
    TRY(check_settings());
    if ((unsigned)kind >= SDRAW_KIND_COUNT || !catalog[kind].table) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "%d is not a kind of distribution that has a table",
                    (int)kind);
    }
    table_values values;
    sdraw_table header = {.kind = kind};
    uint64_t rows;
    TRY(open_values(kind, param, &values));
    TRY(lay_out_table(&values, &header, &rows));
    sdraw_table *table = allocate_large(header.bytes);
    if (!table) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY, "%s: no memory for a table of %" PRIu64 " bytes",
                               values.sampler, header.bytes);
    }
    *table = header;
    sdraw_status status = SDRAW_OK;
    if (rows > 0) {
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
