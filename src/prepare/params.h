/* Checks the values of parameters that have been laid over a draw. */
#ifndef SDRAW_PREPARE_PARAMS_H
#define SDRAW_PREPARE_PARAMS_H

#include "../base/indices.h"
#include "../base/numbers.h"
#include "../samplers/catalog.h"
#include "../samplers/rules.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/isa.h"
#include "../system/settings.h"
#include "show.h"

INLINE bool has_type(sdraw_kind kind, sdraw_type type) {
    return (unsigned)type < SDRAW_TYPE_COUNT && (catalog[kind].types >> type & 1);
}

INLINE bool is_allowed(const sdraw_param_info *info, double x) {
    return in_domain(x, info->min, info->max, info->whole);
}

/* The values of one element, and its index on each of the draw's axes (NULL for scalars). */
typedef struct element {
    number values[SDRAW_MAX_PARAMS];
    const uint64_t *index;
    bool is_corner; /* of the box that holds all the elements */
} element;

/* With the index, if there is one, in the parameter's own shape. */
static shape_text show_argument(const sdraw_draw *draw, const char *name, const sdraw_param *param,
                                const uint64_t *index) {
    const int rank = index ? param->rank : 0;
    uint64_t own[SDRAW_MAX_RANK] = {0};
    for (int axis = 0; axis < rank; axis++) {
        own[axis] = param->shape[axis] == 1 ? 0 : index[draw->rank - rank + axis];
    }
    return show_mention(name, rank, own, 0);
}

static shape_text show_element(const sdraw_draw *draw, const sdraw_param *params, int k,
                               const element *e) {
    return show_argument(draw, catalog[draw->kind].params[k].name, &params[k], e->index);
}

OUTLINED sdraw_status report_domain(const sdraw_draw *draw, const sdraw_param *params, int k,
                                    const element *e) {
    const sdraw_kind_info *info = &catalog[draw->kind];
    return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER, "%s: %s must be %s, not %s", info->name,
                           show_element(draw, params, k, e).text, info->params[k].domain,
                           show_number(e->values[k]).text);
}

OUTLINED sdraw_status report_rule(const sdraw_draw *draw, const sdraw_param *params,
                                  const char *rule, const element *e) {
    const sdraw_kind_info *info = &catalog[draw->kind];
    char values[MESSAGE_SIZE] = "";
    for (int k = 0; k < info->param_count; k++) {
        const size_t used = strlen(values);
        (void)snprintf(values + used, sizeof values - used, "%s = %s, ",
                       show_element(draw, params, k, e).text, show_number(e->values[k]).text);
    }
    return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER, "%s: %s (%stype %s)", info->name, rule, values,
                           sdraw_type_name(draw->type));
}

/* Parameters on a GPU are checked there, and with them any rule that they take part in. */
INLINE sdraw_status check_element(const sdraw_draw *draw, const sdraw_param *params,
                                  const element *e) {
    const sdraw_kind_info *info = &catalog[draw->kind];
    bool all_here = true;
    for (int k = 0; k < info->param_count; k++) {
        all_here &= !draw->operands[k].on_device;
        if (!draw->operands[k].on_device && !is_allowed(&info->params[k], real_of(e->values[k]))) {
            return report_domain(draw, params, k, e);
        }
    }
    const char *rule =
        all_here ? broken_rule(draw->kind, draw->type, draw->engine, e->values, e->is_corner)
                 : NULL;
    return rule ? report_rule(draw, params, rule, e) : SDRAW_OK;
}

INLINE element first_element(const sdraw_draw *draw) {
    element e = {
        .values = {
            {.type = SDRAW_F64}, {.type = SDRAW_F64}, {.type = SDRAW_F64}, {.type = SDRAW_F64}}};
    for (int k = 0; k < catalog[draw->kind].param_count; k++) {
        if (!draw->operands[k].varies) {
            e.values[k].type = draw->operands[k].type;
            e.values[k].value = draw->operands[k].scalar;
        }
    }
    return e;
}

static bool is_host_array(const sdraw_operand *operand) {
    return operand->varies && !operand->on_device;
}

/* The draw's shape, with 1 on each axis along which none of `count` operands changes. */
static void varying_shape(const sdraw_draw *draw, const sdraw_operand *operands, int count,
                          uint64_t *sizes) {
    for (int axis = 0; axis < draw->rank; axis++) {
        sizes[axis] = 1;
        for (int k = 0; k < count; k++) {
            if (is_host_array(&operands[k]) && operands[k].strides[axis] != 0) {
                sizes[axis] = draw->shape[axis];
            }
        }
    }
}

