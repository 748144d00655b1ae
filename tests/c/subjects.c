#include "subjects.h"

#include "thread_watch.h"

// clang-format off
#define LOCS_AND_SCALES {{0, 1}, {1, 0}, {-2.5, 0.375}, {100, 7}}
#define SHAPES {{1}, {50}, {0.25}, {2.5}}
#define SHAPE_PAIRS {{1, 1}, {50, 3}, {0.25, 0.5}, {2.5, 0.125}}

static const double variant_table[SDRAW_KIND_COUNT][VARIANTS][SDRAW_MAX_PARAMS] = {
    [SDRAW_UNIFORM] = {{0, 1}, {1, 100}, {-2.5, 0.75}, {3, 3}},
    [SDRAW_NORMAL] = LOCS_AND_SCALES,
    [SDRAW_NORMAL_INVERSION] = LOCS_AND_SCALES,
    [SDRAW_NORMAL_PAIRS] = LOCS_AND_SCALES,
    [SDRAW_INTEGERS] = {{0, 2}, {1, 2}, {3, 100}, {0, 0x3p61}},
    [SDRAW_INTEGERS_ENDPOINT] = {{0, 1}, {1, 1}, {3, 100}, {0, 0x3p61}},
    [SDRAW_BERNOULLI] = {{0.5}, {1}, {0}, {0.125}},
    [SDRAW_EXPONENTIAL] = SHAPES,
    [SDRAW_GAMMA] = SHAPE_PAIRS,
    [SDRAW_LOGGAMMA] = SHAPES,
    [SDRAW_BETA] = SHAPE_PAIRS,
    [SDRAW_CHISQUARE] = SHAPES,
    [SDRAW_STANDARD_T] = SHAPES,
    [SDRAW_F] = SHAPE_PAIRS,
    [SDRAW_LOGNORMAL] = LOCS_AND_SCALES,
    [SDRAW_TRUNCATED_NORMAL] = {{0, 1}, {8, 100}, {-2.5, 3}, {-6.5, -6.25}},
    [SDRAW_CAUCHY] = LOCS_AND_SCALES,
    [SDRAW_LAPLACE] = LOCS_AND_SCALES,
    [SDRAW_LOGISTIC] = LOCS_AND_SCALES,
    [SDRAW_GUMBEL] = LOCS_AND_SCALES,
    [SDRAW_WEIBULL] = SHAPE_PAIRS,
    [SDRAW_PARETO] = SHAPES,
    [SDRAW_RAYLEIGH] = SHAPES,
    [SDRAW_TRIANGULAR] = {{0, 1, 1}, {1, 5, 100}, {-2.5, -2.5, 0.75}, {-9, -3, -1}},
    [SDRAW_WALD] = SHAPE_PAIRS,
    [SDRAW_VONMISES] = LOCS_AND_SCALES,
    [SDRAW_BINOMIAL] = {{1, 0.5}, {20, 0.875}, {0x1p20, 0.25}, {100, 1}},
    [SDRAW_POISSON] = {{1}, {100}, {0.25}, {0x1p40}},
    [SDRAW_GEOMETRIC] = {{0.5}, {1}, {0.875}, {0x1p-12}},
    [SDRAW_NEGATIVE_BINOMIAL] = {{1, 0.5}, {100, 0.125}, {0.25, 0x1p-8}, {5, 1}},
    [SDRAW_HYPERGEOMETRIC] = {{1, 1, 1}, {100, 30, 120}, {0x1p20, 0x1p24, 0x1p14}, {7, 90, 5}},
    [SDRAW_ZIPF] = {{2}, {50}, {1.125}, {3.5}},
    [SDRAW_CHOICE] = {{7}, {1}, {100}, {0x3p40}},
    [SDRAW_PERMUTED_INDEX] = {{0x1p48}, {0x5p45}, {0x1p47 + 1}, {0x1p47}},
    [SDRAW_MULTIVARIATE_NORMAL] = {{0}, {1}, {-2.5}, {100}},
    [SDRAW_MULTIVARIATE_NORMAL_FACTOR] = {{0}, {1}, {-2.5}, {100}},
    [SDRAW_DIRICHLET] = SHAPES,
    [SDRAW_MULTINOMIAL] = {{20}, {1}, {0x1p20}, {100}},
    [SDRAW_POWER] = SHAPES,
    [SDRAW_NONCENTRAL_CHISQUARE] = SHAPE_PAIRS,
    [SDRAW_NONCENTRAL_F] = {{1, 1, 1}, {50, 3, 100}, {0.25, 0.5, 2}, {2.5, 0.125, 0}},
    [SDRAW_LOGSERIES] = {{0.5}, {0}, {0.125}, {0.875}},
    [SDRAW_MULTIVARIATE_HYPERGEOMETRIC] = {{20}, {1}, {0x1p20}, {100}},
};
// clang-format on

