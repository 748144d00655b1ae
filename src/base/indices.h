/* Going through the elements of a shape. */
#ifndef SDRAW_BASE_INDICES_H
#define SDRAW_BASE_INDICES_H

#include "public.h"

static bool next_index(int rank, const uint64_t *sizes, uint64_t *index) {
    for (int axis = rank - 1; axis >= 0; axis--) {
        if (++index[axis] < sizes[axis]) {
            return true;
        }
        index[axis] = 0;
    }
    return false;
}

static int64_t offset_at(const sdraw_operand *operand, int rank, const uint64_t *index) {
    int64_t offset = 0;
    for (int axis = 0; axis < rank; axis++) {
        offset += (int64_t)index[axis] * operand->strides[axis];
    }
    return offset;
}

#endif
