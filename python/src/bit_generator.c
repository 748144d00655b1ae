/* Bits, the functions through which NumPy's own samplers take our bits. It is also the lock that
 * NumPy holds through each of its calls, which is the one moment at which it can be refused.
 *
 * Bits come from the blocks of an open sampling call, with no need of the GIL. Over a live State,
 * taking the lock closes that call, and the next request opens another. */

typedef struct bits {
    PyObject ob_base;
    source *live;        /* or NULL, when it stands alone with one call */
    struct bits *parked; /* or NULL. If that is open, its call is taken before a new one */
    PyObject *acquire, *release;
    tie tie;
    bitgen_t plain;          /* the functions that NumPy has */
    atomic_bool busy;        /* for the callers of `ctypes` */
    _Atomic uint64_t opened; /* 0 while closed; otherwise, greater for a later call */
    sdraw_bit_source call;
} bits;

static PyTypeObject *bits_type;
static uint64_t calls_opened;

static tie *tie_of_bits(bits *self) {
    return self->live ? &self->live->tie : &self->tie;
}

/* NumPy's functions cannot fail, and some callers take no lock. So where the lock would have
 * refused them after a fork(), they get fresh numbers. */
static void open_call(bits *self) {
    const PyGILState_STATE gil = PyGILState_Ensure();
    sdraw_rng now;
    if (self->opened) {
        /* Another thread has done it meanwhile. */
    } else if (!self->live || is_inherited(&self->live->tie)) {
        (void)sdraw_rng_seed_from_entropy(self->call.engine, &now);
        (void)sdraw_rng_bit_source(&now, &self->call);
    } else if (self->parked && self->parked->opened) {
        self->call = self->parked->call;
        self->parked->opened = 0;
    } else {
        sdraw_rng next;
        do {
            (void)get_rng(self->live, &now);
            next = now;
            (void)sdraw_rng_bit_source(&next, &self->call);
        } while (!moved_rng(self->live, &now, &next));
    }
    self->opened = ++calls_opened;
    PyGILState_Release(gil);
}

static sdraw_bit_source *call_of(void *object) {
    bits *self = object;
    if (!self->opened) {
        open_call(self);
    }
    return &self->call;
}

static uint64_t bits_u64(void *object) {
    return sdraw_bit_source_u64(call_of(object));
}

static uint32_t bits_u32(void *object) {
    return sdraw_bit_source_u32(call_of(object));
}

static double bits_f64(void *object) {
    return sdraw_bit_source_f64(call_of(object));
}

/* A PCG32 has no calls, and is its own source. Its first words are its state and inc. */
#define FROM_PCG32(name, type, next)                                                               \
    static type name(void *object) {                                                               \
        uint64_t *words = ((bits *)object)->live->rng.words;                                       \
        sdraw_pcg32 pcg = {.state = words[0], .inc = words[1]};                                    \
        const type value = next(&pcg);                                                             \
        words[0] = pcg.state;                                                                      \
        return value;                                                                              \
    }

FROM_PCG32(pcg32_u64, uint64_t, sdraw_pcg32_next_u64)
FROM_PCG32(pcg32_u32, uint32_t, sdraw_pcg32_next)
FROM_PCG32(pcg32_f64, double, sdraw_pcg32_next_f64)
FROM_PCG32(pcg32_raw, uint64_t, sdraw_pcg32_next)

/* Numba takes no lock, though its threads may share a Generator. A call is opened outside the turn,
 * since that waits for the GIL. */
#define IN_TURN(name, type, next)                                                                  \
    static type name(void *object) {                                                               \
        bits *self = object;                                                                       \
        if (self->plain.next_uint64 == bits_u64) {                                                 \
            (void)call_of(self);                                                                   \
        }                                                                                          \
        take_turn(&self->busy);                                                                    \
        const type value = self->plain.next(self);                                                 \
        end_turn(&self->busy);                                                                     \
        return value;                                                                              \
    }

IN_TURN(u64_in_turn, uint64_t, next_uint64)
IN_TURN(u32_in_turn, uint32_t, next_uint32)
IN_TURN(f64_in_turn, double, next_double)

static PyObject *bits_in_turn(PyObject *Py_UNUSED(object), PyObject *Py_UNUSED(arguments)) {
    return Py_BuildValue("{sN sN sN}", "next_uint64", PyLong_FromVoidPtr((void *)u64_in_turn),
                         "next_uint32", PyLong_FromVoidPtr((void *)u32_in_turn), "next_double",
                         PyLong_FromVoidPtr((void *)f64_in_turn));
}

/* A trial call finds now whatever would make a later one fail. */
static bool follow(bits *self, source *from) {
    sdraw_rng trial;
    self->live = (source *)Py_NewRef((PyObject *)from);
    return get_rng(from, &trial) &&
           (trial.engine == SDRAW_PCG32 || succeeded(sdraw_rng_bit_source(&trial, &self->call)));
}

static bool take_call(bits *self, PyObject *from) {
    call c;
    self->tie = tie_for_stream((source *)from);
    self->opened = ++calls_opened;
    return begin_alone(&c, from) && end(&c, sdraw_rng_bit_source(&c.rng, &self->call));
}

