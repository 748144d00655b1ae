/* The ziggurats on many lanes. One pass makes every lane's first point, scaled and shifted, and
 * marks the few that are in doubt, without a branch. Those are settled afterwards. */
#ifndef SDRAW_SAMPLERS_ZIGGURAT_COLUMNS_H
#define SDRAW_SAMPLERS_ZIGGURAT_COLUMNS_H

#include "../base/numbers.h"
#include "../lanes/subsets.h"
#include "ziggurat.h"

/* A variate x becomes x * scale + loc. An exponential has no loc. */
typedef struct placement {
    vf64 scale, loc;
} placement;

INLINE placement scaled_by(vf64 scale) {
    const placement only_scale = {scale, splat_f64(-0.0)};
    return only_scale;
}

#define LARGEST_VARIATE 55.0 /* a bound, for either law */

/* Then no value can overflow, even in f32. */
INLINE m64 is_tame_placement(const placement *p) {
    return (m64)(max_f64(abs_f64(p->loc), p->scale) < 0x1p120);
}

INLINE vf64 placed(ziggurat_law law, const placement *p, vf64 x) {
    return law == NORMAL_LAW ? rounded_f64(x * p->scale) + p->loc : rounded_f64(x * p->scale);
}

#if LANES64 == 1

INLINE void ziggurat_column(const batch *b, uint32_t j, ziggurat_law law, const vf64 *bits,
                            const placement *p, vf64 *out) {
    EACH (v, b) {
        out[v] = placed(
            law, p,
            ziggurat_at(law, state_of_lane(b, v), address_of_lane(b, v, j), get_u64(bits, v)));
    }
}

#else
#include "../engines/ars/pages.h"

/* Of a vector of blocks in memory. One load fetches both of a lane's edges. */
INLINE layer_point points_of_blocks(ziggurat_law law, const void *blocks) {
    vpair pairs[2][PAIRS];
    SDRAW_UNROLL
    for (size_t lane = 0; lane < LANES64; lane++) {
        const uint32_t low_word = (uint32_t)load_bits((const char *)blocks + lane * 8, 4);
        pairs[lane % 2][lane / 2] = load_pair(edges_for(law, low_word));
    }
    vf64 outer = f64_of_bits(vector_of_pairs(pairs[0]));
    vf64 inner = f64_of_bits(vector_of_pairs(pairs[1]));
    transpose_f64(&outer, &inner);
    return point_between(law, get_u64(blocks, 0), outer, inner);
}

/* Writes the first points of a padded count of blocks, and marks those that are in doubt.
 *
 * Fetching the edges keeps the CPU's loads busy and its AES idle. So if `next` is given, the
 * blocks are replaced by those of that run. */
INLINE void first_tries(ziggurat_law law, char *blocks, size_t count, placement p, bool as_f32,
                        const page_run *next, char *out, uint64_t *marks) {
    page_run run = next ? *next : (page_run){0};
    for (size_t first = 0; first < count;) {
        const size_t end = count - first < 64 ? count : first + 64;
        uint64_t bits = 0;
        for (; first < end; first += LANES32) {
            unsigned found = 0;
            SDRAW_UNROLL
            for (size_t lane = 0; lane < LANES32; lane += LANES64) {
                const layer_point point = points_of_blocks(law, blocks + (first + lane) * 8);
                if (as_f32) {
                    store_f64_as_f32(out + (first + lane) * 4, placed(law, &p, point.x));
                } else {
                    put_f64(out + (first + lane) * 8, 0, placed(law, &p, point.x));
                }
                found |= bits_not_below(size_of_point(law, point), point.inner) << lane;
            }
            bits = bits >> LANES32 | (uint64_t)found << (64 - LANES32);
            if (PAIRS > 1 && next) {
                continue_run(&run, BITS_U64, 2, blocks + first * 8);
            }
        }
        *marks++ |= bits >> (0 - first) % 64;
    }
}

INLINE void first_tries_of(ziggurat_law law, char *blocks, size_t count, const placement *p,
                           size_t size, const page_run *next, char *out, uint64_t *marks) {
    if (size == 4) {
        first_tries(law, blocks, count, *p, true, next, out, marks);
    } else {
        first_tries(law, blocks, count, *p, false, next, out, marks);
    }
}

OUTLINED void try_points(ziggurat_law law, char *blocks, size_t count, const placement *p,
                         size_t size, const page_run *next, char *out, uint64_t *marks) {
    if (law == NORMAL_LAW) {
        first_tries_of(NORMAL_LAW, blocks, count, p, size, next, out, marks);
    } else {
        first_tries_of(EXPONENTIAL_LAW, blocks, count, p, size, next, out, marks);
    }
}

/* Nearly each point in doubt is in a wedge that its bounds decide, and after a rejection the next
 * point is nearly always clear. So this takes both at once, with no branch to mispredict. Returns
 * the lanes whose `x` that settles. */
