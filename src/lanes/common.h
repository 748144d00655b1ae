/* Operations that are the same at every width. */
#ifndef SDRAW_LANES_COMMON_H
#define SDRAW_LANES_COMMON_H

#include "lanes.h"

/* Any operand but the mask may be a plain number. */
#define pick_u32(mask, yes, no) blend_u32((m32)(mask), splat_u32(yes), splat_u32(no))
#define pick_u64(mask, yes, no) blend_u64((m64)(mask), splat_u64(yes), splat_u64(no))
#define pick_f32(mask, yes, no) blend_f32((m32)(mask), splat_f32(yes), splat_f32(no))
#define pick_f64(mask, yes, no) blend_f64((m64)(mask), splat_f64(yes), splat_f64(no))
#define min_f32(a, b) lesser_f32(splat_f32(a), splat_f32(b))
#define max_f32(a, b) greater_f32(splat_f32(a), splat_f32(b))
#define min_f64(a, b) lesser_f64(splat_f64(a), splat_f64(b))
#define max_f64(a, b) greater_f64(splat_f64(a), splat_f64(b))

#define not64(mask) ((m64)((mask) == 0))
#define any32(mask) (bits_of_m32((m32)(mask)) != 0)
#define any64(mask) (bits_of_m64((m64)(mask)) != 0)

/* Where an instruction set defines this, work on x stays in the order written. Compilers otherwise
 * regroup interleaved vectors, so that one step waits for the last, or registers run out. */
#ifndef TAKE_TURN
#define TAKE_TURN(x) (void)0
#endif

#define SIGN32 UINT32_C(0x80000000)
#define SIGN64 UINT64_C(0x8000000000000000)
#define LARGEST_F32 0x1.fffffep127F
#define LARGEST_F64 0x1.fffffffffffffp1023

INLINE vf32 blend_f32(m32 mask, vf32 yes, vf32 no) {
    return f32_of_bits(blend_u32(mask, bits_of_f32(yes), bits_of_f32(no)));
}

INLINE vf64 blend_f64(m64 mask, vf64 yes, vf64 no) {
#ifdef HAS_SCALAR_F64_OPERATIONS
    return mask ? yes : no;
#else
    return f64_of_bits(blend_u64(mask, bits_of_f64(yes), bits_of_f64(no)));
#endif
}

INLINE vu64 plus_one_where(m64 mask, vu64 x) {
    return LANES64 == 1 ? x + (vu64)mask : x - (vu64)mask;
}

INLINE vf32 abs_f32(vf32 x) {
    return f32_of_bits(bits_of_f32(x) & ~SIGN32);
}
INLINE vf64 abs_f64(vf64 x) {
#ifdef HAS_SCALAR_F64_OPERATIONS
    return fabs(x);
#else
    return f64_of_bits(bits_of_f64(x) & ~SIGN64);
#endif
}

/* An infinity becomes the largest finite value of its sign. */
INLINE vf32 saturate_f32(vf32 x) {
    return max_f32(-LARGEST_F32, min_f32(LARGEST_F32, x));
}
INLINE vf64 saturate_f64(vf64 x) {
    return max_f64(-LARGEST_F64, min_f64(LARGEST_F64, x));
}

/* The next float toward minus infinity. */
INLINE vf32 previous_f32(vf32 x) {
    const vu32 bits = bits_of_f32(x);
    return f32_of_bits(pick_u32(x > 0.0F, bits - 1, (bits | SIGN32) + 1));
}

INLINE vf64 previous_f64(vf64 x) {
    const vu64 bits = bits_of_f64(x);
    return f64_of_bits(pick_u64(x > 0.0, bits - 1, (bits | SIGN64) + 1));
}

/* For whole numbers in 0 .. 2^52-1, and much faster on AVX2 than the general conversions. */
INLINE vu64 small_u64_of_f64(vf64 x) {
    return bits_of_f64(x + 0x1p52) ^ UINT64_C(0x4330000000000000);
}
INLINE vf64 f64_of_small_u64(vu64 x) {
    return f64_of_bits(x | UINT64_C(0x4330000000000000)) - 0x1p52;
}

INLINE vf64 gather_f64(const void *table, vu64 index) {
    return f64_of_bits(gather_u64(table, index));
}

/* Vector v of a column that holds something other than f64. */
INLINE vu32 get_u32(const void *values, size_t v) {
    vu32 x;
    memcpy(&x, (const char *)values + v * sizeof x, sizeof x);
    return x;
}

INLINE vu64 get_u64(const void *values, size_t v) {
    vu64 x;
    memcpy(&x, (const char *)values + v * sizeof x, sizeof x);
    return x;
}

INLINE void put_u32(void *values, size_t v, vu32 x) {
    memcpy((char *)values + v * sizeof x, &x, sizeof x);
}
INLINE void put_u64(void *values, size_t v, vu64 x) {
    memcpy((char *)values + v * sizeof x, &x, sizeof x);
}
INLINE vf32 get_f32(const void *values, size_t v) {
    return f32_of_bits(get_u32(values, v));
}
INLINE vf64 get_f64(const void *values, size_t v) {
    return f64_of_bits(get_u64(values, v));
}
INLINE void put_f32(void *values, size_t v, vf32 x) {
    put_u32(values, v, bits_of_f32(x));
}
INLINE void put_f64(void *values, size_t v, vf64 x) {
    put_u64(values, v, bits_of_f64(x));
}

#endif
