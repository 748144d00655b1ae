/* Copies parameters into a batch's columns. `lanes` counts the values, without the padding. */
#ifndef SDRAW_READ_OPERANDS_H
#define SDRAW_READ_OPERANDS_H

#include "../base/numbers.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../samplers/traits.h"
#include "../system/isa.h"

INLINE void put_lane(void *to, size_t lane, uint64_t bits) {
    memcpy((char *)to + lane * 8, &bits, 8);
}

/* Spare lanes repeat the last one, and so are as valid as it is. */
BODY void pad_column(void *to, size_t lanes) {
    const uint64_t last = load_bits((char *)to + (lanes - 1) * 8, 8);
    for (size_t lane = lanes; lane < PADDED(lanes); lane++) {
        put_lane(to, lane, last);
    }
}

INLINE void splat_column(void *to, size_t lanes, uint64_t bits) {
    for (size_t v = 0; v < PADDED(lanes) / LANES64; v++) {
        put_u64(to, v, splat_u64(bits));
    }
}

INLINE void load_typed_run(sdraw_kind kind, sdraw_type type, const char *data, int64_t stride,
                           size_t lanes, char *to) {
    for (size_t lane = 0; lane < lanes; lane++) {
        put_lane(to, lane, column_bits(kind, load_number(type, data + (int64_t)lane * stride)));
    }
}

/* Evenly spaced elements. The common types get a loop of their own. */
OUTLINED void load_run(sdraw_kind kind, const sdraw_operand *operand, int64_t offset,
                       int64_t stride, size_t lanes, char *to) {
    if (stride == 0 || !operand->data) {
        uint64_t bits = 0;
        for (size_t lane = 0; lane < lanes; lane++) {
            if (lane == 0 || stride != 0) {
                bits = column_bits(kind, operand_at(operand, offset + (int64_t)lane * stride));
            }
            put_lane(to, lane, bits);
        }
        return;
    }
    const char *data = (const char *)operand->data + offset;
    const sdraw_type type = operand->type;
    const bool as_it_is = has_trait(kind, HAS_EXACT_PARAMS) ? type == SDRAW_I64 || type == SDRAW_U64
                                                            : type == SDRAW_F64;
    if (as_it_is && stride == 8) {
        memcpy(to, data, lanes * 8);
    } else if (as_it_is) {
        load_typed_run(SDRAW_UNIFORM, SDRAW_F64, data, stride, lanes, to);
    } else if (type == SDRAW_F32 && !has_trait(kind, HAS_EXACT_PARAMS)) {
        load_typed_run(SDRAW_UNIFORM, SDRAW_F32, data, stride, lanes, to);
    } else if (type == SDRAW_I64) {
        load_typed_run(SDRAW_UNIFORM, SDRAW_I64, data, stride, lanes, to);
    } else {
        load_typed_run(kind, type, data, stride, lanes, to);
    }
}

/* The elements of an operand that varies, for positions that count up from `first`. */
OUTLINED void load_range(const sdraw_draw *draw, const sdraw_operand *operand, uint64_t first,
                         size_t lanes, vf64 *to) {
    /* The last axes make one run for as long as their elements stay evenly spaced. */
    int outer = draw->rank;
    uint64_t run = 1;
    int64_t stride = 0;
    for (; outer > 0; outer--) {
        if (run == 1) {
            stride = operand->strides[outer - 1];
        } else if (draw->shape[outer - 1] > 1 &&
                   operand->strides[outer - 1] != stride * (int64_t)run) {
            break;
        }
        run *= draw->shape[outer - 1];
    }

    uint64_t along = first % run;
    uint64_t index = outer > 0 ? first / run % draw->shape[outer - 1] : 0;
    int64_t offset = offset_of(draw, operand, first - along);
    for (size_t done = 0;;) {
        const size_t count = run - along < lanes - done ? (size_t)(run - along) : lanes - done;
        load_run(draw->kind, operand, offset + (int64_t)along * stride, stride, count,
                 (char *)to + done * 8);
        done += count;
        if (done == lanes) {
            break;
        }
        along = 0;
        if (++index < draw->shape[outer - 1]) {
            offset += operand->strides[outer - 1];
        } else {
            index = 0;
            offset = offset_of(draw, operand, first + done);
        }
    }
    pad_column(to, lanes);
}

OUTLINED void load_positions(const sdraw_draw *draw, const sdraw_operand *operand,
                             const uint64_t *positions, size_t lanes, vf64 *to) {
    for (size_t lane = 0; lane < lanes; lane++) {
        const number x = operand_at(operand, offset_of(draw, operand, positions[lane]));
        put_lane(to, lane, column_bits(draw->kind, x));
    }
    pad_column(to, lanes);
}

static void survey_run(const sdraw_operand *operand, int64_t offset, int64_t stride, size_t count,
                       bool must_be_whole, extremes *found) {
    vf64 least = splat_f64(found->least);
    vf64 most = splat_f64(found->most);
    m64 flawed = {0};
    for (size_t done = 0; done < count; done += BATCH) {
        const size_t lanes = count - done < BATCH ? count - done : BATCH;
        column x;
        load_run(SDRAW_UNIFORM, operand, offset + (int64_t)done * stride, stride, lanes, (char *)x);
        pad_column(x, lanes);
        for (size_t v = 0; v < PADDED(lanes) / LANES64; v++) {
            least = min_f64(x[v], least);
            most = max_f64(x[v], most);
            flawed |= (m64)(x[v] != (must_be_whole ? floor_f64(x[v]) : x[v]));
        }
    }
    double lanes[2][LANES64];
    put_f64(lanes[0], 0, least);
    put_f64(lanes[1], 0, most);
    for (size_t lane = 0; lane < LANES64; lane++) {
        found->least = lanes[0][lane] < found->least ? lanes[0][lane] : found->least;
        found->most = lanes[1][lane] > found->most ? lanes[1][lane] : found->most;
    }
    found->flawed |= any64(flawed);
}

#endif
