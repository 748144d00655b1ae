/* The instructions in use, and the thread count. No setting changes a single bit of any result. */
#ifndef SAMEDRAW_SETTINGS_H
#define SAMEDRAW_SETTINGS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The settings in force, for the whole process. */
typedef struct sdraw_settings {
    /* The instruction set: "portable", "avx2", "avx512", "neon", or WebAssembly's "simd128". */
    const char *isa;
    /* The most threads that one call uses. */
    int threads;
} sdraw_settings;

/* Gives the settings in force. If one of the environment variables SAMEDRAW_ISA, SAMEDRAW_AES
 * and SAMEDRAW_THREADS cannot be followed, this fails, and so does every sampler. */
SDRAW_API sdraw_status sdraw_get_settings(sdraw_settings *out);

/* Chooses the instruction set by its name, or with NULL the fastest that the CPU has. It fails
 * for one that the CPU lacks. */
SDRAW_API sdraw_status sdraw_set_isa(const char *isa);

/* Chooses how ARS does its rounds, or with NULL the fastest way that the CPU has. "vaes" works
 * on whole vectors, and "aes" on 128 bits, on x86 or Arm. "tables" needs no AES instructions,
 * and the portable instruction set always uses it. */
SDRAW_API sdraw_status sdraw_set_aes(const char *name);

/* Gives the name of the way that is in use. */
SDRAW_API sdraw_status sdraw_get_aes(const char **out);

/* The greatest number that sdraw_set_threads takes. */
#define SDRAW_MAX_THREADS 1024

/* Sets the most threads that one call uses. 0 means as many as the process's affinity and CPU
 * quota allow. */
SDRAW_API sdraw_status sdraw_set_threads(int threads);

#ifdef __cplusplus
}
#endif
#endif
