/* The library's elementary functions, on arrays of float64. */

static const struct {
    const char *name;
    sdraw_status (*apply)(const double *x, size_t count, double *out);
} elementary_functions[] = {{"exp", sdraw_exp},     {"expm1", sdraw_expm1}, {"log", sdraw_log},
                            {"log1p", sdraw_log1p}, {"sin", sdraw_sin},     {"cos", sdraw_cos}};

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
