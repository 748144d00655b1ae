/* Distributions: a kind plus parameters. */
#ifndef SAMEDRAW_DISTRIBUTION_H
#define SAMEDRAW_DISTRIBUTION_H

#include "base.h"
#include "catalog.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SDRAW_MAX_LENGTH (UINT64_C(1) << 48)

typedef union sdraw_scalar {
    double f64;
    int64_t i64;
    uint64_t u64;
} sdraw_scalar;

/* One number, without loss. */
typedef struct sdraw_number {
    sdraw_type type; /* SDRAW_F64, SDRAW_I64 or SDRAW_U64 */
    sdraw_scalar value;
} sdraw_number;

/* A scalar, or a borrowed array that broadcasts over the draw by NumPy's rules.
 * All zero means the parameter's default. */
typedef struct sdraw_param {
    sdraw_type type; /* a scalar's is F64, I64 or U64; an array's is any */
    int rank;        /* 0 for a scalar */
    sdraw_scalar scalar;
    const void *data;       /* must outlive the draw, unchanged, and not overlap its output */
    const uint64_t *shape;  /* read only while the draw is made */
    const int64_t *strides; /* likewise; in bytes, or NULL for row-major */
    bool on_device;         /* `data` is GPU memory, for the CUDA library */
} sdraw_param;

SDRAW_INLINE sdraw_param sdraw_array(sdraw_type type, const void *data, int rank,
                                     const uint64_t *shape) {
    const sdraw_param param = {type, rank, {0}, data, shape, NULL, false};
    return param;
}

SDRAW_INLINE sdraw_param sdraw_real(double value) {
    sdraw_param param = sdraw_array(SDRAW_F64, NULL, 0, NULL);
    param.scalar.f64 = value;
    return param;
}

SDRAW_INLINE sdraw_param sdraw_signed(int64_t value) {
    sdraw_param param = sdraw_array(SDRAW_I64, NULL, 0, NULL);
    param.scalar.i64 = value;
    return param;
}

SDRAW_INLINE sdraw_param sdraw_unsigned(uint64_t value) {
    sdraw_param param = sdraw_array(SDRAW_U64, NULL, 0, NULL);
    param.scalar.u64 = value;
    return param;
}

/* Weights, logits, probabilities or a covariance, checked and prepared once. It is immutable and
 * keeps nothing of `values`. Their last axis (for a covariance, the last two) describes one
 * distribution; any axes before that broadcast over the draw, a vector's components apart. */
typedef struct sdraw_table sdraw_table;

SDRAW_API sdraw_status sdraw_table_new(sdraw_kind kind, const sdraw_param *values,
                                       sdraw_table **out);
SDRAW_API void sdraw_table_free(sdraw_table *table);
/* A table holds no pointers, so a copy of this many bytes, aligned to 8, is a table too. */
SDRAW_API size_t sdraw_table_size(const sdraw_table *table);

/* The covariances that NumPy samples from when given these square matrices: their negative
 * eigenvalues count as positive. `out` is f64, with the shape of `cov`. It is an error if an entry
 * moves by more than tolerance * (1 + |entry|); the tolerance may be infinite. */
SDRAW_API sdraw_status sdraw_semidefinite_part(const sdraw_param *cov, double tolerance,
                                               double *out);

/* The lower triangular factor of each covariance, by Cholesky's method without pivoting, so that it
 * moves smoothly as a covariance does. It is for SDRAW_MULTIVARIATE_NORMAL_FACTOR, and has the same
 * bits everywhere. `out` is row-major f64 with the shape of `cov`, and must not overlap it. */
SDRAW_API sdraw_status sdraw_cholesky(const sdraw_param *cov, double *out);

typedef struct sdraw_distribution {
    sdraw_kind kind;
    sdraw_param params[SDRAW_MAX_PARAMS];
    const sdraw_table *table; /* for the kinds that need one; must outlive the draw */
} sdraw_distribution;

#ifdef __cplusplus
}
#endif
#endif
