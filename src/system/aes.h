/* The AES instructions that ARS's kernels use. */
#ifndef SDRAW_SYSTEM_AES_H
#define SDRAW_SYSTEM_AES_H

#include <stdatomic.h>

#include "isa.h"

typedef enum aes_kind { AES_BY_TABLES, AES_ON_PAIRS, AES_ON_VECTORS } aes_kind;

/* An aes_kind, or -1 until settings.h has chosen. */
extern SDRAW_HIDDEN atomic_int sdraw_chosen_aes;

static inline aes_kind aes_in_use(void) {
#ifdef __wasm__
    return AES_BY_TABLES;
#else
    const int chosen = atomic_load_explicit(&sdraw_chosen_aes, memory_order_relaxed);
    return chosen < 0 ? AES_BY_TABLES : (aes_kind)chosen;
#endif
}

#endif
