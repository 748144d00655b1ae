/* ARS where a batch is the first positions of consecutive states, one row of lanes after another.
 * A row's lanes share their outputs, as those of a run do. */
#ifndef SDRAW_ENGINES_ARS_ROWS_H
#define SDRAW_ENGINES_ARS_ROWS_H

#include "instructions.h"
#include "listed.h"
#include "runs.h"

#define ROW_WAYS 4 /* vectors of states that go through the rounds together */

/* Words `word` and `word + 1` of the states in vector k. Rows of one value are dealt to two vectors
 * in turn, so that a transposition puts them in order. */
INLINE vu64 words_of_rows(const uint64_t *states, size_t length, size_t k, size_t word) {
#ifdef HAS_PICK_FROM_TWO
    if (length == 2) { /* the second load overlaps the first, so as to end with the last state */
        const uint64_t *four = states + ARS_WORDS * k * PAIRS;
        const vu64 index = (vu64){0, 1, 3, 4, 6, 11, 13, 14} + word;
        return pick_from_two(get_u64(four, 0), get_u64(four + 4, 0), index);
    }
#endif
    vpair pairs[PAIRS];
    SDRAW_UNROLL
    for (size_t i = 0; i < PAIRS; i++) {
        const size_t row = length == 1 ? k / 2 * LANES64 + k % 2 + 2 * i : k * PAIRS + i;
        pairs[i] = load_pair(states + ARS_WORDS * row + word);
    }
    return vector_of_pairs(pairs);
}

/* Rows of one or two wide values, which take one output from each run. Returns how many it made. */
INLINE size_t short_rows(aes_kind aes, const uint64_t *states, size_t rows, size_t length,
                         uint64_t address, form f, char *out) {
    const size_t runs = (size_t)runs_of(f);
    const size_t together = ROW_WAYS * PAIRS;
    const vu64 place = splat_pair(place_of(address, f), 0);
    for (size_t n = rows / together; n > 0;
         n--, states += ARS_WORDS * together, out += together * length * 8) {
        vu64 keys[MOST_VECTORS];
        vu64 x[MOST_VECTORS];
        SDRAW_UNROLL
        for (size_t k = 0; k < ROW_WAYS * runs; k++) {
            keys[k] = words_of_rows(states, length, k / runs, 0);
            x[k] = (words_of_rows(states, length, k / runs, 1) & splat_pair(0, UINT64_MAX)) |
                   in_run(place, (int)(k % runs));
        }
        encrypt_vectors(aes, keys, true, x, (int)(ROW_WAYS * runs));
        SDRAW_UNROLL
        for (size_t k = 0; k < ROW_WAYS; k++) {
            if (f == UNIT_F64) {
                vf64 units[2];
                units_of_words(zip_u32, (vu32)x[2 * k], (vu32)x[2 * k + 1], units);
                x[k] = bits_of_f64(units[0]);
            }
            if (length == 2) {
                put_u64(out, k, x[k]);
            } else if (k % 2 == 1) {
                transpose_u64(x + k - 1);
                put_u64(out, k / 2, x[k - 1]);
            }
        }
    }
    return rows - rows % together;
}

INLINE void ars_rows_by(aes_kind aes, const batch *b, uint32_t j, form f, char *out) {
    const size_t length = b->row_length;
    const size_t rows = b->count / length;
    const uint64_t address = address_step(b->block + j);
    const size_t size = is_wide(f) ? 8 : 4;
    size_t row = 0;
    if (length <= 2 && aes != AES_BY_TABLES && f == BITS_U64) {
        row = length == 1 ? short_rows(aes, b->states, rows, 1, address, BITS_U64, out)
                          : short_rows(aes, b->states, rows, 2, address, BITS_U64, out);
    } else if (length <= 2 && aes != AES_BY_TABLES && f == UNIT_F64) {
        row = length == 1 ? short_rows(aes, b->states, rows, 1, address, UNIT_F64, out)
                          : short_rows(aes, b->states, rows, 2, address, UNIT_F64, out);
    }
    /* A row's last group runs into the next rows, which then overwrite it. */
    const size_t whole_groups = (length + in_a_group(f) - 1) / in_a_group(f) * in_a_group(f);
    for (; row < rows; row++) {
        const size_t room = PADDED(b->count) - row * length;
        ars_run(b->states + ARS_WORDS * row, address,
                whole_groups < room && row + 1 < rows ? whole_groups : room, f,
                out + row * length * size);
    }
}

FOR_EACH_AES(ars_rows, (const batch *b, uint32_t j, form f, char *out), b, j, f, out)

#endif
