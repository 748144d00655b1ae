/* Columns of ids for `derive`: packing Python's and NumPy's own, and handing names to the library.
 * A function that packs a list returns the number of the first row that it cannot take. */

static bool is_id(PyObject *item, uint64_t *out) {
    PyObject *number =
        PyBool_Check(item) || PyArray_IsScalar(item, Bool) ? NULL : PyNumber_Index(item);
    int overflow = -1;
    if (number) {
        *out = (uint64_t)PyLong_AsLongLongAndOverflow(number, &overflow);
        *out = overflow > 0 ? PyLong_AsUnsignedLongLong(number) : *out;
        Py_DECREF(number);
    }
    if (PyErr_Occurred()) {
        PyErr_Clear();
        return false;
    }
    return overflow >= 0;
}

static PyObject *pack_ids(PyObject *Py_UNUSED(module), PyObject *list) {
    const Py_ssize_t count = PyList_Size(list);
    PyObject *ids = count < 0 ? NULL : new_array(SDRAW_U64, 1, (uint64_t[]){(uint64_t)count});
    uint64_t *out = ids ? data_of(ids) : NULL;
    for (Py_ssize_t i = 0; ids && i < count; i++) {
        PyObject *item = Py_XNewRef(PyList_GetItem(list, i)); /* __index__ may change the list */
        const bool taken = item && is_id(item, out + i);
        Py_XDECREF(item);
        if (!taken) {
            Py_DECREF(ids);
            return item ? PyLong_FromSsize_t(i) : NULL;
        }
    }
    return ids;
}

/* Names on their way into 64-bit offsets and their bytes. */
typedef struct packer {
    PyObject *offsets, *bytes;
    char *start;
    size_t used, room;
} packer;

static bool has_room(packer *p, size_t more) {
    if (p->bytes && more <= p->room - p->used) {
        return true;
    }
    p->room = 2 * p->room + more;
    PyObject *larger = new_array(SDRAW_U8, 1, (uint64_t[]){p->room});
    if (larger && p->bytes) {
        memcpy(data_of(larger), p->start, p->used);
    }
    Py_XDECREF(p->bytes);
    p->bytes = larger;
    p->start = larger ? data_of(larger) : NULL;
    return larger;
}

/* Returns the offsets, from the second. Room that is never used is never touched. */
static int64_t *open_packer(packer *p, size_t count, size_t usual_length) {
    *p = (packer){.offsets = new_array(SDRAW_I64, 1, (uint64_t[]){count + 1})};
    if (!p->offsets || !has_room(p, count * usual_length)) {
        return NULL;
    }
    int64_t *offsets = data_of(p->offsets);
    offsets[0] = 0;
    return offsets + 1;
}

static PyObject *close_packer(packer *p, bool done) {
    PyObject *pair = done ? PyTuple_Pack(2, p->offsets, p->bytes) : NULL;
    Py_XDECREF(p->offsets);
    Py_XDECREF(p->bytes);
    return pair;
}

static PyObject *pack_names(PyObject *Py_UNUSED(module), PyObject *list) {
    const Py_ssize_t count = PyList_Size(list);
    packer p = {0};
    int64_t *ends = count < 0 ? NULL : open_packer(&p, (size_t)count, 16);
    for (Py_ssize_t i = 0; ends && i < count; i++) {
        Py_ssize_t length;
        PyObject *item = PyList_GetItem(list, i);
        const char *name = item ? PyUnicode_AsUTF8AndSize(item, &length) : NULL;
        if (!name && item && !PyErr_ExceptionMatches(PyExc_MemoryError)) {
            PyErr_Clear();
            (void)close_packer(&p, false);
            return PyLong_FromSsize_t(i);
        }
        if (!name || !has_room(&p, (size_t)length)) {
            return close_packer(&p, false);
        }
        memcpy(p.start + p.used, name, (size_t)length);
        ends[i] = (int64_t)(p.used += (size_t)length);
    }
    return close_packer(&p, ends);
}

/* Surrogates, and what lies beyond Unicode, become bytes that the library refuses. */
static size_t encode_points(const uint32_t *restrict points, size_t count,
                            unsigned char *restrict out) {
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        bits |= points[i];
        out[i] = (unsigned char)points[i];
    }
    if (bits < 0x80) {
        return count;
    }
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t point = Py_MIN(points[i], 0x110000);
        const unsigned tail = 0U + (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
        out[used++] = (unsigned char)((tail > 0 ? 0xFF80U >> tail : 0) | point >> 6 * tail);
        for (unsigned k = tail; k-- > 0;) {
            out[used++] = (unsigned char)(0x80 | (point >> 6 * k & 0x3F));
        }
    }
    return used;
}

