/* Chains as R holds them (see R/chains.R), and as seeds and text. */
#include <R_ext/Utils.h>

#include "binding.h"

static size_t state_size(sdraw_engine engine) {
    return (size_t)sdraw_describe_engine(engine)->words * sizeof(uint64_t);
}

static sdraw_engine engine_of(SEXP name) {
    sdraw_engine engine;
    check(sdraw_find_engine(string_of(name, "engine"), &engine));
    return engine;
}

static SEXP field(SEXP environment, const char *name) {
    return variable(environment, Rf_install(name));
}

#ifdef WORDS_BIGENDIAN
#define BYTE_ORDER_NAME "big"
#else
#define BYTE_ORDER_NAME "little"
#endif

/* The words change in place, so no other R object may share them. */
static SEXP words_of(SEXP store) {
    if (!Rf_isEnvironment(store) || TYPEOF(field(store, "words")) != RAWSXP) {
        refuse(NULL, "the chains are damaged");
    }
    if (strcmp(string_of(field(store, "endian"), "endian"), BYTE_ORDER_NAME) != 0) {
        refuse(NULL, "the chains were saved with another byte order: pass them as text");
    }
    if (MAYBE_SHARED(field(store, "words"))) {
        Rf_defineVar(Rf_install("words"), PROTECT(Rf_duplicate(field(store, "words"))), store);
        UNPROTECT(1);
    }
    return field(store, "words");
}

sdraw_chains chains_of(SEXP chains) {
    SEXP store = field(chains, "store");
    SEXP words = words_of(store);
    const sdraw_engine engine = engine_of(field(store, "engine"));
    const size_t stored = (size_t)XLENGTH(words) / state_size(engine);
    sdraw_chains view = {.engine = engine,
                         .real_type = real_type_of(field(chains, "dtype"), engine),
                         .count = stored,
                         .words = (uint64_t *)RAW(words)};
    SEXP selected = field(chains, "rows");
    if (!Rf_isNull(selected)) {
        uint64_t *rows = unsigneds_of(selected, "rows");
        view.rows = rows;
        view.count = (size_t)XLENGTH(selected);
        for (size_t i = 0; i < view.count; i++) {
            if (--rows[i] >= stored) {
                refuse(NULL, "the chains are damaged");
            }
        }
    }
    return view;
}

SEXP new_chains(const sdraw_rng *parent, size_t count, sdraw_chains *out) {
    SEXP store = PROTECT(call_package("new_store", 0));
    SEXP words = PROTECT(Rf_allocVector(RAWSXP, (R_xlen_t)(count * state_size(parent->engine))));
    SEXP engine = PROTECT(Rf_mkString(sdraw_describe_engine(parent->engine)->name));
    SEXP dtype = PROTECT(Rf_mkString(sdraw_type_name(parent->real_type)));
    Rf_defineVar(Rf_install("words"), words, store);
    Rf_defineVar(Rf_install("engine"), engine, store);
    *out = (sdraw_chains){.engine = parent->engine,
                          .real_type = parent->real_type,
                          .count = count,
                          .words = (uint64_t *)RAW(words)};
    SEXP chains =
        call_package("new_chains", 3, store, dtype, PROTECT(Rf_ScalarReal((double)count)));
    UNPROTECT(5);
    return chains;
}

static SEXP typed_chains(sdraw_engine engine, SEXP dtype, size_t count, sdraw_chains *out) {
    const sdraw_rng like = {.engine = engine, .real_type = real_type_of(dtype, engine)};
    return new_chains(&like, count, out);
}

/* There is a counter for each seed. */
SEXP call_seed_chains(SEXP engine, SEXP seeds, SEXP counters, SEXP dtype) {
    const uint64_t *keys = unsigneds_of(seeds, "seeds");
    const uint64_t *calls = unsigneds_of(counters, "counters");
    if (XLENGTH(counters) != XLENGTH(seeds)) {
        refuse("counters", "must have length 1, or one for each seed");
    }
    sdraw_chains out;
    SEXP chains = PROTECT(typed_chains(engine_of(engine), dtype, (size_t)XLENGTH(seeds), &out));
    check(sdraw_chains_seed(out.engine, keys, calls, &out));
    UNPROTECT(1);
    return chains;
}

SEXP call_parse_chains(SEXP text, SEXP dtype) {
    const char *lines = string_of(text, "text");
    sdraw_chains out = {.words = NULL};
    check(sdraw_chains_from_text(lines, strlen(lines), &out));
    SEXP chains = PROTECT(typed_chains(out.engine, dtype, out.count, &out));
    check(sdraw_chains_from_text(lines, strlen(lines), &out));
    UNPROTECT(1);
    return chains;
}

SEXP call_chain_texts(SEXP chains) {
    const sdraw_chains view = chains_of(chains);
    SEXP texts = PROTECT(Rf_allocVector(STRSXP, (R_xlen_t)view.count));
    for (size_t i = 0; i < view.count; i++) {
        sdraw_rng rng;
        check(sdraw_chains_get(&view, i, &rng));
        SET_STRING_ELT(texts, (R_xlen_t)i, STRING_ELT(text_of(&rng), 0));
        R_CheckUserInterrupt();
    }
    UNPROTECT(1);
    return texts;
}

SEXP call_set_chain(SEXP chain, SEXP text) {
    const sdraw_chains view = chains_of(chain);
    const char *line = string_of(text, "the state text");
    sdraw_rng rng;
    check(sdraw_rng_from_text(line, strlen(line), &rng));
    check(sdraw_chains_set(&view, 0, &rng));
    return R_NilValue;
}
