/* One value from plain numbers. The library never calls its host for that, and no Python code runs
 * afterwards, so there is nothing to write back or to undo. */

static bool drew_value(source *from, sdraw_kind kind, sdraw_type type, const sdraw_number *params,
                       void *out) {
    if (!check_not_rerun((PyObject *)from, &from->tie)) {
        return false;
    }
    if (from->role == GLOBAL) {
        return succeeded(sdraw_rng_value(NULL, kind, type, params, out));
    }
    if (!check_own_process(&from->tie)) {
        return false;
    }
    if (from->role != CHAIN && !from->is_lent) {
        return succeeded(sdraw_rng_value(&from->rng, kind, type, params, out));
    }
    sdraw_rng now;
    sdraw_rng next;
    do {
        if (!get_rng(from, &now)) {
            return false;
        }
        next = now;
        if (!succeeded(sdraw_rng_value(&next, kind, type, params, out))) {
            return false;
        }
    } while (!moved_rng(from, &now, &next));
    return true;
}

static bool is_python_type(sdraw_type type) {
    return type == SDRAW_F64 || type == SDRAW_I64 || type == SDRAW_F32 || type == SDRAW_U32 ||
           type == SDRAW_BOOL;
}

/* Whether one_value() can take the call, for which this converts the parameters. */
static bool is_one_value(const source *from, sdraw_type type, PyObject *const *given, int count,
                         sdraw_number *params) {
    for (int k = 0; k < count; k++) {
        if (!is_plain_number(given[k], &params[k])) {
            return false;
        }
    }
    return is_python_type(type) && from->role != CHAINS && !from->mutex && journal.depth == 0;
}

static PyObject *one_value(source *from, sdraw_kind kind, sdraw_type type,
                           const sdraw_number *params) {
    union {
        double f64;
        int64_t i64;
        float f32;
        uint32_t u32;
        uint8_t flag;
    } value;
    if (!drew_value(from, kind, type, params, &value)) {
        return NULL;
    }
    switch (type) {
    case SDRAW_F64:
        return PyFloat_FromDouble(value.f64);
    case SDRAW_F32:
        return PyFloat_FromDouble(value.f32);
    case SDRAW_BOOL:
        return PyBool_FromLong(value.flag);
    default:
        return PyLong_FromLongLong(type == SDRAW_U32 ? value.u32 : value.i64);
    }
}
