/* Cholesky's method without pivoting, whose factor moves smoothly with the covariance. An entry's
 * products are summed in the order of the columns, a tile at a time, and only then taken from it.
 */
#include "../base/table_layout.h"
#include "../prepare/factor/covariance.h"
#include "../prepare/table_plan.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/memory.h"
#include "../system/settings.h"

#define CORRELATION_ERROR 0x1p-20

typedef struct triangle {
    covariance cov; /* with no tiles */
    double *matrix; /* the covariance, whose rows are replaced by the factor's */
    double *panels; /* the factor so far: PANEL rows at a time, column by column */
} triangle;

/* A panel ends with the tile on the diagonal. */
INLINE double *triangle_panel(const triangle *t, size_t panel) {
    return t->panels + panel * (panel + 1) / 2 * PANEL * PANEL;
}

INLINE bool is_negligible(const triangle *t, double error, size_t i, size_t j) {
    return fabs(error) <= CORRELATION_ERROR * t->cov.deviations[i] * t->cov.deviations[j];
}

static sdraw_status load_symmetric(triangle *t) {
    covariance *c = &t->cov;
    const size_t width = c->width;
    double most;
    TRY(load_checked(c->values, c->number * width * width, width * width, (void *)t->matrix,
                     &most));
    for (size_t i = 0; i < width; i++) {
        TRY(check_interrupt(i));
        note_variance(c, i, t->matrix[i * width + i]);
        for (size_t j = 0; j < i; j++) {
            if (!is_negligible(t, t->matrix[i * width + j] - t->matrix[j * width + i], i, j)) {
                return report_flaw(c, (flaw){i, j, true});
            }
        }
    }
    return SDRAW_OK;
}

static sdraw_status refuse_pivot(const covariance *c, size_t i, size_t j) {
    return FAIL_IN_SAMPLER(
        SDRAW_ERROR_PARAMETER,
        "cholesky: %s must be positive semi-definite, and without pivoting it "
        "fails at %s. If it is only near to singular, add a little to its diagonal",
        show_part(c->values, c->values->param->rank - 2, c->number).text, show_entry(c, i, j).text);
}

/* A component that the earlier ones explain gets a column of zeros. */
static sdraw_status solve_tile(const triangle *t, size_t row_panel, size_t column_panel) {
    const covariance *c = &t->cov;
    const isa_kernels *kernels = light_kernels();
    const size_t first = column_panel * PANEL;
    double *own = triangle_panel(t, row_panel) + first * PANEL;
    const double *diagonal = triangle_panel(t, column_panel) + first * PANEL;
    double sums[PANEL * PANEL] = {0};
    kernels->tile_products(triangle_panel(t, row_panel), triangle_panel(t, column_panel), first,
                           sums);
    memset(own, 0, sizeof sums);
    for (size_t j = first; j < end_of_panel(c, column_panel); j++) {
        double line[PANEL];
        for (size_t k = 0; k < PANEL; k++) {
            line[k] = diagonal[place_in_tile(j, k)];
        }
        kernels->panel_products((const void *)own, j - first, line, sums + place_in_tile(0, j));
        const size_t top = row_panel == column_panel ? j : row_panel * PANEL;
        for (size_t i = top; i < end_of_panel(c, row_panel); i++) {
            double *entry = &t->matrix[i * c->width + j];
            const double residual = *entry - sums[place_in_tile(i, j)];
            const double root = diagonal[place_in_tile(j, j)];
            if (i == j && *entry > 0 && residual > (double)(c->width + 8) * 0x1p-52 * *entry) {
                *entry = sqrt_f64(residual);
            } else if (i > j && root > 0) {
                *entry = residual / root;
            } else if (is_negligible(t, residual, i, j)) {
                *entry = 0;
            } else {
                return refuse_pivot(c, i, j);
            }
            own[place_in_tile(i, j)] = *entry;
        }
    }
    return SDRAW_OK;
}

static sdraw_status factor_in_order(triangle *t) {
    const size_t width = t->cov.width;
    TRY(load_symmetric(t));
    for (size_t panel = 0; panel < t->cov.panels; panel++) {
        for (size_t column_panel = 0; column_panel <= panel; column_panel++) {
            TRY(check_interrupt((column_panel + 8) * PANEL));
            TRY(solve_tile(t, panel, column_panel));
        }
    }
    for (size_t i = 0; i < width; i++) {
        memset(t->matrix + i * width + i + 1, 0, (width - i - 1) * sizeof *t->matrix);
    }
    return SDRAW_OK;
}

static sdraw_status factor_each(const table_values *values, uint64_t count, double *out) {
    const size_t width = (size_t)values->width;
    triangle t = {.cov = {.values = values, .width = width, .panels = (width + PANEL - 1) / PANEL}};
    const uint64_t words = (uint64_t)t.cov.panels * (t.cov.panels + 1) / 2 * PANEL * PANEL;
    t.panels = allocate_large((words + width) * sizeof *t.panels);
    if (!t.panels) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY, "cholesky: no memory to factor {cov}");
    }
    t.cov.deviations = t.panels + words;
    sdraw_status status = SDRAW_OK;
    for (; t.cov.number < count && status == SDRAW_OK; t.cov.number++) {
        t.matrix = out + t.cov.number * width * width;
        status = factor_in_order(&t);
    }
    free(t.panels);
    return status;
}

static sdraw_status cholesky(const sdraw_param *cov, double *out) {
    table_values values;
    uint64_t count;
    TRY(open_covariances("cholesky", cov, out, &values, &count));
    if (count == 0) {
        return SDRAW_OK;
    }
    watch w;
    begin_work(&w, count * values.width * values.width, GIVE_UP_THE_LOCK);
    return end_work(&w, factor_each(&values, count, out));
}

sdraw_status sdraw_cholesky(const sdraw_param *cov, double *out) {
    RETURN_IN_FLOAT_ENV(cholesky(cov, out));
}
