/* The library's values as R's: doubles, integers, or strings of digits. Every one is exact. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/mman.h>

#include <R_ext/Utils.h>

#include "binding.h"

static bool is_64_bit_integer(sdraw_type type) {
    return type == SDRAW_I64 || type == SDRAW_U64;
}

static SEXPTYPE holder_of_wholes(SEXP dtype) {
    const char *name = Rf_isNull(dtype) ? "i32" : string_of(dtype, "dtype");
    if (strcmp(name, "i32") == 0) {
        return INTSXP;
    }
    if (strcmp(name, "f64") == 0) {
        return REALSXP;
    }
    /* sdraw_bits() has types of its own, and R can hold a u64 in no other way. */
    if (strcmp(name, "string") != 0 && strcmp(name, "u64") != 0) {
        refuse("dtype", "must be NULL, \"i32\", \"f64\" or \"string\", not \"%.40s\"", name);
    }
    return STRSXP;
}

/* Page faults on a fresh result cost more than drawing it, and huge pages spare nearly all. */
static void advise_huge_pages(SEXP vector) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)1 << 21;
    const bool is_real = TYPEOF(vector) == REALSXP;
    const size_t size = (size_t)XLENGTH(vector) * (is_real ? sizeof(double) : sizeof(int));
    if (size >= 2 * huge_page && TYPEOF(vector) != STRSXP) {
        char *start = is_real ? (char *)REAL(vector) : (char *)INTEGER(vector);
        const size_t skipped = (0 - (uintptr_t)start) % huge_page;
        (void)madvise(start + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
    }
#else
    (void)vector;
#endif
}

void open_result(result *out, uint64_t length, sdraw_type type, SEXP dtype, int offset) {
    if (length > (uint64_t)R_XLEN_T_MAX) {
        refuse(NULL, "%.0f values are more than an R vector can hold", (double)length);
    }
    out->type = type;
    out->offset = offset;
    out->may_widen = Rf_isNull(dtype);
    const SEXPTYPE holder = is_64_bit_integer(type) ? holder_of_wholes(dtype) : REALSXP;
    PROTECT_WITH_INDEX(out->vector = Rf_allocVector(holder, (R_xlen_t)length), &out->slot);
    advise_huge_pages(out->vector);
}

void *room_for(result *out, size_t count) {
    if (out->type == SDRAW_F64) {
        return REAL(out->vector);
    }
    const bool are_few = count <= sizeof out->few / sizeof *out->few;
    return are_few ? (void *)out->few : R_alloc(count, (int)sdraw_type_size(out->type));
}

void set_axes(SEXP vector, int rank, const uint64_t *shape) {
    if (rank < 2) {
        return;
    }
    SEXP dim = PROTECT(Rf_allocVector(INTSXP, rank));
    for (int axis = 0; axis < rank; axis++) {
        if (shape[axis] > INT_MAX) {
            refuse(NULL, "an axis of an R array is shorter than 2^31");
        }
        INTEGER(dim)[rank - 1 - axis] = (int)shape[axis];
    }
    Rf_setAttrib(vector, R_DimSymbol, dim);
    UNPROTECT(1);
}

static void widen_f32(double *restrict to, const float *restrict from, size_t count) {
    size_t done = 0;
    for (; done + 8 <= count; done += 8) { /* at R's -O2, only a fixed count is vectorised */
        for (size_t i = 0; i < 8; i++) {
            to[done + i] = from[done + i];
        }
    }
    for (; done < count; done++) {
        to[done] = from[done];
    }
}

/* f16 and bf16 differ only in how they divide their 15 bits. No draw of theirs is Inf or NaN. */
static double real_of_half(unsigned bits, int fraction_bits) {
    const int bias = (1 << (14 - fraction_bits)) - 1;
    const int exponent = (int)(bits & 0x7FFF) >> fraction_bits;
    const unsigned fraction = bits & ((1U << fraction_bits) - 1);
    const double size =
        exponent == 0 ? ldexp(fraction, 1 - bias - fraction_bits)
                      : ldexp(fraction | 1U << fraction_bits, exponent - bias - fraction_bits);
    return bits >> 15 ? -size : size;
}

static bool all_within(const result *out, const int64_t *values, size_t count, int64_t limit) {
    const int64_t least = out->type == SDRAW_U64 ? 0 : -limit - out->offset;
    const int64_t most = limit - out->offset;
    bool within = true;
    for (size_t i = 0; i < count; i++) {
        within &= (values[i] >= least) & (values[i] <= most);
    }
    return within;
}

static void widen_to_doubles(result *out, size_t filled) {
    if (!out->may_widen) {
        refuse(NULL, "a value does not fit R's integers: leave dtype NULL, or use \"f64\"");
    }
    SEXP wide = Rf_allocVector(REALSXP, XLENGTH(out->vector));
    const int *from = INTEGER(out->vector);
    double *to = REAL(wide);
    for (size_t i = 0; i < filled; i++) {
        to[i] = from[i];
    }
    REPROTECT(out->vector = wide, out->slot);
}

static void store_digits(result *out, size_t start, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char digits[24];
        if (out->type == SDRAW_U64) {
            (void)snprintf(digits, sizeof digits, "%" PRIu64, (uint64_t)values[i]);
        } else {
            (void)snprintf(digits, sizeof digits, "%" PRId64, values[i] + out->offset);
        }
        SET_STRING_ELT(out->vector, (R_xlen_t)(start + i), Rf_mkChar(digits));
        if (i % 65536 == 65535) {
            R_CheckUserInterrupt();
        }
    }
}

static void store_wholes(result *out, size_t start, const int64_t *values, size_t count) {
    const int offset = out->offset;
    if (TYPEOF(out->vector) == INTSXP && !all_within(out, values, count, INT_MAX)) {
        widen_to_doubles(out, start);
    }
    if (TYPEOF(out->vector) == STRSXP) {
        store_digits(out, start, values, count);
    } else if (TYPEOF(out->vector) == INTSXP) {
        int *to = INTEGER(out->vector) + start;
        for (size_t i = 0; i < count; i++) {
            to[i] = (int)(values[i] + offset);
        }
    } else if (all_within(out, values, count, EXACT_LIMIT)) {
        double *to = REAL(out->vector) + start;
        for (size_t i = 0; i < count; i++) {
            to[i] = (double)(values[i] + offset);
        }
    } else {
        refuse(NULL, "a value is beyond 2^53, where doubles are not exact: use dtype = \"string\"");
    }
}

void store(result *out, size_t start, const void *values, size_t count) {
    if (is_64_bit_integer(out->type)) {
        store_wholes(out, start, values, count);
        return;
    }
    double *to = REAL(out->vector) + start;
    if (out->type == SDRAW_F32) {
        widen_f32(to, values, count);
    } else if (out->type == SDRAW_U32) {
        for (size_t i = 0; i < count; i++) {
            to[i] = ((const uint32_t *)values)[i];
        }
    } else if (out->type != SDRAW_F64) {
        for (size_t i = 0; i < count; i++) {
            to[i] = real_of_half(((const uint16_t *)values)[i], out->type == SDRAW_F16 ? 10 : 7);
        }
    }
}
