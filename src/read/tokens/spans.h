/* Reads a row of logits in place, a span at a time. */
#ifndef SDRAW_READ_TOKENS_SPANS_H
#define SDRAW_READ_TOKENS_SPANS_H

#include "../../base/logit_row.h"
#include "../../base/prefetch.h"
#include "../../lanes/batch.h"
#include "../../lanes/common.h"
#include "../../lanes/widen.h"
#include "../../math/elementary.h"
#include "../operands.h"

_Static_assert(TOKEN_SPAN == BATCH, "a span fills a column");

#define F32_INFINITY UINT32_C(0x7F800000)
#define F16_INFINITY UINT32_C(0x7C000000) /* in the top half of a word */

INLINE double lane_of(const void *values, size_t lane) {
    double x;
    memcpy(&x, (const char *)values + lane * sizeof x, sizeof x);
    return x;
}

INLINE size_t tokens_in(const logit_row *row, uint32_t span) {
    return span + 1 < row->spans ? TOKEN_SPAN : row->count - span * TOKEN_SPAN;
}

INLINE const char *start_of(const logit_row *row, uint32_t span) {
    return row->data + (int64_t)span * TOKEN_SPAN * row->stride;
}

/* A whole span of floats, side by side. */
INLINE bool is_dense(const logit_row *row, uint32_t span) {
    return is_float_type(row->type) && row->stride == (int64_t)size_of_type(row->type) &&
           tokens_in(row, span) == TOKEN_SPAN;
}

/* Of a finite f16, or of -inf. The exponents' biases differ by 112. */
INLINE vf32 f32_of_f16(vu32 half) {
    const vf32 finite = f32_of_bits((half & 0x8000) << 16 | (half & 0x7FFF) << 13) * 0x1p112F;
    return pick_f32(finite < -65504.0F, -INFINITY, finite);
}

/* The span's logits as f64, padded with -inf. Returns the batch that they fill. */
OUTLINED size_t load_span(const logit_row *row, uint32_t span, vf64 *x) {
    const char *from = start_of(row, span);
    const size_t count = tokens_in(row, span);
    if (!is_dense(row, span) || row->type == SDRAW_F64) {
        const sdraw_operand logits = {.type = row->type, .varies = true, .data = from};
        load_run(SDRAW_UNIFORM, &logits, 0, row->stride, count, (char *)x);
        for (size_t lane = count; lane < PADDED(count); lane++) {
            put_lane(x, lane, UINT64_C(0xFFF0000000000000));
        }
        return count;
    }
    vf32 widened[TOKEN_SPAN / LANES32];
    if (is_half_type(row->type)) {
        const bool is_f16 = row->type == SDRAW_F16;
        for (size_t v = 0; v < TOKEN_SPAN / LANES32; v++) {
            const vu32 half = load_u16_as_u32(from + v * LANES32 * 2);
            widened[v] = is_f16 ? f32_of_f16(half) : f32_of_bits(half << 16);
        }
        from = (const char *)widened;
    }
    for (size_t v = 0; v < TOKEN_SPAN / LANES64; v++) {
        x[v] = load_f32_as_f64(from + v * LANES64 * 4);
    }
    return count;
}

/* Which tokens of a span's vector v rank before `end`. */
INLINE m64 lanes_before(vf64 x, uint32_t span, size_t v, token end) {
    const vi64 ids = (vi64)(lane_numbers_u64() + (span * TOKEN_SPAN + v * LANES64));
    return (m64)(x > end.logit) | ((m64)(x == end.logit) & (m64)(ids < (int64_t)end.id));
}

/* The same as load_span, with -inf for the tokens from `end` on. */
INLINE batch load_kept(const logit_row *row, uint32_t span, token end, vf64 *x) {
    const batch b = {.count = load_span(row, span, x)};
    if (end.logit > -INFINITY) {
        EACH (v, &b) {
            x[v] = pick_f64(lanes_before(x[v], span, v, end), x[v], -infinity_f64());
        }
    }
    return b;
}

/* Loads the span, and lists the vectors that may have a token before `end`. After a top-k, most
 * spans have just one. Returns their number. */
INLINE size_t load_reaching(const logit_row *row, uint32_t span, token end, vf64 *x,
                            uint8_t *listed) {
    const batch b = {.count = load_span(row, span, x)};
    size_t count = 0;
    EACH (v, &b) {
        listed[count] = (uint8_t)v;
        count += any64(x[v] >= end.logit);
    }
    return count;
}

/* From logits to weights. `out` may be `x`. */
OUTLINED void weigh(const logit_row *row, const batch *b, const vf64 *x, vf64 *out) {
    const double most = row->top.logit;
    const double temperature = row->temperature;
    EACH (v, b) {
        out[v] = temperature == 1 ? x[v] - most : (x[v] - most) / temperature;
    }
    exp_column(b, out, out);
}

/* ---- Peaks ---- */

/* Narrow floats are compared as the integers at the top of a word, without widening. With a
 * positive one's size turned over, the greatest float is the least integer. */
