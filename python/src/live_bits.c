/* Bits for NumPy that stay tied to a State. The first request after expire() makes one sampling
 * call on the state, and later ones take that call's further blocks, with no need of the GIL. */

typedef struct live_bits {
    PyObject ob_base;
    source *from;
    bool expired;
    sdraw_bit_source bits;
} live_bits;

/* NumPy's functions cannot fail. What could is settled by expire(), which comes first. */
static sdraw_bit_source *current_bits(void *object) {
    live_bits *self = object;
    if (self->expired) {
        const PyGILState_STATE gil = PyGILState_Ensure();
        sdraw_rng now;
        (void)get_rng(self->from, &now);
        sdraw_rng next = now;
        (void)sdraw_rng_bit_source(&next, &self->bits);
        move_rng(self->from, &now, &next);
        self->expired = false;
        PyGILState_Release(gil);
    }
    return &self->bits;
}

static uint64_t live_u64(void *object) {
    return sdraw_bit_source_u64(current_bits(object));
}

static uint32_t live_u32(void *object) {
    return sdraw_bit_source_u32(current_bits(object));
}

static double live_f64(void *object) {
    return sdraw_bit_source_f64(current_bits(object));
}

static bool expire(live_bits *self) {
    sdraw_rng trial;
    sdraw_bit_source unused;
    self->expired = true;
    return succeeded(check_not_inherited(self->from)) && get_rng(self->from, &trial) &&
           succeeded(sdraw_rng_bit_source(&trial, &unused));
}

static PyObject *live_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    PyObject *from;
    if (!PyArg_ParseTuple(args, "O!", source_type, &from)) {
        return NULL;
    }
    live_bits *self = (live_bits *)PyType_GenericAlloc(type, 0);
    if (self) {
        self->from = (source *)Py_NewRef(from);
    }
    if (self && !expire(self)) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void live_dealloc(PyObject *object) {
    Py_XDECREF((PyObject *)((live_bits *)object)->from);
    free_instance(object);
}

static PyObject *live_expire(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    return none_if(expire((live_bits *)object));
}

static PyObject *live_bind(PyObject *object, PyObject *capsule) {
    return bind(capsule, (bitgen_t){.state = object,
                                    .next_uint64 = live_u64,
                                    .next_uint32 = live_u32,
                                    .next_double = live_f64,
                                    .next_raw = live_u64});
}

static PyMethodDef live_methods[] = {{"bind", live_bind, METH_O, NULL},
                                     {"expire", live_expire, METH_NOARGS, NULL},
                                     {NULL, NULL, 0, NULL}};

static PyType_Slot live_slots[] = {
    {Py_tp_new, live_new}, {Py_tp_dealloc, live_dealloc}, {Py_tp_methods, live_methods}, {0, NULL}};

static PyType_Spec live_spec = {"samedraw._core.LiveBits", sizeof(live_bits), 0, Py_TPFLAGS_DEFAULT,
                                live_slots};
