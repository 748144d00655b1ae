/* Repeats calls of the public API, so that a timing holds no Python. Every loop starts from the
 * seed 42, as those of peers.cpp do. */
#include <samedraw/samedraw.h>

#include <string.h>

typedef struct array {
    const double *data;
    int rank;
    uint64_t shape[2];
} array;

static sdraw_param param_of(const array *values) {
    if (!values) {
        return (sdraw_param){0};
    }
    return values->rank == 0 ? sdraw_real(*values->data)
                             : sdraw_array(SDRAW_F64, values->data, values->rank, values->shape);
}

static sdraw_type type_named(const char *name) {
    sdraw_type type = SDRAW_F32;
    while (type < SDRAW_TYPE_COUNT && strcmp(sdraw_type_name(type), name) != 0) {
        type++;
    }
    return type;
}

static sdraw_rng seeded(const char *engine_name) {
    sdraw_engine engine = SDRAW_ENGINE_COUNT;
    sdraw_rng rng = {.engine = engine}; /* which every call refuses */
    (void)sdraw_find_engine(engine_name, &engine);
    (void)sdraw_rng_seed(engine, 42, &rng);
    return rng;
}

const char *bench_aes(void) {
    const char *name = NULL;
    (void)sdraw_get_aes(&name);
    return name;
}

const char *bench_isa(void) {
    sdraw_settings settings;
    return sdraw_get_settings(&settings) ? NULL : settings.isa;
}

const char *bench_compiler(void) {
#ifdef __clang__
    return __VERSION__;
#else
    return "GCC " __VERSION__;
#endif
}

sdraw_status bench_fill(int repeats, const char *name, const char *method, const char *type_name,
                        const char *engine, const array *first, const array *second,
                        const array *third, const array *table_values, void *out, int count,
                        int components) {
    sdraw_distribution d = {.params = {param_of(first), param_of(second), param_of(third)}};
    const sdraw_param values = param_of(table_values);
    const sdraw_type type = type_named(type_name);
    const int rank = components ? 2 : 1;
    const uint64_t shape[2] = {(uint64_t)(components ? count / components : count),
                               (uint64_t)components};
    sdraw_rng rng = seeded(engine);
    sdraw_status status = sdraw_find(name, method, &d.kind);
    while (!status && repeats-- > 0) {
        sdraw_table *table = NULL;
        if (table_values) {
            status = sdraw_table_new(d.kind, &values, &table);
            d.table = table;
        }
        if (!status) {
            status = sdraw_rng_fill(&rng, &d, type, rank, shape, out);
        }
        sdraw_table_free(table);
    }
    return status;
}

sdraw_status bench_slices(int repeats, const char *name, const char *type_name,
                          const double *params, int param_count, void *out, int count) {
    sdraw_distribution d = {0};
    for (int k = 0; k < param_count; k++) {
        d.params[k] = sdraw_real(params[k]);
    }
    const uint64_t length = SDRAW_MAX_LENGTH;
    sdraw_rng rng = seeded("ars");
    sdraw_draw draw;
    sdraw_status status = sdraw_find(name, NULL, &d.kind);
    status = status ? status : sdraw_rng_draw(&rng, &d, type_named(type_name), 1, &length, &draw);
    while (!status && repeats-- > 0) {
        status = sdraw_read(&draw, (uint64_t)repeats * 1000003 + 77, (size_t)count, out);
    }
    return status;
}

sdraw_status bench_calls(int repeats, void (*function)(void *), void *argument) {
    while (repeats-- > 0) {
        function(argument);
    }
    return SDRAW_OK;
}

sdraw_status bench_permutation(int repeats, const char *type_name, const char *engine, void *out,
                               int count) {
    const sdraw_type type = type_named(type_name);
    sdraw_rng rng = seeded(engine);
    sdraw_status status = SDRAW_OK;
    while (!status && repeats-- > 0) {
        status = sdraw_rng_permutation(&rng, type, out, (size_t)count);
    }
    return status;
}

sdraw_status bench_choose_distinct(int repeats, const char *engine, int population,
                                   const array *weights, int64_t *out, int count) {
    const sdraw_param given = param_of(weights);
    sdraw_rng rng = seeded(engine);
    sdraw_status status = SDRAW_OK;
    while (!status && repeats-- > 0) {
        status = sdraw_rng_choose_distinct(&rng, out, (size_t)count, (uint64_t)population,
                                           weights ? &given : NULL);
    }
    return status;
}

sdraw_status bench_endless(int repeats, const char *name, const char *engine, double *out,
                           int count) {
    sdraw_distribution d = {0};
    sdraw_rng rng = seeded(engine);
    sdraw_endless values;
    sdraw_status status = sdraw_find(name, NULL, &d.kind);
    status = status ? status : sdraw_rng_endless(&rng, &d, SDRAW_F64, 0, &values);
    while (!status && repeats-- > 0) {
        for (int i = 0; i < count; i++) {
            out[i] = sdraw_next_f64(&values);
        }
    }
    return status;
}

/* Two normals and two uniforms for each of the ARS states in `words`. */
sdraw_status bench_chain_step(int repeats, const char *type_name, uint64_t *words, int count,
                              void *out) {
    const sdraw_chains chains = {.engine = SDRAW_ARS, .count = (size_t)count, .words = words};
    const sdraw_type type = type_named(type_name);
    const sdraw_distribution parts[2] = {{.kind = SDRAW_NORMAL}, {.kind = SDRAW_UNIFORM}};
    sdraw_status status = SDRAW_OK;
    for (int i = 0; !status && i < 2 * repeats; i++) {
        status =
            sdraw_chains_fill(&chains, &parts[i % 2], type, 2, (uint64_t[]){chains.count, 2}, out);
    }
    return status;
}

typedef sdraw_status f32_sampler(sdraw_state *, float *, size_t, double, double);

static sdraw_status three_values(int repeats, f32_sampler *sample) {
    sdraw_state state = sdraw_seed(42);
    float x[3];
    sdraw_status status = SDRAW_OK;
    while (!status && repeats-- > 0) {
        status = sample(&state, x, 3, 0, 1);
    }
    return status;
}

sdraw_status bench_three_uniform(int repeats) {
    return three_values(repeats, sdraw_uniform_f32);
}

sdraw_status bench_three_normal(int repeats) {
    return three_values(repeats, sdraw_normal_f32);
}
