/* What code compiled by Numba calls. python/samedraw/numba/ writes the calls, and answers for their
 * shapes and types. The operations run on any thread, with or without the GIL. */

/* As Emitter.call in _emitter.py lays them out. Every number is an array of the rank 0. */
typedef struct numba_plan {
    uint64_t operation, engine;
    uint64_t width; /* of the state, in words */
    uint64_t calls; /* the sampling calls that the operation makes */
    uint64_t kind, operand_count;
} numba_plan;

typedef struct numba_array {
    uint64_t type, rank;
    void *data;
    const uint64_t *shape;
    const int64_t *strides;
} numba_array;

typedef struct numba_call {
    const numba_plan *plan;
    sdraw_rng rng; /* a copy */
    const numba_array *result, *operands;
} numba_call;

/* A number is an f64, an i64 or a u64. */
static sdraw_param numba_param(const numba_array *array) {
    sdraw_param param =
        sdraw_array((sdraw_type)array->type, array->data, (int)array->rank, array->shape);
    param.strides = array->strides;
    if (!array->shape) {
        memcpy(&param.scalar, array->data, sizeof param.scalar);
        param.data = NULL;
    }
    return param;
}

static uint64_t numba_number(const numba_array *operand) {
    return *(const uint64_t *)operand->data;
}

static size_t numba_count(const numba_array *array, uint64_t first_axis) {
    size_t count = 1;
    for (uint64_t axis = first_axis; axis < array->rank; axis++) {
        count *= (size_t)array->shape[axis];
    }
    return count;
}

/* An operand after the parameters holds the values of a table, which the caller must free. */
static sdraw_status numba_distribution(const numba_call *c, sdraw_distribution *d,
                                       sdraw_table **table) {
    d->kind = (sdraw_kind)c->plan->kind;
    const sdraw_kind_info *info = sdraw_describe(d->kind);
    for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
        d->params[k] = k < info->param_count ? numba_param(&c->operands[k]) : (sdraw_param){0};
    }
    sdraw_status status = SDRAW_OK;
    *table = NULL;
    if (info->table) {
        const sdraw_param values = numba_param(&c->operands[info->param_count]);
        status = sdraw_table_new(d->kind, &values, table);
    }
    d->table = *table;
    return status;
}

static sdraw_status numba_sample(numba_call *c) {
    const numba_array *out = c->result;
    sdraw_distribution d;
    sdraw_table *table;
    sdraw_status status = numba_distribution(c, &d, &table);
    if (status == SDRAW_OK) {
        status = sdraw_rng_fill(&c->rng, &d, (sdraw_type)out->type, (int)out->rank, out->shape,
                                out->data);
    }
    if (table) {
        sdraw_table_free(table);
    }
    return status;
}

/* An endless draw that compiled code has made. Its parameters are numbers, so it borrows none. */
typedef struct numba_endless {
    sdraw_endless values;
    sdraw_table *table;
} numba_endless;

static sdraw_status numba_open_endless(numba_call *c) {
    numba_endless *made = c->result->data;
    sdraw_distribution d;
    const sdraw_status status = numba_distribution(c, &d, &made->table);
    return status != SDRAW_OK
               ? status
               : sdraw_rng_endless(&c->rng, &d, (sdraw_type)c->result->type, 0, &made->values);
}

static void numba_close_endless(void *memory, size_t Py_UNUSED(size), void *Py_UNUSED(info)) {
    sdraw_table_free(((numba_endless *)memory)->table);
}

/* Takes the next value when the buffer is spent, and gives its place in the new one. Threads that
 * wrongly share a draw still stay inside the buffer. */
static size_t numba_refill(sdraw_endless *values) {
    values->next = values->end;
    (void)sdraw_next_as(values, SDRAW_F64);
    return (values->next - 1) % SDRAW_ENDLESS_BUFFER;
}

/* The operand is the size of an element. */
static sdraw_status numba_shuffle(numba_call *c) {
    const size_t item_size = numba_count(c->result, 1) * (size_t)numba_number(c->operands);
    return sdraw_rng_shuffle(&c->rng, c->result->data, (size_t)c->result->shape[0], item_size);
}

static sdraw_status numba_permutation(numba_call *c) {
    return sdraw_rng_permutation(&c->rng, (sdraw_type)c->result->type, c->result->data,
                                 numba_count(c->result, 0));
}

/* The operands are the population, and any weights. */
static sdraw_status numba_choose_distinct(numba_call *c) {
    const sdraw_param weights = numba_param(&c->operands[c->plan->operand_count - 1]);
    return sdraw_rng_choose_distinct(&c->rng, c->result->data, numba_count(c->result, 0),
                                     numba_number(c->operands),
                                     c->plan->operand_count > 1 ? &weights : NULL);
}

static sdraw_status numba_give_child(const numba_call *c, sdraw_status status) {
    memcpy(c->result->data, c->rng.words, (size_t)c->plan->width * sizeof *c->rng.words);
    return status;
}

