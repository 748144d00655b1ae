/* One covariance, loaded into tiles, and how far the values' covariance may stray from it. */
#ifndef SDRAW_PREPARE_FACTOR_COVARIANCE_H
#define SDRAW_PREPARE_FACTOR_COVARIANCE_H

#include "../../base/table_layout.h"
#include "../../lanes/common.h"
#include "../../system/errors.h"
#include "../../system/host.h"
#include "../show.h"
#include "../values.h"

/* PANEL rows by PANEL columns of the lower triangle, column by column. */
typedef struct tile_pair {
    double entries[PANEL * PANEL];
    union {
        double mirrored[PANEL * PANEL]; /* as loaded: the entries across the diagonal */
        double sums[PANEL * PANEL];     /* while factoring: what the factor gives the entries */
    };
} tile_pair;

typedef struct covariance {
    const table_values *values;
    uint64_t number; /* of the matrix */
    size_t width, panels;
    tile_pair *tiles;
    sdraw_scalar *rows; /* room for a panel's */
    double largest_variance;
    double *deviations;
    double rounding; /* the error allowed in a correlation, */
    double slack;    /* and beyond that in any entry */
} covariance;

INLINE tile_pair *tile_at(const covariance *c, size_t row_panel, size_t column_panel) {
    return c->tiles + row_panel * (row_panel + 1) / 2 + column_panel;
}

INLINE size_t place_in_tile(size_t i, size_t j) {
    return j % PANEL * PANEL + i % PANEL;
}

INLINE size_t end_of_panel(const covariance *c, size_t panel) {
    return (panel + 1) * PANEL < c->width ? (panel + 1) * PANEL : c->width;
}

INLINE double *loaded_entry(const covariance *c, size_t i, size_t j) {
    return i >= j ? &tile_at(c, i / PANEL, j / PANEL)->entries[place_in_tile(i, j)]
                  : &tile_at(c, j / PANEL, i / PANEL)->mirrored[place_in_tile(j, i)];
}

INLINE void note_variance(covariance *c, size_t i, double variance) {
    c->deviations[i] = sqrt_f64(greater_f64(variance, 0));
    c->largest_variance = greater_f64(variance, c->largest_variance);
}

/* Does as loaded_entry says, a panel at a time where the row is clear of the diagonal. */
INLINE void store_row(const covariance *c, size_t i, const sdraw_scalar *row) {
    for (size_t panel = 0; panel < c->panels; panel++) {
        const size_t first = panel * PANEL;
        if (panel < i / PANEL) {
            double *entries = loaded_entry(c, i, first);
            SDRAW_UNROLL
            for (size_t j = 0; j < PANEL; j++) {
                entries[j * PANEL] = row[first + j].f64;
            }
        } else if (panel > i / PANEL && first + PANEL <= c->width) {
            memcpy(loaded_entry(c, i, first), row + first, PANEL * sizeof *row);
        } else {
            for (size_t j = first; j < end_of_panel(c, panel); j++) {
                *loaded_entry(c, i, j) = row[j].f64;
            }
        }
    }
}

static sdraw_status load_covariance(covariance *c) {
    c->largest_variance = 0;
    for (size_t panel = 0; panel < c->panels; panel++) {
        const size_t first = panel * PANEL;
        const size_t end = end_of_panel(c, panel);
        const size_t count = (end - first) * c->width;
        double most;
        TRY(check_interrupt(count));
        TRY(load_checked(c->values, (c->number * c->width + first) * c->width, count, c->rows,
                         &most));
        for (size_t i = first; i < end; i++) {
            const sdraw_scalar *row = c->rows + (i - first) * c->width;
            store_row(c, i, row);
            note_variance(c, i, row[i].f64);
        }
    }
    return SDRAW_OK;
}

INLINE double allowed_error(const covariance *c, size_t i, size_t j) {
    return rounded_f64(c->rounding * c->deviations[i] * c->deviations[j]) + c->slack;
}

static shape_text show_entry(const covariance *c, size_t i, size_t j) {
    return show_part(c->values, c->values->param->rank, (c->number * c->width + i) * c->width + j);
}

static number_text show_value(const covariance *c, size_t i, size_t j) {
    sdraw_scalar value;
    load_values(c->values, (c->number * c->width + i) * c->width + j, 1, &value);
    return show_number((number){SDRAW_F64, value});
}

typedef struct flaw {
    size_t i, j;
    bool is_asymmetry;
} flaw;

/* Entry (i, j) is further than `allowed` from the semi-definite part. An asymmetry moves all of
 * that part, its diagonal too, so it is named in place of any flaw that came before. */
INLINE void note_flaw(const covariance *c, size_t i, size_t j, double allowed, bool is_first,
                      flaw *cause) {
    const bool is_asymmetry = fabs(*loaded_entry(c, i, j) - *loaded_entry(c, j, i)) > allowed;
    if (is_first || (is_asymmetry && !cause->is_asymmetry)) {
        *cause = (flaw){i, j, is_asymmetry};
    }
}

static sdraw_status report_flaw(const covariance *c, flaw at) {
    const size_t i = at.i > at.j ? at.i : at.j;
    const size_t j = at.i > at.j ? at.j : at.i;
    if (at.is_asymmetry) {
        return FAIL_IN_SAMPLER(
            SDRAW_ERROR_PARAMETER, "%s: {cov} must be symmetric, but %s is %s and %s is %s",
            c->values->sampler, show_entry(c, j, i).text, show_value(c, j, i).text,
            show_entry(c, i, j).text, show_value(c, i, j).text);
    }
    return FAIL_IN_SAMPLER(
        SDRAW_ERROR_PARAMETER, "%s: %s must be positive semi-definite, and %s is too %s",
        c->values->sampler, show_part(c->values, c->values->param->rank - 2, c->number).text,
        show_entry(c, i, j).text, i == j ? "small" : "far from what the rest allows");
}

#endif
