/* Noticing that a stream was copied behind the user's back, so that it would repeat its numbers: by
 * a fork(), or by a tracer that records a function's result once and replays it. And the reverse: a
 * checkpoint that runs a function again, and needs the same numbers from a stream that has moved.
 */

/* Ties a stream to the process that seeded it. Streams that the user seeded are not tied. */
typedef struct tie {
    enum { UNTIED, TO_GLOBAL, TO_ENTROPY } cause;
    uint64_t fork; /* the library's count of forks, in that process */
    bool moved;    /* since it was set, and outside a backward pass */
} tie;

/* The stream has been put at a place on purpose. */
static void renew(tie *t) {
    t->fork = sdraw_fork_count();
    t->moved = false;
}

static bool is_inherited(const tie *t) {
    return t->cause != UNTIED && t->fork != sdraw_fork_count();
}

static bool check_own_process(const tie *t) {
    static const char *const origins[] = {
        [TO_GLOBAL] = "the global state", [TO_ENTROPY] = "a state that was made with no seed"};
    if (!is_inherited(t)) {
        return true;
    }
    PyErr_Format(PyExc_RuntimeError,
                 "these numbers come from %s, as it was before this process forked, so every "
                 "worker would get the same ones. Give each piece of work its own state with "
                 "derive(epoch, item), or make a new one in the worker",
                 origins[t->cause]);
    return false;
}

/* A sign of what another library is doing. It is read at every call, so it runs no Python code. */
typedef struct sign {
    PyObject *owner; /* a dict that has `name`, an object that has it, or for None, a function */
    PyObject *name;
    PyObject *calm;       /* the usual reading */
    PyObject *check;      /* for any other reading, it is given the stream, and may raise */
    PyCFunction function; /* the owner's own, if it is written in C and takes no arguments */
    PyObject *function_self;
} sign;

typedef struct signs {
    sign each[8];
    size_t count;
} signs;

static signs of_tracing, of_backward;

static PyObject *watch(PyObject *Py_UNUSED(module), PyObject *args) {
    sign s = {0};
    int backward = false;
    if (!PyArg_ParseTuple(args, "OOOO|p", &s.owner, &s.name, &s.calm, &s.check, &backward)) {
        return NULL;
    }
    signs *list = backward ? &of_backward : &of_tracing;
    if (list->count == sizeof list->each / sizeof *list->each) {
        return none_if(fail(PyExc_RuntimeError, "no more signs can be watched"));
    }
    if (PyCFunction_Check(s.owner) && PyCFunction_GetFlags(s.owner) == METH_NOARGS) {
        s.function = PyCFunction_GetFunction(s.owner);
        s.function_self = PyCFunction_GetSelf(s.owner);
    }
    Py_INCREF(args); /* for good */
    list->each[list->count++] = s;
    return none_if(true);
}

static PyObject *unwatch(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    of_tracing.count = of_backward.count = 0;
    return none_if(true);
}

/* A sign that cannot be read is not calm, and its check is left to find out why. */
static bool is_calm(const sign *s) {
    if (PyDict_CheckExact(s->owner)) {
        return look_up(s->owner, s->name) == s->calm;
    }
    PyObject *reading = s->function          ? s->function(s->function_self, NULL)
                        : s->name == Py_None ? PyObject_CallNoArgs(s->owner)
                                             : PyObject_GetAttr(s->owner, s->name);
    if (!reading) {
        PyErr_Clear();
        return false;
    }
    const bool calm = reading == s->calm;
    Py_DECREF(reading);
    return calm;
}

static bool are_calm(const signs *list) {
    for (size_t i = 0; i < list->count; i++) {
        if (!is_calm(&list->each[i])) {
            return false;
        }
    }
    return true;
}

static bool passes(const sign *s, PyObject *stream) {
    PyObject *result = PyObject_CallFunctionObjArgs(s->check, stream, NULL);
    Py_XDECREF(result);
    return result != NULL;
}

static bool check_untraced(PyObject *stream) {
    for (size_t i = 0; i < of_tracing.count; i++) {
        if (!is_calm(&of_tracing.each[i]) && !passes(&of_tracing.each[i], stream)) {
            return false;
        }
    }
    return true;
}

/* As the stream is about to move. One that a checkpoint's function makes or sets has not moved. */
static bool check_not_rerun(PyObject *stream, tie *t) {
    for (size_t i = 0; i < of_backward.count; i++) {
        if (is_calm(&of_backward.each[i])) {
            t->moved = true;
        } else if (t->moved && !passes(&of_backward.each[i], stream)) {
            return false;
        }
    }
    return true;
}

/* A view of some chains is a new object at each indexing, so the whole answers for its moves. */
static void note_view(tie *view, tie *whole) {
    whole->moved |= are_calm(&of_backward);
    view->moved = whole->moved;
}

static bool check_stream(PyObject *stream, tie *t) {
    return check_untraced(stream) && check_own_process(t) && check_not_rerun(stream, t);
}
