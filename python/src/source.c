/* Source, the base of everything that has samplers, and where its generator is kept. */

typedef enum role {
    OWN,      /* in `rng` */
    STAND_IN, /* likewise, but it refuses to draw in the child of a fork() */
    GLOBAL,   /* the library's global state */
    CURRENT,  /* none: it stands for the target of the innermost scope */
    CHAIN,    /* one row of `words` */
    CHAINS,
    ROLE_COUNT
} role;

static const char *const role_names[ROLE_COUNT] = {"own",     "stand-in", "global",
                                                   "current", "chain",    "chains"};

typedef struct source {
    PyObject ob_base;
    role role;
    sdraw_rng rng;       /* its engine and real type hold for every role */
    uint64_t is_shared;  /* by Numba's threads, for good. Compiled code finds it after `rng` */
    tie tie;             /* and this after that. The library keeps the global state's */
    sdraw_chains chains; /* over the two arrays below; for other roles, only a count of 1 */
    PyObject *words;     /* a row for each stored state */
    PyObject *rows;      /* which of those, or NULL for all */
    PyObject *mutex;     /* of a PCG32, whose words NumPy moves without the GIL; or NULL */
    bool is_lent;        /* to compiled code, which may move its counter without the GIL */
    bool is_placeholder; /* a tracer's, so that each call on it goes to the hook */
} source;

static PyTypeObject *source_type;

static bool attach_chains(source *self, PyObject *words, PyObject *rows) {
    const size_t stored = size_of(words) / width_of(self->rng.engine);
    self->words = Py_NewRef(words);
    self->rows = Py_XNewRef(rows);
    self->chains = (sdraw_chains){.engine = self->rng.engine,
                                  .real_type = self->rng.real_type,
                                  .count = rows ? size_of(rows) : stored,
                                  .words = data_of(words),
                                  .rows = rows ? data_of(rows) : NULL};
    bool fits = PyArray_ISWRITEABLE((PyArrayObject *)words) &&
                (self->role == CHAINS || (self->role == CHAIN && self->chains.count == 1));
    for (size_t i = 0; rows && i < self->chains.count; i++) {
        fits &= self->chains.rows[i] < stored;
    }
    return fits || fail(PyExc_ValueError, "the chains' rows do not fit their storage");
}

static PyObject *source_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    const char *name;
    source *like = NULL;
    PyObject *words = NULL;
    PyObject *rows = NULL;
    if (!PyArg_ParseTuple(args, "s|O!O&O&", &name, source_type, &like, to_words, &words, to_words,
                          &rows)) {
        return NULL;
    }
    int found = 0;
    while (found < ROLE_COUNT && strcmp(name, role_names[found]) != 0) {
        found++;
    }
    if (found == ROLE_COUNT || (found >= CHAIN && !words)) {
        return PyErr_Format(PyExc_ValueError, "there is no source of the role %s", name);
    }
    source *self = (source *)PyType_GenericAlloc(type, 0);
    if (!self) {
        return NULL;
    }
    self->role = (role)found;
    self->tie.cause = self->role == STAND_IN ? TO_GLOBAL : UNTIED;
    self->rng.engine = like ? like->rng.engine : self->rng.engine;
    self->rng.real_type = like ? like->rng.real_type : SDRAW_F64;
    self->chains.count = 1;
    if (like && like->role == CHAINS && (self->role == CHAIN || rows)) {
        note_view(&self->tie, &like->tie);
    }
    if (words && !attach_chains(self, words, rows)) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void free_instance(PyObject *object) {
    PyTypeObject *type = Py_TYPE(object);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(object);
    Py_DECREF(type);
}

static void source_dealloc(PyObject *object) {
    Py_XDECREF(((source *)object)->words);
    Py_XDECREF(((source *)object)->rows);
    Py_XDECREF(((source *)object)->mutex);
    free_instance(object);
}

/* The source itself, or for the module-level samplers, the target of the innermost scope. */
static PyObject *source_resolve(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    if (((source *)object)->role != CURRENT) {
        return Py_NewRef(object);
    }
    PyObject *scope = PyObject_CallNoArgs(package.current_scope);
    PyObject *target = scope ? Py_XNewRef(PyTuple_GetItem(scope, 0)) : NULL;
    Py_XDECREF(scope);
    if (target && !PyObject_TypeCheck(target, source_type)) {
        Py_CLEAR(target);
        fail(PyExc_TypeError, "a scope must hold a State");
    }
    return target;
}

static bool has_one_state(const source *self) {
    return (self->role != CHAINS && self->role != CURRENT) ||
           fail(PyExc_TypeError, "this needs one generator");
}