static bool is_integers(sdraw_kind kind) {
    return kind == SDRAW_INTEGERS || kind == SDRAW_INTEGERS_ENDPOINT;
}

double variant_param(const subject *s, int variant, int k) {
    if (is_integers(s->kind) && s->size < 8) {
        variant %= s->type == SDRAW_BOOL ? 2 : 3; /* the others overflow the type */
    }
    return variant_table[s->kind][variant][k];
}

bool next_subject(subject *s) {
    const sdraw_engine engines[4] = {SDRAW_THREEFRY, SDRAW_ARS, SDRAW_PCG32, SDRAW_PCG32};
    while (s->next < SDRAW_KIND_COUNT * SDRAW_TYPE_COUNT * 4) {
        const int n = s->next++;
        s->kind = (sdraw_kind)(n / 4 / SDRAW_TYPE_COUNT);
        s->type = (sdraw_type)(n / 4 % SDRAW_TYPE_COUNT);
        s->engine = engines[n % 4];
        s->has_spare = n % 4 == 3;
        s->info = sdraw_describe(s->kind);
        s->size = sdraw_type_size(s->type);
        s->is_default = s->type == s->info->default_type[s->engine];
        if (s->info->types >> s->type & 1 && s->info->engines >> s->engine & 1 &&
            s->kind != SDRAW_NORMAL_BOX_MULLER && /* it is drawn as SDRAW_NORMAL */
            (!s->has_spare || s->kind == SDRAW_NORMAL) &&
            (s->engine != SDRAW_PCG32 || !is_integers(s->kind))) {
            describe("%s (kind %d), %s, engine %d, spare %d", s->info->name, s->kind,
                     sdraw_type_name(s->type), s->engine, s->has_spare);
            return true;
        }
    }
    return false;
}

size_t length_of(layout l) {
    size_t length = 1;
    for (int axis = 0; axis < l.rank; axis++) {
        length *= (size_t)l.shape[axis];
    }
    return length;
}

static double table_entry(sdraw_kind kind, size_t variant, size_t width, size_t i) {
    if (sdraw_describe(kind)->table_axes == 2) {
        return (double)(1 + (i / width == i % width ? variant : 0));
    }
    const size_t weight = 1 + (i + variant) % width;
    if (kind == SDRAW_MULTIVARIATE_HYPERGEOMETRIC) {
        return (double)weight * 0x1p20;
    }
    const size_t total = width * (width + 1) / 2;
    return (double)weight / (kind == SDRAW_CATEGORICAL ? 1 : (double)total);
}

static void make_table(example *e, bool varies) {
    const subject *s = &e->subject;
    const size_t width = s->info->vector ? (size_t)e->draw.shape[e->draw.rank - 1] : 5;
    const bool is_square = s->info->table_axes == 2;
    const size_t entries = is_square ? width * width : width;
    const size_t total = length_of(e->own) * entries;
    double *values = allocate(total * sizeof *values);
    for (size_t i = 0; i < total; i++) {
        values[i] = table_entry(s->kind, (size_t)e->variants[i / entries], width, i % entries);
    }
    uint64_t shape[MOST_AXES + 2];
    const int rank = varies ? e->own.rank - s->info->vector : 0;
    memcpy(shape, e->own.shape, sizeof e->own.shape);
    shape[rank] = shape[rank + 1] = width;
    const sdraw_param param = sdraw_array(SDRAW_F64, values, rank + 1 + is_square, shape);
    OK(sdraw_table_new(s->kind, &param, &e->table));
    e->distribution.table = e->table;
    free(values);
}

