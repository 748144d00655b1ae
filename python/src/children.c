/* Moving generators on, and making their children. One state and many take the same calls. The
 * package makes each child beforehand, like its parent, and these give it its words. */

/* One number, or an array of them. */
typedef struct numbers {
    uint64_t only;
    const uint64_t *items;
    size_t count;
} numbers;

static int to_numbers(PyObject *object, void *out) {
    numbers *n = out;
    if (PyLong_Check(object)) {
        *n = (numbers){.items = &n->only, .count = 1};
        return to_u64(object, &n->only);
    }
    if (!to_words(object, &object)) {
        return false;
    }
    *n = (numbers){.items = data_of(object), .count = size_of(object)};
    return true;
}

static bool to_children(const source *parent, PyObject *object, sdraw_chains *out) {
    source *child = (source *)object;
    if (!PyObject_TypeCheck(object, source_type) || child->rng.engine != parent->rng.engine ||
        (child->role != OWN && child->role != CHAINS) || child->rows) {
        return fail(PyExc_TypeError, "a child must be a new source of its parent's engine");
    }
    *out = child->role == CHAINS ? child->chains : sdraw_chains_of(&child->rng);
    return true;
}

/* The result is the source itself, so there is nothing to lose and no journal is needed. */
static PyObject *source_advance(PyObject *object, PyObject *steps) {
    source *self = (source *)object;
    numbers n;
    call c;
    if (!to_numbers(steps, &n)) {
        return NULL;
    }
    if (self->role == CHAINS) {
        return none_if(succeeded(sdraw_chains_advance(&self->chains, n.items, n.count)));
    }
    self->tie.moved &= n.only <= INT64_MAX; /* a step back is how a caller gets the same again */
    return none_if(begin_unwatched(&c, self, 0) && end(&c, sdraw_rng_advance(&c.rng, n.only)));
}

/* The words of each state, which then moves on by that many calls, in one step. */
static PyObject *source_reserve(PyObject *object, PyObject *count) {
    source *self = (source *)object;
    uint64_t calls;
    sdraw_chains first = {.engine = self->rng.engine, .count = self->chains.count};
    PyObject *words = to_u64(count, &calls) ? new_words(&first) : NULL;
    call c;
    if (!words || !begin_unwatched(&c, self, calls)) {
        Py_XDECREF(words);
        return NULL;
    }
    sdraw_set_host(NULL); /* no other thread may draw between the two calls */
    first.words = data_of(words);
    const sdraw_chains chains = chains_in(&c);
    const sdraw_status status = sdraw_chains_copy(&chains, &first);
    if (!end(&c, status == SDRAW_OK && calls ? sdraw_chains_advance(&chains, &calls, 1) : status)) {
        Py_CLEAR(words);
    }
    return words;
}

static PyObject *source_split(PyObject *object, PyObject *into) {
    sdraw_chains children;
    call c;
    const bool done = to_children((source *)object, into, &children) && begin_alone(&c, object) &&
                      end(&c, sdraw_rng_split(&c.rng, &children));
    return done ? Py_NewRef(into) : NULL;
}

static PyObject *source_fork(PyObject *object, PyObject *into) {
    sdraw_chains children;
    call c;
    if (!to_children((source *)object, into, &children) || !begin(&c, (source *)object, 1)) {
        return NULL;
    }
    const sdraw_chains parents = chains_in(&c);
    return end(&c, sdraw_chains_fork(&parents, &children)) ? Py_NewRef(into) : NULL;
}

/* One step of an address: a name in UTF-8, an id, an array of ids, or a column of names. */
static PyObject *source_derive(PyObject *object, PyObject *args) {
    const source *self = (source *)object;
    PyObject *step;
    PyObject *into;
    sdraw_rng rng;
    sdraw_chains children;
    numbers ids;
    if (!PyArg_ParseTuple(args, "OO", &step, &into) || !to_children(self, into, &children) ||
        (self->role != CHAINS && !get_rng(self, &rng))) {
        return NULL;
    }
    const sdraw_chains parents = self->role == CHAINS ? self->chains : sdraw_chains_of(&rng);
    if (PyTuple_Check(step)) {
        return derive_by_column(&parents, step, &children) ? Py_NewRef(into) : NULL;
    }
    const bool done =
        PyBytes_Check(step)
            ? LONG_WORK(sdraw_chains_derive_name(&parents, PyBytes_AsString(step),
                                                 (size_t)PyBytes_Size(step), &children))
            : to_numbers(step, &ids) &&
                  LONG_WORK(sdraw_chains_derive(&parents, ids.items, ids.count, &children));
    return done ? Py_NewRef(into) : NULL;
}

/* ---- JAX's keys, whose children are keys ---- */

static PyObject *key_fold_in(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_key key;
    uint64_t data;
    return PyArg_ParseTuple(args, "O&O&", to_u64, &key.bits, to_u64, &data)
               ? PyLong_FromUnsignedLongLong(sdraw_key_fold_in(key, data).bits)
               : NULL;
}

static PyObject *key_split(PyObject *Py_UNUSED(module), PyObject *args) {
    sdraw_key key;
    uint64_t count;
    if (!PyArg_ParseTuple(args, "O&O&", to_u64, &key.bits, to_u64, &count)) {
        return NULL;
    }
    PyObject *keys = new_array(SDRAW_U64, 1, &count);
    if (keys && !LONG_WORK(sdraw_key_split(key, data_of(keys), (size_t)count))) {
        Py_CLEAR(keys);
    }
    return keys;
}
