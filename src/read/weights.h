/* Vector work on lists of weights, for the core's tables and its choice without replacement. */
#ifndef SDRAW_READ_WEIGHTS_H
#define SDRAW_READ_WEIGHTS_H

#include "../base/numbers.h"
#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../math/elementary.h"
#include "../samplers/variates.h"
#include "../samplers/weighted.h"
#include "operands.h"
#include "reader.h"

static void load_reals(const sdraw_operand *operand, int64_t offset, int64_t stride, size_t count,
                       void *out) {
    load_run(SDRAW_UNIFORM, operand, offset, stride, count, out);
}

static void relative_weights(sdraw_scalar *values, size_t rows, size_t width, const double *most,
                             bool are_logits) {
    const size_t count = rows * width;
    column x;
    column largest;
    batch b = {.type = SDRAW_F64};
    splat_column(largest, at_most_a_batch(count), load_bits(most, 8));
    for (size_t done = 0, along = 0; done < count; done += b.count) {
        b.count = at_most_a_batch(count - done);
        for (size_t lane = 0; rows > 1 && lane < b.count; lane++) {
            put_lane(largest, lane, load_bits(most, 8));
            along = along + 1 < width ? along + 1 : 0;
            most += along == 0;
        }
        memcpy(x, values + done, b.count * 8);
        pad_column(x, b.count);
        pad_column(largest, b.count);
        relative_to_largest(&b, largest, are_logits, x);
        memcpy(values + done, x, b.count * 8);
    }
}

/* In place, from the weights at positions from `first` to exponential / weight. The quotient's sign
 * bit serves as a twelfth bit of exponent, so it cannot leave the range, and integers keep its
 * order. A weight of zero never arrives. */
static void arrival_times(sdraw_engine engine, const uint64_t *keys, uint64_t first, size_t count,
                          sdraw_scalar *values) {
    column weights;
    column waits;
    batch b = batch_of_call(engine, keys, SDRAW_F64);
    for (size_t done = 0; done < count; done += b.count) {
        b.first = first + done;
        b.count = within_high_word(b.first, at_most_a_batch(count - done));
        memcpy(weights, values + done, b.count * 8);
        pad_column(weights, b.count);
        blocks(&b, 0, waits);
        EACH (v, &b) { /* the short waits win, so they get the fine end of the uniform */
            waits[v] = -fine_open_unit_of(get_u64(waits, v));
        }
        log1p_column(&b, waits, waits);
        EACH (v, &b) {
            const m64 small = (m64)(weights[v] < 1.0);
            const vu64 bits = bits_of_f64(weights[v] * pick_f64(small, 0x1p64, 1.0));
            const vu64 fraction = bits & ((UINT64_C(1) << 52) - 1);
            const vu64 exponent = (bits >> 52) - pick_u64(small, 64, 0);
            const vf64 wait = -waits[v] / f64_of_bits(fraction | UINT64_C(0x3FF0000000000000));
            const vu64 time = bits_of_f64(wait) + ((2046 - exponent) << 52);
            put_u64(waits, v, pick_u64(weights[v] > 0.0, time, UINT64_MAX));
        }
        memcpy(values + done, waits, b.count * 8);
    }
}

#endif
