/* Where a call's numbers come from, and how it moves them on. A state is an environment that holds
 * its text and its real type, so what saveRDS() writes does not depend on this release, and there
 * is no pointer to go stale. R/global.R describes the scopes. */
#include <R_ext/Utils.h>

#include "binding.h"

/* A symbol, looked up once. */
#define SYMBOL(name) (symbols.name ? symbols.name : (symbols.name = Rf_install(#name)))
static struct {
    SEXP text, dtype, scopes, open, state, option, seeded_at_fork, made_at_fork;
} symbols;

static SEXP scopes(void) {
    return package_value(SYMBOL(scopes));
}

/* ---- Real types ---- */

static SEXP dtype_option(void) {
    static SEXP symbol;
    return Rf_GetOption1(symbol ? symbol : (symbol = Rf_install("samedraw.dtype")));
}

static sdraw_type real_type_named(SEXP dtype, const char *argument) {
    const char *name = string_of(dtype, argument);
    if (strcmp(name, "f32") != 0 && strcmp(name, "f64") != 0) {
        refuse(argument, "must be \"f32\" or \"f64\", not \"%.40s\"", name);
    }
    return strcmp(name, "f32") == 0 ? SDRAW_F32 : SDRAW_F64;
}

/* The option is for the engines that can be the global state. */
sdraw_type real_type_of(SEXP dtype, sdraw_engine engine) {
    if (!Rf_isNull(dtype)) {
        return real_type_named(dtype, "dtype");
    }
    SEXP option = sdraw_describe_engine(engine)->counts_calls ? dtype_option() : R_NilValue;
    return Rf_isNull(option) ? SDRAW_F64 : real_type_named(option, "the option samedraw.dtype");
}

/* The global state and its stand-ins follow any change of the option since they were seeded. */
static void follow_option(sdraw_rng *rng, SEXP holder) {
    if (rng->real_type == SDRAW_DEFAULT_TYPE ||
        !R_compute_identical(dtype_option(), variable(holder, SYMBOL(option)), 0)) {
        rng->real_type = real_type_of(R_NilValue, rng->engine);
    }
}

/* ---- States ---- */

SEXP text_of(const sdraw_rng *rng) {
    char text[SDRAW_TEXT_SIZE];
    check(sdraw_rng_to_text(rng, text));
    return Rf_mkString(text);
}

SEXP new_state(const sdraw_rng *rng) {
    SEXP text = PROTECT(text_of(rng));
    SEXP dtype = PROTECT(Rf_mkString(sdraw_type_name(rng->real_type)));
    SEXP counts_calls = Rf_ScalarLogical(sdraw_describe_engine(rng->engine)->counts_calls);
    SEXP state = call_package("new_state", 3, text, dtype, PROTECT(counts_calls));
    UNPROTECT(3);
    return state;
}

static void define(SEXP symbol, SEXP value, SEXP environment) {
    Rf_defineVar(symbol, PROTECT(value), environment);
    UNPROTECT(1);
}

static sdraw_rng rng_in(SEXP state) {
    sdraw_rng rng;
    SEXP string = PROTECT(variable(state, SYMBOL(text)));
    const char *text = string_of(string, "the state text");
    check(sdraw_rng_from_text(text, strlen(text), &rng));
    UNPROTECT(1);
    return rng;
}

static generator read_state(SEXP state) {
    generator from = {.form = STATE, .holder = state, .before = rng_in(state)};
    from.rng = from.before;
    SEXP dtype = variable(state, SYMBOL(dtype));
    from.rng.real_type = real_type_of(dtype, from.rng.engine);
    if (Rf_isNull(dtype)) { /* saved by 0.1.0: it keeps the type of its first use */
        define(SYMBOL(dtype), Rf_mkString(sdraw_type_name(from.rng.real_type)), state);
    }
    return from;
}

/* ---- Forks ---- */

/* The mark is a count of forks, from 1, kept as an address because R saves no address. */
static void *fork_mark(void) {
    return (void *)(uintptr_t)(sdraw_fork_count() + 1); /* NOLINT(performance-no-int-to-ptr) */
}

void keep_in_process(SEXP holder) {
    define(SYMBOL(made_at_fork), R_MakeExternalPtr(fork_mark(), R_NilValue, R_NilValue), holder);
}

bool check_in_process(SEXP holder, const char *what) {
    SEXP pointer = variable(holder, SYMBOL(made_at_fork));
    const void *mark = TYPEOF(pointer) == EXTPTRSXP ? R_ExternalPtrAddr(pointer) : NULL;
    if (mark && mark != fork_mark()) {
        refuse(NULL,
               "this %s before this process forked, so every worker would draw the same numbers. "
               "Give each piece of work its own state with derive(epoch, item), or make this one "
               "in the worker. In R: sdraw_derive(rng_state, epoch, item)",
               what);
    }
    return mark != NULL;
}

static generator read_own_state(SEXP state, bool moves) {
    generator from = read_state(state);
    from.stays_in_process = moves && check_in_process(state, "state has no seed and was made");
    return from;
}

/* ---- The global state and scopes ---- */

static generator read_global(bool moves) {
    if (sdraw_global_is_unset() && sdraw_fork_count() == 0) {
        SEXP key = PROTECT(call_package("key_from_base_r", 0));
        if (!Rf_isNull(key)) {
            sdraw_offer_global_key(key_of(key).bits);
        }
        UNPROTECT(1);
    }
    generator from = {.form = GLOBAL, .stays_in_process = true};
    check(moves ? sdraw_rng_reserve(NULL, 0, &from.before) : sdraw_get_global(&from.before));
    from.rng = from.before;
    follow_option(&from.rng, scopes());
    return from;
}

