/* The handler for XLA's foreign function interface:
 *
 *     (report, states, operands...; the attribute plan) -> (report, result)
 *
 * XLA may drop or delay a handler's error, so a failure is a value. Each call hands its report to
 * the next, the first failure stays in it, and the host looks at the last. */

/* The version of the interface that this file needs. XLA refuses a handler that claims a later one
 * than its own, so the header's number, which may be a later jaxlib's, is not what we report. */
enum { XLA_MAJOR = 0, XLA_MINOR = 3 };
_Static_assert(XLA_FFI_API_MAJOR == XLA_MAJOR && XLA_FFI_API_MINOR >= XLA_MINOR,
               "this jaxlib's FFI is not one that samedraw supports");

/* An sdraw_error with no pointers. With a report of over 512 bytes, a scan's turn takes XLA twice
 * as long. */
typedef struct xla_report {
    uint8_t status;
    uint8_t rank; /* of the element */
    char sampler[35], parameter[19];
    char message[328];
    uint64_t element[SDRAW_MAX_RANK];
} xla_report;

static xla_report report_of(sdraw_status status, const sdraw_error *error) {
    xla_report report = {.status = (uint8_t)status};
    (void)snprintf(report.message, sizeof report.message, "%s", error->message);
    (void)snprintf(report.sampler, sizeof report.sampler, "%s",
                   error->sampler ? error->sampler : "");
    if (error->mention_count > 0) {
        const sdraw_mention *fault = error->mentions;
        (void)snprintf(report.parameter, sizeof report.parameter, "%s", fault->parameter);
        report.rank = (uint8_t)fault->rank;
        memcpy(report.element, fault->element, sizeof report.element);
    }
    return report;
}

enum { XLA_REPORT, XLA_STATES, XLA_FIRST_OPERAND, XLA_RESULT = 1 };

static const XLA_FFI_DataType xla_types[SDRAW_TYPE_COUNT] = {
    [SDRAW_F32] = XLA_FFI_DataType_F32,  [SDRAW_F64] = XLA_FFI_DataType_F64,
    [SDRAW_F16] = XLA_FFI_DataType_F16,  [SDRAW_BF16] = XLA_FFI_DataType_BF16,
    [SDRAW_U8] = XLA_FFI_DataType_U8,    [SDRAW_U16] = XLA_FFI_DataType_U16,
    [SDRAW_U32] = XLA_FFI_DataType_U32,  [SDRAW_U64] = XLA_FFI_DataType_U64,
    [SDRAW_I8] = XLA_FFI_DataType_S8,    [SDRAW_I16] = XLA_FFI_DataType_S16,
    [SDRAW_I32] = XLA_FFI_DataType_S32,  [SDRAW_I64] = XLA_FFI_DataType_S64,
    [SDRAW_BOOL] = XLA_FFI_DataType_PRED};

/* Without its x64 mode JAX has no 64-bit arrays, so those come packed, on one more axis. */
static sdraw_param array_of(const XLA_FFI_Buffer *buffer, uint64_t packing) {
    sdraw_type type = packing == 'f' ? SDRAW_F64 : packing == 'i' ? SDRAW_I64 : SDRAW_U64;
    for (int each = 0; each < SDRAW_TYPE_COUNT && !packing; each++) {
        type = xla_types[each] == buffer->dtype ? (sdraw_type)each : type;
    }
    const int rank = (int)buffer->rank - (packing != 0);
    return sdraw_array(type, buffer->data, rank, (const uint64_t *)buffer->dims);
}

