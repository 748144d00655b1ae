/* The checks of params.h for scalars alone, and without their messages. Given a constant kind, they
 * come down to a few comparisons. */
#ifndef SDRAW_PREPARE_SCALARS_H
#define SDRAW_PREPARE_SCALARS_H

#include "../samplers/catalog.h"
#include "../samplers/rules.h"
#include "../system/isa.h"
#include "params.h"

/* False if it is outside its domain. An exact one is compared as an integer, with no float. */
INLINE bool take_param(sdraw_kind kind, int k, const number *given, number *taken) {
    const sdraw_param_info *info = &catalog[kind].params[k];
    const bool is_integer = given->type == SDRAW_I64 || given->type == SDRAW_U64;
    if (has_trait(kind, HAS_EXACT_PARAMS) && USUALLY(is_integer)) {
        *taken = *given;
        return !whole_is_below(whole_of(*given), whole_of((number){SDRAW_F64, {info->min}})) &&
               !whole_is_below(whole_of((number){SDRAW_F64, {info->max}}), whole_of(*given));
    }
    double x = rounded_f64(given->value.f64); /* so that it is loaded as a float, and not as bits */
    if (given->type != SDRAW_F64) {
        x = is_integer ? real_of(*given) : NAN;
    }
    *taken = (number){SDRAW_F64, {x}};
    return is_allowed(info, x);
}

/* Fills all of `taken`. False if a parameter, or a rule between them, would be an error. */
FLATTEN INLINE bool take_params(sdraw_kind kind, sdraw_engine engine, sdraw_type type,
                                const number *given, size_t count, number taken[SDRAW_MAX_PARAMS]) {
    SDRAW_UNROLL
    for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
        taken[k] = (number){SDRAW_F64, {0}};
        if (k < catalog[kind].param_count && SELDOM(!take_param(kind, k, &given[k], &taken[k]))) {
            return false;
        }
    }
    return !broken_rule(kind, type, engine, taken, false) &&
           (!has_trait(kind, LIMITS_LENGTH) || taken[0].value.f64 >= (double)count);
}

/* How many values a fill has, if they are few and it has only scalars, which go to `params`. */
INLINE size_t count_if_few(const sdraw_distribution *distribution, int rank, const uint64_t *shape,
                           number *params) {
    const uint64_t count = rank == 1 && shape ? shape[0] : rank == 0;
    if (count > MOST_FEW || !distribution || (unsigned)distribution->kind >= SDRAW_KIND_COUNT ||
        catalog[distribution->kind].vector) {
        return 0;
    }
    const sdraw_kind_info *info = &catalog[distribution->kind];
    if (info->table && (!distribution->table || distribution->table->rank != 0)) {
        return 0;
    }
    for (int k = 0; k < info->param_count; k++) {
        const sdraw_param *given = &distribution->params[k];
        const bool is_left_out = SELDOM(given->type == SDRAW_DEFAULT_TYPE);
        if (given->rank != 0 || given->data || (is_left_out && isnan(info->params[k].fallback))) {
            return 0;
        }
        params[k].type = is_left_out ? SDRAW_F64 : given->type;
        params[k].value.u64 =
            is_left_out ? bits_of_f64(info->params[k].fallback) : given->scalar.u64;
    }
    return (size_t)count;
}

#endif
