/* PCG32, the sequential engine: PCG-XSH-RR with a 64-bit state (O'Neill, 2014).
 * A fill equals the same scalar calls one after another, and leaves the same state. The exception
 * is normals that keep no spare: SDRAW_NORMAL_PAIRS, and those of any type but f64. */
#ifndef SAMEDRAW_PCG32_H
#define SAMEDRAW_PCG32_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each output multiplies the state by this, and adds `inc`. */
#define SDRAW_PCG32_MULTIPLIER UINT64_C(6364136223846793005)

/* The sequence that a seed gets where none is named. */
#define SDRAW_PCG32_DEFAULT_SEQ 54

/* A PCG32 generator, without the tag of an sdraw_rng. It is a plain value to copy and never
 * free. The calls of this header take no null `rng`. */
typedef struct sdraw_pcg32 {
    uint64_t state; /* The state, which each output moves. */
    uint64_t inc;   /* The increment, which is odd and selects the sequence. */
    double spare;   /* The second normal of a pair, kept for the next call, or else 0. */
    bool has_spare; /* Whether such a normal is kept. */
} sdraw_pcg32;

/* ---- States ---- */

/* Returns the generator of this seed, on the sequence `seq`. Nearby values of `seq` give related
 * streams, so workers should use sdraw_pcg32_stream. */
SDRAW_API sdraw_pcg32 sdraw_pcg32_seed(uint64_t seed, uint64_t seq);

/* Names for the common purposes of sdraw_pcg32_stream. */
enum sdraw_purpose {
    SDRAW_PURPOSE_INIT = 1, /* "init", for a model's first weights. */
    SDRAW_PURPOSE_DROPOUT,  /* "dropout", for its masks. */
    SDRAW_PURPOSE_SHUFFLE,  /* "shuffle", for the order of its data. */
    SDRAW_PURPOSE_SAMPLE,   /* "sample", for sampling from it. */
    SDRAW_PURPOSE_MUTATION  /* "mutation", for random changes to it. */
};

/* Returns a separate stream of this seed for each purpose. A purpose is an sdraw_purpose, or any
 * other number, such as a worker's. */
SDRAW_API sdraw_pcg32 sdraw_pcg32_stream(uint64_t seed, uint64_t purpose);

/* Returns the seed of that stream, which mixes `seed` with `purpose`. Its sequence is `purpose`. */
SDRAW_API uint64_t sdraw_pcg32_child_seed(uint64_t seed, uint64_t purpose);

/* Finds a purpose by its name, such as "dropout". */
SDRAW_API sdraw_status sdraw_pcg32_find_purpose(const char *name, uint64_t *out);

/* Skips this many outputs, in logarithmic time. The count wraps at 2^64, so (uint64_t)-1 goes
 * one output back. */
SDRAW_API void sdraw_pcg32_advance(sdraw_pcg32 *rng, uint64_t outputs);

/* These save and restore the generator, in the text of sdraw_rng_to_text. */
SDRAW_API void sdraw_pcg32_to_text(const sdraw_pcg32 *rng, char text[SDRAW_TEXT_SIZE]);
SDRAW_API sdraw_status sdraw_pcg32_from_text(const char *text, size_t length, sdraw_pcg32 *out);

/* Finds the engine that a state's text names, without checking the rest of the text. */
SDRAW_API sdraw_status sdraw_engine_of_text(const char *text, size_t length, sdraw_engine *out);

/* These convert to and from the generator of rng.h. The second fails for another engine. */
SDRAW_API sdraw_rng sdraw_rng_of_pcg32(const sdraw_pcg32 *rng);
SDRAW_API sdraw_status sdraw_pcg32_of_rng(const sdraw_rng *rng, sdraw_pcg32 *out);

/* ---- One value. The inline arithmetic is exact, so no compiler flag can change it. ---- */

/* Returns the next output, of 32 random bits. */
SDRAW_INLINE uint32_t sdraw_pcg32_next(sdraw_pcg32 *rng) {
    const uint64_t old = rng->state;
    const uint32_t mixed = (uint32_t)((old >> 18 ^ old) >> 27);
    const uint32_t rotation = (uint32_t)(old >> 59);
    rng->state = old * SDRAW_PCG32_MULTIPLIER + rng->inc;
    return mixed >> rotation | mixed << ((32 - rotation) & 31);
}

/* Returns 64 random bits from two outputs, of which the first is the low half. */
SDRAW_INLINE uint64_t sdraw_pcg32_next_u64(sdraw_pcg32 *rng) {
    const uint64_t low = sdraw_pcg32_next(rng);
    return (uint64_t)sdraw_pcg32_next(rng) << 32 | low;
}

