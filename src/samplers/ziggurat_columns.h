/* The ziggurats on many lanes. One pass makes every lane's first point, scaled and shifted, and
 * marks the few that are in doubt, without a branch. Those are settled afterwards. */
#ifndef SDRAW_SAMPLERS_ZIGGURAT_COLUMNS_H
#define SDRAW_SAMPLERS_ZIGGURAT_COLUMNS_H

#include "../base/numbers.h"
#include "ziggurat.h"

/* A variate x becomes x * scale + loc. An exponential has no loc. */
typedef struct placement {
    vf64 scale, loc;
} placement;

INLINE placement scaled_by(vf64 scale) {
    const placement only_scale = {scale, splat_f64(-0.0)};
    return only_scale;
}

/* No variate is above 55, so then no value can overflow, even in f32. */
INLINE m64 is_tame_placement(const placement *p) {
    return (m64)(max_f64(abs_f64(p->loc), p->scale) < 0x1p120);
}

INLINE vf64 placed(ziggurat_law law, const placement *p, vf64 x) {
    return law == NORMAL_LAW ? rounded_f64(x * p->scale) + p->loc : rounded_f64(x * p->scale);
}

#if LANES64 == 1

INLINE void ziggurat_column(const batch *b, uint32_t j, ziggurat_law law, const vf64 *bits,
                            placement p, vf64 *out) {
    EACH (v, b) {
        out[v] = placed(
            law, &p,
            ziggurat_at(law, state_of_lane(b, v), address_of_lane(b, v, j), get_u64(bits, v)));
    }
}

#else

#define MARKED 64 /* vectors whose doubts share one of marks, the last in its lowest bits */

/* Shifts a 1 into the marks of each lane in doubt. One load fetches both of a lane's edges. */
INLINE vu64 first_points(ziggurat_law law, const vf64 *bits, const placement *p, bool as_f32,
                         char *out, vu64 marks) {
    vpair pairs[2][PAIRS];
    SDRAW_UNROLL
    for (size_t lane = 0; lane < LANES64; lane++) {
        const uint32_t low_word = (uint32_t)load_bits((const char *)bits + lane * 8, 4);
        pairs[lane % 2][lane / 2] = load_pair(edges_for(law, low_word));
    }
    vf64 outer = f64_of_bits(vector_of_pairs(pairs[0]));
    vf64 inner = f64_of_bits(vector_of_pairs(pairs[1]));
    transpose_f64(&outer, &inner);
    const vf64 x = point_along(law, get_u64(bits, 0), outer);
    if (as_f32) {
        store_f64_as_f32(out, placed(law, p, x));
    } else {
        put_f64(out, 0, placed(law, p, x));
    }
    return count_not_below(marks + marks, law == NORMAL_LAW ? abs_f64(x) : x, inner);
}

INLINE void first_tries(ziggurat_law law, const vf64 *bits, size_t vectors, placement p,
                        bool as_f32, char *out, vu64 *doubts) {
    const size_t bytes = as_f32 ? VECTOR_BYTES / 2 : VECTOR_BYTES;
    for (size_t first = 0; first < vectors; first += MARKED) {
        const size_t end = first + MARKED < vectors ? first + MARKED : vectors;
        vu64 marks = splat_u64(0);
#pragma GCC unroll 2
        for (size_t v = first; v < end; v++) {
            marks = first_points(law, bits + v, &p, as_f32, out + v * bytes, marks);
        }
        doubts[first / MARKED] = marks << (first + MARKED - end);
    }
}

/* Nearly every doubt is a wedge that its bounds decide, and after a rejection the next point is
 * nearly always clear. Making both at once leaves no branch to mispredict. */
INLINE vf64 settled_point(ziggurat_law law, const uint64_t *state, uint64_t address,
                          uint64_t block) {
    const uint64_t height = ars_block_at(state, address + address_step(ZIGGURAT_SPARE));
    const uint64_t next_block = ars_block_at(state, address + address_step(3 * ZIGGURAT_SPARE));
    const double *edges = edges_for(law, block);
    const double *next_edges = edges_for(law, next_block);
    const vf64 outer = splat_f64(edges[0]);
    const vf64 x = point_along(law, splat_u64(block), outer);
    const vf64 next = point_along(law, splat_u64(next_block), splat_f64(next_edges[0]));
    const wedge_verdict verdict =
        bound_wedge(open_unit_of(splat_u64(height)), fall_to_edge(law, outer, splat_f64(edges[1])),
                    fall_to_edge(law, outer, abs_f64(x)));
    const m64 is_settled = verdict.under | (verdict.over & (m64)(abs_f64(next) < next_edges[1]));
    if (__builtin_expect(!is_settled[0] || edges == edges_for(law, 0), 0)) {
        return ziggurat_tries(law, state, address, block);
    }
    return pick_f64(verdict.under, x, next);
}

#define MOST_UNSETTLED 2048 /* lanes */

INLINE void settle_doubts(const batch *b, uint32_t j, ziggurat_law law, const vf64 *bits,
                          const vu64 *doubts, placement p, bool as_f32, char *out) {
    const size_t words = (PADDED(b->count) / LANES64 + MARKED - 1) / MARKED * LANES64;
    uint8_t listed[MOST_UNSETTLED / MARKED];
    size_t count = 0;
    for (size_t k = 0; k < words; k++) {
        listed[count] = (uint8_t)k;
        count += item_of(doubts, k) != 0;
    }
    for (size_t i = 0; i < count; i++) {
        const size_t k = listed[i];
        const size_t last = (k / LANES64 * MARKED + MARKED - 1) * LANES64 + k % LANES64;
        uint64_t marks = item_of(doubts, k);
        do {
            const size_t lane = last - (size_t)__builtin_ctzll(marks) * LANES64;
            const uint64_t *state = state_of_lane(b, lane);
            const uint64_t address = address_of_lane(b, lane, j);
            const uint64_t block = item_of((const vu64 *)bits, lane);
            const double x = placed(law, &p, settled_point(law, state, address, block))[0];
            const float narrow = (float)x;
            if (as_f32) {
                memcpy(out + lane * 4, &narrow, 4);
            } else {
                memcpy(out + lane * 8, &x, 8);
            }
            marks &= marks - 1;
        } while (marks != 0);
    }
}

INLINE void ziggurat_column(const batch *b, uint32_t j, ziggurat_law law, const vf64 *bits,
                            placement p, vf64 *out) {
    vu64 doubts[BATCH / LANES64 / MARKED + 1];
    first_tries(law, bits, PADDED(b->count) / LANES64, p, false, (char *)out, doubts);
    settle_doubts(b, j, law, bits, doubts, p, false, (char *)out);
}

#endif

/* `bits` has each lane's block j, and may not be `out`. */
OUTLINED void normal_ziggurat(const batch *b, uint32_t j, const vf64 *bits, const placement *p,
                              vf64 *out) {
    ziggurat_column(b, j, NORMAL_LAW, bits, *p, out);
}

OUTLINED void exponential_ziggurat(const batch *b, uint32_t j, const vf64 *bits, const placement *p,
                                   vf64 *out) {
    ziggurat_column(b, j, EXPONENTIAL_LAW, bits, *p, out);
}

#endif
