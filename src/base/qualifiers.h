/* How the shared bodies are declared on the CPU. The GPU has its own version. */
#ifndef SDRAW_BASE_QUALIFIERS_H
#define SDRAW_BASE_QUALIFIERS_H

#include "public.h"

/* clang-cl has GCC's extensions, but does not say so. */
#if defined(__GNUC__) || defined(__clang__)
#define SDRAW_GNU_C
#endif

/* The length of an array on the stack. MSVC has none of variable length. */
#ifdef SDRAW_GNU_C
#define STACK_ROOM(needed, most) (needed)
#else
#define STACK_ROOM(needed, most) (most)
#endif

/* For a test whose usual outcome the compiler cannot guess, and whose layout matters. */
#if defined(SDRAW_GNU_C) && !defined(__CUDACC__)
#define USUALLY(condition) __builtin_expect(!!(condition), 1)
#else
#define USUALLY(condition) (condition)
#endif
#define SELDOM(condition) (!USUALLY(!(condition)))

/* For a loop whose count is a constant only once it is inlined. Before that, Clang 14 takes
 * SDRAW_UNROLL as leave to unroll it in part, and its vectors then stay in memory. */
#if defined(__clang__) && !defined(SDRAW_SANITIZED)
#define UNROLL_INLINED _Pragma("clang loop unroll(full)")
#else
#define UNROLL_INLINED SDRAW_UNROLL
#endif

/* Before a long loop of which the GPU should have one copy. */
#ifdef __CUDACC__
#define KEEP_ROLLED _Pragma("unroll 1")
#else
#define KEEP_ROLLED
#endif

#ifdef _MSC_VER
#define THREAD_LOCAL __declspec(thread)
#else
#define THREAD_LOCAL _Thread_local
#endif

#ifndef BODY
#ifdef SDRAW_GNU_C
#define BODY static inline __attribute__((unused))
#if defined(__OPTIMIZE__) && !defined(SDRAW_SANITIZED)
#define INLINE static inline __attribute__((always_inline, unused))
#else
#define INLINE BODY
#endif
/* A loop over a column: one copy serves all its callers. */
#define OUTLINED static __attribute__((noinline, unused))
/* Work that few values need. It stays apart where a single value's path inlines the rest. */
#define RARE static __attribute__((noinline, unused))
/* Inlines all that it calls, but for what is OUTLINED. */
#ifdef SDRAW_SANITIZED
#define FLATTEN
#else
#define FLATTEN __attribute__((flatten))
#endif
#else
#define BODY static inline
#define FLATTEN
#define INLINE static inline
#define OUTLINED static
#define RARE static
#endif
/* Outlined on the GPU too, which inlines all else. It takes no pointers, to stay in registers. */
#define ALWAYS_OUTLINED OUTLINED
#endif

#endif
