/* ARS's cheapest draws, with scalar parameters, made straight in the output at any alignment. For
 * these, a reader's columns and batches would be much of the cost. The bits are the same. */
#ifndef SDRAW_READ_ARS_DIRECT_H
#define SDRAW_READ_ARS_DIRECT_H

#include "../base/numbers.h"
#include "../base/types.h"
#include "../samplers/bounds.h"
#include "../samplers/ziggurat_columns.h"
#include "../system/isa.h"
#include "reader.h"

/* ---- Ranges. Each returns how many values it wrote, and leaves the rest to the usual reader. ----
 */

#if LANES64 == 1

INLINE size_t read_ars_directly(const sdraw_draw *draw, uint64_t start, size_t count,
                                const char *out) {
    (void)draw;
    (void)start;
    (void)count;
    (void)out;
    return 0;
}

#else

/* Doubts wait as long as they may, since the CPU settles many far faster than one. */
INLINE void ziggurat_range(batch b, size_t count, ziggurat_law law, placement p, bool as_f32,
                           char *out) {
    const size_t size = as_f32 ? 4 : 8;
    const bool is_long = count > 1 << 16; /* so the output is not in the cache */
    for (; count > 0; count -= b.count, b.first += b.count, out += b.count * size) {
        vf64 bits[MOST_UNSETTLED / LANES64];
        vu64 doubts[MOST_UNSETTLED / LANES64 / MARKED];
        b.count = count < MOST_UNSETTLED ? count : MOST_UNSETTLED;
        expect_output(out, is_long ? b.count * size : 0);
        ars_run(b.states, b.first, b.count, BITS_U64, (char *)bits);
        first_tries(law, bits, b.count / LANES64, p, as_f32, out, doubts);
        settle_doubts(&b, 0, law, bits, doubts, p, as_f32, out);
    }
}

OUTLINED size_t read_ziggurat(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    const bool is_normal = draw->kind == SDRAW_NORMAL_ZIGGURAT;
    const double loc = is_normal ? real_of(operand_at(&draw->operands[0], 0)) : 0;
    const double scale = real_of(operand_at(&draw->operands[is_normal], 0));
    const placement p = {splat_f64(is_normal ? scale : fabs(scale)), splat_f64(loc)};
    if (!any64(is_tame_placement(&p))) {
        return 0;
    }
    batch b = batch_of_call(SDRAW_ARS, draw->keys, SDRAW_F64);
    b.first = start;
    count -= count % LANES32;
    if (is_normal && draw->type == SDRAW_F64) {
        ziggurat_range(b, count, NORMAL_LAW, p, false, out);
    } else if (is_normal) {
        ziggurat_range(b, count, NORMAL_LAW, p, true, out);
    } else if (draw->type == SDRAW_F64) {
        ziggurat_range(b, count, EXPONENTIAL_LAW, p, false, out);
    } else {
        ziggurat_range(b, count, EXPONENTIAL_LAW, p, true, out);
    }
    return count;
}

/* A word is the top of a `random`, and so decides a coin flip unless it equals the top of p. */
OUTLINED size_t read_flips(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    const double p = real_of(operand_at(&draw->operands[0], 0));
    const uint32_t top = p < 1 ? (uint32_t)(p * 0x1p32) : UINT32_MAX;
    const uint32_t one = (uint32_t)one_of_type(draw->type);
    const bool are_bytes = size_of_type(draw->type) == 1;
    vu32 words[4 * BATCH / LANES32];
    size_t done = 0;
    for (size_t lanes; count - done >= LANES32; done += lanes) {
        lanes = count - done < 4 * BATCH ? (count - done) / LANES32 * LANES32 : 4 * BATCH;
        ars_run(draw->keys, start + done, lanes, BITS_U32, (char *)words);
        vu32 nearest = splat_u32(1U);
        for (size_t v = 0; v < lanes / LANES32; v++) {
            nearest = lesser_u32(nearest, words[v] ^ top);
            const vu32 flips = pick_u32(words[v] < top, one, 0U);
            if (are_bytes) {
                store_u32_as_u8(out + done + v * LANES32, flips);
            } else {
                put_u32(out + done * 4, v, flips);
            }
        }
        if (any32(nearest == 0)) {
            return done;
        }
    }
    return done;
}

INLINE size_t read_ars_directly(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    const size_t size = size_of_type(draw->type);
    if (draw->kind == SDRAW_BERNOULLI) {
        return size == 1 || size == 4 ? read_flips(draw, start, count, out) : 0;
    }
    if (size < 4) {
        return 0;
    }
    if (draw->kind == SDRAW_BITS) {
        ars_run(draw->keys, start, count, size == 8 ? BITS_U64 : BITS_U32, out);
        return count;
    }
    if (draw->kind == SDRAW_RANDOM) {
        ars_run(draw->keys, start, count, size == 8 ? UNIT_F64 : UNIT_F32, out);
        return count;
    }
    const bool is_ziggurat = draw->kind == SDRAW_NORMAL_ZIGGURAT || draw->kind == SDRAW_EXPONENTIAL;
    return is_ziggurat ? read_ziggurat(draw, start, count, out) : 0;
}

#endif

#endif