static sdraw_status numba_fork(numba_call *c) {
    return numba_give_child(c, sdraw_rng_fork(&c->rng, &c->rng));
}

/* Each operand is a step: an id, or the bytes of a name. */
static sdraw_status numba_derive(numba_call *c) {
    sdraw_status status = SDRAW_OK;
    for (uint64_t k = 0; k < c->plan->operand_count && status == SDRAW_OK; k++) {
        const numba_array *step = &c->operands[k];
        status = step->rank > 0
                     ? sdraw_rng_derive_name(&c->rng, step->data, numba_count(step, 0), &c->rng)
                     : sdraw_rng_derive(&c->rng, numba_number(step), &c->rng);
    }
    return numba_give_child(c, status);
}

/* In the order of Operation in _emitter.py. */
static sdraw_status (*const numba_operations[])(numba_call *) = {
    numba_sample,          numba_open_endless, numba_shuffle, numba_permutation,
    numba_choose_distinct, numba_fork,         numba_derive};

/* The counters are taken first, in one step, so that threads never share one. */
static int numba_run(const numba_plan *plan, uint64_t *words, const numba_array *arrays) {
    numba_call c = {.plan = plan,
                    .rng = {.engine = (sdraw_engine)plan->engine},
                    .result = arrays,
                    .operands = arrays + 1};
    const size_t last = (size_t)plan->width - 1;
    for (size_t i = 0; i < SDRAW_MAX_WORDS; i++) {
        c.rng.words[i] = i < last ? words[i] : 0;
    }
    _Atomic uint64_t *counter = (_Atomic uint64_t *)&words[last];
    const uint64_t before =
        plan->calls ? atomic_fetch_add_explicit(counter, plan->calls, memory_order_relaxed) : 0;
    c.rng.words[last] = before;
    const sdraw_status status = numba_operations[plan->operation](&c);
    if (status != SDRAW_OK && plan->calls) { /* unless someone has drawn since */
        uint64_t after = before + plan->calls;
        (void)atomic_compare_exchange_strong(counter, &after, before);
    }
    return (int)status;
}

/* ---- Failures. The rest of this file needs the GIL. ----
 * Numba drops an exception that is raised in a turn of prange, and returns as if all were well. So
 * an exception that is made while a function is still running is kept, and raised as it returns. */

static PyObject *dropped_error;
static THREAD_LOCAL bool has_returned;

/* The exception for a message, or with None, for this thread's latest failure. */
static PyObject *numba_error(PyObject *Py_UNUSED(module), PyObject *message) {
    if (message == Py_None) {
        (void)succeeded(sdraw_last_error_fields().status);
    } else {
        PyErr_SetObject(PyExc_ValueError, message);
    }
    PyObject *type;
    PyObject *error;
    PyObject *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    PyErr_NormalizeException(&type, &error, &traceback);
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    if (!has_returned && !dropped_error) {
        dropped_error = Py_XNewRef(error);
    }
    return error;
}

/* As a function that was given a state returns. True if it must raise instead. */
static int numba_leave(void) {
    PyObject *error = dropped_error;
    dropped_error = NULL;
    has_returned = true;
    if (error) {
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
        Py_DECREF(error);
    }
    return error != NULL;
}

/* As a function is given a state: an array over the state's own words, which keeps it alive. */
static PyObject *numba_enter(PyObject *Py_UNUSED(module), PyObject *object) {
    source *state = (source *)object;
    if (!PyObject_TypeCheck(object, source_type) || (state->role != OWN && state->role != CHAIN)) {
        return PyErr_Format(PyExc_TypeError, "compiled code needs one State");
    }
    if (!check_not_inherited(state)) {
        return NULL;
    }
    Py_CLEAR(dropped_error);
    has_returned = false;
    const npy_intp width = (npy_intp)width_of(state->rng.engine);
    PyObject *words = PyArray_SimpleNewFromData(
        1, &width, NPY_UINT64, state->role == OWN ? state->rng.words : state->chains.words);
    if (words && PyArray_SetBaseObject((PyArrayObject *)words, Py_NewRef(object)) < 0) {
        Py_CLEAR(words);
    }
    return words;
}

/* The addresses of the functions, and where the parts of an endless draw are. */
static PyObject *numba_interface(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
#define ADDRESS(name) #name, PyLong_FromVoidPtr((void *)numba_##name)
#define PLACE(name) #name, (Py_ssize_t)offsetof(sdraw_endless, name)
    return Py_BuildValue("{sN sN sN sN} {sn sn sn sn sn}", ADDRESS(run), ADDRESS(refill),
                         ADDRESS(close_endless), ADDRESS(leave), PLACE(next), PLACE(end),
                         PLACE(buffer), "size", (Py_ssize_t)sizeof(numba_endless), "in_object",
                         (Py_ssize_t)offsetof(endless, values));
#undef ADDRESS
#undef PLACE
}
