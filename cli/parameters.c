#include "parameters.h"

#include "files.h"
#include "formats.h"

#include <stdlib.h>
#include <string.h>

sdraw_status load_list(const request *r, list_syntax syntax, const char *value, number_list *out) {
    syntax.from_file = *value == '@';
    TRY(syntax.from_file ? read_list_file(value + 1, syntax, out)
                         : read_text_list(value, syntax, out));
    if (out->count == 0 && (r->count > 0 || r->command == COMMAND_TOKENS)) {
        return REFUSE("--%s has no numbers", syntax.name);
    }
    if (out->shape[1] == 1 || out->count == 0) { /* a single column is one list */
        out->shape[0] = 1;
        out->shape[1] = out->count;
    }
    return SDRAW_OK;
}

static sdraw_param array_of(const number_list *list, bool matrix) {
    const int rank = matrix || list->shape[0] > 1 ? 2 : 1;
    return sdraw_array(list->type, list->items, rank, list->shape + 2 - rank);
}

static sdraw_status load_param(const request *r, int k, const char *value, parameters *p) {
    const sdraw_param_info *info = &sdraw_describe(r->kind)->params[k];
    number_list *list = &p->lists[k];
    const list_syntax syntax = {.name = info->name, .whole = info->whole, .counted = p->rank == 1};
    TRY(load_list(r, syntax, value, list));
    if (p->rank == 1 && list->shape[0] > 1) {
        return REFUSE("--%s has %" PRIu64 " rows of %" PRIu64
                      " numbers, but must be one row or one column",
                      info->name, list->shape[0], list->shape[1]);
    }
    sdraw_param *param = &p->distribution.params[k];
    if (list->count == 1 && sdraw_type_size(list->type) == sizeof param->scalar) {
        *param = (sdraw_param){.type = list->type, .scalar = *(const sdraw_scalar *)list->items};
        return SDRAW_OK;
    }
    if (sdraw_describe(r->kind)->per_vector) {
        list->shape[0] = list->count;
        list->shape[1] = 1;
    }
    *param = array_of(list, false);
    p->shape[1] = list->count == 1 ? p->shape[1] : list->shape[1];
    return SDRAW_OK;
}

/* Probabilities that fall short of 1 are scaled up here, while NumPy gives the rest to the last. */
static sdraw_status check_one_reading(const number_list *pvals) {
    const size_t components = (size_t)pvals->shape[1];
    for (size_t first = 0; first < pvals->count; first += components) {
        double others = 0;
        for (size_t i = 0; i + 1 < components; i++) {
            others += real_at(pvals->type, pvals->items, first + i);
        }
        const double sum = others + real_at(pvals->type, pvals->items, first + components - 1);
        if (others > 0 && sum < 1 - 1e-5) { /* which allows for six printed digits */
            return REFUSE("multinomial: --pvals sum to %g. They could be weights, to divide by "
                          "that sum, or leave the rest to the last one, as in NumPy; make them "
                          "sum to 1, or scale weights to a sum above 1",
                          sum);
        }
    }
    return SDRAW_OK;
}

static sdraw_status load_table(const request *r, parameters *p) {
    const sdraw_kind_info *info = sdraw_describe(r->kind);
    if (!r->given[OPTION_TABLE]) {
        return REFUSE("%s needs --%s", info->name, info->table);
    }
    const list_syntax syntax = {.name = info->table, .square = info->table_axes == 2};
    TRY(load_list(r, syntax, r->given[OPTION_TABLE], &p->table_list));
    p->weights = array_of(&p->table_list, syntax.square);
    p->shape[1] = p->table_list.shape[1];
    if (r->replace) {
        TRY(sdraw_table_new(r->kind, &p->weights, &p->table));
        p->distribution.table = p->table;
    }
    return r->kind == SDRAW_MULTINOMIAL ? check_one_reading(&p->table_list) : SDRAW_OK;
}

/* NumPy takes a list in `a` as the items, and the catalog as many populations: refuse both. */
static sdraw_status load_population(const request *r, parameters *p) {
    const char *a = r->given[OPTION_PARAM];
    const bool weighted = r->kind == SDRAW_WEIGHTED_CHOICE;
    if (!a) {
        p->population = p->table_list.shape[1];
        return weighted ? SDRAW_OK : REFUSE("choice needs --a or --p");
    }
    if (!read_count(a, strlen(a), &p->population)) {
        return REFUSE("choice: --a must be the number of items, not \"%.40s\"", a);
    }
    if (weighted && p->population != p->table_list.shape[1]) {
        return REFUSE("choice: --a is %" PRIu64 ", but --p has %" PRIu64 " weights", p->population,
                      p->table_list.shape[1]);
    }
    if (!weighted) {
        p->distribution.params[0] = sdraw_unsigned(p->population);
    }
    return SDRAW_OK;
}

sdraw_status load_parameters(const request *r, parameters *out) {
    const sdraw_kind_info *info = sdraw_describe(r->kind);
    out->distribution.kind = r->kind;
    out->rank = info->vector ? 2 : 1;
    out->shape[0] = r->count;
    const bool choice = r->kind == SDRAW_CHOICE || r->kind == SDRAW_WEIGHTED_CHOICE;
    for (int k = 0; !choice && k < info->param_count; k++) {
        if (r->given[OPTION_PARAM + k]) {
            TRY(load_param(r, k, r->given[OPTION_PARAM + k], out));
        } else if (r->kind == SDRAW_PERMUTED_INDEX) {
            out->distribution.params[k] = sdraw_unsigned(r->count > 0 ? r->count : 1);
        }
    }
    if (info->table) {
        TRY(load_table(r, out));
    }
    if (r->given[OPTION_DIM]) {
        out->shape[1] = r->dim;
    } else if (info->vector && out->shape[1] == 0) {
        return REFUSE("%s needs the number of components: give --dim%s", info->name,
                      info->param_count > 0 ? ", or a list as its parameter" : "");
    }
    return choice ? load_population(r, out) : SDRAW_OK;
}

void free_parameters(parameters *p) {
    sdraw_table_free(p->table);
    free(p->table_list.items);
    free(p->shares.items);
    for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
        free(p->lists[k].items);
    }
    for (int k = 0; k < TOKEN_LISTS; k++) {
        free(p->token_lists[k].items);
    }
}
