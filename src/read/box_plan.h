/* Checks a box and turns it into positions, for the CPU's reader and the GPU's. */
#ifndef SDRAW_READ_BOX_PLAN_H
#define SDRAW_READ_BOX_PLAN_H

#include <inttypes.h>

#include "../base/public.h"

/* Axes of one value are gone, and axes that continue each other are merged. A negative step wraps,
 * and so do the sums that use it. */
typedef struct box_plan {
    uint64_t origin;
    uint64_t total;
    int rank;
    uint64_t counts[SDRAW_MAX_RANK];
    uint64_t steps[SDRAW_MAX_RANK];
} box_plan;

static inline bool is_one_range(const box_plan *plan) {
    return plan->rank == 0 || (plan->rank == 1 && plan->steps[0] == 1);
}

static inline bool slice_fits(sdraw_slice slice, uint64_t size) {
    if (slice.count == 0 || slice.start >= size) {
        return slice.count == 0 && slice.start <= size;
    }
    const uint64_t room = slice.step > 0 ? size - 1 - slice.start : slice.start;
    const uint64_t stride = slice.step > 0 ? (uint64_t)slice.step : 0 - (uint64_t)slice.step;
    return slice.count - 1 <= room / stride;
}

static inline sdraw_status plan_box(const sdraw_draw *draw, const sdraw_slice *box,
                                    box_plan *plan) {
    uint64_t spacing[SDRAW_MAX_RANK];
    for (int axis = draw->rank - 1; axis >= 0; axis--) {
        spacing[axis] = axis == draw->rank - 1 ? 1 : spacing[axis + 1] * draw->shape[axis + 1];
    }
    plan->total = 1;
    plan->origin = 0;
    plan->rank = 0;
    for (int axis = 0; axis < draw->rank; axis++) {
        const sdraw_slice slice = box[axis];
        if (slice.step == 0) {
            return sdraw_fail(SDRAW_ERROR_ARGUMENT, "the slice of axis %d has a step of 0", axis);
        }
        if (!slice_fits(slice, draw->shape[axis])) {
            return sdraw_fail(SDRAW_ERROR_SIZE,
                              "%" PRIu64 " values from %" PRIu64 " in steps of %" PRId64
                              " lie outside axis %d, of %" PRIu64,
                              slice.count, slice.start, slice.step, axis, draw->shape[axis]);
        }
        plan->total *= slice.count;
        plan->origin += slice.start * spacing[axis];
        const uint64_t step = (uint64_t)slice.step * spacing[axis];
        if (slice.count > 1 && plan->rank > 0 &&
            plan->steps[plan->rank - 1] == step * slice.count) {
            plan->counts[plan->rank - 1] *= slice.count;
            plan->steps[plan->rank - 1] = step;
        } else if (slice.count > 1) {
            plan->counts[plan->rank] = slice.count;
            plan->steps[plan->rank++] = step;
        }
    }
    return SDRAW_OK;
}

#endif