static bool get_rng(const source *self, sdraw_rng *out) {
    *out = self->rng;
    if (self->role == GLOBAL && !succeeded(sdraw_get_global(out))) {
        return false;
    }
    if (self->role == CHAIN) {
        memcpy(out->words, self->chains.words, width_of(out->engine) * sizeof *out->words);
    }
    out->real_type = self->rng.real_type;
    return has_one_state(self);
}

static uint64_t *words_of(source *self) {
    return self->role == CHAIN ? self->chains.words : self->rng.words;
}

/* Takes the source's generator from `now` to `next`, a later or earlier point of its stream. It
 * stays put if compiled code, which needs no GIL, has drawn since `now`. */
static bool moved_rng(source *self, const sdraw_rng *now, const sdraw_rng *next) {
    const sdraw_engine_info *engine = sdraw_describe_engine(now->engine);
    const int last = engine->words - 1;
    if (self->role == GLOBAL) { /* setting it would count as seeding it */
        (void)sdraw_rng_advance(NULL, next->words[last] - now->words[last]);
    } else if (engine->counts_calls) {
        return moved_counter(&words_of(self)[last], now->words[last], next->words[last]);
    } else {
        memcpy(self->rng.words, next->words, sizeof next->words);
    }
    return true;
}

static bool fail_for_clash(void) {
    return fail(PyExc_RuntimeError,
                "a compiled function on another thread drew from this state during the call. Give "
                "each thread its own state, by derive or split");
}

/* Seeds the source. It keeps its real type. */
static bool set_rng(source *self, sdraw_rng rng) {
    if (self->role > GLOBAL) {
        return fail(PyExc_TypeError, "this source cannot be seeded");
    }
    if (self->role == GLOBAL && !succeeded(sdraw_set_global(&rng))) {
        return false;
    }
    rng.real_type = self->rng.real_type;
    self->rng = rng;
    renew(&self->tie);
    return true;
}

static bool check_not_inherited(const source *from) {
    return from->role == GLOBAL ? succeeded(sdraw_rng_advance(NULL, 0))
                                : check_own_process(&from->tie);
}

/* Afterwards NumPy is not drawing from the source, and cannot begin while the GIL is held. */
static bool wait_for_numpy(const source *from) {
    if (!from->mutex) {
        return true;
    }
    PyObject *held = PyObject_CallMethod(from->mutex, "acquire", NULL);
    PyObject *released = held ? PyObject_CallMethod(from->mutex, "release", NULL) : NULL;
    Py_XDECREF(held);
    Py_XDECREF(released);
    return released != NULL;
}

/* For what goes on giving the values of one of the source's calls. */
static tie tie_for_stream(const source *from) {
    return (tie){.cause = from->role == GLOBAL ? TO_GLOBAL : from->tie.cause,
                 .fork = sdraw_fork_count()};
}

static PyObject *source_get(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    sdraw_rng rng;
    return get_rng((source *)object, &rng) ? tuple_of(rng.words, width_of(rng.engine)) : NULL;
}

static PyObject *get_role(PyObject *object, void *Py_UNUSED(closure)) {
    return PyUnicode_FromString(role_names[((source *)object)->role]);
}

static PyObject *get_storage(PyObject *object, void *Py_UNUSED(closure)) {
    const source *self = (source *)object;
    return PyTuple_Pack(2, self->words ? self->words : Py_None, self->rows ? self->rows : Py_None);
}

static PyObject *get_engine(PyObject *object, void *Py_UNUSED(closure)) {
    return PyLong_FromLong(((source *)object)->rng.engine);
}

static PyObject *get_real_type(PyObject *object, void *Py_UNUSED(closure)) {
    return PyUnicode_FromString(value_types[((source *)object)->rng.real_type].name);
}

static int set_real_type(PyObject *object, PyObject *name, void *Py_UNUSED(closure)) {
    source *self = (source *)object;
    if (!to_type(name ? name : Py_None, &self->rng.real_type)) {
        return -1;
    }
    self->chains.real_type = self->rng.real_type;
    return 0;
}

static PyObject *source_make_placeholder(PyObject *object, PyObject *Py_UNUSED(arguments)) {
    ((source *)object)->is_placeholder = true;
    return Py_NewRef(object);
}

static PyGetSetDef source_attributes[] = {{"_role", get_role, NULL, NULL, NULL},
                                          {"_storage", get_storage, NULL, NULL, NULL},
                                          {"_engine", get_engine, NULL, NULL, NULL},
                                          {"_real_type", get_real_type, set_real_type, NULL, NULL},
                                          {NULL, NULL, NULL, NULL, NULL}};