INLINE m64 settle_by_bounds(ziggurat_law law, layer_point point, vu64 height, layer_point second,
                            vf64 *x) {
    const wedge_verdict verdict =
        bound_wedge(open_unit_of(height), fall_to_edge(law, point.outer, point.inner),
                    fall_to_edge(law, point.outer, size_of_point(law, point)));
    const m64 has_a_wedge = point.outer < *edges_for(law, 0);
    *x = pick_f64(verdict.under, point.x, second.x);
    return has_a_wedge & (verdict.under | (verdict.over & is_clear(law, second)));
}

/* More doubts repay the vectors of settle_points, unless its blocks must be made by tables. */
INLINE bool is_settled_alone(size_t count) {
    return count <= 4 || !HAS_CHEAP_LISTED_BLOCKS;
}

INLINE void put_placed(ziggurat_law law, const placement *p, vf64 x, size_t lane, vf64 *out) {
    const vf64 value = placed(law, p, x);
    memcpy((char *)out + lane * 8, &value, 8);
}

INLINE void settle_alone(const batch *b, uint32_t j, ziggurat_law law, const placement *p,
                         size_t lane, uint64_t block, vf64 *out) {
    const uint64_t *state = state_of_lane(b, lane);
    const uint64_t address = address_of_lane(b, lane, j);
    const uint64_t height = ars_block_at(state, address + address_step(ZIGGURAT_SPARE));
    const uint64_t second = ars_block_at(state, address + address_step(3 * ZIGGURAT_SPARE));
    vf64 x;
    if (SELDOM(!any64(settle_by_bounds(law, point_of_block(law, block), splat_u64(height),
                                       point_of_block(law, second), &x)))) {
        x = ziggurat_tries(law, state, address, block);
    }
    put_placed(law, p, x, lane, out);
}

/* For lanes whose first points are all in doubt. The first blocks are the caller's, since a sampler
 * may have turned them. */
OUTLINED void settle_points(const batch *b, uint32_t j, ziggurat_law law, const vf64 *firsts,
                            const placement *p, vf64 *out) {
    if (is_settled_alone(b->count)) {
        for (size_t lane = 0; lane < b->count; lane++) {
            settle_alone(b, j, law, p, lane, item_of((const vu64 *)firsts, lane), out);
        }
        return;
    }
    vu64 seconds[VECTORS(b)];
    ars_items(b, j + ZIGGURAT_SPARE, 0, out);
    ars_items(b, j + 3 * ZIGGURAT_SPARE, 0, seconds);
    EACH (v, b) {
        vf64 x;
        const m64 is_settled =
            settle_by_bounds(law, points_of_blocks(law, firsts + v), get_u64(out, v),
                             points_of_blocks(law, seconds + v), &x);
        out[v] = placed(law, p, x);
        for (unsigned rest = bits_of_m64(not64(is_settled)); rest != 0; rest &= rest - 1) {
            const size_t lane = v * LANES64 + (size_t)__builtin_ctz(rest);
            if (lane < b->count) {
                x = ziggurat_tries(law, state_of_lane(b, lane), address_of_lane(b, lane, j),
                                   item_of((const vu64 *)firsts, lane));
                put_placed(law, p, x, lane, out);
            }
        }
    }
}

INLINE void ziggurat_column(const batch *b, uint32_t j, ziggurat_law law, const vf64 *bits,
                            const placement *p, vf64 *out) {
    uint64_t own[BATCH / 64] = {0};
    uint64_t *marks = marks_of(b);
    try_points(law, (char *)bits, PADDED(b->count), p, 8, NULL, (char *)out, marks ? marks : own);
    if (marks) {
        return;
    }
    listed_lanes lanes;
    size_t count = 0;
    for (size_t first = 0; first < b->count; first += 64) {
        count = list_word(b, first, own[first / 64], lanes, count);
    }
    if (is_settled_alone(count)) {
        for (size_t i = 0; i < count; i++) {
            settle_alone(b, j, law, p, lanes[i], item_of((const vu64 *)bits, lanes[i]), out);
        }
        return;
    }
    pad_lanes(lanes, count);
    for (size_t done = 0; done < count; done += FEW_LANES) {
        const size_t few = count - done < FEW_LANES ? count - done : FEW_LANES;
        columns firsts = {(vf64 *)bits};
        vu64 room[SUBSET_ROOM(subset_columns(b, firsts, 1), few)];
        subset part;
        pack_subset(b, lanes + done, few, firsts, 1, room, &part);
        settle_points(&part.b, j, law, part.c[0], p, part.out);
        scatter_lanes(b, &part, lanes + done, out);
    }
}

#endif

/* `bits` has each lane's block j, and may not be `out`. */
OUTLINED void normal_ziggurat(const batch *b, uint32_t j, const vf64 *bits, const placement *p,
                              vf64 *out) {
    ziggurat_column(b, j, NORMAL_LAW, bits, p, out);
}

OUTLINED void exponential_ziggurat(const batch *b, uint32_t j, const vf64 *bits, const placement *p,
                                   vf64 *out) {
    ziggurat_column(b, j, EXPONENTIAL_LAW, bits, p, out);
}

#endif
