/* Asking for memory before it is needed. */
#ifndef SDRAW_BASE_PREFETCH_H
#define SDRAW_BASE_PREFETCH_H

#include <stddef.h>

#include "qualifiers.h"

/* In steps of a loop that jumps about in memory. */
#define FETCH_AHEAD 24

INLINE void fetch_for_reading(const void *address) {
#ifdef SDRAW_GNU_C
    __builtin_prefetch(address, 0);
#else
    (void)address;
#endif
}

INLINE void fetch_for_writing(const void *address) {
#ifdef SDRAW_GNU_C
    __builtin_prefetch(address, 1);
#else
    (void)address;
#endif
}

/* Where values are written in one burst, this lets memory work while they are being made. */
INLINE void expect_output(const char *out, size_t bytes) {
    for (size_t at = 0; at < bytes; at += 64) {
        fetch_for_writing(out + at);
    }
}

#endif
