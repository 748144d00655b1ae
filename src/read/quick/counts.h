/* The quick step of the counts that are searched for. Such a count is the number of k for which
 * P(X > k) is above the block's uniform. So the top of a block is looked up in a binary tree of
 * those tails, and only a lane that comes near one of them, or passes the last, is in doubt. */
#ifndef SDRAW_READ_QUICK_COUNTS_H
#define SDRAW_READ_QUICK_COUNTS_H

#include "steps.h"

/* Of a threshold and of a top. Rounding to these leaves a margin of 2^-31 on both sides of a tail,
 * whereas the search's own errors and those of plan_search are below 2^-40. */
#define THRESHOLD_BITS 30
#define FEWEST_LEVELS 3
#define RARE_ENOUGH 0x1p-14 /* the share of counts beyond the tree, unless it has MOST_LEVELS */

/* The node of a level that each lane has come to. Level k is stored from 2^k. */
INLINE vu32 thresholds_at(const uint32_t *tree, int level, vu32 node) {
    const size_t nodes = (size_t)1 << level;
    if (level == 0) {
        return splat_u32(tree[1]);
    }
    vu32 found[(1 << (MOST_LEVELS - 1)) / LANES32];
    SDRAW_UNROLL
    for (size_t k = 0; k * LANES32 < nodes; k++) {
        found[k] = look_up_u32(get_u32(tree + nodes, k), node);
    }
    vu32 values = found[0];
    SDRAW_UNROLL
    for (size_t k = 1; k * LANES32 < nodes; k++) {
        values = pick_u32((vi32)node > (int32_t)(k * LANES32 - 1), found[k], values);
    }
    return values;
}

OUTLINED bool counts_step(const quick_plan *plan, const turns *t) {
    const char *blocks = t->items;
    const size_t count = t->count;
    char *out = t->out;
    uint64_t *marks = t->marks;
    const count_tree *tree = &plan->tree;
    const int levels = tree->levels;
    const vu32 turn = splat_u32(tree->turn);
    const vu32 reflect = splat_u32(tree->reflect);
    const vu32 beyond = reflect ^ ((1U << levels) - 1);
    const vu64 base = splat_u64(tree->base);
    uint64_t all_marks = 0;
    for (size_t first = 0; first < count; first += TURN) {
        vu32 top[TURN_VECTORS];
        vu32 below[TURN_VECTORS]; /* how many thresholds are below the top */
        vu32 nearest[TURN_VECTORS];
        SDRAW_UNROLL
        for (size_t k = 0; k < TURN_VECTORS; k++) {
            const vu32 pair[2] = {get_u32(blocks + first * 8, 2 * k),
                                  get_u32(blocks + first * 8, 2 * k + 1)};
            vu32 low;
            unzip_u32(pair, &low, &top[k]);
            top[k] = (top[k] ^ turn) >> (32 - THRESHOLD_BITS);
            below[k] = splat_u32(0U);
        }
        SDRAW_UNROLL
        for (int level = 0; level < MOST_LEVELS; level++) {
            if (level >= FEWEST_LEVELS && level == levels) {
                break;
            }
            SDRAW_UNROLL
            for (size_t k = 0; k < TURN_VECTORS; k++) {
                const vu32 gap = thresholds_at(tree->thresholds, level, below[k]) - top[k];
                nearest[k] = level == 0 ? gap : lesser_u32(nearest[k], gap);
                below[k] = (below[k] + below[k]) + (gap >> 31);
            }
        }
        uint64_t bits = 0;
        SDRAW_UNROLL
        for (size_t k = 0; k < TURN_VECTORS; k++) {
            vu32 pair[2];
            zip_u32(below[k] ^ beyond, reflect, pair);
            put_u64(out + first * 8, 2 * k, (vu64)pair[0] + base);
            put_u64(out + first * 8, 2 * k + 1, (vu64)pair[1] + base);
            const vu32 room = natural_order(lesser_u32(nearest[k] >> 1, below[k]));
            bits |= (uint64_t)bits_of_equals(room, splat_u32(0U)) << k * LANES32;
        }
        marks[first / 64] |= bits << first % 64;
        all_marks |= bits;
    }
    return all_marks != 0;
}