static PyObject *bits_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    PyObject *from;
    int live;
    PyObject *lock;
    PyObject *parked = NULL;
    if (!PyArg_ParseTuple(args, "O!pO|O!", source_type, &from, &live, &lock, bits_type, &parked)) {
        return NULL;
    }
    bits *self = (bits *)PyType_GenericAlloc(type, 0);
    if (!self) {
        return NULL;
    }
    source *origin = (source *)from;
    if (origin->rng.engine == SDRAW_PCG32) { /* all who draw from it share the first one's lock */
        origin->mutex = origin->mutex ? origin->mutex : Py_NewRef(lock);
        lock = origin->mutex;
    }
    self->parked = (bits *)Py_XNewRef(parked);
    self->acquire = PyObject_GetAttrString(lock, "acquire");
    self->release = self->acquire ? PyObject_GetAttrString(lock, "release") : NULL;
    if (!self->release || !(live ? follow(self, origin) : take_call(self, from))) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void bits_dealloc(PyObject *object) {
    bits *self = (bits *)object;
    Py_XDECREF((PyObject *)self->live);
    Py_XDECREF((PyObject *)self->parked);
    Py_XDECREF(self->acquire);
    Py_XDECREF(self->release);
    free_instance(object);
}

/* The caller keeps this object alive as long as the capsule's owner. */
static PyObject *bits_bind(PyObject *object, PyObject *capsule) {
    const source *live = ((bits *)object)->live;
    bitgen_t *bitgen = PyCapsule_GetPointer(capsule, "BitGenerator");
    if (bitgen) {
        *bitgen = live && live->rng.engine == SDRAW_PCG32
                      ? (bitgen_t){object, pcg32_u64, pcg32_u32, pcg32_f64, pcg32_raw}
                      : (bitgen_t){object, bits_u64, bits_u32, bits_f64, bits_u64};
        ((bits *)object)->plain = *bitgen;
    }
    return none_if(bitgen != NULL);
}

static PyObject *bits_acquire(PyObject *object, PyObject *args, PyObject *keywords) {
    bits *self = (bits *)object;
    if (!check_stream(object, tie_of_bits(self))) {
        return NULL;
    }
    PyObject *held = PyObject_Call(self->acquire, args, keywords);
    if (held == Py_True && self->live) {
        self->opened = 0;
        if (self->parked) {
            self->parked->opened = 0;
        }
    }
    return held;
}

static PyObject *bits_release(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    return PyObject_CallNoArgs(((bits *)object)->release);
}

static PyObject *bits_save(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    const bits *self = (bits *)object;
    return Py_BuildValue("iNK", (int)self->call.engine, tuple_of(self->call.key, SDRAW_MAX_WORDS),
                         (unsigned long long)sdraw_bit_source_position(&self->call));
}

static PyObject *bits_resume(PyObject *object, PyObject *args) {
    bits *self = (bits *)object;
    PyObject *words;
    uint64_t position;
    uint64_t key[SDRAW_MAX_WORDS] = {0};
    if (!PyArg_ParseTuple(args, "O&O&", to_words, &words, to_u64, &position)) {
        return NULL;
    }
    memcpy(key, data_of(words), Py_MIN(size_of(words), SDRAW_MAX_WORDS) * sizeof *key);
    if (!succeeded(sdraw_bit_source_resume(self->call.engine, key, position, &self->call))) {
        return NULL;
    }
    self->opened = ++calls_opened;
    renew(&self->tie);
    return none_if(true);
}

static PyObject *bits_close(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    ((bits *)object)->opened = 0;
    return none_if(true);
}

static PyObject *bits_opened(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    return PyLong_FromUnsignedLongLong(((bits *)object)->opened);
}

static PyObject *bits_is_tied(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    return PyBool_FromLong(tie_of_bits((bits *)object)->cause != UNTIED);
}

static PyMethodDef bits_methods[] = {
    {"acquire", (PyCFunction)(void (*)(void))bits_acquire, METH_VARARGS | METH_KEYWORDS, NULL},
    {"__enter__", (PyCFunction)(void (*)(void))bits_acquire, METH_VARARGS | METH_KEYWORDS, NULL},
    {"release", bits_release, METH_NOARGS, NULL},
    {"__exit__", bits_release, METH_VARARGS, NULL},
    {"bind", bits_bind, METH_O, NULL},
    {"save", bits_save, METH_NOARGS, NULL},
    {"resume", bits_resume, METH_VARARGS, NULL},
    {"in_turn", bits_in_turn, METH_NOARGS, NULL},
    {"close", bits_close, METH_NOARGS, NULL},
    {"opened", bits_opened, METH_NOARGS, NULL},
    {"is_tied", bits_is_tied, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL}};

static PyType_Slot bits_slots[] = {
    {Py_tp_new, bits_new}, {Py_tp_dealloc, bits_dealloc}, {Py_tp_methods, bits_methods}, {0, NULL}};

static PyType_Spec bits_spec = {"samedraw._core.Bits", sizeof(bits), 0, Py_TPFLAGS_DEFAULT,
                                bits_slots};
