/* A caller may have changed the rounding mode, flushed subnormals or enabled traps. Every entry
 * point that touches a float switches to IEEE 754's defaults, and back. */
#ifndef SDRAW_SYSTEM_FLOAT_ENV_H
#define SDRAW_SYSTEM_FLOAT_ENV_H

#include "../base/qualifiers.h"

#if defined(__GNUC__) && defined(__SSE2__)

typedef uint32_t float_env;

#define DEFAULT_MXCSR 0x1F80U
#define IS_DEFAULT_ENV(env) (((env) & ~0x3FU) == DEFAULT_MXCSR) /* the low bits are only flags */

INLINE float_env enter_float_env(void) {
    float_env caller;
    __asm__ volatile("stmxcsr %0" : "=m"(caller));
    if (!IS_DEFAULT_ENV(caller)) {
        const float_env ours = DEFAULT_MXCSR;
        __asm__ volatile("ldmxcsr %0" : : "m"(ours) : "memory");
    }
    return caller;
}

INLINE void leave_float_env(float_env caller) {
    if (!IS_DEFAULT_ENV(caller)) {
        __asm__ volatile("ldmxcsr %0" : : "m"(caller) : "memory");
    }
}

#elif defined(__GNUC__) && defined(__aarch64__)

typedef uint64_t float_env;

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
