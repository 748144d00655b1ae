/* What a compiled function can ask of the library. python/samedraw/jax/ makes the calls, and
 * answers for their shapes and types. This runs on XLA's threads, without the GIL. */

#define USE_X64 "turn on JAX's x64 mode for int64"

/* As Plan in _plans.py. */
typedef struct xla_plan {
    uint64_t operation;
    uint64_t engine;
    uint64_t skip;   /* sampling calls made since the states were as given */
    uint64_t number; /* the kind, the calls of a loop's turn, the population, or a check's */
    uint64_t narrow; /* the values are i64, and the output is i32 */
    uint64_t packing[SDRAW_MAX_PARAMS]; /* for an operand in pairs of u32: 'f', 'i' or 'u' */
} xla_plan;

typedef struct xla_call {
    xla_plan plan;
    sdraw_chains states; /* a copy, moved on by plan.skip */
    sdraw_rng rng;       /* holds their words, where there is one state and no chains */
    bool chains;
    sdraw_param operands[SDRAW_MAX_PARAMS];
    int operand_count;
    sdraw_param result; /* describes `out` */
    void *out;
} xla_call;

/* Never NULL for a count of 0. */
static sdraw_status allocate(size_t count, size_t size, void **out) {
    *out = malloc(count * size + 1);
    return *out ? SDRAW_OK : sdraw_fail(SDRAW_ERROR_MEMORY, "out of memory");
}

/* The call's output itself, or room for what finish_wide() narrows into it. */
static sdraw_status start_wide(const xla_call *c, void **wide) {
    *wide = c->out;
    return c->plan.narrow ? allocate(item_count(&c->result), sizeof(int64_t), wide) : SDRAW_OK;
}

static sdraw_status finish_wide(const xla_call *c, const char *name, void *wide,
                                sdraw_status status) {
    if (wide == c->out) {
        return status;
    }
    for (size_t i = 0, count = item_count(&c->result); i < count && status == SDRAW_OK; i++) {
        const int64_t value = ((const int64_t *)wide)[i];
        ((int32_t *)c->out)[i] = (int32_t)value;
        if (value < INT32_MIN || value > INT32_MAX) {
            status =
                sdraw_fail(SDRAW_ERROR_PARAMETER,
                           "%s: the value %" PRId64 " does not fit int32; " USE_X64, name, value);
        }
    }
    free(wide);
    return status;
}

static sdraw_status fill_keys(xla_call *c, sdraw_kind kind, sdraw_type type, void *out) {
    sdraw_distribution d;
    sdraw_table *table;
    sdraw_status status = prepare_operands(kind, c->operands, &d, &table);
    if (status == SDRAW_OK) {
        status = sdraw_keys_fill(c->states.words, &d, type, c->result.rank, c->result.shape, out);
    }
    sdraw_table_free(table);
    return status;
}

static sdraw_status fill_as(xla_call *c, sdraw_kind kind, sdraw_type type, void *out) {
    const sdraw_param to = sdraw_array(type, out, c->result.rank, c->result.shape);
    if (!c->chains) {
        return fill_from_operands(&c->rng, kind, c->operands, &to);
    }
    if (c->rng.engine == SDRAW_THREEFRY_KEY) {
        return fill_keys(c, kind, type, out);
    }
    sdraw_distribution d;
    const sdraw_param *values = read_operands(kind, c->operands, &d);
    return values
               ? sdraw_chains_fill_unprepared(&c->states, &d, values, type, to.rank, to.shape, out)
               : sdraw_chains_fill(&c->states, &d, type, to.rank, to.shape, out);
}

/* A sampler that has i32 checks its whole range, so that failing is not left to chance. */
static sdraw_status fill_as_i32(xla_call *c, sdraw_kind kind) {
    if (fill_as(c, kind, SDRAW_I32, c->out) == SDRAW_OK) {
        return SDRAW_OK;
    }
    char message[256];
    (void)snprintf(message, sizeof message, "%s", sdraw_last_error());
    sdraw_distribution d;
    (void)read_operands(kind, c->operands, &d);
    sdraw_draw draw;
    const sdraw_status as_i64 =
        sdraw_rng_draw(&c->rng, &d, SDRAW_I64, c->result.rank, c->result.shape, &draw);
    return as_i64 != SDRAW_OK ? as_i64 : sdraw_fail(SDRAW_ERROR_PARAMETER, "%s; " USE_X64, message);
}

static sdraw_status xla_sample(xla_call *c) {
    const sdraw_kind kind = (sdraw_kind)c->plan.number;
    const sdraw_kind_info *info = sdraw_describe(kind);
    if (!c->plan.narrow) {
        return fill_as(c, kind, c->result.type, c->out);
    }
    if (info->types >> SDRAW_I32 & 1) {
        return fill_as_i32(c, kind);
    }
    void *wide;
    const sdraw_status status = start_wide(c, &wide);
    return status != SDRAW_OK ? status
                              : finish_wide(c, info->name, wide, fill_as(c, kind, SDRAW_I64, wide));
}

