/* Parts of a lazy draw. */
#include "binding.h"

/* An index as c(start, count, step), from 0, if its steps are even and it lies within `size`. */
SEXP call_slice(SEXP index, SEXP size) {
    const bool is_integer = TYPEOF(index) == INTSXP;
    if (Rf_isObject(index) || !(is_integer || TYPEOF(index) == REALSXP) || XLENGTH(index) == 0) {
        return R_NilValue;
    }
    enum { CHUNK = 512 }; /* a range such as 1:n is read without being expanded */
    int integers[CHUNK];
    double reals[CHUNK];
    const R_xlen_t count = XLENGTH(index);
    const double first = Rf_asReal(index);
    const double last = is_integer ? INTEGER_ELT(index, count - 1) : REAL_ELT(index, count - 1);
    const double step = count == 1 ? 1 : (last - first) / (double)(count - 1);
    bool is_slice = fmin(first, last) >= 1 && fmax(first, last) <= Rf_asReal(size) &&
                    first == floor(first) && step == floor(step) && step != 0;
    for (R_xlen_t done = 0; is_slice && done < count; done += CHUNK) {
        const R_xlen_t got = is_integer ? INTEGER_GET_REGION(index, done, CHUNK, integers)
                                        : REAL_GET_REGION(index, done, CHUNK, reals);
        for (R_xlen_t i = 0; i < got; i++) {
            is_slice &= (is_integer ? integers[i] : reals[i]) == first + (double)(done + i) * step;
        }
    }
    if (!is_slice) {
        return R_NilValue;
    }
    SEXP slice = Rf_allocVector(REALSXP, 3);
    memcpy(REAL(slice), (double[]){first - 1, (double)count, step}, 3 * sizeof(double));
    return slice;
}

static sdraw_slice slice_of(SEXP slice) {
    const double *numbers = REAL_RO(slice);
    return (sdraw_slice){
        .start = (uint64_t)numbers[0], .count = (uint64_t)numbers[1], .step = (int64_t)numbers[2]};
}

/* `slices` has one for each axis, or one run of all the values in the order of drawing. */
static void read_box(const request *r, const sdraw_draw *draw, SEXP slices, result *out) {
    const int rank = LENGTH(slices);
    sdraw_slice box[SDRAW_MAX_RANK] = {{0}};
    uint64_t shape[SDRAW_MAX_RANK];
    uint64_t length = 1;
    for (int axis = 0; axis < rank; axis++) {
        box[axis] = slice_of(VECTOR_ELT(slices, rank - 1 - axis));
        shape[axis] = box[axis].count;
        length *= shape[axis];
    }
    open_result(out, length, r->type, r->dtype, r->offset);
    void *values = room_for(out, length);
    check(rank == r->rank ? sdraw_read_box(draw, box, values)
                          : sdraw_read(draw, box[0].start, length, values));
    store(out, 0, values, length);
    set_axes(out->vector, rank, shape);
}

static void read_positions(const request *r, const sdraw_draw *draw, SEXP positions, result *out) {
    const size_t length = (size_t)XLENGTH(positions);
    open_result(out, length, r->type, r->dtype, r->offset);
    void *values = room_for(out, length);
    check(sdraw_read_positions(draw, unsigneds_of(positions, "positions"), length, values));
    store(out, 0, values, length);
}

/* Makes the draw, and reads a part of it: a list of slices, or positions from 0. */
SEXP call_read_part(SEXP list, SEXP rng_state, SEXP part, SEXP finish) {
    generator from = open_one_generator(rng_state, "a lazy draw");
    request r;
    SEXP table = PROTECT(read_request(&r, list, &from.rng));
    sdraw_draw draw;
    check_request(&r, sdraw_rng_draw(&from.rng, &r.distribution, r.type, r.rank, r.shape, &draw));
    result out;
    (TYPEOF(part) == VECSXP ? read_box : read_positions)(&r, &draw, part, &out);
    free_table(table);
    SEXP values = commit(&from, out.vector, finish);
    UNPROTECT(2);
    return values;
}
