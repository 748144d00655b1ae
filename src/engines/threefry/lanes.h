/* ThreeFry's block j for every lane of a batch. */
#ifndef SDRAW_ENGINES_THREEFRY_LANES_H
#define SDRAW_ENGINES_THREEFRY_LANES_H

#include "../../lanes/batch.h"
#include "../../lanes/common.h"
#include "../forms.h"

/* Under the exponent of 1, the top bits make a float in [1, 2). */
INLINE vu32 narrow_form(vu32 w0, vu32 w1, form f) {
    const vu32 bits = w0 ^ w1;
    return f == BITS_U32 ? bits : bits_of_f32(f32_of_bits(bits >> 9 | 0x3F800000U) - 1.0F);
}

INLINE vu64 wide_form(vu64 block, form f) {
    return f == BITS_U64
               ? block
               : bits_of_f64(f64_of_bits(block >> 12 | UINT64_C(0x3FF0000000000000)) - 1.0);
}

#if LANES32 == 1

INLINE void threefry_lanes_as(const batch *b, uint32_t j, form f, void *out) {
    const uint64_t offset = (uint64_t)(b->block + j) << 48;
    const batch lanes = *b;
    EACH (v, &lanes) {
        const uint64_t position = lanes.positions ? lanes.positions[v] : lanes.first + v;
        const uint64_t block =
            sdraw_block(lanes.keys ? lanes.keys[v] : lanes.key, position + offset);
        if (is_wide(f)) {
            put_u64(out, v, wide_form(block, f));
        } else {
            put_u32(out, v, narrow_form((uint32_t)(block >> 32), (uint32_t)block, f));
        }
    }
}

OUTLINED void threefry_lanes(const batch *b, uint32_t j, form f, void *out) {
    if (f == BITS_U32) {
        threefry_lanes_as(b, j, BITS_U32, out);
    } else if (f == UNIT_F32) {
        threefry_lanes_as(b, j, UNIT_F32, out);
    } else if (f == BITS_U64) {
        threefry_lanes_as(b, j, BITS_U64, out);
    } else {
        threefry_lanes_as(b, j, UNIT_F64, out);
    }
}

#if BATCH > 1
/* The first `count` blocks of each key, with no batch to set up. */
INLINE void first_blocks(const uint64_t *keys, int key_count, size_t count, form f, column *out) {
    for (int k = 0; k < key_count; k++) {
        const batch b = {.count = count, .key = keys[k]};
        threefry_lanes(&b, 0, f, out[k]);
    }
}

#endif

#else

/* One vector of blocks in the making: its words, and its key schedule. */
typedef struct block_lanes {
    vu32 w0, w1;
    vu32 schedule[3];
} block_lanes;

INLINE block_lanes start_blocks(vu32 k0, vu32 k1, vu32 high, vu32 low) {
    const block_lanes x = {high + k0, low + k1, {k0, k1, k0 ^ k1 ^ SDRAW_THREEFRY_PARITY}};
    return x;
}

/* sdraw_block's rounds. Each depends on the last, so several vectors take turns. */
INLINE void threefry_rounds(block_lanes *x, int vectors) {
    const unsigned rotation[8] = SDRAW_THREEFRY_ROTATIONS;
    SDRAW_UNROLL
    for (unsigned round = 0; round < 20; round++) {
        SDRAW_UNROLL
        for (int k = 0; k < vectors; k++) {
            x[k].w0 += x[k].w1;
            TAKE_TURN(x[k].w0);
            x[k].w1 = rotate_left(x[k].w1, rotation[round % 8]) ^ x[k].w0;
            TAKE_TURN(x[k].w1);
            if (round % 4 == 3) {
                const unsigned injection = round / 4 + 1;
                x[k].w0 += x[k].schedule[injection % 3];
                x[k].w1 += x[k].schedule[(injection + 1) % 3] + injection;
            }
        }
    }
}

/* Wide forms take their lanes in unzipped order; so do narrow ones if `unzipped` says so. */
INLINE void put_blocks(const block_lanes *x, int vectors, form f, bool unzipped, void *out,
                       size_t v) {
    SDRAW_UNROLL
    for (int k = 0; k < vectors; k++, v++) {
        if (is_wide(f)) {
            vu32 blocks[2];
            zip_u32(x[k].w1, x[k].w0, blocks);
            put_u64(out, 2 * v, wide_form((vu64)blocks[0], f));
            put_u64(out, 2 * v + 1, wide_form((vu64)blocks[1], f));
        } else {
            const vu32 values = narrow_form(x[k].w0, x[k].w1, f);
            put_u32(out, v, unzipped ? natural_order(values) : values);
        }
    }
}

INLINE void finish_blocks(block_lanes *x, int vectors, form f, bool unzipped, void *out, size_t v) {
    threefry_rounds(x, vectors);
    if (f == BITS_U32) {
        put_blocks(x, vectors, BITS_U32, unzipped, out, v);
    } else if (f == UNIT_F32) {
        put_blocks(x, vectors, UNIT_F32, unzipped, out, v);
    } else if (f == BITS_U64) {
        put_blocks(x, vectors, BITS_U64, unzipped, out, v);
    } else {
        put_blocks(x, vectors, UNIT_F64, unzipped, out, v);
    }
}

