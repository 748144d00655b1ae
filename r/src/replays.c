/* The calls of replay.h. A replay is an environment whose `stream` holds the struct as integers. */
#include <samedraw/replay.h>

#include "binding.h"

#define STREAM_LENGTH ((R_xlen_t)(sizeof(sdraw_replay) / sizeof(int)))

static SEXP vector_of(const sdraw_replay *stream) {
    SEXP vector = Rf_allocVector(INTSXP, STREAM_LENGTH);
    memcpy(INTEGER(vector), stream, sizeof *stream);
    return vector;
}

static void read_stream(SEXP replay, sdraw_replay *stream) {
    SEXP vector = Rf_isEnvironment(replay) ? variable(replay, Rf_install("stream")) : R_NilValue;
    if (TYPEOF(vector) != INTSXP || XLENGTH(vector) != STREAM_LENGTH) {
        refuse("replay", "must be a replay, such as sdraw_replay(\"numpy\", 42)");
    }
    memcpy(stream, INTEGER_RO(vector), sizeof *stream);
}

/* Moves the replay, once nothing can fail. It unprotects `values`. */
static SEXP finish_call(SEXP replay, const sdraw_replay *stream, SEXP values) {
    Rf_defineVar(Rf_install("stream"), PROTECT(vector_of(stream)), replay);
    UNPROTECT(2);
    return values;
}

static sdraw_original original_of(SEXP name) {
    const char *text = string_of(name, "original");
    for (sdraw_original original = SDRAW_REPLAY_NUMPY; sdraw_replay_name(original); original++) {
        if (strcmp(text, sdraw_replay_name(original)) == 0) {
            return original;
        }
    }
    refuse("original", "must be numpy, numpy_legacy, python, r, r_rounding, torch or torch_cuda");
}

static int64_t signed_of(SEXP x, const char *name) {
    const int64_t value = (int64_t)modular_of(x, name);
    if (value < 0 && Rf_isString(x) && string_of(x, name)[0] != '-') {
        refuse(name, "must be below 2^63");
    }
    return value;
}

static double real_of(SEXP x, const char *name) {
    if (Rf_xlength(x) != 1) {
        refuse(name, "must be one number");
    }
    return *(const double *)array_of(x, name).data;
}

SEXP call_replay_seed(SEXP original, SEXP seed, SEXP is_list) {
    sdraw_replay stream;
    if (!Rf_asLogical(is_list)) {
        check(sdraw_replay_seed(&stream, original_of(original), signed_of(seed, "seed")));
        return vector_of(&stream);
    }
    const uint64_t *given = unsigneds_of(seed, "seed");
    const size_t count = (size_t)Rf_xlength(seed);
    uint32_t *words = (uint32_t *)R_alloc(count, sizeof *words);
    for (size_t i = 0; i < count; i++) {
        if (given[i] > UINT32_MAX) {
            refuse("seed", "must have numbers below 2^32, where it is a list");
        }
        words[i] = (uint32_t)given[i];
    }
    check(sdraw_replay_seed_words(&stream, original_of(original), words, count));
    return vector_of(&stream);
}

SEXP call_replay_load(SEXP original, SEXP state, SEXP spare) {
    const double *given = array_of(state, "state").data;
    const size_t count = (size_t)XLENGTH(state);
    int64_t *saved = (int64_t *)R_alloc(count, sizeof *saved);
    for (size_t i = 0; i < count; i++) {
        const bool is_na = TYPEOF(state) == INTSXP && isnan(given[i]); /* one word in 2^32 is */
        if (!is_na && !(fabs(given[i]) < (double)EXACT_LIMIT && given[i] == floor(given[i]))) {
            refuse("state", "must hold whole numbers");
        }
        saved[i] = is_na ? INT32_MIN : (int64_t)given[i];
    }
    const double normal = Rf_isNull(spare) ? 0 : real_of(spare, "spare");
    sdraw_replay stream;
    check(sdraw_replay_load(&stream, original_of(original), saved, count,
                            Rf_isNull(spare) ? NULL : &normal));
    return vector_of(&stream);
}

SEXP call_replay_card(SEXP replay, SEXP multiprocessors, SEXP threads) {
    sdraw_replay stream;
    read_stream(replay, &stream);
    check(sdraw_replay_set_card(&stream, signed_of(multiprocessors, "multiprocessors"),
                                signed_of(threads, "threads_per_multiprocessor")));
    return finish_call(replay, &stream, PROTECT(replay));
}

SEXP call_replay_parse(SEXP text) {
    sdraw_replay stream;
    const char *bytes = string_of(text, "text");
    check(sdraw_replay_from_text(&stream, bytes, strlen(bytes)));
    return vector_of(&stream);
}

