/* Source._sample, which every sampler calls. It finishes the plain calls itself: those whose
 * arguments are numbers, or arrays or lists of them. The rest goes to _sampling.py. */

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

static bool is_plain_type(const source *from, PyObject *dtype, sdraw_kind kind, sdraw_type *out) {
    if (dtype == Py_None) {
        *out = sdraw_rng_default_type(&from->rng, kind);
        return true;
    }
    PyObject *name = look_up(package.types, dtype);
    return name && to_type(name, out);
}

static bool is_plain_array(PyObject *object, int rank) {
    PyArrayObject *array = (PyArrayObject *)object;
    return PyArray_CheckExact(object) && PyArray_NDIM(array) == rank &&
           type_of_array(array) != SDRAW_DEFAULT_TYPE;
}

static bool are_plain_pvals(PyArrayObject *array) {
    return type_of_array(array) == SDRAW_F64 && PyArray_ISCARRAY_RO(array) &&
           check_rows_of_pvals(array, TRUSTED_DIGITS_OF_F64) == SDRAW_OK;
}

/* Of a kind with a table or components: one distribution, which the array that is last describes.
 */
static bool is_plain_vector_call(const source *from, PyObject *const *args, PyObject *last,
                                 const sdraw_kind_info *info, PyArrayObject *shaped, request *r) {
    const bool has_components = info->vector && !info->per_vector && info->param_count > 0;
    if (args[OUT] != Py_None || (!info->table && !has_components) ||
        (has_components ? !shaped || PyArray_NDIM(shaped) != 1 : shaped != NULL) ||
        !is_plain_array(last, info->table ? info->table_axes : 1) ||
        !is_plain_size(from, args[SIZE], r)) {
        return false;
    }
    PyArrayObject *array = (PyArrayObject *)last;
    if (!info->vector) {
        return true;
    }
    const npy_intp width = PyArray_DIM(array, PyArray_NDIM(array) - 1);
    if (r->rank == SDRAW_MAX_RANK || width == 0 ||
        length_of(r) > (uint64_t)(LONGEST_PLAIN / width)) {
        return false;
    }
    r->shape[r->rank++] = (uint64_t)width;
    return r->distribution.kind != SDRAW_MULTINOMIAL || are_plain_pvals(array);
}

