/* Readers for Box-Muller, whose values come in pairs. */
#ifndef SDRAW_READ_NORMALS_H
#define SDRAW_READ_NORMALS_H

#include "../base/numbers.h"
#include "../engines/blocks.h"
#include "../engines/forms.h"
#include "../engines/pcg32/jump.h"
#include "../engines/pcg32/lanes.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../math/elementary.h"
#include "../samplers/basic.h"
#include "halves.h"
#include "operands.h"
#include "reader.h"

INLINE size_t computed_size(const sdraw_draw *draw) {
    return draw->type == SDRAW_F64 ? 8 : 4;
}

/* Scales the standard normals `z`, which belong at `position`, and writes them out. */
INLINE void emit_normals(reader *r, uint64_t position, size_t count, const void *z, char *out) {
    bind_range(r, position, count);
    if (!r->narrows && count == PADDED(count)) {
        scale_normals(&r->b, r->c, z, out);
    } else {
        column values;
        scale_normals(&r->b, r->c, z, values);
        emit(r, values, out);
    }
}

/* What a half asks of pairs start .. stop-1, which may be nothing. */
INLINE half_range part_of(half_range half, uint64_t start, uint64_t stop, size_t size) {
    const uint64_t from = start > half.start ? start : half.start;
    const uint64_t to = stop < half.end ? stop : half.end;
    if (from < to) {
        half.out += (from - half.start) * size;
    }
    half.start = from;
    half.end = from < to ? to : from;
    return half;
}

OUTLINED void read_pairs(const sdraw_draw *draw, uint64_t start, uint64_t end,
                         const half_range halves[2]) {
    reader r;
    const size_t vectors = plan_reader(&r, draw, 5);
    vf64 room[READER_ROOM(vectors)];
    open_reader(&r, end - start, room);
    batch first = r.b;
    while (start < end) {
        column z[3]; /* a half that starts inside a batch reads its padding past the batch's end */
        first.first = start;
        first.count = within_high_word(start, at_most_a_batch(end - start));
        batch second = first;
        second.key = draw->keys[1];
        const uint64_t stop = start + first.count;
        const half_range wanted[2] = {part_of(halves[0], start, stop, r.size),
                                      part_of(halves[1], start, stop, r.size)};
        for (int h = 0; h < 2; h++) {
            typed_units(h == 0 ? &first : &second, 0, z[h]);
            expect_output(wanted[h].out, (size_t)(wanted[h].end - wanted[h].start) * r.size);
        }
        box_muller(&first, z[0], z[1]);
        for (uint64_t h = 0; h < 2; h++) {
            const uint64_t from = wanted[h].start;
            if (from < wanted[h].end) {
                emit_normals(&r, h * half_of(draw->length) + from, (size_t)(wanted[h].end - from),
                             (char *)z + h * sizeof(column) + (from - start) * computed_size(draw),
                             wanted[h].out);
            }
        }
        start = stop;
    }
}

/* Standard normals at listed positions: each lane makes its pair, and keeps half of it. */
OUTLINED void listed_normals(const reader *r, const uint64_t *positions, vf64 *z) {
    const uint64_t half = half_of(r->draw->length);
    const size_t size = computed_size(r->draw);
    vu64 pairs[BATCH / LANES64];
    column cosines;
    EACH (v, &r->b) {
        pairs[v] = r->b.positions[v] - pick_u64(r->b.positions[v] >= half, half, 0);
    }
    batch first = r->b;
    first.positions = pairs;
    batch second = first;
    second.key = r->draw->keys[1];
    normal_pairs(&first, &second, z, cosines);
    for (size_t i = 0; i < r->b.count; i++) {
        if (positions[i] >= half && size == 8) {
            memcpy((char *)z + i * 8, (char *)cosines + i * 8, 8);
        } else if (positions[i] >= half) {
            memcpy((char *)z + i * 4, (char *)cosines + i * 4, 4);
        }
    }
}

/* PCG32's next b->count pairs, as cosine, sine, cosine, ... in two columns' room. */
static void pcg32_normal_pairs(const batch *b, vf64 *z) {
    column u1;
    column u2;
    const bool wide = b->type == SDRAW_F64;
    pcg32_lanes(b->pcg, 2 * b->count, wide ? UNIT_F64 : UNIT_F32, z);
    const size_t filled = PADDED(2 * b->count) * (wide ? 8 : 4);
    if (PADDED(2 * b->count) < 2 * PADDED(b->count)) {
        memset((char *)z + filled, 0, (size_t)LANES32 * 8);
    }
    if (wide) {
        EACH (v, b) {
            u1[v] = z[2 * v];
            u2[v] = z[2 * v + 1];
            transpose_f64(&u1[v], &u2[v]);
        }
        box_muller_f64(b, u1, u2);
        EACH (v, b) {
            vf64 first = u2[v];
            vf64 second = u1[v];
            transpose_f64(&first, &second);
            z[2 * v] = first;
            z[2 * v + 1] = second;
        }
        return;
    }
    EACH32 (v, b) {
        const vu32 pair[2] = {get_u32(z, 2 * v), get_u32(z, 2 * v + 1)};
        vu32 evens;
        vu32 odds;
        unzip_u32(pair, &evens, &odds);
        put_u32(u1, v, evens);
        put_u32(u2, v, odds);
    }
    box_muller_f32(b, u1, u2);
    EACH32 (v, b) {
        vu32 pair[2];
        zip_u32(get_u32(u2, v), get_u32(u1, v), pair);
        put_u32(z, 2 * v, pair[0]);
        put_u32(z, 2 * v + 1, pair[1]);
    }
}

static void pcg32_normal_pair(sdraw_pcg32 *rng, double pair[2]) {
    const batch b = {.count = 1, .type = SDRAW_F64, .engine = SDRAW_PCG32, .pcg = rng};
    vf64 z[2 * LANES32 / LANES64];
    pcg32_normal_pairs(&b, z);
    memcpy(pair, z, 2 * sizeof *pair);
}

OUTLINED void read_pcg32_normals(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    vf64 z[(2 * BATCH + LANES32) / LANES64];
    reader r;
    const size_t vectors = plan_reader(&r, draw, 5);
    vf64 room[READER_ROOM(vectors)];
    open_reader(&r, count, room);
    const uint64_t end = start + count;
    if (draw->has_spare && start == 0) {
        splat_column(z, 1, load_bits(&draw->spare, 8));
        emit_normals(&r, start++, 1, z, out);
        out += r.size;
    }

    size_t skip = (size_t)(start - draw->has_spare) % 2;
    sdraw_pcg32 rng = pcg32_at(draw, start - draw->has_spare - skip);
    batch pairs = r.b;
    pairs.pcg = &rng;
    for (; start < end; skip = 0) {
        pairs.count = at_most_a_batch(half_of(end - start + skip));
        expect_output(out, (2 * pairs.count - 1 - skip) * r.size);
        pcg32_normal_pairs(&pairs, z);
        for (size_t used = skip; used < 2 * pairs.count && start < end;) {
            const size_t left = 2 * pairs.count - used;
            const size_t lanes = at_most_a_batch(left < end - start ? left : end - start);
            emit_normals(&r, start, lanes, (char *)z + used * computed_size(draw), out);
            used += lanes;
            start += lanes;
            out += lanes * r.size;
        }
    }
}

#endif
