/* Random bits, one request at a time, for a sampler of your own. Any engine but PCG32 has such a
 * source. PCG32 needs none, since pcg32.h gives its outputs directly. */
#ifndef SAMEDRAW_BIT_SOURCE_H
#define SAMEDRAW_BIT_SOURCE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The number of blocks that a source makes at a time. */
#define SDRAW_BIT_SOURCE_BUFFER 64

/* A sequence of 64-bit blocks, all from one sampling call. Each request takes the next block. It
 * is a plain value, and to save it you need only `engine`, `key` and its position. */
typedef struct sdraw_bit_source {
    /* The engine that makes the blocks. */
    sdraw_engine engine;
    /* The words that identify the call. On ThreeFry they are the fresh key and zeros. */
    uint64_t key[SDRAW_MAX_WORDS];

    /* The rest is the library's. */
    uint64_t end; /* the position after the buffer's last block */
    size_t next;
    uint64_t unit_mask; /* the top 53 bits of a block, less any that the engine's `random` drops */
    uint64_t blocks[SDRAW_BIT_SOURCE_BUFFER];
} sdraw_bit_source;

/* Starts a source, in one sampling call. A null `rng` means the current generator of global.h. */
SDRAW_API sdraw_status sdraw_rng_bit_source(sdraw_rng *rng, sdraw_bit_source *out);

/* Restores a source from the engine, the key and the position that you saved. */
SDRAW_API sdraw_status sdraw_bit_source_resume(sdraw_engine engine,
                                               const uint64_t key[SDRAW_MAX_WORDS],
                                               uint64_t position, sdraw_bit_source *out);

/* Returns the number of blocks taken so far. */
SDRAW_INLINE_ON_HOST uint64_t sdraw_bit_source_position(const sdraw_bit_source *source) {
    return source->end - SDRAW_BIT_SOURCE_BUFFER + source->next;
}

/* Makes the next blocks. sdraw_bit_source_u64 calls this for you when its buffer is used up. */
SDRAW_API void sdraw_bit_source_refill(sdraw_bit_source *source);

/* Returns the next block. */
SDRAW_INLINE_ON_HOST uint64_t sdraw_bit_source_u64(sdraw_bit_source *source) {
    if (source->next == SDRAW_BIT_SOURCE_BUFFER) {
        sdraw_bit_source_refill(source);
    }
    return source->blocks[source->next++];
}

/* Takes the next block, and returns the exclusive or of its two halves. */
SDRAW_INLINE_ON_HOST uint32_t sdraw_bit_source_u32(sdraw_bit_source *source) {
    const uint64_t block = sdraw_bit_source_u64(source);
    return (uint32_t)(block >> 32) ^ (uint32_t)block;
}

/* Takes the next block, and returns a uniform on [0, 1) from its top bits. */
SDRAW_INLINE_ON_HOST double sdraw_bit_source_f64(sdraw_bit_source *source) {
    const uint64_t top = (sdraw_bit_source_u64(source) & source->unit_mask) >> 11;
    return (double)(int64_t)top / 9007199254740992.0; /* 2^53 */
}

/* Fills `size` bytes with the next blocks, in little-endian order, at vector speed. What is left
 * of the last block is dropped. */
SDRAW_API sdraw_status sdraw_bit_source_bytes(sdraw_bit_source *source, void *out, size_t size);

#ifdef __cplusplus
}
#endif
#endif
