/* ARS with 7 rounds: Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3"
 * (2011). It is AES under a key schedule that only adds. This is its plain form, by tables, which
 * serves the GPU and any CPU without AES instructions. */
#ifndef SDRAW_ENGINES_ARS_CIPHER_H
#define SDRAW_ENGINES_ARS_CIPHER_H

#include <stdint.h>
#include <string.h>

#include "../../base/qualifiers.h"

#define ARS_ROUNDS 7
#define ARS_WEYL_0 UINT64_C(0x9E3779B97F4A7C15) /* the golden ratio's fraction */
#define ARS_WEYL_1 UINT64_C(0xBB67AE8584CAA73B) /* that of the root of 3 */

/* The first half of an input is its place. Blocks have the places from 0. */
#define ARS_WORD_PLACES (UINT64_C(2) << 62)
#define ARS_KEY_PLACES (UINT64_C(3) << 62)

/* A key, an input or an output. */
typedef struct ars_pair {
    uint64_t low, high;
} ars_pair;

/* What a byte adds to its column: its S-box entry (FIPS 197, figure 7) times 2, 1, 1 and 3 in AES's
 * field, turned to start at its own row. */
#define DOUBLED(s) ((s) << 1 ^ ((s) >> 7) * 0x11BU)
#define TURNED(word, row) ((word) << 8 * (row) | (word) >> (32 - 8 * (row)) % 32)
#define MIXED(row, s) TURNED(DOUBLED(s) * 0x1000001U ^ (s)*0x1010100U, row)
#define EIGHT(r, a, b, c, d, e, f, g, h)                                                           \
    MIXED(r, a), MIXED(r, b), MIXED(r, c), MIXED(r, d), MIXED(r, e), MIXED(r, f), MIXED(r, g),     \
        MIXED(r, h)
// clang-format off
#define SBOX(row) \
    EIGHT(row, 0x63, 0x7c, 0x77, 0x7b, 0xf2, 0x6b, 0x6f, 0xc5), \
    EIGHT(row, 0x30, 0x01, 0x67, 0x2b, 0xfe, 0xd7, 0xab, 0x76), \
    EIGHT(row, 0xca, 0x82, 0xc9, 0x7d, 0xfa, 0x59, 0x47, 0xf0), \
    EIGHT(row, 0xad, 0xd4, 0xa2, 0xaf, 0x9c, 0xa4, 0x72, 0xc0), \
    EIGHT(row, 0xb7, 0xfd, 0x93, 0x26, 0x36, 0x3f, 0xf7, 0xcc), \
    EIGHT(row, 0x34, 0xa5, 0xe5, 0xf1, 0x71, 0xd8, 0x31, 0x15), \
    EIGHT(row, 0x04, 0xc7, 0x23, 0xc3, 0x18, 0x96, 0x05, 0x9a), \
    EIGHT(row, 0x07, 0x12, 0x80, 0xe2, 0xeb, 0x27, 0xb2, 0x75), \
    EIGHT(row, 0x09, 0x83, 0x2c, 0x1a, 0x1b, 0x6e, 0x5a, 0xa0), \
    EIGHT(row, 0x52, 0x3b, 0xd6, 0xb3, 0x29, 0xe3, 0x2f, 0x84), \
    EIGHT(row, 0x53, 0xd1, 0x00, 0xed, 0x20, 0xfc, 0xb1, 0x5b), \
    EIGHT(row, 0x6a, 0xcb, 0xbe, 0x39, 0x4a, 0x4c, 0x58, 0xcf), \
    EIGHT(row, 0xd0, 0xef, 0xaa, 0xfb, 0x43, 0x4d, 0x33, 0x85), \
    EIGHT(row, 0x45, 0xf9, 0x02, 0x7f, 0x50, 0x3c, 0x9f, 0xa8), \
    EIGHT(row, 0x51, 0xa3, 0x40, 0x8f, 0x92, 0x9d, 0x38, 0xf5), \
    EIGHT(row, 0xbc, 0xb6, 0xda, 0x21, 0x10, 0xff, 0xf3, 0xd2), \
    EIGHT(row, 0xcd, 0x0c, 0x13, 0xec, 0x5f, 0x97, 0x44, 0x17), \
    EIGHT(row, 0xc4, 0xa7, 0x7e, 0x3d, 0x64, 0x5d, 0x19, 0x73), \
    EIGHT(row, 0x60, 0x81, 0x4f, 0xdc, 0x22, 0x2a, 0x90, 0x88), \
    EIGHT(row, 0x46, 0xee, 0xb8, 0x14, 0xde, 0x5e, 0x0b, 0xdb), \
    EIGHT(row, 0xe0, 0x32, 0x3a, 0x0a, 0x49, 0x06, 0x24, 0x5c), \
    EIGHT(row, 0xc2, 0xd3, 0xac, 0x62, 0x91, 0x95, 0xe4, 0x79), \
    EIGHT(row, 0xe7, 0xc8, 0x37, 0x6d, 0x8d, 0xd5, 0x4e, 0xa9), \
    EIGHT(row, 0x6c, 0x56, 0xf4, 0xea, 0x65, 0x7a, 0xae, 0x08), \
    EIGHT(row, 0xba, 0x78, 0x25, 0x2e, 0x1c, 0xa6, 0xb4, 0xc6), \
    EIGHT(row, 0xe8, 0xdd, 0x74, 0x1f, 0x4b, 0xbd, 0x8b, 0x8a), \
    EIGHT(row, 0x70, 0x3e, 0xb5, 0x66, 0x48, 0x03, 0xf6, 0x0e), \
    EIGHT(row, 0x61, 0x35, 0x57, 0xb9, 0x86, 0xc1, 0x1d, 0x9e), \
    EIGHT(row, 0xe1, 0xf8, 0x98, 0x11, 0x69, 0xd9, 0x8e, 0x94), \
    EIGHT(row, 0x9b, 0x1e, 0x87, 0xe9, 0xce, 0x55, 0x28, 0xdf), \
    EIGHT(row, 0x8c, 0xa1, 0x89, 0x0d, 0xbf, 0xe6, 0x42, 0x68), \
    EIGHT(row, 0x41, 0x99, 0x2d, 0x0f, 0xb0, 0x54, 0xbb, 0x16)
