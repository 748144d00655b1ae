/* Reading a strided box of a draw. */
#include "../base/types.h"
#include "../read/box_plan.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"
#include "boxes.h"
#include "reading.h"

typedef struct box_job {
    const sdraw_draw *draw;
    char *out;
    box_plan plan;
} box_job;

static void box_piece(const void *argument, size_t first, size_t count) {
    const box_job *job = argument;
    read_in_box(job->draw, &job->plan, first, count,
                job->out + first * size_of_type(job->draw->type));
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
