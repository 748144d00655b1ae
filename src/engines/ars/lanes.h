/* ARS's blocks and words for every lane of a batch. An output holds two blocks, or four words.
 * UNIT_F32 is made of word j, and UNIT_F64 of words j and j + 1. */
#ifndef SDRAW_ENGINES_ARS_LANES_H
#define SDRAW_ENGINES_ARS_LANES_H

#include "one_lane.h"

#if LANES32 == 1

/* The output that a run of lanes last needed. */
typedef struct kept_output {
    uint64_t state; /* its offset */
    uint64_t place;
    ars_pair output;
} kept_output;

INLINE void forget_outputs(kept_output kept[2]) {
    const kept_output none = {0, UINT64_MAX, {0, 0}};
    kept[0] = kept[1] = none;
}

/* A lane's block j, or its word j. */
INLINE uint64_t ars_item(kept_output *kept, const batch *b, size_t lane, uint32_t j, bool is_word) {
    const uint64_t state = b->keys ? b->keys[lane] : 0;
    const uint64_t position = positions_of(b, lane);
    const uint64_t step = address_step(b->block + j);
    const uint64_t place =
        is_word ? (position >> 2) + (ARS_WORD_PLACES + (step >> 2)) : (position >> 1) + (step >> 1);
    if (state != kept->state || place != kept->place) {
        kept->state = state;
        kept->place = place;
        kept->output = ars_output_for(b, b->states + state, place);
    }
    const uint64_t half = position & (is_word ? 2 : 1) ? kept->output.high : kept->output.low;
    return is_word ? half >> (position & 1) * 32 & UINT32_MAX : half;
}

INLINE void ars_lanes_keeping(kept_output kept[2], const batch *b, uint32_t j, form f, void *out) {
    EACH (v, b) {
        const uint64_t item = ars_item(&kept[0], b, v, j, f != BITS_U64);
        if (f == BITS_U64) {
            put_u64(out, v, item);
        } else if (f == BITS_U32) {
            put_u32(out, v, (uint32_t)item);
        } else if (f == UNIT_F32) {
            put_f32(out, v, ars_unit_f32((uint32_t)item));
        } else {
            put_f64(out, v, ars_unit_of(item << 32 | ars_item(&kept[1], b, v, j + 1, true)));
        }
    }
}

OUTLINED void ars_lanes(const batch *b, uint32_t j, form f, void *out) {
#if BATCH == 1
    if (b->kept && b->block + j == 0) {
        ars_lanes_keeping(b->kept, b, 0, f, out);
        return;
    }
#endif
    kept_output kept[2];
    forget_outputs(kept);
    ars_lanes_keeping(kept, b, j, f, out);
}

#else
#include "listed.h"
#include "rows.h"
#include "runs.h"

/* Rows of one wide value have their own way on AES instructions, but only a list is sliced. */
#ifdef SLICES_AES
#define LONGEST_LISTED_ROW 1
#else
#define LONGEST_LISTED_ROW 0
#endif

OUTLINED void ars_lanes(const batch *b, uint32_t j, form f, void *out) {
    if (b->row_length > (is_wide(f) ? LONGEST_LISTED_ROW : 2)) {
        ars_rows(b, j, f, out);
    } else if (b->keys || b->positions) {
        ars_listed(b, j, f, out);
    } else {
        ars_run(b->states, address_of_lane(b, 0, j), PADDED(b->count), f, out);
    }
}

#endif
#endif
