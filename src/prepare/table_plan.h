/* Checks the shape of a table's values, and lays the table out. */
#ifndef SDRAW_PREPARE_TABLE_PLAN_H
#define SDRAW_PREPARE_TABLE_PLAN_H

#include "../base/table_layout.h"
#include "../samplers/catalog.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/settings.h"
#include "show.h"
#include "values.h"

#define MAX_TABLE_WIDTH (UINT64_C(1) << 32) /* a guide entry holds two items */

/* A few buckets an item leave most blocks a single candidate. Large tables get far fewer, because
 * they are often read only once a row, and no table gets more than its `uses` can repay. */
static uint64_t guide_bits_for(uint64_t width, uint64_t rows, uint64_t uses) {
    uint64_t affordable = 4096 / (rows > 0 ? rows : 1) + width / 64;
    affordable = uses < affordable ? uses : affordable;
    uint64_t bits = 1;
    while (UINT64_C(2) << bits <= affordable && UINT64_C(1) << bits < 4 * width) {
        bits++;
    }
    return bits;
}

static sdraw_status lay_out_table(const table_values *values, size_t uses, sdraw_table *table,
                                  uint64_t *rows) {
    const sdraw_param *param = values->param;
    const bool is_cov = catalog[table->kind].table_axes == 2;
    const uint64_t width = table->width = values->width;
    table->rank = param->rank - 1 - is_cov;
    if (is_cov && param->shape[table->rank] != width) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               "%s: {%s} must be square, but has the shape (%s)", values->sampler,
                               values->name, show_axes(param->rank, param->shape).text);
    }
    const bool is_vector = catalog[table->kind].vector; /* else an empty draw may use no items */
    if ((width == 0 && is_vector) || width > MAX_TABLE_WIDTH) {
        return FAIL_IN_SAMPLER(
            SDRAW_ERROR_SIZE,
            "%s: the last axis of {%s} must have from %d to 2^32 values, not %" PRIu64,
            values->sampler, values->name, is_vector, width);
    }
    double size = width == 0 ? 1 : (double)width * (is_cov ? (double)width : 1);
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
    table->guide_bits = guide_bits_for(width, *rows, uses);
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

static sdraw_status plan_table(sdraw_kind kind, const sdraw_param *param, size_t uses,
                               table_values *values, sdraw_table *header, uint64_t *rows) {
    REQUIRE(param);
    TRY(check_settings());
    if ((unsigned)kind >= SDRAW_KIND_COUNT || !catalog[kind].table) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "%d is not a kind of distribution that has a table",
                    (int)kind);
    }
    *header = (sdraw_table){.kind = kind};
    TRY(open_values(kind, param, values));
    return lay_out_table(values, uses, header, rows);
}

/* For a call that makes `count` matrices of f64 in `out`, one from each covariance. */
static sdraw_status open_covariances(const char *caller, const sdraw_param *cov, const double *out,
                                     table_values *values, uint64_t *count) {
    REQUIRE(cov);
    TRY(check_settings());
    sdraw_table layout = {.kind = SDRAW_MULTIVARIATE_NORMAL};
    TRY(open_values_for(caller, layout.kind, cov, values));
    TRY(lay_out_table(values, SIZE_MAX, &layout, count));
    return check_output(out, *count * values->width * values->width, sizeof *out);
}

#endif
