/* Bad input names its cause, and leaves the state and the output as they were. */
#include "subjects.h"

#include <float.h>

static const sdraw_state start = {3, 4};
static const sdraw_pcg32 pcg32_start = {5, 7, 0.25, true};

/* What the calls under test may not change. */
static sdraw_state rng;
static sdraw_state chains[4];
static sdraw_pcg32 pcg32;
static sdraw_draw made;
static uint64_t out[64];

static int reset(void **unused __attribute__((unused))) {
    rng = chains[0] = chains[1] = chains[2] = chains[3] = start;
    pcg32 = pcg32_start;
    memset(&made, 0, sizeof made);
    memset(out, 0, sizeof out);
    return 0;
}

static int check_untouched(void **unused __attribute__((unused))) {
    static const char zeros[sizeof made + sizeof out];
    SAME_STATE(rng, start);
    for (size_t i = 0; i < COUNT(chains); i++) {
        SAME_STATE(chains[i], start);
    }
    SAME_PCG32(pcg32, pcg32_start);
    SAME_BYTES(&made, zeros, sizeof made);
    SAME_BYTES(out, zeros, sizeof out);
    return 0;
}

/* By every call that takes a distribution. */
#define ALL_REFUSE(e, status, cause) all_refuse(e, SDRAW_ERROR_##status, cause, __LINE__)

static void all_refuse(const example *e, sdraw_status status, const char *cause, int line) {
    const sdraw_distribution *d = &e->distribution;
    const sdraw_type type = e->subject.type;
    const int rank = e->draw.rank;
    const uint64_t *shape = e->draw.shape;
#define CHECK(call) check_status(call, status, cause, __FILE__, line)
    if (e->subject.engine == SDRAW_PCG32) {
        CHECK(sdraw_pcg32_fill(&pcg32, d, type, rank, shape, out));
        CHECK(sdraw_draw_from_pcg32(&pcg32, d, type, rank, shape, &made));
    } else if (e->subject.engine == SDRAW_ARS) {
        sdraw_rng own = rng_of(&e->subject);
        CHECK(sdraw_rng_fill(&own, d, type, rank, shape, out));
        CHECK(sdraw_rng_draw(&own, d, type, rank, shape, &made));
        SAME_RNG(own, rng_of(&e->subject));
    } else {
        CHECK(sdraw_fill(&rng, d, type, rank, shape, out));
        CHECK(sdraw_fill_chains(chains, d, type, rank, shape, out));
        CHECK(sdraw_chains_plan(&(sdraw_chains){.count = rank > 0 && shape ? (size_t)shape[0] : 0},
                                d, type, rank, shape, &made));
        CHECK(sdraw_draw_from_state(&rng, d, type, rank, shape, &made));
        CHECK(sdraw_draw_from_key((sdraw_key){1}, d, type, rank, shape, &made));
    }
    check_untouched(NULL);
}

static void check_outside_domain(const subject *s, int k, double bad) {
    char cause[100];
    const char *name = s->info->params[k].name;
    example *e = example_new(s, LAYOUT(4, 5, 2), 0, 1);
    e->distribution.params[k] = sdraw_real(bad);
    (void)snprintf(cause, sizeof cause, "%s: %s must be %s, not", s->info->name, name,
                   s->info->params[k].domain);
    ALL_REFUSE(e, PARAMETER, cause);
    example_free(e);

    e = example_new(s, LAYOUT(4, 5, 2), 3, ALL_VARIANTS);
    const size_t at = pick_below(20);
    e->arrays[k][at] = bad;
    (void)snprintf(cause, sizeof cause, "%s[%zu, %zu, 0] must be", name, at / 5, at % 5);
    ALL_REFUSE(e, PARAMETER, cause);
    example_free(e);
}

TEST(every_parameter_just_outside_its_domain) {
    EACH_ISA (isa) {
        EACH_SUBJECT (s) {
            for (int k = 0; k < s.info->param_count; k++) {
                const sdraw_param_info *info = &s.info->params[k];
                const double bad[] = {
                    NAN, info->min == -INFINITY ? NAN : nextafter(info->min, -INFINITY),
                    info->max == INFINITY ? NAN : nextafter(info->max, INFINITY),
                    info->whole ? 1.5 : NAN};
                for (size_t i = 0; i < COUNT(bad); i++) {
                    check_outside_domain(&s, k, bad[i]);
                }
            }
        }
    }
}

