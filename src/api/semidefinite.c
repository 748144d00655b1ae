/* The covariance that stands in for a matrix which is not quite one. */
#include "../prepare/factor/polar.h"
#include "../prepare/table_plan.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/memory.h"
#include "../system/settings.h"

static sdraw_status mend_matrix(covariance *c, polar *p, const double *ones, double tolerance,
                                double *out) {
    TRY(load_covariance(c));
    TRY(find_semidefinite_part(p, c, ones));
    bool is_flawed = false;
    flaw cause = {0, 0, false};
    for (size_t i = 0; i < c->width; i++) {
        TRY(check_interrupt(c->width));
        for (size_t j = 0; j < c->width; j++) {
            const double entry = *loaded_entry(c, i, j);
            const double part = p->product[place_in_square(p, i > j ? i : j, i > j ? j : i)];
            const double allowed = rounded_f64(tolerance * (1 + fabs(entry)));
            if (!(fabs(part - entry) <= allowed)) {
                note_flaw(c, i, j, allowed, !is_flawed, &cause);
                is_flawed = true;
            } else if (!is_flawed) {
                out[i * c->width + j] = part;
            }
        }
    }
    return is_flawed ? report_flaw(c, cause) : SDRAW_OK;
}

static sdraw_status mend_matrices(const table_values *values, uint64_t count, double tolerance,
                                  double *out) {
    const size_t width = (size_t)values->width;
    const size_t panels = (width + PANEL - 1) / PANEL;
    const size_t side = panels * PANEL;
    const uint64_t tile_count = (uint64_t)panels * (panels + 1) / 2;
    const uint64_t square = (uint64_t)side * side;
    tile_pair *tiles =
        allocate_large(tile_count * sizeof(tile_pair) + (3 * square + (2 + PANEL) * side) * 8);
    if (!tiles) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY, "%s: no memory to mend {cov}", values->sampler);
    }
    double *squares = (void *)(tiles + tile_count);
    double *ones = squares + 3 * square;
    polar p = {side, squares, squares + square, squares + 2 * square};
    covariance c = {.values = values, .width = width, .panels = panels, .tiles = tiles};
    c.deviations = ones + side;
    c.rows = (void *)(c.deviations + side);
    for (size_t i = 0; i < width; i++) {
        ones[i] = 1;
    }
    sdraw_status status = SDRAW_OK;
    for (; c.number < count && status == SDRAW_OK; c.number++) {
        status = mend_matrix(&c, &p, ones, tolerance, out + c.number * width * width);
    }
    free(tiles);
    return status;
}

static sdraw_status semidefinite_part(const sdraw_param *cov, double tolerance, double *out) {
    if (!(tolerance >= 0)) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "the tolerance must be at least 0");
    }
    table_values values;
    uint64_t count;
    TRY(open_covariances(catalog[SDRAW_MULTIVARIATE_NORMAL].name, cov, out, &values, &count));
    if (count == 0) {
        return SDRAW_OK;
    }
    watch w;
    begin_work(&w, count * values.width * values.width, GIVE_UP_THE_LOCK);
    return end_work(&w, mend_matrices(&values, count, tolerance, out));
}

sdraw_status sdraw_semidefinite_part(const sdraw_param *cov, double tolerance, double *out) {
    RETURN_IN_FLOAT_ENV(semidefinite_part(cov, tolerance, out));
}
