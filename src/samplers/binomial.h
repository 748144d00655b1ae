/* Binomial variates. They count whichever of successes and failures is rarer: by search, or from
 * a mean of 32 by BTRD. One trial is a comparison. */
#ifndef SDRAW_SAMPLERS_BINOMIAL_H
#define SDRAW_SAMPLERS_BINOMIAL_H

#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../lanes/subsets.h"
#include "../math/elementary.h"
#include "basic.h"
#include "counts.h"
#include "saddle_point.h"
#include "transformed_rejection.h"

enum {
    BINOMIAL_N,
    BINOMIAL_P,
    BINOMIAL_PIVOT,
    BINOMIAL_TURN, /* 1, or -1 to turn the blocks: for ARS alone */
    BINOMIAL_HAT,
    BINOMIAL_MEAN = BINOMIAL_HAT + HAT_MEAN,
    /* The lanes that search have no use for a hat, and fewer columns allow longer batches. */
    BINOMIAL_START = BINOMIAL_HAT + HAT_SCALE,
    BINOMIAL_ODDS = BINOMIAL_HAT + HAT_LEVELS,
    BINOMIAL_COLUMNS = BINOMIAL_HAT + HAT_COLUMNS
};

#define BINOMIAL_SHIFT 0.5

INLINE int turn_columns(const batch *b) {
    return has_habit(b->engine, COUPLES_PARAMETERS);
}

INLINE vf64 rarer_side(vf64 p) {
    return min_f64(p, 1.0 - p);
}

/* ---- Search. The columns are the start, the odds, n and the turn. ---- */

/* Of n and p. */
BODY void start_binomial_search(const batch *b, columns c, vf64 *out) {
    EACH (v, b) {
        out[v] = -rarer_side(c[BINOMIAL_P][v]);
    }
    log1p_column(b, out, out);
    EACH (v, b) {
        out[v] = rounded_f64(out[v] * c[BINOMIAL_N][v]);
    }
    start_from_log(b, out);
}

INLINE vf64 binomial_growth(columns c, size_t v, vf64 k) {
    return (c[2][v] - k) * c[1][v];
}

OUTLINED void try_small_binomial(const batch *b, columns c, vf64 *out, m64 *rejected) {
    search(b, binomial_growth, SEARCH_WAYS, c, c[3], out, rejected);
}

BODY void sample_small_binomial(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_small_binomial, c, 3 + turn_columns(b), 1, SEARCH_TRIES, out);
}

/* ---- Rejection. The columns are the hat's, then n. ---- */

/* BTRD measures masses against the mode's. We measure them against 1 / sqrt(2 pi n p (1 - p)),
 * which needs no logarithm to prepare; hat and box still hold, with 0.4% to spare. */
BODY void prepare_binomial_hat(const batch *b, const vf64 *chance, columns c) {
    EACH (v, b) {
        const vf64 p = rarer_side(chance[v]);
        const vf64 deviation = sqrt_f64(c[HAT_MEAN][v] * (1.0 - p));
        const vf64 width = rounded_f64(deviation * 2.53) + 1.15;
        const vf64 box_height = 0.92 - 4.2 / width;
        c[HAT_A][v] = (rounded_f64(width * 0.0248) - 0.0873) + rounded_f64(p * 0.01);
        c[HAT_B][v] = width;
        c[HAT_LEVELS][v] = 1.0 / box_height;
        c[HAT_SCALE][v] = ((2.83 + 5.1 / width) * deviation) * box_height;
    }
}

OUTLINED void binomial_log_mass(const batch *b, columns c, vf64 *x) {
    EACH (v, b) {
        const vf64 n = c[HAT_COLUMNS][v];
        const vf64 mean = c[HAT_MEAN][v];
        const vf64 k = floor_f64(mean) + x[v];
        x[v] = -(surprise(k, mean, k - mean) + surprise(n - k, n - mean, mean - k));
    }
}

OUTLINED void try_large_binomial(const batch *b, columns c, vf64 *out, m64 *rejected) {
    try_beyond_box(b, BINOMIAL_SHIFT, binomial_log_mass, c, out, rejected);
}

