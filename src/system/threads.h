/* Shares one large job among threads that live only as long as it does, so nothing has to survive
 * a fork(). Pieces are taken as threads come free: one that never starts is not missed. */
#ifndef SDRAW_SYSTEM_THREADS_H
#define SDRAW_SYSTEM_THREADS_H

#include "float_env.h"
#include "host.h"
#include "platform.h"
#include "settings.h"

typedef void piece_of_work(const void *job, size_t first, size_t count);

/* In grains: short enough that the host is asked in time. */
#define WATCHED_PIECE 4

static void run_alone(piece_of_work *work, const void *job, size_t total, size_t grain) {
    const size_t piece =
        this_watch && grain < total / WATCHED_PIECE ? WATCHED_PIECE * grain : total;
    for (size_t first = 0; first < total && !should_stop(WORK_BETWEEN_CLOCKS); first += piece) {
        work(job, first, total - first < piece ? total - first : piece);
    }
}

typedef struct shared_work {
    piece_of_work *work;
    const void *job;
    size_t total, piece;
    atomic_size_t next;
} shared_work;

static void take_pieces(void *argument) {
    shared_work *shared = argument;
    const float_env inherited = enter_float_env();
    for (size_t first; (first = atomic_fetch_add(&shared->next, shared->piece)) < shared->total;) {
        const size_t left = shared->total - first;
        shared->work(shared->job, first, left < shared->piece ? left : shared->piece);
        if (should_stop(WORK_BETWEEN_CLOCKS)) {
            atomic_store(&shared->next, shared->total);
        }
    }
    leave_float_env(inherited);
}

static bool has_pieces_left(void *argument) {
    shared_work *shared = argument;
    return atomic_load(&shared->next) < shared->total;
}

OUTLINED void run_on_threads(piece_of_work *work, const void *job, size_t total, size_t grain) {
    const size_t limit = (size_t)thread_limit();
    const size_t threads = total / grain < limit ? total / grain : limit;
    if (threads < 2) {
        run_alone(work, job, total, grain);
        return;
    }
    /* Many pieces a thread even out the ends; large ones keep threads off each other's pages. */
    const size_t even = total / grain / threads / 16;
    const size_t grains = this_watch && even > WATCHED_PIECE ? WATCHED_PIECE : even;
    shared_work shared = {.work = work,
                          .job = job,
                          .total = total,
                          .piece = grains > 0 ? grains * grain : (grain + 3) / 4};
    run_together((shared_task){take_pieces, has_pieces_left, &shared}, threads);
}

/* `grain` items are the least work that repays starting a thread. If the host stops the work,
 * some pieces are left undone. */
INLINE void run_in_pieces(piece_of_work *work, const void *job, size_t total, size_t grain) {
    if (total / 2 >= grain) {
        run_on_threads(work, job, total, grain);
    } else if (total > 0) {
        work(job, 0, total);
    }
}

#endif
