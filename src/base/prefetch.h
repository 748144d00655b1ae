/* Asking for memory before it is needed. */
#ifndef SDRAW_BASE_PREFETCH_H
#define SDRAW_BASE_PREFETCH_H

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

#endif
