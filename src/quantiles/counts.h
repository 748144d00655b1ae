/* The quantiles of the Poisson, the binomial and the negative binomial. In each,
 *
 *     mass(k + 1) / mass(k) = (n + sign k) x / (k + 1), and over y too for the binomial,
 *
 * and the mass above k is a beta's lower tail at x. Small counts sum their masses from 0. The
 * others take that tail at a guess, which mostly settles them. */
#ifndef SDRAW_QUANTILES_COUNTS_H
#define SDRAW_QUANTILES_COUNTS_H

#include "../math/exact.h"
#include "odds.h"

/* A u that only rounding puts above a step still gets that step's count. */
#define TIE_MARGIN 0x1p-46
#define MOST_SUMMED 160    /* 160! is finite */
#define ROUNDS_BY_SLOPE 10 /* then 53 halvings are enough */

/* The first mass is 0 where the masses are not to be summed. */
enum { STEP_N, STEP_SIGN, STEP_X, STEP_Y, STEP_FIRST_MASS, STEP_COLUMNS };

typedef struct count_moments {
    vf64 mean, deviation;
    vf64 skew; /* the third cumulant over the second */
} count_moments;

INLINE count_moments moments_of(columns c, size_t v) {
    const m64 is_bounded = (m64)(c[STEP_SIGN][v] < 0.0);
    const vf64 x = c[STEP_X][v];
    const vf64 y = c[STEP_Y][v];
    const vf64 divisor = pick_f64(is_bounded, 1.0, y);
    const vf64 mean = (c[STEP_N][v] * x) / divisor;
    const count_moments moments = {mean, sqrt_f64(pick_f64(is_bounded, mean * y, mean) / divisor),
                                   pick_f64(is_bounded, y - x, 1.0 + x) / divisor};
    return moments;
}

/* The lesser of x and y is exact. */
OUTLINED void prepare_steps(const batch *b, columns c) {
    vf64 *first = c[STEP_FIRST_MASS];
    m64 is_summed[VECTORS(b)];
    vf64 log_y[VECTORS(b)];
    log_column(b, c[STEP_Y], log_y);
    EACH (v, b) {
        first[v] = -c[STEP_X][v];
    }
    log1p_column(b, first, first);
    EACH (v, b) {
        const count_moments its = moments_of(c, v);
        const vf64 reach =
            (its.mean + rounded_f64(its.deviation * 4.0)) + rounded_f64(its.skew * 8.0);
        first[v] = c[STEP_N][v] * pick_f64(c[STEP_X][v] < c[STEP_Y][v], first[v], log_y[v]);
        is_summed[v] = (m64)(reach <= 128.0) & (m64)(first[v] >= -64.0);
        first[v] = pick_f64(is_summed[v], first[v], 0.0);
    }
    exp_column(b, first, first);
    EACH (v, b) {
        first[v] = pick_f64(is_summed[v], first[v], 0.0);
    }
}

BODY void prepare_poisson_steps(const batch *b, columns c) {
    EACH (v, b) {
        c[STEP_X][v] = rounded_f64(c[0][v] * (1 / ENDLESS_SHAPE));
        c[STEP_N][v] = splat_f64(ENDLESS_SHAPE);
        c[STEP_SIGN][v] = c[STEP_Y][v] = splat_f64(1.0);
    }
    prepare_steps(b, c);
}

BODY void prepare_binomial_steps(const batch *b, columns c) {
    EACH (v, b) {
        c[STEP_X][v] = c[1][v];
        c[STEP_Y][v] = 1.0 - c[1][v];
        c[STEP_SIGN][v] = splat_f64(-1.0);
    }
    prepare_steps(b, c);
}

BODY void prepare_failure_steps(const batch *b, columns c) {
    EACH (v, b) {
        c[STEP_X][v] = 1.0 - c[1][v];
        c[STEP_Y][v] = c[1][v];
        c[STEP_SIGN][v] = splat_f64(1.0);
    }
    prepare_steps(b, c);
}

INLINE vf64 step_divisor(columns c, size_t v) {
    return pick_f64(c[STEP_SIGN][v] < 0.0, c[STEP_Y][v], 1.0);
}

