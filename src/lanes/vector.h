/* Lane types and operations on GCC's and Clang's vectors. The includer defines VECTOR_BYTES and
 * VECTOR_REGISTER, then adds what is declared at the end. */
#ifndef SDRAW_LANES_VECTOR_H
#define SDRAW_LANES_VECTOR_H

#include <stdint.h>
#include <string.h>

#include "../base/qualifiers.h"

/* GCC spills wide vectors with aligned moves, but cannot align Windows' stack for them (its bug
 * 54412). The unaligned moves are as fast. */
#if defined(_WIN64) && !defined(__clang__)
__asm__(".macro vmovaps operands:vararg\n vmovups \\operands\n .endm\n"
        ".macro vmovapd operands:vararg\n vmovupd \\operands\n .endm\n"
        ".macro vmovdqa operands:vararg\n vmovdqu \\operands\n .endm\n"
        ".macro vmovdqa32 operands:vararg\n vmovdqu32 \\operands\n .endm\n"
        ".macro vmovdqa64 operands:vararg\n vmovdqu64 \\operands\n .endm");
#endif

#ifndef VECTOR_BYTES /* so that this header can be checked alone */
#define VECTOR_BYTES 16
#define VECTOR_REGISTER "x"
#define IN_FLIGHT 4
#endif

#define LANES32 (VECTOR_BYTES / 4)
#define LANES64 (VECTOR_BYTES / 8)

typedef uint32_t vu32 __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t vi32 __attribute__((vector_size(VECTOR_BYTES)));
typedef float vf32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t vu64 __attribute__((vector_size(VECTOR_BYTES)));
typedef int64_t vi64 __attribute__((vector_size(VECTOR_BYTES)));
typedef double vf64 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t vpair __attribute__((vector_size(16))); /* 128 bits of a vector */
typedef vi32 m32;
typedef vi64 m64;

/* Each takes a number or a vector. Subtracting zero keeps the sign of a zero. */
#define splat_f32(x) ((x) - (vf32){0})
#define splat_f64(x) ((x) - (vf64){0})
#define splat_u32(x) ((x) - (vu32){0})
#define splat_u64(x) ((x) - (vu64){0})

INLINE vu32 bits_of_f32(vf32 x) {
    return (vu32)x;
}
INLINE vu64 bits_of_f64(vf64 x) {
    return (vu64)x;
}
INLINE vf32 f32_of_bits(vu32 x) {
    return (vf32)x;
}
INLINE vf64 f64_of_bits(vu64 x) {
    return (vf64)x;
}

#ifdef __wasm__ /* which has nothing to fuse into */
#define KEEP_ROUNDED(x) (void)0
#else
#define KEEP_ROUNDED(x) __asm__("" : "+" VECTOR_REGISTER(x))
#endif

INLINE vf32 rounded_f32(vf32 x) {
    KEEP_ROUNDED(x);
    return x;
}

INLINE vf64 rounded_f64(vf64 x) {
    KEEP_ROUNDED(x);
    return x;
}

#ifndef HAS_OWN_BLENDS
INLINE vu32 blend_u32(m32 mask, vu32 yes, vu32 no) {
    return (yes & (vu32)mask) | (no & ~(vu32)mask);
}
INLINE vu64 blend_u64(m64 mask, vu64 yes, vu64 no) {
    return (yes & (vu64)mask) | (no & ~(vu64)mask);
}
#endif

/* Conversions of value. Those to integers truncate, and need a value that fits. */
INLINE vf32 f32_of_i32(vi32 x) {
    return __builtin_convertvector(x, vf32);
}
INLINE vf64 f64_of_i64(vi64 x) {
    return __builtin_convertvector(x, vf64);
}
INLINE vi64 i64_of_f64(vf64 x) {
    return __builtin_convertvector(x, vi64);
}

/* Writes one f32 for each lane. */
INLINE void store_f64_as_f32(void *out, vf64 x) {
    typedef float narrow __attribute__((vector_size(VECTOR_BYTES / 2)));
    const narrow values = __builtin_convertvector(x, narrow);
    memcpy(out, &values, sizeof values);
}

INLINE vu64 gather_u64(const void *table, vu64 index) {
    vu64 values = {0};
    SDRAW_UNROLL
    for (int lane = 0; lane < LANES64; lane++) {
        uint64_t value;
        memcpy(&value, (const char *)table + index[lane] * 8, 8);
        values[lane] = value;
    }
    return values;
}

INLINE vpair load_pair(const void *from) {
    vpair pair;
    memcpy(&pair, from, sizeof pair);
    return pair;
}

