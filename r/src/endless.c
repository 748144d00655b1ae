/* Endless draws. R/endless.R holds what is saved; the reader here is made again when it is lost. */
#include <R_ext/RS.h>
#include <R_ext/Utils.h>

#include "binding.h"

typedef struct reader {
    sdraw_endless values;
    SEXP dtype; /* kept by the request */
    int offset;
    uint64_t components; /* 0 unless the values are vectors */
} reader;

static void free_reader(SEXP owner) {
    reader *lost = R_ExternalPtrAddr(owner);
    R_Free(lost);
    R_ClearExternalPtr(owner);
}

/* Gives `draw` a reader, which borrows from `list`: so its arrays must be doubles. */
SEXP call_endless(SEXP list, SEXP rng_state, SEXP draw) {
    generator from = open_one_generator(rng_state, "an endless draw");
    request r;
    SEXP table = PROTECT(read_request(&r, list, &from.rng));
    SEXP owner = PROTECT(R_MakeExternalPtr(NULL, R_NilValue, table));
    R_RegisterCFinalizer(owner, free_reader);
    reader *made = R_Calloc(1, reader);
    R_SetExternalPtrAddr(owner, made);
    *made = (reader){.dtype = r.dtype, .offset = r.offset};
    made->components = r.info->vector ? r.length : 0;
    check_request(
        &r, sdraw_rng_endless(&from.rng, &r.distribution, r.type, made->components, &made->values));
    Rf_defineVar(Rf_install("reader"), owner, draw);
    if (from.stays_in_process) {
        keep_in_process(draw);
    }
    commit_each(&from, 1);
    UNPROTECT(2);
    return owner;
}

static reader *reader_of(SEXP draw) {
    SEXP owner = variable(draw, Rf_install("reader"));
    if (TYPEOF(owner) != EXTPTRSXP || !R_ExternalPtrAddr(owner)) {
        owner = call_package("resume_endless", 1, draw);
    }
    return R_ExternalPtrAddr(owner);
}

/* The next value or vector, or the next `n`. Only the draw's `position` says where it stands, and
 * that moves last. */
SEXP call_next_values(SEXP draw, SEXP n) {
    const size_t count = Rf_isNull(n) ? 1 : count_of(n, "n");
    (void)check_in_process(draw, "endless draw was made, of the global state or one with no seed,");
    reader *from = reader_of(draw);
    const uint64_t shape[] = {count, from->components ? from->components : 1};
    if (count > SDRAW_MAX_LENGTH / shape[1]) {
        refuse("n", "asks for more than 2^48 values");
    }
    const size_t length = count * shape[1];
    SEXP position_symbol = Rf_install("position");
    const uint64_t position = unsigned_of(variable(draw, position_symbol), "the position");
    if (sdraw_endless_position(&from->values) != position) {
        sdraw_endless_seek(&from->values, position);
    }
    result out;
    open_result(&out, length, from->values.type, from->dtype, from->offset);
    void *room = room_for(&out, length);
    check(sdraw_next_many(&from->values, length, room));
    store(&out, 0, room, length);
    set_axes(out.vector, from->components && !Rf_isNull(n) ? 2 : 1, shape);
    const bool is_dressed = Rf_asLogical(variable(draw, Rf_install("is_dressed"))) == TRUE;
    SEXP values =
        PROTECT(is_dressed ? call_package("dress_next", 2, out.vector, draw) : out.vector);
    R_CheckUserInterrupt();
    Rf_defineVar(position_symbol, PROTECT(Rf_ScalarReal((double)(position + length))), draw);
    UNPROTECT(3);
    return values;
}
