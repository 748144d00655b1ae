/* shuffle, permutation and permuted of lists and of NumPy's own arrays. A small one takes less time
 * than the package would need to look at its arguments. */

static bool is_axis_of(PyObject *given, int rank, int *axis) {
    int64_t number;
    if (!is_plain_integer(given, &number) || number < -rank || number >= rank) {
        return false;
    }
    *axis = (int)(number < 0 ? number + rank : number);
    return true;
}

static bool is_only_bytes(PyObject *items) {
    return PyArray_CheckExact(items) && !PyDataType_REFCHK(PyArray_DESCR((PyArrayObject *)items));
}

/* Whether NumPy can move the items in place, and so soon that Ctrl-C need not stop it. */
static bool can_overwrite(PyArrayObject *array) {
    for (int axis = 0; axis < PyArray_NDIM(array); axis++) {
        if (PyArray_STRIDE(array, axis) == 0) {
            return false;
        }
    }
    return PyArray_ISWRITEABLE(array) && PyArray_NBYTES(array) / 8 <= LONGEST_PLAIN;
}

/* Takes the reference to `values`. */
static bool overwrite(PyObject *items, PyObject *values) {
    const bool done =
        values && PyArray_CopyInto((PyArrayObject *)items, (PyArrayObject *)values) == 0;
    Py_XDECREF(values);
    return done;
}

/* Other code may run during the library's shuffle, so that moves references of our own. */
static PyObject *shuffle_list(source *from, PyObject *list) {
    const Py_ssize_t count = PyList_Size(list);
    PyObject **items = PyMem_New(PyObject *, (size_t)count);
    if (!items) {
        return PyErr_NoMemory();
    }
    for (Py_ssize_t i = 0; i < count; i++) {
        items[i] = Py_NewRef(PyList_GetItem(list, i));
    }
    call c;
    bool done = begin_alone(&c, (PyObject *)from) &&
                end(&c, sdraw_rng_shuffle(&c.rng, items, (size_t)count, sizeof(PyObject *)));
    for (Py_ssize_t i = 0; i < count; i++) {
        if (done) {
            done = PyList_SetItem(list, i, items[i]) == 0;
        } else {
            Py_DECREF(items[i]);
        }
    }
    PyMem_Free(items);
    return none_if(done);
}

/* Both hold the same `bytes` of lines, each with `count` items of `size` bytes. */
static inline void gather_lines(const char *from, size_t bytes, const int64_t *order, size_t count,
                                size_t size, char *to) {
    for (size_t i = 0; i < count; i++, to += size) {
        const char *item = from + (size_t)order[i] * size;
        const size_t end = (size_t)order[i] == i ? 0 : bytes;
        for (size_t line = 0; line < end; line += count * size) {
            memcpy(to + line, item + line, size);
        }
    }
}

#define CACHED_BYTES 8192

/* For a dense array that is not empty. It copies only a few lines at a time. */
static bool reorder_lines(PyArrayObject *array, int axis, const int64_t *order) {
    const size_t count = (size_t)PyArray_DIM(array, axis);
    size_t size = (size_t)PyArray_ITEMSIZE(array);
    for (int later = axis + 1; later < PyArray_NDIM(array); later++) {
        size *= (size_t)PyArray_DIM(array, later);
    }
    const size_t step = Py_MAX(CACHED_BYTES / (count * size), 1) * count * size;
    char *copy = PyMem_Malloc(step);
    if (!copy) {
        PyErr_NoMemory();
        return false;
    }
    char *lines = PyArray_DATA(array);
    for (size_t left = (size_t)PyArray_NBYTES(array), bytes; left > 0; left -= bytes) {
        bytes = Py_MIN(left, step);
        memcpy(copy, lines, bytes);
        if (size == 8) {
            gather_lines(copy, bytes, order, count, 8, lines);
        } else if (size == 4) {
            gather_lines(copy, bytes, order, count, 4, lines);
        } else if (size == 2) {
            gather_lines(copy, bytes, order, count, 2, lines);
        } else if (size == 1) {
            gather_lines(copy, bytes, order, count, 1, lines);
        } else {
            gather_lines(copy, bytes, order, count, size, lines);
        }
        lines += bytes;
    }
    PyMem_Free(copy);
    return true;
}

static PyObject *shuffle_along(source *from, PyArrayObject *array, int axis) {
    PyObject *order = permutation_of(from, (uint64_t)PyArray_DIM(array, axis), SDRAW_I64);
    if (!order) {
        return NULL;
    }
    const bool done =
        is_dense_output(array) && PyArray_NBYTES(array) > 0
            ? reorder_lines(array, axis, data_of(order))
            : overwrite((PyObject *)array, PyArray_TakeFrom(array, order, axis, NULL, NPY_RAISE));
    Py_DECREF(order);
    return none_if(done);
}

