/* Item i of a shuffle of n, from i alone.
 *
 * The items fill a grid that is about square, row by row, and the last row may be short. A round
 * turns each column by a random amount, then each row. That is a Feistel network whose halves add
 * modulo the length of their own line, so it permutes exactly n items and needs no cycle walking.
 * Rows are even in length, so odd permutations are as likely as even ones. */
#ifndef SDRAW_SAMPLERS_PERMUTED_INDEX_H
#define SDRAW_SAMPLERS_PERMUTED_INDEX_H

#include "../engines/blocks.h"
#include "../lanes/batch.h"
#include "../lanes/common.h"

/* From n, to the last index, log2 of the length of a row, and the number of rounds. A small grid
 * needs more of them: these put the odds of each order of up to 7 items within 10^-12 of even. */
BODY void prepare_permuted_index(const batch *b, columns c) {
    EACH (v, b) {
        const vf64 last = c[0][v] - 1.0;
        const vu64 bits = (bits_of_f64(max_f64(last, 1.0)) >> 52) - 1022;
        put_u64(c[0], v, small_u64_of_f64(last));
        put_u64(c[1], v, bits >> 1);
        c[2][v] = min_f64(floor_f64(384.0 / f64_of_small_u64(bits * bits)) + 4.0, 48.0);
    }
}

/* (place + (block * length >> 64)) mod length, for a length below 2^32. */
INLINE vu64 turned(vu64 place, vu64 length, vu64 block) {
    const vu64 low = multiply_low_words(block, length) >> 32;
    const vu64 sum = place + ((multiply_low_words(block >> 32, length) + low) >> 32);
    return pick_u64((vi64)sum < (vi64)length, sum, sum - length);
}

/* Turns each lane's line by the block j at that line's number, if the lane has rounds left. */
OUTLINED void turn_lines(const batch *b, columns c, uint32_t j, const vf64 *done, const vu64 *lines,
                         vu64 *places) {
    batch by_line = *b;
    by_line.positions = lines;
    by_line.row_length = 0;
    column turns;
    blocks(&by_line, j, turns);
    EACH (v, b) {
        const vu64 last = get_u64(c[0], v);
        const vu64 shift = get_u64(c[1], v);
        vu64 length;
        if (j % 2 == 0) {
            length = ((last - lines[v]) >> shift) + 1;
        } else {
            const vu64 full = splat_u64(1) << shift;
            length = pick_u64(lines[v] == last >> shift, (last & (full - 1)) + 1, full);
        }
        const vu64 moved = turned(places[v], length, get_u64(turns, v));
        places[v] = pick_u64(*done < c[2][v], moved, places[v]);
    }
}

BODY void sample_permuted_index(const batch *b, columns c, vf64 *out) {
    vu64 in_row[BATCH / LANES64];
    vu64 in_column[BATCH / LANES64];
    vf64 most_rounds = splat_f64(0.0);
    EACH (v, b) {
        const vu64 shift = get_u64(c[1], v);
        in_row[v] = positions_of(b, v) >> shift;
        in_column[v] = positions_of(b, v) - (in_row[v] << shift);
        most_rounds = max_f64(most_rounds, c[2][v]);
    }
    vf64 done = splat_f64(0.0);
    for (uint32_t j = 0; any64(done < most_rounds); j += 2) {
        turn_lines(b, c, j, &done, in_column, in_row);
        turn_lines(b, c, j + 1, &done, in_row, in_column);
        done = done + 1.0;
    }
    EACH (v, b) {
        put_u64(out, v, (in_row[v] << get_u64(c[1], v)) + in_column[v]);
    }
}

#endif