example *example_new(const subject *s, layout draw, unsigned axes, unsigned variants) {
    example *e = allocate(sizeof *e);
    *e = (example){.subject = *s, .draw = draw, .own = draw, .distribution = {.kind = s->kind}};
    axes &= (1U << (draw.rank - s->info->vector)) - 1;
    for (int axis = 0; axis < draw.rank; axis++) {
        e->own.shape[axis] = axes >> axis & 1 ? draw.shape[axis] : 1;
    }
    const size_t count = length_of(e->own);
    e->variants = allocate(count * sizeof *e->variants);
    for (size_t i = 0; i < count; i++) {
        do {
            e->variants[i] = (int)pick_below(VARIANTS);
        } while (!(variants >> e->variants[i] & 1));
    }
    for (int k = 0; k < s->info->param_count; k++) {
        e->arrays[k] = allocate(count * sizeof(double));
        for (size_t i = 0; i < count; i++) {
            e->arrays[k][i] = variant_param(s, e->variants[i], k);
        }
        e->distribution.params[k] =
            axes ? sdraw_array(SDRAW_F64, e->arrays[k], draw.rank, e->own.shape)
                 : sdraw_real(e->arrays[k][0]);
    }
    if (s->info->table) {
        make_table(e, axes != 0);
    }
    return e;
}

void example_free(example *e) {
    for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
        free(e->arrays[k]);
    }
    sdraw_table_free(e->table);
    free(e->variants);
    free(e);
}

sdraw_rng rng_of(const subject *s) {
    const uint64_t key = 0x0123456789abcdef;
    if (s->engine == SDRAW_PCG32) {
        return sdraw_rng_of_pcg32(&(sdraw_pcg32){key, 109, s->has_spare ? 0.75 : 0, s->has_spare});
    }
    sdraw_rng rng;
    OK(sdraw_rng_seed(s->engine, key, &rng));
    OK(sdraw_rng_advance(&rng, UINT64_MAX)); /* so that the counter wraps */
    return rng;
}

sdraw_draw draw_of(const example *e) {
    sdraw_rng rng = rng_of(&e->subject);
    sdraw_draw draw;
    OK(sdraw_rng_draw(&rng, &e->distribution, e->subject.type, e->draw.rank, e->draw.shape, &draw));
    return draw;
}

sdraw_status fill_of(const example *e, void *out) {
    sdraw_rng rng = rng_of(&e->subject);
    return sdraw_rng_fill(&rng, &e->distribution, e->subject.type, e->draw.rank, e->draw.shape,
                          out);
}

char *values_of(const example *e) {
    char *values = allocate(length_of(e->draw) * e->subject.size);
    select_isa(0);
    OK(fill_of(e, values));
    return values;
}

static int variant_at(const example *e, uint64_t position) {
    uint64_t index = 0;
    uint64_t spacing = 1;
    for (int axis = e->draw.rank - 1; axis >= 0; axis--) {
        index += position % e->own.shape[axis] * spacing;
        position /= e->draw.shape[axis];
        spacing *= e->own.shape[axis];
    }
    return e->variants[index];
}

char *values_by_scalars(const example *e, char *make(const example *)) {
    const size_t size = e->subject.size;
    const size_t length = length_of(e->draw);
    char *values = allocate(length * size);
    char *by_variant[VARIANTS] = {NULL};
    for (size_t i = 0; i < length; i++) {
        const int variant = variant_at(e, i);
        if (!by_variant[variant]) {
            example *plain = example_new(&e->subject, e->draw, 0, 1U << variant);
            by_variant[variant] = make(plain);
            example_free(plain);
        }
        memcpy(values + i * size, by_variant[variant] + i * size, size);
    }
    for (int variant = 0; variant < VARIANTS; variant++) {
        free(by_variant[variant]);
    }
    return values;
}

size_t threaded_length(const subject *s) {
    sdraw_settings before;
    OK(sdraw_get_settings(&before));
    OK(sdraw_set_threads(2));
    size_t length = 1024;
    for (const int asked = threads_asked; threads_asked == asked;) {
        length *= 2;
        assert_in_range(length, 0, 1 << 24);
        example *e = example_new(s, LAYOUT(length / 2, 2), 0, 1);
        char *out = allocate(length * s->size);
        OK(fill_of(e, out));
        free(out);
        example_free(e);
    }
    OK(sdraw_set_threads(before.threads));
    return length;
}
