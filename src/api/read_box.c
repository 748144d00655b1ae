/* Reading a strided box of a draw: long rows as ranges, anything else as listed positions. */
#include "../base/indices.h"
#include "../base/types.h"
#include "../read/box_plan.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"
#include "reading.h"

#define SHORTEST_RANGE 48
#define LISTED_AT_ONCE 1024

typedef struct box_job {
    const sdraw_draw *draw;
    char *out;
    box_plan plan;
} box_job;

static void box_piece(const void *argument, size_t first, size_t count) {
    const box_job *job = argument;
    const box_plan *plan = &job->plan;
    const int last = plan->rank - 1;
    const size_t size = size_of_type(job->draw->type);
    const bool by_range = plan->steps[last] == 1 && plan->counts[last] >= SHORTEST_RANGE;
    char *out = job->out + first * size;

    uint64_t index[SDRAW_MAX_RANK];
    uint64_t rest = first;
    for (int axis = last; axis >= 0; axis--) {
        index[axis] = rest % plan->counts[axis];
        rest /= plan->counts[axis];
    }

    uint64_t listed[LISTED_AT_ONCE];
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
            cpu_kernels()->read_range(job->draw, position, run, out);
            out += run * size;
        }
        for (size_t i = 0; !by_range && i < run; i++) {
            listed[waiting++] = position + i * plan->steps[last];
            if (waiting == LISTED_AT_ONCE || (count == 0 && i + 1 == run)) {
                cpu_kernels()->read_positions(job->draw, listed, waiting, out);
                out += waiting * size;
                waiting = 0;
            }
        }
        index[last] = 0;
        (void)next_index(last, plan->counts, index);
    }
}

sdraw_status sdraw_read_box(const sdraw_draw *draw, const sdraw_slice *box, void *out) {
    TRY(check_draw(draw));
    if (draw->rank > 0) {
        REQUIRE(box);
    }
    box_job job = {.draw = draw, .out = out};
    TRY(plan_box(draw, box, &job.plan));
    TRY(check_readable(draw, out, job.plan.total));
    watch w;
    begin_work(&w, job.plan.total, GIVE_UP_THE_LOCK);
    const float_env caller = enter_float_env();
    if (is_one_range(&job.plan)) {
        read_on_threads(draw, job.plan.origin, (size_t)job.plan.total, out);
    } else {
        run_in_pieces(box_piece, &job, (size_t)job.plan.total, grain_of(draw));
    }
    leave_float_env(caller);
    return end_work(&w, SDRAW_OK);
}
