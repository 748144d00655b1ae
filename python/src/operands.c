/* A distribution from the arrays that compiled code has, for Numba and for XLA. None of this needs
 * the GIL. */

static size_t item_count(const sdraw_param *array) {
    size_t count = 1;
    for (int axis = 0; axis < array->rank; axis++) {
        count *= (size_t)array->shape[axis];
    }
    return count;
}

/* From f32 or f64, in row-major order. */
static double real_at(const sdraw_param *array, size_t place) {
    return array->type == SDRAW_F32 ? ((const float *)array->data)[place]
                                    : ((const double *)array->data)[place];
}

static bool is_subnormal_f32(const void *item) {
    uint32_t word;
    memcpy(&word, item, sizeof word);
    return (word & 0x7F800000) == 0 && (word & 0x7FFFFF) != 0;
}

/* The library has a short way for a few values, if their parameters are plain numbers. XLA's
 * threads would flush a subnormal f32 in widening it, so that is left to the library. */
static void read_param(const sdraw_param *given, sdraw_param *param) {
    const sdraw_type type = given->rank == 0 ? given->type : SDRAW_DEFAULT_TYPE;
    if (type == SDRAW_F64 || type == SDRAW_I64 || type == SDRAW_U64) {
        *param = (sdraw_param){.type = type};
        memcpy(&param->scalar, given->data, sizeof param->scalar);
    } else if (type == SDRAW_F32 && !is_subnormal_f32(given->data)) {
        *param = sdraw_real(*(const float *)given->data);
    } else {
        *param = *given;
    }
}

/* An operand after the parameters holds the values of a table. This returns that, or NULL. */
static const sdraw_param *read_operands(sdraw_kind kind, const sdraw_param *operands,
                                        sdraw_distribution *d) {
    const sdraw_kind_info *info = sdraw_describe(kind);
    d->kind = kind;
    d->table = NULL;
    for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
        if (k < info->param_count) {
            read_param(&operands[k], &d->params[k]);
        } else {
            d->params[k] = (sdraw_param){0};
        }
    }
    return info->table ? &operands[info->param_count] : NULL;
}

/* For the calls that need a table prepared. The caller frees it. */
static sdraw_status prepare_operands(sdraw_kind kind, const sdraw_param *operands,
                                     sdraw_distribution *d, sdraw_table **table) {
    const sdraw_param *values = read_operands(kind, operands, d);
    *table = NULL;
    const sdraw_status status = values ? sdraw_table_new(kind, values, table) : SDRAW_OK;
    d->table = *table;
    return status;
}

static sdraw_status fill_from_operands(sdraw_rng *rng, sdraw_kind kind, const sdraw_param *operands,
                                       const sdraw_param *result) {
    sdraw_distribution d;
    const sdraw_param *values = read_operands(kind, operands, &d);
    void *out = (void *)result->data;
    return values ? sdraw_rng_fill_unprepared(rng, &d, values, result->type, result->rank,
                                              result->shape, out)
                  : sdraw_rng_fill(rng, &d, result->type, result->rank, result->shape, out);
}

/* The first operand is u. */
static sdraw_status quantiles_of_operands(sdraw_kind kind, const sdraw_param *operands,
                                          const sdraw_param *result) {
    sdraw_distribution d;
    (void)read_operands(kind, operands + 1, &d);
    sdraw_param u;
    read_param(operands, &u);
    return sdraw_quantiles(&d, &u, result->rank, result->shape, (void *)result->data);
}

/* Refuses `pvals` that NumPy accepts and reads otherwise: it takes the last as a remainder. A sum
 * may miss 1 by 2^-digits through rounding alone. */
static sdraw_status check_one_reading(const sdraw_param *pvals, uint64_t digits) {
    const double rounding = 1 / (double)(UINT64_C(1) << digits);
    const size_t width = (size_t)pvals->shape[pvals->rank - 1];
    double doubtful = 0;
    for (size_t start = 0, count = item_count(pvals); start < count; start += width) {
        double others = 0;
        double total = 0;
        for (size_t i = start; i < start + width; i++) {
            const double p = real_at(pvals, i);
            others = total;
            total += p;
            if (!(p >= 0 && p <= 1) || others > 1 + rounding) {
                return SDRAW_OK; /* NumPy refuses these, so they are weights */
            }
        }
        const double missing = total < 1 ? 1 - total : total - 1;
        doubtful = doubtful == 0 && others * missing > rounding * total ? total : doubtful;
    }
    return doubtful == 0
               ? SDRAW_OK
               : sdraw_fail(SDRAW_ERROR_PARAMETER,
                            "multinomial: pvals sum to %.9g, so they could be weights or, as in "
                            "NumPy, probabilities of which the last takes the remainder. For "
                            "weights, divide them by their sum; for a remainder, write it as the "
                            "last",
                            doubtful);
}

#define TRUSTED_DIGITS_OF_F64 20 /* doubles are often copies of float32 */

/* For a dense array of f64. */
static sdraw_status check_rows_of_pvals(PyArrayObject *array, uint64_t digits) {
    const sdraw_param pvals = sdraw_array(SDRAW_F64, PyArray_DATA(array), PyArray_NDIM(array),
                                          (const uint64_t *)PyArray_DIMS(array));
    return check_one_reading(&pvals, digits);
}

static PyObject *check_pvals(PyObject *Py_UNUSED(module), PyObject *args) {
    PyArrayObject *array;
    unsigned char digits;
    if (!PyArg_ParseTuple(args, "O!b", &PyArray_Type, &array, &digits)) {
        return NULL;
    }
    if (type_of_array(array) != SDRAW_F64 || !PyArray_ISCARRAY_RO(array) ||
        PyArray_NDIM(array) == 0 || digits >= 64) {
        return PyErr_Format(PyExc_TypeError, "pvals must be rows of float64");
    }
    return none_if(succeeded(check_rows_of_pvals(array, digits)));
}
