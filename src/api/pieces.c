/* A long fill, a piece at a time. */
#include "../base/stack.h"
#include "../base/types.h"
#include "../engines/engines.h"
#include "../prepare/plan.h"
#include "../read/checks.h"
#include "../read/halves.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "call.h"
#include "fill.h"
#include "reading.h"

static sdraw_status open_pieces(const sdraw_rng *rng, const sdraw_distribution *distribution,
                                sdraw_type type, int rank, const uint64_t *shape,
                                sdraw_pieces *out) {
    REQUIRE(out);
    TRY(check_rng(rng));
    sdraw_pieces pieces = {.before = *rng, .at = *rng};
    TRY(plan_draw(rng->engine, rng->real_type, distribution, type, rank, shape, &pieces.draw));
    TRY(check_readable(&pieces.draw, NULL, 0));
    pieces.end = pieces.draw.length;
    pieces.in_order = is_in_order(rng->engine, pieces.draw.kind);
    if (!pieces.in_order) { /* then `at` is the generator afterwards */
        generator g;
        call c;
        TRY(find_generator(&pieces.at, &g));
        TRY(begin_draw(&g, &pieces.draw, &c));
    }
    *out = pieces;
    return SDRAW_OK;
}

sdraw_status sdraw_pieces_open(const sdraw_rng *rng, const sdraw_distribution *distribution,
                               sdraw_type type, int rank, const uint64_t *shape,
                               sdraw_pieces *out) {
    RETURN_IN_FLOAT_ENV(open_pieces(rng, distribution, type, rank, shape, out));
}

static void read_next_in_order(const sdraw_draw *draw, sdraw_rng *rng, uint64_t start, size_t count,
                               void *out) {
    const float_env caller = enter_float_env();
    engines[rng->engine]->read_in_order(rng->words, draw, start, count, out);
    leave_float_env(caller);
}

#define SKIPPED_AT_ONCE 512

/* Moves `rng` past values start .. end-1. */
static sdraw_status skip_in_order(const sdraw_draw *draw, sdraw_rng *rng, uint64_t start,
                                  uint64_t end) {
    LARGE_ARRAY(uint64_t, scratch, SKIPPED_AT_ONCE);
    sdraw_rng moved = *rng;
    watch w;
    begin_work(&w, end - start, KEEP_THE_LOCK);
    for (size_t part; start < end && !should_stop(SKIPPED_AT_ONCE); start += part) {
        part = end - start < SKIPPED_AT_ONCE ? (size_t)(end - start) : SKIPPED_AT_ONCE;
        read_next_in_order(draw, &moved, start, part, scratch);
    }
    TRY(end_work(&w, SDRAW_OK));
    *rng = moved;
    return SDRAW_OK;
}

sdraw_status sdraw_pieces_select(sdraw_pieces *pieces, uint64_t start, uint64_t count,
                                 bool any_order) {
    REQUIRE(pieces);
    TRY(check_range(start, count, pieces->draw.length, "the draw"));
    if (pieces->in_order) {
        sdraw_rng rng = pieces->before;
        TRY(skip_in_order(&pieces->draw, &rng, 0, start));
        pieces->at = rng;
    }
    pieces->by_halves = any_order && count == pieces->draw.length && has_halves(&pieces->draw);
    pieces->next = start;
    pieces->end = pieces->by_halves ? half_of(count) : start + count;
    return SDRAW_OK;
}

sdraw_status sdraw_pieces_end_state(const sdraw_pieces *pieces, sdraw_rng *out) {
    REQUIRE(pieces);
    REQUIRE(out);
    sdraw_rng rng = pieces->at;
    if (pieces->in_order) {
        TRY(skip_in_order(&pieces->draw, &rng, pieces->next, pieces->draw.length));
    }
    *out = rng;
    return SDRAW_OK;
}

bool sdraw_pieces_take(sdraw_pieces *pieces, size_t room, void *buffer, sdraw_piece *piece) {
    const uint64_t start = pieces->next;
    const size_t most = pieces->by_halves ? room / 2 : room;
    const size_t count = pieces->end - start < most ? (size_t)(pieces->end - start) : most;
    *piece = (sdraw_piece){.runs = {{.start = start, .count = count}}};
    if (pieces->by_halves && count > 0) {
        const uint64_t second = pieces->end + start;
        piece->runs[1] =
            (sdraw_run){.start = second, .count = count - (second + count > pieces->draw.length)};
    } else if (pieces->in_order) {
        read_next_in_order(&pieces->draw, &pieces->at, start, count, buffer);
    }
    pieces->next += count;
    return count > 0;
}

sdraw_status sdraw_pieces_read(const sdraw_pieces *pieces, const sdraw_piece *piece, void *buffer) {
    REQUIRE(pieces);
    REQUIRE(piece);
    REQUIRE(buffer);
    const sdraw_run first = piece->runs[0];
    if (pieces->by_halves) {
        return sdraw_read_halves(&pieces->draw, first.start, first.count, buffer,
                                 (char *)buffer + first.count * size_of_type(pieces->draw.type));
    }
    return pieces->in_order ? SDRAW_OK
                            : sdraw_read(&pieces->draw, first.start, first.count, buffer);
}
