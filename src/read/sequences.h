/* Kernels for the work that is not a draw: child keys, shuffles, and PCG32's bounded integers. */
#ifndef SDRAW_READ_SEQUENCES_H
#define SDRAW_READ_SEQUENCES_H

#include "../engines/blocks.h"
#include "../engines/forms.h"
#include "../engines/pcg32/lanes.h"
#include "../engines/threefry/lanes.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../samplers/basic.h"
#include "../system/isa.h"
#include "operands.h"
#include "reader.h"

static void read_blocks(sdraw_engine engine, const uint64_t *keys, uint64_t first, size_t count,
                        void *out) {
    column values;
    batch b = batch_of_call(engine, keys, SDRAW_U64);
    for (size_t done = 0; done < count; done += b.count) {
        b.first = first + done;
        b.count = within_high_word(b.first, at_most_a_batch(count - done));
        blocks(&b, 0, values);
        memcpy((char *)out + done * 8, values, b.count * 8);
    }
}

_Static_assert(BLOCKS_AT_ONCE <= BATCH, "threefry_blocks makes one batch");

static void threefry_blocks(const uint64_t *keys, const uint64_t *positions, size_t count,
                            uint64_t *out) {
    vu64 listed[2][BATCH / LANES64];
    column values;
    for (int k = 0; k < 2; k++) {
        memcpy(listed[k], k == 0 ? keys : positions, count * 8);
        pad_column(listed[k], count);
    }
    const batch b = {.count = count, .keys = listed[0], .positions = listed[1]};
    threefry_lanes(&b, 0, BITS_U64, values);
    memcpy(out, values, count * 8);
}

/* For each position, where its row starts, and the items from there up to it. */
INLINE void spans_in_rows(const batch *b, uint64_t row, vf64 *starts, vf64 *spans) {
    uint64_t within = b->first < row ? b->first : b->first % row;
    if (within + b->count <= row) {
        const uint64_t start = b->first - within;
        EACH (v, b) {
            put_u64(starts, v, splat_u64(start));
            put_u64(spans, v, positions_of(b, v) - start + 1);
        }
        return;
    }
    for (size_t i = 0; i < b->count; i++) {
        put_lane(starts, i, b->first + i - within);
        put_lane(spans, i, within + 1);
        within = within + 1 == row ? 0 : within + 1;
    }
    pad_column(starts, b->count);
    pad_column(spans, b->count);
}

static void swap_targets(sdraw_engine engine, const uint64_t *keys, uint64_t row, uint64_t first,
                         size_t count, uint64_t *out) {
    column lows;
    column spans;
    column targets;
    vf64 *const c[] = {lows, spans};
    batch b = batch_of_call(engine, keys, SDRAW_U64);
    for (size_t done = 0; done < count; done += b.count) {
        b.first = first + done;
        b.count = within_high_word(b.first, at_most_a_batch(count - done));
        spans_in_rows(&b, row, lows, spans);
        sample_integers(&b, c, targets);
        memcpy(out + done, targets, b.count * 8);
    }
}

#define BELOW_BATCH ((size_t)4 * BATCH)

static size_t drop_outputs_under(uint32_t threshold, uint32_t *outputs, size_t count) {
    vu32 least = splat_u32(UINT32_MAX);
    for (size_t v = 0; v < PADDED(count) / LANES32; v++) {
        least = lesser_u32(least, get_u32(outputs, v));
    }
    if (!any32(least < threshold)) {
        return count;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t output = outputs[i];
        outputs[kept] = output;
        kept += output >= threshold;
    }
    return kept;
}

/* The reciprocal's quotient is right, or 1 too small. A span of 0 leaves x as it is. */
INLINE vu32 remainder_u32(vu32 x, uint32_t span, uint32_t reciprocal) {
    const vu32 rest = x - high_product_u32(x, reciprocal) * span;
    return lesser_u32(rest, rest - span); /* the second wraps unless it is the remainder */
}

static size_t pcg32_below(sdraw_pcg32 *rng, size_t outputs, uint64_t low, uint64_t span,
                          size_t size, char *out) {
    const uint32_t threshold = (uint32_t)((UINT64_C(1) << 32) % span);
    const uint32_t reciprocal = (uint32_t)(UINT32_MAX / span);
    const char *const begin = out;
    _Alignas(vu32) uint32_t x[BELOW_BATCH];
    uint64_t staged[BELOW_BATCH];
    while (outputs > 0) {
        size_t count = outputs < BELOW_BATCH ? outputs : BELOW_BATCH;
        outputs -= count;
        pcg32_lanes(rng, count, BITS_U32, x);
        count = drop_outputs_under(threshold, x, count);

        char *to = count == PADDED(count) ? out : (char *)staged;
        for (size_t v = 0; v < PADDED(count) / LANES32; v++) {
            const vu32 rest = remainder_u32(get_u32(x, v), (uint32_t)span, reciprocal);
            if (size == 4) {
                put_u32(to, v, rest + (uint32_t)low);
            } else if (size == 2) {
                store_u32_as_u16(to + v * LANES32 * 2, rest + (uint32_t)low);
            } else if (size == 1) {
                store_u32_as_u8(to + v * LANES32, rest + (uint32_t)low);
            } else {
                put_u32(x, v, rest);
                for (size_t i = v * LANES32; i < (v + 1) * LANES32; i++) {
                    put_lane(to, i, low + x[i]);
                }
            }
        }
        if (to != out) {
            memcpy(out, staged, count * size);
        }
        out += count * size;
    }
    return (size_t)(out - begin) / size;
}

#endif
