/* The lanes of WebAssembly's 128-bit SIMD. */
#ifndef SDRAW_LANES_SIMD128_H
#define SDRAW_LANES_SIMD128_H

/* Clang 14 moves the load of a splat past later stores, which gives wrong values. */
#if defined(__wasm_simd128__) && __clang_major__ >= 16
#include <wasm_simd128.h>

#define VECTOR_BYTES 16
#define IN_FLIGHT 4 /* the engine may have only x86's 16 registers */
#define SLICES_AES
#include "vector.h"

INLINE vu32 rotate_left(vu32 x, unsigned constant) {
    return x << constant | x >> (32 - constant);
}

/* A shift has one count for all lanes, so this goes by the bits of the amounts. */
INLINE vu32 rotate_right(vu32 x, vu32 amounts) {
    SDRAW_UNROLL
    for (unsigned bit = 0; bit < 5; bit++) {
        x = blend_u32((m32)(amounts << (31 - bit)) >> 31, rotate_left(x, 32 - (1U << bit)), x);
    }
    return x;
}

INLINE vu64 multiply_low_words(vu64 a, vu64 b) {
    return (vu64)wasm_u64x2_extmul_low_u32x4(wasm_i32x4_shuffle((v128_t)a, (v128_t)a, 0, 2, 0, 2),
                                             wasm_i32x4_shuffle((v128_t)b, (v128_t)b, 0, 2, 0, 2));
}

INLINE vf32 sqrt_f32(vf32 x) {
    return (vf32)wasm_f32x4_sqrt((v128_t)x);
}
INLINE vf64 sqrt_f64(vf64 x) {
    return (vf64)wasm_f64x2_sqrt((v128_t)x);
}
INLINE vf64 floor_f64(vf64 x) {
    return (vf64)wasm_f64x2_floor((v128_t)x);
}

INLINE vu32 lesser_u32(vu32 a, vu32 b) {
    return (vu32)wasm_u32x4_min((v128_t)a, (v128_t)b);
}

/* pmin(x, y) is y < x ? y : x, and pmax(x, y) is x < y ? y : x. */
INLINE vf32 lesser_f32(vf32 a, vf32 b) {
    return (vf32)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}
INLINE vf32 greater_f32(vf32 a, vf32 b) {
    return (vf32)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}
INLINE vf64 lesser_f64(vf64 a, vf64 b) {
    return (vf64)wasm_f64x2_pmin((v128_t)b, (v128_t)a);
}
INLINE vf64 greater_f64(vf64 a, vf64 b) {
    return (vf64)wasm_f64x2_pmax((v128_t)b, (v128_t)a);
}

INLINE unsigned bits_of_m32(m32 mask) {
    return (unsigned)wasm_i32x4_bitmask((v128_t)mask);
}
INLINE unsigned bits_of_m64(m64 mask) {
    return (unsigned)wasm_i64x2_bitmask((v128_t)mask);
}

INLINE void store_u32_as_u16(void *out, vu32 x) {
    const v128_t halves = (v128_t)(x & 0xFFFF);
    wasm_v128_store64_lane(out, wasm_u16x8_narrow_i32x4(halves, halves), 0);
}

INLINE void store_u32_as_u8(void *out, vu32 x) {
    const v128_t halves = wasm_u16x8_narrow_i32x4((v128_t)(x & 0xFF), (v128_t)(x & 0xFF));
    wasm_v128_store32_lane(out, wasm_u8x16_narrow_i16x8(halves, halves), 0);
}

INLINE void unzip_u32(const vu32 pair[2], vu32 *evens, vu32 *odds) {
    *evens = __builtin_shufflevector(pair[0], pair[1], 0, 2, 4, 6);
    *odds = __builtin_shufflevector(pair[0], pair[1], 1, 3, 5, 7);
}

INLINE void zip_u32(vu32 evens, vu32 odds, vu32 pair[2]) {
    pair[0] = __builtin_shufflevector(evens, odds, 0, 4, 1, 5);
    pair[1] = __builtin_shufflevector(evens, odds, 2, 6, 3, 7);
}

INLINE vu32 look_up_u32(vu32 table, vu32 index) {
    const vu32 bytes = (index & 3) * 0x04040404 + 0x03020100;
    return (vu32)wasm_i8x16_swizzle((v128_t)table, (v128_t)bytes);
}

INLINE void transpose_f64(vf64 *a, vf64 *b) {
    const vf64 evens = __builtin_shufflevector(*a, *b, 0, 2);
    *b = __builtin_shufflevector(*a, *b, 1, 3);
    *a = evens;
}

#define KERNELS sdraw_kernels_portable
#define ISA_NAME "simd128"
#endif

#endif
