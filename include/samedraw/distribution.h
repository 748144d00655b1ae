/* How to say what to draw: a kind from kinds.h, its parameters, and for some kinds a table. */
#ifndef SAMEDRAW_DISTRIBUTION_H
#define SAMEDRAW_DISTRIBUTION_H

#include "base.h"
#include "catalog.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most values that one draw may have. */
#define SDRAW_MAX_LENGTH (UINT64_C(1) << 48)

/* Room for one number. An sdraw_type beside it says which member is in use. */
typedef union sdraw_scalar {
    double f64;   /* For SDRAW_F64. */
    int64_t i64;  /* For SDRAW_I64. */
    uint64_t u64; /* For SDRAW_U64. */
} sdraw_scalar;

/* One number with its type, so that a 64-bit integer loses no digits. */
typedef struct sdraw_number {
    sdraw_type type;    /* SDRAW_F64, SDRAW_I64 or SDRAW_U64. */
    sdraw_scalar value; /* The number, in the member for that type. */
} sdraw_number;

/* A parameter: one number, or an array of yours that broadcasts over the draw by NumPy's rules.
 * Make one with sdraw_real, sdraw_signed, sdraw_unsigned or sdraw_array. One that is all zero
 * stands for the parameter's default. */
typedef struct sdraw_param {
    /* SDRAW_F64, SDRAW_I64 or SDRAW_U64 for one number, and any type for an array. */
    sdraw_type type;
    /* The number of the array's axes, or 0 for one number. */
    int rank;
    /* The number, where there is no array. */
    sdraw_scalar scalar;
    /* The array. It must stay alive and unchanged until the draw's last read, and must not
     * overlap the output. */
    const void *data;
    /* The length of each axis. It is read only while the draw is made. */
    const uint64_t *shape;
    /* The step along each axis in bytes, or NULL for a contiguous, row-major array. It too is
     * read only while the draw is made. */
    const int64_t *strides;
    /* Whether `data` is in GPU memory, for the CUDA library. */
    bool on_device;
} sdraw_param;

/* Makes a parameter of a contiguous, row-major array. It copies neither `data` nor `shape`. */
SDRAW_INLINE sdraw_param sdraw_array(sdraw_type type, const void *data, int rank,
                                     const uint64_t *shape) {
    const sdraw_param param = {type, rank, {0}, data, shape, NULL, false};
    return param;
}

/* Makes a parameter of one double. */
SDRAW_INLINE sdraw_param sdraw_real(double value) {
    sdraw_param param = sdraw_array(SDRAW_F64, NULL, 0, NULL);
    param.scalar.f64 = value;
    return param;
}

/* Makes a parameter of one signed integer, with all of its digits. */
SDRAW_INLINE sdraw_param sdraw_signed(int64_t value) {
    sdraw_param param = sdraw_array(SDRAW_I64, NULL, 0, NULL);
    param.scalar.i64 = value;
    return param;
}

/* Makes a parameter of one unsigned integer, with all of its digits. */
SDRAW_INLINE sdraw_param sdraw_unsigned(uint64_t value) {
    sdraw_param param = sdraw_array(SDRAW_U64, NULL, 0, NULL);
    param.scalar.u64 = value;
    return param;
}

/* Weights, logits, probabilities or a covariance, checked and prepared once. A table never
 * changes, so any number of draws and threads may share it. */
typedef struct sdraw_table sdraw_table;

/* Prepares a table for `kind` from the array `values`, and keeps no pointer to that array.
 *
 * The last axis of `values` describes one distribution, or for a matrix the last two axes do.
 * Any axes before those broadcast over the draw, leaving out the draw's axis of components. */
SDRAW_API sdraw_status sdraw_table_new(sdraw_kind kind, const sdraw_param *values,
                                       sdraw_table **out);

/* Frees a table, once no draw will read it again. A null pointer is ignored. */
SDRAW_API void sdraw_table_free(sdraw_table *table);

/* Returns a table's size in bytes. A table holds no pointers, so a copy of those bytes, aligned
 * to 8, is a table too, for the same release of the library. */
SDRAW_API size_t sdraw_table_size(const sdraw_table *table);

/* Mends square matrices that are not quite covariances, as NumPy does when it samples from them:
 * negative eigenvalues count as positive. `out` gets doubles, in the shape of `cov`. The call
 * fails if an entry moves by more than `tolerance * (1 + abs(entry))`, and `out` may then be
 * partly written. The tolerance may be infinite. */
SDRAW_API sdraw_status sdraw_semidefinite_part(const sdraw_param *cov, double tolerance,
                                               double *out);

/* Writes the lower triangular factor of each covariance, for SDRAW_MULTIVARIATE_NORMAL_FACTOR.
 * It uses Cholesky's method without pivoting, so the factor moves smoothly as the covariance
 * does, and it has the same bits everywhere. `out` gets row-major doubles in the shape of `cov`,
 * and must not overlap it. The work is done in `out`, so after a failure it may be partly
 * written. */
SDRAW_API sdraw_status sdraw_cholesky(const sdraw_param *cov, double *out);

/* What to draw. Start from zero, as a designated initializer does, so that the parameters which
 * you leave out have their defaults. */
typedef struct sdraw_distribution {
    /* The distribution and its method. */
    sdraw_kind kind;
    /* Its parameters, in the order that kinds.h lists. */
    sdraw_param params[SDRAW_MAX_PARAMS];
    /* The table, for a kind that needs one. It must stay alive until the draw's last read. */
    const sdraw_table *table;
} sdraw_distribution;

#ifdef __cplusplus
}
#endif
#endif
