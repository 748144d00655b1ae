/* A caller may have changed the rounding mode, flushed subnormals or enabled traps. Every entry
 * point that touches a float switches to IEEE 754's defaults, and back. */
#ifndef SDRAW_SYSTEM_FLOAT_ENV_H
#define SDRAW_SYSTEM_FLOAT_ENV_H

#include "../base/qualifiers.h"

#if defined(__SSE2__) || defined(_M_X64)

typedef uint32_t float_env;

#define DEFAULT_MXCSR 0x1F80U
#define IS_DEFAULT_ENV(env) (((env) & ~0x3FU) == DEFAULT_MXCSR) /* the low bits are only flags */

#ifdef SDRAW_GNU_C /* which would move loads and stores across the intrinsics */
#define READ_MXCSR(env) __asm__ volatile("stmxcsr %0" : "=m"(env))
#define WRITE_MXCSR(env) __asm__ volatile("ldmxcsr %0" : : "m"(env) : "memory")
#else
#include <xmmintrin.h>
#define READ_MXCSR(env) ((env) = _mm_getcsr())
#define WRITE_MXCSR(env) _mm_setcsr(env)
#endif

INLINE bool is_in_default_float_env(void) {
    float_env caller;
    READ_MXCSR(caller);
    return IS_DEFAULT_ENV(caller);
}

INLINE float_env enter_float_env(void) {
    float_env caller;
    READ_MXCSR(caller);
    if (!IS_DEFAULT_ENV(caller)) {
        const float_env ours = DEFAULT_MXCSR;
        WRITE_MXCSR(ours);
    }
    return caller;
}

INLINE void leave_float_env(float_env caller) {
    if (!IS_DEFAULT_ENV(caller)) {
        WRITE_MXCSR(caller);
    }
}

#elif defined(SDRAW_GNU_C) && defined(__aarch64__)

typedef uint64_t float_env;

INLINE bool is_in_default_float_env(void) {
    float_env caller;
    __asm__ volatile("mrs %0, fpcr" : "=r"(caller));
    return caller == 0;
}

INLINE float_env enter_float_env(void) {
    float_env caller;
    __asm__ volatile("mrs %0, fpcr" : "=r"(caller));
    if (caller != 0) {
        __asm__ volatile("msr fpcr, xzr" : : : "memory");
    }
    return caller;
}

INLINE void leave_float_env(float_env caller) {
    if (caller != 0) {
        __asm__ volatile("msr fpcr, %0" : : "r"(caller) : "memory");
    }
}

#else
#include <fenv.h>

typedef fenv_t float_env;

/* Standard C cannot tell, but WebAssembly has no other. */
INLINE bool is_in_default_float_env(void) {
#ifdef __wasm__
    return true;
#else
    return false;
#endif
}

INLINE float_env enter_float_env(void) {
    float_env caller;
    (void)fegetenv(&caller);
    (void)fesetenv(FE_DFL_ENV);
    return caller;
}

INLINE void leave_float_env(float_env caller) {
    (void)fesetenv(&caller);
}

#endif

#define RETURN_IN_FLOAT_ENV(call)                                                                  \
    do {                                                                                           \
        const float_env caller_env = enter_float_env();                                            \
        const sdraw_status outcome = (call);                                                       \
        leave_float_env(caller_env);                                                               \
        return outcome;                                                                            \
    } while (0)

#endif
