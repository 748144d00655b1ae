/* ARS where lanes have their own positions, or their own states. Each then needs an output of its
 * own, so a vector of lanes takes two vectors of outputs: of its even lanes, and of its odd ones.
 */
#ifndef SDRAW_ENGINES_ARS_LISTED_H
#define SDRAW_ENGINES_ARS_LISTED_H

#include "instructions.h"
#include "one_lane.h"

/* Where runs are bit-sliced, a listed lane's block costs several times as much as a run's. */
#ifdef SLICES_AES
#define HAS_CHEAP_LISTED_BLOCKS false
#else
#define HAS_CHEAP_LISTED_BLOCKS true
#endif

INLINE void transpose_u64(vu64 pair[2]) {
    vf64 first = f64_of_bits(pair[0]);
    vf64 second = f64_of_bits(pair[1]);
    transpose_f64(&first, &second);
    pair[0] = bits_of_f64(first);
    pair[1] = bits_of_f64(second);
}

/* Words `word` and `word + 1` of the states of every other lane from `lane`. */
INLINE vu64 words_of_states(const batch *b, size_t lane, size_t word) {
    vpair pairs[PAIRS];
    SDRAW_UNROLL
    for (size_t i = 0; i < PAIRS; i++) {
        pairs[i] = load_pair(b->states + item_of(b->keys, lane + 2 * i) + word);
    }
    return vector_of_pairs(pairs);
}

/* Each lane's block j; or with a `shift` of 1, the 64 bits that have its word j at the bottom. */
INLINE void listed_items(aes_kind aes, const batch *b, uint32_t j, uint64_t shift, bool own_keys,
                         void *out) {
    const batch lanes = *b;
    const uint64_t first_place =
        (shift ? ARS_WORD_PLACES : 0) + (address_step(lanes.block + j) >> 1 >> shift);
    const vu64 key = splat_pair(lanes.states[0], lanes.states[1]);
    const vu64 counter = splat_u64(lanes.states[2]);
    for (size_t v = 0; v < PADDED(lanes.count) / LANES64; v += 2) {
        vu64 keys[4];
        vu64 x[4];
        SDRAW_UNROLL
        for (size_t k = 0; k < 2; k++) {
            x[2 * k] = (positions_of(&lanes, v + k) >> 1 >> shift) + first_place;
            x[2 * k + 1] = own_keys ? splat_u64(0) : counter;
            transpose_u64(x + 2 * k);
        }
        SDRAW_UNROLL
        for (size_t k = 0; own_keys && k < 4; k++) {
            const size_t lane = (v + k / 2) * LANES64 + k % 2;
            keys[k] = words_of_states(&lanes, lane, 0);
            x[k] |= words_of_states(&lanes, lane, 1) & splat_pair(0, UINT64_MAX);
        }
        encrypt_vectors(aes, own_keys ? keys : &key, own_keys, x, 4);
        SDRAW_UNROLL
        for (size_t k = 0; k < 2; k++) {
            const vu64 positions = positions_of(&lanes, v + k);
            transpose_u64(x + 2 * k);
            const vu64 half = pick_u64((positions >> shift & 1) == 0, x[2 * k], x[2 * k + 1]);
            put_u64(out, v + k, half >> ((positions & shift) << 5));
        }
    }
}

#ifdef SLICES_AES
#include "sliced.h"

#define FEWEST_LISTED 64 /* lanes that repay making all of SLICED_PLACES */

/* Makes the items of up to SLICED_PLACES lanes from `first`, if they have one key. Returns how many
 * it made. */
INLINE size_t sliced_items(const batch *b, size_t first, uint32_t j, uint64_t shift, char *out) {
    const size_t count = b->count - first < SLICED_PLACES ? b->count - first : SLICED_PLACES;
    if (count < FEWEST_LISTED) {
        return 0;
    }
    const batch lanes = *b;
    const uint64_t *key = state_of_lane(&lanes, first);
    ars_pair pairs[SLICED_PLACES] = {{0, 0}};
    for (size_t i = 0; i < count; i++) {
        const uint64_t *state = state_of_lane(&lanes, first + i);
        if (state[0] != key[0] || state[1] != key[1]) {
            return 0;
        }
        const uint64_t place = address_of_lane(&lanes, first + i, j) >> 1 >> shift;
        pairs[i] = (ars_pair){(shift ? ARS_WORD_PLACES : 0) + place, state[2]};
    }
    encrypt_by_slices((ars_pair){key[0], key[1]}, pairs);
    for (size_t i = 0; i < count; i++) {
        const uint64_t position = position_of_lane(&lanes, first + i);
        const uint64_t half = position >> shift & 1 ? pairs[i].high : pairs[i].low;
        const uint64_t item = half >> (position & shift) * 32;
        memcpy(out + (first + i) * 8, &item, 8);
    }
    return count;
}
#endif

/* Tables gain nothing from vectors, so the spare lanes only repeat the last. */
INLINE void items_by_tables(const batch *b, uint32_t j, uint64_t shift, char *out) {
    size_t lane = 0;
    uint64_t item = 0;
#ifdef SLICES_AES
    for (size_t made; (made = sliced_items(b, lane, j, shift, out)) > 0;) {
        lane += made;
        memcpy(&item, out + (lane - 1) * 8, 8);
    }
#endif
    for (; lane < PADDED(b->count); lane++) {
        if (lane < b->count) {
            const uint64_t *state = state_of_lane(b, lane);
            const uint64_t address = address_of_lane(b, lane, j);
            item = shift ? ars_word_at(state, address) : ars_block_at(state, address);
        }
        memcpy(out + lane * 8, &item, 8);
    }
}

INLINE void ars_items_by(aes_kind aes, const batch *b, uint32_t j, uint64_t shift, void *out) {
    if (aes == AES_BY_TABLES) {
        items_by_tables(b, j, shift, out);
    } else if (b->keys) {
        listed_items(aes, b, j, shift, true, out);
    } else {
        listed_items(aes, b, j, shift, false, out);
    }
}

FOR_EACH_AES(ars_items, (const batch *b, uint32_t j, uint64_t shift, void *out), b, j, shift, out)

OUTLINED void ars_listed(const batch *b, uint32_t j, form f, void *out) {
    if (f == BITS_U64) {
        ars_items(b, j, 0, out);
        return;
    }
    column words;
    ars_items(b, j, 1, words);
    if (f == UNIT_F64) {
        ars_items(b, j + 1, 1, out);
        EACH (v, b) {
            put_f64(out, v, ars_unit_of(get_u64(words, v) << 32 | (get_u64(out, v) & UINT32_MAX)));
        }
        return;
    }
    EACH32 (v, b) {
        const vu32 word = low_words(words, v);
        put_u32(out, v, f == BITS_U32 ? word : bits_of_f32(ars_unit_f32(word)));
    }
}

#endif
