/* The rows of a table of an urn's colours: the items before each colour, and then all of them. */
#ifndef SDRAW_PREPARE_COLORS_H
#define SDRAW_PREPARE_COLORS_H

#include "../base/table_layout.h"
#include "../samplers/discrete_limits.h"
#include "../system/errors.h"
#include "values.h"

static sdraw_status prepare_colors(const table_values *values, sdraw_table *table, size_t rows) {
    const size_t width = (size_t)table->width;
    for (size_t k = 0; k < rows; k++) {
        sdraw_scalar *row = (sdraw_scalar *)(table + 1) + k * table->row_words;
        double most;
        TRY(load_checked(values, (uint64_t)k * width, width, row + 1, &most));
        row[0].u64 = 0;
        for (size_t i = 1; i <= width; i++) {
            row[i].u64 = row[i - 1].u64 + (uint64_t)row[i].f64;
            if (row[i].u64 > (uint64_t)LARGEST_COUNT) {
                return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER, "%s: %s must have a sum below 2^53",
                                       values->sampler, show_part(values, table->rank, k).text);
            }
        }
    }
    return SDRAW_OK;
}

#endif
