/* Shuffling, and choosing without replacement. */

static PyObject *source_shuffle(PyObject *object, PyObject *items) {
    PyArrayObject *array = (PyArrayObject *)items;
    if (!PyArray_Check(items) || !is_dense_output(array) || PyArray_NDIM(array) == 0) {
        return PyErr_Format(PyExc_ValueError, "x must be a writable, contiguous array");
    }
    const size_t count = (size_t)PyArray_DIM(array, 0);
    const size_t size = count > 0 ? (size_t)PyArray_NBYTES(array) / count : 0;
    call c;
    return none_if(begin_alone(&c, object) &&
                   end(&c, sdraw_rng_shuffle(&c.rng, data_of(items), count, size)));
}

static bool shuffle_rows(source *from, PyObject *items, size_t rows, size_t count) {
    const size_t size = (size_t)PyArray_ITEMSIZE((PyArrayObject *)items);
    call c;
    return begin_alone(&c, (PyObject *)from) &&
           end(&c, sdraw_rng_shuffle_rows(&c.rng, data_of(items), rows, count, size));
}

static PyObject *source_shuffle_rows(PyObject *object, PyObject *items) {
    PyArrayObject *array = (PyArrayObject *)items;
    if (!PyArray_Check(items) || !is_dense_output(array) || PyArray_NDIM(array) != 2) {
        return PyErr_Format(PyExc_ValueError, "x must be a writable, contiguous matrix");
    }
    return none_if(shuffle_rows((source *)object, items, (size_t)PyArray_DIM(array, 0),
                                (size_t)PyArray_DIM(array, 1)));
}

static PyObject *permutation_of(source *from, uint64_t count, sdraw_type type) {
    PyObject *array = new_array(type, 1, &count);
    call c;
    if (array && !(begin_alone(&c, (PyObject *)from) &&
                   end(&c, sdraw_rng_permutation(&c.rng, type, data_of(array), (size_t)count)))) {
        Py_CLEAR(array);
    }
    return array;
}

static PyObject *source_permutation(PyObject *object, PyObject *args) {
    uint64_t count;
    sdraw_type type;
    return PyArg_ParseTuple(args, "O&O&", to_u64, &count, to_type, &type)
               ? permutation_of((source *)object, count, type)
               : NULL;
}

static PyObject *source_distinct(PyObject *object, PyObject *args) {
    uint64_t count;
    uint64_t population;
    PyObject *p;
    array_layout layout;
    sdraw_param weights;
    if (!PyArg_ParseTuple(args, "O&O&O", to_u64, &count, to_u64, &population, &p) ||
        (p != Py_None && !lay_out_array(p, &layout, &weights))) {
        return NULL;
    }
    /* The library refuses more than the population before it writes anything. */
    PyObject *array = new_array(SDRAW_I64, 1, (const uint64_t[]){count > population ? 0 : count});
    call c;
    if (array &&
        !(begin_alone(&c, object) &&
          end(&c, sdraw_rng_choose_distinct(&c.rng, data_of(array), (size_t)count, population,
                                            p == Py_None ? NULL : &weights)))) {
        Py_CLEAR(array);
    }
    return array;
}