static sdraw_status run_call(xla_call *c, const XLA_FFI_Buffer *given) {
    c->rng.engine = (sdraw_engine)c->plan.engine;
    c->states = sdraw_chains_of(&c->rng);
    c->chains = given->rank > 1;
    c->states.count = c->chains ? (size_t)given->dims[0] : 1;
    const size_t size = (size_t)given->dims[given->rank - 1] * sizeof(uint32_t);
    void *words = c->rng.words;
    sdraw_status status = c->chains ? allocate(c->states.count, size, &words) : SDRAW_OK;
    if (status != SDRAW_OK) {
        return status;
    }
    c->states.words = c->states.count ? memcpy(words, given->data, c->states.count * size) : words;
    status = c->plan.skip ? sdraw_chains_advance(&c->states, &c->plan.skip, 1) : SDRAW_OK;
    status = status == SDRAW_OK ? xla_operations[c->plan.operation](c) : status;
    if (c->chains) {
        free(words);
    }
    return status;
}

static xla_plan plan_of(const XLA_FFI_CallFrame *frame) {
    xla_plan plan;
    memcpy(&plan, ((const XLA_FFI_Array *)frame->attrs.attrs[0])->data, sizeof plan);
    return plan;
}

static void execute(const XLA_FFI_CallFrame *frame) {
    XLA_FFI_Buffer *const *in = (XLA_FFI_Buffer *const *)frame->args.args;
    XLA_FFI_Buffer *const *out = (XLA_FFI_Buffer *const *)frame->rets.rets;
    xla_call c = {.plan = plan_of(frame),
                  .operand_count = (int)frame->args.size - XLA_FIRST_OPERAND,
                  .result = array_of(out[XLA_RESULT], 0),
                  .out = out[XLA_RESULT]->data};
    for (int k = 0; k < c.operand_count; k++) {
        c.operands[k] = array_of(in[XLA_FIRST_OPERAND + k], c.plan.packing[k]);
    }

    xla_report *report = memcpy(out[XLA_REPORT]->data, in[XLA_REPORT]->data, sizeof *report);
    const sdraw_status status =
        report->status == SDRAW_OK ? run_call(&c, in[XLA_STATES]) : SDRAW_OK;
    if (status != SDRAW_OK) {
        const sdraw_error error = sdraw_last_error_fields();
        *report = report_of(status, &error);
    }
    if (report->status != SDRAW_OK && c.out) { /* the rest of the program still runs */
        memset(c.out, 0, item_count(&c.result) * sdraw_type_size(c.result.type));
    }
}

/* XLA calls a handler once only to ask about it. */
static bool gave_metadata(const XLA_FFI_CallFrame *frame) {
    if (!frame->extension_start || frame->extension_start->type != XLA_FFI_Extension_Metadata) {
        return false;
    }
    XLA_FFI_Metadata *metadata = ((XLA_FFI_Metadata_Extension *)frame->extension_start)->metadata;
    metadata->api_version =
        (XLA_FFI_Api_Version){XLA_FFI_Api_Version_STRUCT_SIZE, NULL, XLA_MAJOR, XLA_MINOR};
    metadata->traits = 0;
    return true;
}

static XLA_FFI_Error *handle(XLA_FFI_CallFrame *frame) {
    if (!gave_metadata(frame)) {
        execute(frame);
    }
    return NULL;
}

/* The handler, and the size of a report. */
static PyObject *xla_handler(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    return Py_BuildValue("Nn", PyCapsule_New((void *)handle, NULL, NULL),
                         (Py_ssize_t)sizeof(xla_report));
}

/* Raises what the failed call would have raised outside a compiled function. */
static PyObject *raise_report(PyObject *Py_UNUSED(module), PyObject *bytes) {
    xla_report report;
    if (!PyBytes_Check(bytes) || PyBytes_Size(bytes) != sizeof report) {
        return PyErr_Format(PyExc_TypeError, "this is not a report");
    }
    memcpy(&report, PyBytes_AsString(bytes), sizeof report);
    if (report.status != SDRAW_OK) {
        sdraw_error error = {.message = report.message,
                             .sampler = *report.sampler ? report.sampler : NULL,
                             .mention_count = *report.parameter != '\0',
                             .mentions = {{.parameter = report.parameter, .rank = report.rank}}};
        memcpy(error.mentions->element, report.element, sizeof report.element);
        raise_error(report.status, &error);
    }
    return none_if(report.status == SDRAW_OK);
}
