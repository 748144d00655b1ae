/* A covariance's factor: Cholesky's method with pivoting, on the matrix scaled to unit variances,
 * so that neither the choice of pivots nor the tolerance depends on the components' units. */
#ifndef SDRAW_PREPARE_FACTOR_H
#define SDRAW_PREPARE_FACTOR_H

#include "../base/table_layout.h"
#include "../base/types.h"
#include "../lanes/common.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "show.h"
#include "values.h"

typedef struct factoring {
    const table_values *values;
    size_t width;
    double tolerance; /* in correlation: the asymmetry or negative part that passes as rounding */
    uint64_t number;  /* of the matrix */
    sdraw_scalar *factor; /* its row of the table */
    sdraw_scalar *matrix;
    double *scales;
    double *unexplained; /* each component's variance, less what the columns so far give it */
    double *pivot_line;  /* of the factor */
    double *residuals;   /* the same for the covariances with one component */
} factoring;

/* What a component that has been a pivot has left. */
#define EXPLAINED (-INFINITY)

static sdraw_scalar *factor_entry(const factoring *f, size_t component, size_t column) {
    return f->factor + panel_at(f->width, component) + 1 + column * PANEL + component % PANEL;
}

static shape_text show_entry(const factoring *f, size_t i, size_t j) {
    return show_part(f->values, f->values->param->rank, (f->number * f->width + i) * f->width + j);
}

static sdraw_status report_indefinite(const factoring *f, size_t i, size_t j) {
    return FAIL_IN_SAMPLER(
        SDRAW_ERROR_PARAMETER, "%s: %s must be positive semi-definite, and %s is too %s",
        f->values->sampler, show_part(f->values, f->values->param->rank - 2, f->number).text,
        show_entry(f, i, j).text, i == j ? "small" : "far from what the rest allows");
}

static sdraw_status load_matrix(factoring *f, double *largest_variance) {
    const size_t count = f->width * f->width;
    double most;
    TRY(load_checked(f->values, f->number * count, count, f->matrix, &most));
    *largest_variance = 0;
    for (size_t i = 0; i < count; i += f->width + 1) {
        *largest_variance = greater_f64(f->matrix[i].f64, *largest_variance);
    }
    return SDRAW_OK;
}

static double correlation(const factoring *f, double covariance, size_t i, size_t j) {
    return covariance == 0 ? 0 : covariance / f->scales[i] / f->scales[j];
}

/* The lower triangle decides. A variance below `least` is scaled as if it were that. */
static sdraw_status scale_matrix(factoring *f, double least) {
    const size_t width = f->width;
    for (size_t i = 0; i < width; i++) {
        f->scales[i] = sqrt_f64(greater_f64(f->matrix[i * width + i].f64, least));
        for (size_t j = 0; j <= i; j++) {
            sdraw_scalar *lower = &f->matrix[i * width + j];
            sdraw_scalar *upper = &f->matrix[j * width + i];
            if (fabs(correlation(f, lower->f64 - upper->f64, i, j)) > f->tolerance) {
                return FAIL_IN_SAMPLER(
                    SDRAW_ERROR_PARAMETER, "%s: {cov} must be symmetric, but %s is %s and %s is %s",
                    f->values->sampler, show_entry(f, j, i).text,
                    show_number((number){SDRAW_F64, *upper}).text, show_entry(f, i, j).text,
                    show_number((number){SDRAW_F64, *lower}).text);
            }
            upper->f64 = lower->f64 = correlation(f, lower->f64, i, j);
            if (fabs(lower->f64) > 1 + f->tolerance) {
                return report_indefinite(f, i, j);
            }
        }
        f->unexplained[i] = f->matrix[i * width + i].f64;
    }
    return SDRAW_OK;
}

/* Fills `residuals` for every component that has not been a pivot. */
static void find_residuals(const factoring *f, size_t component, size_t columns) {
    for (size_t t = 0; t < columns; t++) {
        f->pivot_line[t] = factor_entry(f, component, t)->f64;
    }
    for (size_t first = 0; first < f->width; first += PANEL) {
        const size_t end = first + PANEL < f->width ? first + PANEL : f->width;
        bool needed = false;
        for (size_t i = first; i < end; i++) {
            needed |= f->unexplained[i] != EXPLAINED;
        }
        double sums[PANEL] = {0};
        cpu_kernels()->panel_products(factor_entry(f, first, 0), needed ? columns : 0,
                                      f->pivot_line, sums);
        for (size_t i = first; i < end; i++) {
            f->residuals[i] = f->matrix[component * f->width + i].f64 - sums[i - first];
        }
    }
}

