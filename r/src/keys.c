/* JAX's keys, as R/keys.R holds them. */
#include "binding.h"

sdraw_key key_of(SEXP key) {
    if (!Rf_inherits(key, "sdraw_key")) {
        refuse("key", "must be a key, such as sdraw_key(42)");
    }
    const bool is_pair = TYPEOF(key) == REALSXP && XLENGTH(key) == 2;
    uint64_t bits = 0;
    for (int i = 0; i < 2; i++) {
        const double word = is_pair ? REAL_ELT(key, i) : -1;
        if (!(word >= 0 && word <= UINT32_MAX && word == floor(word))) {
            refuse(NULL, "a key must be two whole numbers from 0 to 2^32-1");
        }
        bits = bits << 32 | (uint64_t)word;
    }
    return (sdraw_key){bits};
}

static SEXP new_key(uint64_t bits) {
    SEXP key = PROTECT(Rf_allocVector(REALSXP, 2));
    REAL(key)[0] = (uint32_t)(bits >> 32);
    REAL(key)[1] = (uint32_t)bits;
    Rf_classgets(key, PROTECT(Rf_mkString("sdraw_key")));
    UNPROTECT(2);
    return key;
}

SEXP call_key(SEXP seed) {
    sdraw_state state;
    check(sdraw_seed_text(digits_of(seed, "seed"), &state));
    return new_key(state.key);
}

SEXP call_fresh_key(SEXP rng_state) {
    generator from = open_one_generator(rng_state, "a fresh key");
    check_has_children(&from, "a fresh key");
    sdraw_state state;
    sdraw_key key;
    check(sdraw_state_of_rng(&from.rng, &state));
    check(sdraw_fresh_key(&state, &key));
    check(sdraw_rng_advance(&from.rng, 1));
    return commit(&from, new_key(key.bits), R_NilValue);
}

SEXP call_fold_in(SEXP key, SEXP data) {
    return new_key(sdraw_key_fold_in(key_of(key), unsigned_of(data, "data")).bits);
}

SEXP call_split_key(SEXP n, SEXP key) {
    const size_t count = count_of(n, "n");
    sdraw_key *children = (sdraw_key *)R_alloc(count, sizeof *children);
    check(sdraw_key_split(key_of(key), children, count));
    SEXP keys = PROTECT(Rf_allocVector(VECSXP, (R_xlen_t)count));
    for (size_t i = 0; i < count; i++) {
        SET_VECTOR_ELT(keys, (R_xlen_t)i, new_key(children[i].bits));
    }
    UNPROTECT(1);
    return keys;
}
