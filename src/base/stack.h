/* A stack that runs out must stop at its guard page. A frame that is larger than a page can jump
 * over it into other memory, unless the pages on the way are touched in order.
 *
 * Only Windows' compilers can be relied on to touch them. Clang needs a flag, and GCC's
 * -fstack-clash-protection still skips a page now and then in a frame that is aligned for vectors.
 * So we touch them ahead of time: for the kernels in cpu_kernels(), and for any other large array
 * as it is declared. tests/c/test_stack.c checks the first, and tools/check-frames the second. */
#ifndef SDRAW_BASE_STACK_H
#define SDRAW_BASE_STACK_H

#include <stddef.h>

#include "qualifiers.h"

/* No kernel goes as much as a page beyond the first, and no light one beyond the second. */
#ifdef __OPTIMIZE__
#define KERNEL_STACK ((size_t)45 << 10)
#define LIGHT_KERNEL_STACK ((size_t)7 << 10)
#else
#define KERNEL_STACK ((size_t)96 << 10)
#define LIGHT_KERNEL_STACK KERNEL_STACK
#endif

/* WebAssembly has no guard, and a sanitizer makes frames of its own. */
#if defined(SDRAW_GNU_C) && !defined(_WIN32) && !defined(__wasm__) && !defined(SDRAW_SANITIZED)

/* A little less than a page, which also spreads the stores over the cache's sets. */
#define STACK_STEP ((size_t)4096 - 256)

/* The stack pointer goes a step at a time, so that a signal's frame cannot land past the guard. */
OUTLINED void touch_stack(size_t bytes) {
    size_t step = STACK_STEP;
    __asm__("" : "+r"(step)); /* constant steps could be merged into one frame */
    for (size_t touched = 0; touched < bytes; touched += STACK_STEP) {
        *(volatile char *)__builtin_alloca(step) = 1;
    }
}

/* The length is variable, so the array is made only after the touching. */
INLINE size_t touched_length(size_t length, size_t size) {
    touch_stack(length * size);
    __asm__ volatile("" : "+r"(length) : : "memory");
    return length;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define LARGE_ARRAY(type, name, length) type name[touched_length(length, sizeof(type))]

#else
#define touch_stack(bytes) ((void)0)
#define LARGE_ARRAY(type, name, length) type name[length]
#endif

#endif
