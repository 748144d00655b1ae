/* The library's elementary functions, on one number or on an array of float64. */

#define ELEMENTARY(name)                                                                           \
    { #name, sdraw_##name, sdraw_##name##_f64 }

static const struct {
    const char *name;
    sdraw_status (*apply)(const double *x, size_t count, double *out);
    double (*of_one)(double x);
} elementary_functions[] = {ELEMENTARY(exp),   ELEMENTARY(log),   ELEMENTARY(sin),
                            ELEMENTARY(cos),   ELEMENTARY(expm1), ELEMENTARY(log1p),
                            ELEMENTARY(lgamma)};

/* From (general, name, x, out). Unless it is of one number, this gives general(name, x, out). */
static PyObject *apply(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    const char *name = count == 4 ? PyUnicode_AsUTF8AndSize(args[1], NULL) : NULL;
    if (!name) {
        return PyErr_Format(PyExc_TypeError, "this takes a function, a name, x and out");
    }
    sdraw_scalar x;
    if (args[3] == Py_None && stored_number(args[2], SDRAW_F64, &x)) {
        for (size_t i = 0; i < Py_ARRAY_LENGTH(elementary_functions); i++) {
            if (strcmp(name, elementary_functions[i].name) == 0) {
                return PyFloat_FromDouble(elementary_functions[i].of_one(x.f64));
            }
        }
    }
    return PyObject_CallFunctionObjArgs(args[0], args[1], args[2], args[3], NULL);
}

static PyObject *elementary(PyObject *Py_UNUSED(module), PyObject *args) {
    const char *name;
    PyArrayObject *x;
    PyObject *array;
    if (!PyArg_ParseTuple(args, "sO!O", &name, &PyArray_Type, &x, &array)) {
        return NULL;
    }
    for (size_t i = 0; i < sizeof elementary_functions / sizeof *elementary_functions; i++) {
        if (strcmp(name, elementary_functions[i].name) == 0 && type_of_array(x) == SDRAW_F64 &&
            PyArray_ISCARRAY_RO(x)) {
            const size_t count = (size_t)PyArray_SIZE(x);
            void *out = output_of(array, SDRAW_F64, count);
            return none_if(out &&
                           LONG_WORK(elementary_functions[i].apply(PyArray_DATA(x), count, out)));
        }
    }
    return PyErr_Format(PyExc_TypeError, "there is no function %s of such an array", name);
}

/* Each argument has one item, or as many as the output. */
static PyObject *powers(PyObject *Py_UNUSED(module), PyObject *args) {
    PyArrayObject *x;
    PyArrayObject *y;
    PyObject *array;
    if (!PyArg_ParseTuple(args, "O!O!O", &PyArray_Type, &x, &PyArray_Type, &y, &array)) {
        return NULL;
    }
    if (type_of_array(x) != SDRAW_F64 || !PyArray_ISCARRAY_RO(x) || type_of_array(y) != SDRAW_F64 ||
        !PyArray_ISCARRAY_RO(y)) {
        return PyErr_Format(PyExc_TypeError, "pow needs dense arrays of float64");
    }
    const size_t x_count = (size_t)PyArray_SIZE(x);
    const size_t y_count = (size_t)PyArray_SIZE(y);
    void *out = output_of(array, SDRAW_F64, x_count == 1 ? y_count : x_count);
    return none_if(out &&
                   LONG_WORK(sdraw_pow(PyArray_DATA(x), x_count, PyArray_DATA(y), y_count, out)));
}

/* As `apply`, from (general, x, y, out). */
static PyObject *apply_power(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    if (count != 4) {
        return PyErr_Format(PyExc_TypeError, "this takes a function, x, y and out");
    }
    sdraw_scalar x;
    sdraw_scalar y;
    if (args[3] == Py_None && stored_number(args[1], SDRAW_F64, &x) &&
        stored_number(args[2], SDRAW_F64, &y)) {
        return PyFloat_FromDouble(sdraw_pow_f64(x.f64, y.f64));
    }
    return PyObject_CallFunctionObjArgs(args[0], args[1], args[2], args[3], NULL);
}
