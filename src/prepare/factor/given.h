/* The table of a factor that the caller has made. */
#ifndef SDRAW_PREPARE_FACTOR_GIVEN_H
#define SDRAW_PREPARE_FACTOR_GIVEN_H

#include "../../base/table_layout.h"
#include "../../system/errors.h"
#include "../values.h"

static sdraw_status copy_factor(const table_values *values, uint64_t matrix, sdraw_scalar *factor) {
    const size_t width = (size_t)values->width;
    sdraw_scalar *pivots = factor + pivots_at(width);
    sdraw_scalar *row = pivots; /* room for one, until they are written */
    for (size_t i = 0; i < width; i++) {
        double most;
        TRY(load_checked(values, (matrix * width + i) * width, width, row, &most));
        sdraw_scalar *panel = factor + panel_at(width, i);
        if (i % PANEL == 0) {
            memset(panel, 0, (1 + PANEL * width) * sizeof *panel);
        }
        size_t used = width; /* readers pass over the zeros at the end, as of a triangle */
        while (used > panel->u64 && row[used - 1].f64 == 0) {
            used--;
        }
        panel->u64 = used;
        for (size_t col = 0; col < used; col++) {
            panel[1 + col * PANEL + i % PANEL] = row[col];
        }
    }
    for (size_t col = 0; col < width; col++) {
        pivots[col].u64 = col;
    }
    return SDRAW_OK;
}

static sdraw_status copy_factors(const table_values *values, sdraw_table *table, size_t rows) {
    for (size_t matrix = 0; matrix < rows; matrix++) {
        TRY(copy_factor(values, matrix, (sdraw_scalar *)(table + 1) + matrix * table->row_words));
    }
    return SDRAW_OK;
}

#endif
