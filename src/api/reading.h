/* Reading a range of a draw, on threads when there is enough to do. */
#ifndef SDRAW_API_READING_H
#define SDRAW_API_READING_H

#include "../base/types.h"
#include "../engines/engines.h"
#include "../read/checks.h"
#include "../read/halves.h"
#include "../samplers/catalog.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"

/* Values that take some 100 microseconds: about four times what a thread costs to start and join.
 */
INLINE size_t grain_of(const sdraw_draw *draw) {
    const int least = engines[draw->engine]->least_cost;
    const int cost = catalog[draw->kind].cost;
    uint64_t grain = (UINT32_C(1) << 19) / (uint32_t)(cost > least ? cost : least);
    if (has_trait(draw->kind, NEEDS_WHOLE_VECTORS)) { /* so a piece must hold several */
        grain += 16 * draw->shape[draw->rank - 1];
    }
    return grain < SIZE_MAX / 2 ? (size_t)grain : SIZE_MAX / 2;
}

typedef struct range_job {
    const sdraw_draw *draw;
    uint64_t start;
    char *out;
    const uint64_t *positions;
    half_range halves[2];
} range_job;

static void range_piece(const void *argument, size_t first, size_t count) {
    const range_job *job = argument;
    cpu_kernels()->read_range(job->draw, job->start + first, count,
                              job->out + first * size_of_type(job->draw->type));
}

static void pairs_piece(const void *argument, size_t first, size_t count) {
    const range_job *job = argument;
    cpu_kernels()->read_pairs(job->draw, job->start + first, job->start + first + count,
                              job->halves);
}

INLINE void read_on_threads(const sdraw_draw *draw, uint64_t start, size_t count, void *out) {
    range_job job;
    job.draw = draw;
    job.start = start;
    job.out = out;
    if (count > 0 && has_halves(draw) &&
        split_in_halves(draw, start, count, size_of_type(draw->type), out, job.halves)) {
        job.start = 0;
        run_in_pieces(pairs_piece, &job, (size_t)half_of(draw->length), grain_of(draw) / 2);
    } else {
        run_in_pieces(range_piece, &job, count, grain_of(draw));
    }
}

INLINE sdraw_status check_readable(const sdraw_draw *draw, const void *out, uint64_t count) {
    for (int k = 0; draw->varies && k < draw->operand_count; k++) {
        if (draw->operands[k].on_device) {
            return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                                   "%s: {%s} is in GPU memory, so the output must be too",
                                   catalog[draw->kind].name, catalog[draw->kind].params[k].name);
        }
    }
    return check_output(out, count, size_of_type(draw->type));
}

static sdraw_status check_draw(const sdraw_draw *draw) {
    REQUIRE(draw);
    TRY(check_made(draw));
    TRY(check_engine(draw->engine));
    return check_settings();
}

/* The same as work that the host has a say in. Needs the default float environment. */
INLINE sdraw_status read_watched(const sdraw_draw *draw, uint64_t start, size_t count, void *out) {
    watch w;
    begin_work(&w, count, GIVE_UP_THE_LOCK);
    read_on_threads(draw, start, count, out);
    return end_work(&w, SDRAW_OK);
}

#endif
