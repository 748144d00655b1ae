/* Source._sample, which every sampler calls. It finishes the plain calls itself: those whose
 * arguments need no conversion. The rest goes to _sampling.py. */

enum { NAME, SIZE, DTYPE, OUT, FIRST_PARAM };

/* Python's overhead is lost in a longer call than this, and no count below it can overflow. */
#define LONGEST_PLAIN (1 << 22)

/* A call of this many values is over within a millisecond, so Ctrl-C comes before it or after. */
#define LONGEST_INSTANT (1 << 16)

static bool is_plain_axis(PyObject *size, request *r, uint64_t *length) {
    int64_t count;
    if (r->rank == SDRAW_MAX_RANK || !is_plain_integer(size, &count) || count < 0 ||
        count > LONGEST_PLAIN || *length > LONGEST_PLAIN) {
        return false;
    }
    r->shape[r->rank++] = (uint64_t)count;
    *length *= (uint64_t)count;
    return *length <= LONGEST_PLAIN;
}

static bool is_plain_size(const source *from, PyObject *size, request *r) {
    uint64_t length = r->shape[0] = from->chains.count;
    r->rank = from->role == CHAINS;
    if (!PyTuple_CheckExact(size)) {
        return size == Py_None ? length <= LONGEST_PLAIN : is_plain_axis(size, r, &length);
    }
    for (Py_ssize_t axis = 0; axis < PyTuple_Size(size); axis++) {
        if (!is_plain_axis(PyTuple_GetItem(size, axis), r, &length)) {
            return false;
        }
    }
    return true;
}

/* The draw takes the array's shape, whose first axis must count the chains if there are any. */
static bool is_plain_shape(const source *from, PyArrayObject *array, request *r) {
    r->rank = PyArray_NDIM(array);
    for (int axis = 0; axis < r->rank && axis < SDRAW_MAX_RANK; axis++) {
        r->shape[axis] = (uint64_t)PyArray_DIM(array, axis);
    }
    return r->rank <= SDRAW_MAX_RANK && PyArray_SIZE(array) <= LONGEST_PLAIN &&
           (from->role != CHAINS || (r->rank > 0 && r->shape[0] == from->chains.count));
}

static bool is_plain_out(const source *from, PyObject *const *args, request *r) {
    PyArrayObject *out = (PyArrayObject *)args[OUT];
    if (!PyArray_CheckExact(args[OUT]) || !is_dense_output(out) || args[SIZE] != Py_None ||
        args[DTYPE] != Py_None) {
        return false;
    }
    r->type = type_of_array(out);
    return r->type != SDRAW_DEFAULT_TYPE && is_plain_shape(from, out, r);
}

/* Numbers, and arrays of one shape that need no conversion. `shaped` gets one of the arrays. */
static bool are_plain_params(PyObject *const *params, int count, request *r,
                             PyArrayObject **shaped) {
    for (int k = 0; k < count; k++) {
        if (!PyArray_CheckExact(params[k])) {
            if (!is_plain_scalar(params[k], &r->distribution.params[k])) {
                return false;
            }
            continue;
        }
        PyArrayObject *array = (PyArrayObject *)params[k];
        if (type_of_array(array) == SDRAW_DEFAULT_TYPE ||
            (*shaped && !PyArray_SAMESHAPE(*shaped, array))) {
            return false;
        }
        (void)lay_out_array(params[k], &r->layouts[k], &r->distribution.params[k]);
        *shaped = array;
    }
    return true;
}

static bool is_plain_type(const source *from, PyObject *dtype, request *r) {
    if (dtype == Py_None) {
        r->type = sdraw_rng_default_type(&from->rng, r->distribution.kind);
        return true;
    }
    PyObject *name = look_up(package.types, dtype);
    return name && to_type(name, &r->type);
}

static bool is_plain_call(const source *from, PyObject *const *args, Py_ssize_t count, request *r) {
    PyObject *kind = look_up(package.kinds, args[NAME]);
    if (!kind) {
        return false;
    }
    r->distribution = (sdraw_distribution){.kind = (sdraw_kind)PyLong_AsLong(kind)};
    const sdraw_kind_info *info = sdraw_describe(r->distribution.kind);
    PyArrayObject *shaped = NULL;
    if (info->vector || info->table || count != FIRST_PARAM + info->param_count ||
        !are_plain_params(args + FIRST_PARAM, info->param_count, r, &shaped)) {
        return false;
    }
    if (args[OUT] != Py_None) {
        return !shaped && is_plain_out(from, args, r); /* an array might overlap it */
    }
    return is_plain_type(from, args[DTYPE], r) &&
           (shaped && args[SIZE] == Py_None ? is_plain_shape(from, shaped, r)
                                            : is_plain_size(from, args[SIZE], r));
}

static bool fill(source *from, const request *r, void *out) {
    const sdraw_distribution *d = &r->distribution;
    call c;
    if (from->role == CHAINS) {
        return begin(&c, from, journal.depth > 0 ? calls_of(from, d->kind) : 0) &&
               end(&c, sdraw_chains_fill(&from->chains, d, r->type, r->rank, r->shape, out));
    }
    return begin(&c, from, 0) &&
           end(&c, sdraw_rng_fill(&c.rng, d, r->type, r->rank, r->shape, out));
}