/* Returns a uniform on [0, 1) with 53 random bits, from two outputs. */
SDRAW_INLINE double sdraw_pcg32_next_f64(sdraw_pcg32 *rng) {
    const int64_t high = sdraw_pcg32_next(rng) >> 5;
    return (double)(high << 26 | sdraw_pcg32_next(rng) >> 6) / 9007199254740992.0; /* 2^53 */
}

/* Returns a uniform on [0, 1) with 24 random bits, from one output. */
SDRAW_INLINE float sdraw_pcg32_next_f32(sdraw_pcg32 *rng) {
    return (float)(int32_t)(sdraw_pcg32_next(rng) >> 8) / 16777216.0F; /* 2^24 */
}

/* Returns an integer from 0 to bound - 1, with equal odds. A bound of 0 stands for 2^32. */
SDRAW_INLINE uint32_t sdraw_pcg32_next_below(sdraw_pcg32 *rng, uint32_t bound) {
    uint32_t output = sdraw_pcg32_next(rng);
    if (bound == 0) {
        return output;
    }
    /* The threshold is below `bound`, so the first test nearly always saves its division. */
    while (output < bound && output < (0U - bound) % bound) {
        output = sdraw_pcg32_next(rng);
    }
    return output % bound;
}

/* Returns a standard normal. They are made in pairs, and the second is kept for the next call. */
SDRAW_API double sdraw_pcg32_next_normal(sdraw_pcg32 *rng);

/* ---- Arrays ---- */

/* This is sdraw_rng_fill for PCG32. kinds.h says which kinds it has. */
SDRAW_API sdraw_status sdraw_pcg32_fill(sdraw_pcg32 *rng, const sdraw_distribution *distribution,
                                        sdraw_type type, int rank, const uint64_t *shape,
                                        void *out);

/* This is sdraw_rng_draw for PCG32: `rng` moves past the values at once, and the readers jump to
 * those that they need. `integers` is refused, since it uses an unknown number of outputs. */
SDRAW_API sdraw_status sdraw_draw_from_pcg32(sdraw_pcg32 *rng,
                                             const sdraw_distribution *distribution,
                                             sdraw_type type, int rank, const uint64_t *shape,
                                             sdraw_draw *out);

/* Draws `count` words in which each bit is 0 or 1 with even odds. */
SDRAW_API sdraw_status sdraw_pcg32_bits_u32(sdraw_pcg32 *rng, uint32_t *out, size_t count);
SDRAW_API sdraw_status sdraw_pcg32_bits_u64(sdraw_pcg32 *rng, uint64_t *out, size_t count);

/* Draws `count` values from the uniform distribution on [0, 1). */
SDRAW_API sdraw_status sdraw_pcg32_random_f32(sdraw_pcg32 *rng, float *out, size_t count);
SDRAW_API sdraw_status sdraw_pcg32_random_f64(sdraw_pcg32 *rng, double *out, size_t count);

/* Draws `count` values from the uniform distribution on `[low, high)`. The bounds must be
 * finite, and `high` must not be below `low`. */
SDRAW_API sdraw_status sdraw_pcg32_uniform_f32(sdraw_pcg32 *rng, float *out, size_t count,
                                               double low, double high);
SDRAW_API sdraw_status sdraw_pcg32_uniform_f64(sdraw_pcg32 *rng, double *out, size_t count,
                                               double low, double high);

/* Draws `count` values from the normal distribution with the mean `loc` and the standard
 * deviation `scale`. Both must be finite, and `scale` at least 0. */
SDRAW_API sdraw_status sdraw_pcg32_normal_f32(sdraw_pcg32 *rng, float *out, size_t count,
                                              double loc, double scale);
SDRAW_API sdraw_status sdraw_pcg32_normal_f64(sdraw_pcg32 *rng, double *out, size_t count,
                                              double loc, double scale);

/* Draws `count` integers from 0 to bound - 1, with equal odds. `bound` must be from 1 to 2^32. */
SDRAW_API sdraw_status sdraw_pcg32_below(sdraw_pcg32 *rng, uint32_t *out, size_t count,
                                         uint64_t bound);

/* These are sdraw_rng_shuffle and sdraw_rng_permutation for PCG32. Both take at most 2^32 items. */
SDRAW_API sdraw_status sdraw_pcg32_shuffle(sdraw_pcg32 *rng, void *items, size_t count,
                                           size_t item_size);
SDRAW_API sdraw_status sdraw_pcg32_permutation(sdraw_pcg32 *rng, sdraw_type type, void *out,
                                               size_t count);

#ifdef __cplusplus
}
#endif
#endif
