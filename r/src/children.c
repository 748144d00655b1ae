/* Splitting, forking, deriving and advancing, for one state or for chains. */
#include "binding.h"

static void refuse_key(const generator *from, const char *action) {
    if (from->form == KEY) {
        refuse(NULL, "%s needs a state; a key has sdraw_split_key() and sdraw_fold_in()", action);
    }
}

void check_has_children(const generator *from, const char *action) {
    refuse_key(from, action);
    if (!sdraw_describe_engine(from->rng.engine)->counts_calls) {
        refuse(NULL, "%s needs a state that has children; PCG32 has sdraw_pcg32_stream()", action);
    }
}

SEXP call_split(SEXP n, SEXP rng_state, SEXP finish) {
    const size_t count = count_of(n, "n");
    generator from = open_one_generator(rng_state, "splitting");
    check_has_children(&from, "splitting");
    sdraw_chains children;
    SEXP chains = PROTECT(new_chains(&from.rng, count, &children));
    check(sdraw_rng_split(&from.rng, &children));
    UNPROTECT(1);
    return commit(&from, chains, finish);
}

SEXP call_fork(SEXP rng_state) {
    generator from = open_generator(rng_state);
    check_has_children(&from, "forking");
    if (from.form != CHAINS) {
        sdraw_rng child;
        check(sdraw_rng_fork(&from.rng, &child));
        return commit(&from, new_state(&child), R_NilValue);
    }
    sdraw_chains children;
    SEXP chains = PROTECT(new_chains(&from.rng, from.chains.count, &children));
    check(sdraw_chains_fork(&from.chains, &children));
    hold_back(&from, 1);
    UNPROTECT(1);
    return commit(&from, chains, R_NilValue);
}

static void check_one_or_each(size_t given, size_t chains, const char *name) {
    if (given != 1 && given != chains) {
        refuse(name, "must have length 1 or %.0f, one for each chain, not %.0f", (double)chains,
               (double)given);
    }
}

SEXP call_advance(SEXP n, SEXP rng_state) {
    generator from = open_generator(rng_state);
    refuse_key(&from, "advancing");
    if (from.form == CHAINS) {
        const uint64_t *calls = unsigneds_of(n, "n");
        check_one_or_each((size_t)XLENGTH(n), from.chains.count, "n");
        check(sdraw_chains_advance(&from.chains, calls, (size_t)XLENGTH(n)));
        return R_NilValue; /* nothing is left that could fail */
    }
    const bool goes_back = !sdraw_describe_engine(from.rng.engine)->counts_calls;
    check(sdraw_rng_advance(&from.rng, goes_back ? modular_of(n, "n") : unsigned_of(n, "n")));
    return commit(&from, R_NilValue, R_NilValue);
}

static void derive_by_names(const sdraw_chains *parents, SEXP step, sdraw_chains *children) {
    const size_t count = (size_t)XLENGTH(step);
    sdraw_name *listed = (sdraw_name *)R_alloc(count + 1, sizeof *listed);
    const SEXP *strings = STRING_PTR_RO(step);
    for (size_t i = 0; i < count; i++) {
        listed[i] = (sdraw_name){CHAR(strings[i]), (size_t)LENGTH(strings[i])};
    }
    const sdraw_names names = {
        .layout = SDRAW_NAMES_LIST, .count = count, .entries = listed, .first_row = 1};
    check(sdraw_chains_derive_names(parents, &names, children));
}

static void derive(const sdraw_chains *parents, SEXP step, bool is_name, sdraw_chains *children) {
    if (is_name) {
        derive_by_names(parents, step, children);
    } else {
        const uint64_t *ids = ids_of(step, "each step");
        check(sdraw_chains_derive(parents, ids, (size_t)XLENGTH(step), children));
    }
}

/* One step. It gives chains if either the parent or the step has many. */
SEXP call_derive(SEXP parent, SEXP step, SEXP is_name) {
    generator from = look_at_generator(parent);
    check_has_children(&from, "deriving");
    const sdraw_chains parents = from.form == CHAINS ? from.chains : sdraw_chains_of(&from.rng);
    const size_t steps = (size_t)XLENGTH(step);
    if (from.form != CHAINS && steps == 1) {
        sdraw_rng child = from.rng;
        sdraw_chains only = sdraw_chains_of(&child);
        derive(&parents, step, Rf_asLogical(is_name), &only);
        return new_state(&child);
    }
    const size_t count = parents.count == 1 ? steps : parents.count;
    check_one_or_each(steps, count, "each step");
    sdraw_chains children;
    SEXP chains = PROTECT(new_chains(&from.rng, count, &children));
    derive(&parents, step, Rf_asLogical(is_name), &children);
    UNPROTECT(1);
    return chains;
}
