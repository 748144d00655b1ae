/* Lists and tuples of the usual items, as the arrays that NumPy would make of them, in a fraction
 * of its time. Whatever is in doubt is left to the package. No Python code runs here. */

static bool is_sequence(PyObject *object) {
    return PyList_CheckExact(object) || PyTuple_CheckExact(object);
}

static PyObject *item_of(PyObject *sequence, Py_ssize_t place) {
    return PyList_CheckExact(sequence) ? PyList_GetItem(sequence, place)
                                       : PyTuple_GetItem(sequence, place);
}

static bool stored_number(PyObject *item, sdraw_type type, sdraw_scalar *out) {
    if (PyFloat_CheckExact(item) || Py_IS_TYPE(item, &PyDoubleArrType_Type)) {
        out->f64 = PyFloat_AsDouble(item);
        return type == SDRAW_F64;
    }
    int64_t whole;
    if (!(PyLong_CheckExact(item) || Py_IS_TYPE(item, &PyInt64ArrType_Type)) ||
        !is_plain_integer(item, &whole)) {
        return false;
    }
    if (type == SDRAW_I64) {
        out->i64 = whole;
        return true;
    }
    out->f64 = (double)whole;
    return out->f64 > -0x1p53 && out->f64 < 0x1p53;
}

/* Gives the end of what it has stored, or NULL. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the rank
static sdraw_scalar *stored_numbers(PyObject *items, int rank, const uint64_t *shape,
                                    sdraw_type type, sdraw_scalar *out) {
    if (!is_sequence(items) || (uint64_t)Py_SIZE(items) != shape[0]) {
        return NULL;
    }
    for (Py_ssize_t i = 0; out && i < (Py_ssize_t)shape[0]; i++) {
        PyObject *item = item_of(items, i);
        out = rank > 1 ? stored_numbers(item, rank - 1, shape + 1, type, out)
              : stored_number(item, type, out) ? out + 1
                                               : NULL;
    }
    return out;
}

/* An array of int64 or float64; or NULL, with no exception. */
static PyObject *plain_numbers(PyObject *items) {
    uint64_t shape[SDRAW_MAX_RANK];
    int rank = 0;
    PyObject *first = items;
    for (; rank < SDRAW_MAX_RANK && is_sequence(first) && Py_SIZE(first) > 0; rank++) {
        shape[rank] = (uint64_t)Py_SIZE(first);
        first = item_of(first, 0);
    }
    static const sdraw_type types[] = {SDRAW_I64, SDRAW_F64};
    for (int k = 0; rank > 0 && k < 2; k++) {
        sdraw_scalar unused;
        if (stored_number(first, types[k], &unused)) {
            PyObject *array = new_array(types[k], rank, shape);
            if (array && stored_numbers(items, rank, shape, types[k], data_of(array))) {
                return array;
            }
            Py_XDECREF(array);
            PyErr_Clear();
        }
    }
    return NULL;
}

/* Whether to pad strings beyond this many times their own size is for _populations.py to say. */
#define HARMLESS_PADDING 8

/* An array of one axis of strings; or NULL, with no exception. */
static PyObject *plain_texts(PyObject *items) {
    npy_intp count = is_sequence(items) ? Py_SIZE(items) : 0;
    Py_ssize_t width = 1;
    uint64_t total = 0;
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *item = item_of(items, i);
        if (!PyUnicode_CheckExact(item)) {
            return NULL;
        }
        const Py_ssize_t length = PyUnicode_GetLength(item);
        width = Py_MAX(width, length);
        total += (uint64_t)length + 1;
    }
    if (count == 0 || width > INT_MAX / 4 ||
        (uint64_t)width > HARMLESS_PADDING * total / (uint64_t)count) {
        return NULL;
    }
    PyObject *array =
        PyArray_New(&PyArray_Type, 1, &count, NPY_UNICODE, NULL, NULL, (int)width * 4, 0, NULL);
    Py_UCS4 *out = array ? memset(data_of(array), 0, (size_t)(count * width) * 4) : NULL;
    for (Py_ssize_t i = 0; array && i < count; i++, out += width) {
        PyObject *item = item_of(items, i);
        const Py_ssize_t length = PyUnicode_GetLength(item);
        /* NumPy drops the zeros that end a string. */
        if (!PyUnicode_AsUCS4(item, out, width, false) || (length > 0 && out[length - 1] == 0)) {
            Py_CLEAR(array);
        }
    }
    PyErr_Clear();
    return array;
}

static PyObject *plain_items(PyObject *items) {
    PyObject *numbers = plain_numbers(items);
    return numbers ? numbers : plain_texts(items);
}

static PyObject *or_none(PyObject *object) {
    return object ? object : Py_NewRef(Py_None);
}

static PyObject *array_of_numbers(PyObject *Py_UNUSED(module), PyObject *items) {
    return or_none(plain_numbers(items));
}

static PyObject *array_of_items(PyObject *Py_UNUSED(module), PyObject *items) {
    return or_none(plain_items(items));
}
