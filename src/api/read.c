/* The readers of ranges and of listed positions. */
#include "../base/types.h"
#include "../read/checks.h"
#include "../read/halves.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/memory.h"
#include "../system/settings.h"
#include "../system/threads.h"
#include "radix_sort.h"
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

static void read_as_listed(const sdraw_draw *draw, const uint64_t *positions, size_t count,
                           void *out) {
    const range_job job = {.draw = draw, .out = out, .positions = positions};
    run_in_pieces(positions_piece, &job, count, grain_of(draw));
}

/* A shorter vector costs about as much to make again as a position does to sort. */
#define SHORTEST_SORTED_VECTOR 16

/* A vector's components share work, which positions in order do once. */
static bool needs_sorting(const sdraw_draw *draw, const uint64_t *positions, size_t count) {
    if (!has_trait(draw->kind, IS_VECTOR) || draw->shape[draw->rank - 1] < SHORTEST_SORTED_VECTOR) {
        return false;
    }
    size_t rising = 1;
    while (rising < count && positions[rising - 1] <= positions[rising]) {
        rising++;
    }
    return rising < count;
}

static sdraw_status read_sorted(const sdraw_draw *draw, const uint64_t *positions, size_t count,
                                char *out) {
    keyed_item *items = allocate_large(2 * (uint64_t)count * sizeof *items);
    if (!items) {
        return FAIL(SDRAW_ERROR_MEMORY, "no memory to sort %" PRIu64 " positions", (uint64_t)count);
    }
    for (size_t i = 0; i < count; i++) {
        items[i] = (keyed_item){positions[i], i};
    }
    const keyed_item *sorted = sort_by_leading_bits(items, items + count, count, 0);
    /* The other half of the memory takes the positions, and then their values. */
    uint64_t *rising = (uint64_t *)(sorted == items ? items + count : items);
    char *values = (char *)(rising + count);
    for (size_t i = 0; i < count; i++) {
        rising[i] = sorted[i].key;
    }
    if (!should_stop(count)) {
        read_as_listed(draw, rising, count, values);
    }
    const size_t size = size_of_type(draw->type);
    const size_t made = should_stop(count) ? 0 : count;
    for (size_t i = 0; i < made; i++) {
        memcpy(out + sorted[i].item * size, values + i * size, size);
    }
    free(items);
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
    watch w;
    begin_work(&w, count, GIVE_UP_THE_LOCK);
    const float_env caller = enter_float_env();
    sdraw_status status = SDRAW_OK;
    if (needs_sorting(draw, positions, count)) {
        status = read_sorted(draw, positions, count, out);
    } else {
        read_as_listed(draw, positions, count, out);
    }
    leave_float_env(caller);
    return end_work(&w, status);
}
