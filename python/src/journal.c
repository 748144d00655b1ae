/* Undoing a call after the library has finished it: when Python's own work on the result fails, or
 * a signal has come that would raise before the caller had that result. */

typedef struct move {
    struct move *earlier;
    source *from;
    bool committed;
    sdraw_rng before, after;     /* of one generator */
    uint64_t calls, counter_sum; /* of chains: the calls that each made, and their sum before */
} move;

static THREAD_LOCAL struct journal {
    int depth; /* moves are noted while this is above 0 */
    move *latest;
} journal;

/* Counters only go up, so this shows whether any chain has drawn, without a copy of them all. */
static uint64_t counter_sum(const sdraw_chains *chains) {
    const size_t width = width_of(chains->engine);
    const uint64_t *counters = chains->words + width - 1;
    uint64_t sum = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < chains->count; i++) {
        sum += counters[(chains->rows ? chains->rows[i] : i) * width];
    }
    return sum;
}

/* Unless someone has drawn since, who must not see the same numbers again. */
static void undo(const move *m) {
    sdraw_rng now;
    if (m->from->role == CHAINS) {
        (void)sdraw_chains_advance(&m->from->chains, (const uint64_t[]){0 - m->calls}, 1);
        if (counter_sum(&m->from->chains) != m->counter_sum) {
            (void)sdraw_chains_advance(&m->from->chains, &m->calls, 1);
        }
    } else if (get_rng(m->from, &now) && sdraw_rng_undo(&now, &m->before, &m->after)) {
        (void)moved_rng(m->from, &m->after, &m->before);
    }
}

static bool note(const move *m) {
    move *kept = PyMem_Malloc(sizeof *kept);
    if (!kept) {
        undo(m);
        PyErr_NoMemory();
        return false;
    }
    *kept = *m;
    kept->committed = false;
    kept->earlier = journal.latest;
    journal.latest = kept;
    Py_INCREF((PyObject *)m->from);
    return true;
}

static const move *open_journal(void) {
    journal.depth++;
    return journal.latest;
}

/* The moves so far will stand, whatever happens next. */
static PyObject *commit(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    for (move *m = journal.latest; m; m = m->earlier) {
        m->committed = true;
    }
    return none_if(true);
}

/* Returns `result`; or undoes the moves since `mark`, and returns NULL. Work that gives None has
 * changed the user's items in place, so it is complete whatever signal is waiting. */
static PyObject *close_journal(const move *mark, PyObject *result) {
    if (result && result != Py_None && PyErr_CheckSignals() < 0) {
        Py_CLEAR(result);
    }
    const bool outermost = --journal.depth == 0;
    while (journal.latest && (outermost || (!result && journal.latest != mark))) {
        move *m = journal.latest;
        journal.latest = m->earlier;
        if (!result && !m->committed) {
            undo(m);
        }
        Py_DECREF((PyObject *)m->from);
        PyMem_Free(m);
    }
    return result;
}

/* Calls the first argument with the rest. */
static PyObject *do_work(PyObject *args) {
    PyObject *work = PyTuple_GetItem(args, 0);
    PyObject *rest = work ? PyTuple_GetSlice(args, 1, PyTuple_Size(args)) : NULL;
    PyObject *result = rest ? PyObject_CallObject(work, rest) : NULL;
    Py_XDECREF(rest);
    return result;
}

static PyObject *whole(PyObject *Py_UNUSED(module), PyObject *args) {
    const move *mark = open_journal();
    return close_journal(mark, do_work(args));
}

static PyObject *aside(PyObject *Py_UNUSED(module), PyObject *args) {
    const struct journal suspended = journal;
    journal = (struct journal){0};
    PyObject *result = do_work(args);
    journal = suspended;
    return result;
}
