/* ThreeFry, the engine of anvl and JAX: the block function, typed states, keys and bit sources.
 * These calls give the numbers that those of rng.h give on this engine. In any call that moves
 * `rng`, a null pointer means the current generator of global.h. If that is ARS, a call that gives
 * a typed state, a key or a source fails, and the others give ARS's numbers. */
#ifndef SAMEDRAW_THREEFRY_H
#define SAMEDRAW_THREEFRY_H

#include "distribution.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ThreeFry's typed state: a generator without the tag of an sdraw_rng. It is a plain value to
 * copy and never free. Threads that share one must lock it. To avoid that, give each a child. */
typedef struct sdraw_state {
    uint64_t key;     /* The key, which is the seed unless this is a child. */
    uint64_t counter; /* The number of sampling calls made so far. */
} sdraw_state;

/* JAX's stateless key, which gives the same values each time that it is used. Either make
 * children of it or draw from it, never both, since the two would use the same bits. */
typedef struct sdraw_key {
    uint64_t bits; /* JAX's two words, of which the first is the high half. */
} sdraw_key;

/* Skein's key-schedule parity, and the rotations of Threefry-2x32, from Salmon, Moraes, Dror and
 * Shaw, "Parallel random numbers: as easy as 1, 2, 3" (2011). */
#define SDRAW_THREEFRY_PARITY 0x1BD11BDAU
#define SDRAW_THREEFRY_ROTATIONS                                                                   \
    { 13, 15, 26, 6, 17, 29, 16, 24 }

/* With a sanitizer's checks in them, unrolled kernels take minutes to compile. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SDRAW_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) ||                         \
    __has_feature(undefined_behavior_sanitizer)
#define SDRAW_SANITIZED
#endif
#endif

#if defined(SDRAW_SANITIZED)
#define SDRAW_UNROLL
#elif defined(__clang__) || defined(__CUDA_ARCH__)
#define SDRAW_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && !defined(__CUDACC__)
#define SDRAW_UNROLL _Pragma("GCC unroll 20")
#else
#define SDRAW_UNROLL
#endif

/* Returns the 64 bits at `position` under `key`. This is Threefry-2x32 with 20 rounds. */
SDRAW_INLINE uint64_t sdraw_block(uint64_t key, uint64_t position) {
    const unsigned rotation[8] = SDRAW_THREEFRY_ROTATIONS;
    const uint32_t k0 = (uint32_t)(key >> 32);
    const uint32_t k1 = (uint32_t)key;
    const uint32_t schedule[3] = {k0, k1, k0 ^ k1 ^ SDRAW_THREEFRY_PARITY};
    uint32_t w0 = (uint32_t)(position >> 32) + k0;
    uint32_t w1 = (uint32_t)position + k1;
    SDRAW_UNROLL
    for (unsigned round = 0; round < 20; round++) {
        w0 += w1;
        w1 = (w1 << rotation[round % 8] | w1 >> (32 - rotation[round % 8])) ^ w0;
        if (round % 4 == 3) {
            const unsigned injection = round / 4 + 1;
            w0 += schedule[injection % 3];
            w1 += schedule[(injection + 1) % 3] + injection;
        }
    }
    return (uint64_t)w0 << 32 | w1;
}

/* ---- States ---- */

/* Returns the state of this seed. */
SDRAW_INLINE sdraw_state sdraw_seed(uint64_t seed) {
    const sdraw_state state = {seed, 0};
    return state;
}

/* Makes the state of a seed that may be negative. As in JAX, one from -2^31 to -1 means seed +
 * 2^32. A lower one is refused. */
SDRAW_API sdraw_status sdraw_seed_signed(int64_t seed, sdraw_state *out);

/* Makes the state of a seed in decimal digits, from -2^31 to 2^64-1. */
SDRAW_API sdraw_status sdraw_seed_text(const char *seed, sdraw_state *out);

/* Makes a state with a seed from the operating system. */
SDRAW_API sdraw_status sdraw_seed_from_entropy(sdraw_state *out);

/* Makes `count` independent children, in one sampling call. */
SDRAW_API sdraw_status sdraw_split(sdraw_state *rng, sdraw_state *children, size_t count);

/* Makes one independent child, in one sampling call. */
SDRAW_API sdraw_status sdraw_fork(sdraw_state *rng, sdraw_state *child);

/* Makes one sampling call, and gives the key from which that call's values would come. */
SDRAW_API sdraw_status sdraw_fresh_key(sdraw_state *rng, sdraw_key *out);

/* Skips this many sampling calls, mod 2^64. */
SDRAW_API sdraw_status sdraw_advance(sdraw_state *rng, uint64_t calls);

/* Returns the child that has this `id`. It is the same whatever `parent` has drawn. */
SDRAW_API sdraw_state sdraw_derive(sdraw_state parent, uint64_t id);