TEST(every_type_engine_parameter_and_table_that_is_missing) {
    EACH_SUBJECT (s) {
        example *e = example_new(&s, LAYOUT(4, 2), 0, 1);
        for (int type = SDRAW_F32; type <= SDRAW_TYPE_COUNT; type++) {
            if (!(s.info->types >> type & 1)) {
                e->subject.type = (sdraw_type)type;
                ALL_REFUSE(e, TYPE, "the type cannot be");
            }
        }
        e->subject = s;
        if (s.info->engines == UINT32_C(1) << s.engine) {
            e->subject.engine = s.engine == SDRAW_PCG32 ? SDRAW_THREEFRY : SDRAW_PCG32;
            ALL_REFUSE(e, ARGUMENT, "has no");
        }
        e->subject = s;
        if (s.info->table) {
            e->distribution.table = NULL;
            ALL_REFUSE(e, ARGUMENT, "needs a table");
        }
        for (int k = 0; k < s.info->param_count; k++) {
            if (isnan(s.info->params[k].fallback)) {
                e->distribution.params[k] = (sdraw_param){0};
                ALL_REFUSE(e, PARAMETER, "is required");
            }
        }
        example_free(e);
    }
}

static example pair_of(sdraw_kind kind, sdraw_type type, sdraw_param first, sdraw_param second) {
    return (example){.subject = {.type = type},
                     .draw = LAYOUT(4, 3),
                     .distribution = {kind, {first, second}, NULL}};
}

TEST(parameters_that_do_not_go_together) {
    const char *overflows = "overflows the type";
    const struct {
        sdraw_kind kind;
        sdraw_type type;
        double first, second;
        const char *cause;
    } rows[] = {
        {SDRAW_UNIFORM, SDRAW_F64, 2, 1,
         "low must not be above high (low = 2, high = 1, type f64)"},
        {SDRAW_UNIFORM, SDRAW_F64, -DBL_MAX, DBL_MAX, overflows},
        {SDRAW_UNIFORM, SDRAW_F32, -FLT_MAX, FLT_MAX, overflows},
        {SDRAW_UNIFORM, SDRAW_F32, 1e39, 1e39, overflows},
        {SDRAW_UNIFORM, SDRAW_BF16, 1.001, 1.002, "no value between the bounds"},
        {SDRAW_UNIFORM, SDRAW_F16, 7e4, 8e4, overflows},
        {SDRAW_UNIFORM, SDRAW_F16, 0, 1e6, overflows},
        {SDRAW_NORMAL, SDRAW_F16, 1e6, 1, overflows},
        {SDRAW_NORMAL, SDRAW_F32, 0, 1e39, overflows},
        {SDRAW_NORMAL, SDRAW_F32, -1e39, 1, overflows},
        {SDRAW_INTEGERS, SDRAW_I64, 5, 5, "low must be below high"},
        {SDRAW_INTEGERS, SDRAW_I64, -0x1p63, -0x1p63, "low must be below high"},
        {SDRAW_INTEGERS_ENDPOINT, SDRAW_I64, 5, 4, "low must not be above high"},
        {SDRAW_INTEGERS, SDRAW_U8, 0, 257, overflows},
        {SDRAW_INTEGERS, SDRAW_I8, -129, 0, overflows},
        {SDRAW_INTEGERS, SDRAW_BOOL, 0, 3, overflows},
        {SDRAW_INTEGERS, SDRAW_U64, -1, 5, overflows},
        {SDRAW_INTEGERS_ENDPOINT, SDRAW_I64, 0, 0x1p63, overflows},
        {SDRAW_INTEGERS_ENDPOINT, SDRAW_U64, 1, 0x1p64, overflows},
    };
    for (size_t i = 0; i < 2 * COUNT(rows); i++) {
        example e = pair_of(rows[i / 2].kind, rows[i / 2].type, sdraw_real(rows[i / 2].first),
                            sdraw_real(rows[i / 2].second));
        e.subject.engine = (sdraw_engine)(i % 2);
        describe("row %zu", i / 2);
        ALL_REFUSE(&e, PARAMETER, rows[i / 2].cause);
    }
}

