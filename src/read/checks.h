/* What the CPU's readers and the GPU's both ask of a draw and a range. */
#ifndef SDRAW_READ_CHECKS_H
#define SDRAW_READ_CHECKS_H

#include <inttypes.h>

#include "../base/types.h"

static inline sdraw_status check_made(const sdraw_draw *draw) {
    if ((unsigned)draw->kind >= SDRAW_KIND_COUNT || size_of_type(draw->type) == 0) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT,
                          "the draw was not made by one of the sdraw_draw_from functions");
    }
    return SDRAW_OK;
}

static inline sdraw_status check_range(uint64_t start, uint64_t count, uint64_t length,
                                       const char *whole_name) {
    if (start > length || count > length - start) {
        return sdraw_fail(SDRAW_ERROR_SIZE,
                          "%" PRIu64 " values from position %" PRIu64
                          " lie outside %s, of %" PRIu64,
                          count, start, whole_name, length);
    }
    return SDRAW_OK;
}

#endif
