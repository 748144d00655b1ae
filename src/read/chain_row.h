/* What the readers of chains share. */
#ifndef SDRAW_READ_CHAIN_ROW_H
#define SDRAW_READ_CHAIN_ROW_H

#include "../base/qualifiers.h"

/* What a draw over chains lacks: the keys of one of its rows. */
BODY void keys_of_chain(const sdraw_draw *draw, const uint64_t *states, size_t chain,
                        uint64_t *keys) {
    if (draw->engine == SDRAW_ARS) {
        keys[0] = states[3 * chain];
        keys[1] = states[3 * chain + 1];
        keys[2] = states[3 * chain + 2];
    } else if (draw->origin.engine == SDRAW_THREEFRY_KEY) {
        keys[0] = states[chain];
    } else {
        keys[0] = sdraw_block(states[2 * chain], states[2 * chain + 1]);
        keys[1] = sdraw_block(states[2 * chain], states[2 * chain + 1] + 1);
    }
}

/* One row of a draw over chains, as the draw that its state would make alone. */
BODY void draw_of_chain(const sdraw_draw *draw, const uint64_t *states, size_t chain,
                        sdraw_draw *row) {
    *row = *draw;
    row->length = draw->length / draw->shape[0];
    row->shape[0] = 1;
    keys_of_chain(draw, states, chain, row->keys);
    for (int k = 0; k < row->operand_count; k++) {
        sdraw_operand *operand = &row->operands[k];
        if (operand->varies && operand->data) {
            operand->data = (const char *)operand->data + (int64_t)chain * operand->strides[0];
        } else if (operand->varies) {
            operand->scalar.i64 += (int64_t)chain * operand->strides[0];
        }
    }
}

#endif
