/* The readers of ranges and of listed positions. */
#include "../base/types.h"
#include "../read/checks.h"
#include "../read/halves.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"
#include "reading.h"

sdraw_status sdraw_read(const sdraw_draw *draw, uint64_t start, size_t count, void *out) {
    TRY(check_draw(draw));
    TRY(check_range(start, count, draw->length, "the draw"));
    TRY(check_readable(draw, out, count));
    RETURN_IN_FLOAT_ENV(read_watched(draw, start, count, out));
}

sdraw_status sdraw_read_halves(const sdraw_draw *draw, uint64_t start, size_t count, void *first,
                               void *second) {
    TRY(check_draw(draw));
    const uint64_t half = half_of(draw->length);
    TRY(check_range(start, count, half, "the draw's first half"));
    const size_t second_count = count - (count > 0 && half + start + count > draw->length);
    TRY(check_readable(draw, first, count));
    TRY(check_readable(draw, second, second_count));
    watch w;
    begin_work(&w, count, GIVE_UP_THE_LOCK);
    const float_env caller = enter_float_env();
    if (has_halves(draw)) {
        const range_job job = {
            .draw = draw,
            .start = start,
            .halves = {{.start = start, .end = start + count, .out = first},
                       {.start = start, .end = start + second_count, .out = second}}};
        run_in_pieces(pairs_piece, &job, count, grain_of(draw) / 2);
    } else {
        read_on_threads(draw, start, count, first);
        read_on_threads(draw, half + start, second_count, second);
    }
    leave_float_env(caller);
    return end_work(&w, SDRAW_OK);
}

static void positions_piece(const void *argument, size_t first, size_t count) {
    const range_job *job = argument;
    cpu_kernels()->read_positions(job->draw, job->positions + first, count,
                                  job->out + first * size_of_type(job->draw->type));
}

sdraw_status sdraw_read_positions(const sdraw_draw *draw, const uint64_t *positions, size_t count,
                                  void *out) {
    TRY(check_draw(draw));
    TRY(check_readable(draw, out, count));
    if (count > 0) {
        REQUIRE(positions);
    }
    for (size_t i = 0; i < count; i++) {
        if (positions[i] >= draw->length) {
            return FAIL(SDRAW_ERROR_SIZE,
                        "positions[%" PRIu64 "] is %" PRIu64 ", outside the draw, of %" PRIu64,
                        (uint64_t)i, positions[i], draw->length);
        }
    }
    const range_job job = {.draw = draw, .out = out, .positions = positions};
    watch w;
    begin_work(&w, count, GIVE_UP_THE_LOCK);
    const float_env caller = enter_float_env();
    run_in_pieces(positions_piece, &job, count, grain_of(draw));
    leave_float_env(caller);
    return end_work(&w, SDRAW_OK);
}
