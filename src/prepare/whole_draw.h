/* The checks that concern a draw as a whole. Each parameter is already inside its domain. */
#ifndef SDRAW_PREPARE_WHOLE_DRAW_H
#define SDRAW_PREPARE_WHOLE_DRAW_H

#include "../base/indices.h"
#include "../base/numbers.h"
#include "../base/table_layout.h"
#include "../samplers/catalog.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "params.h"
#include "show.h"

static double first_param_at(const sdraw_draw *draw, const uint64_t *index) {
    const sdraw_operand *operand = &draw->operands[0];
    return real_of(
        operand_at(operand, operand->varies ? offset_at(operand, draw->rank, index) : 0));
}

/* " at [2, 0]", an index of the draw; nothing if the parameter is the same on all those axes. */
static shape_text show_place(int axes, const uint64_t *sizes, const uint64_t *index) {
    shape_text shown = {""};
    for (int axis = 0; axis < axes; axis++) {
        if (sizes[axis] > 1) {
            (void)snprintf(shown.text, sizeof shown.text, " at [%.100s]",
                           show_axes(axes, index).text);
        }
    }
    return shown;
}

static sdraw_status check_length_limit(const sdraw_draw *draw, uint64_t positions) {
    const sdraw_kind_info *info = &catalog[draw->kind];
    uint64_t sizes[SDRAW_MAX_RANK] = {1};
    uint64_t index[SDRAW_MAX_RANK] = {0};
    varying_shape(draw, draw->operands, 1, sizes);
    do {
        const uint64_t n = (uint64_t)first_param_at(draw, index);
        if (n < positions) {
            return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER,
                                   "%s: {%s%s} must be at least the draw's length, %" PRIu64
                                   ", not %" PRIu64,
                                   info->name, info->params[0].name,
                                   show_place(draw->rank, sizes, index).text, positions, n);
        }
    } while (next_index(draw->rank, sizes, index));
    return SDRAW_OK;
}

static sdraw_status check_positive_components(const sdraw_draw *draw) {
    const sdraw_kind_info *info = &catalog[draw->kind];
    const int last = draw->rank - 1;
    uint64_t sizes[SDRAW_MAX_RANK] = {1};
    uint64_t index[SDRAW_MAX_RANK] = {0};
    varying_shape(draw, draw->operands, 1, sizes);
    do {
        for (index[last] = 0; first_param_at(draw, index) == 0;) {
            if (++index[last] == sizes[last]) {
                return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER,
                                       "%s: {%s%s*} must have a value above 0", info->name,
                                       info->params[0].name, show_place(last, sizes, index).text);
            }
        }
    } while (next_index(last, sizes, index));
    return SDRAW_OK;
}

/* Each vector's sample must be there to take. Its row of the table is the second operand. */
static sdraw_status check_samples_fit(const sdraw_draw *draw) {
    const sdraw_kind_info *info = &catalog[draw->kind];
    const sdraw_operand *rows = &draw->operands[1];
    const int last = draw->rank - 1;
    uint64_t sizes[SDRAW_MAX_RANK] = {1};
    uint64_t index[SDRAW_MAX_RANK] = {0};
    varying_shape(draw, draw->operands, 2, sizes);
    do {
        const number row = operand_at(rows, rows->varies ? offset_at(rows, draw->rank, index) : 0);
        const uint64_t items = table_row(draw->table, row.value.u64)[draw->table->width].u64;
        const uint64_t taken = (uint64_t)first_param_at(draw, index);
        if (taken > items) {
            return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER,
                                   "%s: {%s%s} must be at most the sum of {%s}, %" PRIu64
                                   ", not %" PRIu64,
                                   info->name, info->params[0].name,
                                   show_place(last, sizes, index).text, info->table, items, taken);
        }
        TRY(check_interrupt(1));
    } while (next_index(last, sizes, index));
    return SDRAW_OK;
}

OUTLINED sdraw_status check_across_values(const sdraw_draw *draw, uint64_t positions) {
    const sdraw_operand *first = &draw->operands[0];
    if (has_trait(draw->kind, LIMITS_LENGTH) && !first->on_device) {
        return check_length_limit(draw, positions);
    }
    if (has_trait(draw->kind, NEEDS_A_POSITIVE_COMPONENT) && !first->on_device) {
        return check_positive_components(draw);
    }
    if (has_trait(draw->kind, IS_VECTOR) && catalog[draw->kind].per_vector && first->varies &&
        first->strides[draw->rank - 1] != 0) {
        return FAIL_IN_SAMPLER(
            SDRAW_ERROR_ARGUMENT,
            "%s: {%s} must be the same for all components: give it a last axis of length 1",
            catalog[draw->kind].name, catalog[draw->kind].params[0].name);
    }
    if (has_trait(draw->kind, TAKES_FROM_ITS_TABLE) && !first->on_device) {
        watch w;
        begin_work(&w, draw->varies ? draw->length : 1, KEEP_THE_LOCK);
        return end_work(&w, check_samples_fit(draw));
    }
    return SDRAW_OK;
}

/* Runs for every draw. One key serves `positions` values. */
INLINE sdraw_status check_whole_draw(const sdraw_draw *draw, uint64_t positions) {
    const bool applies = has_trait(draw->kind, LIMITS_LENGTH | IS_VECTOR);
    return applies && draw->length > 0 ? check_across_values(draw, positions) : SDRAW_OK;
}

#endif
