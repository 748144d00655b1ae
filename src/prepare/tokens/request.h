/* A request for tokens: its shapes, each row's logits and settings, and what is wrong with a row.
 */
#ifndef SDRAW_PREPARE_TOKENS_REQUEST_H
#define SDRAW_PREPARE_TOKENS_REQUEST_H

#include "../../base/logit_row.h"
#include "../../base/numbers.h"
#include "../../samplers/rules.h"
#include "../../system/errors.h"
#include "../broadcast.h"
#include "../show.h"
#include "pick.h"

#define TOKEN_SAMPLER "sample_logits"
#define TOKEN_SETTINGS 4

#define SETTING(name, domain) name, domain, name " must be " domain

/* In the order of token_settings, and of the statuses from SDRAW_ROW_BAD_TEMPERATURE. */
static const struct setting_info {
    const char *name, *domain, *message;
    double fallback, least, most;
    bool whole;
} setting_infos[TOKEN_SETTINGS] = {
    {SETTING("temperature", "finite and at least 0"), 1, 0, LARGEST_F64, false},
    {SETTING("top_k", "a whole number of at least -1"), 0, -1, LARGEST_F64, true},
    {SETTING("top_p", "from 0 to 1"), 1, 0, 1, false},
    {SETTING("min_p", "from 0 to 1"), 0, 0, 1, false},
};

#undef SETTING

typedef struct token_plan {
    bool is_batch; /* the logits have an axis of rows */
    logit_row first_row;
    int64_t row_stride;
    sdraw_operand settings[TOKEN_SETTINGS];
} token_plan;

static sdraw_status check_on_host(const char *name, const sdraw_param *param) {
    TRY(check_array(TOKEN_SAMPLER, name, param));
    return param->on_device ? FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                                              TOKEN_SAMPLER ": {%s} must be in host memory", name)
                            : SDRAW_OK;
}

static sdraw_status lay_logits(const sdraw_param *logits, size_t generators, token_plan *plan) {
    if (logits->rank != 1 && logits->rank != 2) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               TOKEN_SAMPLER ": {logits} must have one axis, or two for a batch, "
                                             "not %d",
                               logits->rank);
    }
    TRY(check_on_host("logits", logits));
    plan->is_batch = logits->rank == 2;
    const uint64_t rows = plan->is_batch ? logits->shape[0] : 1;
    const uint64_t count = logits->shape[plan->is_batch];
    if (count == 0 || count > SDRAW_MAX_VOCABULARY) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_SIZE,
                               TOKEN_SAMPLER ": a row of {logits} must have from 1 to 2^24 values, "
                                             "not %" PRIu64,
                               count);
    }
    if (rows != generators) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               TOKEN_SAMPLER ": {logits} has %" PRIu64 " row%s for %" PRIu64
                                             " generator%s, but each row needs one of its own",
                               rows, rows == 1 ? "" : "s", (uint64_t)generators,
                               generators == 1 ? "" : "s");
    }
    const int64_t size = (int64_t)size_of_type(logits->type);
    plan->row_stride = logits->strides ? logits->strides[0] : (int64_t)count * size;
    plan->first_row =
        (logit_row){.type = logits->type,
                    .data = logits->data,
                    .stride = logits->strides ? logits->strides[plan->is_batch] : size,
                    .count = (uint32_t)count,
                    .spans = (uint32_t)((count + TOKEN_SPAN - 1) / TOKEN_SPAN)};
    return SDRAW_OK;
}

