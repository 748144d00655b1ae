/* What the other headers build on: the version, errors, the types of values, and the generator. */
#ifndef SAMEDRAW_BASE_H
#define SAMEDRAW_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The version of these headers. sdraw_version gives that of the library which is loaded. */
#define SDRAW_VERSION "0.3.0"

/* A package that embeds the sources defines SDRAW_API as nothing, to keep its copy private. */
#ifndef SDRAW_API
#if defined(__GNUC__) && !defined(_WIN32)
#define SDRAW_API __attribute__((visibility("default")))
#else
#define SDRAW_API
#endif
#endif

/* Marks an inline function. The library also exports each one, for languages that cannot read a C
 * header. */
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

/* What a call that can fail returns. After a failure, sdraw_last_error gives the cause, and the
 * generator and the output are as they were. */
typedef enum sdraw_status {
    /* The call succeeded. */
    SDRAW_OK = 0,
    /* A pointer is null, a name is unknown, or shapes do not broadcast. */
    SDRAW_ERROR_ARGUMENT,
    /* A parameter is outside its domain. */
    SDRAW_ERROR_PARAMETER,
    /* The sampler does not give this type. */
    SDRAW_ERROR_TYPE,
    /* There are too many values or axes, or a piece lies outside its draw. */
    SDRAW_ERROR_SIZE,
    /* A seed is out of range, or a state is damaged. */
    SDRAW_ERROR_STATE,
    /* The global state was seeded before fork(): see global.h. */
    SDRAW_ERROR_INHERITED,
    /* An allocation failed. */
    SDRAW_ERROR_MEMORY,
    /* The system has no entropy, or this machine cannot follow a setting. */
    SDRAW_ERROR_SYSTEM,
    /* A call of the CUDA runtime failed. */
    SDRAW_ERROR_DEVICE,
    /* The host of host.h stopped the call. The output may be partly written. */
    SDRAW_ERROR_INTERRUPTED
} sdraw_status;

/* Returns the cause of this thread's latest failure, such as "normal: scale must be finite and
 * at least 0, not -1". The thread's next failure overwrites the text. */
SDRAW_API const char *sdraw_last_error(void);

/* The most axes that a draw or an array of parameters may have. */
#define SDRAW_MAX_RANK 16

/* The most parameters that an sdraw_error lists. */
#define SDRAW_MAX_MENTIONS 8

/* A place where an error's message names a parameter, alone or with an index, as in "shape[7]".
 * A binding can use it to put in its own name for the parameter, or to count from 1. */
typedef struct sdraw_mention {
    /* The first of the message's bytes that name it, and their number. */
    size_t start, length;
    /* The parameter's name, without the index. */
    const char *parameter;
    /* The number of axes in the index, or 0 if there is no index. */
    int rank;
    /* The number of axes that follow the index, where it picks a whole vector or matrix. */
    int inner_axes;
    /* The index along each axis, counted from 0. */
    uint64_t element[SDRAW_MAX_RANK];
} sdraw_mention;

/* A failure in parts, so that a program can act on it, or say it in its own terms. */
typedef struct sdraw_error {
    /* What the call returned. */
    sdraw_status status;
    /* The text that sdraw_last_error gives. */
    const char *message;
    /* The sampler's name, or NULL. If it is set, the message begins with it and ": ". */
    const char *sampler;
    /* How many of the mentions are in use. */
    int mention_count;
    /* The parameters that the message names. The first is the one at fault. */
    sdraw_mention mentions[SDRAW_MAX_MENTIONS];
} sdraw_error;

/* Returns this thread's latest failure. The thread's next failure overwrites its strings. */
SDRAW_API sdraw_error sdraw_last_error_fields(void);

/* Records a failure for sdraw_last_error, with a message that is formatted as printf would, and
 * returns `status`. This is for code that extends the library. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3), cold))
#endif
SDRAW_API sdraw_status
sdraw_fail(sdraw_status status, const char *format, ...);

/* Returns the version of the library that is loaded, such as "0.3.0". */
SDRAW_API const char *sdraw_version(void);

/* The type of a draw's values, or of an array of parameters. */
typedef enum sdraw_type {
    SDRAW_DEFAULT_TYPE = 0, /* The sampler's usual type: see sdraw_rng_default_type. */
    SDRAW_F32,              /* float */
    SDRAW_F64,              /* double */
    SDRAW_F16,              /* IEEE binary16, held in a uint16_t */
    SDRAW_BF16,             /* bfloat16, held in a uint16_t */
    SDRAW_U8,               /* uint8_t */
    SDRAW_U16,              /* uint16_t */
    SDRAW_U32,              /* uint32_t */
    SDRAW_U64,              /* uint64_t */
    SDRAW_I8,               /* int8_t */
    SDRAW_I16,              /* int16_t */
    SDRAW_I32,              /* int32_t */
    SDRAW_I64,              /* int64_t */
    SDRAW_BOOL,             /* bool: one byte that is 0 or 1 */
    SDRAW_TYPE_COUNT        /* One past the last type here. A later library may have more. */
} sdraw_type;

/* Returns the size of one value in bytes, or 0 for an unknown type. */
SDRAW_API size_t sdraw_type_size(sdraw_type type);

/* Returns a name such as "f32" or "bool", or NULL for an unknown type. */
SDRAW_API const char *sdraw_type_name(sdraw_type type);

/* A source of random bits. The same seed gives other numbers on each engine. */
typedef enum sdraw_engine {
    SDRAW_THREEFRY,     /* ThreeFry, which gives the numbers of anvl. */
    SDRAW_PCG32,        /* PCG32, a sequential engine with a few of the samplers. */
    SDRAW_THREEFRY_KEY, /* JAX's stateless key. No call moves it, so each call repeats. */
    SDRAW_ARS,          /* ARS, the fastest on a CPU, and the engine of sdraw_default_rng. */
    SDRAW_ENGINE_COUNT  /* The number of engines here. A later library may have more. */
} sdraw_engine;

/* The most engines that any release with this ABI can have. */
#define SDRAW_MAX_ENGINES 16

/* The most 64-bit words in the state of any engine. */
#define SDRAW_MAX_WORDS 3

/* A generator of any engine, for the calls of rng.h and samplers.h. It is a plain value: a copy
 * draws the same numbers, and there is nothing to free. Threads that share one must lock it. To
 * avoid that, give each thread a child. */
typedef struct sdraw_rng {
    /* The engine, which says what the words mean. */
    sdraw_engine engine;
    /* The type of reals in a call that asks for SDRAW_DEFAULT_TYPE. You may set it to SDRAW_F32
     * or SDRAW_F64, and 0 means the engine's own. It is not saved in the generator's text. */
    sdraw_type real_type;
    /* The state. Words that the engine does not use are 0. */
    uint64_t words[SDRAW_MAX_WORDS];
} sdraw_rng;

/* The bytes that hold any state as text, with its terminator. */
#define SDRAW_TEXT_SIZE 64

#ifdef __cplusplus
}
#endif
#endif