static generator read_scope(SEXP scope, bool moves) {
    SEXP state = variable(scope, SYMBOL(state));
    if (!Rf_isNull(state)) {
        return read_own_state(state, moves);
    }
    if (moves) {
        const double seeded_at_fork = Rf_asReal(variable(scope, SYMBOL(seeded_at_fork)));
        check(sdraw_check_not_inherited((uint64_t)seeded_at_fork));
    }
    generator from = read_state(scope);
    from.stays_in_process = true;
    follow_option(&from.rng, scope);
    return from;
}

/* In both, a null `seed_scope` means the global state itself. */
SEXP call_get_global(SEXP seed_scope) {
    const generator from =
        Rf_isNull(seed_scope) ? read_global(false) : read_scope(seed_scope, false);
    return new_state(&from.rng);
}

SEXP call_set_global(SEXP rng_state, SEXP seed_scope) {
    const sdraw_rng rng = read_state(rng_state).rng;
    if (!sdraw_describe_engine(rng.engine)->counts_calls) {
        refuse(NULL,
               "PCG32 cannot be the global state, as ThreeFry can: use with_sdraw_rng_state()");
    }
    if (Rf_isNull(seed_scope)) {
        check(sdraw_set_global(&rng));
    } else {
        define(SYMBOL(text), text_of(&rng), seed_scope);
        define(SYMBOL(dtype), Rf_mkString(sdraw_type_name(rng.real_type)), seed_scope);
        define(SYMBOL(seeded_at_fork), Rf_ScalarReal((double)sdraw_fork_count()), seed_scope);
    }
    Rf_defineVar(SYMBOL(option), dtype_option(), Rf_isNull(seed_scope) ? scopes() : seed_scope);
    return R_NilValue;
}

/* ---- Opening and committing ---- */

static generator read_generator(SEXP rng_state, bool moves) {
    if (Rf_isNull(rng_state)) {
        SEXP open = variable(scopes(), SYMBOL(open));
        return Rf_length(open) > 0 ? read_scope(VECTOR_ELT(open, 0), moves) : read_global(moves);
    }
    if (Rf_isEnvironment(rng_state) && Rf_inherits(rng_state, "sdraw_rng_state")) {
        return read_own_state(rng_state, moves);
    }
    if (Rf_inherits(rng_state, "sdraw_key")) {
        return (generator){.form = KEY, .rng = sdraw_rng_of_key(key_of(rng_state))};
    }
    if (Rf_isEnvironment(rng_state) && Rf_inherits(rng_state, "sdraw_chains")) {
        const sdraw_chains chains = chains_of(rng_state);
        return (generator){.form = CHAINS,
                           .rng = {.engine = chains.engine, .real_type = chains.real_type},
                           .chains = chains};
    }
    if (Rf_inherits(rng_state, "sdraw_deferred")) {
        refuse(NULL, "this cannot be drawn lazily or endlessly, because its values depend on each "
                     "other; sdraw_permuted_index() can be lazy");
    }
    refuse("rng_state", "must be NULL, a state, chains or a key: see ?sdraw_rng_state");
}

generator look_at_generator(SEXP rng_state) {
    return read_generator(rng_state, false);
}

generator open_generator(SEXP rng_state) {
    return read_generator(rng_state, true);
}

generator open_one_generator(SEXP rng_state, const char *action) {
    const generator from = open_generator(rng_state);
    if (from.form == CHAINS) {
        refuse("rng_state", "must be one state for %s, not chains: use chains[[i]]", action);
    }
    return from;
}

static void advance_uninterrupted(const sdraw_chains *chains, uint64_t calls) {
    const sdraw_host *host = sdraw_set_host(NULL);
    const sdraw_status status = sdraw_chains_advance(chains, &calls, 1);
    (void)sdraw_set_host(host);
    check(status);
}

void hold_back(generator *from, uint64_t calls) {
    advance_uninterrupted(&from->chains, 0 - calls);
    from->calls_owed = calls;
}

/* False if R code that ran during the call, such as a handler, has moved the state. The library's
 * undo is a compare-and-swap, which serves as well to go forwards. */
static bool write_back(const generator *from) {
    if (from->form == GLOBAL) {
        return sdraw_rng_undo(NULL, &from->rng, &from->before);
    }
    if (from->form == STATE) {
        sdraw_rng now = rng_in(from->holder);
        if (!sdraw_rng_undo(&now, &from->rng, &from->before)) {
            return false;
        }
        define(SYMBOL(text), text_of(&now), from->holder);
    } else if (from->form == CHAINS) {
        advance_uninterrupted(&from->chains, from->calls_owed);
    }
    return true;
}

void commit_each(const generator *from, size_t count) {
    R_CheckUserInterrupt(); /* one that is waiting would lose the value after the state has moved */
    for (size_t i = 0; i < count; i++) {
        if (!write_back(&from[i])) {
            refuse(NULL, "the state was changed while this call was using it");
        }
    }
}

SEXP commit(const generator *from, SEXP value, SEXP finish) {
    PROTECT(value);
    SEXP call = PROTECT(Rf_isNull(finish) ? R_NilValue : Rf_lang2(finish, value));
    value = PROTECT(Rf_isNull(finish) ? value : Rf_eval(call, R_BaseEnv));
    commit_each(from, 1);
    UNPROTECT(3);
    return value;
}
