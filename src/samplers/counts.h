/* What the samplers of counts share: the search that serves small ones, and the way to integers. */
#ifndef SDRAW_SAMPLERS_COUNTS_H
#define SDRAW_SAMPLERS_COUNTS_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../math/elementary.h"

/* Poisson and binomial counts whose mean is below this are searched for. */
#define SEARCH_LIMIT 32.0
#define SEARCH_STEPS 128
#define SEARCH_TRIES 4 /* only rounding makes one fail, with odds below 2^-40 */

/* Vectors that one search advances together, to hide the latency of its steps. */
#define SEARCH_WAYS (2 * FEWER_WAYS)
/* For the end of a batch, and for steps whose pace a division sets. */
#define FEWER_WAYS (LANES32 / LANES64)

/* For whole numbers in 0 .. 2^64-1. */
INLINE vu64 u64_of_count(vf64 x) {
#if defined(CONVERTS_I64) && LANES64 > 1
    return __builtin_convertvector(x, vu64);
#elif defined(SINGLE_VALUES)
    return (vu64)x;
#else
    const vf64 high = floor_f64(x * 0x1p-32);
    return small_u64_of_f64(high) << 32 | small_u64_of_f64(x - rounded_f64(high * 0x1p32));
#endif
}

/* For whole numbers within 2^51 of 0, in two's complement. */
INLINE vu64 u64_of_offset(vf64 x) {
    return bits_of_f64(x + 0x1.8p52) - UINT64_C(0x4338000000000000);
}

/* A search gives the count itself, and rejection gives its offset from floor(mean). */
INLINE vf64 base_of_offsets(vf64 mean, double search_limit) {
    return pick_f64(mean < search_limit, 0.0, floor_f64(mean));
}

/* Replaces each x by the integer |pivot - x|. That adds a base to x and undoes any symmetry. */
OUTLINED void reflect_counts(const batch *b, const vf64 *pivot, vf64 *x) {
    EACH (v, b) {
        put_u64(x, v, u64_of_count(abs_f64(pivot[v] - x[v])));
    }
}

/* Whether a batch has lanes on either side of a switch of algorithm. */
typedef struct sides {
    bool below, above;
} sides;

/* Marks the lanes whose x is below the limit. */
OUTLINED sides mark_below(const batch *b, const vf64 *x, double limit, m64 *below) {
    m64 some = (m64)(x[0] < limit);
    m64 all = some;
    EACH (v, b) {
        const m64 is_below = (m64)(x[v] < limit);
        below[v] = is_below;
        some |= is_below;
        all &= is_below;
    }
    const sides found = {any64(some), any64(not64(all))};
    return found;
}

/* A search starts from P(0) if that is below 1/2, and else from P(0) - 1: either way the smaller of
 * P(0) and 1 - P(0) keeps its precision. This makes that start from log P(0), in place. */
OUTLINED void start_from_log(const batch *b, vf64 *x) {
    vf64 zero[VECTORS(b)];
    exp_column(b, x, zero);
    if (BATCH > 1 || any64(zero[0] >= 0.5)) {
        expm1_column(b, x, x);
    }
    EACH (v, b) {
        x[v] = pick_f64(zero[v] < 0.5, zero[v], x[v]);
    }
}

INLINE vf64 mass_at_zero(vf64 start) {
    return pick_f64(start > 0.0, start, start + 1.0);
}

INLINE vf64 mass_above_zero(vf64 start) {
    return pick_f64(start > 0.0, 1.0 - start, -start);
}

/* (k + 1) P(k + 1) / P(k). */
typedef vf64 mass_growth(columns c, size_t v, vf64 k);

/* A single value's end would be mispredicted, and only after all the arithmetic before it. So it
 * takes the steps that its mean nearly always needs without looking. They change no count. */
INLINE int untested_steps(vf64 first_growth) {
#ifdef SINGLE_VALUES
    return (int)lesser_f64(rounded_f64(first_growth * 1.3) + 2, SEARCH_STEPS);
#else
    (void)first_growth;
    return 0;
#endif
}

/* Inversion by sequential search: the number of k with P(X > k) > u. Small uniforms give the large
 * counts, so a rare event keeps its odds. Step k holds P(k) and P(X > k) - u times k!, which spares
 * it a division. The first column is the start. */
INLINE void search_vectors(mass_growth *growth, columns c, size_t v, size_t ways, vf64 *out,
                           m64 *rejected) {
    vf64 mass[SEARCH_WAYS];
    vf64 excess[SEARCH_WAYS];
    vu64 count[SEARCH_WAYS];
    m64 searching = {0};
    SDRAW_UNROLL
    for (size_t w = 0; w < ways; w++) {
        const vf64 start = c[0][v + w];
        mass[w] = mass_at_zero(start);
        excess[w] = mass_above_zero(start) - fine_unit_of(get_u64(out, v + w));
        count[w] = splat_u64(0);
        searching |= (m64)(excess[w] > 0.0);
    }
    vf64 k = splat_f64(0.0);
    const int untested = untested_steps(growth(c, v, k));
    for (int steps = 0; steps < SEARCH_STEPS && (steps < untested || any64(searching));
         steps += 4) {
        SDRAW_UNROLL
        for (int step = 0; step < 4; step++) {
            SDRAW_UNROLL
            for (size_t w = 0; w < ways; w++) {
                count[w] = plus_one_where((m64)(excess[w] > 0.0), count[w]);
                TAKE_TURN(count[w]);
                mass[w] = rounded_f64(mass[w] * growth(c, v + w, k));
                excess[w] = rounded_f64(excess[w] * (k + 1.0)) - mass[w];
                TAKE_TURN(excess[w]);
            }
            k = k + 1.0;
        }
        searching = (m64)(excess[0] > 0.0);
        SDRAW_UNROLL
        for (size_t w = 1; w < ways; w++) {
            searching |= (m64)(excess[w] > 0.0);
        }
    }
    SDRAW_UNROLL
    for (size_t w = 0; w < ways; w++) {
        rejected[v + w] = (m64)(count[w] == SEARCH_STEPS);
        out[v + w] = f64_of_small_u64(count[w] % SEARCH_STEPS); /* 0 if rejected */
    }
}

/* `ways` is SEARCH_WAYS, or FEWER_WAYS. `turns` may be NULL. */
INLINE void search(const batch *b, mass_growth *growth, size_t ways, columns c, const vf64 *turns,
                   vf64 *out, m64 *rejected) {
    const size_t end = PADDED(b->count) / LANES64;
    size_t v = 0;
    turned_blocks(b, 0, turns, out);
    for (; v + ways <= end; v += ways) {
        search_vectors(growth, c, v, ways, out, rejected);
    }
    if (ways > FEWER_WAYS && v < end) {
        search_vectors(growth, c, v, FEWER_WAYS, out, rejected);
    }
}

#endif
