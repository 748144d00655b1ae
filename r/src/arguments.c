/* R's values as the library's. Nothing is wrapped or recycled on the way. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "binding.h"

SEXP variable(SEXP environment, SEXP symbol) {
    SEXP value = Rf_findVarInFrame(environment, symbol);
    return value == R_UnboundValue ? R_NilValue : value;
}

const char *string_of(SEXP x, const char *name) {
    if (TYPEOF(x) != STRSXP || XLENGTH(x) != 1 || STRING_ELT(x, 0) == NA_STRING) {
        refuse(name, "must be one string");
    }
    return CHAR(STRING_ELT(x, 0));
}

/* What has a class may mean more than its data, so R looks at it first. */
static SEXP numbers_of(SEXP x, const char *name) {
    if (Rf_isObject(x)) {
        x = call_package("bare_numbers", 2, x, PROTECT(Rf_mkString(name)));
        UNPROTECT(1);
    }
    if (!Rf_isNumeric(x)) {
        refuse(name, "must be numeric, not %s", Rf_type2char((SEXPTYPE)TYPEOF(x)));
    }
    return x;
}

/* ---- Whole numbers ---- */

typedef struct whole {
    bool negative;
    uint64_t bits; /* mod 2^64 */
} whole;

static whole whole_of_digits(const char *text, const char *name) {
    const bool minus = text[0] == '-';
    char *rest = NULL;
    errno = 0;
    const uint64_t size = strtoull(text + minus, &rest, 10);
    if (!isdigit((unsigned char)text[minus]) || *rest != '\0' || errno != 0 ||
        (minus && size > UINT64_C(1) << 63)) {
        refuse(name, "must be a whole number of at most 64 bits, not \"%.40s\"", text);
    }
    return (whole){minus && size > 0, minus ? 0 - size : size};
}

static whole whole_of_real(double value, const char *name) {
    if (isnan(value)) {
        refuse(name, "must be a whole number, not NA");
    }
    /* 2^53 itself may be 2^53 + 1, rounded. */
    if (fabs(value) >= (double)EXACT_LIMIT) {
        refuse(name, "is 2^53 or more in size, where doubles skip numbers: give it as a string of "
                     "digits");
    }
    if (value != (double)(int64_t)value) {
        refuse(name, "must be a whole number, not %.17g", value);
    }
    return (whole){value < 0, (uint64_t)(int64_t)value};
}

static SEXP counting_numbers_of(SEXP x, const char *name) {
    x = numbers_of(x, name);
    if (Rf_isLogical(x)) {
        refuse(name, "must be a whole number, not TRUE, FALSE or NA");
    }
    return x;
}

static double one_number_of(SEXP x, const char *name) {
    x = PROTECT(counting_numbers_of(x, name));
    if (XLENGTH(x) != 1) {
        refuse(name, "must be one number, not %.0f", (double)XLENGTH(x));
    }
    const double value = Rf_asReal(x);
    UNPROTECT(1);
    return value;
}

static whole whole_of(SEXP x, const char *name) {
    return Rf_isString(x) ? whole_of_digits(string_of(x, name), name)
                          : whole_of_real(one_number_of(x, name), name);
}

static uint64_t not_negative(whole value, const char *name) {
    if (value.negative) {
        refuse(name, "must not be negative");
    }
    return value.bits;
}

uint64_t modular_of(SEXP x, const char *name) {
    return whole_of(x, name).bits;
}

uint64_t unsigned_of(SEXP x, const char *name) {
    return not_negative(whole_of(x, name), name);
}

const char *digits_of(SEXP x, const char *name) {
    if (Rf_isString(x)) {
        return string_of(x, name);
    }
    enum { ROOM = 24 };
    const int64_t value = (int64_t)modular_of(x, name);
    char *digits = R_alloc(ROOM, 1);
    (void)snprintf(digits, ROOM, "%" PRId64, value);
    return digits;
}

static uint64_t *words_of(SEXP x, const char *name, bool may_be_negative) {
    x = PROTECT(Rf_isString(x) ? x : counting_numbers_of(x, name));
    const R_xlen_t length = XLENGTH(x);
    const int *integers = TYPEOF(x) == INTSXP ? INTEGER_RO(x) : NULL;
    const double *reals = TYPEOF(x) == REALSXP ? REAL_RO(x) : NULL;
    uint64_t *values = (uint64_t *)R_alloc((size_t)length + 1, sizeof *values);
    for (R_xlen_t i = 0; i < length; i++) {
        if (integers && integers[i] == NA_INTEGER) {
            refuse(name, "must not be negative or NA");
        }
        const whole value = integers ? (whole){integers[i] < 0, (uint64_t)(int64_t)integers[i]}
                            : reals  ? whole_of_real(reals[i], name)
                                     : whole_of_digits(CHAR(STRING_ELT(x, i)), name);
        values[i] = may_be_negative ? value.bits : not_negative(value, name);
    }
    UNPROTECT(1);
    return values;
}

uint64_t *unsigneds_of(SEXP x, const char *name) {
    return words_of(x, name, false);
}

uint64_t *ids_of(SEXP x, const char *name) {
    return words_of(x, name, true);
}

/* ---- Sizes ---- */

