/* The one path into the library for work that may be long or may move a generator. The library
 * gives up the GIL and looks for Ctrl-C through the host below, and undoes a call that fails.
 *
 * A generator may live in a row of an array, so the library gets a copy. That is written back
 * whenever other Python code may run, and read again afterwards. */

typedef struct call {
    move move;      /* `after` is the generator as it was last read or written back */
    sdraw_rng rng;  /* the library's copy; unused for chains, which it moves in place */
    bool disturbed; /* someone else drew meanwhile */
    bool clashed;   /* and with the same counter */
} call;

static THREAD_LOCAL call *running; /* NULL unless the library has a copy */

static bool same_words(const sdraw_rng *a, const sdraw_rng *b) {
    return memcmp(a->words, b->words, sizeof a->words) == 0;
}

static void write_back(call *c) {
    if (c && !same_words(&c->rng, &c->move.after)) {
        c->clashed |= !moved_rng(c->move.from, &c->move.after, &c->rng);
        c->move.after = c->rng;
    }
}

static void read_again(call *c) {
    if (c && get_rng(c->move.from, &c->rng)) {
        c->disturbed |= !same_words(&c->rng, &c->move.after);
        c->move.after = c->rng;
    }
}

static void *release_gil(void) {
    write_back(running);
    return PyEval_SaveThread();
}

static void retake_gil(void *released) {
    PyEval_RestoreThread(released);
    read_again(running);
}

/* A signal's handler may draw too, and is no part of the call that it interrupts. */
static bool run_signal_handlers(void) {
    call *c = running;
    const struct journal suspended = journal;
    const sdraw_host *host = sdraw_set_host(NULL);
    write_back(c);
    running = NULL;
    journal = (struct journal){0};
    const bool raised = PyErr_CheckSignals() < 0;
    journal = suspended;
    running = c;
    read_again(c);
    sdraw_set_host(host);
    return raised;
}

static const sdraw_host python_host = {
    .interrupted = run_signal_handlers, .unlock = release_gil, .lock = retake_gil};

/* Between calls there is no host, since XLA and NumPy may call the library without the GIL. */
static bool leave(sdraw_status status) {
    sdraw_set_host(NULL);
    return succeeded(status);
}

/* For work that moves no generator. */
#define LONG_WORK(work) (sdraw_set_host(&python_host), leave(work))

/* For callers that only read the source, or that answer for running a function again. */
static bool begin_unwatched(call *c, source *from, uint64_t calls) {
    c->move.from = from;
    c->disturbed = c->clashed = false;
    if (from->role == CHAINS) {
        c->move.calls = calls;
        c->move.counter_sum = journal.depth > 0 ? counter_sum(&from->chains) : 0;
    } else if (check_not_inherited(from) && wait_for_numpy(from) && get_rng(from, &c->rng)) {
        c->move.before = c->move.after = c->rng;
        running = c;
    } else {
        return false;
    }
    sdraw_set_host(&python_host);
    return true;
}

/* Use as `begin(...) && end(&c, sdraw_...(&c.rng, ...))`. Chains will each make `calls` calls. */
static bool begin(call *c, source *from, uint64_t calls) {
    return check_not_rerun((PyObject *)from, &from->tie) && begin_unwatched(c, from, calls);
}

static bool begin_alone(call *c, PyObject *from) {
    return has_one_state((source *)from) && begin(c, (source *)from, 0);
}

static bool end(call *c, sdraw_status status) {
    write_back(running);
    running = NULL;
    return leave(status) && (!c->clashed || fail_for_clash()) &&
           (journal.depth == 0 || c->disturbed || note(&c->move));
}

/* The source of a call that has begun, as one chain or many. */
static sdraw_chains chains_in(call *c) {
    return c->move.from->role == CHAINS ? c->move.from->chains : sdraw_chains_of(&c->rng);
}
