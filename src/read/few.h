/* The commonest small fills, without a draw or a reader: for a few values, setting those up takes
 * longer than the arithmetic. The samplers are the usual ones, and so are the bits. */
#ifndef SDRAW_READ_FEW_H
#define SDRAW_READ_FEW_H

#include "../base/numbers.h"
#include "../engines/forms.h"
#include "../engines/threefry/lanes.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../samplers/basic.h"
#include "../system/isa.h"
#include "halves.h"
#include "operands.h"

INLINE void splat_typed(const batch *b, double x, vf64 *to) {
    if (b->type == SDRAW_F64) {
        splat_column(to, MOST_FEW, load_bits(&x, 8));
        return;
    }
    for (size_t v = 0; v < PADDED(MOST_FEW) / LANES32; v++) {
        put_f32(to, v, splat_f32((float)x));
    }
}

/* Up to MOST_FEW values of 4 or 8 bytes, without a call of memcpy. */
INLINE void copy_few(char *out, const void *values, size_t count, size_t size) {
    SDRAW_UNROLL
    for (size_t i = 0; i < MOST_FEW; i++) {
        if (i < count) {
            memcpy(out + i * size, (const char *)values + i * size, size);
        }
    }
}

INLINE void read_few_as(sdraw_type type, const few_values *few, const uint64_t keys[2], char *out) {
    const size_t size = type == SDRAW_F64 ? 8 : 4;
    const form unit = type == SDRAW_F64 ? UNIT_F64 : UNIT_F32;
    const size_t count = few->kind == SDRAW_NORMAL ? (size_t)half_of(few->count) : few->count;
    /* Where a vector holds them all, a constant count removes the loops. */
    const size_t lanes = LANES32 >= MOST_FEW ? MOST_FEW : count;
    const batch b = {.count = lanes, .type = type};
    vf64 room[3][PADDED(MOST_FEW) / LANES64];
    column values[2];
    if (LANES32 < MOST_FEW) {
        memset(values[0], 0, MOST_FEW * size); /* GCC cannot see that all that is read is set */
    }
    vf64 *const c[] = {room[0], room[1], room[2]};
    splat_typed(&b, few->params[0], c[0]);
    splat_typed(&b, few->params[1], c[1]);
    if (few->kind == SDRAW_NORMAL) {
        first_blocks(keys, 2, lanes, unit, values);
        const batch pairs = b; /* passing `b` would put it in memory for uniforms too */
        box_muller(&pairs, values[0], values[1]);
        scale_normals(&b, c, values[0], values[0]);
        scale_normals(&b, c, values[1], values[1]);
        copy_few(out + count * size, values[1], few->count - count, size);
    } else {
        first_blocks(keys, 1, lanes, unit, values);
    }
    if (few->kind == SDRAW_UNIFORM && type == SDRAW_F64) {
        prepare_uniform_f64(&b, c);
        stretch_units_f64(&b, c, values[0]);
    } else if (few->kind == SDRAW_UNIFORM) {
        prepare_uniform_f32(&b, c);
        stretch_units_f32(&b, c, values[0]);
    }
    copy_few(out, values[0], count, size);
}

FLATTEN static void read_few(const few_values *few, uint64_t key, uint64_t second_key, char *out) {
    const uint64_t keys[2] = {key, second_key};
    if (few->type == SDRAW_F64) {
        read_few_as(SDRAW_F64, few, keys, out);
    } else {
        read_few_as(SDRAW_F32, few, keys, out);
    }
}

#endif