static sdraw_status xla_permutation(xla_call *c) {
    return sdraw_rng_permutation(&c->rng, c->result.type, c->out, item_count(&c->result));
}

static sdraw_status xla_choose_distinct(xla_call *c) {
    void *wide;
    sdraw_status status = start_wide(c, &wide);
    if (status != SDRAW_OK) {
        return status;
    }
    status = sdraw_rng_choose_distinct(&c->rng, wide, item_count(&c->result), c->plan.number,
                                       c->operand_count > 0 ? c->operands : NULL);
    return finish_wide(c, "choice", wide, status);
}

/* The result, where it is the words of one state or many. */
static sdraw_chains result_chains(const xla_call *c) {
    const size_t count = c->result.rank > 1 ? (size_t)c->result.shape[0] : 1;
    return (sdraw_chains){.engine = c->states.engine, .count = count, .words = c->out};
}

/* The operand, if there is one, counts a loop's turns: its low word, then its high one. */
static sdraw_status xla_advance(xla_call *c) {
    const uint32_t *turn = c->operands[0].data;
    const uint64_t calls = turn ? ((uint64_t)turn[1] << 32 | turn[0]) * c->plan.number : 0;
    sdraw_chains moved = result_chains(c);
    const sdraw_status status = sdraw_chains_copy(&c->states, &moved);
    return status == SDRAW_OK ? sdraw_chains_advance(&moved, &calls, 1) : status;
}

static sdraw_status xla_fork(xla_call *c) {
    sdraw_chains children = result_chains(c);
    return sdraw_chains_fork(&c->states, &children);
}

static sdraw_status xla_split(xla_call *c) {
    sdraw_chains children = result_chains(c);
    return sdraw_rng_split(&c->rng, &children);
}

static sdraw_status xla_derive_name(xla_call *c) {
    sdraw_chains children = result_chains(c);
    return sdraw_chains_derive_name(&c->states, c->operands[0].data, item_count(c->operands),
                                    &children);
}

/* From an operand of i32, u32, i64 or u64. */
static void read_ids(const sdraw_param *given, uint64_t *ids) {
    const bool is_signed = given->type == SDRAW_I32 || given->type == SDRAW_I64;
    for (size_t i = 0, count = item_count(given); i < count; i++) {
        if (sdraw_type_size(given->type) == sizeof *ids) {
            memcpy(&ids[i], (const char *)given->data + i * sizeof *ids, sizeof *ids);
        } else {
            const uint32_t id = ((const uint32_t *)given->data)[i];
            ids[i] = is_signed ? (uint64_t)(int32_t)id : id;
        }
    }
}

static sdraw_status xla_derive(xla_call *c) {
    const size_t count = item_count(c->operands);
    sdraw_chains children = result_chains(c);
    void *ids;
    sdraw_status status = allocate(count, sizeof(uint64_t), &ids);
    if (status == SDRAW_OK) {
        read_ids(c->operands, ids);
        status = sdraw_chains_derive(&c->states, ids, count, &children);
    }
    free(ids);
    return status;
}

/* Gives 0, if each row of scores has plan.number that can be drawn. They are f32 or f64. */
static sdraw_status xla_check_distinct(xla_call *c) {
    const sdraw_param *scores = c->operands;
    const uint64_t width = scores->shape[scores->rank - 1];
    uint64_t possible = 0;
    for (size_t i = 0, count = item_count(scores); i < count; i++) {
        const double score = real_at(scores, i);
        if (!(score < INFINITY)) {
            return sdraw_fail(SDRAW_ERROR_PARAMETER,
                              "categorical: logits must be finite or -inf, not %g", score);
        }
        possible = (i % width > 0 ? possible : 0) + (score > -INFINITY);
        if (i % width == width - 1 && possible < c->plan.number) {
            return sdraw_fail(SDRAW_ERROR_PARAMETER,
                              "categorical: cannot take %" PRIu64 " without replacement, since "
                              "only %" PRIu64 " of the logits are above -inf",
                              c->plan.number, possible);
        }
    }
    *(int32_t *)c->out = 0;
    return SDRAW_OK;
}

static sdraw_status xla_check_one_reading(xla_call *c) {
    return check_one_reading(c->operands, c->plan.number);
}

/* In the order of Operation in _plans.py. */
static sdraw_status (*const xla_operations[])(xla_call *) = {
    xla_sample, xla_permutation, xla_choose_distinct, xla_advance,        xla_fork,
    xla_split,  xla_derive_name, xla_derive,          xla_check_distinct, xla_check_one_reading};
