/* The floats of width 1 on a CPU, in plain C11. */
#ifndef SDRAW_LANES_SCALAR_FLOATS_H
#define SDRAW_LANES_SCALAR_FLOATS_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "../base/qualifiers.h"

typedef float vf32;
typedef double vf64;

#define splat_f32(x) ((vf32)(x))
#define splat_f64(x) ((vf64)(x))

#if defined(SDRAW_GNU_C) && defined(__SSE2__)
#define KEEP_ROUNDED(x) __asm__("" : "+x"(x))
#elif defined(SDRAW_GNU_C) && defined(__aarch64__)
#define KEEP_ROUNDED(x) __asm__("" : "+w"(x))
#elif defined(SDRAW_GNU_C) && !defined(__wasm__) /* WebAssembly has nothing to fuse into */
#define KEEP_ROUNDED(x) __asm__("" : "+m"(x))
#else
#define KEEP_ROUNDED(x) (void)0
#endif

INLINE vf32 rounded_f32(vf32 x) {
    KEEP_ROUNDED(x);
    return x;
}

INLINE vf64 rounded_f64(vf64 x) {
    KEEP_ROUNDED(x);
    return x;
}

#if defined(SDRAW_GNU_C) && defined(__SSE2__)
#include <emmintrin.h>

#define HAS_SCALAR_F64_OPERATIONS

/* Left to itself, a compiler makes branches of these, or moves them through integer registers. */
INLINE vf64 lesser_f64(vf64 a, vf64 b) {
    __asm__("minsd {%1, %0|%0, %1}" : "+x"(a) : "xm"(b));
    return a;
}
INLINE vf64 greater_f64(vf64 a, vf64 b) {
    __asm__("maxsd {%1, %0|%0, %1}" : "+x"(a) : "xm"(b));
    return a;
}
#endif

/* IEEE 754 fixes these three exactly. The test keeps errno out of it. */
INLINE vf32 sqrt_f32(vf32 x) {
    return x >= 0 ? sqrtf(x) : NAN;
}
INLINE vf64 sqrt_f64(vf64 x) {
    return x >= 0 ? sqrt(x) : NAN;
}
INLINE vf64 floor_f64(vf64 x) {
    return floor(x);
}

INLINE vf32 f32_of_i32(int32_t x) {
    return (float)x;
}
INLINE vf64 f64_of_i64(int64_t x) {
    return (double)x;
}
INLINE int64_t i64_of_f64(vf64 x) {
    return (int64_t)x;
}
INLINE vf32 f32_of_f64(vf64 x) {
    return (float)x;
}
INLINE vf64 f64_of_f32(vf32 x) {
    return x;
}

#endif
