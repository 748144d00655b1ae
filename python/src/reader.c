/* Reader, which keeps a draw so that Python can read any part of it. */

/* What a draw borrows. */
typedef struct borrowed {
    PyObject *params;
    sdraw_table *table;
} borrowed;

static bool borrow(PyObject *args, request *r, borrowed *kept) {
    PyObject *params;
    PyObject *unused;
    if (!read_request(args, r, &params, &unused)) {
        return false;
    }
    kept->params = Py_NewRef(params);
    return make_table(r, params, &kept->table);
}

static void give_back(borrowed *kept) {
    Py_XDECREF(kept->params);
    sdraw_table_free(kept->table);
}

typedef struct reader {
    PyObject ob_base;
    borrowed kept;
    sdraw_draw draw;
} reader;

static PyTypeObject *reader_type;

static PyObject *source_draw(PyObject *object, PyObject *args) {
    reader *self = (reader *)PyType_GenericAlloc(reader_type, 0);
    request r;
    call c;
    if (self &&
        !(borrow(args, &r, &self->kept) && begin_alone(&c, object) &&
          end(&c, sdraw_rng_draw(&c.rng, &r.distribution, r.type, r.rank, r.shape, &self->draw)))) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

/* A draw over the chains, which has no keys and moves nothing. Only a GPU reads it. */
static PyObject *source_plan(PyObject *object, PyObject *args) {
    reader *self = (reader *)PyType_GenericAlloc(reader_type, 0);
    request r;
    if (self && !(borrow(args, &r, &self->kept) &&
                  LONG_WORK(sdraw_chains_plan(&((source *)object)->chains, &r.distribution, r.type,
                                              r.rank, r.shape, &self->draw)))) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void reader_dealloc(PyObject *object) {
    give_back(&((reader *)object)->kept);
    free_instance(object);
}

static PyObject *reader_origin(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    return text_of(&((reader *)object)->draw.origin);
}

static PyObject *reader_whole(PyObject *object, PyObject *array) {
    const sdraw_draw *draw = &((reader *)object)->draw;
    char *out = output_of(array, draw->type, draw->length);
    return none_if(out && LONG_WORK(sdraw_read(draw, 0, (size_t)draw->length, out)));
}

static bool to_box(PyObject *slices, int rank, sdraw_slice *box, uint64_t *count) {
    *count = 1;
    for (int axis = 0; axis < rank; axis++) {
        PyObject *slice = PyTuple_GetItem(slices, axis);
        long long step;
        if (!slice || !PyArg_ParseTuple(slice, "O&O&L", to_u64, &box[axis].start, to_u64,
                                        &box[axis].count, &step)) {
            return false;
        }
        box[axis].step = step;
        *count *= box[axis].count; /* if this wraps, the library refuses the box */
    }
    return true;
}

static PyObject *reader_box(PyObject *object, PyObject *args) {
    const sdraw_draw *draw = &((reader *)object)->draw;
    PyObject *slices;
    PyObject *array;
    sdraw_slice box[SDRAW_MAX_RANK];
    uint64_t count;
    if (!PyArg_ParseTuple(args, "O!O", &PyTuple_Type, &slices, &array) ||
        !to_box(slices, draw->rank, box, &count)) {
        return NULL;
    }
    char *out = output_of(array, draw->type, count);
    return none_if(out && LONG_WORK(sdraw_read_box(draw, box, out)));
}

static PyObject *reader_positions(PyObject *object, PyObject *args) {
    const sdraw_draw *draw = &((reader *)object)->draw;
    PyObject *words;
    PyObject *array;
    if (!PyArg_ParseTuple(args, "O&O", to_words, &words, &array)) {
        return NULL;
    }
    const size_t count = size_of(words);
    char *out = output_of(array, draw->type, count);
    return none_if(out && LONG_WORK(sdraw_read_positions(draw, data_of(words), count, out)));
}

/* Rounds the floats of a box stochastically, by this draw of bits. */
static PyObject *reader_round(PyObject *object, PyObject *args) {
    const sdraw_draw *draw = &((reader *)object)->draw;
    PyObject *slices;
    void *x;
    sdraw_type type;
    PyObject *array;
    sdraw_slice box[SDRAW_MAX_RANK];
    uint64_t count;
    if (!PyArg_ParseTuple(args, "O!O&O&O", &PyTuple_Type, &slices, to_address, &x, to_type, &type,
                          &array) ||
        !to_box(slices, draw->rank, box, &count)) {
        return NULL;
    }
    char *out = output_of(array, type, count);
    return none_if(out && LONG_WORK(sdraw_stochastic_round_box(draw, box, x, type, out)));
}

/* In cuda.c. */
static PyObject *reader_to_device(PyObject *object, PyObject *args);
static PyObject *reader_round_on_device(PyObject *object, PyObject *args);

static PyMethodDef reader_methods[] = {
    {"origin", reader_origin, METH_NOARGS, NULL},
    {"whole", reader_whole, METH_O, NULL},
    {"box", reader_box, METH_VARARGS, NULL},
    {"positions", reader_positions, METH_VARARGS, NULL},
    {"round", reader_round, METH_VARARGS, NULL},
    {"to_device", reader_to_device, METH_VARARGS, NULL},
    {"round_on_device", reader_round_on_device, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL}};

static PyType_Slot reader_slots[] = {
    {Py_tp_dealloc, reader_dealloc}, {Py_tp_methods, reader_methods}, {0, NULL}};

static PyType_Spec reader_spec = {"samedraw._core.Reader", sizeof(reader), 0,
                                  Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
                                  reader_slots};
