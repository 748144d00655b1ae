/* Loads that widen narrow numbers, at any alignment. */
#ifndef SDRAW_LANES_WIDEN_H
#define SDRAW_LANES_WIDEN_H

#include "lanes.h"

#if LANES32 == 1

INLINE vf64 load_f32_as_f64(const void *from) {
    float value;
    memcpy(&value, from, sizeof value);
    return value;
}

INLINE vu32 load_u16_as_u32(const void *from) {
    uint16_t value;
    memcpy(&value, from, sizeof value);
    return value;
}

#elif defined(__x86_64__) && VECTOR_BYTES == 64 /* GCC would convert each half on its own */

INLINE vf64 load_f32_as_f64(const void *from) {
    return _mm512_cvtps_pd(_mm256_loadu_ps(from));
}
INLINE vu32 load_u16_as_u32(const void *from) {
    return (vu32)_mm512_cvtepu16_epi32(_mm256_loadu_si256(from));
}

#elif defined(__x86_64__) && VECTOR_BYTES == 32

INLINE vf64 load_f32_as_f64(const void *from) {
    return _mm256_cvtps_pd(_mm_loadu_ps(from));
}
INLINE vu32 load_u16_as_u32(const void *from) {
    return (vu32)_mm256_cvtepu16_epi32(_mm_loadu_si128(from));
}

#else

INLINE vf64 load_f32_as_f64(const void *from) {
    float __attribute__((vector_size(VECTOR_BYTES / 2))) values;
    memcpy(&values, from, sizeof values);
    return __builtin_convertvector(values, vf64);
}

INLINE vu32 load_u16_as_u32(const void *from) {
    uint16_t __attribute__((vector_size(VECTOR_BYTES / 2))) values;
    memcpy(&values, from, sizeof values);
    return __builtin_convertvector(values, vu32);
}

#endif
#endif
