/* sdraw_sample_logits. All of the result is allocated first, so nothing can fail once chains move.
 */
#include "binding.h"

static sdraw_token_request read_token_request(SEXP params) {
    SEXP names = Rf_getAttrib(params, R_NamesSymbol);
    sdraw_param p[5] = {array_of(VECTOR_ELT(params, 0), "logits")};
    for (int k = 1; k < 5; k++) {
        p[k] = param_of(VECTOR_ELT(params, k), CHAR(STRING_ELT(names, k)), false);
    }
    return (sdraw_token_request){p[0], p[1], p[2], p[3], p[4]};
}

static SEXP new_statuses(size_t count) {
    static const char *const names[SDRAW_ROW_STATUS_COUNT] = {
        "ok", "bad_logit", "all_masked", "bad_temperature", "bad_top_k", "bad_top_p", "bad_min_p"};
    SEXP statuses = PROTECT(Rf_allocVector(INTSXP, (R_xlen_t)count));
    SEXP levels = PROTECT(Rf_allocVector(STRSXP, SDRAW_ROW_STATUS_COUNT));
    for (int k = 0; k < SDRAW_ROW_STATUS_COUNT; k++) {
        SET_STRING_ELT(levels, k, Rf_mkChar(names[k]));
    }
    Rf_setAttrib(statuses, R_LevelsSymbol, levels);
    Rf_setAttrib(statuses, R_ClassSymbol, PROTECT(Rf_mkString("factor")));
    UNPROTECT(3);
    return statuses;
}

/* The list of `token`, and then whichever of `logprob` and `status` are wanted. */
static SEXP new_result(size_t count, bool logprobs, bool statuses) {
    const char *names[] = {"token", "", "", ""};
    names[1] = logprobs ? "logprob" : "";
    names[1 + logprobs] = statuses ? "status" : "";
    SEXP result = PROTECT(Rf_mkNamed(VECSXP, names));
    SET_VECTOR_ELT(result, 0, Rf_allocVector(INTSXP, (R_xlen_t)count));
    if (logprobs) {
        SET_VECTOR_ELT(result, 1, Rf_allocVector(REALSXP, (R_xlen_t)count));
    }
    if (statuses) {
        SET_VECTOR_ELT(result, 1 + logprobs, new_statuses(count));
    }
    UNPROTECT(1);
    return result;
}

/* `states` lists one for each request, or holds just chains. */
SEXP call_sample_logits(SEXP params, SEXP states, SEXP logprobs, SEXP statuses) {
    const sdraw_token_request request = read_token_request(params);
    const size_t listed = (size_t)XLENGTH(states);
    generator *from = (generator *)R_alloc(listed + 1, sizeof *from);
    sdraw_rng **rngs = (sdraw_rng **)R_alloc(listed + 1, sizeof(sdraw_rng *));
    for (size_t i = 0; i < listed; i++) {
        from[i] = open_generator(VECTOR_ELT(states, (R_xlen_t)i));
        rngs[i] = &from[i].rng;
    }
    const bool has_chains = listed == 1 && from->form == CHAINS;
    const size_t count = has_chains ? from->chains.count : listed;
    SEXP result = PROTECT(new_result(count, Rf_asLogical(logprobs), Rf_asLogical(statuses)));
    const sdraw_tokens out = {
        .ids = (int64_t *)R_alloc(count + 1, sizeof(int64_t)),
        .logprobs = Rf_asLogical(logprobs) ? REAL(VECTOR_ELT(result, 1)) : NULL,
        .statuses = Rf_asLogical(statuses) ? (uint8_t *)R_alloc(count + 1, 1) : NULL};
    if (has_chains) {
        check(sdraw_chains_sample_logits(&from->chains, &request, &out));
    } else {
        check(sdraw_rngs_sample_logits(rngs, count, &request, &out));
        commit_each(from, count);
    }
    for (size_t i = 0; i < count; i++) {
        INTEGER(VECTOR_ELT(result, 0))[i] = out.ids[i] < 0 ? NA_INTEGER : (int)out.ids[i] + 1;
        if (out.statuses) {
            INTEGER(VECTOR_ELT(result, XLENGTH(result) - 1))[i] = out.statuses[i] + 1;
        }
    }
    UNPROTECT(1);
    return XLENGTH(result) == 1 ? VECTOR_ELT(result, 0) : result;
}
