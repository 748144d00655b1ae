/* Many chains at once. On ThreeFry, lanes run across the states, one position at a time. On ARS,
 * where neighbouring positions share an output, they run through whole rows. */
#ifndef SDRAW_READ_CHAINS_H
#define SDRAW_READ_CHAINS_H

#include "../base/numbers.h"
#include "../base/types.h"
#include "../engines/forms.h"
#include "../engines/threefry/lanes.h"
#include "../lanes/batch.h"
#include "../lanes/lanes.h"
#include "../samplers/basic.h"
#include "../samplers/traits.h"
#include "chain_row.h"
#include "halves.h"
#include "operands.h"
#include "reader.h"
#include "values.h"

/* The fresh keys of each chain's next `calls` calls. */
static void fresh_keys(const uint64_t *states, size_t lanes, size_t calls,
                       vu64 (*out)[BATCH / LANES64]) {
    vu64 keys[BATCH / LANES64];
    vu64 counters[BATCH / LANES64];
#pragma GCC unroll 4
    for (size_t lane = 0; lane < lanes; lane++) {
        put_lane(keys, lane, states[2 * lane]);
        put_lane(counters, lane, states[2 * lane + 1]);
    }
    pad_column(keys, lanes);
    pad_column(counters, lanes);
    const batch b = {.count = lanes, .keys = keys, .positions = counters};
    threefry_lanes(&b, 0, BITS_U64, out[0]);
    if (calls == 2) {
        EACH (v, &b) {
            counters[v] += 1;
        }
        threefry_lanes(&b, 0, BITS_U64, out[1]);
    }
}

static void bind_chains(reader *r, uint64_t position) {
    const sdraw_draw *draw = r->draw;
    if (!draw->varies) {
        return;
    }
    for (int k = 0; k < draw->operand_count; k++) {
        const sdraw_operand *operand = &draw->operands[k];
        if (operand->varies) {
            load_run(draw->kind, operand, offset_of(draw, operand, position), operand->strides[0],
                     r->b.count, (char *)r->c[k]);
            pad_column(r->c[k], r->b.count);
        }
    }
    prepare_columns(r);
}

INLINE void spread(const char *values, size_t lanes, size_t size, char *out, size_t stride) {
#pragma GCC unroll 4
    for (size_t lane = 0; lane < lanes; lane++) {
        memcpy(out + lane * stride, values + lane * size, size);
    }
}

static void emit_across(const reader *r, vf64 *values, char *out, size_t stride) {
    narrow(r, values);
    if (r->size == 8) {
        spread((char *)values, r->b.count, 8, out, stride);
    } else if (r->size == 4) {
        spread((char *)values, r->b.count, 4, out, stride);
    } else {
        spread((char *)values, r->b.count, r->size, out, stride);
    }
}

OUTLINED void read_across(const sdraw_draw *draw, const uint64_t *states, size_t first,
                          size_t count, char *out) {
    const size_t each = (size_t)(draw->length / draw->shape[0]);
    const size_t steps = has_halves(draw) ? (size_t)half_of(each) : each;
    reader r;
    const size_t vectors = plan_reader(&r, draw, 5);
    vf64 room[READER_ROOM(vectors)];
    const size_t halves = has_halves(draw) ? 2 : 1;
    vu64 keys[STACK_ROOM(halves, 2)][BATCH / LANES64];
    vu64 positions[BATCH / LANES64];
    column values[STACK_ROOM(halves, 2)];
    open_reader(&r, count, room);
    r.b.keys = keys[0];
    r.b.positions = positions;
    for (size_t chain = first; chain < first + count; chain += r.b.count) {
        r.b.count = at_most(r.lanes, first + count - chain);
        if (draw->origin.engine == SDRAW_THREEFRY_KEY) {
            memcpy(keys[0], states + chain, r.b.count * sizeof *states);
            pad_column(keys[0], r.b.count);
        } else {
            fresh_keys(states + 2 * chain, r.b.count, halves, keys);
        }
        for (size_t step = 0; step < steps; step++) {
            splat_column(positions, r.b.count, step);
            if (has_halves(draw)) {
                batch second = r.b;
                second.keys = keys[1];
                normal_pairs(&r.b, &second, values[0], values[1]);
            }
            /* A pair gives its cosine too, half a row further on. */
            for (size_t i = step, h = 0; i < each; i += steps, h++) {
                bind_chains(&r, chain * each + i);
                if (has_halves(draw)) {
                    scale_normals(&r.b, r.c, values[h], values[h]);
                } else {
                    r.body->sample(&r.b, r.c, values[h]);
                }
                emit_across(&r, values[h], out + (chain * each + i) * r.size, each * r.size);
            }
        }
    }
}

