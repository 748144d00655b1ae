/* The quick steps of uniforms, normals and exponentials. */
#ifndef SDRAW_READ_QUICK_REALS_H
#define SDRAW_READ_QUICK_REALS_H

#include "steps.h"

INLINE void stretch_turns(stretch s, turns t, bool as_f32, bool has_least) {
    for (size_t first = 0; first < t.count; first += TURN) {
        SDRAW_UNROLL
        for (size_t k = 0; k < TURN / LANES64; k++) {
            const size_t v = first / LANES64 + k;
            const vf64 x = stretched_f64(get_f64(t.items, v), s.low, s.span, s.most);
            if (as_f32) {
                store_f64_as_f32(t.out + v * LANES64 * 4, has_least ? max_f64(s.least, x) : x);
            } else {
                put_f64(t.out, v, x);
            }
        }
    }
}

OUTLINED bool uniform_step(const quick_plan *plan, const turns *t) {
    if (plan->size == 8) {
        stretch_turns(plan->stretch, *t, false, false);
    } else if (any64(plan->stretch.least > plan->stretch.low) ||
               any64(plan->stretch.least > plan->stretch.most)) {
        stretch_turns(plan->stretch, *t, true, true);
    } else {
        stretch_turns(plan->stretch, *t, true, false);
    }
    return false;
}

BODY bool plan_uniforms(const reader *r, quick_plan *plan) {
    plan->stretch.low = r->c[0][0];
    plan->stretch.span = r->c[1][0];
    plan->stretch.least = r->narrows ? r->bounds[0][0] : r->c[0][0];
    plan->stretch.most = r->narrows ? r->bounds[1][0] : r->c[2][0];
    return use_step(plan, UNIT_F64, uniform_step);
}

OUTLINED bool ziggurat_step(const quick_plan *plan, const turns *t) {
    const ziggurat_plan *z = &plan->ziggurat;
    try_points(z->law, t->items, t->count, &z->placement, plan->size, t->next, t->out, t->marks);
    return true;
}

INLINE bool plan_ziggurat(ziggurat_law law, double scale, double loc, quick_plan *plan) {
    const placement p = {splat_f64(scale), splat_f64(loc)};
    plan->ziggurat = (ziggurat_plan){p, law};
    plan->is_ziggurat = true;
    return plan->size >= 4 && any64(is_tame_placement(&p)) &&
           use_step(plan, BITS_U64, ziggurat_step);
}

#endif
