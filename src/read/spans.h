/* A range of an elementwise draw, a span at a time. A span gets a first pass, by a quick step or by
 * the sampler's body, and then its doubts are settled together. */
#ifndef SDRAW_READ_SPANS_H
#define SDRAW_READ_SPANS_H

#include "../lanes/doubts.h"
#include "../lanes/subsets.h"
#include "batches.h"
#include "reader.h"

#if LANES64 == 1

INLINE void read_spans(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    read_elementwise(draw, start, count, out, NULL); /* one lane waits for no other */
}

#else
#include "quick.h"

#define SETTLING_COLUMNS 6 /* as much stack as the doubts and their lists take */

OUTLINED void sample_listed(const sdraw_draw *draw, const batch *listed, vf64 *values) {
    reader r;
    const size_t vectors = plan_reader(&r, draw, SETTLING_COLUMNS);
    vf64 room[vectors];
    open_reader(&r, listed->count, room);
    r.b.count = listed->count;
    r.b.positions = listed->positions;
    bind_positions(&r);
    r.body->sample(&r.b, r.c, values);
    narrow(&r, values);
}

typedef struct span_reader {
    const sdraw_draw *draw;
    const quick_plan *plan; /* NULL if the body makes the first pass */
    uint64_t start;
    char *out;
    doubts doubts;
} span_reader;

INLINE void scatter_values(const span_reader *s, const uint16_t *lanes, size_t count,
                           const char *values, size_t size) {
    const size_t skipped = (size_t)(s->start - s->doubts.first);
    char *out = s->out;
    for (size_t i = 0; i < count; i++) {
        memcpy(out + (lanes[i] - skipped) * size, values + i * size, size);
    }
}

/* The lanes are numbers of bits of the doubts. */
OUTLINED void make_again(const span_reader *s, const uint16_t *lanes, size_t count) {
    const sdraw_draw *draw = s->draw;
    const size_t size = size_of_type(draw->type);
    batch listed = batch_of_call(draw->engine, draw->keys, draw->type);
    listed.count = count;
    vu64 positions[VECTORS(&listed)];
    vf64 values[VECTORS(&listed)];
    listed.positions = positions;
    EACH (v, &listed) {
        positions[v] = lane_list(lanes, v) + s->doubts.first;
    }
    if (s->plan && s->plan->is_ziggurat) { /* the body would only come to this, more slowly */
        vf64 firsts[VECTORS(&listed)];
        ars_items(&listed, 0, 0, firsts);
        settle_points(&listed, 0, s->plan->ziggurat.law, firsts, &s->plan->ziggurat.placement,
                      values);
        if (size == 4) {
            narrow_column(&listed, values);
        }
    } else {
        sample_listed(draw, &listed, values);
    }
    if (size == 8) {
        scatter_values(s, lanes, count, (const char *)values, 8);
    } else if (size == 4) {
        scatter_values(s, lanes, count, (const char *)values, 4);
    } else {
        scatter_values(s, lanes, count, (const char *)values, size);
    }
}

OUTLINED void settle_doubts(const span_reader *s) {
    const uint64_t *bits = s->doubts.bits;
    uint16_t marked[DOUBT_WORDS];
    size_t words = 0;
    for (size_t k = 0; k < s->doubts.words; k++) {
        marked[words] = (uint16_t)k;
        words += bits[k] != 0;
    }
    reader r;
    plan_reader(&r, s->draw, SETTLING_COLUMNS);
    uint16_t lanes[64 + sizeof(listed_lanes) / sizeof(uint16_t)];
    size_t count = 0;
    for (size_t i = 0; i < words; i++) {
        count += list_bits(bits[marked[i]], (size_t)marked[i] * 64, lanes + count);
        if (count >= r.lanes) {
            make_again(s, lanes, r.lanes);
            count -= r.lanes;
            memcpy(lanes, lanes + r.lanes, count * sizeof *lanes);
        }
    }
    if (count > 0) {
        pad_lanes(lanes, count);
        make_again(s, lanes, count);
    }
}

OUTLINED void read_in_two_passes(const sdraw_draw *draw, const quick_plan *plan, uint64_t start,
                                 size_t count, char *out) {
    span_reader s;
    s.draw = draw;
    s.plan = plan;
    for (size_t done = 0, length; done < count; done += length) {
        s.start = start + done;
        s.out = out + done * size_of_type(draw->type);
        s.doubts.words = 0;
        length = count - done < LONGEST_SPAN ? count - done : LONGEST_SPAN;
        length = within_high_word(s.start, length);
        if (plan) {
            read_quickly(plan, draw->keys, s.start, length, s.out, &s.doubts);
        } else {
            read_elementwise(draw, s.start, length, s.out, &s.doubts);
        }
        if (s.doubts.words > 0) {
            settle_doubts(&s);
        }
    }
}

#define FEWEST_PUT_OFF (3 * BATCH) /* values; among fewer, doubts are too few to repay it */

OUTLINED void read_spans(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    quick_plan plan;
    if (!plan_quickly(draw, count, &plan)) {
        if (count < FEWEST_PUT_OFF || !HAS_CHEAP_LISTED_BLOCKS || draw->engine == SDRAW_PCG32) {
            read_elementwise(draw, start, count, out, NULL);
        } else {
            read_in_two_passes(draw, NULL, start, count, out);
        }
    } else if (plan.step || repays_sharing(plan.items, count)) {
        read_in_two_passes(draw, &plan, start, count, out);
    } else {
        ars_run(draw->keys, start, count, plan.items, out);
    }
}

#endif
#endif