INLINE vpair pair_of(vu64 x, int index) {
    return load_pair((const vpair *)(const void *)&x + index);
}

/* 0, 1, 2, ... */
INLINE vu32 lane_numbers_u32(void) {
    static const uint32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    vu32 x;
    memcpy(&x, numbers, sizeof x);
    return x;
}

INLINE vu64 lane_numbers_u64(void) {
    static const uint64_t numbers[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    vu64 x;
    memcpy(&x, numbers, sizeof x);
    return x;
}

/* ---- What each instruction set adds ---- */

INLINE vu32 rotate_left(vu32 x, unsigned constant);
INLINE vu32 rotate_right(vu32 x, vu32 amounts);
INLINE vu64 multiply_low_words(vu64 a, vu64 b);
INLINE vu32 lesser_u32(vu32 a, vu32 b);
INLINE vf32 sqrt_f32(vf32 x);
INLINE vf64 sqrt_f64(vf64 x);
INLINE vf64 floor_f64(vf64 x);
/* Exactly a < b ? a : b and a > b ? a : b, for zeros and NaN too. */
INLINE vf32 lesser_f32(vf32 a, vf32 b);
INLINE vf32 greater_f32(vf32 a, vf32 b);
INLINE vf64 lesser_f64(vf64 a, vf64 b);
INLINE vf64 greater_f64(vf64 a, vf64 b);
/* These write the low bytes of each lane. */
INLINE void store_u32_as_u16(void *out, vu32 x);
INLINE void store_u32_as_u8(void *out, vu32 x);
/* One bit a lane. */
INLINE unsigned bits_of_m32(m32 mask);
INLINE unsigned bits_of_m64(m64 mask);
/* Each lane takes the table's lane of this index, modulo LANES32. */
INLINE vu32 look_up_u32(vu32 table, vu32 index);
INLINE vu64 repeated_pair(vpair pair);
INLINE vu64 vector_of_pairs(const vpair *pairs);
/* unzip parts the even and odd items of two vectors, and zip undoes it. In between, the lanes are
 * in whatever order is cheapest; natural_order sorts them. interleave zips lanes that are
 * in their natural order. */
INLINE void unzip_u32(const vu32 pair[2], vu32 *evens, vu32 *odds);
INLINE void zip_u32(vu32 evens, vu32 odds, vu32 pair[2]);
INLINE vu32 natural_order(vu32 x);
INLINE void interleave_u32(vu32 evens, vu32 odds, vu32 pair[2]);
/* The same for 64 bits, where one function is both. */
INLINE void transpose_f64(vf64 *a, vf64 *b);

#if VECTOR_BYTES == 16 /* a vector is one pair, and zipping keeps its order */
INLINE vu64 repeated_pair(vpair pair) {
    return pair;
}
INLINE vu64 vector_of_pairs(const vpair *pairs) {
    return pairs[0];
}
INLINE vu32 natural_order(vu32 x) {
    return x;
}
INLINE void interleave_u32(vu32 evens, vu32 odds, vu32 pair[2]) {
    zip_u32(evens, odds, pair);
}
#endif

#ifndef COMPARES_TO_BITS /* where GCC would go through a vector of masks */
INLINE unsigned bits_not_below(vf64 a, vf64 b) {
    return bits_of_m64(a >= b);
}
INLINE unsigned bits_above(vi32 a, vi32 b) {
    return bits_of_m32(a > b);
}
/* Adds 1 where a > b. */
INLINE vu32 count_above(vu32 counts, vi32 a, vi32 b) {
    return counts - (vu32)(a > b);
}
#endif

/* The low words of the 64-bit values that make up vector v of a 32-bit column. */
INLINE vu32 low_words(const void *column, size_t v) {
    vu32 pair[2];
    vu32 low;
    vu32 high;
    memcpy(&pair[0], (const char *)column + 2 * v * VECTOR_BYTES, VECTOR_BYTES);
    memcpy(&pair[1], (const char *)column + (2 * v + 1) * VECTOR_BYTES, VECTOR_BYTES);
    unzip_u32(pair, &low, &high);
    return natural_order(low);
}

/* The high word of each lane's 64-bit product. */
INLINE vu32 high_product_u32(vu32 x, uint32_t factor) {
    const vu64 evens = multiply_low_words((vu64)x, splat_u64((uint64_t)factor));
    const vu64 odds = multiply_low_words((vu64)x >> 32, splat_u64((uint64_t)factor));
    return (vu32)(evens >> 32 | (odds & UINT64_C(0xFFFFFFFF00000000)));
}

#endif