INLINE void words_of(vu64 first, vu64 second, vu32 *high, vu32 *low) {
    const vu32 pair[2] = {(vu32)first, (vu32)second};
    unzip_u32(pair, low, high);
}

INLINE vu32 unzipped_lane_numbers(void) {
    vu32 high;
    vu32 low;
    words_of(lane_numbers_u64(), lane_numbers_u64() + LANES64, &high, &low);
    return low;
}

/* Vectors v .. end-1, `vectors` at a time, where one key serves positions that count up. */
INLINE size_t consecutive_blocks(uint64_t key, uint64_t first, form f, void *out, size_t v,
                                 size_t end, int vectors) {
    const vu32 numbers = is_wide(f) ? unzipped_lane_numbers() : lane_numbers_u32();
    block_lanes next =
        start_blocks(splat_u32((uint32_t)(key >> 32)), splat_u32((uint32_t)key),
                     splat_u32((uint32_t)(first >> 32)), numbers + (uint32_t)(first + v * LANES32));
    for (; v + (size_t)vectors <= end; v += (size_t)vectors) {
        block_lanes x[IN_FLIGHT];
        SDRAW_UNROLL
        for (int k = 0; k < vectors; k++) {
            x[k] = next;
            next.w1 += LANES32;
        }
        finish_blocks(x, vectors, f, false, out, v);
    }
    return v;
}

/* The same, where lanes have their own keys or positions. */
INLINE size_t listed_blocks(const batch *b, uint32_t j, form f, void *out, size_t v, size_t end,
                            int vectors) {
    for (; v + (size_t)vectors <= end; v += (size_t)vectors) {
        block_lanes x[IN_FLIGHT];
        SDRAW_UNROLL
        for (int k = 0; k < vectors; k++) {
            const size_t at = v + (size_t)k;
            vu32 k0 = splat_u32((uint32_t)(b->key >> 32));
            vu32 k1 = splat_u32((uint32_t)b->key);
            vu32 high = splat_u32((uint32_t)(b->first >> 32));
            vu32 low = unzipped_lane_numbers() + (uint32_t)(b->first + at * LANES32);
            if (b->keys) {
                words_of(b->keys[2 * at], b->keys[2 * at + 1], &k0, &k1);
            }
            if (b->positions) {
                words_of(b->positions[2 * at], b->positions[2 * at + 1], &high, &low);
            }
            x[k] = start_blocks(k0, k1, high + ((b->block + j) << 16), low);
        }
        finish_blocks(x, vectors, f, true, out, v);
    }
    return v;
}

/* The first `count` blocks of one key or two, with no batch to set up. */
INLINE void first_blocks(const uint64_t *keys, int key_count, size_t count, form f, column *out) {
    const vu32 numbers = is_wide(f) ? unzipped_lane_numbers() : lane_numbers_u32();
    for (size_t v = 0; v < PADDED(count) / LANES32; v++) {
        block_lanes x[2];
        SDRAW_UNROLL
        for (int k = 0; k < key_count; k++) {
            x[k] = start_blocks(splat_u32((uint32_t)(keys[k] >> 32)), splat_u32((uint32_t)keys[k]),
                                splat_u32(0U), numbers + (uint32_t)(v * LANES32));
        }
        threefry_rounds(x, key_count);
        SDRAW_UNROLL
        for (int k = 0; k < key_count; k++) {
            put_blocks(&x[k], 1, f, false, out[k], v);
        }
    }
}

OUTLINED void threefry_listed(const batch *b, uint32_t j, form f, void *out) {
    const size_t end = PADDED(b->count) / LANES32;
    listed_blocks(b, j, f, out, listed_blocks(b, j, f, out, 0, end, 4), end, 1);
}

OUTLINED size_t threefry_interleaved(uint64_t key, uint64_t first, form f, void *out, size_t end) {
    const size_t done = consecutive_blocks(key, first, f, out, 0, end, IN_FLIGHT);
    const int left_of_a_batch = BATCH / LANES32 % IN_FLIGHT;
    return left_of_a_batch > 1 ? consecutive_blocks(key, first, f, out, done, end, left_of_a_batch)
                               : done;
}

OUTLINED void threefry_lanes(const batch *b, uint32_t j, form f, void *out) {
    if (b->keys || b->positions) {
        threefry_listed(b, j, f, out);
        return;
    }
    const uint64_t first = b->first + ((uint64_t)(b->block + j) << 48);
    const size_t end = PADDED(b->count) / LANES32;
    const size_t done = end >= IN_FLIGHT ? threefry_interleaved(b->key, first, f, out, end) : 0;
    if (done < end) {
        consecutive_blocks(b->key, first, f, out, done, end, 1);
    }
}

#endif

#endif
