/* NumPy's PCG64, which is O'Neill's PCG XSL RR 128/64 (2014), and its SeedSequence, which follows
 * her seed_seq_fe (2015). */
#ifndef SDRAW_REPLAY_PCG64_H
#define SDRAW_REPLAY_PCG64_H

#include "original.h"

/* An output serves two draws of 32 bits, so its high half may be waiting. */
enum { PCG_STATE = 0, PCG_INCREMENT = 4, HAS_HALF = 8, HALF, PCG_WORDS };

typedef struct u128 {
    uint64_t high, low;
} u128;

#define PCG_MULTIPLIER ((u128){UINT64_C(0x2360ED051FC65DA4), UINT64_C(0x4385DF649FCCF645)})

/* Vectors have no wider product than this takes. */
INLINE uint64_t high_product_by_halves(uint64_t a, uint64_t b) {
    const uint64_t middle =
        (a >> 32) * (b & UINT32_MAX) + ((a & UINT32_MAX) * (b & UINT32_MAX) >> 32);
    const uint64_t other = (a & UINT32_MAX) * (b >> 32) + (middle & UINT32_MAX);
    return (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
}

INLINE uint64_t high_product(uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
    return (uint64_t)(__extension__(unsigned __int128) a * b >> 64);
#else
    return high_product_by_halves(a, b);
#endif
}

/* a * b + c, given the high half of a.low * b.low. */
INLINE u128 affine_with(uint64_t carried, u128 a, u128 b, u128 c) {
    const uint64_t low = a.low * b.low + c.low;
    return (u128){carried + a.high * b.low + a.low * b.high + c.high + (low < c.low), low};
}

INLINE u128 affine(u128 a, u128 b, u128 c) {
    return affine_with(high_product(a.low, b.low), a, b, c);
}

INLINE u128 read_u128(const uint32_t *words) {
    return (u128){read_u64(words), read_u64(words + 2)};
}

INLINE void write_u128(uint32_t *words, u128 value) {
    write_u64(words, value.high);
    write_u64(words + 2, value.low);
}

INLINE uint64_t pcg_output(u128 state) {
    const uint64_t folded = state.high ^ state.low;
    const uint64_t turn = state.high >> 58;
    return folded >> turn | folded << ((0 - turn) & 63);
}

static uint64_t pcg_u64(sdraw_replay *r) {
    const u128 state = affine(read_u128(r->words + PCG_STATE), PCG_MULTIPLIER,
                              read_u128(r->words + PCG_INCREMENT));
    write_u128(r->words + PCG_STATE, state);
    return pcg_output(state);
}

static uint32_t pcg_word(sdraw_replay *r) {
    const uint64_t bits = r->words[HAS_HALF] ? r->words[HALF] : pcg_u64(r);
    r->words[HAS_HALF] ^= 1;
    r->words[HALF] = (uint32_t)(bits >> 32);
    return (uint32_t)bits;
}

#define PCG_LANES 64

/* Consecutive states that leap ahead together, so that no product waits for another. */
typedef struct pcg_lanes {
    uint64_t high[PCG_LANES], low[PCG_LANES], outputs[PCG_LANES];
    u128 multiplier, increment; /* of a leap */
    size_t count, used;
    bool has_vector_products;
} pcg_lanes;

INLINE void set_lane(pcg_lanes *lanes, size_t i, u128 state) {
    lanes->high[i] = state.high;
    lanes->low[i] = state.low;
    lanes->outputs[i] = pcg_output(state);
}

/* A short fill has one lane. At least one output must be used before close_lanes. */
INLINE void open_lanes(pcg_lanes *lanes, const sdraw_replay *r, const workspace *w, size_t values) {
    lanes->count = values < PCG_LANES ? 1 : PCG_LANES;
    lanes->used = 0;
    lanes->has_vector_products = w->has_vector_products;
    lanes->multiplier = PCG_MULTIPLIER;
    lanes->increment = read_u128(r->words + PCG_INCREMENT);
    u128 state = read_u128(r->words + PCG_STATE);
    for (size_t i = 0; i < lanes->count; i++) {
        state = affine(state, lanes->multiplier, lanes->increment);
        set_lane(lanes, i, state);
    }
    for (size_t steps = 1; steps < lanes->count; steps *= 2) {
        lanes->increment = affine(lanes->increment, lanes->multiplier, lanes->increment);
        lanes->multiplier = affine(lanes->multiplier, lanes->multiplier, (u128){0, 0});
    }
}

/* Returns how many outputs are ready, which is at least 1. */
INLINE size_t ready_outputs(pcg_lanes *lanes) {
    const size_t count = lanes->count;
    if (lanes->used < count) {
        return count - lanes->used;
    }
    const u128 multiplier = lanes->multiplier;
    const u128 increment = lanes->increment;
    if (lanes->has_vector_products) {
        for (size_t i = 0; i < count; i++) {
            const u128 state = {lanes->high[i], lanes->low[i]};
            const uint64_t carried = high_product_by_halves(state.low, multiplier.low);
            set_lane(lanes, i, affine_with(carried, state, multiplier, increment));
        }
    } else {
        for (size_t i = 0; i < count; i++) {
            set_lane(lanes, i,
                     affine((u128){lanes->high[i], lanes->low[i]}, multiplier, increment));
        }
    }
    lanes->used = 0;
    return count;
}

OUTLINED uint64_t next_output(pcg_lanes *lanes) {
    (void)ready_outputs(lanes);
    return lanes->outputs[lanes->used++];
}

INLINE void close_lanes(const pcg_lanes *lanes, sdraw_replay *r) {
    const size_t last = lanes->used - 1;
    write_u128(r->words + PCG_STATE, (u128){lanes->high[last], lanes->low[last]});
}

/* A hash whose multiplier changes with each use. */
static uint32_t hashed(uint32_t word, uint32_t *multiplier, uint32_t change) {
    word ^= *multiplier;
    word *= *multiplier *= change;
    return word ^ word >> 16;
}

static sdraw_status seed_pcg(sdraw_replay *r, const uint32_t *words, size_t count) {
    enum { POOL = 4 };
    uint32_t pool[POOL];
    uint32_t multiplier = 0x43B0D7E5U;
    const uint32_t change = 0x931E8875U;
    for (size_t i = 0; i < POOL; i++) {
        pool[i] = hashed(i < count ? words[i] : 0, &multiplier, change);
    }
    /* Each word of the pool goes into the others, and then each further word goes into all. */
    for (size_t from = 0; from < POOL || from < count; from++) {
        for (size_t to = 0; to < POOL; to++) {
            if (to != from) {
                const uint32_t word = from < POOL ? pool[from] : words[from];
                pool[to] = 0xCA01F9DDU * pool[to] - 0x4973F715U * hashed(word, &multiplier, change);
                pool[to] ^= pool[to] >> 16;
            }
        }
    }
    multiplier = 0x8B51F9DDU;
    for (size_t i = 0; i < 8; i++) { /* the low half of each 64 bits comes first */
        r->words[i ^ 1] = hashed(pool[i % POOL], &multiplier, 0x58F38DEDU);
    }
    const u128 one = {0, 1};
    const u128 increment = affine(read_u128(r->words + PCG_INCREMENT), (u128){0, 2}, one);
    write_u128(r->words + PCG_INCREMENT, increment);
    write_u128(r->words + PCG_STATE, affine(read_u128(r->words + PCG_STATE), one, increment));
    (void)pcg_u64(r);
    return SDRAW_OK;
}

#endif
