#include "seeding.h"

#include "numbers.h"

#include <string.h>

static bool is_digits(const char *text) {
    return text[strspn(text, DIGITS)] == '\0';
}

sdraw_status read_digits(const char *name, const char *text, uint64_t *out) {
    if (!is_digits(text) || !read_count(text, strlen(text), out)) {
        return REFUSE("%s must be a whole number from 0 to 2^64-1, not \"%.40s\"", name, text);
    }
    return SDRAW_OK;
}

static sdraw_status from_text(const request *r, const char *text, size_t length, sdraw_rng *out) {
    TRY(sdraw_rng_from_text(text, length, out));
    if (!engine_name(out->engine)) {
        return REFUSE("the text is a key, which never advances, and not a state");
    }
    if (r->given[OPTION_ENGINE] && out->engine != r->engine) {
        return REFUSE("the state text is of the engine %s, not %s", engine_name(out->engine),
                      engine_name(r->engine));
    }
    return SDRAW_OK;
}

static sdraw_status from_seq_or_purpose(const request *r, sdraw_rng *out) {
    const char *purpose = r->given[OPTION_PURPOSE];
    uint64_t seed;
    uint64_t number;
    TRY(read_digits("PCG32's seed", r->given[OPTION_SEED], &seed));
    if (purpose) {
        TRY(is_digits(purpose) ? read_digits("--purpose", purpose, &number)
                               : sdraw_pcg32_find_purpose(purpose, &number));
    } else {
        TRY(read_digits("--seq", r->given[OPTION_SEQ], &number));
    }
    const sdraw_pcg32 pcg32 = (purpose ? sdraw_pcg32_stream : sdraw_pcg32_seed)(seed, number);
    *out = sdraw_rng_of_pcg32(&pcg32);
    return SDRAW_OK;
}

static sdraw_status root_state(const request *r, const char *saved, size_t length, sdraw_rng *out) {
    const char *const *given = r->given;
    if (given[OPTION_STATE_FILE]) {
        const sdraw_status status = from_text(r, saved, length, out);
        return status == SDRAW_OK
                   ? status
                   : FAIL(status, "%.200s: %s", given[OPTION_STATE_FILE], sdraw_last_error());
    }
    if (given[OPTION_STATE]) {
        return from_text(r, given[OPTION_STATE], strlen(given[OPTION_STATE]), out);
    }
    if (given[OPTION_SEED_TEXT]) {
        const char *text = given[OPTION_SEED_TEXT];
        return sdraw_rng_seed_name(r->engine, text, strlen(text), out);
    }
    if (given[OPTION_SEQ] || given[OPTION_PURPOSE]) {
        return from_seq_or_purpose(r, out);
    }
    return given[OPTION_SEED] ? sdraw_rng_seed_digits(r->engine, given[OPTION_SEED], out)
                              : sdraw_rng_seed_from_entropy(r->engine, out);
}

static sdraw_status derive(const char *step, sdraw_rng *rng) {
    const sdraw_rng parent = *rng;
    if (!is_digits(step)) {
        return sdraw_rng_derive_name(&parent, step, strlen(step), rng);
    }
    uint64_t id;
    TRY(read_digits("a --derive step of digits", step, &id));
    return sdraw_rng_derive(&parent, id, rng);
}

sdraw_status first_state(const request *r, const char *saved, size_t length, sdraw_rng *out) {
    TRY(root_state(r, saved, length, out));
    out->real_type = DEFAULT_REAL_TYPE;
    for (int i = 0; i < r->step_count; i++) {
        TRY(derive(r->steps[i], out));
    }
    return SDRAW_OK;
}
