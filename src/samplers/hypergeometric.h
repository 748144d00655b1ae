/* Hypergeometric variates. By symmetry, each counts the overlap of two sets, of `fewer` and `more`
 * items, that hold at most half of the urn each: by search, or from a mean of 10 by HRUA of
 * Stadlober, "The ratio of uniforms approach for generating discrete random variates" (1990), with
 * the test from saddle_point.h and no cut in the tail. */
#ifndef SDRAW_SAMPLERS_HYPERGEOMETRIC_H
#define SDRAW_SAMPLERS_HYPERGEOMETRIC_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "counts.h"
#include "saddle_point.h"
#include "variates.h"

enum {
    URN_START,
    URN_FEWER,
    URN_MORE,
    URN_REST, /* the urn's items, less `fewer` and `more` */
    URN_MEAN,
    URN_REACH, /* half the width of the hat's flat top; negative where ARS turns the blocks */
    URN_PIVOT,
    URN_COLUMNS
};

#define URN_SEARCH_LIMIT 10.0
#define URN_TRIES 144 /* of two blocks each; one fails less than 53% of the time */

/* ---- Search ---- */

/* Pairs of an item in the smaller set alone and one in the larger alone, at an overlap of k. */
INLINE vf64 ways_to_grow(columns c, size_t v, vf64 k) {
    return (c[URN_FEWER][v] - k) * (c[URN_MORE][v] - k);
}

/* Items in neither set, at an overlap of k + 1. */
INLINE vf64 ways_to_shrink(columns c, size_t v, vf64 k) {
    return c[URN_REST][v] + (k + 1.0);
}

/* Sums P(k) / P(0) from k = 1, which takes no logarithm and cancels nothing. The terms rise and
 * then fall, so once one is too small to change a lane's sum, so are all that follow. */
BODY void start_hypergeometric_search(const batch *b, columns c, vf64 *out) {
    EACH (v, b) {
        vf64 term = splat_f64(1.0);
        vf64 sum = splat_f64(0.0);
        vf64 before;
        vf64 k = sum;
        do {
            const vf64 ratio = ways_to_grow(c, v, k) / (ways_to_shrink(c, v, k) * (k + 1.0));
            term = rounded_f64(term * ratio);
            before = sum;
            sum = sum + term;
            k = k + 1.0;
        } while (any64(sum > before));
        out[v] = pick_f64(sum > 1.0, 1.0, -sum) / (sum + 1.0);
    }
}

INLINE vf64 hypergeometric_growth(columns c, size_t v, vf64 k) {
    return ways_to_grow(c, v, k) / ways_to_shrink(c, v, k);
}

INLINE int searched_columns(const batch *b) {
    return (has_habit(b->engine, COUPLES_PARAMETERS) ? URN_REACH : URN_REST) + 1;
}

OUTLINED void try_small_hypergeometric(const batch *b, columns c, vf64 *out, m64 *rejected) {
    search(b, hypergeometric_growth, FEWER_WAYS, c, c[URN_REACH], out, rejected);
}

BODY void sample_small_hypergeometric(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_small_hypergeometric, c, searched_columns(b), 1, SEARCH_TRIES, out);
}

/* ---- Rejection ---- */

/* One term for each of: in both sets, in neither, in the smaller alone, in the larger alone. */
OUTLINED void hypergeometric_log_mass(const batch *b, columns c, vf64 *x) {
    EACH (v, b) {
        const vf64 mean = c[URN_MEAN][v];
        const vf64 k = floor_f64(mean) + x[v];
        const vf64 both = surprise(k, mean, k - mean);
        const vf64 neither = surprise(c[URN_REST][v] + k, c[URN_REST][v] + mean, k - mean);
        const vf64 smaller = surprise(c[URN_FEWER][v] - k, c[URN_FEWER][v] - mean, mean - k);
        const vf64 larger = surprise(c[URN_MORE][v] - k, c[URN_MORE][v] - mean, mean - k);
        x[v] = -((both + neither) + (smaller + larger));
    }
}

