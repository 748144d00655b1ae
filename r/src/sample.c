/* Whole draws, from a state, a key or chains. */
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

SEXP call_scale_of_rate(SEXP rate) {
    const double value = is_bare_number(rate) && XLENGTH(rate) == 1 ? Rf_asReal(rate) : 0;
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
