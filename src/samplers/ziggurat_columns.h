/* The ziggurats on many lanes. One pass makes every lane's first point, scaled and shifted, and
 * lists the few that are in doubt, without a branch. Those are settled afterwards. */
#ifndef SDRAW_SAMPLERS_ZIGGURAT_COLUMNS_H
#define SDRAW_SAMPLERS_ZIGGURAT_COLUMNS_H

#include "../base/numbers.h"
#include "ziggurat.h"

/* A variate x becomes x * scale + loc. */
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

INLINE vf64 placed(const placement *p, vf64 x) {
    return rounded_f64(x * p->scale) + p->loc;
}

#if LANES64 == 1

INLINE void ziggurat_column(const batch *b, uint32_t j, ziggurat_law law, const vf64 *bits,
                            placement p, vf64 *out) {
    EACH (v, b) {
        out[v] = placed(&p, ziggurat_of_lane(b, v, j, law, get_u64(bits, v)));
    }
}

#else

/* The lanes are taken LANES32 to a group. A doubt is a group's number, over a bit for each lane. */
typedef uint32_t doubt;

/* Returns a bit for each lane in doubt. One load fetches both of a lane's edges. */
INLINE unsigned first_points(ziggurat_law law, const vf64 *bits, const placement *p, bool as_f32,
                             char *out) {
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
        store_f64_as_f32(out, placed(p, x));
    } else {
        put_f64(out, 0, placed(p, x));
    }
    return bits_not_below(law == NORMAL_LAW ? abs_f64(x) : x, inner);
}

/* Groups first .. end-1, whose blocks are in `bits`. Returns the end of the doubts. */
INLINE doubt *first_tries(ziggurat_law law, const vf64 *bits, size_t first, size_t end, placement p,
                          bool as_f32, char *out, doubt *doubts) {
    const size_t bytes = as_f32 ? VECTOR_BYTES / 2 : VECTOR_BYTES;
    out += 2 * bytes * first;
    for (size_t group = first << 16; group < end << 16; group += 1 << 16) {
        const unsigned lanes = first_points(law, bits, &p, as_f32, out) |
                               first_points(law, bits + 1, &p, as_f32, out + bytes) << LANES64;
        *doubts = (doubt)group | lanes;
        doubts += lanes != 0;
        bits += 2;
        out += 2 * bytes;
    }
    return doubts;
}

/* Nearly every doubt is a wedge that its bounds decide, and after a rejection the next point is
 * nearly always clear. Making both at once leaves no branch to mispredict. */
INLINE double settle_lane(const batch *b, size_t lane, uint32_t j, ziggurat_law law, uint64_t block) {
    const uint64_t *state = state_of_lane(b, lane);
    const uint64_t address = address_of_lane(b, lane, j);
    const uint64_t height = ars_block_at(state, address + address_step(ZIGGURAT_SPARE));
    const uint64_t next_block = ars_block_at(state, address + address_step(3 * ZIGGURAT_SPARE));
    const double *edges = edges_for(law, block);
    const double *next_edges = edges_for(law, next_block);
    const vf64 outer = splat_f64(edges[0]);
    const vf64 x = point_along(law, splat_u64(block), outer);
    const vf64 next = point_along(law, splat_u64(next_block), splat_f64(next_edges[0]));
    const wedge_verdict verdict = bound_wedge(open_unit_of(splat_u64(height)), fall_to_edge(law, outer, splat_f64(edges[1])), fall_to_edge(law, outer, abs_f64(x)));
    const m64 is_settled = verdict.under | (verdict.over & (m64)(abs_f64(next) < next_edges[1]));
    if (__builtin_expect(!is_settled[0] || edges == edges_for(law, 0), 0)) {
        return ziggurat_tries(b, lane, j, law, block)[0];
    }
    return pick_f64(verdict.under, x, next)[0];
}

/* Without `bits`, each lane's first block is made again. */
INLINE void settle_doubts(const batch *b, uint32_t j, ziggurat_law law, const vf64 *bits,
                          const doubt *doubts, const doubt *end, placement p, bool as_f32, char *out) {
    for (; doubts < end; doubts++) {
        unsigned lanes = *doubts & 0xFFFF;
        do {
            const size_t lane = (size_t)(*doubts >> 16) * LANES32 + (size_t)__builtin_ctz(lanes);
            const uint64_t block = bits ? item_of((const vu64 *)bits, lane) : ars_block_at(b->states, address_of_lane(b, lane, j));
            const double x = placed(&p, splat_f64(settle_lane(b, lane, j, law, block)))[0];
            const float narrow = (float)x;
            if (as_f32) {
                memcpy(out + lane * 4, &narrow, 4);
            } else {
                memcpy(out + lane * 8, &x, 8);
            }
            lanes &= lanes - 1;
        } while (lanes != 0);
    }
}

INLINE void ziggurat_column(const batch *b, uint32_t j, ziggurat_law law, const vf64 *bits,
                            placement p, vf64 *out) {
    doubt doubts[BATCH / LANES32];
    const doubt *end = first_tries(law, bits, 0, PADDED(b->count) / LANES32, p, false, (char *)out, doubts);
    settle_doubts(b, j, law, bits, doubts, end, p, false, (char *)out);
}

#endif

/* `bits` has each lane's block j, and may not be `out`. */
OUTLINED void normal_ziggurat(const batch *b, uint32_t j, const vf64 *bits, const placement *p, vf64 *out) {
    ziggurat_column(b, j, NORMAL_LAW, bits, *p, out);
}

OUTLINED void exponential_ziggurat(const batch *b, uint32_t j, const vf64 *bits, const placement *p, vf64 *out) {
    ziggurat_column(b, j, EXPONENTIAL_LAW, bits, *p, out);
}

#endif
