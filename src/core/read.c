/* Reading ranges and listed positions of a draw, on threads when there is enough to do. */
#include "read_checks.h"

/* Values that take some 100 microseconds: about four times what a thread costs to start and join.
 */
INLINE size_t grain_of(const sdraw_draw *draw) {
    if (is_vector_kind(draw->kind) && draw->kind != SDRAW_MULTINOMIAL) {
        /* A piece pays for all of each vector that it touches, so it must hold several. */
        const uint64_t grain = 32768 + 16 * draw->shape[draw->rank - 1];
        return grain < SIZE_MAX / 2 ? (size_t)grain : SIZE_MAX / 2;
    }
    if (draw->kind > SDRAW_EXPONENTIAL) {
        return (size_t)1 << 15;
    }
    const bool cheap = draw->engine == SDRAW_PCG32 && draw->kind <= SDRAW_UNIFORM;
    return (size_t)1 << (cheap ? 19 : 17);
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
    kernels()->read_range(job->draw, job->start + first, count,
                          job->out + first * size_of_type(job->draw->type));
}

static void pairs_piece(const void *argument, size_t first, size_t count) {
    const range_job *job = argument;
    kernels()->read_pairs(job->draw, job->start + first, job->start + first + count, job->halves);
}

static void positions_piece(const void *argument, size_t first, size_t count) {
    const range_job *job = argument;
    kernels()->read_positions(job->draw, job->positions + first, count,
                              job->out + first * size_of_type(job->draw->type));
}

INLINE void read_range(const sdraw_draw *draw, uint64_t start, size_t count, void *out) {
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
            return FAIL(SDRAW_ERROR_ARGUMENT, "%s: %s is in GPU memory, so the output must be too",
                        catalog[draw->kind].name, catalog[draw->kind].params[k].name);
        }
    }
    return check_output(out, count, size_of_type(draw->type));
}

static sdraw_status check_draw(const sdraw_draw *draw) {
    REQUIRE(draw);
    TRY(check_made(draw));
    return check_settings();
}

sdraw_status sdraw_read(const sdraw_draw *draw, uint64_t start, size_t count, void *out) {
    TRY(check_draw(draw));
    TRY(check_range(start, count, draw->length, "the draw"));
    TRY(check_readable(draw, out, count));
    const float_env caller = enter_float_env();
    read_range(draw, start, count, out);
    leave_float_env(caller);
    return SDRAW_OK;
}

sdraw_status sdraw_read_halves(const sdraw_draw *draw, uint64_t start, size_t count, void *first,
                               void *second) {
    TRY(check_draw(draw));
    const uint64_t half = half_of(draw->length);
    TRY(check_range(start, count, half, "the draw's first half"));
    const size_t second_count = count - (count > 0 && half + start + count > draw->length);
    TRY(check_readable(draw, first, count));
    TRY(check_readable(draw, second, second_count));
    const float_env caller = enter_float_env();
    if (has_halves(draw)) {
        const range_job job = {
            draw,
            start,
            NULL,
            NULL,
            {{start, start + count, first}, {start, start + second_count, second}}};
        run_in_pieces(pairs_piece, &job, count, grain_of(draw) / 2);
    } else {
        read_range(draw, start, count, first);
        read_range(draw, half + start, second_count, second);
    }
    leave_float_env(caller);
    return SDRAW_OK;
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
    const float_env caller = enter_float_env();
    run_in_pieces(positions_piece, &job, count, grain_of(draw));
    leave_float_env(caller);
    return SDRAW_OK;
}