/* Both the mass and what is left of u are kept times k!, which spares each step a division. */
INLINE vf64 summed_count(columns c, size_t v, vf64 u, m64 wanted) {
    const vf64 rate = c[STEP_X][v] / step_divisor(c, v);
    vf64 factor = c[STEP_N][v];
    vf64 mass = c[STEP_FIRST_MASS][v];
    vf64 left = rounded_f64(u * (1 - TIE_MARGIN)) - mass;
    vf64 k = splat_f64(0.0);
    vf64 count = k;
    wanted &= (m64)(left > 0.0);
    KEEP_ROLLED
    for (int done = 0; done < MOST_SUMMED && any64(wanted); done++) {
        mass = rounded_f64(mass * (factor * rate));
        k = k + 1.0;
        factor = multiply_add_f64(c[STEP_SIGN][v], k, c[STEP_N][v]);
        left = rounded_f64(left * k) - mass;
        count = pick_f64(wanted, k, count);
        wanted &= (m64)(left > 0.0);
    }
    return count;
}

/* The columns of a move, after n, the sign, x and y. */
enum { AT_COUNT = STEP_FIRST_MASS, COUNT_LOG_BELOW, COUNT_LOG_ABOVE, MOVE_COLUMNS };

/* 0 or 1 says that the answer is k plus that. Below 0, it is at most k, and near k plus the move.
 * Above 1, it is more than k, and near k plus the move. */
OUTLINED void find_moves(const batch *b, columns c, vf64 *out) {
    vf64 room[LAW_COLUMNS + 1][VECTORS(b)];
    columns law = {room[0], room[1], room[2], room[3]};
    vf64 *spare = room[LAW_COLUMNS];
    beta_point points[VECTORS(b)];
    EACH (v, b) {
        const vf64 k = c[AT_COUNT][v];
        const vf64 x = points[v].x = c[STEP_X][v];
        const vf64 y = points[v].y = c[STEP_Y][v];
        law[LAW_A][v] = k + 1.0;
        law[LAW_B][v] = c[STEP_N][v] - pick_f64(c[STEP_SIGN][v] < 0.0, k, 0.0);
        const wide_f64 r = exact_sum(law[LAW_A][v], law[LAW_B][v]);
        const wide_f64 mean = exact_product(r.high, min_f64(x, y));
        const vf64 shape = pick_f64(x < y, law[LAW_A][v], law[LAW_B][v]);
        const vf64 excess = ((shape - mean.high) - mean.low) - rounded_f64(r.low * min_f64(x, y));
        points[v].excess = pick_f64(x < y, excess, -excess);
        points[v].fall = splat_f64(0.0);
        spare[v] = splat_f64(FINE_TOLERANCE);
    }
    measure_beta(b, law);
    find_tails(b, law, spare, points, out);

    /* The masses at k and k + 1, and F(k) - u, are all in units of the tail. */
    vf64 *here = law[LAW_LEVEL];
    vf64 *after = law[LAW_HEIGHT];
    vf64 *growth = law[LAW_B];
    EACH (v, b) {
        const m64 is_above = (m64)(points[v].side > 0.0);
        const vf64 factor = multiply_add_f64(c[STEP_SIGN][v], c[AT_COUNT][v], c[STEP_N][v]);
        here[v] = points[v].slope / (factor * c[STEP_X][v]);
        after[v] = points[v].slope / (law[LAW_A][v] * step_divisor(c, v));
        spare[v] = pick_f64(is_above, here[v], after[v]);
        out[v] = pick_f64(is_above, c[COUNT_LOG_ABOVE][v], c[COUNT_LOG_BELOW][v]) - out[v];
    }
    expm1_column(b, out, growth);
    log1p_column(b, spare, spare);
    EACH (v, b) {
        const vf64 surplus = growth[v] * points[v].side;
        const vf64 steps = floor_f64((out[v] * -points[v].side) / spare[v]);
        /* A far smaller tail would be lost in the rounding of this one. */
        const m64 is_near =
            (m64)(out[v] > -7.0) & (m64)(surplus >= -after[v]) & (m64)(surplus < here[v]);
        out[v] = pick_f64(surplus >= 0.0, pick_f64(is_near, 0.0, min_f64(steps, -1.0)),
                          pick_f64(is_near, 1.0, max_f64(steps + 1.0, 2.0)));
    }
}

