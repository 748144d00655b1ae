/* Lays parameters over a draw's axes, by NumPy's rules. */
#ifndef SDRAW_PREPARE_BROADCAST_H
#define SDRAW_PREPARE_BROADCAST_H

#include "../base/numbers.h"
#include "../base/types.h"
#include "../samplers/catalog.h"
#include "../system/errors.h"
#include "show.h"

static sdraw_status check_array(const char *sampler, const char *name, const sdraw_param *param) {
    if (param->rank < 0 || param->rank > SDRAW_MAX_RANK) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_SIZE, "%s: {%s} must have at most %d axes, not %d",
                               sampler, name, SDRAW_MAX_RANK, param->rank);
    }
    if (size_of_type(param->type) == 0) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_TYPE, "%s: {%s} has an unknown type", sampler, name);
    }
    if (param->rank > 0 && !param->shape) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT, "%s: the shape of {%s} is a null pointer",
                               sampler, name);
    }
    bool empty = false;
    for (int axis = 0; axis < param->rank; axis++) {
        empty |= param->shape[axis] == 0;
    }
    if (!param->data && !empty) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT, "%s: the data of {%s} is a null pointer",
                               sampler, name);
    }
    return SDRAW_OK;
}

/* Matches an array's axes with the last of the draw's first `axes`. Without `strides` it is
 * row-major, with items `item_size` apart. */
static sdraw_status broadcast(const sdraw_draw *draw, int axes, const char *name, int rank,
                              const uint64_t *shape, const int64_t *strides, size_t item_size,
                              sdraw_operand *operand) {
    memset(operand->strides, 0, sizeof operand->strides);
    operand->varies = false;
    uint64_t dense = item_size;
    for (int own = rank - 1, axis = axes - 1; own >= 0; own--, axis--) {
        if (axis < 0 || (shape[own] != 1 && shape[own] != draw->shape[axis])) {
            return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                                   "%s: {%s} has the shape (%s), which does not broadcast to (%s)",
                                   catalog[draw->kind].name, name, show_axes(rank, shape).text,
                                   show_axes(axes, draw->shape).text);
        }
        if (shape[own] != 1) {
            operand->strides[axis] = strides ? strides[own] : (int64_t)dense;
            operand->varies |= operand->strides[axis] != 0 || shape[own] == 0;
        }
        dense *= shape[own];
    }
    return SDRAW_OK;
}

OUTLINED sdraw_status lay_array(const sdraw_draw *draw, const char *name, const sdraw_param *param,
                                sdraw_operand *operand) {
    TRY(check_array(catalog[draw->kind].name, name, param));
    TRY(broadcast(draw, draw->rank, name, param->rank, param->shape, param->strides,
                  size_of_type(param->type), operand));
    operand->data = param->data;
    operand->on_device = param->on_device;
    operand->varies |= param->on_device;
    if (!operand->varies) {
        const number only = load_number(param->type, param->data);
        operand->type = only.type;
        operand->scalar = only.value;
    }
    return SDRAW_OK;
}

INLINE sdraw_status lay_param(const sdraw_draw *draw, const sdraw_param_info *info,
                              const sdraw_param *param, sdraw_operand *operand) {
    operand->type = param->type;
    operand->scalar = param->scalar;
    operand->data = NULL;
    operand->varies = false;
    operand->on_device = false;
    if (param->rank != 0 || param->data) {
        operand->min = info->min;
        operand->max = info->max;
        operand->whole = info->whole;
        return lay_array(draw, info->name, param, operand);
    }
    if (param->type == SDRAW_DEFAULT_TYPE) {
        if (isnan(info->fallback)) {
            return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER, "%s: {%s} is required",
                                   catalog[draw->kind].name, info->name);
        }
        operand->type = SDRAW_F64;
        operand->scalar.f64 = info->fallback;
    } else if (param->type != SDRAW_F64 && param->type != SDRAW_I64 && param->type != SDRAW_U64) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_TYPE, "%s: the scalar {%s} must be an f64, i64 or u64",
                               catalog[draw->kind].name, info->name);
    }
    return SDRAW_OK;
}

#endif