OUTLINED void read_rows(const sdraw_draw *draw, const uint64_t *states, size_t first, size_t count,
                        char *out) {
    const size_t each = (size_t)(draw->length / draw->shape[0]);
    reader r;
    const size_t vectors = plan_reader(&r, draw, 5);
    vf64 room[READER_ROOM(vectors)];
    const size_t most_rows = at_most(r.lanes / each, count);
    vu64 offsets[BATCH / LANES64];
    vu64 positions[BATCH / LANES64];
    for (size_t row = 0, lane = 0; row < most_rows; row++) {
        for (size_t i = 0; i < each; i++, lane++) {
            put_lane(offsets, lane, ARS_WORDS * row);
            put_lane(positions, lane, i);
        }
    }
    open_reader(&r, most_rows * each, room);
    r.b.keys = offsets;
    r.b.positions = positions;
    r.b.row_length = (uint32_t)each;
    for (size_t chain = first, rows; chain < first + count; chain += rows) {
        rows = first + count - chain < most_rows ? first + count - chain : most_rows;
        pad_column(offsets, rows * each);
        pad_column(positions, rows * each);
        r.b.states = states + ARS_WORDS * chain;
        bind_range(&r, chain * each, rows * each);
        char *to = out + chain * each * r.size;
        bool in_place;
        const bool fits = next_count(&r, to, r.b.count, &in_place) == r.b.count;
        sample_batch(&r, fits && in_place, to);
    }
}

/* Each chain as a draw of its own: better when chains are long or few. */
static void read_along(const sdraw_draw *draw, const uint64_t *states, size_t first, size_t count,
                       char *out) {
    sdraw_draw row;
    for (size_t chain = first; chain < first + count; chain++) {
        draw_of_chain(draw, states, chain, &row);
        read_range(&row, 0, (size_t)row.length,
                   out + chain * row.length * size_of_type(draw->type));
    }
}

static void read_chains(const sdraw_draw *draw, const uint64_t *states, size_t first, size_t count,
                        char *out) {
    const uint64_t each = draw->length / draw->shape[0];
    if (each >= BATCH / 2 || each > count || has_trait(draw->kind, IS_VECTOR)) {
        read_along(draw, states, first, count, out);
    } else if (draw->engine == SDRAW_ARS) {
        read_rows(draw, states, first, count, out);
    } else {
        read_across(draw, states, first, count, out);
    }
}

/* LANES64 states fill `words` vectors. */
INLINE void advance_counters_of(uint64_t *states, size_t words, size_t count, uint64_t calls) {
    vu64 steps[SDRAW_MAX_WORDS];
    SDRAW_UNROLL
    for (size_t k = 0; k < words; k++) {
        steps[k] = pick_u64((lane_numbers_u64() + k * LANES64 + 1) % words == 0, calls, 0);
    }
    for (; count >= LANES64; count -= LANES64, states += words * LANES64) {
        SDRAW_UNROLL
        for (size_t k = 0; k < words; k++) {
            put_u64(states, k, get_u64(states, k) + steps[k]);
        }
    }
    for (size_t i = 1; i <= count; i++) {
        states[i * words - 1] += calls;
    }
}

static void advance_counters(uint64_t *states, size_t words, size_t count, uint64_t calls) {
    if (words == ARS_WORDS) {
        advance_counters_of(states, ARS_WORDS, count, calls);
    } else {
        advance_counters_of(states, 2, count, calls);
    }
}

#endif