/* u is in the column after y. The guess is Wilson and Hilferty's cube, with the count's skew. */
OUTLINED void search_counts(const batch *b, columns c, vf64 *least) {
    vf64 room[5][VECTORS(b)];
    columns search = {c[STEP_N], c[STEP_SIGN], c[STEP_X], c[STEP_Y], room[0], room[1], room[2]};
    vf64 *k = search[AT_COUNT];
    vf64 *most = room[3];
    vf64 *moves = room[4];
    m64 unsettled[VECTORS(b)];
    log_both_tails(b, c[AT_COUNT], search[COUNT_LOG_BELOW], search[COUNT_LOG_ABOVE]);
    invert_standard_normal(b, c[AT_COUNT], k);
    EACH (v, b) {
        const count_moments its = moments_of(c, v);
        const vf64 lean = its.skew / (its.deviation * 6.0);
        const vf64 z = k[v] - lean;
        const vf64 cube =
            rounded_f64((lean * z) * (rounded_f64((lean * z) * (1.0 / 3)) + 1.0)) + 1.0;
        least[v] = moves[v] = splat_f64(0.0);
        most[v] = pick_f64(c[STEP_SIGN][v] < 0.0, c[STEP_N][v], 0x1p53 - 1);
        k[v] = clamp_f64(floor_f64(multiply_add_f64(its.deviation * z, cube, its.mean)), least[v],
                         most[v] - 1.0);
        search[COUNT_LOG_BELOW][v] = search[COUNT_LOG_BELOW][v] - TIE_MARGIN;
        search[COUNT_LOG_ABOVE][v] = search[COUNT_LOG_ABOVE][v] + TIE_MARGIN;
        unsettled[v] = (m64)(least[v] < most[v]);
    }
    bool goes_on = true;
    KEEP_ROLLED
    for (int round = 1; goes_on && round <= MOST_ROUNDS; round++) {
        sample_where(b, unsettled, find_moves, search, MOVE_COLUMNS, moves);
        m64 any = {0};
        EACH (v, b) {
            const vf64 move = moves[v];
            least[v] =
                pick_f64(unsettled[v] & (m64)(move >= 0.0), k[v] + min_f64(move, 1.0), least[v]);
            most[v] =
                pick_f64(unsettled[v] & (m64)(move <= 1.0), k[v] + max_f64(move, 0.0), most[v]);
            unsettled[v] = (m64)(least[v] < most[v]);
            any |= unsettled[v];
            k[v] = round < ROUNDS_BY_SLOPE
                       ? clamp_f64(k[v] + pick_f64(move < 0.0, move, move - 1.0), least[v],
                                   most[v] - 1.0)
                       : least[v] + floor_f64((most[v] - least[v]) * 0.5);
        }
        goes_on = any64(any);
    }
}

BODY void invert_count(const batch *b, columns c, vf64 *out) {
    vf64 u[VECTORS(b)];
    m64 is_searched[VECTORS(b)];
    EACH (v, b) {
        u[v] = out[v];
        const m64 is_last =
            (m64)(c[STEP_Y][v] == 0.0) | ((m64)(u[v] == 1.0) & (m64)(c[STEP_X][v] > 0.0));
        const vf64 mean =
            (c[STEP_N][v] * c[STEP_X][v]) / pick_f64(c[STEP_SIGN][v] < 0.0, 1.0, c[STEP_Y][v]);
        const m64 is_open = not64(is_last) & (m64)(u[v] > 0.0) & (m64)(mean >= 0x1p-60);
        const m64 is_summed = (m64)(c[STEP_FIRST_MASS][v] > 0.0) & (m64)(u[v] <= 1 - 0x1p-12);
        is_searched[v] = is_open & not64(is_summed);
        out[v] = pick_f64(is_last, c[STEP_N][v], summed_count(c, v, u[v], is_open & is_summed));
    }
    columns search = {c[STEP_N], c[STEP_SIGN], c[STEP_X], c[STEP_Y], u};
    sample_where(b, is_searched, search_counts, search, AT_COUNT + 1, out);
    EACH (v, b) {
        put_u64(out, v, (vu64)i64_of_f64(out[v]));
    }
}

#endif
