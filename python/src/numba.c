/* What code compiled by Numba calls. python/samedraw/numba/ writes the calls, and answers for their
 * shapes and types. Most go straight to the library. The first part of this file runs on any
 * thread, with or without the GIL. */

/* An endless draw that compiled code has made. Its parameters are numbers, so it borrows none. */
typedef struct numba_endless {
    guarded_endless draw;
    sdraw_table *table;
} numba_endless;

static sdraw_status numba_open_endless(sdraw_rng *rng, const tie *of_state, sdraw_kind kind,
                                       const sdraw_param *operands, sdraw_type type,
                                       numba_endless *made) {
    made->draw.tie = (tie){.cause = of_state->cause, .fork = of_state->fork};
    atomic_init(&made->draw.readers.holder, NO_HOLDER);
    atomic_init(&made->draw.readers.busy, false);
    sdraw_distribution d;
    const sdraw_status status = prepare_operands(kind, operands, &d, &made->table);
    return status == SDRAW_OK ? sdraw_rng_endless(rng, &d, type, 0, &made->draw.values) : status;
}

static void numba_close_endless(void *memory, size_t Py_UNUSED(size), void *Py_UNUSED(info)) {
    sdraw_table_free(((numba_endless *)memory)->table);
}

/* As a draw goes where other threads can reach it. A variable that is not yet set has none. */
static void numba_share(guarded_endless *draw) {
    if (draw) {
        set_holder(&draw->readers, MANY_HOLDERS);
    }
}

static THREAD_LOCAL tie broken_tie; /* until numba_blame takes it */

/* Only what is shared needs to ask. That takes in whatever a container has carried over a fork. */
static int numba_is_inherited(const tie *t) {
    if (!is_inherited(t)) {
        return false;
    }
    broken_tie = *t;
    return true;
}

/* For when the buffer is spent or shared. `out` has 8 bytes, of which a value takes `size`. True if
 * it fails. */
static int numba_next(guarded_endless *draw, size_t size, void *out) {
    sdraw_endless *values = &draw->values;
    if (numba_is_inherited(&draw->tie)) {
        return true;
    }
    take_turn(&draw->readers.busy);
    if (values->next < values->end) {
        values->next++;
    } else {
        (void)sdraw_next_as(values, SDRAW_F64);
    }
    memcpy(out, (const char *)&values->buffer + (values->next - 1) * size, sizeof(uint64_t));
    end_turn(&draw->readers.busy);
    return false;
}

static uint64_t numba_thread(void) {
    return PyThread_get_thread_ident();
}

/* Of the call that has last failed on this thread. */
static THREAD_LOCAL unsigned long failed_for; /* the thread that gave Numba its state */
static THREAD_LOCAL tie failed_by;            /* untied, unless a fork was the cause */

static void numba_blame(uint64_t caller) {
    failed_for = (unsigned long)caller;
    failed_by = broken_tie;
    broken_tie.cause = UNTIED;
}

/* ---- A call from Python, and its failure. The rest of this file needs the GIL. ----
 * Numba drops an exception that is raised in a turn of prange, and returns as if all were well. So
 * one that is made while a function is still running is kept for the thread that called it. */

static PyObject *dropped_errors; /* by thread */
static THREAD_LOCAL bool is_in_call;
static THREAD_LOCAL endless *held_draws;

static void keep_dropped(unsigned long thread, PyObject *error) {
    PyObject *key = PyLong_FromUnsignedLong(thread);
    if (!key || PyDict_SetItem(dropped_errors, key, error) < 0) {
        PyErr_WriteUnraisable(error);
    }
    Py_XDECREF(key);
}

/* This thread's, or NULL. */
static PyObject *find_dropped(bool forgets) {
    if (PyDict_Size(dropped_errors) == 0) {
        return NULL;
    }
    PyObject *key = PyLong_FromUnsignedLong(PyThread_get_thread_ident());
    PyObject *error = key ? Py_XNewRef(PyDict_GetItem(dropped_errors, key)) : NULL;
    if (error && forgets) {
        (void)PyDict_DelItem(dropped_errors, key);
    }
    Py_XDECREF(key);
    return error;
}

static PyObject *error_for(const char *message) {
    if (*message) {
        PyErr_SetString(PyExc_ValueError, message);
    } else if (check_own_process(&failed_by)) {
        (void)succeeded(sdraw_last_error_fields().status);
    }
    PyObject *type;
    PyObject *error;
    PyObject *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    PyErr_NormalizeException(&type, &error, &traceback);
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    return error;
}

/* A turn that fails on the caller's own thread leaves its error set. Numba then runs Python code to
 * box the result, which could clear the error. So the interpreter calls this before that code. */
static int raise_if_set(void *Py_UNUSED(nothing)) {
    return PyErr_Occurred() ? -1 : 0;
}

/* The __new__ of Failure in _emitter.py. The message is empty for this thread's latest failure,
 * and absent for the one that was kept for it.
 *
 * A function whose states are all inside containers does not pass numba_leave. So a worker also has
 * the interpreter raise `failure` in the caller's thread, as soon as that is back in Python. */
