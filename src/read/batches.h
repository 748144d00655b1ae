/* An elementwise draw by its sampler's body, a batch at a time. */
#ifndef SDRAW_READ_BATCHES_H
#define SDRAW_READ_BATCHES_H

#include "../engines/pcg32/jump.h"
#include "../lanes/doubts.h"
#include "../samplers/traits.h"
#include "operands.h"
#include "reader.h"

/* Samplers store whole, aligned vectors. Past a short first batch, they store straight to `out`,
 * but for a ragged last one: to copy it costs less than a further batch would. */
INLINE size_t next_count(const reader *r, const char *out, size_t left, bool *in_place) {
    const size_t misaligned = (size_t)((uintptr_t)out % sizeof(vf64));
    *in_place = !r->narrows && misaligned == 0 && (left > r->lanes || left % LANES32 == 0);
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

/* Whole batches, which follow one another, may put off their rare work. */
INLINE doubts *doubts_for_batch(const reader *r, doubts *found) {
    if (!found || r->b.count != r->lanes || r->lanes % 64 != 0) {
        return NULL;
    }
    found->first = r->b.first - found->words * 64;
    memset(found->bits + found->words, 0, BATCH / 8);
    found->words += r->lanes / 64;
    return found;
}

/* `found` may be NULL. */
OUTLINED void read_elementwise(const sdraw_draw *draw, uint64_t start, size_t count, char *out,
                               doubts *found) {
    reader r;
    const size_t vectors = plan_reader(&r, draw, found ? 1 : 0);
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
        r.b.doubts = doubts_for_batch(&r, found);
        sample_batch(&r, in_place, out);
        start += lanes;
        count -= lanes;
        out += lanes * r.size;
    }
}

/* Loads the parameters of a batch whose positions are listed. */
INLINE void bind_positions(reader *r) {
    const sdraw_draw *draw = r->draw;
    if (draw->varies) {
        for (int k = 0; k < draw->operand_count; k++) {
            if (draw->operands[k].varies) {
                load_positions(draw, &draw->operands[k], (const uint64_t *)r->b.positions,
                               r->b.count, r->c[k]);
            }
        }
        prepare_columns(r);
    }
}

#endif
