/* The version, statuses and value types. */
#ifndef SAMEDRAW_BASE_H
#define SAMEDRAW_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SDRAW_VERSION "0.3.0"

/* A package that embeds the sources defines SDRAW_API as nothing, to keep its copy private. */
#ifndef SDRAW_API
#if defined(__GNUC__) && !defined(_WIN32)
#define SDRAW_API __attribute__((visibility("default")))
#else
#define SDRAW_API
#endif
#endif

/* The library also exports each such function, for languages that cannot read a C header. */
#ifndef SDRAW_INLINE
#ifdef __CUDACC__
#define SDRAW_INLINE static inline __host__ __device__
#else
#define SDRAW_INLINE static inline
#endif
#define SDRAW_INLINE_ON_HOST static inline
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* After any status but SDRAW_OK, the state and the output are as they were. */
typedef enum sdraw_status {
    SDRAW_OK = 0,
    SDRAW_ERROR_ARGUMENT,  /* a null pointer, an unknown name, shapes that do not broadcast */
    SDRAW_ERROR_PARAMETER, /* a parameter outside its domain */
    SDRAW_ERROR_TYPE,      /* a type that the sampler does not have */
    SDRAW_ERROR_SIZE,      /* too many values or axes, or a piece outside the draw */
    SDRAW_ERROR_STATE,     /* a seed out of range, or a damaged state */
    SDRAW_ERROR_INHERITED, /* the global state was seeded before fork() */
    SDRAW_ERROR_MEMORY,
    SDRAW_ERROR_SYSTEM,     /* no entropy, or a setting that this machine cannot follow */
    SDRAW_ERROR_DEVICE,     /* from the CUDA library */
    SDRAW_ERROR_INTERRUPTED /* by the host of host.h. An output may be partly written */
} sdraw_status;

/* The cause of this thread's latest failure, such as "gamma: shape[7] must be ..., not -1". */
SDRAW_API const char *sdraw_last_error(void);

#define SDRAW_MAX_RANK 16
#define SDRAW_MAX_MENTIONS 8

/* A parameter that a message names, alone or with an index: "shape[7]". */
typedef struct sdraw_mention {
    size_t start, length; /* the bytes of the message that name it */
    const char *parameter;
    int rank;       /* of the index; 0 where there is none */
    int inner_axes; /* the axes after the index, where it picks a whole vector or matrix */
    uint64_t element[SDRAW_MAX_RANK]; /* from 0, in row-major order of axes */
} sdraw_mention;

/* A failure in parts, so that a program can act on it, or say it in its own terms. */
typedef struct sdraw_error {
    sdraw_status status;
    const char *message; /* as sdraw_last_error gives it */
    const char *sampler; /* or NULL. If set, the message begins with it and ": " */
    int mention_count;   /* the first mention is the parameter at fault */
    sdraw_mention mentions[SDRAW_MAX_MENTIONS];
} sdraw_error;

/* This thread's latest failure. The next one overwrites its strings. */
SDRAW_API sdraw_error sdraw_last_error_fields(void);

/* For code that extends the library: sets that message, as printf would, and returns `status`. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3), cold))
#endif
SDRAW_API sdraw_status
sdraw_fail(sdraw_status status, const char *format, ...);

/* The version of the library that is loaded. */
SDRAW_API const char *sdraw_version(void);

typedef enum sdraw_type {
    SDRAW_DEFAULT_TYPE = 0, /* as a draw's type: what the sampler and engine give by default */
    SDRAW_F32,
    SDRAW_F64,
    SDRAW_F16,  /* IEEE binary16, held in a uint16_t */
    SDRAW_BF16, /* bfloat16, held in a uint16_t */
    SDRAW_U8,
    SDRAW_U16,
    SDRAW_U32,
    SDRAW_U64,
    SDRAW_I8,
    SDRAW_I16,
    SDRAW_I32,
    SDRAW_I64,
    SDRAW_BOOL, /* one byte, 0 or 1 */
    SDRAW_TYPE_COUNT
} sdraw_type;

SDRAW_API size_t sdraw_type_size(sdraw_type type);      /* in bytes; 0 if unknown */
SDRAW_API const char *sdraw_type_name(sdraw_type type); /* "f32", "bool", ...; NULL if unknown */

typedef enum sdraw_engine {
    SDRAW_THREEFRY,
    SDRAW_PCG32,
    SDRAW_THREEFRY_KEY, /* JAX's stateless key: no call moves it */
    SDRAW_ARS,          /* the fastest on a CPU, and sdraw_default_rng's */
    SDRAW_ENGINE_COUNT
} sdraw_engine;

#define SDRAW_MAX_WORDS 3

/* A generator of any engine: see rng.h. It is a plain value to copy, store and never free. Threads
 * that share one must lock it; to avoid that, give each a child. */
typedef struct sdraw_rng {
    sdraw_engine engine;
    /* Yours to set: SDRAW_F32 or SDRAW_F64 for reals of SDRAW_DEFAULT_TYPE; 0 for the engine's own.
     * It is no part of the text. */
    sdraw_type real_type;
    uint64_t words[SDRAW_MAX_WORDS]; /* as in the text; those that the engine lacks are 0 */
} sdraw_rng;

/* Room for any state as text, with its terminator. */
#define SDRAW_TEXT_SIZE 64

#ifdef __cplusplus
}
#endif
#endif
