/* Seeding, parsing and copying states. */
#include <inttypes.h>
#include <stdio.h>

#include "binding.h"

static SEXP typed_state(sdraw_rng rng, SEXP dtype) {
    rng.real_type = real_type_of(dtype, rng.engine);
    return new_state(&rng);
}

SEXP call_seed(SEXP seed, SEXP dtype) {
    sdraw_rng rng;
    check(sdraw_rng_seed_digits(SDRAW_THREEFRY, digits_of(seed, "seed"), &rng));
    return typed_state(rng, dtype);
}

SEXP call_default_rng(SEXP seed, SEXP is_name, SEXP dtype) {
    sdraw_rng rng;
    if (Rf_isNull(seed)) {
        check(sdraw_rng_seed_from_entropy(SDRAW_ARS, &rng));
        SEXP state = PROTECT(typed_state(rng, dtype));
        keep_in_process(state);
        UNPROTECT(1);
        return state;
    }
    if (Rf_asLogical(is_name)) {
        const char *name = string_of(seed, "seed");
        check(sdraw_rng_seed_name(SDRAW_ARS, name, strlen(name), &rng));
    } else {
        check(sdraw_rng_seed_digits(SDRAW_ARS, digits_of(seed, "seed"), &rng));
    }
    return typed_state(rng, dtype);
}

SEXP call_parse(SEXP text, SEXP dtype) {
    const char *line = string_of(text, "text");
    sdraw_rng rng;
    check(sdraw_rng_from_text(line, strlen(line), &rng));
    return typed_state(rng, dtype);
}

SEXP call_copy(SEXP rng_state) {
    const generator from = look_at_generator(rng_state);
    if (from.form != CHAINS) {
        return from.form == KEY ? rng_state : new_state(&from.rng);
    }
    sdraw_chains packed;
    SEXP copy = PROTECT(new_chains(&from.rng, from.chains.count, &packed));
    check(sdraw_chains_copy(&from.chains, &packed));
    UNPROTECT(1);
    return copy;
}

/* ---- PCG32's own ways to seed ---- */

SEXP call_pcg32(SEXP seed, SEXP seq, SEXP dtype) {
    const sdraw_pcg32 pcg = sdraw_pcg32_seed(unsigned_of(seed, "seed"), unsigned_of(seq, "seq"));
    return typed_state(sdraw_rng_of_pcg32(&pcg), dtype);
}

static uint64_t purpose_of(SEXP purpose) {
    if (!Rf_isString(purpose) || strspn(string_of(purpose, "purpose"), "-0123456789") > 0) {
        return unsigned_of(purpose, "purpose");
    }
    uint64_t number;
    check(sdraw_pcg32_find_purpose(string_of(purpose, "purpose"), &number));
    return number;
}

SEXP call_pcg32_stream(SEXP seed, SEXP purpose, SEXP dtype) {
    const sdraw_pcg32 pcg = sdraw_pcg32_stream(unsigned_of(seed, "seed"), purpose_of(purpose));
    return typed_state(sdraw_rng_of_pcg32(&pcg), dtype);
}

SEXP call_pcg32_child_seed(SEXP seed, SEXP purpose) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRIu64,
                   sdraw_pcg32_child_seed(unsigned_of(seed, "seed"), purpose_of(purpose)));
    return Rf_mkString(digits);
}
