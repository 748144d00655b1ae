/* The logarithmic series, as a geometric wait whose chance of success is (1 - p)^u for a uniform u:
 * Kemp, "Efficient generation of logarithmically distributed pseudo-random variables" (1981).
 *
 * The paper's ratio, 1 - (1 - p)^u, loses either the small p or the p near 1. This takes its
 * logarithm from the odds of failure, which keep both. */
#ifndef SDRAW_SAMPLERS_LOGSERIES_H
#define SDRAW_SAMPLERS_LOGSERIES_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "geometric.h"
#include "variates.h"

enum {
    SERIES_SUM,   /* -log(1 - p) */
    SERIES_FIRST, /* an exponential below this gives 1, whatever u is */
    SERIES_COLUMNS
};

#define SERIES_MIXING_BLOCK 2 /* the geometric has the two before it */

/* From this SERIES_FIRST up, so many values are 1 that packing the others saves time. */
#define SERIES_WORTH_PACKING 1.2

BODY void prepare_logseries(const batch *b, columns c) {
    EACH (v, b) {
        c[SERIES_FIRST][v] = abs_f64(c[0][v]); /* -0 is in the domain */
        c[SERIES_SUM][v] = -c[SERIES_FIRST][v];
    }
    log1p_column(b, c[SERIES_SUM], c[SERIES_SUM]);
    log_column(b, c[SERIES_FIRST], c[SERIES_FIRST]);
    EACH (v, b) {
        c[SERIES_SUM][v] = -c[SERIES_SUM][v];
        c[SERIES_FIRST][v] *= -(1 - 0x1p-20); /* a margin far above any rounding */
    }
}

/* The column is minus the logarithm of the geometric's ratio. */
BODY void sample_long_series_wait(const batch *b, columns c, vf64 *out) {
    column scale;
    column mass;
    columns cut = {c[0], scale, mass};
    EACH (v, b) {
        scale[v] = -c[0][v];
    }
    prepare_cut_mass(b, cut, LONG_WAIT);
    prepare_cut_scale(b, cut);
    sample_long_wait(b, cut, out);
}

/* The columns are the series' sum, and the exponential of block 0. */
OUTLINED void sample_series_wait(const batch *b, columns c, vf64 *out) {
    column rate;
    blocks(b, SERIES_MIXING_BLOCK, rate);
    EACH (v, b) {
        rate[v] = rounded_f64(open_unit_of(get_u64(rate, v)) * c[0][v]);
    }
    expm1_column(b, rate, rate);
    EACH (v, b) {
        rate[v] = 1.0 / rate[v];
    }
    log1p_column(b, rate, rate);
    EACH (v, b) {
        put_u64(out, v, small_u64_of_f64(floor_f64(c[1][v] / rate[v])) + 1);
    }
    mask_column rare;
    if (mark_below(b, rate, 1 / LONG_WAIT, rare).below) {
        columns rates = {rate};
        sample_where(b, rare, sample_long_series_wait, rates, 1, out);
    }
}

BODY void sample_logseries(const batch *b, columns c, vf64 *out) {
    column waits;
    columns mixed = {c[SERIES_SUM], waits};
    mask_column open;
    standard_exponentials(b, 0, waits);
    if (mark_below(b, c[SERIES_FIRST], SERIES_WORTH_PACKING, open).below) {
        sample_series_wait(b, mixed, out);
        return;
    }
    EACH (v, b) {
        open[v] = (m64)(waits[v] >= c[SERIES_FIRST][v]);
        put_u64(out, v, splat_u64(1));
    }
    sample_where(b, open, sample_series_wait, mixed, 2, out);
}

#endif
