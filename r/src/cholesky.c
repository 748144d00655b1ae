/* A covariance's factor that moves smoothly with it. */
#include "binding.h"

/* Both matrices are row-major. */
SEXP call_cholesky(SEXP sigma) {
    const sdraw_param cov = array_of(sigma, "sigma");
    SEXP factor = PROTECT(Rf_allocVector(REALSXP, XLENGTH(sigma)));
    check(sdraw_cholesky(&cov, REAL(factor)));
    SHALLOW_DUPLICATE_ATTRIB(factor, sigma);
    UNPROTECT(1);
    return factor;
}
