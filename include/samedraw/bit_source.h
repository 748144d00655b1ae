/* Raw bits of any engine but PCG32, one request at a time, for samplers that are not ours.
 * PCG32 is its own source: see pcg32.h. */
#ifndef SAMEDRAW_BIT_SOURCE_H
#define SAMEDRAW_BIT_SOURCE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SDRAW_BIT_SOURCE_BUFFER 64

/* A plain value. Each request takes the next block of one sampling call. `engine`, `key` and the
 * position are all that there is to save. */
typedef struct sdraw_bit_source {
    sdraw_engine engine;
    uint64_t key[SDRAW_MAX_WORDS]; /* names the call; on ThreeFry, the fresh key and zeros */

    /* The rest is the library's. */
    uint64_t end; /* the position after the buffer's last block */
    size_t next;
    uint64_t unit_mask; /* the top 53 bits of a block, less any that the engine's `random` drops */
    uint64_t blocks[SDRAW_BIT_SOURCE_BUFFER];
} sdraw_bit_source;

/* One sampling call. A null `rng` means the current generator of global.h. */
SDRAW_API sdraw_status sdraw_rng_bit_source(sdraw_rng *rng, sdraw_bit_source *out);

SDRAW_API sdraw_status sdraw_bit_source_resume(sdraw_engine engine,
                                               const uint64_t key[SDRAW_MAX_WORDS],
                                               uint64_t position, sdraw_bit_source *out);

SDRAW_INLINE_ON_HOST uint64_t sdraw_bit_source_position(const sdraw_bit_source *source) {
    return source->end - SDRAW_BIT_SOURCE_BUFFER + source->next;
}

/* For sdraw_bit_source_u64, once its buffer is used up. */
SDRAW_API void sdraw_bit_source_refill(sdraw_bit_source *source);

SDRAW_INLINE_ON_HOST uint64_t sdraw_bit_source_u64(sdraw_bit_source *source) {
    if (source->next == SDRAW_BIT_SOURCE_BUFFER) {
        sdraw_bit_source_refill(source);
    }
    return source->blocks[source->next++];
}

SDRAW_INLINE_ON_HOST uint32_t sdraw_bit_source_u32(sdraw_bit_source *source) {
    const uint64_t block = sdraw_bit_source_u64(source);
    return (uint32_t)(block >> 32) ^ (uint32_t)block;
}

SDRAW_INLINE_ON_HOST double sdraw_bit_source_f64(sdraw_bit_source *source) {
    const uint64_t top = (sdraw_bit_source_u64(source) & source->unit_mask) >> 11;
    return (double)(int64_t)top / 9007199254740992.0; /* 2^53 */
}

/* Little-endian u64s, at vector speed; what is left of the last one is dropped. */
SDRAW_API sdraw_status sdraw_bit_source_bytes(sdraw_bit_source *source, void *out, size_t size);

#ifdef __cplusplus
}
#endif
#endif
