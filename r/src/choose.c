/* Sampling without replacement. */
#include <limits.h>

#include "binding.h"

SEXP call_permutation(SEXP n, SEXP rng_state, SEXP finish) {
    const size_t count = count_of(n, "n");
    generator from = open_one_generator(rng_state, "a shuffle");
    SEXP indices = PROTECT(Rf_allocVector(count <= INT_MAX ? INTSXP : REALSXP, (R_xlen_t)count));
    if (count <= INT_MAX) {
        int *integers = INTEGER(indices);
        check(sdraw_rng_permutation(&from.rng, SDRAW_I32, integers, count));
        for (size_t i = 0; i < count; i++) {
            integers[i]++;
        }
    } else {
        double *reals = REAL(indices);
        check(sdraw_rng_permutation(&from.rng, SDRAW_I64, reals, count));
        for (size_t i = 0; i < count; i++) {
            int64_t index;
            memcpy(&index, &reals[i], sizeof index);
            reals[i] = (double)(index + 1);
        }
    }
    UNPROTECT(1);
    return commit(&from, indices, finish);
}

SEXP call_distinct(SEXP count, SEXP n, SEXP prob, SEXP dtype, SEXP rng_state, SEXP finish) {
    const size_t wanted = count_of(count, "the size of the sample");
    const uint64_t population = unsigned_of(n, "n");
    const sdraw_param weights = Rf_isNull(prob) ? sdraw_real(0) : array_of(prob, "prob");
    generator from = open_one_generator(rng_state, "sampling without replacement");
    if (!(sdraw_describe(SDRAW_CHOICE)->engines & UINT32_C(1) << from.rng.engine)) {
        refuse(NULL, "%s does not sample without replacement: use the start of sdraw_permutation()",
               sdraw_describe_engine(from.rng.engine)->name);
    }
    result out;
    open_result(&out, wanted, SDRAW_I64, dtype, 1);
    int64_t *chosen = room_for(&out, wanted);
    check(sdraw_rng_choose_distinct(&from.rng, chosen, wanted, population,
                                    Rf_isNull(prob) ? NULL : &weights));
    store(&out, 0, chosen, wanted);
    UNPROTECT(1);
    return commit(&from, out.vector, finish);
}
