/* Noticing that a stream was copied behind the user's back, so that it would repeat its numbers: by
 * a fork(), or by a tracer that records a function's result once and replays it. */

/* Ties a stream to the process that seeded it. Streams that the user seeded are not tied. */
typedef struct tie {
    enum { UNTIED, TO_GLOBAL, TO_ENTROPY } cause;
    uint64_t fork; /* the library's count of forks, in that process */
} tie;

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

/* A sign that some library may be tracing. It is read at every call, so it runs no Python code. */
typedef struct sign {
    PyObject *owner;
    PyObject *attribute; /* or None, to call the owner */
    PyObject *calm;      /* the reading while nothing is traced */
    PyObject *check;     /* for any other reading; it may raise */
} sign;

static sign signs[4];
static size_t sign_count;

static PyObject *watch(PyObject *Py_UNUSED(module), PyObject *args) {
    sign s;
    if (!PyArg_ParseTuple(args, "OOOO", &s.owner, &s.attribute, &s.calm, &s.check)) {
        return NULL;
    }
    if (sign_count == sizeof signs / sizeof *signs) {
        return none_if(fail(PyExc_RuntimeError, "no more signs of tracing can be watched"));
    }
    Py_INCREF(args); /* for good */
    signs[sign_count++] = s;
    return none_if(true);
}

static bool check_untraced(PyObject *stream) {
    for (const sign *s = signs; s < signs + sign_count; s++) {
        PyObject *reading = s->attribute == Py_None ? PyObject_CallNoArgs(s->owner)
                                                    : PyObject_GetAttr(s->owner, s->attribute);
        if (reading && reading != s->calm) {
            Py_DECREF(reading);
            reading = PyObject_CallFunctionObjArgs(s->check, stream, NULL);
        }
        if (!reading) {
            return false;
        }
        Py_DECREF(reading);
    }
    return true;
}
