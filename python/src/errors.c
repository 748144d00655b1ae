/* The library's failures, as exceptions. In every part of the module, a function that returns false
 * or NULL has set an exception, unless it is named as a question. */

static PyObject *tuple_of(const uint64_t *numbers, size_t count) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++) {
        PyObject *number = PyLong_FromUnsignedLongLong(numbers[i]);
        if (!number || PyTuple_SetItem(tuple, (Py_ssize_t)i, number) < 0) {
            Py_CLEAR(tuple);
        }
    }
    return tuple;
}

static PyObject *exception_for(sdraw_status status) {
    switch (status) {
    case SDRAW_ERROR_TYPE:
        return PyExc_TypeError;
    case SDRAW_ERROR_MEMORY:
        return PyExc_MemoryError;
    case SDRAW_ERROR_INHERITED:
    case SDRAW_ERROR_SYSTEM:
    case SDRAW_ERROR_DEVICE:
        return PyExc_RuntimeError;
    default:
        return PyExc_ValueError;
    }
}

/* The fields are plain attributes, so the exception keeps its built-in class and pickles. */
static void raise_error(sdraw_status status, const sdraw_error *cause) {
    const sdraw_mention *fault = cause->mention_count > 0 ? cause->mentions : NULL;
    PyObject *element = fault && fault->rank > 0 ? tuple_of(fault->element, (size_t)fault->rank)
                                                 : Py_NewRef(Py_None);
    PyObject *fields = Py_BuildValue("{sz sz sN}", "sampler", cause->sampler, "parameter",
                                     fault ? fault->parameter : NULL, "element", element);
    const char *hint = status == SDRAW_ERROR_TYPE ? " (dtype or out gives the type)" : "";
    PyObject *type = exception_for(status);
    PyObject *error =
        fields
            ? PyObject_CallFunction(type, "N", PyUnicode_FromFormat("%s%s", cause->message, hint))
            : NULL;
    if (error && PyObject_SetAttrString(error, "__dict__", fields) == 0) {
        PyErr_SetObject(type, error);
    }
    Py_XDECREF(error);
    Py_XDECREF(fields);
}

static bool succeeded(sdraw_status status) {
    /* After an interrupt, the signal's handler has already raised its own exception. */
    if (status != SDRAW_OK && status != SDRAW_ERROR_INTERRUPTED) {
        const sdraw_error error = sdraw_last_error_fields();
        raise_error(status, &error);
    }
    return status == SDRAW_OK;
}

static bool fail(PyObject *exception, const char *message) {
    PyErr_SetString(exception, message);
    return false;
}

static PyObject *none_if(bool done) {
    return done ? Py_NewRef(Py_None) : NULL;
}
