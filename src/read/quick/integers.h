/* The quick steps of integers in a range, and of coin flips. */
#ifndef SDRAW_READ_QUICK_INTEGERS_H
#define SDRAW_READ_QUICK_INTEGERS_H

#include "steps.h"

/* Writes the low `size` bytes of each lane of a turn, where that is at most 4. */
INLINE void put_narrowed(const vu32 x[TURN_VECTORS], size_t size, char *out) {
    if (size == 4) {
        SDRAW_UNROLL
        for (size_t v = 0; v < TURN_VECTORS; v++) {
            put_u32(out, v, x[v]);
        }
    } else if (size == 2) {
        SDRAW_UNROLL
        for (size_t v = 0; v < TURN_VECTORS; v++) {
            store_u32_as_u16(out + v * LANES32 * 2, x[v]);
        }
    } else {
        SDRAW_UNROLL
        for (size_t v = 0; v < TURN_VECTORS; v++) {
            store_u32_as_u8(out + v * LANES32, x[v]);
        }
    }
}

/* For a span below 2^32, as in try_narrow_integers. */
OUTLINED bool integers_step(const quick_plan *plan, const turns *given) {
    turns t = *given;
    const integer_range range = plan->range;
    const size_t size = plan->size;
    vu32 least = splat_u32(1U);
    for (size_t first = 0; first < t.count; first += TURN, t.out += TURN * size) {
        vu32 products[2 * TURN_VECTORS];
        SDRAW_UNROLL
        for (size_t v = 0; v < 2 * TURN_VECTORS; v++) {
            products[v] =
                (vu32)narrow_product(get_u64(t.items + first * 8, v), splat_u64(range.span));
        }
        if (size == 8) {
            SDRAW_UNROLL
            for (size_t v = 0; v < 2 * TURN_VECTORS; v++) {
                least = lesser_u32(least, products[v]);
                put_u64(t.out, v, ((vu64)products[v] >> 32) + range.low);
            }
            continue;
        }
        vu32 values[TURN_VECTORS];
        SDRAW_UNROLL
        for (size_t v = 0; v < TURN_VECTORS; v++) {
            vu32 low;
            unzip_u32(products + 2 * v, &low, &values[v]);
            least = lesser_u32(least, low);
            values[v] = natural_order(values[v]) + (uint32_t)range.low;
        }
        put_narrowed(values, size, t.out);
    }
    const uint64_t high_words = size == 8 ? UINT64_C(1) << 32 : 0; /* which may be 0 */
    return mark_all_if(any32((least | (vu32)splat_u64(high_words)) == 0), given);
}

BODY bool plan_integers(const reader *r, quick_plan *plan) {
    plan->range.low = get_u64(r->c[0], 0)[0];
    plan->range.span = get_u64(r->c[1], 0)[0];
    return plan->range.span - 1 < UINT32_MAX && use_step(plan, BITS_U64, integers_step);
}

/* A word is the top of a `random`, and so decides a flip unless it equals the top of p. */
OUTLINED bool flips_step(const quick_plan *plan, const turns *given) {
    turns t = *given;
    const coin c = plan->coin;
    const size_t size = plan->size;
    vu32 nearest = splat_u32(1U);
    for (size_t first = 0; first < t.count; first += TURN, t.out += TURN * size) {
        vu32 x[TURN_VECTORS];
        SDRAW_UNROLL
        for (size_t v = 0; v < TURN_VECTORS; v++) {
            const vu32 word = get_u32(t.items + first * 4, v);
            nearest = lesser_u32(nearest, word ^ c.top);
            x[v] = (vu32)(word < c.top);
        }
        if (size == 8) {
            SDRAW_UNROLL
            for (size_t v = 0; v < TURN_VECTORS; v++) {
                vu32 pair[2];
                interleave_u32(x[v], x[v], pair);
                put_u64(t.out, 2 * v, ((vu64)pair[0] & (c.yes ^ c.no)) ^ c.no);
                put_u64(t.out, 2 * v + 1, ((vu64)pair[1] & (c.yes ^ c.no)) ^ c.no);
            }
            continue;
        }
        SDRAW_UNROLL
        for (size_t v = 0; v < TURN_VECTORS; v++) {
            x[v] = (x[v] & (uint32_t)(c.yes ^ c.no)) ^ (uint32_t)c.no;
        }
        put_narrowed(x, size, t.out);
    }
    return mark_all_if(any32(nearest == 0), given);
}

INLINE bool plan_flips(double p, uint64_t yes, uint64_t no, quick_plan *plan) {
    plan->coin = (coin){p < 1 ? (uint32_t)(p * 0x1p32) : UINT32_MAX, yes, no};
    return use_step(plan, BITS_U32, flips_step);
}

#endif
