/* How the shared bodies are declared on the CPU. The GPU has its own version. */
#ifndef SDRAW_BASE_QUALIFIERS_H
#define SDRAW_BASE_QUALIFIERS_H

#include "public.h"

#ifndef BODY
#ifdef __GNUC__
#define BODY static inline __attribute__((unused))
#if defined(__OPTIMIZE__) && !defined(SDRAW_SANITIZED)
#define INLINE static inline __attribute__((always_inline, unused))
#else
#define INLINE BODY
#endif
/* A loop over a column: one copy serves all its callers. */
#define OUTLINED static __attribute__((noinline, unused))
/* Inlines all that it calls, but for what is OUTLINED. */
#define FLATTENED static __attribute__((flatten))
#else
#define BODY static inline
#define FLATTENED static
#define INLINE static inline
#define OUTLINED static
#endif
/* Outlined on the GPU too, which inlines all else. It takes no pointers, to stay in registers. */
#define ALWAYS_OUTLINED OUTLINED
#endif

#endif
