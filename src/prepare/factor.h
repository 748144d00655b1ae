/* A covariance's factor, and the decision whether it is one. The rule is NumPy's, with room for
 * the rounding of a narrow type, and less for a tiny matrix. Cholesky's method settles nearly every
 * matrix; only one near the limit needs NumPy's own measure, which takes over 100 times as long. */
#ifndef SDRAW_PREPARE_FACTOR_H
#define SDRAW_PREPARE_FACTOR_H

#include "../base/types.h"
#include "../system/memory.h"
#include "factor/cholesky.h"
#include "factor/polar.h"

#define NUMPY_TOLERANCE 1e-8

static bool is_narrow(const covariance *c) {
    return c->values->param->type == SDRAW_F32 || is_half_type(c->values->param->type);
}

/* Enough for sums in f32. */
static double usual_tolerance(const covariance *c) {
    return lesser_f64((double)c->width + 64, 1024) * 0x1p-20;
}

/* NumPy's tolerance turns from absolute to relative at 1. Smaller matrices keep their own scale. */
static double unit_of(const covariance *c) {
    return max_f64(min_f64(c->largest_variance, 1), 0x1p-1022);
}

static void set_allowed_errors(covariance *c) {
    const sdraw_type type = c->values->param->type;
    c->rounding = type == SDRAW_BF16  ? 0x1p-6
                  : type == SDRAW_F16 ? 0x1p-9
                  : type == SDRAW_F32 ? usual_tolerance(c)
                                      : 0x1p-23;
    c->slack = type == SDRAW_F16 ? 0x1p-23 : 0x1p-28;
    if (is_narrow(c)) { /* what cancellation leaves of variances near 1 */
        c->slack += min_f64(rounded_f64(usual_tolerance(c) * c->largest_variance), 0x1p-21);
    }
}

/* In the semi-definite part, the rounding errors of a whole row gather on the diagonal. */
static double diagonal_excess(const covariance *c) {
    return 1 + rounded_f64(sqrt_f64((double)c->width) / 4);
}

static sdraw_status factor_again(factoring *f, attempt_terms terms) {
    TRY(load_covariance(&f->cov));
    return factor_loaded(f, terms);
}

/* A variance that came from cancellation, as in a conditional covariance, has the errors of the
 * large ones. So a matrix that fails on its own scales is tried again with a floor under them. */
static sdraw_status factor_with_floors(factoring *f) {
    const covariance *c = &f->cov;
    const double tolerance = usual_tolerance(c);
    TRY(load_covariance(&f->cov));
    set_allowed_errors(&f->cov);
    TRY(factor_loaded(f, (attempt_terms){.tolerance = tolerance}));
    const double floors[] = {c->largest_variance * 0x1p-20, c->largest_variance};
    for (int k = 0; k < 1 + is_narrow(c) && f->fit == FIT_FAILED; k++) {
        TRY(factor_again(f, (attempt_terms){.floor = floors[k], .tolerance = tolerance}));
    }
    return SDRAW_OK;
}

/* If no entry is further than `most` from a semi-definite matrix, no eigenvalue is below -width
 * times that. This refuses nothing that the slow check would accept. */
static sdraw_status refuse_if_hopeless(factoring *f) {
    const covariance *c = &f->cov;
    const double width = (double)c->width;
    const double most = 2 * NUMPY_TOLERANCE + (is_narrow(c) ? c->rounding + c->slack : 0);
    const double on_diagonal = is_narrow(c) ? most * diagonal_excess(c) : most;
    TRY(factor_again(
        f, (attempt_terms){.floor = 1, .tolerance = 3 * on_diagonal, .shift = 3 * width * most}));
    return f->fit == FIT_FAILED ? report_flaw(c, f->flaw) : SDRAW_OK;
}

INLINE double semidefinite_entry(const factoring *f, const polar *p, size_t i, size_t j) {
    const size_t at = i >= j ? place_in_square(p, i, j) : place_in_square(p, j, i);
    return rounded_f64(p->product[at] * (f->scales[i] * f->scales[j]));
}

/* NumPy's absolute tolerance would pass any tiny matrix, so an error must also be small beside the
 * largest entry. But all of a matrix may be rounding, as where numbers near 1 cancel in a posterior
 * at the points observed. There are two signs of that: its variances lack the low bits of numbers
 * so small, or its two triangles differ by as much. */
static double limit_at_own_scale(const covariance *c) {
    const double epsilon = is_narrow(c) ? 0x1p-24 : 0x1p-53;
    double most = 0;
    double asymmetry = 0;
    bool is_cancelled = true;
    for (size_t i = 0; i < c->width; i++) {
        for (size_t j = 0; j < c->width; j++) {
            most = greater_f64(fabs(*loaded_entry(c, i, j)), most);
            asymmetry = greater_f64(*loaded_entry(c, i, j) - *loaded_entry(c, j, i), asymmetry);
        }
        const double steps = *loaded_entry(c, i, i) / (epsilon * 0x1p-11);
        is_cancelled &= steps == floor(steps);
    }
    const double share = is_narrow(c) ? 0x1p-5 * diagonal_excess(c) : 0x1p-6;
    return greater_f64(most * share,
                       is_cancelled ? epsilon * 0x1p13 : lesser_f64(asymmetry, 0x1p-40));
}

