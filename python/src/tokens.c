/* sample_logits. A batch's generators may lie anywhere, so the library gets copies. They replace
 * the originals only when nothing can fail any more, and only if nobody has drawn meanwhile. */

/* Where a row's generator is kept, and the library's copy of it. */
typedef struct seat {
    source *from;
    size_t chain;      /* which of its chains, if it has many */
    const void *place; /* the same for every seat of one generator */
    size_t row;
    sdraw_rng before, rng;
} seat;

typedef struct seating {
    size_t count;
    seat *seats;      /* in order of place */
    sdraw_rng **rngs; /* in order of row. A generator's first seat serves all its rows */
} seating;

static bool read_seat(const seat *s, sdraw_rng *out) {
    return s->from->role == CHAINS
               ? succeeded(sdraw_chains_get(&s->from->chains, s->chain, out))
               : check_not_inherited(s->from) && wait_for_numpy(s->from) && get_rng(s->from, out);
}

static const void *place_of(const source *from, size_t chain) {
    const sdraw_chains *chains = &from->chains;
    return from->words ? chains->words +
                             (chains->rows ? chains->rows[chain] : chain) * width_of(chains->engine)
                       : from->rng.words;
}

static int by_place(const void *left, const void *right) {
    const uintptr_t a = (uintptr_t)((const seat *)left)->place;
    const uintptr_t b = (uintptr_t)((const seat *)right)->place;
    return (a > b) - (a < b);
}

/* `sources` is a tuple, in which States stand for a row each. The caller frees the arrays. */
static bool take_seats(PyObject *sources, seating *out) {
    for (Py_ssize_t k = 0; k < PyTuple_Size(sources); k++) {
        if (!PyObject_TypeCheck(PyTuple_GetItem(sources, k), source_type)) {
            return fail(PyExc_TypeError, "rngs must hold only generators");
        }
        source *from = (source *)PyTuple_GetItem(sources, k);
        if (!check_not_rerun((PyObject *)from, &from->tie)) {
            return false;
        }
        out->count += from->chains.count;
    }
    out->seats = PyMem_Calloc(out->count, sizeof *out->seats);
    out->rngs = PyMem_Calloc(out->count, sizeof(sdraw_rng *));
    if (!out->seats || !out->rngs) {
        return PyErr_NoMemory() != NULL;
    }
    size_t row = 0;
    for (Py_ssize_t k = 0; k < PyTuple_Size(sources); k++) {
        source *from = (source *)PyTuple_GetItem(sources, k);
        for (size_t chain = 0; chain < from->chains.count; chain++, row++) {
            out->seats[row] =
                (seat){.from = from, .chain = chain, .place = place_of(from, chain), .row = row};
        }
    }
    qsort(out->seats, out->count, sizeof *out->seats, by_place);
    for (size_t i = 0, first = 0; i < out->count; i++) {
        first = out->seats[i].place == out->seats[first].place ? first : i;
        out->rngs[out->seats[i].row] = &out->seats[first].rng;
    }
    return true;
}

static bool hand_back(const seating *all) {
    for (seat *s = all->seats; s < all->seats + all->count; s++) {
        if (same_words(&s->rng, &s->before)) {
            continue;
        }
        if (s->from->role == CHAINS) {
            (void)sdraw_chains_set(&s->from->chains, s->chain, &s->rng);
        } else if (!moved_rng(s->from, &s->before, &s->rng)) {
            return fail_for_clash();
        }
    }
    return true;
}

/* After a clash with another thread, this tries again and keeps the GIL. */
static bool sample_seated(const seating *all, const sdraw_token_request *wanted,
                          const sdraw_tokens *out) {
    static const sdraw_host keeping_the_gil = {.interrupted = run_signal_handlers};
    for (const sdraw_host *host = &python_host;; host = &keeping_the_gil) {
        for (seat *s = all->seats; s < all->seats + all->count; s++) {
            if (!read_seat(s, &s->before)) {
                return false;
            }
            s->rng = s->before;
        }
        sdraw_set_host(host);
        if (!leave(sdraw_rngs_sample_logits(all->rngs, all->count, wanted, out)) ||
            PyErr_CheckSignals() < 0) {
            return false;
        }
        bool undisturbed = true;
        for (const seat *s = all->seats; s < all->seats + all->count; s++) {
            sdraw_rng now;
            if (!read_seat(s, &now)) {
                return false;
            }
            undisturbed &= now.engine == s->before.engine && same_words(&now, &s->before);
        }
        if (undisturbed) {
            return hand_back(all);
        }
    }
}

static bool read_token_request(PyObject *params, bool is_bfloat16, array_layout *layouts,
                               sdraw_token_request *out) {
    sdraw_param *const fields[] = {&out->logits, &out->temperature, &out->top_k,
                                   &out->top_p,  &out->min_p,       NULL};
    for (size_t k = 0; fields[k]; k++) {
        PyObject *value = PyTuple_GetItem(params, (Py_ssize_t)k);
        if (!value ||
            (!is_plain_scalar(value, fields[k]) && !lay_out_array(value, &layouts[k], fields[k]))) {
            return false;
        }
    }
    if (is_bfloat16 && out->logits.type == SDRAW_U16) {
        out->logits.type = SDRAW_BF16;
    }
    return true;
}

/* Gives the ids, the log-probabilities and the statuses. The last two are empty unless wanted. */
static PyObject *sample_logits(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *sources;
    PyObject *params;
    int is_bfloat16;
    int logprobs;
    int statuses;
    array_layout layouts[sizeof(sdraw_token_request) / sizeof(sdraw_param)];
    sdraw_token_request wanted;
    seating all = {0};
    PyObject *results = NULL;
    if (PyArg_ParseTuple(args, "O!O!ppp", &PyTuple_Type, &sources, &PyTuple_Type, &params,
                         &is_bfloat16, &logprobs, &statuses) &&
        read_token_request(params, is_bfloat16, layouts, &wanted) && take_seats(sources, &all)) {
        results = Py_BuildValue("NNN", new_array(SDRAW_I64, 1, (uint64_t[]){all.count}),
                                new_array(SDRAW_F64, 1, (uint64_t[]){logprobs ? all.count : 0}),
                                new_array(SDRAW_U8, 1, (uint64_t[]){statuses ? all.count : 0}));
    }
    if (results) {
        const sdraw_tokens out = {data_of(PyTuple_GetItem(results, 0)),
                                  logprobs ? data_of(PyTuple_GetItem(results, 1)) : NULL,
                                  statuses ? data_of(PyTuple_GetItem(results, 2)) : NULL};
        if (!sample_seated(&all, &wanted, &out)) {
            Py_CLEAR(results);
        }
    }
    PyMem_Free(all.seats);
    PyMem_Free((void *)all.rngs);
    return results;
}

static PyObject *row_status_message(PyObject *Py_UNUSED(module), PyObject *status) {
    int number;
    return PyArg_Parse(status, "i", &number)
               ? Py_BuildValue("z", sdraw_row_status_message((sdraw_row_status)number))
               : NULL;
}
