/* Quantiles. The R code has made each argument one number, or a plain vector of the same length. */
#include "binding.h"

SEXP call_quantiles(SEXP kind, SEXP p, SEXP params) {
    request r = {.list = R_NilValue, .params = params, .rank = 1, .shape = {(uint64_t)XLENGTH(p)}};
    check(sdraw_find(string_of(kind, "kind"), NULL, &r.distribution.kind));
    r.info = sdraw_describe(r.distribution.kind);
    SEXP names = Rf_getAttrib(params, R_NamesSymbol);
    for (int k = 0; k < r.info->param_count; k++) {
        r.distribution.params[k] =
            param_of(VECTOR_ELT(params, k), CHAR(STRING_ELT(names, k)), false);
    }
    const sdraw_param u = param_of(p, "p", false);
    SEXP vector = PROTECT(Rf_allocVector(REALSXP, XLENGTH(p)));
    double *values = REAL(vector);
    check_request(&r, sdraw_quantiles(&r.distribution, &u, r.rank, r.shape, values));
    if (sdraw_quantile_type(r.distribution.kind) == SDRAW_I64) {
        for (size_t i = 0; i < r.shape[0]; i++) {
            int64_t count;
            memcpy(&count, &values[i], sizeof count);
            values[i] = (double)count;
        }
    }
    UNPROTECT(1);
    return vector;
}
