/* What the CPU and the GPU both ask of a stochastic rounding. */
#ifndef SDRAW_READ_ROUNDING_CHECKS_H
#define SDRAW_READ_ROUNDING_CHECKS_H

#include "../base/types.h"

static inline sdraw_status check_rounding(const sdraw_draw *bits, const float *x, uint64_t count,
                                          sdraw_type type, const void *out) {
    if (bits->kind != SDRAW_BITS || bits->type != SDRAW_U32) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT, "stochastic_round: the draw must be of u32 bits");
    }
    if (!is_half_type(type)) {
        return sdraw_fail(SDRAW_ERROR_TYPE, "stochastic_round: the type must be f16 or bf16");
    }
    if (count > 0 && (!x || !out)) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT, "%s is a null pointer", x ? "out" : "x");
    }
    const uintptr_t from = (uintptr_t)x;
    const uintptr_t to = (uintptr_t)out;
    if (from < to ? to - from < count * 4 : from - to < count * 2) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT, "stochastic_round: out must not overlap x");
    }
    return SDRAW_OK;
}

#endif
