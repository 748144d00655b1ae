/* Quantiles, on the CPU and on a GPU. python/samedraw/_quantiles.py calls these. */

typedef struct quantile_request {
    request r;
    array_layout layout;
    sdraw_param u;
} quantile_request;

/* From a tuple of what read_request takes, and then u. */
static int to_quantile_request(PyObject *args, void *out) {
    quantile_request *q = out;
    PyObject *params;
    PyObject *u = Py_None;
    if (!read_request(args, &q->r, &params, &u)) {
        return false;
    }
    return PyTuple_Check(u) ? lay_out_device_array(u, &q->layout, &q->u)
                            : is_plain_scalar(u, &q->u) || lay_out_array(u, &q->layout, &q->u);
}

/* With None for the output, this only checks. */
static PyObject *quantiles(PyObject *Py_UNUSED(module), PyObject *args) {
    quantile_request q;
    PyObject *array;
    if (!PyArg_ParseTuple(args, "O&O", to_quantile_request, &q, &array)) {
        return NULL;
    }
    const request *r = &q.r;
    if (array == Py_None) {
        sdraw_quantile_plan plan;
        return none_if(
            LONG_WORK(sdraw_plan_quantiles(&r->distribution, &q.u, r->rank, r->shape, &plan)));
    }
    uint64_t count = 1;
    for (int axis = 0; axis < Py_MIN(r->rank, SDRAW_MAX_RANK); axis++) {
        count *= r->shape[axis];
    }
    void *out = output_of(array, sdraw_quantile_type(r->distribution.kind), count);
    return none_if(out &&
                   LONG_WORK(sdraw_quantiles(&r->distribution, &q.u, r->rank, r->shape, out)));
}

/* Of a kind's name, and a tuple of u and the parameters. None unless all are plain numbers. */
static PyObject *one_quantile(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_distribution distribution = {0};
    sdraw_param u;
    PyObject *given;
    if (!PyArg_ParseTuple(args, "O&O!", to_kind, &distribution.kind, &PyTuple_Type, &given)) {
        return NULL;
    }
    const int count = 1 + sdraw_describe(distribution.kind)->param_count;
    for (int k = 0; k < count; k++) {
        PyObject *item = PyTuple_GetItem(given, k);
        if (!item || !is_plain_scalar(item, k == 0 ? &u : &distribution.params[k - 1])) {
            return none_if(item != NULL);
        }
    }
    sdraw_scalar value;
    if (!succeeded(sdraw_quantiles(&distribution, &u, 0, NULL, &value))) {
        return NULL;
    }
    return sdraw_quantile_type(distribution.kind) == SDRAW_F64 ? PyFloat_FromDouble(value.f64)
                                                               : PyLong_FromLongLong(value.i64);
}

static PyObject *quantiles_on_device(PyObject *module, PyObject *args) {
#ifdef SAMEDRAW_CUDA
    (void)module;
    quantile_request q;
    void *out;
    sdraw_cuda_options options = {0};
    return none_if(PyArg_ParseTuple(args, "O&O&O&O&", to_quantile_request, &q, to_address, &out,
                                    to_address, &options.stream, to_address, &options.invalid) &&
                   succeeded(sdraw_cuda_quantiles(&q.r.distribution, &q.u, q.r.rank, q.r.shape, out,
                                                  &options)));
#else
    return reader_to_device(module, args);
#endif
}
