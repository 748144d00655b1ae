/* AES's steps on bit slices: a vector holds one bit of 128 blocks, so a gate serves them all. */
#ifndef SDRAW_ENGINES_ARS_SLICED_ROUNDS_H
#define SDRAW_ENGINES_ARS_SLICED_ROUNDS_H

#include "../../lanes/vector.h"

/* One byte of every block, with its lowest bit first. */
typedef struct sliced_byte {
    vu32 bit[8];
} sliced_byte;

#define SBOX_CONSTANT 0x63U

/* The S-box is the circuit of Boyar and Peralta, "A new combinational logic minimization technique
 * with applications to cryptology" (2010). It inverts a byte as a pair of elements of GF(16). A
 * product of two such elements is nine ANDs, of nine sums of each one's bits. */
typedef struct sliced_factor {
    vu32 sum[9];
} sliced_factor;

/* `square` is what the norm of the pair has beside the product of its halves. */
INLINE void split_byte(const sliced_byte *byte, sliced_factor halves[2], vu32 square[4]) {
    const vu32 *x = byte->bit;
    vu32 *a = halves[0].sum;
    vu32 *b = halves[1].sum;
    b[3] = x[7] ^ x[1];
    b[6] = x[7] ^ x[4];
    b[7] = x[4] ^ x[2];
    b[8] = x[7] ^ x[2];
    b[0] = b[3] ^ b[7];
    const vu32 upper = x[6] ^ x[5];
    const vu32 middle = x[3] ^ b[0];
    square[0] = middle ^ x[6];
    a[0] = middle ^ x[2];
    a[1] = a[0] ^ x[0];
    a[2] = x[0];
    a[4] = upper ^ x[0];
    a[6] = square[0] ^ b[6];
    a[3] = upper ^ a[6];
    a[5] = x[0] ^ a[6];
    a[8] = a[0] ^ upper;
    a[7] = a[8] ^ a[6];
    b[2] = a[4] ^ x[4];
    b[4] = a[4] ^ x[1];
    b[5] = a[4] ^ x[7];
    b[1] = b[4] ^ b[8];
    square[1] = a[8] ^ b[8];
    square[2] = b[3] ^ a[3];
    square[3] = x[7] ^ a[3];
}

INLINE sliced_factor product_terms(const sliced_factor *a, const sliced_factor *b) {
    sliced_factor terms;
    SDRAW_UNROLL
    for (int i = 0; i < 9; i++) {
        terms.sum[i] = a->sum[i] & b->sum[i];
    }
    return terms;
}

INLINE sliced_factor inverse_norm(const sliced_factor halves[2], const vu32 square[4]) {
    const sliced_factor terms = product_terms(&halves[0], &halves[1]);
    const vu32 *p = terms.sum;
    const vu32 shared[2] = {p[7] ^ p[6], p[8] ^ p[6]};
    const vu32 n[4] = {p[1] ^ p[0] ^ shared[0] ^ square[0], p[2] ^ p[0] ^ shared[1] ^ square[1],
                       p[4] ^ p[3] ^ shared[0] ^ square[2], p[5] ^ p[3] ^ shared[1] ^ square[3]};
    const vu32 cross = n[0] & n[2];
    const vu32 last = n[3] ^ cross;
    sliced_factor inverse;
    vu32 *w = inverse.sum;
    w[5] = ((n[0] ^ n[1]) & last) ^ n[1];
    w[2] = ((n[1] ^ cross) & (n[2] ^ n[3])) ^ n[3];
    const vu32 fix = n[3] & (last ^ w[2]);
    w[0] = fix ^ n[2];
    w[1] = w[0] ^ w[2];
    w[4] = (n[0] ^ n[1]) ^ (w[5] & (last ^ fix));
    w[3] = w[5] ^ w[4];
    w[6] = w[5] ^ w[2];
    w[8] = w[4] ^ w[1];
    w[7] = w[6] ^ w[8];
    return inverse;
}

