/* The array that a table is made of, read in row-major order. */
#ifndef SDRAW_PREPARE_VALUES_H
#define SDRAW_PREPARE_VALUES_H

#include "../base/indices.h"
#include "../base/types.h"
#include "../lanes/common.h"
#include "../samplers/catalog.h"
#include "../samplers/rules.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/isa.h"
#include "../system/settings.h"
#include "broadcast.h"
#include "show.h"

typedef struct table_values {
    const char *sampler;
    const char *name;
    const sdraw_param *param;
    sdraw_operand operand;
    uint64_t width;     /* of the last axis */
    uint64_t run;       /* how many values in a row are evenly spaced */
    double least, most; /* that a value may be; none may be NaN */
    bool whole;
    const char *domain; /* the three above in words */
} table_values;

/* `sampler` is the name that errors begin with. */
static sdraw_status open_values_for(const char *sampler, sdraw_kind kind, const sdraw_param *param,
                                    table_values *values) {
    const char *name = catalog[kind].table;
    const int axes = catalog[kind].table_axes;
    if (param->rank < axes) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT, "%s: {%s} must be an array with at least %s",
                               sampler, name, axes == 2 ? "two axes" : "one axis");
    }
    TRY(check_array(sampler, name, param));
    if (param->on_device) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT, "%s: {%s} must be in host memory", sampler,
                               name);
    }
    *values = (table_values){.sampler = sampler,
                             .name = name,
                             .param = param,
                             .operand = {.type = param->type, .varies = true, .data = param->data},
                             .width = param->shape[param->rank - 1],
                             .run = 1,
                             .most = LARGEST_F64,
                             .domain = "finite and at least 0"};
    if (kind == SDRAW_CATEGORICAL) {
        values->least = -INFINITY;
        values->domain = "finite or -inf";
    } else if (kind == SDRAW_MULTIVARIATE_NORMAL) {
        values->least = -LARGEST_F64;
        values->domain = "finite";
    } else if (kind == SDRAW_MULTIVARIATE_NORMAL_FACTOR) { /* so that no sum can overflow */
        values->least = -0x1p512;
        values->most = 0x1p512;
        values->domain = "from -2^512 to 2^512";
    } else if (has_trait(kind, TAKES_FROM_ITS_TABLE)) {
        const sdraw_param_info *count = &catalog[kind].params[0];
        values->most = count->max;
        values->whole = true;
        values->domain = count->domain;
    }
    int64_t *strides = values->operand.strides;
    uint64_t inner = 1;
    for (int axis = param->rank - 1; axis >= 0; axis--) {
        strides[axis] =
            param->strides ? param->strides[axis] : (int64_t)(inner * size_of_type(param->type));
        if (values->run == inner &&
            (uint64_t)strides[axis] == inner * (uint64_t)strides[param->rank - 1]) {
            values->run *= param->shape[axis];
        }
        inner *= param->shape[axis];
    }
    return SDRAW_OK;
}

static sdraw_status open_values(sdraw_kind kind, const sdraw_param *param, table_values *values) {
    return open_values_for(catalog[kind].name, kind, param, values);
}

/* The index that is `flat` in row-major order over the array's first `axes` axes. */
static void unravel(const table_values *values, int axes, uint64_t flat, uint64_t *index) {
    for (int axis = axes - 1; axis >= 0; axis--) {
        index[axis] = flat % values->param->shape[axis];
        flat /= values->param->shape[axis];
    }
}

/* A mention of the part that indexing the first `axes` axes picks. */
static shape_text show_part(const table_values *values, int axes, uint64_t flat) {
    uint64_t index[SDRAW_MAX_RANK] = {0};
    unravel(values, axes, flat, index);
    return show_mention(values->name, axes, index, axes > 0 ? values->param->rank - axes : 0);
}

static void load_values(const table_values *values, uint64_t first, size_t count,
                        sdraw_scalar *out) {
    const int rank = values->param->rank;
    uint64_t index[SDRAW_MAX_RANK] = {0};
    for (size_t done = 0, part; done < count; done += part) {
        const uint64_t in_run = values->run - (first + done) % values->run;
        part = in_run < count - done ? (size_t)in_run : count - done;
        unravel(values, rank, first + done, index);
        light_kernels()->load_reals(&values->operand, offset_at(&values->operand, rank, index),
                                    values->operand.strides[rank - 1], part, out + done);
    }
}

/* Loads values and finds their largest, unless one is outside the domain. */
static sdraw_status load_checked(const table_values *values, uint64_t first, size_t count,
                                 sdraw_scalar *out, double *most) {
    const sdraw_operand loaded = {.type = SDRAW_F64, .varies = true, .data = out};
    extremes found = {.least = INFINITY, .most = -INFINITY};
    for (size_t done = 0, part; done < count; done += part) {
        part = count - done < WORK_BETWEEN_CLOCKS ? count - done : WORK_BETWEEN_CLOCKS;
        TRY(check_interrupt(part));
        load_values(values, first + done, part, out + done);
        light_kernels()->survey(&loaded, (int64_t)done * 8, 8, part, values->whole, &found);
    }
    *most = found.most;
    if (!found.flawed && found.least >= values->least && found.most <= values->most) {
        return SDRAW_OK;
    }
    size_t i = 0;
    while (in_domain(out[i].f64, values->least, values->most, values->whole)) {
        i++;
    }
    return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER, "%s: %s must be %s, not %s", values->sampler,
                           show_part(values, values->param->rank, first + i).text, values->domain,
                           show_number((number){SDRAW_F64, out[i]}).text);
}

#endif