INLINE uint32_t threshold_of(double tail) {
    return (uint32_t)(((int64_t)(tail * (2U << THRESHOLD_BITS)) + 1) / 2);
}

/* Values are |pivot - count|. */
INLINE bool plan_tree(const uint32_t *tails, int levels, double turn, double pivot,
                      quick_plan *plan) {
    const size_t beyond = ((size_t)1 << levels) - 1; /* the count that stands for all larger ones */
    for (int level = 0; level < levels; level++) {
        for (size_t node = 0; node < (size_t)1 << level; node++) {
            plan->tree.thresholds[((size_t)1 << level) + node] =
                tails[beyond - ((2 * node + 1) << (levels - 1 - level))];
        }
    }
    plan->tree.levels = levels;
    plan->tree.turn = turn < 0 ? UINT32_MAX : 0;
    plan->tree.reflect = pivot > 0 ? UINT32_MAX : 0;
    plan->tree.base = (uint64_t)(int64_t)fabs(pivot) + (pivot > 0);
    return use_step(plan, BITS_U64, counts_step);
}

/* `growth`, `c` and `turn` are as search takes them. */
OUTLINED bool plan_search(mass_growth *growth, columns c, double turn, double pivot,
                          quick_plan *plan) {
    uint32_t tails[1 << MOST_LEVELS];
    vf64 mass = mass_at_zero(c[0][0]);
    vf64 tail = mass_above_zero(c[0][0]);
    size_t k = 0;
    for (int levels = FEWEST_LEVELS;; levels++) {
        for (; k < (size_t)1 << levels; k += LANES64) {
            const vf64 counts = f64_of_small_u64(lane_numbers_u64() + k);
            const vf64 ratios = growth(c, 0, counts) / (counts + 1.0);
            SDRAW_UNROLL
            for (size_t lane = 0; lane < LANES64; lane++) {
                tails[k + lane] = threshold_of(tail[0]);
                mass = rounded_f64(mass * ratios[lane]);
                tail -= mass;
            }
        }
        if (levels == MOST_LEVELS || tails[k - 2] <= threshold_of(RARE_ENOUGH)) {
            return plan_tree(tails, levels, turn, pivot, plan);
        }
    }
}

/* For a rate below SEARCH_LIMIT. */
BODY bool plan_poisson(const reader *r, quick_plan *plan) {
    vf64 *const *c = r->c;
    columns searched = {c[POISSON_START], c[POISSON_RATE]};
    return plan_search(poisson_growth, searched, 1, 0, plan);
}

BODY bool plan_binomial(const reader *r, quick_plan *plan) {
    vf64 *const *c = r->c;
    if (c[BINOMIAL_N][0][0] == 1) { /* a comparison of the uniform with p */
        const uint32_t tails[1 << FEWEST_LEVELS] = {threshold_of(c[BINOMIAL_P][0][0])};
        return plan_tree(tails, FEWEST_LEVELS, 1, 0, plan);
    }
    columns searched = {c[BINOMIAL_START], c[BINOMIAL_ODDS], c[BINOMIAL_N]};
    return c[BINOMIAL_MEAN][0][0] < SEARCH_LIMIT &&
           plan_search(binomial_growth, searched, c[BINOMIAL_TURN][0][0], c[BINOMIAL_PIVOT][0][0],
                       plan);
}

BODY bool plan_hypergeometric(const reader *r, quick_plan *plan) {
    vf64 *const *c = r->c;
    return c[URN_MEAN][0][0] < URN_SEARCH_LIMIT &&
           plan_search(hypergeometric_growth, c, c[URN_REACH][0][0], c[URN_PIVOT][0][0], plan);
}

#endif
