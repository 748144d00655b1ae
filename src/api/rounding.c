/* Stochastic rounding, in one pass: the words are made a few at a time, and stay in the cache. */
#include "../base/public.h"
#include "../base/stack.h"
#include "../prepare/plan.h"
#include "../read/box_plan.h"
#include "../read/rounding_checks.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"
#include "boxes.h"
#include "call.h"
#include "reading.h"

#define WORDS_AT_ONCE 1024

typedef struct rounding_job {
    const sdraw_draw *bits;
    const float *x;
    sdraw_type type;
    char *out;
    box_plan plan;
} rounding_job;

static void rounding_piece(const void *argument, size_t first, size_t count) {
    const rounding_job *job = argument;
    _Alignas(64) LARGE_ARRAY(uint32_t, words, WORDS_AT_ONCE);
    for (size_t at = first, part; at < first + count; at += part) {
        part = first + count - at < WORDS_AT_ONCE ? first + count - at : WORDS_AT_ONCE;
        if (is_one_range(&job->plan)) {
            cpu_kernels()->read_range(job->bits, job->plan.origin + at, part, (char *)words);
        } else {
            read_in_box(job->bits, &job->plan, at, part, (char *)words);
        }
        light_kernels()->round_floats(job->type, job->x + at, words, part, job->out + at * 2);
    }
}

sdraw_status sdraw_stochastic_round_box(const sdraw_draw *bits, const sdraw_slice *box,
                                        const float *x, sdraw_type type, void *out) {
    TRY(check_draw(bits));
    if (bits->rank > 0) {
        REQUIRE(box);
    }
    rounding_job job = {.bits = bits, .x = x, .type = type, .out = out};
    TRY(plan_box(bits, box, &job.plan));
    TRY(check_rounding(bits, x, job.plan.total, type, out));
    TRY(check_output(out, job.plan.total, sizeof *x));
    watch w;
    begin_work(&w, job.plan.total, GIVE_UP_THE_LOCK);
    run_in_pieces(rounding_piece, &job, (size_t)job.plan.total, grain_of(bits));
    return end_work(&w, SDRAW_OK);
}

sdraw_status sdraw_rng_stochastic_round(sdraw_rng *rng, const float *x, size_t count,
                                        sdraw_type type, void *out) {
    const sdraw_distribution words = {.kind = SDRAW_BITS};
    const sdraw_slice all = {.count = count, .step = 1};
    generator g;
    sdraw_draw bits;
    call c;
    TRY(find_generator(rng, &g));
    TRY(plan_draw(g.engine, g.real_type, &words, SDRAW_U32, 1, &all.count, &bits));
    TRY(begin_draw(&g, &bits, &c));
    return end_call(&g, &c, sdraw_stochastic_round_box(&bits, &all, x, type, out));
}
