/* The readers of a range and of a list of positions. */
#ifndef SDRAW_READ_VALUES_H
#define SDRAW_READ_VALUES_H

#include "../base/types.h"
#include "../engines/offers.h"
#include "../engines/pcg32/jump.h"
#include "../lanes/batch.h"
#include "../lanes/lanes.h"
#include "../samplers/basic.h"
#include "../samplers/traits.h"
#include "ars_direct.h"
#include "halves.h"
#include "normals.h"
#include "operands.h"
#include "reader.h"
#include "vectors.h"

/* Samplers store whole, aligned vectors. Past a short first batch, they store straight to `out`. */
INLINE size_t next_count(const reader *r, const char *out, size_t left, bool *in_place) {
    const size_t misaligned = (size_t)((uintptr_t)out % sizeof(vf64));
    *in_place = !r->narrows && misaligned == 0 && left >= LANES32;
    if (*in_place) {
        return (has_trait(r->draw->kind, IS_UNBATCHED) ? left : at_most(r->lanes, left)) / LANES32 *
               LANES32;
    }
    if (!r->narrows && left > r->lanes && misaligned % r->size == 0) {
        return r->lanes - misaligned / r->size;
    }
    return at_most(r->lanes, left);
}

INLINE void sample_batch(const reader *r, bool in_place, char *out) {
    if (in_place) {
        r->body->sample(&r->b, r->c, (vf64 *)(void *)out);
    } else {
        column values;
        expect_output(out, r->b.count * r->size);
        r->body->sample(&r->b, r->c, values);
        emit(r, values, out);
    }
}

OUTLINED void read_elementwise(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    reader r;
    const size_t vectors = plan_reader(&r, draw, 0);
    vf64 room[READER_ROOM(vectors)];
    sdraw_pcg32 rng;
    open_reader(&r, count, room);
    if (draw->engine == SDRAW_PCG32) {
        rng = pcg32_at(draw, start);
        r.b.pcg = &rng;
    }
    while (count > 0) {
        bool in_place;
        const size_t lanes = next_count(&r, out, within_high_word(start, count), &in_place);
        bind_range(&r, start, lanes);
        sample_batch(&r, in_place, out);
        start += lanes;
        count -= lanes;
        out += lanes * r.size;
    }
}

static void read_range(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    if (has_halves(draw)) {
        half_range halves[2];
        if (split_in_halves(draw, start, count, size_of_type(draw->type), out, halves)) {
            read_pairs(draw, 0, half_of(draw->length), halves);
            return;
        }
        for (int h = 0; h < 2; h++) {
            if (halves[h].start < halves[h].end) {
                read_pairs(draw, halves[h].start, halves[h].end, halves);
            }
        }
    } else if (is_paired_kind(draw->kind)) {
        read_pcg32_normals(draw, start, count, out);
    } else if (has_trait(draw->kind, IS_VECTOR)) {
        read_vectors(draw, start, count, out);
    } else {
        const size_t done = draw->engine == SDRAW_ARS && !draw->varies
                                ? read_ars_directly(draw, start, count, out)
                                : 0;
        if (done < count) {
            read_elementwise(draw, start + done, count - done,
                             out + done * size_of_type(draw->type));
        }
    }
}

/* For draws whose lanes cannot jump about. */
static void read_runs(const sdraw_draw *draw, const uint64_t *positions, size_t count, char *out) {
    for (size_t i = 0, run; i < count; i += run) {
        for (run = 1; i + run < count && positions[i + run] == positions[i] + run; run++) {
        }
        read_range(draw, positions[i], run, out + i * size_of_type(draw->type));
    }
}

OUTLINED void read_listed(const sdraw_draw *draw, const uint64_t *positions, size_t count,
                          char *out) {
    reader r;
    const size_t vectors = plan_reader(&r, draw, 4);
    vf64 room[READER_ROOM(vectors)];
    vu64 listed[BATCH / LANES64];
    column values;
    open_reader(&r, count, room);
    r.b.positions = listed;
    for (size_t done = 0; done < count; done += r.b.count) {
        r.b.count = at_most(r.lanes, count - done);
        memcpy(listed, positions + done, r.b.count * 8);
        pad_column(listed, r.b.count);
        if (draw->varies) {
            for (int k = 0; k < draw->operand_count; k++) {
                if (draw->operands[k].varies) {
                    load_positions(draw, &draw->operands[k], positions + done, r.b.count, r.c[k]);
                }
            }
            prepare_columns(&r);
        }
        if (has_halves(draw)) {
            listed_normals(&r, positions + done, values);
            scale_normals(&r.b, r.c, values, values);
        } else {
            r.body->sample(&r.b, r.c, values);
        }
        emit(&r, values, out + done * r.size);
    }
}

static void read_positions(const sdraw_draw *draw, const uint64_t *positions, size_t count,
                           char *out) {
    if (has_trait(draw->kind, IS_VECTOR)) {
        read_listed_components(draw, positions, count, out);
    } else if (draw->engine == SDRAW_PCG32) {
        read_runs(draw, positions, count, out);
    } else {
        read_listed(draw, positions, count, out);
    }
}

#endif
