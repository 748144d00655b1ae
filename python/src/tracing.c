/* Who makes a call: a tracer, the package, or for plain arguments the extension itself. */

/* The source to draw from, if no tracer can have a claim to the call. Otherwise it is NULL, with no
 * exception, and the call must ask for its tracer. */
static source *untraced_source(PyObject *object) {
    if (!are_calm(&of_tracing)) {
        return NULL;
    }
    source *from = (source *)source_resolve(object, NULL);
    if (!from || from->is_placeholder) {
        Py_XDECREF((PyObject *)from);
        PyErr_Clear();
        return NULL;
    }
    return from;
}

static PyObject *ask_for_tracer(PyObject *from) {
    PyObject *tracer =
        package.hook ? PyObject_CallFunctionObjArgs(package.hook, from, NULL) : Py_NewRef(Py_None);
    if (tracer == Py_None && !check_untraced(from)) {
        Py_CLEAR(tracer);
    }
    return tracer;
}

static PyObject *tracer_for(PyObject *Py_UNUSED(module), PyObject *object) {
    source *from = PyObject_TypeCheck(object, source_type) ? untraced_source(object) : NULL;
    Py_XDECREF((PyObject *)from);
    return from ? Py_NewRef(Py_None) : ask_for_tracer(object);
}

static PyObject *tuple_from(PyObject *const *items, Py_ssize_t count) {
    PyObject *tuple = PyTuple_New(count);
    for (Py_ssize_t k = 0; tuple && k < count; k++) {
        PyTuple_SetItem(tuple, k, Py_NewRef(items[k]));
    }
    return tuple;
}

/* A method for plain arguments only. To others it gives NOT_PLAIN, and has changed nothing. */
typedef PyObject *plain_method(source *from, PyObject *const *args);

#define NOT_PLAIN Py_NotImplemented /* with no reference */

/* From `general` and `taken` more arguments. If `method` cannot make the call, this gives
 * general(object, ...). */
static PyObject *plain_or_general(plain_method *method, Py_ssize_t taken, PyObject *object,
                                  PyObject *const *args, Py_ssize_t count) {
    if (count != 1 + taken) {
        return PyErr_Format(PyExc_TypeError, "this takes %zd arguments", 1 + taken);
    }
    source *from = untraced_source(object);
    PyObject *result = from ? method(from, args + 1) : NOT_PLAIN;
    Py_XDECREF((PyObject *)from);
    if (result != NOT_PLAIN) {
        return result;
    }
    PyObject *rest = tuple_from(args, count);
    result = rest && PyTuple_SetItem(rest, 0, Py_NewRef(object)) == 0
                 ? PyObject_CallObject(args[0], rest)
                 : NULL;
    Py_XDECREF(rest);
    return result;
}