/* Does the same with a name in place of the id. The name is UTF-8 of `length` bytes. */
SDRAW_API sdraw_status sdraw_derive_name(sdraw_state parent, const char *name, size_t length,
                                         sdraw_state *child);

/* Makes the child of each of `count` ids. */
SDRAW_API sdraw_status sdraw_derive_many(sdraw_state parent, const uint64_t *ids, size_t count,
                                         sdraw_state *children);

/* These save and restore a state, in the text of sdraw_rng_to_text. */
SDRAW_API void sdraw_state_to_text(sdraw_state state, char text[SDRAW_TEXT_SIZE]);
SDRAW_API sdraw_status sdraw_state_from_text(const char *text, size_t length, sdraw_state *out);

/* Returns a copy of the state as a generator for rng.h. Drawing from it moves only the copy. */
SDRAW_INLINE sdraw_rng sdraw_rng_of_state(sdraw_state state) {
    const sdraw_rng rng = {SDRAW_THREEFRY, SDRAW_DEFAULT_TYPE, {state.key, state.counter, 0}};
    return rng;
}

/* Converts a generator back to a typed state, and fails if it has another engine. */
SDRAW_API sdraw_status sdraw_state_of_rng(const sdraw_rng *rng, sdraw_state *out);

/* ---- Keys ---- */

/* Returns the key as a generator for rng.h, which no call moves. */
SDRAW_INLINE sdraw_rng sdraw_rng_of_key(sdraw_key key) {
    const sdraw_rng rng = {SDRAW_THREEFRY_KEY, SDRAW_DEFAULT_TYPE, {key.bits, 0, 0}};
    return rng;
}

/* Returns the key's child for `data`, as JAX's `fold_in` does. */
SDRAW_INLINE sdraw_key sdraw_key_fold_in(sdraw_key key, uint64_t data) {
    const sdraw_key child = {sdraw_block(key.bits, data)};
    return child;
}

/* Makes `count` children of the key, as JAX's `split` does. */
SDRAW_API sdraw_status sdraw_key_split(sdraw_key key, sdraw_key *children, size_t count);

/* ---- Shuffling, and choosing without replacement ---- */

/* These put `count` items, of `item_size` bytes each, in a random order. */
SDRAW_API sdraw_status sdraw_shuffle(sdraw_state *rng, void *items, size_t count, size_t item_size);
SDRAW_API sdraw_status sdraw_key_shuffle(sdraw_key key, void *items, size_t count,
                                         size_t item_size);

/* These write the indices from 0 to count - 1, in the order in which a shuffle would leave them.
 * `type` is any integer type that holds them. */
SDRAW_API sdraw_status sdraw_permutation(sdraw_state *rng, sdraw_type type, void *out,
                                         size_t count);
SDRAW_API sdraw_status sdraw_key_permutation(sdraw_key key, sdraw_type type, void *out,
                                             size_t count);

/* These choose `count` distinct indices below `population`, and write them in the order chosen.
 * `weights` is NULL for equal odds, or an array of `population` weights. */
SDRAW_API sdraw_status sdraw_choose_distinct(sdraw_state *rng, int64_t *out, size_t count,
                                             uint64_t population, const sdraw_param *weights);
SDRAW_API sdraw_status sdraw_key_choose_distinct(sdraw_key key, int64_t *out, size_t count,
                                                 uint64_t population, const sdraw_param *weights);

/* ---- Bit sources: one request at a time, for a sampler of your own ---- */

/* A sequence of 64-bit blocks, all from one sampling call. It gives the values of an
 * sdraw_bit_source, but keeps no buffer. It is a plain value to copy or store. */
typedef struct sdraw_source {
    uint64_t key;      /* The call's fresh key. */
    uint64_t position; /* The number of blocks taken so far. */
} sdraw_source;

/* Starts a source, in one sampling call. */
SDRAW_API sdraw_status sdraw_source_from_state(sdraw_state *rng, sdraw_source *out);

/* Returns the next block. */
SDRAW_INLINE uint64_t sdraw_source_u64(sdraw_source *source) {
    return sdraw_block(source->key, source->position++);
}

/* Takes the next block, and returns the exclusive or of its two halves. */
SDRAW_INLINE uint32_t sdraw_source_u32(sdraw_source *source) {
    const uint64_t block = sdraw_source_u64(source);
    return (uint32_t)(block >> 32) ^ (uint32_t)block;
}

/* Takes the next block, and returns a uniform on [0, 1) from its top 52 bits. */
SDRAW_INLINE double sdraw_source_f64(sdraw_source *source) {
    return (double)(int64_t)(sdraw_source_u64(source) >> 12) / 4503599627370496.0; /* 2^52 */
}

/* Fills `size` bytes with the next blocks, in little-endian order, at vector speed. What is left
 * of the last block is dropped. */
SDRAW_API sdraw_status sdraw_source_bytes(sdraw_source *source, void *out, size_t size);

#ifdef __cplusplus
}
#endif
#endif
