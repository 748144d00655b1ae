/* The instructions in use, and the thread count. No setting changes a single bit of any result. */
#ifndef SAMEDRAW_SETTINGS_H
#define SAMEDRAW_SETTINGS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sdraw_settings {
    const char *isa; /* "portable", "avx2", "avx512", "neon" or WebAssembly's "simd128" */
    int threads;     /* the most that one call uses */
} sdraw_settings;

/* Fails, as every sampler then does, if SAMEDRAW_ISA, SAMEDRAW_AES or SAMEDRAW_THREADS cannot be
 * followed. */
SDRAW_API sdraw_status sdraw_get_settings(sdraw_settings *out);

/* NULL picks the fastest that the CPU has. */
SDRAW_API sdraw_status sdraw_set_isa(const char *isa);

/* How ARS does its rounds: "vaes" on whole vectors, "aes" on 128 bits (x86's or Arm's), or
 * "tables", which the portable instruction set always uses. NULL picks the fastest that the CPU
 * has. */
SDRAW_API sdraw_status sdraw_set_aes(const char *name);
SDRAW_API sdraw_status sdraw_get_aes(const char **out);

#define SDRAW_MAX_THREADS 1024

/* 0 means as many as the process may use, by its affinity and CPU quota. */
SDRAW_API sdraw_status sdraw_set_threads(int threads);

#ifdef __cplusplus
}
#endif
#endif
