/* PCG32, the sequential engine: PCG-XSH-RR with a 64-bit state (O'Neill, 2014).
 * A fill equals the same scalar calls one after another, and leaves the same state. */
#ifndef SAMEDRAW_PCG32_H
#define SAMEDRAW_PCG32_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SDRAW_PCG32_MULTIPLIER UINT64_C(6364136223846793005)
#define SDRAW_PCG32_DEFAULT_SEQ 54

typedef struct sdraw_pcg32 {
    uint64_t state;
    uint64_t inc; /* odd */
    double spare; /* the second normal of a pair; 0 when there is none */
    bool has_spare;
} sdraw_pcg32;

/* ---- States ---- */

/* Nearby values of `seq` give related streams: workers should use sdraw_pcg32_stream. */
SDRAW_API sdraw_pcg32 sdraw_pcg32_seed(uint64_t seed, uint64_t seq);

enum sdraw_purpose {
    SDRAW_PURPOSE_INIT = 1,
    SDRAW_PURPOSE_DROPOUT,
    SDRAW_PURPOSE_SHUFFLE,
    SDRAW_PURPOSE_SAMPLE,
    SDRAW_PURPOSE_MUTATION
};

/* A purpose is one of those above, or any other number. */
SDRAW_API sdraw_pcg32 sdraw_pcg32_stream(uint64_t seed, uint64_t purpose);
SDRAW_API uint64_t sdraw_pcg32_child_seed(uint64_t seed, uint64_t purpose);
SDRAW_API sdraw_status sdraw_pcg32_find_purpose(const char *name, uint64_t *out);

/* Skips `outputs` outputs in O(log) time, mod 2^64: so (uint64_t)-1 goes one back. */
SDRAW_API void sdraw_pcg32_advance(sdraw_pcg32 *rng, uint64_t outputs);

SDRAW_API void sdraw_pcg32_to_text(const sdraw_pcg32 *rng, char text[SDRAW_TEXT_SIZE]);
SDRAW_API sdraw_status sdraw_pcg32_from_text(const char *text, size_t length, sdraw_pcg32 *out);

/* The engine that a state's text names. The rest of the text is not checked. */
SDRAW_API sdraw_status sdraw_engine_of_text(const char *text, size_t length, sdraw_engine *out);

/* To and from the generator of rng.h. */
SDRAW_API sdraw_rng sdraw_rng_of_pcg32(const sdraw_pcg32 *rng);
SDRAW_API sdraw_status sdraw_pcg32_of_rng(const sdraw_rng *rng, sdraw_pcg32 *out);

/* ---- One value. The arithmetic here is exact, so no compiler flag can change it. ---- */

SDRAW_INLINE uint32_t sdraw_pcg32_next(sdraw_pcg32 *rng) {
    const uint64_t old = rng->state;
    const uint32_t mixed = (uint32_t)((old >> 18 ^ old) >> 27);
    const uint32_t rotation = (uint32_t)(old >> 59);
    rng->state = old * SDRAW_PCG32_MULTIPLIER + rng->inc;
    return mixed >> rotation | mixed << ((32 - rotation) & 31);
}

SDRAW_INLINE uint64_t sdraw_pcg32_next_u64(sdraw_pcg32 *rng) {
    const uint64_t low = sdraw_pcg32_next(rng);
    return (uint64_t)sdraw_pcg32_next(rng) << 32 | low;
}

SDRAW_INLINE double sdraw_pcg32_next_f64(sdraw_pcg32 *rng) {
    const int64_t high = sdraw_pcg32_next(rng) >> 5;
    return (double)(high << 26 | sdraw_pcg32_next(rng) >> 6) / 9007199254740992.0; /* 2^53 */
}

SDRAW_INLINE float sdraw_pcg32_next_f32(sdraw_pcg32 *rng) {
    return (float)(int32_t)(sdraw_pcg32_next(rng) >> 8) / 16777216.0F; /* 2^24 */
}

/* An integer below `bound`, where 0 stands for 2^32. */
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

/* A standard normal: the spare, or the cosine of a new pair. */
SDRAW_API double sdraw_pcg32_next_normal(sdraw_pcg32 *rng);

/* ---- Arrays ---- */

/* Any kind that the catalog lists for this engine. */
SDRAW_API sdraw_status sdraw_pcg32_fill(sdraw_pcg32 *rng, const sdraw_distribution *distribution,
                                        sdraw_type type, int rank, const uint64_t *shape,
                                        void *out);

/* The same values as a draw, whose readers jump ahead; `rng` moves past it at once. Not for
 * `integers`, which uses an unknown number of outputs. */
SDRAW_API sdraw_status sdraw_draw_from_pcg32(sdraw_pcg32 *rng,
                                             const sdraw_distribution *distribution,
                                             sdraw_type type, int rank, const uint64_t *shape,
                                             sdraw_draw *out);

SDRAW_API sdraw_status sdraw_pcg32_bits_u32(sdraw_pcg32 *rng, uint32_t *out, size_t count);
SDRAW_API sdraw_status sdraw_pcg32_bits_u64(sdraw_pcg32 *rng, uint64_t *out, size_t count);
SDRAW_API sdraw_status sdraw_pcg32_random_f32(sdraw_pcg32 *rng, float *out, size_t count);
SDRAW_API sdraw_status sdraw_pcg32_random_f64(sdraw_pcg32 *rng, double *out, size_t count);
SDRAW_API sdraw_status sdraw_pcg32_uniform_f32(sdraw_pcg32 *rng, float *out, size_t count,
                                               double low, double high);
SDRAW_API sdraw_status sdraw_pcg32_uniform_f64(sdraw_pcg32 *rng, double *out, size_t count,
                                               double low, double high);
SDRAW_API sdraw_status sdraw_pcg32_normal_f32(sdraw_pcg32 *rng, float *out, size_t count,
                                              double loc, double scale);
SDRAW_API sdraw_status sdraw_pcg32_normal_f64(sdraw_pcg32 *rng, double *out, size_t count,
                                              double loc, double scale);
SDRAW_API sdraw_status sdraw_pcg32_below(sdraw_pcg32 *rng, uint32_t *out, size_t count,
                                         uint64_t bound);

/* Both take at most 2^32 items. */
SDRAW_API sdraw_status sdraw_pcg32_shuffle(sdraw_pcg32 *rng, void *items, size_t count,
                                           size_t item_size);
SDRAW_API sdraw_status sdraw_pcg32_permutation(sdraw_pcg32 *rng, sdraw_type type, void *out,
                                               size_t count);

#ifdef __cplusplus
}
#endif
#endif