static sdraw_status lay_setting(const struct setting_info *info, const sdraw_param *param,
                                size_t rows, sdraw_operand *out) {
    *out = (sdraw_operand){.type = param->type, .scalar = param->scalar};
    if (param->rank == 0 && !param->data) {
        if (param->type == SDRAW_DEFAULT_TYPE) {
            *out = (sdraw_operand){.type = SDRAW_F64, .scalar = {info->fallback}};
        }
        return out->type == SDRAW_F64 || out->type == SDRAW_I64 || out->type == SDRAW_U64
                   ? SDRAW_OK
                   : FAIL_IN_SAMPLER(SDRAW_ERROR_TYPE,
                                     TOKEN_SAMPLER ": the scalar {%s} must be an f64, i64 or u64",
                                     info->name);
    }
    TRY(check_on_host(info->name, param));
    if (param->rank > 1 || (param->rank == 1 && param->shape[0] != 1 && param->shape[0] != rows)) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               TOKEN_SAMPLER ": {%s} must be one number, or one for each row "
                                             "(%" PRIu64 "), but has the shape (%s)",
                               info->name, (uint64_t)rows,
                               show_axes(param->rank, param->shape).text);
    }
    out->varies = true;
    out->data = param->data;
    if (param->rank == 1 && param->shape[0] > 1) {
        out->strides[0] = param->strides ? param->strides[0] : (int64_t)size_of_type(param->type);
    }
    return SDRAW_OK;
}

static sdraw_status plan_tokens(const sdraw_token_request *request, size_t generators,
                                token_plan *plan) {
    REQUIRE(request);
    TRY(lay_logits(&request->logits, generators, plan));
    const sdraw_param *const given[] = {&request->temperature, &request->top_k, &request->top_p,
                                        &request->min_p};
    for (int k = 0; k < TOKEN_SETTINGS; k++) {
        TRY(lay_setting(&setting_infos[k], given[k], generators, &plan->settings[k]));
    }
    return SDRAW_OK;
}

INLINE logit_row row_of_plan(const token_plan *plan, size_t index) {
    logit_row row = plan->first_row;
    row.data += (int64_t)index * plan->row_stride;
    return row;
}

INLINE number setting_of_row(const token_plan *plan, int k, size_t index) {
    return operand_at(&plan->settings[k], (int64_t)index * plan->settings[k].strides[0]);
}

static sdraw_row_status read_settings(const token_plan *plan, size_t index, token_settings *out) {
    double values[TOKEN_SETTINGS];
    for (int k = 0; k < TOKEN_SETTINGS; k++) {
        const struct setting_info *info = &setting_infos[k];
        values[k] = real_of(setting_of_row(plan, k, index));
        if (!in_domain(values[k], info->least, info->most, info->whole)) {
            return (sdraw_row_status)(SDRAW_ROW_BAD_TEMPERATURE + k);
        }
    }
    *out = (token_settings){values[0], values[1], values[2], values[3]};
    return SDRAW_ROW_OK;
}

/* Makes a bad row's status the failure of the call. */
static sdraw_status refuse_row(const token_plan *plan, size_t index, sdraw_row_status status) {
    if (status >= SDRAW_ROW_BAD_TEMPERATURE) {
        const int k = (int)status - SDRAW_ROW_BAD_TEMPERATURE;
        const int rank = plan->settings[k].strides[0] != 0;
        return FAIL_IN_SAMPLER(
            SDRAW_ERROR_PARAMETER, TOKEN_SAMPLER ": %s must be %s, not %s",
            show_mention(setting_infos[k].name, rank, &(uint64_t){index}, 0).text,
            setting_infos[k].domain, show_number(setting_of_row(plan, k, index)).text);
    }
    uint64_t place[2] = {index, 0};
    if (status == SDRAW_ROW_ALL_MASKED) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER,
                               TOKEN_SAMPLER ": %s must have a value above -inf",
                               show_mention("logits", plan->is_batch, place, plan->is_batch).text);
    }
    const logit_row row = row_of_plan(plan, index);
    uint32_t id = 0;
    while (id + 1 < row.count && logit_of(&row, id) < INFINITY) {
        id++;
    }
    place[plan->is_batch] = id;
    return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER,
                           TOKEN_SAMPLER ": %s must be finite or -inf, not %s",
                           show_mention("logits", 1 + plan->is_batch, place, 0).text,
                           isnan(logit_of(&row, id)) ? "nan" : "inf");
}

#endif
