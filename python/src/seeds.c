/* Seeds and text, for one generator or many. */

/* The seed is an integer that fits 64 bits, any other as a str of digits, a text as bytes, or None
 * for entropy. */
static PyObject *source_seed(PyObject *object, PyObject *args) {
    sdraw_engine engine;
    PyObject *seed;
    uint64_t number;
    const char *digits;
    sdraw_rng rng;
    if (!PyArg_ParseTuple(args, "O&O", to_engine, &engine, &seed)) {
        return NULL;
    }
    bool seeded;
    if (seed == Py_None) {
        ((source *)object)->tie.cause = TO_ENTROPY;
        seeded = succeeded(sdraw_rng_seed_from_entropy(engine, &rng));
    } else if (PyLong_Check(seed)) {
        seeded = to_u64(seed, &number) && succeeded(sdraw_rng_seed(engine, number, &rng));
    } else if (PyBytes_Check(seed)) {
        seeded = succeeded(
            sdraw_rng_seed_name(engine, PyBytes_AsString(seed), (size_t)PyBytes_Size(seed), &rng));
    } else {
        seeded = PyArg_Parse(seed, "s", &digits) &&
                 succeeded(sdraw_rng_seed_digits(engine, digits, &rng));
    }
    return none_if(seeded && set_rng((source *)object, rng));
}

/* Takes the other's real type too. */
static PyObject *source_assign(PyObject *object, PyObject *args) {
    source *self = (source *)object;
    const source *other;
    sdraw_rng rng;
    if (!PyArg_ParseTuple(args, "O!", source_type, &other) || !get_rng(other, &rng) ||
        !set_rng(self, rng)) {
        return NULL;
    }
    self->rng.real_type = rng.real_type;
    return none_if(true);
}

static PyObject *source_text(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    const source *self = (source *)object;
    if (self->role != CHAINS) {
        sdraw_rng rng;
        return get_rng(self, &rng) ? text_of(&rng) : NULL;
    }
    const size_t room = self->chains.count * SDRAW_TEXT_SIZE + 1;
    char *lines = PyMem_Malloc(room);
    if (!lines) {
        return PyErr_NoMemory();
    }
    size_t length;
    PyObject *text = LONG_WORK(sdraw_chains_to_text(&self->chains, lines, room, &length))
                         ? PyUnicode_DecodeASCII(lines, (Py_ssize_t)length, NULL)
                         : NULL;
    PyMem_Free(lines);
    return text;
}

static const char *text_in(PyObject *string, size_t *length) {
    if (!PyUnicode_Check(string)) {
        PyErr_Format(PyExc_TypeError, "text must be a str, not %R", (PyObject *)Py_TYPE(string));
        return NULL;
    }
    Py_ssize_t size = 0;
    const char *text = PyUnicode_AsUTF8AndSize(string, &size);
    *length = (size_t)size;
    return text;
}

static PyObject *source_parse(PyObject *object, PyObject *string) {
    size_t length;
    const char *text = text_in(string, &length);
    sdraw_rng rng;
    return none_if(text && succeeded(sdraw_rng_from_text(text, length, &rng)) &&
                   set_rng((source *)object, rng));
}

static PyObject *new_words(const sdraw_chains *chains) {
    return new_array(SDRAW_U64, 2, (const uint64_t[]){chains->count, width_of(chains->engine)});
}

/* The engine and the words of one state a line. */
static PyObject *parse_chains(PyObject *Py_UNUSED(module), PyObject *string) {
    size_t length;
    const char *text = text_in(string, &length);
    sdraw_chains chains = {0};
    PyObject *words = text && LONG_WORK(sdraw_chains_from_text(text, length, &chains))
                          ? new_words(&chains)
                          : NULL;
    chains.words = words ? data_of(words) : NULL;
    if (words && !LONG_WORK(sdraw_chains_from_text(text, length, &chains))) {
        Py_CLEAR(words);
    }
    return words ? Py_BuildValue("iN", (int)chains.engine, words) : NULL;
}

static PyObject *seed_chains(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_chains chains = {0};
    PyObject *seeds;
    if (!PyArg_ParseTuple(args, "O&O&", to_engine, &chains.engine, to_words, &seeds)) {
        return NULL;
    }
    chains.count = size_of(seeds);
    PyObject *words = new_words(&chains);
    chains.words = words ? data_of(words) : NULL;
    if (words && !LONG_WORK(sdraw_chains_seed(chains.engine, data_of(seeds), NULL, &chains))) {
        Py_CLEAR(words);
    }
    return words;
}

/* ---- What only PCG32 has ---- */

static PyObject *start_pcg32(sdraw_pcg32 (*seeding)(uint64_t, uint64_t), PyObject *args) {
    source *self;
    uint64_t seed;
    uint64_t stream;
    if (!PyArg_ParseTuple(args, "O!O&O&", source_type, &self, to_u64, &seed, to_u64, &stream)) {
        return NULL;
    }
    const sdraw_pcg32 rng = seeding(seed, stream);
    return none_if(set_rng(self, sdraw_rng_of_pcg32(&rng)));
}

static PyObject *pcg32_seed(PyObject *Py_UNUSED(module), PyObject *args) {
    return start_pcg32(sdraw_pcg32_seed, args);
}

static PyObject *pcg32_stream(PyObject *Py_UNUSED(module), PyObject *args) {
    return start_pcg32(sdraw_pcg32_stream, args);
}

static PyObject *pcg32_child_seed(PyObject *Py_UNUSED(module), PyObject *args) {
    uint64_t seed;
    uint64_t purpose;
    return PyArg_ParseTuple(args, "O&O&", to_u64, &seed, to_u64, &purpose)
               ? PyLong_FromUnsignedLongLong(sdraw_pcg32_child_seed(seed, purpose))
               : NULL;
}

static PyObject *pcg32_purpose(PyObject *Py_UNUSED(module), PyObject *args) {
    const char *name;
    uint64_t purpose;
    if (!PyArg_ParseTuple(args, "s", &name) ||
        !succeeded(sdraw_pcg32_find_purpose(name, &purpose))) {
        return NULL;
    }
    return PyLong_FromUnsignedLongLong(purpose);
}