/* In a semi-definite matrix no residual passes `bound`. Holding them to it keeps a pivot that is
 * only rounding error from magnifying the errors beside it. */
static sdraw_status add_column(const factoring *f, size_t column, size_t pivot, double largest) {
    const double root = sqrt_f64(f->unexplained[pivot]);
    const double bound = rounded_f64(root * sqrt_f64(largest));
    find_residuals(f, pivot, column);
    for (size_t i = 0; i < f->width; i++) {
        if (f->unexplained[i] == EXPLAINED) {
            continue;
        }
        if (fabs(f->residuals[i]) > bound + f->tolerance) {
            return report_indefinite(f, i, pivot);
        }
        const double entry =
            i == pivot ? root : max_f64(-bound, min_f64(bound, f->residuals[i])) / root;
        factor_entry(f, i, column)->f64 = entry;
        if (entry != 0) {
            f->factor[panel_at(f->width, i)].u64 = column + 1;
        }
        f->unexplained[i] = i == pivot ? EXPLAINED : f->unexplained[i] - rounded_f64(entry * entry);
    }
    return SDRAW_OK;
}

static sdraw_status check_remainder(const factoring *f, size_t columns) {
    for (size_t j = 0; j < f->width; j++) {
        if (f->unexplained[j] == EXPLAINED) {
            continue;
        }
        find_residuals(f, j, columns);
        for (size_t i = j; i < f->width; i++) {
            if (f->unexplained[i] != EXPLAINED && fabs(f->residuals[i]) > f->tolerance) {
                return report_indefinite(f, i, j);
            }
        }
    }
    return SDRAW_OK;
}

/* The pivot is the first component with a quarter of the largest variance left. That is about as
 * stable as the largest itself, and most factors stay triangular, which halves the work. */
static sdraw_status factor_matrix(factoring *f, double least) {
    TRY(scale_matrix(f, least));
    memset(f->factor, 0, (size_t)panel_at(f->width, f->width + PANEL - 1) * 8);
    size_t columns = 0;
    for (; columns < f->width; columns++) {
        double largest = 0;
        for (size_t i = 0; i < f->width; i++) {
            largest = greater_f64(f->unexplained[i], largest);
        }
        if (largest <= (double)(f->width + 8) * 0x1p-52) {
            break;
        }
        size_t pivot = 0;
        while (f->unexplained[pivot] < largest / 4) {
            pivot++;
        }
        TRY(check_interrupt(f->width * columns));
        TRY(add_column(f, columns, pivot, largest));
    }
    TRY(check_remainder(f, columns));
    for (size_t i = 0; i < f->width; i++) {
        for (size_t t = 0; t < f->factor[panel_at(f->width, i)].u64; t++) {
            factor_entry(f, i, t)->f64 *= f->scales[i];
        }
    }
    return SDRAW_OK;
}

/* A variance that came from cancellation, as in a conditional covariance, has the errors of the
 * large ones. So a matrix that fails on its own scales is judged again with a floor under them. */
static sdraw_status factor_with_floors(factoring *f) {
    const double floors[] = {0, 0x1p-20, 1};
    const sdraw_type type = f->values->param->type;
    const int tries = type == SDRAW_F32 || is_half_type(type) ? 3 : 2;
    sdraw_status status = SDRAW_ERROR_PARAMETER;
    for (int k = 0; k < tries && status == SDRAW_ERROR_PARAMETER; k++) {
        double largest_variance;
        TRY(load_matrix(f, &largest_variance));
        status = factor_matrix(f, largest_variance * floors[k]);
    }
    return status;
}

static sdraw_status prepare_factors(const table_values *values, sdraw_table *table, size_t rows) {
    const size_t width = (size_t)table->width;
    factoring f = {.values = values, .width = width};
    f.tolerance = lesser_f64((double)width + 64, 1024) * 0x1p-20; /* enough for sums in f32 */
    f.matrix = malloc(width * width * sizeof *f.matrix);
    f.scales = malloc(4 * width * sizeof *f.scales);
    sdraw_status status = SDRAW_OK;
    if (f.matrix && f.scales) {
        f.unexplained = f.scales + width;
        f.pivot_line = f.scales + 2 * width;
        f.residuals = f.scales + 3 * width;
    } else {
        status =
            FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY, "%s: no memory to factor {cov}", values->sampler);
    }
    for (; f.number < rows && status == SDRAW_OK; f.number++) {
        f.factor = (sdraw_scalar *)(table + 1) + f.number * table->row_words;
        status = factor_with_floors(&f);
    }
    free(f.matrix);
    free(f.scales);
    return status;
}

#endif
