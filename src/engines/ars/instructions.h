/* The cipher on a CPU's AES instructions, for one pair or for whole vectors of them.
 *
 * A CPU may have an instruction set's vectors but lack its AES, or have it only at 128 bits. So
 * every caller is compiled for each aes_kind. The rounds are assembly, since an intrinsic would
 * need a target attribute on each function that inlines it. */
#ifndef SDRAW_ENGINES_ARS_INSTRUCTIONS_H
#define SDRAW_ENGINES_ARS_INSTRUCTIONS_H

#include "../../lanes/vector.h"

#include "../../lanes/common.h"
#include "../../system/aes.h"
#include "cipher.h"

#define PAIRS (LANES64 / 2) /* in a vector */
#define MOST_VECTORS 8      /* that go through the rounds together */

/* A round comes between two keys. x86 adds the one after it, and Arm the one before. */
#ifdef __x86_64__
#define AES_START(x, key) ((x) ^= (key))
#define AES_X86(name, x, key, where)                                                               \
    __asm__ volatile(name " {%2, %1, %0|%0, %1, %2}" : "=" where(x) : where(x), where(key))
#define AES_ROUND(x, before, after, where) AES_X86("vaesenc", x, after, where)
#define AES_LAST(x, before, after, where) AES_X86("vaesenclast", x, after, where)
#define PAIR_REGISTER "x" /* the upper 16 would need VAES */
#elif defined(__wasm__)   /* which has only AES_BY_TABLES */
#define AES_START(x, key) __builtin_trap()
#define AES_ROUND(x, before, after, where) (void)0
#define AES_LAST(x, before, after, where) (void)(after)
#else
#define AES_START(x, key) (void)0
#define AES_ARM(more, x, key)                                                                      \
    __asm__ volatile(".arch_extension aes\n aese %0.16b, %1.16b" more : "+w"(x) : "w"(key))
#define AES_ROUND(x, before, after, where) AES_ARM("\n aesmc %0.16b, %0.16b", x, before)
#define AES_LAST(x, before, after, where)                                                          \
    AES_ARM("", x, before);                                                                        \
    (x) ^= (after)
#endif

INLINE vu64 splat_pair(uint64_t low, uint64_t high) {
    const vpair pair = {low, high};
    const vpair pairs[4] = {pair, pair, pair, pair};
    return vector_of_pairs(pairs);
}

#define PIECE vpair
#define PIECE_REGISTER PAIR_REGISTER
#define PIECE_OF(low, high) ((vpair){low, high})
#define ROUNDS_NAME encrypt_pairs
#include "rounds.inc"

#define PIECE vu64
#define PIECE_REGISTER VECTOR_REGISTER
#define PIECE_OF splat_pair
#define ROUNDS_NAME encrypt_whole_vectors
#include "rounds.inc"

INLINE vpair encrypt_pair(aes_kind aes, vpair key, vpair x) {
    if (aes == AES_BY_TABLES) {
        const ars_pair output = ars_by_tables((ars_pair){key[0], key[1]}, (ars_pair){x[0], x[1]});
        return (vpair){output.low, output.high};
    }
    encrypt_pairs(&key, 0, &x, 1, 1, ARS_ROUNDS);
    return x;
}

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