INLINE double narrow_peak(sdraw_type type, const char *from, vu32 *least_inverse) {
    vu32 least = splat_u32(UINT32_MAX);
    vu32 least_turned = least;
    const size_t in_a_word = 4 / size_of_type(type);
    for (size_t v = 0; v < TOKEN_SPAN / LANES32 / in_a_word; v++) {
        SDRAW_UNROLL
        for (size_t k = 0; k < in_a_word; k++) {
            const vu32 x = get_u32(from, v) << (unsigned)(16 * k);
            least = lesser_u32(least, x);
            least_turned = lesser_u32(least_turned, x ^ ~SIGN32);
            *least_inverse = lesser_u32(*least_inverse, ~x);
        }
    }
    uint32_t lanes[LANES32];
    put_u32(lanes, 0, pick_u32((vi32)least_turned < 0, least, least_turned));
    uint32_t best = UINT32_MAX;
    for (size_t lane = 0; lane < LANES32; lane++) {
        best = lanes[lane] < best ? lanes[lane] : best;
    }
    best ^= best < SIGN32 ? ~SIGN32 : 0;
    return type == SDRAW_F16 ? real_of_f16_bits(best >> 16)
                             : real_of_f32_bits(type == SDRAW_BF16 ? best & 0xFFFF0000 : best);
}

INLINE double wide_peak(const void *logits, size_t count) {
    vf64 most[2] = {-infinity_f64(), -infinity_f64()};
    m64 flawed = {0};
    const size_t last = PADDED(count) / LANES64 - 1;
    for (size_t v = 0; v <= last / 2; v++) { /* from both ends, for two chains of maxima */
        const vf64 front = get_f64(logits, v);
        const vf64 back = get_f64(logits, last - v);
        most[0] = max_f64(front, most[0]);
        most[1] = max_f64(back, most[1]);
        flawed |= (m64)(front != front) | (m64)(back != back); // NOLINT(misc-redundant-expression)
    }
    most[0] = max_f64(most[0], most[1]);
    double peak = -INFINITY;
    for (size_t lane = 0; lane < LANES64; lane++) {
        peak = lane_of(most, lane) > peak ? lane_of(most, lane) : peak;
    }
    return any64(flawed) ? NAN : peak;
}

#define SPANS_AHEAD 4

INLINE void fetch_span(const logit_row *row, uint32_t span) {
    for (size_t at = 0; is_dense(row, span) && at < TOKEN_SPAN * (size_t)row->stride; at += 64) {
        fetch_for_reading(start_of(row, span) + at);
    }
}

static double find_peaks(const logit_row *row) {
    const sdraw_type type = row->type;
    vu32 least_inverse = splat_u32(UINT32_MAX);
    double most = -INFINITY;
    for (uint32_t span = 0; span < row->spans; span++) {
        const char *from = start_of(row, span);
        if (span + SPANS_AHEAD < row->spans) {
            fetch_span(row, span + SPANS_AHEAD);
        }
        column x;
        const double peak = !is_dense(row, span) ? wide_peak(x, load_span(row, span, x))
                            : type == SDRAW_F32  ? narrow_peak(SDRAW_F32, from, &least_inverse)
                            : type == SDRAW_BF16 ? narrow_peak(SDRAW_BF16, from, &least_inverse)
                            : type == SDRAW_F16  ? narrow_peak(SDRAW_F16, from, &least_inverse)
                                                 : wide_peak(from, TOKEN_SPAN);
        if (!(peak < INFINITY)) {
            return NAN;
        }
        row->peaks[span] = peak;
        most = peak > most ? peak : most;
    }
    /* A NaN with the sign bit is no peak, but its bits are above those of -inf. */
    const uint32_t masked = SIGN32 | (type == SDRAW_F16 ? F16_INFINITY : F32_INFINITY) |
                            (is_half_type(type) ? 0xFFFFU : 0);
    return any32(~least_inverse > masked) ? NAN : most;
}

/* ---- Looking tokens up ---- */

static uint32_t find_logit(const logit_row *row, double logit, size_t n) {
    for (uint32_t span = 0; span < row->spans; span++) {
        if (row->peaks[span] < logit) {
            continue;
        }
        column x;
        const batch b = {.count = load_span(row, span, x)};
        EACH (v, &b) {
            size_t id = span * TOKEN_SPAN + v * LANES64;
            for (unsigned hits = bits_of_m64((m64)(x[v] == logit)); hits != 0; hits >>= 1, id++) {
                if (hits & 1 && --n == 0) {
                    return (uint32_t)id;
                }
            }
        }
    }
    return 0; /* only if another thread is writing the logits */
}

static size_t collect_logits(const logit_row *row, uint32_t span, token end, double *out) {
    column x;
    uint8_t listed[TOKEN_SPAN / LANES64];
    const size_t vectors = load_reaching(row, span, end, x, listed);
    size_t count = 0;
    for (size_t k = 0; k < vectors; k++) {
        const size_t v = listed[k];
        const unsigned kept = bits_of_m64(lanes_before(x[v], span, v, end));
        for (size_t lane = 0; lane < LANES64; lane++) {
            out[count] = lane_of(&x[v], lane);
            count += kept >> lane & 1;
        }
    }
    return count;
}

#endif
