/* The kernels for AVX-512 (F, DQ, BW and VL: Skylake-SP, Zen 4 and later). */
#include "lanes/strict.h"

#include "system/isa.h"

#ifdef SDRAW_HAS_X86_KERNELS
#include "lanes/x86_intrinsics.h"

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512f,avx512dq,avx512bw,avx512vl"))),        \
                             apply_to = function)
#define IN_FLIGHT 4 /* Clang spills at 8 */
#else
#pragma GCC target("avx512f,avx512dq,avx512bw,avx512vl")
#define IN_FLIGHT 8
#endif

#define VECTOR_BYTES 64
#define VECTOR_REGISTER "v"
#define CONVERTS_I64
#define COMPARES_TO_BITS
#include "lanes/vector.h"

INLINE vu32 rotate_left(vu32 x, unsigned constant) {
    return x << constant | x >> (32 - constant);
}
INLINE vu32 rotate_right(vu32 x, vu32 amounts) {
    return (vu32)_mm512_rorv_epi32((__m512i)x, (__m512i)amounts);
}
INLINE vu64 multiply_low_words(vu64 a, vu64 b) {
    return (vu64)_mm512_mul_epu32((__m512i)a, (__m512i)b);
}
INLINE vf32 sqrt_f32(vf32 x) {
    return _mm512_sqrt_ps(x);
}
INLINE vf64 sqrt_f64(vf64 x) {
    return _mm512_sqrt_pd(x);
}
INLINE vf64 floor_f64(vf64 x) {
    return _mm512_floor_pd(x);
}
INLINE vu32 lesser_u32(vu32 a, vu32 b) {
    return (vu32)_mm512_min_epu32((__m512i)a, (__m512i)b);
}
INLINE vf32 lesser_f32(vf32 a, vf32 b) {
    return _mm512_min_ps(a, b);
}
INLINE vf32 greater_f32(vf32 a, vf32 b) {
    return _mm512_max_ps(a, b);
}
INLINE vf64 lesser_f64(vf64 a, vf64 b) {
    return _mm512_min_pd(a, b);
}
INLINE vf64 greater_f64(vf64 a, vf64 b) {
    return _mm512_max_pd(a, b);
}
INLINE unsigned bits_of_m32(m32 mask) {
    return _mm512_movepi32_mask((__m512i)mask);
}
INLINE unsigned bits_of_m64(m64 mask) {
    return _mm512_movepi64_mask((__m512i)mask);
}

INLINE unsigned bits_not_below(vf64 a, vf64 b) {
    return _mm512_cmp_pd_mask(a, b, _CMP_GE_OQ);
}

INLINE unsigned bits_above(vi32 a, vi32 b) {
    return _mm512_cmpgt_epi32_mask((__m512i)a, (__m512i)b);
}

INLINE vu32 count_above(vu32 counts, vi32 a, vi32 b) {
    return (vu32)_mm512_mask_add_epi32((__m512i)counts, (__mmask16)bits_above(a, b),
                                       (__m512i)counts, _mm512_set1_epi32(1));
}

INLINE void store_u32_as_u16(void *out, vu32 x) {
    _mm256_storeu_si256(out, _mm512_cvtepi32_epi16((__m512i)x));
}
INLINE void store_u32_as_u8(void *out, vu32 x) {
    _mm_storeu_si128(out, _mm512_cvtepi32_epi8((__m512i)x));
}

INLINE void unzip_u32(const vu32 pair[2], vu32 *evens, vu32 *odds) {
    *evens = (vu32)_mm512_shuffle_ps((__m512)pair[0], (__m512)pair[1], 0x88);
    *odds = (vu32)_mm512_shuffle_ps((__m512)pair[0], (__m512)pair[1], 0xDD);
}

INLINE void zip_u32(vu32 evens, vu32 odds, vu32 pair[2]) {
    pair[0] = (vu32)_mm512_unpacklo_epi32((__m512i)evens, (__m512i)odds);
    pair[1] = (vu32)_mm512_unpackhi_epi32((__m512i)evens, (__m512i)odds);
}

INLINE vu32 natural_order(vu32 x) {
    const vu64 order = {0, 2, 4, 6, 1, 3, 5, 7};
    return (vu32)_mm512_permutexvar_epi64((__m512i)order, (__m512i)x);
}

INLINE void interleave_u32(vu32 evens, vu32 odds, vu32 pair[2]) {
    const vu32 order = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
    pair[0] = (vu32)_mm512_permutex2var_epi32((__m512i)evens, (__m512i)order, (__m512i)odds);
    pair[1] = (vu32)_mm512_permutex2var_epi32((__m512i)evens, (__m512i)(order + 8), (__m512i)odds);
}

INLINE vu32 look_up_u32(vu32 table, vu32 index) {
    return (vu32)_mm512_permutexvar_epi32((__m512i)index, (__m512i)table);
}

INLINE vu64 repeated_pair(vpair pair) {
    return (vu64)_mm512_broadcast_i64x2((__m128i)pair);
}

INLINE vu64 vector_of_pairs(const vpair *pairs) {
    __m512i x = _mm512_castsi128_si512((__m128i)pairs[0]);
    x = _mm512_inserti64x2(x, (__m128i)pairs[1], 1);
    x = _mm512_inserti64x2(x, (__m128i)pairs[2], 2);
    return (vu64)_mm512_inserti64x2(x, (__m128i)pairs[3], 3);
}

#define HAS_SCALE_BY_POWER
INLINE vf64 scale_by_power(vf64 x, vf64 k) {
    return _mm512_scalef_pd(x, k);
}

#define HAS_PICK_FROM_TWO
INLINE vu64 pick_from_two(vu64 first, vu64 second, vu64 index) {
    return (vu64)_mm512_permutex2var_epi64((__m512i)first, (__m512i)index, (__m512i)second);
}

INLINE void transpose_f64(vf64 *a, vf64 *b) {
    const vf64 evens = _mm512_unpacklo_pd(*a, *b);
    *b = _mm512_unpackhi_pd(*a, *b);
    *a = evens;
}

#define KERNELS sdraw_kernels_avx512
#define ISA_NAME "avx512"
#include "read/kernels.h"

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
