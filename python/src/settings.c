/* The catalog, the settings, and what the package hands over when it is imported. */

static void replace(PyObject **slot, PyObject *value) {
    PyObject *old = *slot;
    *slot = Py_XNewRef(value);
    Py_XDECREF(old);
}

static PyObject *configure(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *given[4];
    if (!PyArg_ParseTuple(args, "O!O!OO", &PyDict_Type, &given[0], &PyDict_Type, &given[1],
                          &given[2], &given[3])) {
        return NULL;
    }
    replace(&package.kinds, given[0]);
    replace(&package.types, given[1]);
    replace(&package.general_sample, given[2]);
    replace(&package.current_scope, given[3]);
    return none_if(true);
}

static PyObject *set_hook(PyObject *Py_UNUSED(module), PyObject *hook) {
    PyObject *before = package.hook ? package.hook : Py_NewRef(Py_None);
    package.hook = hook == Py_None ? NULL : Py_NewRef(hook);
    return before;
}

static PyObject *describe(sdraw_kind kind) {
    const sdraw_kind_info *info = sdraw_describe(kind);
    PyObject *params = PyTuple_New(info->param_count);
    for (int k = 0; params && k < info->param_count; k++) {
        const sdraw_param_info *each = &info->params[k];
        PyObject *param = Py_BuildValue("sNdi", each->name, PyBool_FromLong(each->whole),
                                        each->fallback, (int)each->slope);
        if (!param || PyTuple_SetItem(params, k, param) < 0) {
            Py_CLEAR(params);
        }
    }
    return Py_BuildValue("szNNziNN", info->name, info->method,
                         PyBool_FromLong(info->default_method), params, info->table,
                         info->table_axes, PyBool_FromLong(info->vector),
                         PyBool_FromLong(info->per_vector));
}

static PyObject *catalog(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    PyObject *rows = PyList_New(SDRAW_KIND_COUNT);
    for (int kind = 0; rows && kind < SDRAW_KIND_COUNT; kind++) {
        PyObject *row = describe((sdraw_kind)kind);
        if (!row || PyList_SetItem(rows, kind, row) < 0) {
            Py_CLEAR(rows);
        }
    }
    return rows;
}

static PyObject *engines(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    PyObject *rows = PyList_New(SDRAW_ENGINE_COUNT);
    for (int engine = 0; rows && engine < SDRAW_ENGINE_COUNT; engine++) {
        const sdraw_engine_info *info = sdraw_describe_engine((sdraw_engine)engine);
        PyObject *row = Py_BuildValue("sziN", info->name, info->prefix, info->words,
                                      PyBool_FromLong(info->counts_calls));
        if (!row || PyList_SetItem(rows, engine, row) < 0) {
            Py_CLEAR(rows);
        }
    }
    return rows;
}

static PyObject *find(PyObject *Py_UNUSED(module), PyObject *args) {
    const char *name;
    const char *method;
    sdraw_kind kind;
    if (!PyArg_ParseTuple(args, "sz", &name, &method) ||
        !succeeded(sdraw_find(name, method, &kind))) {
        return NULL;
    }
    return PyLong_FromLong(kind);
}

static PyObject *settings(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    sdraw_settings now;
    if (!succeeded(sdraw_get_settings(&now))) {
        return NULL;
    }
    return Py_BuildValue("si", now.isa, now.threads);
}

static PyObject *set_threads(PyObject *Py_UNUSED(module), PyObject *args) {
    int threads;
    return none_if(PyArg_ParseTuple(args, "i", &threads) && succeeded(sdraw_set_threads(threads)));
}
