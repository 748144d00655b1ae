/* A Reader's work on a GPU, in a package built with CUDA. python/samedraw/_cuda.py calls it. */

#ifdef SAMEDRAW_CUDA

#define HAS_CUDA 1

static PyObject *reader_to_device(PyObject *object, PyObject *args) {
    reader *self = (reader *)object;
    PyObject *slices;
    void *out;
    const uint64_t *chains; /* their words on the device, if the draw is over chains */
    sdraw_cuda_options options = {0};
    sdraw_slice box[SDRAW_MAX_RANK];
    uint64_t count;
    if (!PyArg_ParseTuple(args, "O&O!O&O&O&", to_address, &out, &PyTuple_Type, &slices, to_address,
                          &options.stream, to_address, &options.invalid, to_address, &chains) ||
        !to_box(slices, self->draw.rank, box, &count)) {
        return NULL;
    }
    sdraw_cuda_table *table = NULL;
    PyThreadState *released = PyEval_SaveThread();
    const sdraw_table *on_host = self->kept.table;
    sdraw_status status = on_host ? sdraw_cuda_table_new(on_host, &table) : SDRAW_OK;
    options.table = table;
    if (status == SDRAW_OK) {
        status = chains ? sdraw_cuda_chains_read(&self->draw, chains, out, &options)
                        : sdraw_cuda_read_box(&self->draw, box, out, &options);
    }
    sdraw_cuda_table_free(table); /* waits for the kernel */
    PyEval_RestoreThread(released);
    return none_if(succeeded(status));
}

static PyObject *reader_round_on_device(PyObject *object, PyObject *args) {
    const sdraw_draw *bits = &((reader *)object)->draw;
    PyObject *slices;
    const float *x;
    sdraw_type type;
    void *out;
    sdraw_cuda_options options = {0};
    sdraw_slice box[SDRAW_MAX_RANK];
    uint64_t count;
    return none_if(PyArg_ParseTuple(args, "O!O&O&O&O&", &PyTuple_Type, &slices, to_address, &x,
                                    to_type, &type, to_address, &out, to_address,
                                    &options.stream) &&
                   to_box(slices, bits->rank, box, &count) &&
                   succeeded(sdraw_cuda_stochastic_round_box(bits, box, x, type, out, &options)));
}

#else

#define HAS_CUDA 0

static PyObject *reader_to_device(PyObject *Py_UNUSED(object), PyObject *Py_UNUSED(args)) {
    return PyErr_Format(PyExc_TypeError, "out is on a GPU, but samedraw was built without CUDA: "
                                         "install it again with nvcc on the PATH");
}

static PyObject *reader_round_on_device(PyObject *object, PyObject *args) {
    return reader_to_device(object, args);
}

#endif
