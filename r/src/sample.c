/* Whole draws, from a state, a key or chains. */
#include <limits.h>

#include <R_ext/Utils.h>

#include "binding.h"

/* Values that R holds in another type pass through a buffer. A small one stays in the cache, and a
 * large one gives the library's threads enough to do. */
#define CACHED_ROOM ((size_t)1 << 14)
#define THREADED_ROOM ((size_t)1 << 22)

static void fill_through_buffer(const request *r, sdraw_rng *rng, result *out) {
    sdraw_settings settings;
    check(sdraw_get_settings(&settings));
    const size_t most = settings.threads == 1 ? CACHED_ROOM : THREADED_ROOM;
    const size_t room = r->length < most ? (size_t)r->length : most;
    char *buffer = room_for(out, room);
    sdraw_pieces pieces;
    check_request(r, sdraw_pieces_open(rng, &r->distribution, r->type, r->rank, r->shape, &pieces));
    check(sdraw_pieces_select(&pieces, 0, r->length, true));
    for (sdraw_piece piece; sdraw_pieces_take(&pieces, room, buffer, &piece);) {
        check(sdraw_pieces_read(&pieces, &piece, buffer));
        const sdraw_run *runs = piece.runs;
        store(out, runs[0].start, buffer, runs[0].count);
        store(out, runs[1].start, buffer + runs[0].count * sdraw_type_size(r->type), runs[1].count);
        R_CheckUserInterrupt();
    }
    check(sdraw_pieces_end_state(&pieces, rng));
}

static void fill_chains(const request *r, generator *from, void *values) {
    const sdraw_distribution *d = &r->distribution;
    const sdraw_chains *chains = &from->chains;
    sdraw_draw plan; /* its kind is the engine's own for this distribution */
    check_request(r, sdraw_chains_plan(chains, d, r->type, r->rank, r->shape, &plan));
    if (chains->rows) { /* a chain that is selected twice must move between its rows */
        check(sdraw_chains_fill(chains, d, r->type, r->rank, r->shape, values));
        hold_back(from, sdraw_calls(plan.kind));
    } else {
        check(sdraw_chains_read(&plan, chains, 0, chains->count, values));
        from->calls_owed = sdraw_calls(plan.kind);
    }
}

static SEXP fill(const request *r, generator *from) {
    result out;
    open_result(&out, r->length, r->type, r->dtype, r->offset);
    if (from->form == CHAINS) {
        void *values = room_for(&out, r->length);
        fill_chains(r, from, values);
        store(&out, 0, values, r->length);
    } else if (r->type == SDRAW_F64 || r->length <= CACHED_ROOM) {
        void *values = room_for(&out, r->length);
        check_request(
            r, sdraw_rng_fill(&from->rng, &r->distribution, r->type, r->rank, r->shape, values));
        store(&out, 0, values, r->length);
    } else {
        fill_through_buffer(r, &from->rng, &out);
    }
    set_axes(out.vector, r->rank, r->shape);
    UNPROTECT(1);
    return out.vector;
}

SEXP call_sample(SEXP list, SEXP rng_state, SEXP finish) {
    generator from = open_generator(rng_state);
    request r;
    SEXP table = PROTECT(read_request(&r, list, &from.rng));
    SEXP values = PROTECT(fill(&r, &from));
    free_table(table);
    values = commit(&from, values, finish);
    UNPROTECT(2);
    return values;
}

/* ---- The short way, for a vector whose parameters need no lining up ---- */

static bool is_bare_number(SEXP x) {
    return (TYPEOF(x) == REALSXP || TYPEOF(x) == INTSXP) && !Rf_isObject(x);
}

static double one_number_or_0(SEXP x) {
    return is_bare_number(x) && XLENGTH(x) == 1 ? Rf_asReal(x) : 0;
}

SEXP call_scale_of_rate(SEXP rate) {
    const double value = one_number_or_0(rate);
    return value > 0 ? Rf_ScalarReal(1 / value) : call_package("scale_of_rate", 1, rate);
}

