/* The library's own exp, log and their like. */
#include "binding.h"

static const struct {
    const char *name;
    sdraw_status (*apply)(const double *x, size_t count, double *out);
} functions[] = {{"exp", sdraw_exp},     {"expm1", sdraw_expm1}, {"log", sdraw_log},
                 {"log1p", sdraw_log1p}, {"sin", sdraw_sin},     {"cos", sdraw_cos}};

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