// clang-format on

INLINE const uint32_t *aes_table(unsigned row) {
    static const uint32_t tables[4][256] = {{SBOX(0)}, {SBOX(1)}, {SBOX(2)}, {SBOX(3)}};
    return tables[row];
}

#undef DOUBLED
#undef TURNED
#undef MIXED
#undef EIGHT
#undef SBOX

/* The GPU library's kernels look in a copy of their own. */
#ifndef SDRAW_MIXED_BYTE
#define SDRAW_MIXED_BYTE(word, row) aes_table(row)[(word) >> 8 * (row)&0xFF]
#endif

/* Column c of a round's result, before its key. The last round does not mix, so it takes the entry
 * itself, from the next row. */
INLINE uint32_t aes_column(const uint32_t state[4], unsigned c, int round) {
    uint32_t sum = 0;
    SDRAW_UNROLL
    for (unsigned row = 0; row < 4; row++) {
        const uint32_t mixed = SDRAW_MIXED_BYTE(state[(c + row) % 4], row);
        sum ^= round < ARS_ROUNDS ? mixed : mixed & 0xFFU << 8 * (row + 1) % 32;
    }
    return round < ARS_ROUNDS ? sum : sum >> 8 | sum << 24;
}

INLINE void words_of_pair(ars_pair pair, uint32_t words[4]) {
    words[0] = (uint32_t)pair.low;
    words[1] = (uint32_t)(pair.low >> 32);
    words[2] = (uint32_t)pair.high;
    words[3] = (uint32_t)(pair.high >> 32);
}

INLINE void round_key(ars_pair key, uint64_t round, uint32_t words[4]) {
    const ars_pair moved = {key.low + round * ARS_WEYL_0, key.high + round * ARS_WEYL_1};
    words_of_pair(moved, words);
}

ALWAYS_OUTLINED ars_pair ars_by_tables(ars_pair key, ars_pair x) {
    const ars_pair start = {x.low ^ key.low, x.high ^ key.high};
    uint32_t state[4];
    words_of_pair(start, state);
    SDRAW_UNROLL
    for (int round = 1; round <= ARS_ROUNDS; round++) {
        uint32_t next[4];
        round_key(key, (uint64_t)round, next);
        SDRAW_UNROLL
        for (unsigned c = 0; c < 4; c++) {
            next[c] ^= aes_column(state, c, round);
        }
        memcpy(state, next, sizeof state);
    }
    const ars_pair output = {(uint64_t)state[1] << 32 | state[0],
                             (uint64_t)state[3] << 32 | state[2]};
    return output;
}

#endif