BODY void sample_large_binomial(const batch *b, columns c, vf64 *out) {
    until_accepted(b, try_large_binomial, c, HAT_COLUMNS + 1, 2, HAT_TRIES, out);
}

/* ---- Both ---- */

/* Of p and the turn. */
BODY void sample_one_trial(const batch *b, columns c, vf64 *out) {
    if (!has_habit(b->engine, COUPLES_PARAMETERS)) {
        sample_bernoulli(b, c, out);
        return;
    }
    turned_blocks(b, 0, c[1], out);
    EACH (v, b) {
        put_u64(out, v, pick_u64(ars_unit_of(get_u64(out, v)) < c[0][v], 1, 0));
    }
}

/* Keeps n and p as they are. On ARS it needs the turns. */
OUTLINED void prepare_turned_binomial(const batch *b, columns c) {
    EACH (v, b) {
        const vf64 n = c[BINOMIAL_N][v];
        const vf64 p = c[BINOMIAL_P][v];
        const vf64 mean = rounded_f64(n * rarer_side(p));
        c[BINOMIAL_MEAN][v] = mean;
        c[BINOMIAL_PIVOT][v] = pick_f64(p > 0.5, n, 0.0) - base_of_offsets(mean, SEARCH_LIMIT);
    }
    m64 chosen[VECTORS(b)];
    const sides found = mark_below(b, c[BINOMIAL_MEAN], SEARCH_LIMIT, chosen);
    if (found.above) {
        prepare_binomial_hat(b, c[BINOMIAL_P], c + BINOMIAL_HAT);
    }
    if (found.below) {
        sample_where(b, chosen, start_binomial_search, c, 2, c[BINOMIAL_START]);
        EACH (v, b) {
            const vf64 p = rarer_side(c[BINOMIAL_P][v]);
            const vf64 odds = p / (1.0 - p);
            c[BINOMIAL_ODDS][v] =
                found.above ? pick_f64(chosen[v], odds, c[BINOMIAL_ODDS][v]) : odds;
        }
    }
    if (found.above && has_habit(b->engine, COUPLES_PARAMETERS)) {
        EACH (v, b) {
            c[BINOMIAL_HAT + HAT_A][v] *= c[BINOMIAL_TURN][v];
            c[BINOMIAL_HAT + HAT_B][v] *= c[BINOMIAL_TURN][v];
        }
    }
}

BODY void prepare_binomial(const batch *b, columns c) {
    if (has_habit(b->engine, COUPLES_PARAMETERS)) {
        EACH (v, b) {
            const m64 counts_failures =
                (m64)(c[BINOMIAL_P][v] > 0.5) & (m64)(c[BINOMIAL_N][v] != 1.0);
            c[BINOMIAL_TURN][v] = pick_f64(counts_failures, -1.0, 1.0);
        }
    }
    prepare_turned_binomial(b, c);
}

OUTLINED void sample_binomial(const batch *b, columns c, vf64 *out) {
    m64 chosen[VECTORS(b)];
    const sides found = mark_below(b, c[BINOMIAL_MEAN], SEARCH_LIMIT, chosen);
    if (found.above) {
        vf64 *const *const h = c + BINOMIAL_HAT;
        columns hat = {h[HAT_MEAN], h[HAT_A], h[HAT_B], h[HAT_LEVELS], h[HAT_SCALE], c[BINOMIAL_N]};
        sample_under_hat(b, BINOMIAL_SHIFT, sample_large_binomial, hat, HAT_COLUMNS + 1, out);
    }
    if (found.below) {
        columns searched = {c[BINOMIAL_START], c[BINOMIAL_ODDS], c[BINOMIAL_N], c[BINOMIAL_TURN]};
        sample_where(b, chosen, sample_small_binomial, searched, 3 + turn_columns(b), out);
    }
    reflect_counts(b, c[BINOMIAL_PIVOT], out);
    if (found.below) {
        EACH (v, b) {
            chosen[v] = (m64)(c[BINOMIAL_N][v] == 1.0);
        }
        columns chance = {c[BINOMIAL_P], c[BINOMIAL_TURN]};
        sample_rarely(b, chosen, sample_one_trial, chance, 1 + turn_columns(b), out);
    }
}

#endif
