/* Endless, an iterator over the values of one sampling call. It keeps the GIL throughout, so
 * threads may share one. */

typedef struct endless {
    PyObject ob_base;
    borrowed kept;
    uint64_t components;       /* 0 unless the values are vectors */
    struct endless *next_held; /* by the same call of a compiled function */
    guarded_endless draw;
} endless;

/* From the arguments (source, request), whose shape is that of one value. */
static PyObject *endless_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    PyObject *from;
    PyObject *asked;
    if (!PyArg_ParseTuple(args, "O!O!", source_type, &from, &PyTuple_Type, &asked)) {
        return NULL;
    }
    endless *self = (endless *)PyType_GenericAlloc(type, 0);
    request r;
    call c;
    if (!self || !borrow(asked, &r, &self->kept) || !begin_alone(&c, from) ||
        !end(&c,
             sdraw_rng_endless(&c.rng, &r.distribution, r.type, r.shape[0], &self->draw.values))) {
        Py_XDECREF((PyObject *)self);
        return NULL;
    }
    self->components = r.shape[0];
    self->draw.tie = tie_for_stream((source *)from);
    return (PyObject *)self;
}

static void endless_dealloc(PyObject *object) {
    give_back(&((endless *)object)->kept);
    free_instance(object);
}

static PyObject *next_number(sdraw_endless *values) {
    switch (values->type) {
    case SDRAW_F64:
    case SDRAW_F16:
    case SDRAW_BF16:
        return PyFloat_FromDouble(sdraw_next_f64(values));
    case SDRAW_F32:
        return PyFloat_FromDouble(sdraw_next_f32(values));
    case SDRAW_U64:
        return PyLong_FromUnsignedLongLong(sdraw_next_u64(values));
    case SDRAW_BOOL:
        return PyBool_FromLong(sdraw_next_u64(values) != 0);
    default:
        return PyLong_FromLongLong(sdraw_next_i64(values));
    }
}

static PyObject *next_vector(endless *self) {
    PyObject *vector = new_array(self->draw.values.type, 1, &self->components);
    if (vector &&
        !succeeded(sdraw_next_many(&self->draw.values, size_of(vector), data_of(vector)))) {
        Py_CLEAR(vector);
    }
    return vector;
}

static PyObject *endless_check(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    return none_if(check_stream(object, &((endless *)object)->draw.tie));
}

static PyObject *endless_next(PyObject *object) {
    endless *self = (endless *)object;
    if (!check_stream(object, &self->draw.tie)) {
        return NULL;
    }
    if (self->components > 0) {
        return next_vector(self);
    }
    if (holder_of(&self->draw.readers) == NO_HOLDER) {
        return next_number(&self->draw.values);
    }
    if (!begin_reading(&self->draw.readers)) {
        return NULL;
    }
    PyObject *number = next_number(&self->draw.values);
    end_turn(&self->draw.readers.busy);
    return number;
}

static PyObject *endless_origin(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    return text_of(&((endless *)object)->draw.values.origin);
}

static PyObject *endless_tell(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    const endless *self = (endless *)object;
    const uint64_t position = sdraw_endless_position(&self->draw.values);
    return PyLong_FromUnsignedLongLong(position / Py_MAX(self->components, 1));
}

static PyObject *endless_seek(PyObject *object, PyObject *number) {
    endless *self = (endless *)object;
    uint64_t position;
    if (!to_u64(number, &position) || !begin_reading(&self->draw.readers)) {
        return NULL;
    }
    sdraw_endless_seek(&self->draw.values, position * Py_MAX(self->components, 1));
    end_turn(&self->draw.readers.busy);
    renew(&self->draw.tie);
    return none_if(true);
}

static PyMethodDef endless_methods[] = {{"_origin", endless_origin, METH_NOARGS, NULL},
                                        {"_check", endless_check, METH_NOARGS, NULL},
                                        {"_tell", endless_tell, METH_NOARGS, NULL},
                                        {"_seek", endless_seek, METH_O, NULL},
                                        {NULL, NULL, 0, NULL}};

static PyType_Slot endless_slots[] = {
    {Py_tp_new, endless_new},         {Py_tp_dealloc, endless_dealloc},
    {Py_tp_iter, PyObject_SelfIter},  {Py_tp_iternext, endless_next},
    {Py_tp_methods, endless_methods}, {0, NULL}};

static PyType_Spec endless_spec = {"samedraw._core.Endless", sizeof(endless), 0,
                                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, endless_slots};