SEXP call_replay_text(SEXP replay) {
    sdraw_replay stream;
    read_stream(replay, &stream);
    char *text = R_alloc(SDRAW_REPLAY_TEXT_SIZE, 1);
    check(sdraw_replay_to_text(&stream, text));
    return Rf_mkString(text);
}

static sdraw_status fill_law(sdraw_replay *stream, const char *law, sdraw_type type, void *out,
                             size_t count, SEXP first, SEXP second) {
    if (strcmp(law, "random") == 0) {
        return sdraw_replay_random(stream, type, out, count);
    }
    if (strcmp(law, "normal") == 0) {
        return sdraw_replay_normal(stream, type, out, count, real_of(first, "loc"),
                                   real_of(second, "scale"));
    }
    return sdraw_replay_uniform(stream, type, out, count, real_of(first, "low"),
                                real_of(second, "high"));
}

SEXP call_replay_reals(SEXP replay, SEXP law, SEXP n, SEXP first, SEXP second, SEXP dtype) {
    sdraw_replay stream;
    read_stream(replay, &stream);
    const sdraw_type type =
        Rf_isNull(dtype) ? sdraw_replay_real_type(stream.original) : real_type_of(dtype, SDRAW_ARS);
    const size_t count = count_of(n, "n");
    SEXP values = PROTECT(Rf_allocVector(REALSXP, (R_xlen_t)count));
    double *out = REAL(values);
    float *narrow = type == SDRAW_F32 ? (float *)R_alloc(count, sizeof *narrow) : NULL;
    check(fill_law(&stream, string_of(law, "law"), type, narrow ? (void *)narrow : out, count,
                   first, second));
    for (size_t i = 0; narrow && i < count; i++) {
        out[i] = narrow[i];
    }
    return finish_call(replay, &stream, values);
}

/* R's integers if all that could have come fit them, and else doubles. */
static SEXP whole_numbers(const int64_t *made, size_t count, int offset, int64_t least,
                          int64_t most) {
    if (least < -EXACT_LIMIT || most > EXACT_LIMIT) {
        refuse(NULL, "the values must be within 2^53 of 0, since doubles skip numbers past that");
    }
    const bool fit = least >= -INT32_MAX && most <= INT32_MAX;
    SEXP values = Rf_allocVector(fit ? INTSXP : REALSXP, (R_xlen_t)count);
    int *integers = fit ? INTEGER(values) : NULL;
    double *reals = fit ? NULL : REAL(values);
    for (size_t i = 0; i < count; i++) {
        if (fit) {
            integers[i] = (int)(made[i] + offset);
        } else {
            reals[i] = (double)(made[i] + offset);
        }
    }
    return values;
}

SEXP call_replay_integers(SEXP replay, SEXP n, SEXP low, SEXP high) {
    sdraw_replay stream;
    read_stream(replay, &stream);
    const size_t count = count_of(n, "n");
    const int64_t least = signed_of(low, "low");
    const int64_t end = signed_of(high, "high");
    int64_t *made = (int64_t *)R_alloc(count, sizeof *made);
    check(sdraw_replay_integers(&stream, made, count, least, end));
    return finish_call(replay, &stream, PROTECT(whole_numbers(made, count, 0, least, end - 1)));
}

SEXP call_replay_permutation(SEXP replay, SEXP n) {
    sdraw_replay stream;
    read_stream(replay, &stream);
    const size_t count = count_of(n, "n");
    int64_t *made = (int64_t *)R_alloc(count, sizeof *made);
    check(sdraw_replay_permutation(&stream, made, count));
    return finish_call(replay, &stream, PROTECT(whole_numbers(made, count, 1, 1, (int64_t)count)));
}

SEXP call_replay_choice(SEXP replay, SEXP n, SEXP size, SEXP replace, SEXP prob) {
    sdraw_replay stream;
    read_stream(replay, &stream);
    const int64_t population = signed_of(n, "n");
    const size_t count = count_of(size, "size");
    if (!Rf_isLogical(replace) || XLENGTH(replace) != 1 || Rf_asLogical(replace) == NA_LOGICAL) {
        refuse("replace", "must be TRUE or FALSE");
    }
    if (!Rf_isNull(prob) && Rf_xlength(prob) != population) {
        refuse("prob", "must have one weight for each of the %.0f items", (double)population);
    }
    int64_t *made = (int64_t *)R_alloc(count, sizeof *made);
    check(sdraw_replay_choice(&stream, made, count, population, Rf_asLogical(replace),
                              Rf_isNull(prob) ? NULL : array_of(prob, "prob").data));
    return finish_call(replay, &stream, PROTECT(whole_numbers(made, count, 1, 1, population)));
}
