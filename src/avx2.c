/* The kernels for AVX2. */
#include "lanes/strict.h"

#include "system/isa.h"

#ifdef SDRAW_HAS_X86_KERNELS
#include "lanes/x86_intrinsics.h"

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#define IN_FLIGHT 4 /* Clang gains nothing from more, and stops unrolling under TAKE_TURN */
#else
#pragma GCC target("avx2")
#define IN_FLIGHT 6
#define TAKE_TURN(x) __asm__ volatile("" : "+x"(x))
#endif

#define VECTOR_BYTES 32
#define VECTOR_REGISTER "x"
#define HAS_OWN_BLENDS
#include "lanes/vector.h"

INLINE vu32 blend_u32(m32 mask, vu32 yes, vu32 no) {
    return (vu32)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)mask);
}
INLINE vu64 blend_u64(m64 mask, vu64 yes, vu64 no) {
    return (vu64)_mm256_blendv_pd((__m256d)no, (__m256d)yes, (__m256d)mask);
}

INLINE vu32 rotate_left(vu32 x, unsigned constant) {
    if (constant % 8 != 0) {
        return x << constant | x >> (32 - constant);
    }
    const uint32_t order = 0x03020100U << constant | 0x03020100U >> (32 - constant);
    return (vu32)_mm256_shuffle_epi8((__m256i)x,
                                     (__m256i)((lane_numbers_u32() & 3) * 0x04040404 + order));
}

INLINE vu32 rotate_right(vu32 x, vu32 amounts) {
    /* These shifts give 0 for a count of 32, where C's are undefined. */
    return (vu32)(_mm256_srlv_epi32((__m256i)x, (__m256i)amounts) |
                  _mm256_sllv_epi32((__m256i)x, (__m256i)(32 - amounts)));
}

INLINE vu64 multiply_low_words(vu64 a, vu64 b) {
    return (vu64)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}
INLINE vf32 sqrt_f32(vf32 x) {
    return _mm256_sqrt_ps(x);
}
INLINE vf64 sqrt_f64(vf64 x) {
    return _mm256_sqrt_pd(x);
}
INLINE vf64 floor_f64(vf64 x) {
    return _mm256_floor_pd(x);
}
INLINE vu32 lesser_u32(vu32 a, vu32 b) {
    return (vu32)_mm256_min_epu32((__m256i)a, (__m256i)b);
}
INLINE vf32 lesser_f32(vf32 a, vf32 b) {
    return _mm256_min_ps(a, b);
}
INLINE vf32 greater_f32(vf32 a, vf32 b) {
    return _mm256_max_ps(a, b);
}
INLINE vf64 lesser_f64(vf64 a, vf64 b) {
    return _mm256_min_pd(a, b);
}
INLINE vf64 greater_f64(vf64 a, vf64 b) {
    return _mm256_max_pd(a, b);
}
INLINE unsigned bits_of_m32(m32 mask) {
    return (unsigned)_mm256_movemask_ps((__m256)mask);
}
INLINE unsigned bits_of_m64(m64 mask) {
    return (unsigned)_mm256_movemask_pd((__m256d)mask);
}

INLINE __m128i pack_u16(vu32 x) {
    return _mm_packus_epi32(_mm256_castsi256_si128((__m256i)x),
                            _mm256_extracti128_si256((__m256i)x, 1));
}

INLINE void store_u32_as_u16(void *out, vu32 x) {
    _mm_storeu_si128(out, pack_u16(x & 0xFFFF));
}

INLINE void store_u32_as_u8(void *out, vu32 x) {
    const __m128i bytes = _mm_packus_epi16(pack_u16(x & 0xFF), _mm_setzero_si128());
    memcpy(out, &bytes, 8);
}

INLINE void unzip_u32(const vu32 pair[2], vu32 *evens, vu32 *odds) {
    *evens = (vu32)_mm256_shuffle_ps((__m256)pair[0], (__m256)pair[1], 0x88);
    *odds = (vu32)_mm256_shuffle_ps((__m256)pair[0], (__m256)pair[1], 0xDD);
}

INLINE void zip_u32(vu32 evens, vu32 odds, vu32 pair[2]) {
    pair[0] = (vu32)_mm256_unpacklo_epi32((__m256i)evens, (__m256i)odds);
    pair[1] = (vu32)_mm256_unpackhi_epi32((__m256i)evens, (__m256i)odds);
}

INLINE vu32 natural_order(vu32 x) {
    return (vu32)_mm256_permute4x64_epi64((__m256i)x, 0xD8);
}

INLINE void interleave_u32(vu32 evens, vu32 odds, vu32 pair[2]) {
    zip_u32(natural_order(evens), natural_order(odds), pair);
}

INLINE vu32 look_up_u32(vu32 table, vu32 index) {
    return (vu32)_mm256_permutevar8x32_epi32((__m256i)table, (__m256i)index);
}

INLINE vu64 repeated_pair(vpair pair) {
    return (vu64)_mm256_broadcastsi128_si256((__m128i)pair);
}

INLINE vu64 vector_of_pairs(const vpair *pairs) {
    return (vu64)_mm256_set_m128i((__m128i)pairs[1], (__m128i)pairs[0]);
}

INLINE void transpose_f64(vf64 *a, vf64 *b) {
    const vf64 evens = _mm256_unpacklo_pd(*a, *b);
    *b = _mm256_unpackhi_pd(*a, *b);
    *a = evens;
}

#define KERNELS sdraw_kernels_avx2
#define ISA_NAME "avx2"
#include "read/kernels.h"

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
