/* The elementary functions, on whole columns. They use + - * / sqrt and bit operations alone, so
 * every machine gives the same bits, and the order of those operations is part of the streams.
 * docs/spec.md defines them, and tests/accuracy holds their error bounds.
 *
 * Most functions are two or three short loops. One long loop is a chain of dependent operations
 * that fills the CPU's scheduler, and takes a fifth longer on Zen 3. */
#ifndef SDRAW_MATH_ELEMENTARY_H
#define SDRAW_MATH_ELEMENTARY_H

#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "reduce.h"
#include "series.h"

#define TYPED(name) name##_f32
#define REAL vf32
#define CONSTANT(x) ((float)(x))
#define EACH_REAL EACH32
#define ANY any32
#define LANES LANES32
#include "normals.inc"

#define TYPED(name) name##_f64
#define REAL vf64
#define CONSTANT(x) (x)
#define EACH_REAL EACH
#define ANY any64
#define LANES LANES64
#include "normals.inc"

/* In each function, an output may be the input's column. */

#define NAN_BITS UINT64_C(0x7FF8000000000000)

INLINE vf64 infinity_f64(void) {
    return f64_of_bits(splat_u64(UINT64_C(0x7FF0000000000000)));
}

/* Gives a zero result the sign of its argument. */
INLINE vf64 with_sign_of(vf64 x, vf64 result) {
    return f64_of_bits(bits_of_f64(result) | (bits_of_f64(x) & SIGN64));
}

/* For positive normal numbers, where it equals log_column and is faster. */
OUTLINED void log_normal_column(const batch *b, const vf64 *in, vf64 *out) {
    log_parts_f64 parts[VECTORS(b)];
    EACH (v, b) {
        parts[v] = start_log_f64(in[v]);
    }
    finish_logs_f64(b, parts, out);
}

/* An infinite k carries through to the result. */
INLINE vf64 k_with_limits(vf64 x, vf64 k) {
    return pick_f64(x == 0.0, -infinity_f64(), pick_f64(x > LARGEST_F64, x, k));
}

INLINE bool any_not_normal(vf64 x) {
    return any64((x < 0x1p-1022) | (x > LARGEST_F64));
}

INLINE log_parts_f64 start_log_of_any(vf64 x) {
    log_parts_f64 parts = start_log_f64(pick_f64(x < 0x1p-1022, x * 0x1p54, x));
    parts.k = k_with_limits(x, parts.k - pick_f64(x < 0x1p-1022, 54.0, 0.0));
    return parts;
}

INLINE vf64 log_of_any(vf64 x) {
    const log_parts_f64 parts = start_log_of_any(x);
    return log_head_f64(&parts) - log_tail_f64(&parts);
}

/* 0 .. infinity, subnormals too. 0 gives -infinity. */
OUTLINED void log_column(const batch *b, const vf64 *in, vf64 *out) {
    log_parts_f64 parts[BATCH / LANES64];
    EACH (v, b) {
        const vf64 x = in[v];
        parts[v] = start_log_f64(x);
        if (any_not_normal(x)) {
            parts[v] = start_log_of_any(x);
        }
    }
    finish_logs_f64(b, parts, out);
}

/* -1 .. infinity. -1 gives -infinity. */
OUTLINED void log1p_column(const batch *b, const vf64 *in, vf64 *out) {
    log_parts_f64 parts[VECTORS(b)];
    EACH (v, b) {
        const vf64 sum = in[v] + 1.0;
        parts[v] = start_log_f64(sum);
        if (any_not_normal(sum)) {
            parts[v].k = k_with_limits(sum, parts[v].k);
        }
    }
    EACH (v, b) {
        const vf64 x = in[v];
        const vf64 sum = x + 1.0;
        const vf64 lost = min_f64((x - (sum - 1.0)) / sum, 1.0); /* 1 for the limits' NaN */
        out[v] = with_sign_of(x, log_head_f64(&parts[v]) - (log_tail_f64(&parts[v]) - lost));
    }
}

/* Of x clamped to `lowest` .. 710. */
OUTLINED void reduce_exp_column(const batch *b, const vf64 *in, double lowest, exp_parts *parts) {
    EACH (v, b) {
        parts[v] = reduce_exp(max_f64(lowest, min_f64(710.0, in[v])));
    }
}

/* exp x = 2^k (1 + head + this) */
INLINE vf64 exp_tail(const exp_parts *parts) {
    const vf64 r = parts->head + parts->tail;
    return multiply_add_f64(r * r, exp_series(r), parts->tail);
}

/* Any argument but NaN. The result underflows gradually, and may be infinite. */
OUTLINED void exp_column(const batch *b, const vf64 *in, vf64 *out) {
    exp_parts e[VECTORS(b)];
    reduce_exp_column(b, in, -746.0, e);
    EACH (v, b) {
        out[v] = times_power_of_two(1.0 + (e[v].head + exp_tail(&e[v])), e[v].shifted_k);
    }
}

/* Any argument but NaN: 2^k (1 - 2^-k + head + tail). */
OUTLINED void expm1_column(const batch *b, const vf64 *in, vf64 *out) {
    exp_parts e[VECTORS(b)];
    reduce_exp_column(b, in, -40.0, e);
    EACH (v, b) {
        e[v].tail = exp_tail(&e[v]);
    }
    EACH (v, b) {
        const vu64 capped = bits_of_f64(min_f64(EXP_SHIFT + 60, e[v].shifted_k));
        const vf64 start = 1.0 - f64_of_bits((3 * 1023 - capped) << 52);
        const vf64 value = times_power_of_two((start + e[v].head) + e[v].tail, e[v].shifted_k);
        out[v] = with_sign_of(in[v], value);
    }
}

/* Any argument but NaN: atan a = pi/4 + atan((a - 1) / (a + 1)) = pi/2 + atan(-1 / a). */
OUTLINED void atan_column(const batch *b, const vf64 *in, vf64 *out) {
    column t;
    column quadrants;
    EACH (v, b) {
        const vf64 a = abs_f64(in[v]);
        const m64 low = (m64)(a < 0.5);
        const m64 high = (m64)(a > 2.0);
        t[v] = pick_f64(low, a, pick_f64(high, -1.0, a - 1.0)) /
               pick_f64(low, 1.0, pick_f64(high, a, a + 1.0));
        quadrants[v] = pick_f64(low, 0.0, pick_f64(high, 1.0, 0.5));
    }
    EACH (v, b) {
        const vf64 z = t[v] * t[v];
        const vf64 head = rounded_f64(quadrants[v] * HALF_PI_HIGH) + t[v];
        const vf64 low = rounded_f64(quadrants[v] * HALF_PI_LOW);
        out[v] = with_sign_of(in[v], head + multiply_add_f64(t[v] * z, atan_series(z), low));
    }
}

/* 0 <= angle <= 2 pi */
OUTLINED void sincos_column(const batch *b, const vf64 *angle, vf64 *sines, vf64 *cosines) {
    angle_f64 reduced[BATCH / LANES64];
    EACH (v, b) {
        reduced[v] = reduce_angle_f64(angle[v]);
    }
    EACH (v, b) {
        sines[v] = reduced_sin_f64(&reduced[v]);
        cosines[v] = reduced_cos_f64(&reduced[v]);
    }
    EACH (v, b) {
        turn_f64(reduced[v].k, &sines[v], &cosines[v]);
    }
}

#endif
