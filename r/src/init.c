/* The entry points, and the library's settings. */
#include <R_ext/Visibility.h>

#include "binding.h"

SEXP call_set_threads(SEXP threads) {
    const uint64_t count = unsigned_of(threads, "threads");
    if (count > SDRAW_MAX_THREADS) {
        refuse("threads", "must be at most %d", SDRAW_MAX_THREADS);
    }
    check(sdraw_set_threads((int)count));
    return R_NilValue;
}

static SEXP call_info(void) {
    sdraw_settings settings;
    check(sdraw_get_settings(&settings));
    const char *names[] = {"version", "isa", "threads", ""};
    SEXP info = PROTECT(Rf_mkNamed(VECSXP, names));
    SET_VECTOR_ELT(info, 0, Rf_mkString(sdraw_version()));
    SET_VECTOR_ELT(info, 1, Rf_mkString(settings.isa));
    SET_VECTOR_ELT(info, 2, Rf_ScalarInteger(settings.threads));
    UNPROTECT(1);
    return info;
}

#define EIGHTH(a, b, c, d, e, f, g, h, ...) h
#define COUNT(...) EIGHTH(__VA_ARGS__, 7, 6, 5, 4, 3, 2, 1, 0)
#define ENTRY(name, ...) {#name, (DL_FUNC)(void (*)(void))call_##name, COUNT(__VA_ARGS__)},

static const R_CallMethodDef entries[] = {
    {"info", (DL_FUNC)(void (*)(void))call_info, 0},
    ENTRY_POINTS(ENTRY){NULL, NULL, 0},
};

attribute_visible void R_init_samedraw(DllInfo *dll) {
    this_library = dll;
    R_registerRoutines(dll, base_r_entries, entries, NULL, NULL);
    R_useDynamicSymbols(dll, FALSE);
    R_forceSymbols(dll, TRUE);
    (void)sdraw_fork_count(); /* forks are counted from the first call */
}
