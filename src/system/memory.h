/* Memory for tables and for the work of making them. */
#ifndef SDRAW_SYSTEM_MEMORY_H
#define SDRAW_SYSTEM_MEMORY_H

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/* With small pages, faulting in a large array takes longer than filling it. */
static void *allocate_large(uint64_t bytes) {
    char *memory = bytes <= PTRDIFF_MAX ? malloc((size_t)bytes) : NULL;
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)1 << 21;
    if (memory && bytes >= 2 * huge_page) {
        const size_t skipped = huge_page - (uintptr_t)memory % huge_page;
        (void)madvise(memory + skipped, (size_t)bytes - skipped, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

#endif