/* From (x, axis). */
static PyObject *shuffle_plainly(source *from, PyObject *const *args) {
    PyArrayObject *array = (PyArrayObject *)args[0];
    int axis;
    if (PyList_CheckExact(args[0]) && is_axis_of(args[1], 1, &axis)) {
        return shuffle_list(from, args[0]);
    }
    if (!PyArray_CheckExact(args[0]) || !is_axis_of(args[1], PyArray_NDIM(array), &axis)) {
        return NOT_PLAIN;
    }
    if (axis == 0 && is_dense_output(array)) {
        return source_shuffle((PyObject *)from, args[0]);
    }
    if (!can_overwrite(array)) {
        return NOT_PLAIN;
    }
    const move *mark = open_journal();
    return close_journal(mark, shuffle_along(from, array, axis));
}

/* The items as an array with an axis; or NULL, with no exception. */
static PyArrayObject *items_to_permute(PyObject *x) {
    const bool is_array = is_only_bytes(x) && PyArray_NDIM((PyArrayObject *)x) > 0;
    return (PyArrayObject *)(is_array ? Py_NewRef(x) : plain_items(x));
}

static PyObject *shuffled_copy(source *from, PyArrayObject *items) {
    PyObject *copy = PyArray_NewCopy(items, NPY_CORDER);
    PyObject *done = copy ? source_shuffle((PyObject *)from, copy) : NULL;
    if (!done) {
        Py_CLEAR(copy);
    }
    Py_XDECREF(done);
    return copy;
}

/* Takes the reference to `array`, which may be NULL. */
static PyObject *with_axes_swapped(PyObject *array, int one, int other) {
    if (!array || one == other) {
        return array;
    }
    PyObject *view = PyArray_SwapAxes((PyArrayObject *)array, one, other);
    Py_DECREF(array);
    return view;
}

/* From (x, axis, dtype). */
static PyObject *permutation_plainly(source *from, PyObject *const *args) {
    int64_t count;
    int axis;
    if (args[2] != Py_None) {
        return NOT_PLAIN;
    }
    if (is_plain_integer(args[0], &count) && count >= 0 && count <= LONGEST_INSTANT) {
        return permutation_of(from, (uint64_t)count, SDRAW_I64);
    }
    PyArrayObject *items = items_to_permute(args[0]);
    if (!items || !is_axis_of(args[1], PyArray_NDIM(items), &axis)) {
        Py_XDECREF((PyObject *)items);
        return NOT_PLAIN;
    }
    PyObject *rows = with_axes_swapped((PyObject *)items, 0, axis);
    const move *mark = open_journal();
    PyObject *shuffled = rows ? shuffled_copy(from, (PyArrayObject *)rows) : NULL;
    Py_XDECREF(rows);
    return close_journal(mark, with_axes_swapped(shuffled, 0, axis));
}

/* Each line along `axis`, which is one of the last two, or for -1 all the items as one line. */
static PyObject *permuted_copy(source *from, PyArrayObject *items, int axis) {
    const int last = PyArray_NDIM(items) - 1;
    const size_t size = (size_t)PyArray_SIZE(items);
    const size_t count = axis < 0 ? size : (size_t)PyArray_DIM(items, axis);
    axis = axis < 0 ? last : axis;
    PyObject *view = with_axes_swapped(Py_NewRef((PyObject *)items), axis, last);
    PyObject *lines = view ? PyArray_NewCopy((PyArrayObject *)view, NPY_CORDER) : NULL;
    Py_XDECREF(view);
    if (lines && !shuffle_rows(from, lines, size / Py_MAX(count, 1), count)) {
        Py_CLEAR(lines);
    }
    view = with_axes_swapped(lines, axis, last);
    PyObject *values =
        view ? PyArray_FromArray((PyArrayObject *)view, NULL, NPY_ARRAY_C_CONTIGUOUS) : NULL;
    Py_XDECREF(view);
    return values;
}

/* From (x, axis, out). */
static PyObject *permuted_plainly(source *from, PyObject *const *args) {
    PyArrayObject *items = items_to_permute(args[0]);
    PyObject *out = args[2];
    int axis = -1;
    PyObject *result = NOT_PLAIN;
    if (items && (out == Py_None || (out == (PyObject *)items && can_overwrite(items))) &&
        (args[1] == Py_None ||
         (is_axis_of(args[1], PyArray_NDIM(items), &axis) && axis >= PyArray_NDIM(items) - 2))) {
        const move *mark = open_journal();
        result = permuted_copy(from, items, axis);
        result = close_journal(mark, out == Py_None ? result : none_if(overwrite(out, result)));
    }
    if (result == Py_None) {
        Py_DECREF(result);
        result = Py_NewRef(out);
    }
    Py_XDECREF((PyObject *)items);
    return result;
}

static PyObject *source_try_shuffle(PyObject *object, PyObject *const *args, Py_ssize_t count) {
    return plain_or_general(shuffle_plainly, 2, object, args, count);
}

static PyObject *source_try_permutation(PyObject *object, PyObject *const *args, Py_ssize_t count) {
    return plain_or_general(permutation_plainly, 3, object, args, count);
}

static PyObject *source_try_permuted(PyObject *object, PyObject *const *args, Py_ssize_t count) {
    return plain_or_general(permuted_plainly, 3, object, args, count);
}
