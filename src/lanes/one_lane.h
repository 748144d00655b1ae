/* The operations of vector.h at width 1, for the portable path and the GPU. */
#ifndef SDRAW_LANES_ONE_LANE_H
#define SDRAW_LANES_ONE_LANE_H

#include "../base/qualifiers.h"

#ifndef splat_f32 /* the GPU has its own */
#include "scalar_floats.h"
#endif

#define LANES32 1
#define LANES64 1
#define CONVERTS_I64

typedef uint32_t vu32;
typedef int32_t vi32;
typedef uint64_t vu64;
typedef int64_t vi64;
typedef int m32;
typedef int m64;

#define splat_u32(x) ((vu32)(x))
#define splat_u64(x) ((vu64)(x))

INLINE vu32 bits_of_f32(vf32 x) {
    vu32 bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

INLINE vu64 bits_of_f64(vf64 x) {
    vu64 bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

INLINE vf32 f32_of_bits(vu32 bits) {
    vf32 x;
    memcpy((void *)&x, &bits, sizeof x);
    return x;
}

INLINE vf64 f64_of_bits(vu64 bits) {
    vf64 x;
    memcpy((void *)&x, &bits, sizeof x);
    return x;
}

INLINE vu32 blend_u32(m32 mask, vu32 yes, vu32 no) {
    return mask ? yes : no;
}
INLINE vu64 blend_u64(m64 mask, vu64 yes, vu64 no) {
    return mask ? yes : no;
}

INLINE void store_f64_as_f32(void *out, vf64 x) {
    const vf32 value = f32_of_f64(x);
    memcpy(out, &value, sizeof value);
}

INLINE void store_u32_as_u16(void *out, vu32 x) {
    const uint16_t value = (uint16_t)x;
    memcpy(out, &value, sizeof value);
}

INLINE void store_u32_as_u8(void *out, vu32 x) {
    *(uint8_t *)out = (uint8_t)x;
}

INLINE vu32 low_words(const void *column, size_t v) {
    vu64 value;
    memcpy(&value, (const char *)column + v * 8, 8);
    return (vu32)value;
}

INLINE vu64 gather_u64(const void *table, vu64 index) {
#ifdef __CUDA_ARCH__
    return ((const uint64_t *)table)[index]; /* memcpy would load it a byte at a time */
#else
    vu64 value;
    memcpy(&value, (const char *)table + index * 8, 8);
    return value;
#endif
}

INLINE vu32 lane_numbers_u32(void) {
    return 0;
}
INLINE vu64 lane_numbers_u64(void) {
    return 0;
}
INLINE vu64 multiply_low_words(vu64 a, vu64 b) {
    return (vu64)(uint32_t)a * (uint32_t)b;
}
INLINE vu32 high_product_u32(vu32 x, uint32_t factor) {
    return (vu32)((vu64)x * factor >> 32);
}
INLINE vu32 lesser_u32(vu32 a, vu32 b) {
    return a < b ? a : b;
}
INLINE vf32 lesser_f32(vf32 a, vf32 b) {
    return a < b ? a : b;
}
INLINE vf32 greater_f32(vf32 a, vf32 b) {
    return a > b ? a : b;
}
#ifndef HAS_SCALAR_F64_OPERATIONS
INLINE vf64 lesser_f64(vf64 a, vf64 b) {
    return a < b ? a : b;
}
INLINE vf64 greater_f64(vf64 a, vf64 b) {
    return a > b ? a : b;
}
#endif
INLINE unsigned bits_of_m32(m32 mask) {
    return mask != 0;
}
INLINE unsigned bits_of_m64(m64 mask) {
    return mask != 0;
}

INLINE void unzip_u32(const vu32 pair[2], vu32 *evens, vu32 *odds) {
    *evens = pair[0];
    *odds = pair[1];
}

INLINE void zip_u32(vu32 evens, vu32 odds, vu32 pair[2]) {
    pair[0] = evens;
    pair[1] = odds;
}

INLINE void transpose_f64(vf64 *a, vf64 *b) {
    (void)a;
    (void)b;
}

#endif