/* In place of the mode's mass stands a bound: all four means are at least 10, so no surprise is
 * below -0.0044, and exp(4 * 0.0044) < 1.02. */
#define URN_PEAK 1.02

OUTLINED void try_large_hypergeometric(const batch *b, columns c, vf64 *out, m64 *rejected) {
    vf64 u[VECTORS(b)];
    vf64 mass[VECTORS(b)];
    const bool couples = has_habit(b->engine, COUPLES_PARAMETERS);
    blocks(b, couples ? 1 : 0, u);
    blocks(b, couples ? 0 : 1, out);
    const uint64_t falling = couples ? UINT64_MAX : 0; /* as block 0 rises, like a search */
    EACH (v, b) {
        const vf64 centre = (c[URN_MEAN][v] - floor_f64(c[URN_MEAN][v])) + 0.5;
        u[v] = open_unit_of(get_u64(u, v));
        out[v] = floor_f64((signed_unit_of(get_u64(out, v) ^ falling) * c[URN_REACH][v]) / u[v] +
                           centre);
        mass[v] = out[v];
    }
    hypergeometric_log_mass(b, c, mass);
    exp_column(b, mass, mass);
    EACH (v, b) {
        rejected[v] = (m64)((u[v] * u[v]) * URN_PEAK > mass[v]);
        out[v] = pick_f64(rejected[v], 0.0, out[v]);
    }
}

BODY void sample_large_hypergeometric(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_large_hypergeometric, c, URN_REACH + 1, 2, URN_TRIES, out);
}

/* ---- Both ---- */

OUTLINED void prepare_hypergeometric(const batch *b, columns c) {
    EACH (v, b) {
        const vf64 good = c[0][v];
        const vf64 bad = c[1][v];
        const vf64 taken = c[2][v];
        const vf64 total = max_f64(good + bad, 2.0); /* only for dividing */
        const vf64 colour = min_f64(good, bad);
        const vf64 part = min_f64(taken, (good + bad) - taken);
        const vf64 mean = (colour * part) / total;
        const vf64 variance =
            (mean * ((total - colour) * (total - part))) / (total * (total - 1.0));
        const vf64 pivot = pick_f64(good > bad, pick_f64(taken > part, part - good, part),
                                    pick_f64(taken > part, good, 0.0));
        c[URN_FEWER][v] = min_f64(colour, part);
        c[URN_MORE][v] = max_f64(colour, part);
        c[URN_REST][v] = ((good + bad) - colour) - part;
        c[URN_MEAN][v] = mean;
        /* sqrt(2 / e) and 3/2 - sqrt(3 / e) */
        c[URN_REACH][v] =
            rounded_f64(sqrt_f64(variance + 0.5) * 0.8577638849607068) + 0.4494580810294494;
        if (has_habit(b->engine, COUPLES_PARAMETERS)) {
            c[URN_REACH][v] *= pick_f64((m64)(good > bad) ^ (m64)(taken > part), -1.0, 1.0);
        }
        c[URN_PIVOT][v] = pivot - base_of_offsets(mean, URN_SEARCH_LIMIT);
    }
    mask_column chosen;
    mark_below(b, c[URN_MEAN], URN_SEARCH_LIMIT, chosen);
    sample_where(b, chosen, start_hypergeometric_search, c, URN_REST + 1, c[URN_START]);
}

OUTLINED void sample_hypergeometric(const batch *b, columns c, vf64 *out) {
    m64 chosen[VECTORS(b)];
    mark_below(b, c[URN_MEAN], URN_SEARCH_LIMIT, chosen);
    sample_where(b, chosen, sample_small_hypergeometric, c, searched_columns(b), out);
    EACH (v, b) {
        chosen[v] = not64(chosen[v]);
    }
    sample_where(b, chosen, sample_large_hypergeometric, c, URN_REACH + 1, out);
    reflect_counts(b, c[URN_PIVOT], out);
}

#endif
