/* A sampling call's arguments, in the library's terms. */

typedef struct array_layout {
    uint64_t shape[SDRAW_MAX_RANK];
    int64_t strides[SDRAW_MAX_RANK];
} array_layout;

typedef struct request {
    sdraw_distribution distribution;
    sdraw_type type;
    int rank;
    uint64_t shape[SDRAW_MAX_RANK];
    array_layout layouts[SDRAW_MAX_PARAMS];
} request;

/* If this wraps, the library refuses the shape. */
static uint64_t length_of(const request *r) {
    uint64_t length = 1;
    for (int axis = 0; axis < r->rank && axis < SDRAW_MAX_RANK; axis++) {
        length *= r->shape[axis];
    }
    return length;
}

/* Python's and NumPy's integers, while they fit. Booleans and the rest are left to the package. */
static bool is_plain_integer(PyObject *object, int64_t *out) {
    if (!PyLong_CheckExact(object) && !PyArray_IsScalar(object, Integer)) {
        return false;
    }
    int overflow;
    *out = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (*out == -1 && PyErr_Occurred()) {
        PyErr_Clear();
        return false;
    }
    return !overflow;
}

static bool is_plain_number(PyObject *object, sdraw_number *out) {
    if (!PyLong_CheckExact(object) && PyFloat_Check(object)) {
        *out = (sdraw_number){SDRAW_F64, {.f64 = PyFloat_AsDouble(object)}};
        return true;
    }
    out->type = SDRAW_I64;
    return is_plain_integer(object, &out->value.i64);
}

static bool is_plain_scalar(PyObject *object, sdraw_param *out) {
    sdraw_number number;
    if (!is_plain_number(object, &number)) {
        return false;
    }
    *out = (sdraw_param){.type = number.type, .scalar = number.value};
    return true;
}

/* The parameter borrows the array's memory, and `layout`. */
static bool lay_out_array(PyObject *object, array_layout *layout, sdraw_param *out) {
    PyArrayObject *array = (PyArrayObject *)object;
    if (!PyArray_Check(object) || type_of_array(array) == SDRAW_DEFAULT_TYPE) {
        return fail(PyExc_TypeError, "a parameter must be a number or an array of numbers");
    }
    for (int axis = 0; axis < PyArray_NDIM(array) && axis < SDRAW_MAX_RANK; axis++) {
        layout->shape[axis] = (uint64_t)PyArray_DIM(array, axis);
        layout->strides[axis] = PyArray_STRIDE(array, axis);
    }
    /* The library refuses a rank above its limit. */
    *out = sdraw_array(type_of_array(array), data_of(object), PyArray_NDIM(array), layout->shape);
    out->strides = layout->strides;
    return true;
}

static int to_address(PyObject *object, void *out) {
    void *address = PyLong_AsVoidPtr(object);
    memcpy(out, &address, sizeof address);
    return !PyErr_Occurred();
}

/* From a _cuda.Layout. The CPU's readers refuse it, and the GPU's looks the address up. */
static bool lay_out_device_array(PyObject *object, array_layout *layout, sdraw_param *out) {
    PyObject *shape;
    PyObject *strides;
    *out = sdraw_array(SDRAW_DEFAULT_TYPE, NULL, 0, layout->shape);
    if (!PyArg_ParseTuple(object, "O&O&O!O!", to_address, &out->data, to_type, &out->type,
                          &PyTuple_Type, &shape, &PyTuple_Type, &strides)) {
        return false;
    }
    out->rank = (int)Py_MIN(Py_MIN(PyTuple_Size(shape), PyTuple_Size(strides)), INT_MAX);
    for (int axis = 0; axis < out->rank && axis < SDRAW_MAX_RANK && !PyErr_Occurred(); axis++) {
        layout->shape[axis] = PyLong_AsUnsignedLongLong(PyTuple_GetItem(shape, axis));
        layout->strides[axis] = PyLong_AsLongLong(PyTuple_GetItem(strides, axis));
    }
    out->strides = layout->strides;
    out->on_device = true;
    return !PyErr_Occurred();
}

/* From the arguments (name, shape, type, params), which the package has normalised. A table's
 * values come after the parameters, and are left to make_table. */
static bool read_request(PyObject *args, request *r, PyObject **params, PyObject **rest) {
    PyObject *shape;
    *r = (request){0};
    if (!PyArg_ParseTuple(args, "O&O!O&O!|O", to_kind, &r->distribution.kind, &PyTuple_Type, &shape,
                          to_type, &r->type, &PyTuple_Type, params, rest)) {
        return false;
    }
    r->rank = (int)Py_MIN(PyTuple_Size(shape), INT_MAX);
    for (int axis = 0; axis < r->rank && axis < SDRAW_MAX_RANK; axis++) {
        if (!to_u64(PyTuple_GetItem(shape, axis), &r->shape[axis])) {
            return false;
        }
    }
    const sdraw_kind_info *info = sdraw_describe(r->distribution.kind);
    if (PyTuple_Size(*params) != info->param_count + (info->table != NULL)) {
        return fail(PyExc_ValueError, "the sampler has another number of parameters");
    }
    for (int k = 0; k < info->param_count; k++) {
        PyObject *value = PyTuple_GetItem(*params, k);
        sdraw_param *param = &r->distribution.params[k];
        if (PyTuple_Check(value)
                ? !lay_out_device_array(value, &r->layouts[k], param)
                : !is_plain_scalar(value, param) && !lay_out_array(value, &r->layouts[k], param)) {
            return false;
        }
    }
    return true;
}

static bool make_table(request *r, PyObject *params, sdraw_table **out) {
    const sdraw_kind_info *info = sdraw_describe(r->distribution.kind);
    if (!info->table) {
        return true;
    }
    PyObject *array = PyTuple_GetItem(params, info->param_count);
    array_layout layout;
    sdraw_param values;
    if (!lay_out_array(array, &layout, &values)) {
        return false;
    }
    const bool made = LONG_WORK(sdraw_table_new(r->distribution.kind, &values, out));
    r->distribution.table = *out;
    return made;
}

static PyObject *source_default_type(PyObject *object, PyObject *name) {
    sdraw_kind kind;
    if (!to_kind(name, &kind)) {
        return NULL;
    }
    const sdraw_type type = sdraw_rng_default_type(&((source *)object)->rng, kind);
    return PyUnicode_FromString(value_types[type].name);
}

/* An engine may have its own method for a kind, and with it another number of sampling calls. */
static uint64_t calls_of(const source *from, sdraw_kind kind) {
    if (sdraw_calls(kind) == 1) {
        return 1;
    }
    const sdraw_chains one = {.engine = from->rng.engine, .count = 1};
    const sdraw_distribution standard = {.kind = kind};
    sdraw_draw plan;
    const sdraw_status status =
        sdraw_chains_plan(&one, &standard, SDRAW_DEFAULT_TYPE, 1, (const uint64_t[]){1}, &plan);
    return sdraw_calls(status == SDRAW_OK ? plan.kind : kind);
}

static PyObject *source_calls(PyObject *object, PyObject *name) {
    sdraw_kind kind;
    return to_kind(name, &kind) ? PyLong_FromUnsignedLongLong(calls_of((source *)object, kind))
                                : NULL;
}