TEST(one_pair_of_elements_that_does_not_go_together) {
    const float lows[] = {0, 1, 5, 2};
    const int8_t highs[] = {9, 4, 6};
    example e = pair_of(SDRAW_UNIFORM, SDRAW_F32, sdraw_array(SDRAW_F32, lows, SHAPE(4, 1)),
                        sdraw_array(SDRAW_I8, highs, SHAPE(3)));
    ALL_REFUSE(&e, PARAMETER, "(low[2, 0] = 5, high[1] = 4");

    /* As f64, these three are equal. */
    const uint64_t ends[] = {UINT64_MAX, UINT64_MAX - 2, UINT64_MAX};
    e = pair_of(SDRAW_INTEGERS_ENDPOINT, SDRAW_U64, sdraw_unsigned(UINT64_MAX - 1),
                sdraw_array(SDRAW_U64, ends, SHAPE(3)));
    ALL_REFUSE(&e, PARAMETER, "high[1] = 18446744073709551613");
}

TEST(malformed_parameters) {
    const double x[3] = {0};
    const uint64_t ones[SDRAW_MAX_RANK + 1] = {1, 1, 1};
    const struct {
        sdraw_param param;
        sdraw_status status;
        const char *cause;
    } rows[] = {
        {sdraw_array(SDRAW_F64, x, SHAPE(2)), SDRAW_ERROR_ARGUMENT,
         "loc has the shape (2), which does not broadcast to (4, 3)"},
        {sdraw_array(SDRAW_F64, x, 3, ones), SDRAW_ERROR_ARGUMENT, "does not broadcast"},
        {sdraw_array(SDRAW_F64, x, SHAPE(0)), SDRAW_ERROR_ARGUMENT, "does not broadcast"},
        {sdraw_array(SDRAW_F64, NULL, SHAPE(3)), SDRAW_ERROR_ARGUMENT, "the data of loc is a null"},
        {sdraw_array(SDRAW_F64, x, 1, NULL), SDRAW_ERROR_ARGUMENT, "the shape of loc is a null"},
        {sdraw_array(SDRAW_F64, x, -1, ones), SDRAW_ERROR_SIZE, "at most 16 axes"},
        {sdraw_array(SDRAW_F64, x, COUNT(ones), ones), SDRAW_ERROR_SIZE, "at most 16 axes"},
        {sdraw_array(SDRAW_TYPE_COUNT, x, SHAPE(3)), SDRAW_ERROR_TYPE, "unknown type"},
        {sdraw_array(SDRAW_F32, NULL, 0, NULL), SDRAW_ERROR_TYPE, "must be an f64, i64 or u64"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const example e = pair_of(SDRAW_NORMAL, SDRAW_F64, rows[i].param, sdraw_real(1));
        all_refuse(&e, rows[i].status, rows[i].cause, __LINE__);
    }
    sdraw_distribution on_device = {SDRAW_NORMAL, {sdraw_array(SDRAW_F64, x, SHAPE(3))}, NULL};
    on_device.params[0].on_device = true;
    REFUSED(sdraw_fill(&rng, &on_device, SDRAW_F64, SHAPE(3), out), ARGUMENT, "GPU memory");
}

/* An empty draw is a sampling call like any other, whatever its other parameter is. */
TEST(bad_parameters_of_empty_draws) {
    const double locs[3] = {0};
    example e = pair_of(SDRAW_NORMAL, SDRAW_F64, sdraw_real(0), sdraw_real(-1));
    e.draw = LAYOUT(0, 3);
    ALL_REFUSE(&e, PARAMETER, "scale must be");
    e.distribution.params[0] = sdraw_array(SDRAW_F64, locs, SHAPE(3));
    ALL_REFUSE(&e, PARAMETER, "scale must be");
}

TEST(sizes_past_the_limits) {
    const layout too_large[] = {LAYOUT(SDRAW_MAX_LENGTH + 1), LAYOUT(1 << 24, (1 << 24) + 1),
                                LAYOUT(UINT64_C(1) << 32, UINT64_C(1) << 32),
                                LAYOUT(0, UINT64_MAX, 2)};
    example e = pair_of(SDRAW_NORMAL, SDRAW_F32, sdraw_real(0), sdraw_real(1));
    for (size_t i = 0; i < 2 * COUNT(too_large); i++) {
        e.draw = too_large[i / 2];
        e.subject.engine = (sdraw_engine)(i % 2);
        ALL_REFUSE(&e, SIZE, "at most 2^48 values");
    }
    e.draw.rank = -1;
    ALL_REFUSE(&e, SIZE, "at most 16 axes");
    e.draw.rank = SDRAW_MAX_RANK + 1;
    ALL_REFUSE(&e, SIZE, "at most 16 axes");
    REFUSED(sdraw_fill_chains(chains, &e.distribution, SDRAW_F32, 0, NULL, out), SIZE,
            "first axis");
    REFUSED(sdraw_split(&rng, (sdraw_state *)out, SIZE_MAX), SIZE, "");
    REFUSED(sdraw_shuffle(&rng, out, 4, SIZE_MAX / 2), SIZE, "more than memory can hold");
    REFUSED(sdraw_permutation(&rng, SDRAW_I8, out, 129), TYPE, "129 indices overflow the type i8");
    REFUSED(sdraw_permutation(&rng, SDRAW_F32, out, 3), TYPE, "an integer type");
    REFUSED(sdraw_pcg32_permutation(&pcg32, SDRAW_U8, out, 257), TYPE, "overflow");
    REFUSED(sdraw_pcg32_below(&pcg32, (uint32_t *)out, 3, 0), PARAMETER, "from 1 to 2^32");
    const sdraw_distribution wide = {SDRAW_INTEGERS, {sdraw_real(-1), sdraw_real(0x1p32)}, NULL};
    REFUSED(sdraw_pcg32_fill(&pcg32, &wide, SDRAW_I64, SHAPE(3), out), PARAMETER, "at most 2^32");
#if SIZE_MAX > UINT32_MAX
    REFUSED(sdraw_pcg32_shuffle(&pcg32, out, ((size_t)1 << 32) + 1, 1), SIZE, "at most 2^32");
#endif
}

TEST(pieces_outside_the_draw) {
    const sdraw_distribution normal = {.kind = SDRAW_NORMAL};
    sdraw_draw draw;
    OK(sdraw_draw_from_state(&(sdraw_state){1, 0}, &normal, SDRAW_F64, SHAPE(3, 5), &draw));
    REFUSED(sdraw_read(&draw, 10, 6, out), SIZE, "6 values from position 10 lie outside");
    REFUSED(sdraw_read(&draw, 16, 0, out), SIZE, "outside");
    REFUSED(sdraw_read(&draw, UINT64_MAX, 2, out), SIZE, "outside");
    REFUSED(sdraw_read(&draw, 2, SIZE_MAX, out), SIZE, "outside");
    REFUSED(sdraw_read_halves(&draw, 1, 8, out, out + 8), SIZE, "first half");
    REFUSED(sdraw_read_halves(&draw, 0, 8, out, NULL), ARGUMENT, "null pointer");
    REFUSED(sdraw_read_positions(&draw, (uint64_t[]){0, 15}, 2, out), SIZE, "positions[1] is 15");
    const sdraw_slice outside[] = {{5, 1, 1},         {6, 0, 1},         {0, 6, 1},
                                   {1, 3, 2},         {1, 3, -1},        {4, 2, INT64_MIN},
                                   {0, 3, INT64_MAX}, {0, UINT64_MAX, 1}};
    for (size_t i = 0; i < COUNT(outside); i++) {
        REFUSED(sdraw_read_box(&draw, (sdraw_slice[]){{0, 3, 1}, outside[i]}, out), SIZE, "axis 1");
    }
    REFUSED(sdraw_read_box(&draw, (sdraw_slice[]){{0, 1, 0}, {0, 1, 1}}, out), ARGUMENT,
            "step of 0");
    REFUSED(sdraw_read(&made, 0, 0, out), ARGUMENT, "was not made by");

    const sdraw_chains four = {.engine = SDRAW_THREEFRY, .count = 4, .words = (void *)chains};
    OK(sdraw_chains_plan(&four, &normal, SDRAW_F64, SHAPE(4, 2), &draw));
    REFUSED(sdraw_chains_read(&draw, &four, 3, 2, out), SIZE, "outside");
}

TEST(null_pointers_and_unknown_names) {
    const sdraw_distribution bits = {.kind = SDRAW_BITS};
    sdraw_draw draw;
    OK(sdraw_draw_from_key((sdraw_key){1}, &bits, SDRAW_U32, SHAPE(3), &draw));
#define NULL_REFUSED(call) REFUSED(call, ARGUMENT, "is a null pointer")
    NULL_REFUSED(sdraw_fill(&rng, NULL, SDRAW_U32, SHAPE(3), out));
    NULL_REFUSED(sdraw_fill(&rng, &bits, SDRAW_U32, 1, NULL, out));
    NULL_REFUSED(sdraw_fill(&rng, &bits, SDRAW_U32, SHAPE(3), NULL));
    NULL_REFUSED(sdraw_fill_chains(NULL, &bits, SDRAW_U32, SHAPE(3), out));
    NULL_REFUSED(sdraw_fill_chains(chains, &bits, SDRAW_U32, SHAPE(3), NULL));
    NULL_REFUSED(sdraw_draw_from_state(&rng, &bits, SDRAW_U32, SHAPE(3), NULL));
    NULL_REFUSED(sdraw_draw_from_pcg32(&pcg32, &bits, SDRAW_U32, SHAPE(3), NULL));
    NULL_REFUSED(sdraw_pcg32_fill(NULL, &bits, SDRAW_U32, SHAPE(3), out));
    NULL_REFUSED(sdraw_pcg32_fill(&pcg32, &bits, SDRAW_U32, SHAPE(3), NULL));
    NULL_REFUSED(sdraw_read(NULL, 0, 1, out));
    NULL_REFUSED(sdraw_read(&draw, 0, 1, NULL));
    NULL_REFUSED(sdraw_read_box(&draw, NULL, out));
    NULL_REFUSED(sdraw_read_positions(&draw, NULL, 1, out));
    NULL_REFUSED(sdraw_split(&rng, NULL, 1));
    NULL_REFUSED(sdraw_fork(&rng, NULL));
    NULL_REFUSED(sdraw_fresh_key(&rng, NULL));
    NULL_REFUSED(sdraw_reserve(&rng, 1, NULL));
    NULL_REFUSED(sdraw_source_from_state(&rng, NULL));
    NULL_REFUSED(sdraw_source_bytes(NULL, out, 8));
    NULL_REFUSED(sdraw_derive_many(rng, NULL, 1, chains));
    NULL_REFUSED(sdraw_derive_name(rng, NULL, 1, chains));
    NULL_REFUSED(sdraw_shuffle(&rng, NULL, 2, 1));
    NULL_REFUSED(sdraw_permutation(&rng, SDRAW_I64, NULL, 2));
    NULL_REFUSED(sdraw_pcg32_shuffle(NULL, out, 2, 1));

    sdraw_kind kind;
    const example unknown = pair_of(SDRAW_KIND_COUNT, SDRAW_F32, sdraw_real(0), sdraw_real(1));
    ALL_REFUSE(&unknown, ARGUMENT, "is not a kind");
    REFUSED(sdraw_find("gaussian", NULL, &kind), ARGUMENT, "no sampler named \"gaussian\"");
    REFUSED(sdraw_find("normal", "polar", &kind), ARGUMENT,
            "it has inversion, pairs, ziggurat, box");
}

TEST(what_pcg32_cannot_do) {
    const sdraw_distribution die = {SDRAW_INTEGERS, {sdraw_real(1), sdraw_real(7)}, NULL};
    REFUSED(sdraw_draw_from_pcg32(&pcg32, &die, SDRAW_I64, SHAPE(3), &made), ARGUMENT, "in order");
    sdraw_pcg32 damaged = {0, 0, 0, false};
    REFUSED(sdraw_pcg32_below(&damaged, (uint32_t *)out, 3, 3), STATE, "INC must be odd");
    REFUSED(sdraw_pcg32_shuffle(&damaged, out, 3, 8), STATE, "INC must be odd");
    damaged = (sdraw_pcg32){0, 1, NAN, true};
    REFUSED(sdraw_pcg32_normal_f64(&damaged, (double *)out, 3, 0, 1), STATE,
            "SPARE must be finite");
}

#define CHECKED(test) cmocka_unit_test_setup_teardown(test, reset, check_untouched)

int main(void) {
    const struct CMUnitTest tests[] = {
        CHECKED(every_parameter_just_outside_its_domain),
        CHECKED(every_type_engine_parameter_and_table_that_is_missing),
        CHECKED(parameters_that_do_not_go_together),
        CHECKED(one_pair_of_elements_that_does_not_go_together),
        CHECKED(malformed_parameters),
        CHECKED(bad_parameters_of_empty_draws),
        CHECKED(sizes_past_the_limits),
        CHECKED(pieces_outside_the_draw),
        CHECKED(null_pointers_and_unknown_names),
        CHECKED(what_pcg32_cannot_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
