/* PCG32's next `count` values. The generator ends exactly past them, whatever the padding. */
#ifndef SDRAW_ENGINES_PCG32_LANES_H
#define SDRAW_ENGINES_PCG32_LANES_H

#include "../../lanes/batch.h"
#include "../../lanes/common.h"
#include "../forms.h"
#include "jump.h"
#include "powers.h"

#if LANES32 == 1

OUTLINED void pcg32_lanes(sdraw_pcg32 *rng, size_t count, form f, void *out) {
    sdraw_pcg32 local = *rng;
    for (size_t i = 0; i < count; i++) {
        if (f == BITS_U32) {
            put_u32(out, i, sdraw_pcg32_next(&local));
        } else if (f == UNIT_F32) {
            put_f32(out, i, f32_of_i32((vi32)(sdraw_pcg32_next(&local) >> 8)) * 0x1p-24F);
        } else if (f == BITS_U64) {
            put_u64(out, i, sdraw_pcg32_next_u64(&local));
        } else {
            const vi64 high = sdraw_pcg32_next(&local) >> 5;
            put_f64(out, i, f64_of_i64(high << 26 | sdraw_pcg32_next(&local) >> 6) * 0x1p-53);
        }
    }
    rng->state = local.state;
}

#else

#define PCG32_IN_FLIGHT (LANES32 == 8 ? 2 : 4)
#define PCG32_STRIDE (PCG32_IN_FLIGHT * LANES32)

/* Consecutive states, by word: no instruction set has a quick 64-bit multiply. */
typedef struct pcg32_states {
    vu32 high, low;
    vu32 wide_low[2]; /* `low` again, a 64-bit lane each */
} pcg32_states;

INLINE pcg32_states pcg32_states_from(const sdraw_pcg32 *rng, size_t v) {
    vu32 pair[2];
    SDRAW_UNROLL
    for (size_t k = 0; k < 2; k++) {
        pair[k] = (vu32)(get_u64(pcg32_power, 2 * v + k) * rng->state +
                         get_u64(pcg32_series, 2 * v + k) * rng->inc);
    }
    pcg32_states s;
    unzip_u32(pair, &s.low, &s.high);
    s.low = natural_order(s.low);
    s.high = natural_order(s.high);
    zip_u32(s.low, s.low, s.wide_low);
    return s;
}

INLINE vu32 pcg32_output(const pcg32_states *s) {
    return rotate_right((s->high >> 13) ^ (s->high << 5) ^ (s->low >> 27), s->high >> 27);
}

INLINE void pcg32_step(pcg32_states *s, uint64_t multiplier, uint64_t increment) {
    const vu32 cross = s->high * (uint32_t)multiplier + s->low * (uint32_t)(multiplier >> 32);
    vu32 carry;
    SDRAW_UNROLL
    for (int k = 0; k < 2; k++) {
        s->wide_low[k] =
            (vu32)(multiply_low_words((vu64)s->wide_low[k], (vu64)splat_u32((uint32_t)multiplier)) +
                   increment);
    }
    unzip_u32(s->wide_low, &s->low, &carry);
    s->high = cross + carry;
}

/* A pair of outputs is a 64-bit lane, with the first as its low word. */
INLINE vu32 pcg32_form(vu32 outputs, form f) {
    if (f == UNIT_F32) {
        return bits_of_f32(f32_of_i32((vi32)(outputs >> 8)) * 0x1p-24F);
    }
    if (f == UNIT_F64) {
        /* Under the exponents of 2^25 and 2^-1, the two parts count in 2^-27 and 2^-53: all exact.
         */
        const vf64 first =
            f64_of_bits(((vu64)(outputs >> 5) & UINT32_MAX) | UINT64_C(0x4180000000000000));
        const vf64 second = f64_of_bits((vu64)outputs >> 38 | UINT64_C(0x3FE0000000000000));
        return (vu32)((first - (0x1p25 + 0.5)) + second);
    }
    return outputs;
}

INLINE void pcg32_vectors(const sdraw_pcg32 *rng, size_t vectors, form f, void *out) {
    const uint64_t increment = pcg32_series[PCG32_STRIDE] * rng->inc;
    pcg32_states s[PCG32_IN_FLIGHT];
    SDRAW_UNROLL
    for (size_t k = 0; k < PCG32_IN_FLIGHT; k++) {
        s[k] = pcg32_states_from(rng, k);
    }
    size_t v = 0;
    for (; v + PCG32_IN_FLIGHT <= vectors; v += PCG32_IN_FLIGHT) {
        SDRAW_UNROLL
        for (size_t k = 0; k < PCG32_IN_FLIGHT; k++) {
            put_u32(out, v + k, pcg32_form(pcg32_output(&s[k]), f));
            pcg32_step(&s[k], pcg32_power[PCG32_STRIDE], increment);
        }
    }
    SDRAW_UNROLL
    for (size_t k = 0; k < PCG32_IN_FLIGHT - 1; k++) {
        if (v + k < vectors) {
            put_u32(out, v + k, pcg32_form(pcg32_output(&s[k]), f));
        }
    }
}

OUTLINED void pcg32_lanes(sdraw_pcg32 *rng, size_t count, form f, void *out) {
    const size_t per_value = is_wide(f) ? 2 : 1;
    const size_t vectors = PADDED(count) * per_value / LANES32;
    const sdraw_pcg32 start = *rng;

    const size_t rest = count * per_value % 64;
    const pcg32_jump jump =
        pcg32_jump_repeated(pcg32_power[64], pcg32_series[64] * start.inc, count * per_value / 64);
    rng->state = (start.state * jump.multiplier + jump.increment) * pcg32_power[rest] +
                 start.inc * pcg32_series[rest];

    if (f == UNIT_F32) {
        pcg32_vectors(&start, vectors, UNIT_F32, out);
    } else if (f == UNIT_F64) {
        pcg32_vectors(&start, vectors, UNIT_F64, out);
    } else {
        pcg32_vectors(&start, vectors, BITS_U32, out);
    }
}

#endif

#endif