/* Operands first .. first+count-1 take every value that they have together; the others, one. */
static sdraw_status check_every_element(const sdraw_draw *draw, const sdraw_param *params,
                                        int first, int count) {
    uint64_t sizes[SDRAW_MAX_RANK] = {1};
    uint64_t index[SDRAW_MAX_RANK] = {0};
    element e = first_element(draw);
    e.index = index;
    varying_shape(draw, draw->operands + first, count, sizes);
    do {
        for (int k = 0; k < catalog[draw->kind].param_count; k++) {
            if (is_host_array(&draw->operands[k])) {
                e.values[k] = operand_at(&draw->operands[k],
                                         offset_at(&draw->operands[k], draw->rank, index));
            }
        }
        TRY(check_element(draw, params, &e));
        TRY(check_interrupt(1));
    } while (next_index(draw->rank, sizes, index));
    return SDRAW_OK;
}

/* Finds an array's extremes, and whether all of it is in its domain. */
static bool survey(const sdraw_draw *draw, const sdraw_operand *operand,
                   const sdraw_param_info *info, extremes *found) {
    uint64_t sizes[SDRAW_MAX_RANK] = {1};
    uint64_t index[SDRAW_MAX_RANK] = {0};
    varying_shape(draw, operand, 1, sizes);
    int longest = 0;
    for (int axis = 1; axis < draw->rank; axis++) {
        longest = sizes[axis] >= sizes[longest] || sizes[axis] >= 64 ? axis : longest;
    }
    const size_t run = (size_t)sizes[longest];
    sizes[longest] = 1;
    const int64_t stride = operand->strides[longest];
    do {
        const int64_t offset = offset_at(operand, draw->rank, index);
        for (size_t done = 0, part; done < run; done += part) {
            part = run - done < WORK_BETWEEN_CLOCKS ? run - done : WORK_BETWEEN_CLOCKS;
            light_kernels()->survey(operand, offset + (int64_t)done * stride, stride, part,
                                    info->whole, found);
            if (should_stop(part)) {
                return false;
            }
        }
    } while (next_index(draw->rank, sizes, index));
    return !found->flawed && found->least >= info->min && found->most <= info->max;
}

/* Rules hold inside a box if they hold at its corners. So arrays that are valid mostly cost their
 * own size, not that of the shape that they broadcast to. */
OUTLINED sdraw_status check_arrays(const sdraw_draw *draw, const sdraw_param *params) {
    const int count = catalog[draw->kind].param_count;
    extremes found[SDRAW_MAX_PARAMS];
    bool exact = true;
    for (int k = 0; k < count; k++) {
        found[k] = (extremes){.least = INFINITY, .most = -INFINITY};
        if (is_host_array(&draw->operands[k]) &&
            !survey(draw, &draw->operands[k], &catalog[draw->kind].params[k], &found[k])) {
            return check_every_element(draw, params, k, 1);
        }
        exact &= !has_trait(draw->kind, HAS_EXACT_PARAMS) ||
                 (found[k].least > -0x1p53 && found[k].most < 0x1p53);
    }
    for (unsigned corner = 0; exact && corner < 1U << count; corner++) {
        element e = first_element(draw);
        e.is_corner = true;
        for (int k = 0; k < count; k++) {
            if (is_host_array(&draw->operands[k])) {
                e.values[k].value.f64 = corner >> k & 1 ? found[k].most : found[k].least;
            }
        }
        exact = check_element(draw, params, &e) == SDRAW_OK;
    }
    return exact ? SDRAW_OK : check_every_element(draw, params, 0, count);
}

/* An empty draw uses no element of its arrays, but its scalars are still checked. */
OUTLINED sdraw_status check_scalars(const sdraw_draw *draw, const sdraw_param *params) {
    const sdraw_kind_info *info = &catalog[draw->kind];
    const element e = first_element(draw);
    for (int k = 0; k < info->param_count; k++) {
        if (!draw->operands[k].varies && !is_allowed(&info->params[k], real_of(e.values[k]))) {
            return report_domain(draw, params, k, &e);
        }
    }
    return SDRAW_OK;
}

/* As in integers(0, 0) and choice(0), which are fine when nothing is drawn. */
OUTLINED bool is_empty_range(const sdraw_draw *draw) {
    const element e = first_element(draw);
    const int last = catalog[draw->kind].param_count - 1;
    const double first = last > 0 ? floor(real_of(e.values[0])) : 0;
    const double end = real_of(e.values[last]) + (draw->kind == SDRAW_INTEGERS_ENDPOINT);
    return has_trait(draw->kind, MAY_HAVE_NO_VALUES) && fabs(end) <= 0x1p64 && end == first;
}

INLINE sdraw_status check_params(const sdraw_draw *draw, const sdraw_param *params) {
    if (draw->length == 0 && !draw->varies && is_empty_range(draw)) {
        return SDRAW_OK;
    }
    if (!draw->varies) {
        const element e = first_element(draw);
        return check_element(draw, params, &e);
    }
    if (draw->length == 0) {
        return check_scalars(draw, params);
    }
    watch w;
    begin_work(&w, draw->length, KEEP_THE_LOCK);
    return end_work(&w, check_arrays(draw, params));
}

#endif
