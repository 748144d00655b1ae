/* The handler behind samedraw.jax.random, whose functions are pure:
 *
 *     (keys, operands...; the attribute plan) -> result
 *
 * Each jax.vmap around the call gives every array one more leading axis, which has the length 1 in
 * an input that does not vary along it. The last of these batch axes become one axis of keys, as
 * many of them as can, and the library is called once for each index of the others. */

typedef struct xla_batch {
    const int64_t *sizes;
    int rank;
    int looped; /* the number of axes that are not merged */
} xla_batch;

static size_t product(const int64_t *sizes, int from, int to) {
    size_t count = 1;
    for (int axis = from; axis < to; axis++) {
        count *= (size_t)sizes[axis];
    }
    return count;
}

/* Axes merge if each input varies along all of them, or along none. */
static bool axes_merge(const XLA_FFI_CallFrame *frame, const xla_batch *batch, int from) {
    for (int64_t k = 0; k < frame->args.size; k++) {
        const XLA_FFI_Buffer *input = frame->args.args[k];
        const size_t count = product(input->dims, from, batch->rank);
        if (count != 1 && count != product(batch->sizes, from, batch->rank)) {
            return false;
        }
    }
    return true;
}

/* The array at one index of the looped axes. If any axes are merged, it starts with one for them.
 */
static sdraw_param part_of(sdraw_param array, const xla_batch *batch, size_t index,
                           uint64_t shape[SDRAW_MAX_RANK + 1]) {
    const int64_t *sizes = (const int64_t *)array.shape;
    size_t stride = product(sizes, batch->looped, array.rank) * sdraw_type_size(array.type);
    for (int axis = batch->looped; axis-- > 0; index /= (size_t)batch->sizes[axis]) {
        array.data = (const char *)array.data + index % (size_t)sizes[axis] * stride;
        stride *= (size_t)sizes[axis];
    }
    int rank = 0;
    if (batch->looped < batch->rank) {
        shape[rank++] = product(sizes, batch->looped, batch->rank);
    }
    for (int axis = batch->rank; axis < array.rank; axis++) {
        shape[rank++] = array.shape[axis];
    }
    return sdraw_array(array.type, array.data, rank, shape);
}

/* JAX keeps a key as its high word, then its low one. */
static void read_keys(const sdraw_param *given, size_t count, uint64_t *keys) {
    const uint32_t *words = given->data;
    const size_t step = item_count(given) > 2 ? 2 : 0;
    for (size_t i = 0; i < count; i++) {
        keys[i] = (uint64_t)words[i * step] << 32 | words[i * step + 1];
    }
}

static sdraw_status run_part(const XLA_FFI_CallFrame *frame, const xla_batch *batch, size_t index,
                             xla_call *c) {
    XLA_FFI_Buffer *const *in = (XLA_FFI_Buffer *const *)frame->args.args;
    uint64_t shapes[SDRAW_MAX_PARAMS + 2][SDRAW_MAX_RANK + 1];
    for (int k = 0; k < c->operand_count; k++) {
        c->operands[k] = part_of(array_of(in[1 + k], c->plan.packing[k]), batch, index, shapes[k]);
    }
    const sdraw_param keys = part_of(array_of(in[0], 0), batch, index, shapes[SDRAW_MAX_PARAMS]);
    read_keys(&keys, c->states.count, c->states.words);
    c->result =
        part_of(array_of(frame->rets.rets[0], 0), batch, index, shapes[SDRAW_MAX_PARAMS + 1]);
    c->out = (void *)c->result.data;
    return xla_operations[c->plan.operation](c);
}

static sdraw_status run_on_keys(const XLA_FFI_CallFrame *frame) {
    const XLA_FFI_Buffer *keys = frame->args.args[0];
    const XLA_FFI_Buffer *result = frame->rets.rets[0];
    xla_call c = {.plan = plan_of(frame),
                  .rng = {.engine = SDRAW_THREEFRY_KEY},
                  .operand_count = (int)frame->args.size - 1};
    xla_batch batch = {.sizes = result->dims, .rank = (int)keys->rank - 1};
    batch.looped = batch.rank;
    const bool has_rows = xla_operations[c.plan.operation] == xla_sample &&
                          result->rank - batch.rank < SDRAW_MAX_RANK;
    while (has_rows && batch.looped > 0 && axes_merge(frame, &batch, batch.looped - 1)) {
        batch.looped--;
    }
    c.chains = batch.looped < batch.rank;
    c.states.count = product(batch.sizes, batch.looped, batch.rank);
    void *words = c.rng.words;
    sdraw_status status = c.chains ? allocate(c.states.count, sizeof(uint64_t), &words) : SDRAW_OK;
    c.states.words = words;
    const size_t parts = c.states.count > 0 ? product(batch.sizes, 0, batch.looped) : 0;
    for (size_t index = 0; index < parts && status == SDRAW_OK; index++) {
        status = run_part(frame, &batch, index, &c);
    }
    if (c.chains) {
        free(words);
    }
    return status;
}

static XLA_FFI_Error *handle_keys(XLA_FFI_CallFrame *frame) {
    if (gave_metadata(frame) || run_on_keys(frame) == SDRAW_OK) {
        return NULL;
    }
    XLA_FFI_Error_Create_Args error = {.struct_size = XLA_FFI_Error_Create_Args_STRUCT_SIZE,
                                       .message = sdraw_last_error(),
                                       .errc = XLA_FFI_Error_Code_INVALID_ARGUMENT};
    return frame->api->XLA_FFI_Error_Create(&error);
}

static PyObject *xla_key_handler(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    return PyCapsule_New((void *)handle_keys, NULL, NULL);
}
