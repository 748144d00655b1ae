/* Types, integers and arrays, between the library and Python. */

/* A borrowed value, or NULL with no exception, even for a key that has no hash. */
static PyObject *look_up(PyObject *dict, PyObject *key) {
    PyObject *value = PyDict_GetItemWithError(dict, key);
    if (!value) {
        PyErr_Clear();
    }
    return value;
}

/* NumPy has no bfloat16 of its own, so arrays hold its bits. */
static const struct {
    const char *name;
    int storage;
} value_types[SDRAW_TYPE_COUNT] = {
    [SDRAW_F32] = {"float32", NPY_FLOAT32}, [SDRAW_F64] = {"float64", NPY_FLOAT64},
    [SDRAW_F16] = {"float16", NPY_FLOAT16}, [SDRAW_BF16] = {"bfloat16", NPY_UINT16},
    [SDRAW_U8] = {"uint8", NPY_UINT8},      [SDRAW_U16] = {"uint16", NPY_UINT16},
    [SDRAW_U32] = {"uint32", NPY_UINT32},   [SDRAW_U64] = {"uint64", NPY_UINT64},
    [SDRAW_I8] = {"int8", NPY_INT8},        [SDRAW_I16] = {"int16", NPY_INT16},
    [SDRAW_I32] = {"int32", NPY_INT32},     [SDRAW_I64] = {"int64", NPY_INT64},
    [SDRAW_BOOL] = {"bool", NPY_BOOL}};

/* SDRAW_DEFAULT_TYPE if the library has no such type, or the bytes are swapped. */
static sdraw_type type_of_array(PyArrayObject *array) {
    const int number = PyArray_TYPE(array);
    for (int type = 1; type < SDRAW_TYPE_COUNT && PyArray_ISNOTSWAPPED(array); type++) {
        if (type != SDRAW_BF16 && value_types[type].storage == number) {
            return (sdraw_type)type;
        }
    }
    /* C has two names for some types, and which ones depends on the system. */
    const npy_intp size = PyArray_ISNOTSWAPPED(array) ? PyArray_ITEMSIZE(array) : 0;
    if (PyArray_ISINTEGER(array) && size == 8) {
        return PyArray_ISSIGNED(array) ? SDRAW_I64 : SDRAW_U64;
    }
    if (PyArray_ISINTEGER(array) && size == 4) {
        return PyArray_ISSIGNED(array) ? SDRAW_I32 : SDRAW_U32;
    }
    if (number == NPY_LONGDOUBLE && size == 8) {
        return SDRAW_F64;
    }
    return SDRAW_DEFAULT_TYPE;
}

static bool is_dense_output(PyArrayObject *array) {
    return PyArray_IS_C_CONTIGUOUS(array) && PyArray_ISWRITEABLE(array) &&
           !PyDataType_REFCHK(PyArray_DESCR(array));
}

/* The memory of an array that has room for exactly `count` values. */
static char *output_of(PyObject *object, sdraw_type type, uint64_t count) {
    PyArrayObject *array = (PyArrayObject *)object;
    if (!PyArray_Check(object) || !is_dense_output(array) ||
        (size_t)PyArray_ITEMSIZE(array) != sdraw_type_size(type) ||
        (uint64_t)PyArray_SIZE(array) != count) {
        fail(PyExc_ValueError, "out must be a writable, contiguous array that fits the values");
        return NULL;
    }
    return PyArray_BYTES(array);
}

static PyObject *new_array(sdraw_type type, int rank, const uint64_t *shape) {
    npy_intp sizes[SDRAW_MAX_RANK];
    for (int axis = 0; axis < rank; axis++) {
        sizes[axis] = (npy_intp)shape[axis];
    }
    return PyArray_SimpleNew(rank, sizes, value_types[type].storage);
}

static void *data_of(PyObject *array) {
    return PyArray_DATA((PyArrayObject *)array);
}

static size_t size_of(PyObject *array) {
    return (size_t)PyArray_SIZE((PyArrayObject *)array);
}

static size_t width_of(sdraw_engine engine) {
    return (size_t)sdraw_describe_engine(engine)->words;
}

static PyObject *text_of(const sdraw_rng *rng) {
    char text[SDRAW_TEXT_SIZE];
    return succeeded(sdraw_rng_to_text(rng, text)) ? PyUnicode_FromString(text) : NULL;
}

/* ---- Converters, for PyArg_ParseTuple's "O&" ---- */

static int to_u64(PyObject *object, void *out) {
    *(uint64_t *)out = PyLong_AsUnsignedLongLong(object);
    return !PyErr_Occurred();
}

static int to_type(PyObject *name, void *out) {
    for (int type = 1; type < SDRAW_TYPE_COUNT && PyUnicode_Check(name); type++) {
        if (PyUnicode_CompareWithASCIIString(name, value_types[type].name) == 0) {
            *(sdraw_type *)out = (sdraw_type)type;
            return true;
        }
    }
    PyErr_Format(PyExc_TypeError, "no sampler gives the dtype %S", name);
    return false;
}

static int to_engine(PyObject *name, void *out) {
    const char *text;
    return PyArg_Parse(name, "s", &text) && succeeded(sdraw_find_engine(text, out));
}

static int to_kind(PyObject *name, void *out) {
    PyObject *number = look_up(package.kinds, name);
    if (!number) {
        PyErr_Format(PyExc_ValueError, "there is no sampler named %R", name);
        return false;
    }
    *(sdraw_kind *)out = (sdraw_kind)PyLong_AsLong(number);
    return true;
}

/* A dense array of uint64, borrowed. */
static int to_words(PyObject *object, void *out) {
    PyArrayObject *array = (PyArrayObject *)object;
    if (!PyArray_Check(object) || type_of_array(array) != SDRAW_U64 ||
        !PyArray_ISCARRAY_RO(array)) {
        return fail(PyExc_TypeError, "a contiguous array of uint64 is needed");
    }
    *(PyObject **)out = object;
    return true;
}
