/* Reading part of a strided box: long rows as ranges, anything else as listed positions. */
#ifndef SDRAW_API_BOXES_H
#define SDRAW_API_BOXES_H

#include "../base/indices.h"
#include "../base/stack.h"
#include "../base/types.h"
#include "../read/box_plan.h"
#include "../samplers/traits.h"
#include "../system/memory.h"
#include "../system/settings.h"

#define SHORTEST_RANGE 48
#define LISTED_AT_ONCE 512

/* Each list costs the whole vectors that it touches, so a long vector should not span many. */
static size_t positions_worth_listing(const sdraw_draw *draw, size_t count) {
    const uint64_t width =
        has_trait(draw->kind, NEEDS_WHOLE_VECTORS) ? draw->shape[draw->rank - 1] : 0;
    return width < count ? (size_t)width : count;
}

/* The box's values first .. first+count-1, on this thread. The plan has at least one axis. */
static void read_in_box(const sdraw_draw *draw, const box_plan *plan, size_t first, size_t count,
                        char *out) {
    const int last = plan->rank - 1;
    const size_t size = size_of_type(draw->type);
    const bool by_range = plan->steps[last] == 1 && plan->counts[last] >= SHORTEST_RANGE;

    uint64_t index[SDRAW_MAX_RANK];
    uint64_t rest = first;
    for (int axis = last; axis >= 0; axis--) {
        index[axis] = rest % plan->counts[axis];
        rest /= plan->counts[axis];
    }

    LARGE_ARRAY(uint64_t, few, LISTED_AT_ONCE);
    size_t room = by_range ? 0 : positions_worth_listing(draw, count);
    uint64_t *many = room > LISTED_AT_ONCE ? allocate_large((uint64_t)room * sizeof *many) : NULL;
    uint64_t *listed = many ? many : few;
    room = many ? room : LISTED_AT_ONCE;
    size_t waiting = 0;
    while (count > 0) {
        uint64_t position = plan->origin;
        for (int axis = 0; axis <= last; axis++) {
            position += index[axis] * plan->steps[axis];
        }
        const uint64_t in_row = plan->counts[last] - index[last];
        const size_t run = in_row < count ? (size_t)in_row : count;
        count -= run;
        if (by_range) {
            cpu_kernels()->read_range(draw, position, run, out);
            out += run * size;
        }
        for (size_t i = 0; !by_range && i < run; i++) {
            listed[waiting++] = position + i * plan->steps[last];
            if (waiting == room || (count == 0 && i + 1 == run)) {
                cpu_kernels()->read_positions(draw, listed, waiting, out);
                out += waiting * size;
                waiting = 0;
            }
        }
        index[last] = 0;
        (void)next_index(last, plan->counts, index);
    }
    free(many);
}

#endif
