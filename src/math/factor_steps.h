/* The steps of Cholesky's method that take the time below some thousand components, on whole
 * panels. Each does the usual case, and leaves any other untouched to prepare/factor/cholesky.h. */
#ifndef SDRAW_MATH_FACTOR_STEPS_H
#define SDRAW_MATH_FACTOR_STEPS_H

#include "../base/table_layout.h"
#include "../lanes/common.h"
#include "../system/isa.h"
#include "tile_products.h"

static bool scale_usual_tile(double *entries, const double *mirrored, const double *row_scales,
                             const double *column_scales, double most) {
    vf64 scaled[PANEL * TILE_VECTORS];
    m64 unusual = {0};
    for (size_t k = 0; k < (size_t)PANEL * TILE_VECTORS; k++) {
        const vf64 entry = get_f64(entries, k);
        const vf64 over_row = entry / get_f64(row_scales, k % TILE_VECTORS);
        scaled[k] = pick_f64(entry == 0.0, 0.0, over_row / column_scales[k / TILE_VECTORS]);
        unusual |= (m64)(entry != get_f64(mirrored, k)) | (m64)(abs_f64(scaled[k]) > most);
    }
    if (any64(unusual)) {
        return false;
    }
    memcpy(entries, scaled, sizeof scaled);
    return true;
}

static bool add_usual_strip(const factor_strip *s, double root, double bound,
                            double largest_left[PANEL], bool *has_entries) {
    vf64 residuals[TILE_VECTORS];
    m64 unusual = {0};
    for (size_t v = 0; v < TILE_VECTORS; v++) {
        residuals[v] = get_f64(s->entries, v) - get_f64(s->sums, v);
        unusual |= (m64)(abs_f64(residuals[v]) > bound);
    }
    if (any64(unusual)) {
        return false;
    }
    m64 not_zero = {0};
    for (size_t v = 0; v < TILE_VECTORS; v++) {
        const vf64 entry = residuals[v] / root;
        const vf64 left = get_f64(s->unexplained, v) - rounded_f64(entry * entry);
        put_f64(s->in_block, v, entry);
        put_f64(s->in_table, v, entry * get_f64(s->scales, v));
        put_f64(s->unexplained, v, left);
        put_f64(largest_left, v, greater_f64(left, get_f64(largest_left, v)));
        not_zero |= (m64)(entry != 0.0);
    }
    *has_entries = any64(not_zero);
    return true;
}

#endif