static bool are_plain(SEXP params, uint64_t length) {
    for (int k = 0; k < LENGTH(params); k++) {
        SEXP x = VECTOR_ELT(params, k);
        if (!is_bare_number(x) ||
            (XLENGTH(x) != 1 && ((uint64_t)XLENGTH(x) != length || Rf_isArray(x)))) {
            return false;
        }
    }
    return true;
}

/* Every elementwise sampler starts here. One call of an R function costs as much as a small draw,
 * so only the draws that need R's help go back to it. */
SEXP call_draw(SEXP kind, SEXP method, SEXP shape, SEXP params, SEXP dtype, SEXP rng_state,
               SEXP offset) {
    if (is_bare_number(shape) && XLENGTH(shape) == 1 && TYPEOF(rng_state) != VECSXP) {
        const uint64_t size = size_of_axis(Rf_asReal(shape));
        generator from = open_generator(rng_state);
        const uint64_t length = from.form == CHAINS ? from.chains.count : size;
        if ((from.form != CHAINS || size == 1) && are_plain(params, length)) {
            request r = {.list = R_NilValue,
                         .params = params,
                         .dtype = dtype,
                         .offset = Rf_asInteger(offset),
                         .rank = 1,
                         .shape = {length},
                         .length = length};
            read_sampler(&r, kind, method, &from.rng);
            return commit(&from, fill(&r, &from), R_NilValue);
        }
    }
    return call_package("draw_elementwise", 7, kind, method, shape, params, dtype, rng_state,
                        offset);
}

/* So few that the library does not look for interrupts. */
#define MOST_PLAIN_WEIGHTS 1024

static bool are_plain_weights(SEXP prob, double count) {
    return is_bare_number(prob) && !Rf_isArray(prob) && XLENGTH(prob) <= MOST_PLAIN_WEIGHTS &&
           (double)XLENGTH(prob) == count;
}

static sdraw_status draw_index(sdraw_rng *rng, int count, SEXP prob, int64_t *index) {
    if (Rf_isNull(prob)) {
        const sdraw_number ends[] = {{SDRAW_I64, {.i64 = 0}}, {SDRAW_I64, {.i64 = count - 1}}};
        return sdraw_rng_value(rng, SDRAW_INTEGERS_ENDPOINT, SDRAW_I64, ends, index);
    }
    const double *weights = REAL(PROTECT(Rf_coerceVector(prob, REALSXP)));
    const sdraw_status status = sdraw_rng_weighted_index(rng, weights, (size_t)count, index);
    UNPROTECT(1);
    return status;
}

/* One index up to `n`, or that item of a plain `population`, with plain weights or none. R's NULL
 * leaves any other call, and any refusal of the weights, to the R code. */
SEXP call_sample_one(SEXP shape, SEXP n, SEXP replace, SEXP prob, SEXP dtype, SEXP rng_state,
                     SEXP population) {
    const double count = one_number_or_0(n);
    if (one_number_or_0(shape) != 1 || !(count >= 1 && count <= INT_MAX) ||
        !Rf_isLogical(replace) || XLENGTH(replace) != 1 || LOGICAL(replace)[0] != TRUE ||
        (!Rf_isNull(prob) && !are_plain_weights(prob, count)) || !Rf_isNull(dtype) ||
        TYPEOF(rng_state) == VECSXP || Rf_isObject(population)) {
        return R_NilValue;
    }
    generator from = open_generator(rng_state);
    int64_t place;
    if (from.form == CHAINS || draw_index(&from.rng, (int)count, prob, &place) != SDRAW_OK) {
        return R_NilValue;
    }
    SEXP index = PROTECT(Rf_ScalarInteger((int)place + 1));
    SEXP item = PROTECT(Rf_lang3(R_BracketSymbol, population, index));
    SEXP value =
        commit(&from, Rf_isNull(population) ? index : Rf_eval(item, R_BaseEnv), R_NilValue);
    UNPROTECT(2);
    return value;
}