/* NumPy's check, of the matrix itself or of its correlations. It sets `fit` to close or failed. */
static sdraw_status compare_with_semidefinite_part(factoring *f, polar *p, bool as_correlations) {
    const covariance *c = &f->cov;
    for (size_t i = 0; i < c->width; i++) {
        const double variance = greater_f64(*loaded_entry(c, i, i), c->slack / c->rounding);
        f->scales[i] = as_correlations ? sqrt_f64(variance) : 1;
    }
    TRY(find_semidefinite_part(p, c, f->scales));
    const double own_limit = limit_at_own_scale(c);
    f->fit = FIT_CLOSE;
    for (size_t i = 0; i < c->width && !should_stop(c->width); i++) {
        for (size_t j = 0; j < c->width; j++) {
            const double entry = *loaded_entry(c, i, j);
            double allowed = NUMPY_TOLERANCE + rounded_f64(NUMPY_TOLERANCE * fabs(entry));
            if (is_narrow(c)) {
                allowed += rounded_f64(allowed_error(c, i, j) * (i == j ? diagonal_excess(c) : 1));
            }
            allowed = lesser_f64(allowed, own_limit);
            if (!(fabs(semidefinite_entry(f, p, i, j) - entry) <= allowed)) {
                note_flaw(c, i, j, allowed, f->fit == FIT_CLOSE, &f->flaw);
                f->fit = FIT_FAILED;
            }
        }
    }
    return check_interrupt(0);
}

static sdraw_status factor_semidefinite_part(factoring *f, const polar *p) {
    covariance *c = &f->cov;
    c->largest_variance = 0;
    for (size_t i = 0; i < c->width; i++) {
        TRY(check_interrupt(c->width));
        for (size_t j = 0; j < c->width; j++) {
            *loaded_entry(c, i, j) = semidefinite_entry(f, p, i, j);
        }
        note_variance(c, i, *loaded_entry(c, i, i));
    }
    return factor_loaded(f, (attempt_terms){.floor = unit_of(c), .tolerance = INFINITY});
}

/* `near_terms` give a factor that may stand if the matrix passes, or are NULL. */
static sdraw_status settle_by_numpys_check(factoring *f, polar *p,
                                           const attempt_terms *near_terms) {
    TRY(load_covariance(&f->cov));
    TRY(compare_with_semidefinite_part(f, p, is_narrow(&f->cov)));
    if (f->fit == FIT_FAILED && is_narrow(&f->cov)) {
        TRY(compare_with_semidefinite_part(f, p, false));
    }
    if (f->fit == FIT_FAILED) {
        return report_flaw(&f->cov, f->flaw);
    }
    return near_terms ? factor_loaded(f, *near_terms) : factor_semidefinite_part(f, p);
}

static sdraw_status report_no_room(const table_values *values) {
    return FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY, "%s: no memory to factor {cov}", values->sampler);
}

/* Vectors load fastest from the start of a cache line. An allocation has 64 bytes to spare. */
static void *line_start(char *memory) {
    return memory + (64 - (uintptr_t)memory % 64);
}

static sdraw_status factor_covariance(factoring *f) {
    const covariance *c = &f->cov;
    TRY(factor_with_floors(f));
    const attempt_terms first_terms = f->terms;
    const bool is_near = f->fit == FIT_NEAR;
    if (f->fit > FIT_NEAR) {
        TRY(factor_again(f, (attempt_terms){.floor = unit_of(c), .tolerance = usual_tolerance(c)}));
    }
    if (f->fit == FIT_CLOSE) {
        return SDRAW_OK;
    }
    if (c->values->param->type == SDRAW_F32) {
        f->cov.rounding =
            0x1p-20; /* Cholesky's method magnifies errors, and what follows does not */
    }
    TRY(refuse_if_hopeless(f));
    const size_t side = c->panels * PANEL;
    char *memory = allocate_large(3 * (uint64_t)side * side * sizeof(double) + 64);
    if (!memory) {
        return report_no_room(c->values);
    }
    double *squares = line_start(memory);
    polar p = {side, squares, squares + side * side, squares + 2 * side * side};
    const sdraw_status status = settle_by_numpys_check(f, &p, is_near ? &first_terms : NULL);
    free(memory);
    return status;
}

static sdraw_status prepare_factors(const table_values *values, sdraw_table *table, size_t rows) {
    const size_t width = (size_t)table->width;
    const size_t panels = (width + PANEL - 1) / PANEL;
    const size_t block_words = panels * PANEL * block_capacity(width);
    const uint64_t tile_count = (uint64_t)panels * (panels + 1) / 2;
    char *memory = allocate_large(tile_count * sizeof(tile_pair) +
                                  ((uint64_t)block_words + (5 + PANEL) * width + panels) * 8 + 64);
    if (!memory) {
        return report_no_room(values);
    }
    factoring f = {.cov = {.values = values, .width = width, .panels = panels}};
    f.cov.tiles = line_start(memory);
    f.block = (void *)(f.cov.tiles + tile_count);
    f.scales = f.block + block_words;
    f.unexplained = f.scales + width;
    f.cov.deviations = f.unexplained + width;
    f.cov.rows = (void *)(f.cov.deviations + width);
    f.components = (void *)(f.cov.rows + PANEL * width);
    f.old_rows = f.components + width;
    f.open_counts = f.old_rows + width;
    /* The last panel's spare rows go through the arithmetic too. */
    memset(tile_at(&f.cov, panels - 1, 0), 0, panels * sizeof(tile_pair));
    memset(f.block, 0, block_words * sizeof *f.block);
    sdraw_status status = SDRAW_OK;
    for (; f.cov.number < rows && status == SDRAW_OK; f.cov.number++) {
        f.factor = (sdraw_scalar *)(table + 1) + f.cov.number * table->row_words;
        status = factor_covariance(&f);
        for (size_t col = 0; col < width && status == SDRAW_OK; col++) {
            table->reorders |= f.factor[pivots_at(width) + col].u64 != col;
        }
    }
    free(memory);
    return status;
}

#endif
