/* The lanes of the GPU: width 1, with floats that no compiler flag can change.
 *
 * nvcc fuses a * b + c by default, and under --use_fast_math it flushes subnormals and approximates
 * even in __fmul_rn. So each operation is one PTX instruction with an explicit rounding, which the
 * assembler never fuses. Off the device it is the plain operator, for tests that run on the host.
 */

#define INLINE static __host__ __device__ __forceinline__
#define BODY INLINE
#define OUTLINED INLINE
#define RARE INLINE
#define ALWAYS_OUTLINED static inline __host__ __device__ __attribute__((noinline))
#define MEMBER __host__ __device__ __forceinline__
#define BATCH 1

// NOLINTBEGIN(bugprone-macro-parentheses)
#ifdef __CUDA_ARCH__
#define PTX(result, plain, ...) asm(__VA_ARGS__)
#else
#define PTX(result, plain, ...) result = (plain)
#endif

#define LANE_ARITHMETIC(lane, op, instruction, r)                                                  \
    friend MEMBER lane operator op(lane a, lane b) {                                               \
        lane x;                                                                                    \
        PTX(x.value, a.value op b.value, instruction " %0, %1, %2;"                                \
            : "=" r(x.value)                                                                       \
            : r(a.value), r(b.value));                                                             \
        return x;                                                                                  \
    }                                                                                              \
    friend MEMBER lane &operator op##=(lane &a, lane b) {                                          \
        return a = a op b;                                                                         \
    }

#define LANE_COMPARISON(lane, op, instruction, r)                                                  \
    friend MEMBER int operator op(lane a, lane b) {                                                \
        int x;                                                                                     \
        PTX(x, a.value op b.value,                                                                 \
            "{ .reg .pred p; " instruction " p, %1, %2; selp.b32 %0, 1, 0, p; }"                   \
            : "=r"(x)                                                                              \
            : r(a.value), r(b.value));                                                             \
        return x;                                                                                  \
    }

#define LANE_FUNCTION(to, name, from, plain, instruction, to_r, from_r)                            \
    INLINE to name(from a) {                                                                       \
        to x;                                                                                      \
        PTX(raw(x), plain, instruction " %0, %1;" : "=" to_r(raw(x)) : from_r(raw(a)));            \
        return x;                                                                                  \
    }

#define FLOAT_LANE(lane, real, suffix, r)                                                          \
    struct lane {                                                                                  \
        real value;                                                                                \
        lane() = default;                                                                          \
        MEMBER constexpr lane(real x) : value(x) {}                                                \
        LANE_ARITHMETIC(lane, +, "add.rn" suffix, r)                                               \
        LANE_ARITHMETIC(lane, -, "sub.rn" suffix, r)                                               \
        LANE_ARITHMETIC(lane, *, "mul.rn" suffix, r)                                               \
        LANE_ARITHMETIC(lane, /, "div.rn" suffix, r)                                               \
        LANE_COMPARISON(lane, <, "setp.lt" suffix, r)                                              \
        LANE_COMPARISON(lane, <=, "setp.le" suffix, r)                                             \
        LANE_COMPARISON(lane, >, "setp.gt" suffix, r)                                              \
        LANE_COMPARISON(lane, >=, "setp.ge" suffix, r)                                             \
        LANE_COMPARISON(lane, ==, "setp.eq" suffix, r)                                             \
        LANE_COMPARISON(lane, !=, "setp.neu" suffix, r)                                            \
    };                                                                                             \
    INLINE real &raw(lane &x) {                                                                    \
        return x.value;                                                                            \
    }                                                                                              \
    LANE_FUNCTION(lane, operator-, lane, -a.value, "neg" suffix, r, r)
// NOLINTEND(bugprone-macro-parentheses)

FLOAT_LANE(vf32, float, ".f32", "f")
FLOAT_LANE(vf64, double, ".f64", "d")

INLINE int32_t &raw(int32_t &x) {
    return x;
}
INLINE int64_t &raw(int64_t &x) {
    return x;
}

LANE_FUNCTION(vf32, sqrt_f32, vf32, sqrtf(a.value), "sqrt.rn.f32", "f", "f")
LANE_FUNCTION(vf64, sqrt_f64, vf64, sqrt(a.value), "sqrt.rn.f64", "d", "d")
LANE_FUNCTION(vf64, floor_f64, vf64, floor(a.value), "cvt.rmi.f64.f64", "d", "d")
LANE_FUNCTION(vf32, f32_of_i32, int32_t, (float)a, "cvt.rn.f32.s32", "f", "r")
LANE_FUNCTION(vf64, f64_of_i64, int64_t, (double)a, "cvt.rn.f64.s64", "d", "l")
LANE_FUNCTION(int64_t, i64_of_f64, vf64, (int64_t)a.value, "cvt.rzi.s64.f64", "l", "d")
LANE_FUNCTION(vf32, f32_of_f64, vf64, (float)a.value, "cvt.rn.f32.f64", "f", "d")
LANE_FUNCTION(vf64, f64_of_f32, vf32, (double)a.value, "cvt.f64.f32", "d", "f")

#define splat_f32(x) (vf32(x))
#define splat_f64(x) (vf64(x))

INLINE vf32 rounded_f32(vf32 x) {
    return x;
}
INLINE vf64 rounded_f64(vf64 x) {
    return x;
}

#include "../src/lanes/one_lane.h"