/* Arithmetic such as 0.07 * 100 misses the whole number that it means by a few roundings. */
static double without_rounding_error(double size) {
    const double nearest = round(size);
    return fabs(size - nearest) <= fmin(fmax(nearest, 1) * 0x1p-40, 0x1p-10) ? nearest : size;
}

uint64_t size_of_axis(double size) {
    size = without_rounding_error(size);
    if (!(size >= 0 && size <= (double)SDRAW_MAX_LENGTH && size == floor(size))) {
        refuse(NULL, "the length or shape of a draw must be whole numbers from 0 to 2^48");
    }
    return (uint64_t)size;
}

static uint64_t any_count_of(SEXP x, const char *name) {
    return Rf_isString(x)
               ? unsigned_of(x, name)
               : not_negative(whole_of_real(without_rounding_error(one_number_of(x, name)), name),
                              name);
}

size_t count_of(SEXP x, const char *name) {
    const uint64_t count = any_count_of(x, name);
    if (count > SDRAW_MAX_LENGTH || count > (uint64_t)R_XLEN_T_MAX) {
        refuse(name, "must be at most 2^48, and fit in an R vector");
    }
    return (size_t)count;
}

/* A number of things as a plain double, or as the digits that it was given as. */
SEXP call_count(SEXP x, SEXP name) {
    const uint64_t count = any_count_of(x, string_of(name, "name"));
    return Rf_isString(x) ? x : Rf_ScalarReal((double)count);
}

/* The sizes as plain doubles. */
SEXP call_shape(SEXP shape) {
    shape = PROTECT(Rf_isObject(shape) ? numbers_of(shape, "shape") : shape);
    const bool is_numeric = Rf_isNumeric(shape) && !Rf_isLogical(shape);
    SEXP given = PROTECT(is_numeric ? Rf_coerceVector(shape, REALSXP) : Rf_ScalarReal(NA_REAL));
    SEXP sizes = PROTECT(Rf_allocVector(REALSXP, XLENGTH(given)));
    double length = 1;
    for (R_xlen_t axis = 0; axis < XLENGTH(given); axis++) {
        REAL(sizes)[axis] = (double)size_of_axis(REAL_ELT(given, axis));
        length *= fmax(REAL(sizes)[axis], 1);
    }
    if (length > (double)SDRAW_MAX_LENGTH) {
        refuse(NULL, "a draw holds at most 2^48 values, not %g", length);
    }
    UNPROTECT(3);
    return sizes;
}

/* ---- Parameters ---- */

static sdraw_param with_axes_of(SEXP x, sdraw_type type, const void *data) {
    SEXP dim = Rf_getAttrib(x, R_DimSymbol);
    const int rank = Rf_isNull(dim) ? 1 : LENGTH(dim);
    uint64_t *shape = (uint64_t *)R_alloc((size_t)rank, sizeof *shape);
    for (int axis = 0; axis < rank; axis++) {
        shape[axis] = (uint64_t)(Rf_isNull(dim) ? XLENGTH(x) : INTEGER_ELT(dim, rank - 1 - axis));
    }
    return sdraw_array(type, data, rank, shape);
}

static void check_bare(SEXP x, const char *name) {
    if (Rf_isObject(x) || !Rf_isNumeric(x)) {
        refuse(name, "must be numeric, not %s", Rf_type2char((SEXPTYPE)TYPEOF(x)));
    }
}

sdraw_param array_of(SEXP x, const char *name) {
    check_bare(x, name);
    if (TYPEOF(x) == REALSXP) {
        return with_axes_of(x, SDRAW_F64, REAL_RO(x));
    }
    /* As an i32, R's NA would pass for -2^31. */
    const R_xlen_t length = XLENGTH(x);
    const int *integers = Rf_isLogical(x) ? LOGICAL_RO(x) : INTEGER_RO(x);
    double *reals = (double *)R_alloc((size_t)length, sizeof *reals);
    for (R_xlen_t i = 0; i < length; i++) {
        reals[i] = integers[i] == NA_INTEGER ? NA_REAL : integers[i];
    }
    return with_axes_of(x, SDRAW_F64, reals);
}

/* Of i64, or of u64 if some value needs that. */
static sdraw_param param_of_digits(SEXP x, const char *name) {
    uint64_t *values = (uint64_t *)R_alloc((size_t)XLENGTH(x) + 1, sizeof *values);
    bool any_negative = false;
    bool any_wide = false;
    for (R_xlen_t i = 0; i < XLENGTH(x); i++) {
        const whole value = whole_of_digits(CHAR(STRING_ELT(x, i)), name);
        values[i] = value.bits;
        any_negative |= value.negative;
        any_wide |= !value.negative && value.bits > INT64_MAX;
    }
    if (any_negative && any_wide) {
        refuse(name, "cannot have both negative numbers and numbers from 2^63 up");
    }
    if (XLENGTH(x) == 1) {
        return any_wide ? sdraw_unsigned(values[0]) : sdraw_signed((int64_t)values[0]);
    }
    return with_axes_of(x, any_wide ? SDRAW_U64 : SDRAW_I64, values);
}

sdraw_param param_of(SEXP x, const char *name, bool takes_digits) {
    if (takes_digits && Rf_isString(x)) {
        return param_of_digits(x, name);
    }
    check_bare(x, name);
    return XLENGTH(x) == 1 ? sdraw_real(Rf_asReal(x)) : array_of(x, name);
}
