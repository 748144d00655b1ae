/* A first pass without columns, for ARS's cheapest draws with scalar parameters. A quick step takes
 * the cipher's outputs through a sampler's first try, straight to the output, and marks the values
 * that this cannot decide. */
#ifndef SDRAW_READ_QUICK_H
#define SDRAW_READ_QUICK_H

#include "../lanes/vector.h"

#include "quick/counts.h"
#include "quick/integers.h"
#include "quick/reals.h"

/* Makes a plan from a reader's prepared columns. False if its parameters have no quick step. */
typedef bool planner(const reader *r, quick_plan *plan);

OUTLINED bool plan_by_reader(const sdraw_draw *draw, planner *make_plan, quick_plan *plan) {
    reader r;
    const size_t vectors = plan_reader(&r, draw, 1);
    vf64 room[vectors];
    open_reader(&r, 1, room);
    return make_plan(&r, plan);
}

INLINE double scalar_param(const sdraw_draw *draw, int k) {
    return real_of(operand_at(&draw->operands[k], 0));
}

#define FEWEST_QUICK 17   /* values that repay a plan */
#define FEWEST_IN_TREE 48 /* and that repay a tree of thresholds */

INLINE bool plan_quickly(const sdraw_draw *draw, size_t count, quick_plan *plan) {
    if (draw->engine != SDRAW_ARS || draw->varies) {
        return false;
    }
    const size_t size = size_of_type(draw->type);
    plan->size = size;
    plan->is_ziggurat = false;
    if (draw->kind == SDRAW_BITS) {
        return use_step(plan, size == 8 ? BITS_U64 : BITS_U32, NULL);
    }
    if (draw->kind == SDRAW_RANDOM) {
        return size >= 4 && use_step(plan, size == 8 ? UNIT_F64 : UNIT_F32, NULL);
    }
    if (count < FEWEST_QUICK) {
        return false;
    }
    switch (draw->kind) {
    case SDRAW_UNIFORM:
        return size >= 4 && plan_by_reader(draw, plan_uniforms, plan);
    case SDRAW_NORMAL_ZIGGURAT:
        return plan_ziggurat(NORMAL_LAW, scalar_param(draw, 1), scalar_param(draw, 0), plan);
    case SDRAW_EXPONENTIAL:
        return plan_ziggurat(EXPONENTIAL_LAW, fabs(scalar_param(draw, 0)), 0, plan);
    case SDRAW_INTEGERS:
    case SDRAW_INTEGERS_ENDPOINT:
    case SDRAW_CHOICE:
        return plan_by_reader(draw, plan_integers, plan);
    case SDRAW_BERNOULLI:
        return plan_flips(scalar_param(draw, 0), one_of_type(draw->type), 0, plan);
    case SDRAW_RADEMACHER:
        return plan_flips(0.5, 1, UINT64_MAX, plan);
    case SDRAW_POISSON:
        return count >= FEWEST_IN_TREE && scalar_param(draw, 0) < SEARCH_LIMIT &&
               plan_by_reader(draw, plan_poisson, plan);
    case SDRAW_BINOMIAL:
        return count >= FEWEST_IN_TREE && plan_by_reader(draw, plan_binomial, plan);
    case SDRAW_HYPERGEOMETRIC:
        return count >= FEWEST_IN_TREE && plan_by_reader(draw, plan_hypergeometric, plan);
    default:
        return false;
    }
}

#endif
