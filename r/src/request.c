/* From a sampler's arguments to the library's distribution, type and shape. */
#include "binding.h"

static SEXP field(SEXP list, const char *name) {
    SEXP names = Rf_getAttrib(list, R_NamesSymbol);
    for (R_xlen_t i = 0; i < Rf_xlength(names); i++) {
        if (strcmp(CHAR(STRING_ELT(names, i)), name) == 0) {
            return VECTOR_ELT(list, i);
        }
    }
    refuse(NULL, "the draw is damaged: it has no %s", name);
}

static const char *name_in(SEXP list, int index) {
    return CHAR(STRING_ELT(Rf_getAttrib(list, R_NamesSymbol), index));
}

void check_request(const request *r, sdraw_status status) {
    if (status == SDRAW_OK) {
        return;
    }
    const char *names[] = {"params", ""};
    SEXP plain = PROTECT(Rf_mkNamed(VECSXP, names));
    SET_VECTOR_ELT(plain, 0, r->params);
    refuse_failure(status, r->info, Rf_isNull(r->list) ? plain : r->list);
}

static sdraw_type type_named(const char *name) {
    for (sdraw_type type = SDRAW_F32; type < SDRAW_TYPE_COUNT; type++) {
        if (strcmp(name, sdraw_type_name(type)) == 0) {
            return type;
        }
    }
    refuse("dtype", "names no type: \"%.40s\"", name);
}

/* Whole numbers are drawn at 64 bits, whichever way R is to hold them. */
static sdraw_type type_to_draw(const request *r, const sdraw_rng *rng) {
    if (r->info->types & UINT32_C(1) << SDRAW_I64) {
        return r->distribution.params[1].type == SDRAW_U64 ? SDRAW_U64 : SDRAW_I64;
    }
    return Rf_isNull(r->dtype) ? sdraw_rng_default_type(rng, r->distribution.kind)
                               : type_named(string_of(r->dtype, "dtype"));
}

/* No values may be drawn from no numbers, as in sdraw_rdunif(0, 1, length(x)) of an empty x. */
static void allow_empty_range(sdraw_param *min, sdraw_param *max) {
    if (min->rank + max->rank == 0 && min->type == SDRAW_F64 && max->type == SDRAW_F64 &&
        max->scalar.f64 == min->scalar.f64 - 1) {
        *max = *min;
    }
}

void read_sampler(request *r, SEXP kind, SEXP method, const sdraw_rng *rng) {
    sdraw_distribution *distribution = &r->distribution;
    check(sdraw_find(string_of(kind, "kind"),
                     Rf_isNull(method) ? NULL : string_of(method, "method"), &distribution->kind));
    r->info = sdraw_describe(distribution->kind);
    const bool is_range = distribution->kind == SDRAW_INTEGERS_ENDPOINT;
    /* A draw that 0.1.0 saved lacks the later parameters, which keep their defaults. */
    for (int k = 0; k < r->info->param_count && k < LENGTH(r->params); k++) {
        distribution->params[k] =
            param_of(VECTOR_ELT(r->params, k), name_in(r->params, k), is_range);
    }
    if (is_range && r->length == 0) {
        allow_empty_range(&distribution->params[0], &distribution->params[1]);
    }
    r->type = type_to_draw(r, rng);
}

/* R's first axis varies fastest, and the library's last. */
static void read_shape(request *r, SEXP sizes) {
    sizes = PROTECT(call_shape(sizes));
    if (XLENGTH(sizes) > SDRAW_MAX_RANK) {
        refuse(NULL, "a draw has at most %d axes", SDRAW_MAX_RANK);
    }
    r->rank = LENGTH(sizes);
    r->length = 1;
    for (int axis = 0; axis < r->rank; axis++) {
        r->shape[axis] = (uint64_t)REAL(sizes)[r->rank - 1 - axis];
        r->length *= r->shape[axis];
    }
    UNPROTECT(1);
}

void free_table(SEXP owner) {
    if (!Rf_isNull(owner)) {
        sdraw_table_free(R_ExternalPtrAddr(owner));
        R_ClearExternalPtr(owner);
    }
}

static SEXP read_table(request *r, SEXP named) {
    const sdraw_param values = array_of(VECTOR_ELT(named, 0), name_in(named, 0));
    SEXP owner = PROTECT(R_MakeExternalPtr(NULL, R_NilValue, R_NilValue));
    R_RegisterCFinalizer(owner, free_table);
    sdraw_table *table = NULL;
    check_request(r, sdraw_table_new(r->distribution.kind, &values, &table));
    R_SetExternalPtrAddr(owner, table);
    r->distribution.table = table;
    UNPROTECT(1);
    return owner;
}

SEXP read_request(request *r, SEXP list, const sdraw_rng *rng) {
    *r = (request){.list = list,
                   .params = field(list, "params"),
                   .dtype = field(list, "dtype"),
                   .offset = Rf_asInteger(field(list, "offset"))};
    read_shape(r, field(list, "shape"));
    read_sampler(r, field(list, "kind"), field(list, "method"), rng);
    return r->info->table ? read_table(r, field(list, "table")) : R_NilValue;
}