/* The request has its kind and its type. */
static bool is_plain_call(const source *from, PyObject *const *args, Py_ssize_t count,
                          const sdraw_kind_info *info, request *r) {
    PyArrayObject *shaped = NULL;
    if (!are_plain_params(args + FIRST_PARAM, info->param_count, r, &shaped)) {
        return false;
    }
    if (info->vector || info->table) {
        return is_plain_vector_call(from, args, args[count - 1], info, shaped, r);
    }
    if (args[OUT] != Py_None) {
        return !shaped && is_plain_out(from, args, r); /* an array might overlap it */
    }
    return shaped && args[SIZE] == Py_None ? is_plain_shape(from, shaped, r)
                                           : is_plain_size(from, args[SIZE], r);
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

/* `values` are those of the kind's table, or NULL. */
static bool fill(source *from, const request *r, PyObject *values, void *out) {
    const sdraw_distribution *d = &r->distribution;
    call c;
    if (values) {
        return fill_unprepared(from, r, values, out);
    }
    if (from->role == CHAINS) {
        return begin(&c, from, journal.depth > 0 ? calls_of(from, d->kind) : 0) &&
               end(&c, sdraw_chains_fill(&from->chains, d, r->type, r->rank, r->shape, out));
    }
    return begin(&c, from, 0) &&
           end(&c, sdraw_rng_fill(&c.rng, d, r->type, r->rank, r->shape, out));
}

static PyObject *source_fill(PyObject *object, PyObject *args) {
    request r;
    PyObject *params;
    PyObject *array = Py_None;
    if (!read_request(args, &r, &params, &array)) {
        return NULL;
    }
    char *out = output_of(array, r.type, length_of(&r));
    const sdraw_kind_info *info = sdraw_describe(r.distribution.kind);
    PyObject *values = info->table ? PyTuple_GetItem(params, info->param_count) : NULL;
    return none_if(out && fill((source *)object, &r, values, out));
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

static PyObject *filled(source *from, const request *r, PyObject *values, PyObject *array) {
    if (array && !fill(from, r, values, data_of(array))) {
        Py_CLEAR(array);
    }
    return array;
}

static PyObject *sample_plainly(source *from, const request *r, PyObject *const *args,
                                PyObject *values) {
    const bool given = args[OUT] != Py_None;
    PyObject *array = given ? Py_NewRef(args[OUT]) : new_array(r->type, r->rank, r->shape);
    if (length_of(r) + (values ? size_of(values) : 0) > LONGEST_INSTANT) {
        const move *mark = open_journal();
        array = close_journal(mark, filled(from, r, values, array));
    } else {
        array = filled(from, r, values, array);
    }
    if (!array || given || r->rank > 0 || args[SIZE] != Py_None) {
        return array;
    }
    PyObject *scalar = PyArray_GETITEM((PyArrayObject *)array, data_of(array));
    Py_DECREF(array);
    return scalar;
}

/* Makes arrays of the lists among the parameters, and then the call if it is plain. */
static PyObject *sample_arrays(source *from, sdraw_kind kind, sdraw_type type,
                               PyObject *const *given, Py_ssize_t count) {
    const sdraw_kind_info *info = sdraw_describe(kind);
    PyObject *args[FIRST_PARAM + SDRAW_MAX_PARAMS + 1] = {NULL};
    for (Py_ssize_t k = 0; k < count; k++) {
        PyObject *array =
            k >= FIRST_PARAM && is_sequence(given[k]) ? plain_numbers(given[k]) : NULL;
        args[k] = array ? array : given[k];
    }
    request r;
    r.distribution = (sdraw_distribution){.kind = kind};
    r.type = type;
    PyObject *result = is_plain_call(from, args, count, info, &r)
                           ? sample_plainly(from, &r, args, info->table ? args[count - 1] : NULL)
                           : NOT_PLAIN;
    for (Py_ssize_t k = FIRST_PARAM; k < count; k++) {
        if (args[k] != given[k]) {
            Py_DECREF(args[k]);
        }
    }
    return result;
}

static PyObject *sample_if_plain(source *from, PyObject *const *args, Py_ssize_t count) {
    PyObject *number = look_up(package.kinds, args[NAME]);
    if (!number) {
        return NOT_PLAIN;
    }
    const sdraw_kind kind = (sdraw_kind)PyLong_AsLong(number);
    const sdraw_kind_info *info = sdraw_describe(kind);
    sdraw_type type;
    if (count != FIRST_PARAM + info->param_count + (info->table != NULL) ||
        !is_plain_type(from, args[DTYPE], kind, &type)) {
        return NOT_PLAIN;
    }
    sdraw_number params[SDRAW_MAX_PARAMS];
    return args[SIZE] == Py_None && args[OUT] == Py_None && !info->vector && !info->table &&
                   is_one_value(from, type, args + FIRST_PARAM, info->param_count, params)
               ? one_value(from, kind, type, params)
               : sample_arrays(from, kind, type, args, count);
}

/* Calls function(source, name, size, dtype, out, params). */
static PyObject *pass_on(PyObject *function, PyObject *from, PyObject *const *args,
                         Py_ssize_t count) {
    PyObject *params = tuple_from(args + FIRST_PARAM, count - FIRST_PARAM);
    PyObject *result = params ? PyObject_CallFunctionObjArgs(function, from, args[NAME], args[SIZE],
                                                             args[DTYPE], args[OUT], params, NULL)
                              : NULL;
    Py_XDECREF(params);
    return result;
}

/* Takes the reference to `from`. */
static PyObject *sample_eagerly(source *from, PyObject *const *args, Py_ssize_t count) {
    PyObject *result = sample_if_plain(from, args, count);
    if (result == NOT_PLAIN) {
        const move *mark = open_journal();
        result =
            close_journal(mark, pass_on(package.general_sample, (PyObject *)from, args, count));
    }
    Py_DECREF((PyObject *)from);
    return result;
}

static PyObject *source_sample(PyObject *object, PyObject *const *args, Py_ssize_t count) {
    if (count < FIRST_PARAM) {
        return PyErr_Format(PyExc_TypeError, "_sample needs a name, size, dtype and out");
    }
    source *from = untraced_source(object);
    if (from) {
        return sample_eagerly(from, args, count);
    }
    PyObject *tracer = ask_for_tracer(object);
    if (tracer == Py_None) {
        Py_DECREF(tracer);
        from = (source *)source_resolve(object, NULL);
        return from ? sample_eagerly(from, args, count) : NULL;
    }
    PyObject *method = tracer ? PyObject_GetAttrString(tracer, "sample") : NULL;
    PyObject *result = method ? pass_on(method, object, args, count) : NULL;
    Py_XDECREF(method);
    Py_XDECREF(tracer);
    return result;
}
