/* The cipher on 128 inputs at once, for WebAssembly, which has 128-bit vectors but no AES
 * instructions. Bit n of each vector belongs to input n. */
#ifndef SDRAW_ENGINES_ARS_SLICED_H
#define SDRAW_ENGINES_ARS_SLICED_H

#include "sliced_rounds.h"

#include "../../lanes/common.h"
#include "cipher.h"

#define SLICED_PLACES 128

typedef uint8_t vbytes __attribute__((vector_size(16)));

/* What one byte of a word adds to a column in slices, where the S-box lacks its constant. */
INLINE uint32_t sliced_share(uint32_t word, unsigned row) {
    return SDRAW_MIXED_BYTE(word, row) ^ aes_table(row)[0];
}

/* The places differ in one byte. It reaches one column in the first round, and from there one byte
 * of each column in the second. Tables do the rest of those rounds once, for all the places. */
INLINE void first_two_rounds(ars_pair key, ars_pair start, sliced_byte x[16]) {
    uint32_t input[4];
    uint32_t first[4];
    uint32_t second[4];
    words_of_pair((ars_pair){start.low ^ key.low, start.high ^ key.high}, input);
    round_key(key, 1, first);
    round_key(key, 2, second);
    for (unsigned c = 0; c < 4; c++) {
        first[c] ^= aes_column(input, c, 1);
    }

    const vbytes eights = {0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 96, 104, 112, 120};
    const uint32_t within_bytes[3] = {0xAAAAAAAA, 0xCCCCCCCC, 0xF0F0F0F0};
    sliced_byte lowest;
    SDRAW_UNROLL
    for (unsigned k = 0; k < 8; k++) {
        const vu32 of_places =
            k < 3 ? splat_u32(within_bytes[k]) : (vu32)((eights & (uint8_t)(1U << k)) != 0);
        lowest.bit[k] = of_places ^ spread_bit(input[0], k);
    }
    static const sliced_byte none;
    sliced_byte column_0[4];
    substitute_bytes(&lowest, 1);
    mix_column(&lowest, &none, &none, &none, first[0] ^ sliced_share(input[0], 0), column_0);
    substitute_bytes(column_0, 4);
    SDRAW_UNROLL
    for (unsigned row = 0; row < 4; row++) {
        const unsigned c = (4 - row) % 4;
        const sliced_byte *a[4] = {&none, &none, &none, &none};
        a[row] = &column_0[row];
        mix_column(a[0], a[1], a[2], a[3],
                   second[c] ^ aes_column(first, c, 2) ^ sliced_share(first[0], row),
                   x + (size_t)4 * c);
    }
}

/* Afterwards, byte m of vector r is the whole byte of place 8m + r. */
INLINE void transpose_bits(sliced_byte *byte) {
    const uint32_t masks[3] = {0x55555555, 0x33333333, 0x0F0F0F0F};
    sliced_byte x = *byte;
    SDRAW_UNROLL
    for (unsigned stage = 0; stage < 3; stage++) {
        const unsigned step = 1U << stage;
        SDRAW_UNROLL
        for (unsigned k = 0; k < 8; k++) {
            if (!(k & step)) {
                const vu32 change = (x.bit[k] >> step ^ x.bit[k + step]) & masks[stage];
                x.bit[k + step] ^= change;
                x.bit[k] ^= change << step;
            }
        }
    }
    *byte = x;
}

/* Four perfect shuffles transpose 16 rows of 16. */
INLINE void transpose_bytes(vbytes rows[16]) {
    SDRAW_UNROLL
    for (int stage = 0; stage < 4; stage++) {
        vbytes mixed[16];
        SDRAW_UNROLL
        for (size_t k = 0; k < 8; k++) {
            mixed[2 * k] = __builtin_shufflevector(rows[k], rows[k + 8], 0, 16, 1, 17, 2, 18, 3, 19,
                                                   4, 20, 5, 21, 6, 22, 7, 23);
            mixed[2 * k + 1] = __builtin_shufflevector(rows[k], rows[k + 8], 8, 24, 9, 25, 10, 26,
                                                       11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
        memcpy(rows, mixed, sizeof mixed);
    }
}

/* ShiftRows: the byte that comes to this row of this column. */
INLINE unsigned shifted_byte(unsigned c, unsigned row) {
    return (c + row) % 4 * 4 + row;
}

/* The rounds from `first` on, which is odd. The bytes start in both[0]. */
OUTLINED void last_rounds(ars_pair first_key, unsigned first, sliced_byte both[2][16], void *out) {
    const uint32_t constant = SBOX_CONSTANT * 0x01010101U;
    sliced_byte *x = both[0];
    uint32_t key[4];
    for (unsigned round = first; round < ARS_ROUNDS; round++) {
        sliced_byte *next = both[round % 2];
        round_key(first_key, round, key);
        substitute_bytes(x, 16);
        for (unsigned c = 0; c < 4; c++) {
            mix_column(x + shifted_byte(c, 0), x + shifted_byte(c, 1), x + shifted_byte(c, 2),
                       x + shifted_byte(c, 3), key[c] ^ constant, next + (size_t)4 * c);
        }
        x = next;
    }
    substitute_bytes(x, 16);
    for (size_t i = 0; i < 16; i++) {
        transpose_bits(&x[i]);
    }
    round_key(first_key, ARS_ROUNDS, key);
    const vu32 last_key = (vu32){key[0], key[1], key[2], key[3]} ^ constant;
    for (size_t r = 0; r < 8; r++) {
        vbytes rows[16];
        SDRAW_UNROLL
        for (unsigned i = 0; i < 16; i++) {
            rows[i] = (vbytes)x[shifted_byte(i / 4, i % 4)].bit[r];
        }
        transpose_bytes(rows);
        SDRAW_UNROLL
        for (size_t m = 0; m < 16; m++) {
            put_u32(out, 8 * m + r, (vu32)rows[m] ^ last_key);
        }
    }
}

/* Consecutive places. The first is a multiple of SLICED_PLACES. */
OUTLINED void ars_by_slices(const uint64_t *state, uint64_t place, void *out) {
    const ars_pair key = {state[0], state[1]};
    sliced_byte both[2][16];
    first_two_rounds(key, (ars_pair){place, state[2]}, both[0]);
    last_rounds(key, 3, both, out);
}

/* Any inputs, which become their outputs. */
OUTLINED void encrypt_by_slices(ars_pair key, ars_pair pairs[SLICED_PLACES]) {
    sliced_byte both[2][16];
    for (size_t r = 0; r < 8; r++) {
        vbytes rows[16];
        for (size_t m = 0; m < 16; m++) {
            rows[m] = (vbytes)(get_u64(pairs, 8 * m + r) ^ (vu64){key.low, key.high});
        }
        transpose_bytes(rows);
        for (size_t i = 0; i < 16; i++) {
            both[0][i].bit[r] = (vu32)rows[i];
        }
    }
    for (size_t i = 0; i < 16; i++) {
        transpose_bits(&both[0][i]);
    }
    last_rounds(key, 1, both, pairs);
}

#endif