static bool fill_unprepared(source *from, const request *r, PyObject *array, void *out) {
    const sdraw_distribution *d = &r->distribution;
    array_layout layout;
    sdraw_param values;
    call c;
    return lay_out_array(array, &layout, &values) && begin(&c, from, sdraw_calls(d->kind)) &&
           end(&c, from->role == CHAINS
                       ? sdraw_chains_fill_unprepared(&from->chains, d, &values, r->type, r->rank,
                                                      r->shape, out)
                       : sdraw_rng_fill_unprepared(&c.rng, d, &values, r->type, r->rank, r->shape,
                                                   out));
}

static PyObject *source_fill(PyObject *object, PyObject *args) {
    request r;
    PyObject *params;
    PyObject *array = Py_None;
    if (!read_request(args, &r, &params, &array)) {
        return NULL;
    }
    uint64_t length = 1; /* if this wraps, the library refuses the shape */
    for (int axis = 0; axis < r.rank && axis < SDRAW_MAX_RANK; axis++) {
        length *= r.shape[axis];
    }
    char *out = output_of(array, r.type, length);
    const sdraw_kind_info *info = sdraw_describe(r.distribution.kind);
    PyObject *values = info->table ? PyTuple_GetItem(params, info->param_count) : NULL;
    return none_if(out && (values ? fill_unprepared((source *)object, &r, values, out)
                                  : fill((source *)object, &r, out)));
}

/* Raises what a fill would, but needs no output and moves nothing. */
static PyObject *source_check(PyObject *object, PyObject *args) {
    const source *from = (source *)object;
    request r;
    PyObject *params;
    PyObject *unused;
    sdraw_table *table = NULL;
    sdraw_rng rng;
    sdraw_pieces pieces;
    const sdraw_distribution *d = &r.distribution;
    const bool valid =
        read_request(args, &r, &params, &unused) && make_table(&r, params, &table) &&
        (from->role == CHAINS
             ? LONG_WORK(sdraw_chains_plan(&from->chains, d, r.type, r.rank, r.shape, &pieces.draw))
             : get_rng(from, &rng) &&
                   LONG_WORK(sdraw_pieces_open(&rng, d, r.type, r.rank, r.shape, &pieces)));
    sdraw_table_free(table);
    return none_if(valid);
}

static PyObject *filled(source *from, const request *r, PyObject *array) {
    if (!fill(from, r, data_of(array))) {
        Py_CLEAR(array);
    }
    return array;
}

static PyObject *sample_plainly(source *from, const request *r, PyObject *const *args) {
    const bool given = args[OUT] != Py_None;
    const bool is_scalar = !given && r->rank == 0 && args[SIZE] == Py_None;
    sdraw_scalar value;
    if (is_scalar && r->type == SDRAW_F64) {
        return fill(from, r, &value) ? PyFloat_FromDouble(value.f64) : NULL;
    }
    if (is_scalar && r->type == SDRAW_I64) {
        return fill(from, r, &value) ? PyLong_FromLongLong(value.i64) : NULL;
    }
    PyObject *array = given ? Py_NewRef(args[OUT]) : new_array(r->type, r->rank, r->shape);
    if (array && size_of(array) > LONGEST_INSTANT) {
        const move *mark = open_journal();
        return close_journal(mark, filled(from, r, array));
    }
    array = array ? filled(from, r, array) : NULL;
    if (!array || !is_scalar) {
        return array;
    }
    PyObject *scalar = PyArray_GETITEM((PyArrayObject *)array, data_of(array));
    Py_DECREF(array);
    return scalar;
}

/* Calls function(source, name, size, dtype, out, params). */
static PyObject *pass_on(PyObject *function, PyObject *from, PyObject *const *args,
                         Py_ssize_t count) {
    PyObject *params = PyTuple_New(count - FIRST_PARAM);
    if (!params) {
        return NULL;
    }
    for (Py_ssize_t k = FIRST_PARAM; k < count; k++) {
        PyTuple_SetItem(params, k - FIRST_PARAM, Py_NewRef(args[k]));
    }
    PyObject *result = PyObject_CallFunctionObjArgs(function, from, args[NAME], args[SIZE],
                                                    args[DTYPE], args[OUT], params, NULL);
    Py_DECREF(params);
    return result;
}

static PyObject *tracer_for(PyObject *Py_UNUSED(module), PyObject *from) {
    PyObject *tracer =
        package.hook ? PyObject_CallFunctionObjArgs(package.hook, from, NULL) : Py_NewRef(Py_None);
    if (tracer == Py_None && !check_untraced(from)) {
        Py_CLEAR(tracer);
    }
    return tracer;
}

static PyObject *sample_eagerly(PyObject *object, PyObject *const *args, Py_ssize_t count) {
    PyObject *from = source_resolve(object, NULL);
    if (!from) {
        return NULL;
    }
    request r;
    PyObject *result;
    if (is_plain_call((source *)from, args, count, &r)) {
        result = sample_plainly((source *)from, &r, args);
    } else {
        const move *mark = open_journal();
        result = close_journal(mark, pass_on(package.general_sample, from, args, count));
    }
    Py_DECREF(from);
    return result;
}

static PyObject *source_sample(PyObject *object, PyObject *const *args, Py_ssize_t count) {
    if (count < FIRST_PARAM) {
        return PyErr_Format(PyExc_TypeError, "_sample needs a name, size, dtype and out");
    }
    PyObject *tracer = tracer_for(NULL, object);
    if (tracer == Py_None) {
        Py_DECREF(tracer);
        return sample_eagerly(object, args, count);
    }
    PyObject *method = tracer ? PyObject_GetAttrString(tracer, "sample") : NULL;
    PyObject *result = method ? pass_on(method, object, args, count) : NULL;
    Py_XDECREF(method);
    Py_XDECREF(tracer);
    return result;
}
