/* ARS's blocks and words for every lane of a batch. An output holds two blocks, or four words.
 * UNIT_F32 is made of word j, and UNIT_F64 of words j and j + 1. */
#ifndef SDRAW_ENGINES_ARS_LANES_H
#define SDRAW_ENGINES_ARS_LANES_H

#include "one_lane.h"

#if LANES32 == 1

/* The output that a run of lanes last needed. */
typedef struct kept_output {
    const uint64_t *state;
    uint64_t place;
    ars_pair output;
} kept_output;

/* The block, or the word, at an address. */
INLINE uint64_t ars_item(kept_output *kept, const uint64_t *state, uint64_t address, bool is_word) {
    const uint64_t place = is_word ? ARS_WORD_PLACES + (address >> 2) : address >> 1;
    if (state != kept->state || place != kept->place) {
        kept->state = state;
        kept->place = place;
        kept->output = ars_output(state, place, state[2]);
    }
    const uint64_t half = address & (is_word ? 2 : 1) ? kept->output.high : kept->output.low;
    return is_word ? half >> (address & 1) * 32 & UINT32_MAX : half;
}

OUTLINED void ars_lanes(const batch *b, uint32_t j, form f, void *out) {
    kept_output kept[2] = {{NULL, 0, {0, 0}}, {NULL, 0, {0, 0}}};
    EACH (v, b) {
        const uint64_t *state = state_of_lane(b, v);
        const uint64_t address = address_of_lane(b, v, j);
        const uint64_t item = ars_item(&kept[0], state, address, f != BITS_U64);
        if (f == BITS_U64) {
            put_u64(out, v, item);
        } else if (f == BITS_U32) {
            put_u32(out, v, (uint32_t)item);
        } else if (f == UNIT_F32) {
            put_f32(out, v, ars_unit_f32((uint32_t)item));
        } else {
            const uint64_t low = ars_item(&kept[1], state, address + address_step(1), true);
            put_f64(out, v, ars_unit_of(item << 32 | low));
        }
    }
}

#else
#include "listed.h"
#include "rows.h"
#include "runs.h"

OUTLINED void ars_lanes(const batch *b, uint32_t j, form f, void *out) {
    if (b->row_length > (is_wide(f) ? 0 : 2)) {
        ars_rows(b, j, f, out);
    } else if (b->keys || b->positions) {
        ars_listed(b, j, f, out);
    } else {
        ars_run(b->states, address_of_lane(b, 0, j), PADDED(b->count), f, out);
    }
}

#endif
#endif
