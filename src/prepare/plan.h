/* Planning a draw: everything is checked, and all but its keys filled in, before any state moves.
 */
#ifndef SDRAW_PREPARE_PLAN_H
#define SDRAW_PREPARE_PLAN_H

#include "../base/table_layout.h"
#include "../base/types.h"
#include "../engines/engines.h"
#include "../samplers/catalog.h"
#include "../system/errors.h"
#include "../system/settings.h"
#include "broadcast.h"
#include "params.h"
#include "show.h"
#include "whole_draw.h"

OUTLINED sdraw_status report_type(const sdraw_kind_info *info, sdraw_type type) {
    const char *name = sdraw_type_name(type);
    char types[128] = "";
    for (int other = 0; other < SDRAW_TYPE_COUNT; other++) {
        const size_t used = strlen(types);
        if (info->types >> other & 1) {
            (void)snprintf(types + used, sizeof types - used, " %s",
                           sdraw_type_name((sdraw_type)other));
        }
    }
    return FAIL_IN_SAMPLER(SDRAW_ERROR_TYPE, "%s: the type cannot be %s; it has%s", info->name,
                           name ? name : "unknown", types);
}

INLINE sdraw_status set_shape(sdraw_draw *draw, int rank, const uint64_t *shape) {
    const char *name = catalog[draw->kind].name;
    if (rank < 0 || rank > SDRAW_MAX_RANK) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_SIZE, "%s: a draw has at most %d axes, not %d", name,
                               SDRAW_MAX_RANK, rank);
    }
    if (rank > 0) {
        REQUIRE(shape);
    }
    draw->rank = rank;
    uint64_t product = 1; /* of the axes that are not empty, so that no part of it can overflow */
    bool empty = false;
    for (int axis = 0; axis < rank; axis++) {
        const uint64_t size = shape[axis];
        if ((size | product) >> 24 != 0 && size > SDRAW_MAX_LENGTH / product) {
            return FAIL_IN_SAMPLER(
                SDRAW_ERROR_SIZE, "%s: a draw holds at most 2^48 values, and the size (%s) is more",
                name, show_axes(rank, shape).text);
        }
        draw->shape[axis] = size;
        product *= size > 0 ? size : 1;
        empty |= size == 0;
    }
    draw->length = empty ? 0 : product;
    return SDRAW_OK;
}

/* A table's row becomes one more operand. */
OUTLINED sdraw_status lay_table(sdraw_draw *draw, const sdraw_table *table) {
    const sdraw_kind_info *info = &catalog[draw->kind];
    if (!table || table->kind != draw->kind) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               "%s: it needs a table of {%s}, made for this kind", info->name,
                               info->table);
    }
    if (info->vector && table->width != draw->shape[draw->rank - 1]) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               "%s: {%s} has %" PRIu64
                               " components, but the draw's last axis has %" PRIu64,
                               info->name, info->table, table->width, draw->shape[draw->rank - 1]);
    }
    if (table->width == 0 && draw->length > 0) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_SIZE, "%s: {%s} is empty, so nothing can be chosen",
                               info->name, info->table);
    }
    sdraw_operand *row = &draw->operands[draw->operand_count++];
    *row = (sdraw_operand){.type = SDRAW_I64};
    TRY(broadcast(draw, draw->rank - info->vector, info->table, table->rank, table->shape, NULL, 1,
                  row));
    draw->varies |= row->varies;
    draw->table = table;
    return SDRAW_OK;
}

INLINE sdraw_type default_type_of(sdraw_engine engine, sdraw_type real_type, sdraw_kind kind) {
    const sdraw_type usual = catalog[kind].default_type[engine];
    return real_type != SDRAW_DEFAULT_TYPE && is_float_type(usual) ? real_type : usual;
}

/* Leaves the kind as it was asked for. */
static sdraw_status plan_values(sdraw_engine engine, sdraw_type real_type,
                                const sdraw_distribution *distribution, sdraw_type type, int rank,
                                const uint64_t *shape, sdraw_draw *draw) {
    REQUIRE(distribution);
    TRY(check_settings());
    if ((unsigned)distribution->kind >= SDRAW_KIND_COUNT) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "%d is not a kind of distribution",
                    (int)distribution->kind);
    }
    const sdraw_kind_info *info = &catalog[distribution->kind];
    if (!(info->engines >> engine & 1)) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "the engine %s has no %s%s%s",
                    engines[engine]->info.prefix, info->name, info->method ? " by the method " : "",
                    info->method ? info->method : "");
    }
    type =
        type == SDRAW_DEFAULT_TYPE ? default_type_of(engine, real_type, distribution->kind) : type;
    if (!has_type(distribution->kind, type)) {
        return report_type(info, type);
    }
    draw->kind = distribution->kind;
    draw->type = type;
    draw->engine = engines[engine]->blocks_of;
    draw->has_spare = false;
    draw->spare = 0;
    draw->varies = false;
    draw->table = NULL;
    draw->operand_count = info->param_count;
    TRY(set_shape(draw, rank, shape));
    if (info->vector && (rank == 0 || shape[rank - 1] == 0)) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_SIZE,
                               "%s: the draw needs a last axis, with at least one component",
                               info->name);
    }
    for (int k = 0; k < info->param_count; k++) {
        TRY(lay_param(draw, &info->params[k], &distribution->params[k], &draw->operands[k]));
        draw->varies |= draw->operands[k].varies;
    }
    if (info->table) {
        TRY(lay_table(draw, distribution->table));
    }
    return info->param_count > 0 ? check_params(draw, distribution->params) : SDRAW_OK;
}

INLINE sdraw_status plan_draw(sdraw_engine engine, sdraw_type real_type,
                              const sdraw_distribution *distribution, sdraw_type type, int rank,
                              const uint64_t *shape, sdraw_draw *draw) {
    TRY(plan_values(engine, real_type, distribution, type, rank, shape, draw));
    draw->kind = engines[engine]->kind_for(draw->kind, draw->type, false);
    return check_whole_draw(draw, draw->length);
}

#endif
