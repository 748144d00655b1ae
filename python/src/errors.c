/* The library's failures, as exceptions. In every part of the module, a function that returns false
 * or NULL has set an exception, unless it is named as a question. */

/* A failure with no pointers in it, so that it can also leave a compiled function as an array. */
typedef struct failure {
    uint8_t status;
    uint8_t rank; /* of the element */
    char sampler[35], parameter[27];
    uint64_t element[SDRAW_MAX_RANK];
    char message[512];
} failure;

static failure latest_failure(sdraw_status status) {
    const sdraw_error *error = sdraw_last_error_fields();
    failure noted = {.status = (uint8_t)status};
    (void)snprintf(noted.message, sizeof noted.message, "%s", error->message);
    (void)snprintf(noted.sampler, sizeof noted.sampler, "%s", error->sampler ? error->sampler : "");
    if (error->mention_count > 0) {
        const sdraw_mention *fault = &error->mentions[0];
        (void)snprintf(noted.parameter, sizeof noted.parameter, "%s", fault->parameter);
        noted.rank = (uint8_t)fault->rank;
        memcpy(noted.element, fault->element, sizeof noted.element);
    }
    return noted;
}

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
static void raise_failure(const failure *f) {
    PyObject *type = exception_for(f->status);
    const char *hint = f->status == SDRAW_ERROR_TYPE ? " (dtype or out gives the type)" : "";
    PyObject *fields =
        Py_BuildValue("{sz sz sN}", "sampler", *f->sampler ? f->sampler : NULL, "parameter",
                      *f->parameter ? f->parameter : NULL, "element",
                      f->rank > 0 ? tuple_of(f->element, f->rank) : Py_NewRef(Py_None));
    PyObject *error =
        fields ? PyObject_CallFunction(type, "N", PyUnicode_FromFormat("%s%s", f->message, hint))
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
        const failure noted = latest_failure(status);
        raise_failure(&noted);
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