/* NumPy's texts of a fixed width, in bytes or code points. The zeros at the end are padding. */
static PyObject *pack_padded_names(PyObject *Py_UNUSED(module), PyObject *object) {
    PyArrayObject *array = (PyArrayObject *)object;
    if (!PyArray_Check(object) || !PyArray_ISSTRING(array) || !PyArray_ISCARRAY_RO(array)) {
        return none_if(fail(PyExc_TypeError, "a contiguous array of texts is needed"));
    }
    const bool is_wide = PyArray_TYPE(array) == NPY_UNICODE;
    const size_t size = (size_t)PyArray_ITEMSIZE(array);
    const size_t width = is_wide ? size / 4 : size;
    const size_t count = size_of(object);
    const char *item = data_of(object);
    packer p;
    int64_t *ends = open_packer(&p, count, width + 1);
    for (size_t i = 0; ends && i < count; i++, item += size) {
        if (!has_room(&p, size)) {
            return close_packer(&p, false);
        }
        char *to = p.start + p.used;
        size_t length = width;
        if (is_wide) {
            length = encode_points((const void *)item, width, (unsigned char *)to);
        } else {
            memcpy(to, item, width);
        }
        while (length > 0 && to[length - 1] == 0) {
            length--;
        }
        ends[i] = (int64_t)(p.used += length);
    }
    return close_packer(&p, ends);
}

/* Reads a Chunk of _names.py, which has made its arrays contiguous. Free the buffers afterwards. */
static bool to_names(PyObject *chunk, sdraw_names *out, size_t *length) {
    int layout;
    Py_ssize_t count;
    PyObject *entries;
    PyObject *buffers;
    PyObject *rows;
    if (!PyArg_ParseTuple(chunk, "inO!O!O", &layout, &count, &PyArray_Type, &entries, &PyTuple_Type,
                          &buffers, &rows) ||
        (rows != Py_None && !to_words(rows, &rows))) {
        return false;
    }
    const Py_ssize_t buffer_count = PyTuple_Size(buffers);
    sdraw_name *listed = PyMem_Calloc((size_t)buffer_count + 1, sizeof *listed);
    if (!listed) {
        return PyErr_NoMemory();
    }
    for (Py_ssize_t k = 0; k < buffer_count; k++) {
        PyObject *buffer = PyTuple_GetItem(buffers, k);
        if (PyArray_Check(buffer)) {
            listed[k] = (sdraw_name){data_of(buffer), size_of(buffer)};
        }
    }
    *out = (sdraw_names){.layout = (sdraw_names_layout)layout,
                         .count = (size_t)count,
                         .entries = data_of(entries),
                         .buffers = listed,
                         .buffer_count = (size_t)buffer_count,
                         .rows = rows == Py_None ? NULL : data_of(rows)};
    *length = out->rows ? size_of(rows) : out->count;
    return true;
}

static sdraw_chains part_of_chains(sdraw_chains chains, size_t first, size_t count) {
    chains.count = count;
    if (chains.rows) {
        chains.rows += first;
    } else {
        chains.words += first * width_of(chains.engine);
    }
    return chains;
}

static bool derive_by_column(const sdraw_chains *parents, PyObject *chunks,
                             const sdraw_chains *children) {
    const Py_ssize_t chunk_count = PyTuple_Size(chunks);
    size_t first = 0;
    bool done = true;
    for (Py_ssize_t k = 0; done && k < chunk_count; k++) {
        sdraw_names names;
        size_t length = 0;
        if (!to_names(PyTuple_GetItem(chunks, k), &names, &length)) {
            return false;
        }
        names.first_row = first;
        length = chunk_count == 1 && length == 1 && !names.rows ? children->count : length;
        const sdraw_chains from =
            parents->count == 1 ? *parents : part_of_chains(*parents, first, length);
        sdraw_chains to = part_of_chains(*children, first, length);
        first += length;
        done = first <= children->count
                   ? LONG_WORK(sdraw_chains_derive_names(&from, &names, &to))
                   : fail(PyExc_ValueError, "there are more names than children");
        PyMem_Free((void *)names.buffers);
    }
    return done;
}
