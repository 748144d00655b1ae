/* The kernels for NEON, which every 64-bit Arm CPU has. */
#include "lanes/strict.h"

#include "system/isa.h"

#ifdef SDRAW_HAS_NEON_KERNELS
#include <arm_neon.h>

#define VECTOR_BYTES 16
#define VECTOR_REGISTER "w"
#define IN_FLIGHT 8
#define CONVERTS_I64
#include "lanes/vector.h"

INLINE vu32 rotate_left(vu32 x, unsigned constant) {
    if (constant == 16) {
        return (vu32)vrev32q_u16((uint16x8_t)x);
    }
    return (x << constant) + (x >> (32 - constant)); /* the sum is one shift-and-accumulate */
}

INLINE vu32 rotate_right(vu32 x, vu32 amounts) {
    /* A negative count shifts right, and 32 gives 0. */
    return (vu32)(vshlq_u32((uint32x4_t)x, (int32x4_t)(0 - amounts)) |
                  vshlq_u32((uint32x4_t)x, (int32x4_t)(32 - amounts)));
}

INLINE vu64 multiply_low_words(vu64 a, vu64 b) {
    return (vu64)vmull_u32(vmovn_u64((uint64x2_t)a), vmovn_u64((uint64x2_t)b));
}

INLINE vf32 sqrt_f32(vf32 x) {
    return (vf32)vsqrtq_f32((float32x4_t)x);
}
INLINE vf64 sqrt_f64(vf64 x) {
    return (vf64)vsqrtq_f64((float64x2_t)x);
}
INLINE vf64 floor_f64(vf64 x) {
    return (vf64)vrndmq_f64((float64x2_t)x);
}

INLINE vu32 lesser_u32(vu32 a, vu32 b) {
    return (vu32)vminq_u32((uint32x4_t)a, (uint32x4_t)b);
}

/* NEON's own minimum and maximum treat zeros and NaN differently. */
INLINE vf32 lesser_f32(vf32 a, vf32 b) {
    return (vf32)blend_u32((m32)(a < b), (vu32)a, (vu32)b);
}
INLINE vf32 greater_f32(vf32 a, vf32 b) {
    return (vf32)blend_u32((m32)(a > b), (vu32)a, (vu32)b);
}
INLINE vf64 lesser_f64(vf64 a, vf64 b) {
    return (vf64)blend_u64((m64)(a < b), (vu64)a, (vu64)b);
}
INLINE vf64 greater_f64(vf64 a, vf64 b) {
    return (vf64)blend_u64((m64)(a > b), (vu64)a, (vu64)b);
}

INLINE unsigned bits_of_m32(m32 mask) {
    const vu32 weights = {1, 2, 4, 8};
    return vaddvq_u32((uint32x4_t)((vu32)mask & weights));
}

INLINE unsigned bits_of_m64(m64 mask) {
    const vu64 weights = {1, 2};
    return (unsigned)vaddvq_u64((uint64x2_t)((vu64)mask & weights));
}

INLINE void store_u32_as_u16(void *out, vu32 x) {
    const uint16x4_t values = vmovn_u32((uint32x4_t)x);
    memcpy(out, &values, 8);
}

INLINE void store_u32_as_u8(void *out, vu32 x) {
    const uint16x4_t halves = vmovn_u32((uint32x4_t)x);
    const uint8x8_t values = vmovn_u16(vcombine_u16(halves, halves));
    memcpy(out, &values, 4);
}

INLINE void unzip_u32(const vu32 pair[2], vu32 *evens, vu32 *odds) {
    *evens = (vu32)vuzp1q_u32((uint32x4_t)pair[0], (uint32x4_t)pair[1]);
    *odds = (vu32)vuzp2q_u32((uint32x4_t)pair[0], (uint32x4_t)pair[1]);
}

INLINE void zip_u32(vu32 evens, vu32 odds, vu32 pair[2]) {
    pair[0] = (vu32)vzip1q_u32((uint32x4_t)evens, (uint32x4_t)odds);
    pair[1] = (vu32)vzip2q_u32((uint32x4_t)evens, (uint32x4_t)odds);
}

INLINE vu32 look_up_u32(vu32 table, vu32 index) {
    const vu32 bytes = (index & 3) * 0x04040404 + 0x03020100;
    return (vu32)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)bytes);
}

INLINE void transpose_f64(vf64 *a, vf64 *b) {
    const vf64 evens = (vf64)vtrn1q_f64((float64x2_t)*a, (float64x2_t)*b);
    *b = (vf64)vtrn2q_f64((float64x2_t)*a, (float64x2_t)*b);
    *a = evens;
}

#define KERNELS sdraw_kernels_neon
#define ISA_NAME "neon"
#include "read/kernels.h"
#endif
