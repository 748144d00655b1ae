/* The library's own exp, log and their like. */
#include "binding.h"

static const struct {
    const char *name;
    sdraw_status (*apply)(const double *x, size_t count, double *out);
} functions[] = {{"exp", sdraw_exp},      {"expm1", sdraw_expm1}, {"log", sdraw_log},
                 {"log1p", sdraw_log1p},  {"sin", sdraw_sin},     {"cos", sdraw_cos},
                 {"lgamma", sdraw_lgamma}};

/* As in base R, the result keeps the attributes of `x`, and NA stays apart from NaN. */
SEXP call_elementary(SEXP name, SEXP x) {
    const double *given = array_of(x, "x").data;
    const size_t count = (size_t)XLENGTH(x);
    result out;
    open_result(&out, count, SDRAW_F64, R_NilValue, 0);
    double *values = REAL(out.vector);
    for (size_t k = 0; k < sizeof functions / sizeof *functions; k++) {
        if (strcmp(string_of(name, "name"), functions[k].name) == 0) {
            check(functions[k].apply(given, count, values));
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (isnan(given[i])) {
            values[i] = given[i];
        }
    }
    SHALLOW_DUPLICATE_ATTRIB(out.vector, x);
    UNPROTECT(1);
    return out.vector;
}

/* Each has one value, or as many as the other. */
SEXP call_powers(SEXP x, SEXP y) {
    const double *bases = array_of(x, "x").data;
    const double *exponents = array_of(y, "y").data;
    const size_t x_count = (size_t)XLENGTH(x);
    const size_t y_count = (size_t)XLENGTH(y);
    const size_t count = x_count == 1 ? y_count : x_count;
    SEXP vector = PROTECT(Rf_allocVector(REALSXP, (R_xlen_t)count));
    double *values = REAL(vector);
    check(sdraw_pow(bases, x_count, exponents, y_count, values));
    for (size_t i = 0; i < count; i++) {
        if (isnan(values[i]) && (R_IsNA(bases[i % x_count]) || R_IsNA(exponents[i % y_count]))) {
            values[i] = NA_REAL;
        }
    }
    UNPROTECT(1);
    return vector;
}
