/* The inner step of a product of matrices that are stored in panels: PANEL rows, column by column.
 */
#ifndef SDRAW_MATH_TILE_PRODUCTS_H
#define SDRAW_MATH_TILE_PRODUCTS_H

#include "../base/table_layout.h"
#include "../lanes/common.h"

/* Eight sums in flight hide the latency of an addition, and leave registers for the operands. */
#define TILE_VECTORS (PANEL / LANES64)
#define TILE_COLUMNS (LANES64 > 2 ? LANES64 : 2 * LANES64)

static void tile_products(const double *left, const double *right, size_t depth,
                          double tile[PANEL * PANEL]) {
    for (size_t first = 0; first < PANEL; first += TILE_COLUMNS) {
        vf64 sums[TILE_COLUMNS * TILE_VECTORS];
        SDRAW_UNROLL
        for (size_t k = 0; k < TILE_COLUMNS * TILE_VECTORS; k++) {
            sums[k] = get_f64(tile + first * PANEL, k);
        }
        for (size_t t = 0; t < depth; t++) {
            SDRAW_UNROLL
            for (size_t k = 0; k < TILE_COLUMNS * TILE_VECTORS; k++) {
                sums[k] += rounded_f64(get_f64(left + t * PANEL, k % TILE_VECTORS) *
                                       right[t * PANEL + first + k / TILE_VECTORS]);
            }
        }
        SDRAW_UNROLL
        for (size_t k = 0; k < TILE_COLUMNS * TILE_VECTORS; k++) {
            put_f64(tile + first * PANEL, k, sums[k]);
        }
    }
}

#endif
