/* The cipher on a CPU's AES instructions, for one 128-bit pair. The rounds are assembly, since an
 * intrinsic would need a target attribute on each function that inlines it. */
#ifndef SDRAW_ENGINES_ARS_PAIR_H
#define SDRAW_ENGINES_ARS_PAIR_H

#include "../../system/aes.h"
#include "cipher.h"

typedef uint64_t vpair __attribute__((vector_size(16)));

#define MOST_VECTORS 8 /* that go through the rounds together */

/* A round comes between two keys. x86 adds the one after it, and Arm the one before. */
#ifdef __x86_64__
#define AES_START(x, key) ((x) ^= (key))
#define AES_X86(name, x, key, where)                                                               \
    __asm__ volatile(name " {%2, %1, %0|%0, %1, %2}" : "=" where(x) : where(x), where(key))
#define AES_ROUND(x, before, after, where) AES_X86("vaesenc", x, after, where)
#define AES_LAST(x, before, after, where) AES_X86("vaesenclast", x, after, where)
#define PAIR_REGISTER "x" /* the upper 16 would need VAES */
#elif defined(__wasm__)   /* which has only AES_BY_TABLES */
#define AES_START(x, key) ((void)(x), __builtin_trap())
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

#define PIECE vpair
#define PIECE_REGISTER PAIR_REGISTER
#define PIECE_OF(low, high) ((vpair){low, high})
#define ROUNDS_NAME encrypt_pairs
#include "rounds.inc"

INLINE vpair encrypt_pair(aes_kind aes, vpair key, vpair x) {
    if (aes == AES_BY_TABLES) {
        const ars_pair output = ars_by_tables((ars_pair){key[0], key[1]}, (ars_pair){x[0], x[1]});
        return (vpair){output.low, output.high};
    }
    encrypt_pairs(&key, 0, &x, 1, 1, ARS_ROUNDS);
    return x;
}

#endif
