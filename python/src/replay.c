/* The calls of replay.h. A stream is the bytes of an array, and the GIL is held throughout, which
 * keeps threads from moving one together. */

static bool is_array_of(PyObject *object, sdraw_type type) {
    return PyArray_Check(object) && PyArray_ISCARRAY_RO((PyArrayObject *)object) &&
           type_of_array((PyArrayObject *)object) == type;
}

static size_t count_of(PyObject *array) {
    return (size_t)PyArray_SIZE((PyArrayObject *)array);
}

static int to_stream(PyObject *object, void *stream) {
    *(void **)stream = output_of(object, SDRAW_U32, sizeof(sdraw_replay) / sizeof(uint32_t));
    return *(void **)stream != NULL;
}

static PyObject *new_stream(sdraw_status status, const sdraw_replay *stream) {
    const uint64_t words = sizeof *stream / sizeof(uint32_t);
    PyObject *array = succeeded(status) ? new_array(SDRAW_U32, 1, &words) : NULL;
    if (array) {
        memcpy(data_of(array), stream, sizeof *stream);
    }
    return array;
}

static PyObject *replay_seed(PyObject *Py_UNUSED(module), PyObject *args) {
    int original;
    PyObject *seed;
    sdraw_replay stream;
    if (!PyArg_ParseTuple(args, "iO", &original, &seed)) {
        return NULL;
    }
    if (is_array_of(seed, SDRAW_U32)) {
        return new_stream(sdraw_replay_seed_words(&stream, (sdraw_original)original, data_of(seed),
                                                  count_of(seed)),
                          &stream);
    }
    const long long number = PyLong_AsLongLong(seed);
    return PyErr_Occurred()
               ? NULL
               : new_stream(sdraw_replay_seed(&stream, (sdraw_original)original, number), &stream);
}

static PyObject *replay_load(PyObject *Py_UNUSED(module), PyObject *args) {
    int original;
    PyObject *saved;
    int has_spare;
    double spare;
    sdraw_replay stream;
    if (!PyArg_ParseTuple(args, "iOpd", &original, &saved, &has_spare, &spare) ||
        !(is_array_of(saved, SDRAW_I64) || fail(PyExc_TypeError, "the state must be of int64"))) {
        return NULL;
    }
    return new_stream(sdraw_replay_load(&stream, (sdraw_original)original, data_of(saved),
                                        count_of(saved), has_spare ? &spare : NULL),
                      &stream);
}

static PyObject *replay_parse(PyObject *Py_UNUSED(module), PyObject *text) {
    Py_ssize_t length;
    const char *bytes = PyUnicode_AsUTF8AndSize(text, &length);
    sdraw_replay stream;
    return bytes ? new_stream(sdraw_replay_from_text(&stream, bytes, (size_t)length), &stream)
                 : NULL;
}

static PyObject *replay_text(PyObject *Py_UNUSED(module), PyObject *array) {
    sdraw_replay *stream;
    char *text = to_stream(array, &stream) ? malloc(SDRAW_REPLAY_TEXT_SIZE) : NULL;
    if (!text) {
        return PyErr_Occurred() ? NULL : PyErr_NoMemory();
    }
    PyObject *made =
        succeeded(sdraw_replay_to_text(stream, text)) ? PyUnicode_FromString(text) : NULL;
    free(text);
    return made;
}

static PyObject *replay_card(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_replay *stream;
    long long multiprocessors;
    long long threads;
    return none_if(PyArg_ParseTuple(args, "O&LL", to_stream, &stream, &multiprocessors, &threads) &&
                   succeeded(sdraw_replay_set_card(stream, multiprocessors, threads)));
}

static sdraw_status replay_law(sdraw_replay *stream, const char *law, PyObject *out, double first,
                               double second) {
    const sdraw_type type = type_of_array((PyArrayObject *)out);
    if (strcmp(law, "random") == 0) {
        return sdraw_replay_random(stream, type, data_of(out), count_of(out));
    }
    return (strcmp(law, "normal") == 0 ? sdraw_replay_normal : sdraw_replay_uniform)(
        stream, type, data_of(out), count_of(out), first, second);
}

static PyObject *replay_reals(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_replay *stream;
    const char *law;
    PyObject *out;
    double first;
    double second;
    return none_if(PyArg_ParseTuple(args, "O&sO!dd", to_stream, &stream, &law, &PyArray_Type, &out,
                                    &first, &second) &&
                   output_of(out, type_of_array((PyArrayObject *)out), count_of(out)) &&
                   succeeded(replay_law(stream, law, out, first, second)));
}

static int to_indices(PyObject *object, void *indices) {
    *(PyObject **)indices = object;
    return output_of(object, SDRAW_I64, PyArray_Check(object) ? count_of(object) : 0) != NULL;
}

static PyObject *replay_integers(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_replay *stream;
    PyObject *out;
    long long low;
    long long high;
    return none_if(
        PyArg_ParseTuple(args, "O&O&LL", to_stream, &stream, to_indices, &out, &low, &high) &&
        succeeded(sdraw_replay_integers(stream, data_of(out), count_of(out), low, high)));
}

static PyObject *replay_permutation(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_replay *stream;
    PyObject *out;
    return none_if(PyArg_ParseTuple(args, "O&O&", to_stream, &stream, to_indices, &out) &&
                   succeeded(sdraw_replay_permutation(stream, data_of(out), count_of(out))));
}

static PyObject *replay_choice(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_replay *stream;
    PyObject *out;
    long long population;
    int replace;
    PyObject *weights;
    if (!PyArg_ParseTuple(args, "O&O&LpO", to_stream, &stream, to_indices, &out, &population,
                          &replace, &weights)) {
        return NULL;
    }
    const bool has_weights = weights != Py_None;
    if (has_weights &&
        (!is_array_of(weights, SDRAW_F64) || PyArray_NDIM((PyArrayObject *)weights) != 1 ||
         (long long)count_of(weights) != population)) {
        return PyErr_Format(PyExc_ValueError, "p must have one weight for each of the %lld items",
                            population);
    }
    return none_if(LONG_WORK(sdraw_replay_choice(stream, data_of(out), count_of(out), population,
                                                 replace, has_weights ? data_of(weights) : NULL)));
}
