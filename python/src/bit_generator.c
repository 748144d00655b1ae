/* The functions through which NumPy's own samplers take our bits. The caller keeps what it binds
 * alive as long as the capsule's owner. */

static uint64_t bits_u64(void *bits) {
    return sdraw_bit_source_u64(bits);
}

static uint32_t bits_u32(void *bits) {
    return sdraw_bit_source_u32(bits);
}

static double bits_f64(void *bits) {
    return sdraw_bit_source_f64(bits);
}

typedef struct bit_source {
    PyObject ob_base;
    sdraw_bit_source bits;
} bit_source;

static PyObject *bits_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    PyObject *from;
    if (!PyArg_ParseTuple(args, "O!", source_type, &from)) {
        return NULL;
    }
    bit_source *self = (bit_source *)PyType_GenericAlloc(type, 0);
    call c;
    if (self && !(begin_alone(&c, from) && end(&c, sdraw_rng_bit_source(&c.rng, &self->bits)))) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static PyObject *bind(PyObject *capsule, bitgen_t functions) {
    bitgen_t *bitgen = PyCapsule_GetPointer(capsule, "BitGenerator");
    if (bitgen) {
        *bitgen = functions;
    }
    return none_if(bitgen != NULL);
}

static PyObject *bits_bind(PyObject *object, PyObject *capsule) {
    return bind(capsule, (bitgen_t){.state = &((bit_source *)object)->bits,
                                    .next_uint64 = bits_u64,
                                    .next_uint32 = bits_u32,
                                    .next_double = bits_f64,
                                    .next_raw = bits_u64});
}

static PyObject *bits_save(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    const sdraw_bit_source *bits = &((bit_source *)object)->bits;
    return Py_BuildValue("iNK", (int)bits->engine, tuple_of(bits->key, SDRAW_MAX_WORDS),
                         (unsigned long long)sdraw_bit_source_position(bits));
}

static PyObject *bits_resume(PyObject *object, PyObject *args) {
    sdraw_bit_source *bits = &((bit_source *)object)->bits;
    PyObject *words;
    uint64_t position;
    uint64_t key[SDRAW_MAX_WORDS] = {0};
    if (!PyArg_ParseTuple(args, "O&O&", to_words, &words, to_u64, &position)) {
        return NULL;
    }
    memcpy(key, data_of(words), Py_MIN(size_of(words), SDRAW_MAX_WORDS) * sizeof *key);
    return none_if(succeeded(sdraw_bit_source_resume(bits->engine, key, position, bits)));
}

static PyMethodDef bits_methods[] = {{"bind", bits_bind, METH_O, NULL},
                                     {"save", bits_save, METH_NOARGS, NULL},
                                     {"resume", bits_resume, METH_VARARGS, NULL},
                                     {NULL, NULL, 0, NULL}};

static PyType_Slot bits_slots[] = {{Py_tp_new, bits_new},
                                   {Py_tp_dealloc, free_instance},
                                   {Py_tp_methods, bits_methods},
                                   {0, NULL}};

static PyType_Spec bits_spec = {"samedraw._core.BitSource", sizeof(bit_source), 0,
                                Py_TPFLAGS_DEFAULT, bits_slots};

/* ---- A PCG32 is its own source, and stays live. Its first words are its state and inc. ---- */

#define FROM_PCG32(name, type, next)                                                               \
    static type name(void *rng) {                                                                  \
        uint64_t *words = ((sdraw_rng *)rng)->words;                                               \
        sdraw_pcg32 pcg = {.state = words[0], .inc = words[1]};                                    \
        const type value = next(&pcg);                                                             \
        words[0] = pcg.state;                                                                      \
        return value;                                                                              \
    }

FROM_PCG32(pcg32_u64, uint64_t, sdraw_pcg32_next_u64)
FROM_PCG32(pcg32_u32, uint32_t, sdraw_pcg32_next)
FROM_PCG32(pcg32_f64, double, sdraw_pcg32_next_f64)
FROM_PCG32(pcg32_raw, uint64_t, sdraw_pcg32_next)

static PyObject *pcg32_bind(PyObject *Py_UNUSED(module), PyObject *args) {
    source *from;
    PyObject *capsule;
    if (!PyArg_ParseTuple(args, "O!O", source_type, &from, &capsule)) {
        return NULL;
    }
    return bind(capsule, (bitgen_t){.state = &from->rng,
                                    .next_uint64 = pcg32_u64,
                                    .next_uint32 = pcg32_u32,
                                    .next_double = pcg32_f64,
                                    .next_raw = pcg32_raw});
}
