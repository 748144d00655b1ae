/* The quick step of the counts that are searched for. Such a count is the number of k for which
 * P(X > k) is above the block's uniform. So the top of a block is looked up in a binary tree of
 * those tails, and only a lane that comes near one of them, or passes the last, is in doubt. */
#ifndef SDRAW_READ_QUICK_COUNTS_H
#define SDRAW_READ_QUICK_COUNTS_H

#include "steps.h"

#define FEWEST_LEVELS 3
#define RARE_ENOUGH 0x1p-14 /* the share of counts beyond the tree, unless it has MOST_LEVELS */

/* The node of a level that each lane has come to. */
INLINE vi32 nodes_at(const int32_t *tree, int level, vu32 node) {
    const size_t nodes = (size_t)1 << level;
    if (level == 0) {
        return (vi32)splat_u32((uint32_t)tree[1]);
    }
    enum { MOST_FOUND = (1 << MOST_LEVELS) / LANES32 };
    vu32 found[MOST_FOUND];
    SDRAW_UNROLL
    for (size_t k = 0; k < MOST_FOUND; k++) {
        if (k * LANES32 < nodes) {
            found[k] = look_up_u32(get_u32(tree + nodes, k), node);
        }
    }
    SDRAW_UNROLL
    for (int bit = 0; bit < MOST_LEVELS; bit++) {
        const size_t gap = ((size_t)1 << bit) / LANES32;
        SDRAW_UNROLL
        for (size_t k = 0; k < MOST_FOUND; k++) {
            if (gap > 0 && bit < level && k % (2 * gap) == 0 && k * LANES32 < nodes) {
                found[k] = pick_u32((vi32)(node << (31 - bit)) < 0, found[k + gap], found[k]);
            }
        }
    }
    return (vi32)found[0];
}

/* Vectors that go down the tree together: one turn or two. */
#define COUNT_WAYS ((size_t)(IN_FLIGHT / TURN_VECTORS * TURN_VECTORS))

INLINE void descend(const int32_t *tree, int level, const vi32 *top, vu32 *passed, vi32 *found) {
    SDRAW_UNROLL
    for (size_t k = 0; k < COUNT_WAYS; k++) {
        passed[k] = count_above(passed[k] + passed[k], top[k], found[k]);
    }
    SDRAW_UNROLL
    for (size_t k = 0; k < COUNT_WAYS; k++) {
        found[k] = nodes_at(tree, level, passed[k]);
    }
}

OUTLINED bool counts_step(const quick_plan *plan, const turns *given) {
    const turns t = *given;
    const count_tree *tree = &plan->tree;
    const int levels = tree->levels;
    const vu32 turn = splat_u32(tree->turn ^ SIGN32);
    const vu32 reflect = splat_u32(tree->reflect);
    const vu32 beyond = reflect ^ ((1U << levels) - 1);
    const vu64 base = splat_u64(tree->base);
    bool has_doubts = false;
    for (size_t first = 0; first < t.count; first += COUNT_WAYS * LANES32) {
        size_t at[COUNT_WAYS];
        vi32 top[COUNT_WAYS];
        vu32 passed[COUNT_WAYS]; /* how many thresholds the top is above */
        vi32 found[COUNT_WAYS];
        SDRAW_UNROLL
        for (size_t k = 0; k < COUNT_WAYS; k++) {
            /* If only one turn is left, it is made twice. */
            at[k] = first + (first + TURN < t.count ? k : k % TURN_VECTORS) * LANES32;
            const vu32 pair[2] = {get_u32(t.items + at[k] * 8, 0), get_u32(t.items + at[k] * 8, 1)};
            vu32 low;
            vu32 high;
            unzip_u32(pair, &low, &high);
            top[k] = (vi32)(high ^ turn);
            passed[k] = splat_u32(0U);
            found[k] = nodes_at(tree->nodes, 0, passed[k]);
        }
        SDRAW_UNROLL
        for (int level = 1; level <= MOST_LEVELS; level++) {
            if (level <= FEWEST_LEVELS || level <= levels) {
                descend(tree->nodes, level, top, passed, found);
            }
        }
        unsigned are_clear = (1U << LANES32) - 1;
        SDRAW_UNROLL
        for (size_t k = 0; k < COUNT_WAYS; k++) {
            vu32 pair[2];
            zip_u32(passed[k] ^ beyond, reflect, pair);
            put_u64(t.out + at[k] * 8, 0, (vu64)pair[0] + base);
            put_u64(t.out + at[k] * 8, 1, (vu64)pair[1] + base);
            are_clear &= bits_above(top[k], found[k]);
        }
        if (SELDOM(are_clear != (1U << LANES32) - 1)) {
            has_doubts = true;
            SDRAW_UNROLL
            for (size_t k = 0; k < COUNT_WAYS; k++) {
                const uint64_t bits = bits_of_m32((m32)natural_order((vu32)(top[k] <= found[k])));
                t.marks[at[k] / 64] |= bits << at[k] % 64;
            }
        }
    }
    return has_doubts;
}

/* A tail times 2^32, rounded. A top that is above this, or more than 1 below, is at least 2^-33
 * from the tail, whereas the search's own errors and those of plan_search are below 2^-40. */
INLINE uint32_t threshold_of(double tail) {
    const int64_t rounded = ((int64_t)(tail * 0x1p33) + 1) / 2;
    return (uint32_t)(rounded < 2 ? 2 : rounded > UINT32_MAX ? UINT32_MAX : rounded);
}

INLINE int32_t as_signed(uint32_t x) {
    return (int32_t)((int64_t)x + INT32_MIN);
}

/* Values are |pivot - count|. */
INLINE bool plan_tree(const uint32_t *tails, int levels, double turn, double pivot,
                      quick_plan *plan) {
    int32_t *nodes = plan->tree.nodes;
    const size_t leaves = (size_t)1 << levels;
    for (int level = 0; level < levels; level++) {
        for (size_t node = 0; node < (size_t)1 << level; node++) {
            const size_t passed = (2 * node + 1) << (levels - 1 - level);
            nodes[((size_t)1 << level) + node] = as_signed(tails[leaves - 1 - passed] - 2);
        }
    }
    nodes[leaves] = INT32_MAX; /* the count may be larger than the tree can tell */
    for (size_t passed = 1; passed < leaves; passed++) {
        nodes[leaves + passed] = as_signed(tails[leaves - 1 - passed]);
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
        uint32_t tails[1 << FEWEST_LEVELS];
        for (size_t k = 0; k < 1 << FEWEST_LEVELS; k++) {
            tails[k] = threshold_of(k == 0 ? c[BINOMIAL_P][0][0] : 0);
        }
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