static PyObject *numba_error(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *failure;
    const char *message = NULL;
    if (!PyArg_ParseTuple(args, "O|s", &failure, &message)) {
        return NULL;
    }
    if (!message) {
        PyObject *kept = find_dropped(false);
        return kept ? kept : error_for("a draw failed in a turn of prange");
    }
    PyObject *error = error_for(message);
    const unsigned long thread = PyThread_get_thread_ident();
    const bool is_worker = !PyEval_GetFrame(); /* Numba's own threads run no Python */
    if (is_worker && failed_for != thread) {
        keep_dropped(failed_for, error);
        (void)PyThreadState_SetAsyncExc(failed_for, failure);
    } else if (is_in_call) {
        keep_dropped(thread, error);
    } else {
        (void)Py_AddPendingCall(raise_if_set, NULL);
    }
    return error;
}

/* As a function that was given a state or an endless draw returns. True if it must raise. */
static int numba_leave(void) {
    is_in_call = false;
    while (held_draws) {
        endless *held = held_draws;
        held_draws = held->next_held;
        if (holder_of(&held->draw.readers) != MANY_HOLDERS) {
            set_holder(&held->draw.readers, NO_HOLDER);
        }
        Py_DECREF((PyObject *)held);
    }
    PyObject *error = find_dropped(true);
    if (error) {
        (void)PyThreadState_SetAsyncExc(PyThread_get_thread_ident(), NULL);
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
        Py_DECREF(error);
    }
    return error != NULL;
}

static void enter_call(void) {
    Py_XDECREF(find_dropped(true));
    is_in_call = true;
}

/* As a function is given a state: an array over the state's own words, which keeps it alive. */
static PyObject *numba_enter(PyObject *Py_UNUSED(module), PyObject *object) {
    source *state = (source *)object;
    if (!PyObject_TypeCheck(object, source_type) || (state->role != OWN && state->role != CHAIN)) {
        return PyErr_Format(PyExc_TypeError, "compiled code needs one State");
    }
    enter_call();
    state->is_lent = true;
    const npy_intp width = (npy_intp)width_of(state->rng.engine);
    PyObject *words = PyArray_SimpleNewFromData(1, &width, NPY_UINT64, words_of(state));
    if (words && PyArray_SetBaseObject((PyArrayObject *)words, Py_NewRef(object)) < 0) {
        Py_CLEAR(words);
    }
    return words;
}

/* A chain's words are in no sdraw_rng, and other objects reach them, so it counts as shared. So
 * does an inherited state, which may be derived from but not drawn from. */
static sdraw_rng *numba_home(source *state) {
    _Static_assert(offsetof(source, is_shared) == offsetof(source, rng) + sizeof(sdraw_rng) &&
                       offsetof(source, tie) == offsetof(source, is_shared) + sizeof(uint64_t),
                   "as _HOME in _emitter.py");
    state->is_shared |= state->role == CHAIN || is_inherited(&state->tie);
    return &state->rng;
}

/* As a function is given an endless draw, which is then this thread's until it returns. */
static guarded_endless *numba_hold(endless *object) {
    readers *r = &object->draw.readers;
    if (!check_not_held(r)) {
        return NULL;
    }
    enter_call();
    if (holder_of(r) == NO_HOLDER) {
        set_holder(r, PyThread_get_thread_ident());
        object->next_held = held_draws;
        held_draws = (endless *)Py_NewRef((PyObject *)object);
    }
    return &object->draw;
}

/* The addresses of the functions, and where the parts of an endless draw are. */
static PyObject *numba_interface(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    // clang-format off
#define AT(function) {#function, (void *)(function)}
    static const struct { const char *name; void *address; } functions[] = {
        AT(fill_from_operands), AT(numba_open_endless), AT(numba_close_endless), AT(numba_share),
        AT(numba_next), AT(numba_blame), AT(numba_leave), AT(numba_home), AT(numba_hold), AT(moved_counter),
        AT(check_one_reading), AT(numba_thread), AT(numba_is_inherited),
        AT(sdraw_rng_shuffle), AT(sdraw_rng_permutation), AT(sdraw_rng_choose_distinct),
        AT(sdraw_rng_fork), AT(sdraw_rng_derive), AT(sdraw_rng_derive_name),
        AT(sdraw_rng_value), AT(sdraw_rng_random_f64), AT(sdraw_rng_uniform_f64),
        AT(sdraw_rng_normal_f64), AT(sdraw_rng_exponential_f64), AT(sdraw_rng_gamma_f64),
        AT(sdraw_rng_weighted_index), AT(sdraw_exp_f64), AT(sdraw_expm1_f64),
        AT(sdraw_log_f64), AT(sdraw_log1p_f64), AT(sdraw_sin_f64), AT(sdraw_cos_f64),
        AT(sdraw_lgamma_f64), AT(sdraw_pow_f64), AT(quantiles_of_operands)};
#undef AT
    // clang-format on
    dropped_errors = dropped_errors ? dropped_errors : PyDict_New();
    PyObject *addresses = dropped_errors ? PyDict_New() : NULL;
    for (size_t i = 0; addresses && i < sizeof functions / sizeof *functions; i++) {
        PyObject *address = PyLong_FromVoidPtr(functions[i].address);
        if (!address || PyDict_SetItemString(addresses, functions[i].name, address) < 0) {
            Py_CLEAR(addresses);
        }
        Py_XDECREF(address);
    }
#define PLACE(name, part) name, (Py_ssize_t)offsetof(guarded_endless, part)
    return Py_BuildValue("N {sn sn sn sn sn si}", addresses, PLACE("holder", readers.holder),
                         PLACE("next", values.next), PLACE("end", values.end),
                         PLACE("buffer", values.buffer), "size", (Py_ssize_t)sizeof(numba_endless),
                         "many_holders", MANY_HOLDERS);
#undef PLACE
}