/* SubBytes, but for its constant, which the caller adds with a key. */
INLINE sliced_byte substituted(const sliced_byte *byte) {
    sliced_factor halves[2];
    vu32 square[4];
    split_byte(byte, halves, square);
    const sliced_factor inverse = inverse_norm(halves, square);
    const sliced_factor first = product_terms(&inverse, &halves[0]);
    const sliced_factor second = product_terms(&inverse, &halves[1]);
    const vu32 *y = first.sum;
    const vu32 *z = second.sum;
    vu32 t[11];
    t[0] = z[6] ^ z[7];
    t[1] = y[5] ^ z[4];
    t[2] = y[0] ^ y[3];
    t[3] = y[2] ^ z[3] ^ t[2];
    t[4] = y[4] ^ t[0];
    t[5] = y[3] ^ y[6] ^ y[7];
    t[6] = y[7] ^ y[8] ^ t[4];
    t[7] = z[0] ^ z[1] ^ t[4];
    t[8] = y[4] ^ t[5];
    t[9] = z[5] ^ t[3] ^ t[6];
    t[10] = y[1] ^ t[7];
    const sliced_byte out = {{t[1] ^ t[0] ^ t[3], z[3] ^ t[1] ^ t[6], z[1] ^ z[2] ^ t[9],
                              y[2] ^ y[5] ^ t[10], t[2] ^ t[10], z[7] ^ z[8] ^ t[8] ^ t[9],
                              t[8] ^ (t[2] ^ t[10]), t[5] ^ t[7]}};
    return out;
}

OUTLINED void substitute_bytes(sliced_byte *bytes, int count) {
    for (int i = 0; i < count; i++) {
        bytes[i] = substituted(&bytes[i]);
    }
}

/* All ones where a word has that bit. */
INLINE vu32 spread_bit(uint32_t word, unsigned bit) {
    // clang-format off
#define MASK(n, k) {0 - ((n) >> (k) & 1U), 0 - ((n) >> (k) & 1U), 0 - ((n) >> (k) & 1U), 0 - ((n) >> (k) & 1U)}
#define ONE(n) {MASK(n, 0), MASK(n, 1), MASK(n, 2), MASK(n, 3)}
#define FOUR(n) ONE(n), ONE((n) + 1), ONE((n) + 2), ONE((n) + 3)
    static const vu32 of_nibble[16][4] = {FOUR(0U), FOUR(4U), FOUR(8U), FOUR(12U)};
#undef MASK
#undef ONE
#undef FOUR
    // clang-format on
    return of_nibble[word >> (bit & ~3U) & 15][bit & 3];
}

/* MixColumns, and then the key: out[r] = 2 (a[r] + a[r+1]) + a[r+1] + (a[r+2] + a[r+3]). */
OUTLINED void mix_column(const sliced_byte *first, const sliced_byte *second,
                         const sliced_byte *third, const sliced_byte *fourth, uint32_t key,
                         sliced_byte *restrict out) {
    const sliced_byte *a[4] = {first, second, third, fourth};
    vu32 top[4];
    vu32 below[4];
    SDRAW_UNROLL
    for (unsigned r = 0; r < 4; r++) {
        top[r] = a[r]->bit[7] ^ a[(r + 1) % 4]->bit[7];
        below[r] = splat_u32(0U);
    }
    SDRAW_UNROLL
    for (unsigned k = 0; k < 8; k++) {
        const vu32 bits[4] = {a[0]->bit[k], a[1]->bit[k], a[2]->bit[k], a[3]->bit[k]};
        const vu32 pairs[4] = {bits[0] ^ bits[1], bits[1] ^ bits[2], bits[2] ^ bits[3],
                               bits[3] ^ bits[0]};
        SDRAW_UNROLL
        for (unsigned r = 0; r < 4; r++) {
            const vu32 doubled = 0x1B >> k & 1 ? below[r] ^ top[r] : below[r];
            out[r].bit[k] =
                doubled ^ bits[(r + 1) % 4] ^ pairs[(r + 2) % 4] ^ spread_bit(key, 8 * r + k);
            below[r] = pairs[r];
        }
    }
}

#endif
