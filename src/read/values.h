/* The readers of a range and of a list of positions. */
#ifndef SDRAW_READ_VALUES_H
#define SDRAW_READ_VALUES_H

#include "../base/types.h"
#include "../engines/offers.h"
#include "../lanes/batch.h"
#include "../lanes/lanes.h"
#include "../samplers/basic.h"
#include "../samplers/traits.h"
#include "batches.h"
#include "halves.h"
#include "normals.h"
#include "operands.h"
#include "reader.h"
#include "spans.h"
#include "vectors.h"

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
        read_spans(draw, start, count, out);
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
        bind_positions(&r);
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
