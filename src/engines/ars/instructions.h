/* The cipher on a CPU's AES instructions, for whole vectors of pairs.
 *
 * A CPU may have an instruction set's vectors but lack its AES, or have it only at 128 bits. So
 * every caller is compiled for each aes_kind. */
#ifndef SDRAW_ENGINES_ARS_INSTRUCTIONS_H
#define SDRAW_ENGINES_ARS_INSTRUCTIONS_H

#include "../../lanes/vector.h"

#include "../../lanes/common.h"
#include "../../system/aes.h"
#include "cipher.h"
#include "pair.h"

#define PAIRS (LANES64 / 2) /* in a vector */

INLINE vu64 splat_pair(uint64_t low, uint64_t high) {
    return repeated_pair((vpair){low, high});
}

#define PIECE vu64
#define PIECE_REGISTER VECTOR_REGISTER
#define PIECE_OF splat_pair
#define ROUNDS_NAME encrypt_whole_vectors
#include "rounds.inc"

/* In place, each pair of x[k] under the same pair of keys[k]. Without `own_keys`, one key serves
 * them all. */
INLINE void encrypt_vectors(aes_kind aes, const vu64 *keys, bool own_keys, vu64 *x, int count) {
    if (aes == AES_ON_VECTORS) {
        encrypt_whole_vectors(keys, own_keys, x, count, 1, ARS_ROUNDS);
        return;
    }
    const int together = PAIRS == 1 ? count : 1;
    SDRAW_UNROLL
    for (int k = 0; k < count; k += together) {
        vpair key[MOST_VECTORS];
        vpair pairs[MOST_VECTORS];
        SDRAW_UNROLL
        for (int i = 0; i < together * PAIRS; i++) {
            key[i] = own_keys ? pair_of(keys[k + i / PAIRS], i % PAIRS) : pair_of(keys[0], 0);
            pairs[i] = pair_of(x[k + i / PAIRS], i % PAIRS);
            if (aes == AES_BY_TABLES) {
                pairs[i] = encrypt_pair(aes, key[i], pairs[i]);
            }
        }
        if (aes != AES_BY_TABLES) {
            encrypt_pairs(key, own_keys, pairs, together * PAIRS, 1, ARS_ROUNDS);
        }
        SDRAW_UNROLL
        for (int i = 0; i < together; i++) {
            x[k + i] = vector_of_pairs(pairs + i * PAIRS);
        }
    }
}

/* Defines `name`, which calls a copy of `name##_by(aes, ...)` for the kind that is in use. */
#define FOR_EACH_AES(name, parameters, ...)                                                        \
    OUTLINED void name##_tables parameters {                                                       \
        name##_by(AES_BY_TABLES, __VA_ARGS__);                                                     \
    }                                                                                              \
    OUTLINED void name##_pairs parameters {                                                        \
        name##_by(AES_ON_PAIRS, __VA_ARGS__);                                                      \
    }                                                                                              \
    OUTLINED void name##_vectors parameters {                                                      \
        name##_by(AES_ON_VECTORS, __VA_ARGS__);                                                    \
    }                                                                                              \
    INLINE void name parameters {                                                                  \
        const aes_kind aes = aes_in_use();                                                         \
        (PAIRS > 1 && aes == AES_ON_VECTORS ? name##_vectors                                       \
         : aes == AES_BY_TABLES             ? name##_tables                                        \
                                            : name##_pairs)(__VA_ARGS__);                                      \
    }

#endif
