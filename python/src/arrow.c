/* Arrow's C data and stream interfaces, opened for _arrow.py. Their structures are a fixed ABI,
 * which each consumer declares for itself. A capsule owns its structure, and releases it. */

typedef struct ArrowSchema {
    const char *format, *name, *metadata;
    int64_t flags, n_children;
    struct ArrowSchema **children, *dictionary;
    void (*release)(struct ArrowSchema *);
    void *private_data;
} ArrowSchema;

typedef struct ArrowArray {
    int64_t length, null_count, offset, n_buffers, n_children;
    const void **buffers;
    struct ArrowArray **children, *dictionary;
    void (*release)(struct ArrowArray *);
    void *private_data;
} ArrowArray;

typedef struct ArrowArrayStream {
    int (*get_schema)(struct ArrowArrayStream *, ArrowSchema *);
    int (*get_next)(struct ArrowArrayStream *, ArrowArray *);
    const char *(*get_last_error)(struct ArrowArrayStream *);
    void (*release)(struct ArrowArrayStream *);
    void *private_data;
} ArrowArrayStream;

static PyObject *refuse_released(void) {
    return none_if(fail(PyExc_ValueError, "this Arrow column has been consumed already"));
}

/* The name of an extension type as bytes, or None. Metadata is a count of pairs, and then each key
 * and each value after its length. Those numbers are of 32 bits, and need not be aligned. */
static PyObject *extension_name(const char *metadata) {
    static const char wanted[] = "ARROW:extension:name";
    int32_t pairs = 0;
    if (metadata) {
        memcpy(&pairs, metadata, sizeof pairs);
        metadata += sizeof pairs;
    }
    for (int32_t i = 0; i < pairs; i++) {
        int32_t key_size;
        int32_t value_size;
        memcpy(&key_size, metadata, sizeof key_size);
        const char *key = metadata + sizeof key_size;
        memcpy(&value_size, key + key_size, sizeof value_size);
        const char *value = key + key_size + sizeof value_size;
        if (key_size == sizeof wanted - 1 && memcmp(key, wanted, sizeof wanted - 1) == 0) {
            return PyBytes_FromStringAndSize(value, value_size);
        }
        metadata = value + value_size;
    }
    return Py_NewRef(Py_None);
}

/* (format, extension's name, the number of children, the first child or the dictionary or None) */
// NOLINTNEXTLINE(misc-no-recursion)
static PyObject *describe_schema(const ArrowSchema *schema) {
    const ArrowSchema *inner = schema->n_children > 0 ? schema->children[0] : schema->dictionary;
    return Py_BuildValue("sNLN", schema->format, extension_name(schema->metadata),
                         (long long)schema->n_children,
                         inner ? describe_schema(inner) : Py_NewRef(Py_None));
}

/* (length, null count, offset, the buffers' addresses, the first child or the dictionary or None)
 */
// NOLINTNEXTLINE(misc-no-recursion)
static PyObject *describe_array(const ArrowArray *array) {
    const ArrowArray *inner = array->n_children > 0 ? array->children[0] : array->dictionary;
    PyObject *addresses = PyList_New((Py_ssize_t)array->n_buffers);
    for (Py_ssize_t i = 0; addresses && i < array->n_buffers; i++) {
        PyObject *address = PyLong_FromSize_t((uintptr_t)array->buffers[i]);
        if (!address || PyList_SetItem(addresses, i, address) < 0) {
            Py_CLEAR(addresses);
        }
    }
    return Py_BuildValue("LLLNN", (long long)array->length, (long long)array->null_count,
                         (long long)array->offset, addresses,
                         inner && addresses ? describe_array(inner) : Py_NewRef(Py_None));
}

static ArrowArrayStream *stream_in(PyObject *capsule) {
    ArrowArrayStream *stream = PyCapsule_GetPointer(capsule, "arrow_array_stream");
    return !stream || stream->release ? stream : (ArrowArrayStream *)refuse_released();
}

static bool stream_succeeded(ArrowArrayStream *stream, int code) {
    if (code != 0) {
        const char *cause = stream->get_last_error(stream);
        PyErr_Format(PyExc_RuntimeError, "the Arrow stream failed: %s",
                     cause ? cause : strerror(code));
    }
    return code == 0;
}

/* Of a schema's capsule, or of a stream's. */
static PyObject *arrow_schema(PyObject *Py_UNUSED(module), PyObject *capsule) {
    if (PyCapsule_IsValid(capsule, "arrow_schema")) {
        const ArrowSchema *given = PyCapsule_GetPointer(capsule, "arrow_schema");
        return given->release ? describe_schema(given) : refuse_released();
    }
    ArrowArrayStream *stream = stream_in(capsule);
    ArrowSchema schema;
    if (!stream || !stream_succeeded(stream, stream->get_schema(stream, &schema))) {
        return NULL;
    }
    PyObject *description = describe_schema(&schema);
    schema.release(&schema);
    return description;
}

static PyObject *arrow_array(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const ArrowArray *array = PyCapsule_GetPointer(capsule, "arrow_array");
    if (!array) {
        return NULL;
    }
    return array->release ? describe_array(array) : refuse_released();
}

static void free_array(ArrowArray *array) {
    if (array->release) {
        array->release(array);
    }
    free(array);
}

/* A producer's release may run Python, which must not find an exception set. */
static void free_array_capsule(PyObject *capsule) {
    PyObject *raised[3];
    PyErr_Fetch(&raised[0], &raised[1], &raised[2]);
    free_array(PyCapsule_GetPointer(capsule, "arrow_array"));
    PyErr_Restore(raised[0], raised[1], raised[2]);
}

/* The capsule of a stream's next array, or None at its end. */
static PyObject *arrow_next(PyObject *Py_UNUSED(module), PyObject *capsule) {
    ArrowArrayStream *stream = stream_in(capsule);
    ArrowArray *array = stream ? calloc(1, sizeof *array) : NULL;
    if (!array) {
        return stream ? PyErr_NoMemory() : NULL;
    }
    PyThreadState *released = PyEval_SaveThread(); /* a query's threads may need the GIL */
    const int code = stream->get_next(stream, array);
    PyEval_RestoreThread(released);
    if (code != 0 || !array->release) {
        free(array);
        return none_if(stream_succeeded(stream, code));
    }
    PyObject *owner = PyCapsule_New(array, "arrow_array", free_array_capsule);
    if (!owner) {
        free_array(array);
    }
    return owner;
}
