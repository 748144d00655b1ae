/* Poisson variates: by search, or from a rate of 32 by PTRD. Negative binomial ones mix them. */
#ifndef SDRAW_SAMPLERS_POISSON_H
#define SDRAW_SAMPLERS_POISSON_H

#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "counts.h"
#include "discrete_limits.h"
#include "gamma.h"
#include "saddle_point.h"
#include "transformed_rejection.h"

/* The lanes that search never read the hat's scale. */
enum { POISSON_RATE = HAT_MEAN, POISSON_START = HAT_SCALE, POISSON_COLUMNS = HAT_COLUMNS };

/* With the 0.43 that PTRS has here, the hat dips 0.4% below the mass near a rate of 33. */
#define POISSON_SHIFT 0.445
#define SQRT_TWO_PI 0x1.40d931ff62706p1

/* ---- Search. The columns are the start and the rate. ---- */

/* Of the rate alone. */
BODY void start_poisson_search(const batch *b, columns c, vf64 *out) {
    EACH (v, b) {
        out[v] = -c[0][v];
    }
    start_from_log(b, out);
}

INLINE vf64 poisson_growth(columns c, size_t v, vf64 k) {
    (void)k;
    return c[1][v];
}

OUTLINED void try_small_poisson(const batch *b, columns c, vf64 *out, m64 *rejected) {
    search(b, poisson_growth, SEARCH_WAYS, c, NULL, out, rejected);
}

BODY void sample_small_poisson(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_small_poisson, c, 2, 1, SEARCH_TRIES, out);
}

/* ---- Rejection. The columns are the hat's. ---- */

OUTLINED void poisson_log_mass(const batch *b, columns c, vf64 *x) {
    EACH (v, b) {
        const vf64 rate = c[POISSON_RATE][v];
        const vf64 base = floor_f64(rate);
        x[v] = -surprise(base + x[v], rate, x[v] - (rate - base));
    }
}

OUTLINED void try_large_poisson(const batch *b, columns c, vf64 *out, m64 *rejected) {
    try_beyond_box(b, POISSON_SHIFT, poisson_log_mass, c, out, rejected);
}

BODY void sample_large_poisson(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_large_poisson, c, HAT_COLUMNS, 2, HAT_TRIES, out);
}

/* ---- Both ---- */

OUTLINED void prepare_poisson(const batch *b, columns c) {
    m64 chosen[VECTORS(b)];
    const sides found = mark_below(b, c[POISSON_RATE], SEARCH_LIMIT, chosen);
    if (found.above) {
        EACH (v, b) {
            const vf64 deviation = sqrt_f64(c[POISSON_RATE][v]);
            const vf64 width = rounded_f64(deviation * 2.53) + 0.931;
            const vf64 box_height = 0.9277 - 3.6224 / (width - 2.0);
            const vf64 hat_area = 1.1239 + 1.1328 / (width - 3.4);
            c[HAT_A][v] = rounded_f64(width * 0.02483) - 0.059;
            c[HAT_B][v] = width;
            c[HAT_LEVELS][v] = 1.0 / box_height;
            c[HAT_SCALE][v] = (hat_area * (deviation * SQRT_TWO_PI)) * box_height;
        }
    }
    if (found.below) {
        sample_where(b, chosen, start_poisson_search, c + POISSON_RATE, 1, c[POISSON_START]);
    }
}

OUTLINED void sample_poisson(const batch *b, columns c, vf64 *out) {
    const vf64 *const rate = c[POISSON_RATE];
    m64 chosen[VECTORS(b)];
    const sides found = mark_below(b, rate, SEARCH_LIMIT, chosen);
    if (found.above) {
        sample_under_hat(b, POISSON_SHIFT, sample_large_poisson, c, HAT_COLUMNS, out);
    }
    if (found.below) {
        columns searched = {c[POISSON_START], c[POISSON_RATE]};
        sample_where(b, chosen, sample_small_poisson, searched, 2, out);
    }
    const bool varies = !is_shared(b, rate);
    vu64 base = splat_u64(0);
    EACH (v, b) {
        if (v == 0 || varies) {
            base = u64_of_count(base_of_offsets(rate[v], SEARCH_LIMIT));
        }
        put_u64(out, v, base + u64_of_offset(out[v]));
    }
}

/* ---- Negative binomial: the rate is a gamma. The columns are the gamma's, then its scale. ---- */

#define NEGATIVE_BINOMIAL_COLUMNS (GAMMA_COLUMNS + 1)

BODY void prepare_negative_binomial(const batch *b, columns c) {
    EACH (v, b) {
        c[GAMMA_COLUMNS][v] = (1.0 - c[1][v]) / c[1][v];
    }
    prepare_gamma_shape(b, c);
}

OUTLINED void sample_negative_binomial(const batch *b, columns c, vf64 *out) {
    standard_gamma(b, c, out);
    vf64 room[POISSON_COLUMNS][VECTORS(b)];
    vf64 *poisson[POISSON_COLUMNS];
    SDRAW_UNROLL
    for (int k = 0; k < POISSON_COLUMNS; k++) {
        poisson[k] = room[k];
    }
    EACH (v, b) {
        poisson[POISSON_RATE][v] = min_f64(out[v] * c[GAMMA_COLUMNS][v], LARGEST_RATE);
    }
    const batch rest = from_block(b, GAMMA_BLOCKS);
    prepare_poisson(&rest, poisson);
    sample_poisson(&rest, poisson, out);
}

#endif
