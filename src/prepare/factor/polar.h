/* The semi-definite part H of a matrix A = X H, where X is orthogonal. NumPy takes H from the
 * singular value decomposition, and accepts a covariance that is close to it. Here X comes from the
 * Newton-Schulz iteration, scaled as by Chen and Chow (2014), which needs only products. */
#ifndef SDRAW_PREPARE_FACTOR_POLAR_H
#define SDRAW_PREPARE_FACTOR_POLAR_H

#include "../../system/settings.h"
#include "../../system/threads.h"
#include "covariance.h"

/* Three square matrices in panels, with zeros past the covariance's width. */
typedef struct polar {
    size_t side;
    double *x, *transposed, *product;
} polar;

INLINE size_t place_in_square(const polar *p, size_t i, size_t j) {
    return (i / PANEL * p->side + j) * PANEL + i % PANEL;
}

/* out(i, j) is the sum over t of left(i, t) * right(j, t). */
typedef struct product_job {
    const polar *polar;
    const double *left, *right;
    double *out;
    bool lower_only;
} product_job;

/* Panels of `left` that stay in the cache while those of `right` go by. */
#define STRIP_PANELS 4

static void product_piece(const void *argument, size_t first, size_t count) {
    const product_job *job = argument;
    const size_t side = job->polar->side;
    for (size_t k = first; k < first + count; k++) {
        const size_t top = k / (side / PANEL) * STRIP_PANELS * PANEL;
        const size_t j = k % (side / PANEL) * PANEL;
        for (size_t i = top; i < top + (size_t)STRIP_PANELS * PANEL && i < side; i += PANEL) {
            double *tile = job->out + place_in_square(job->polar, i, j);
            memset(tile, 0, sizeof *tile * PANEL * PANEL);
            if (i >= j || !job->lower_only) {
                light_kernels()->tile_products(job->left + i * side, job->right + j * side, side,
                                               tile);
            }
        }
    }
}

static sdraw_status multiply_squares(product_job job) {
    const size_t side = job.polar->side;
    const size_t strips = (side / PANEL + STRIP_PANELS - 1) / STRIP_PANELS;
    run_in_pieces(product_piece, &job, strips * (side / PANEL), 1 + 65536 / side);
    return check_interrupt(side * side);
}

static sdraw_status transpose_x(const polar *p) {
    for (size_t i = 0; i < p->side; i++) {
        TRY(check_interrupt(p->side));
        for (size_t j = 0; j < p->side; j++) {
            p->transposed[place_in_square(p, j, i)] = p->x[place_in_square(p, i, j)];
        }
    }
    return SDRAW_OK;
}

/* X = X (a I - b X'X) */
static sdraw_status improve_x(polar *p, double a, double b) {
    TRY(multiply_squares((product_job){p, p->transposed, p->transposed, p->product, true}));
    for (size_t i = 0; i < p->side; i++) {
        TRY(check_interrupt(p->side));
        for (size_t j = 0; j <= i; j++) {
            double *entry = &p->product[place_in_square(p, i, j)];
            *entry = (i == j ? a : 0) - rounded_f64(b * *entry);
            p->product[place_in_square(p, j, i)] = *entry;
        }
    }
    double *improved = p->transposed;
    TRY(multiply_squares((product_job){p, p->x, p->product, improved, false}));
    p->transposed = p->x;
    p->x = improved;
    return transpose_x(p);
}

/* Sets X to the transpose of the loaded matrix, with entry (i, j) over scales[i] * scales[j]. */
static sdraw_status copy_scaled(const polar *p, const covariance *c, const double *scales,
                                double *most) {
    *most = 0;
    for (size_t i = 0; i < p->side; i++) {
        TRY(check_interrupt(p->side));
        for (size_t j = 0; j < p->side; j++) {
            const bool inside = i < c->width && j < c->width;
            const double entry = inside ? *loaded_entry(c, i, j) / scales[i] / scales[j] : 0;
            p->x[place_in_square(p, j, i)] = entry;
            *most = greater_f64(fabs(entry), *most);
        }
    }
    return SDRAW_OK;
}

/* Leaves the lower triangle of the scaled matrix's H in `product`. A step multiplies the small
 * singular values of X by 2.4, and `least` follows the smallest that matters on its way to 1. */
static sdraw_status find_semidefinite_part(polar *p, const covariance *c, const double *scales) {
    double most;
    TRY(copy_scaled(p, c, scales, &most));
    for (size_t i = 0; i < p->side; i++) {
        TRY(check_interrupt(p->side));
        for (size_t k = i * p->side; k < (i + 1) * p->side; k++) {
            p->x[k] = most > 0 ? p->x[k] / most / (double)c->width : 0;
        }
    }
    TRY(transpose_x(p));
    *p = (polar){p->side, p->transposed, p->x, p->product};
    double least = 0x1p-32 / min_f64(max_f64(most, 1), 0x1p32) / (double)c->width;
    while (least < 1 - 0x1p-48) {
        const double step = min_f64(sqrt_f64(3 / (1 + least + rounded_f64(least * least))), 1.6);
        const double a = rounded_f64(1.5 * step);
        const double b = 0.5 * step * step * step;
        TRY(improve_x(p, a, b));
        least = rounded_f64(least * (a - rounded_f64(b * least * least)));
    }
    TRY(copy_scaled(p, c, scales, &most));
    return multiply_squares((product_job){p, p->transposed, p->x, p->product, true});
}

#endif
