/* One value, or a few, take a path of their own. It must give the bits, the state and the errors of
 * a draw that the vector kernels read. */
#include "subjects.h"

#include <fenv.h>

static const char *const aes_kinds[] = {"tables", "aes", "vaes"};

/* False past the last kind that this CPU has. */
static bool select_aes(size_t index) {
    return index < COUNT(aes_kinds) && sdraw_set_aes(aes_kinds[index]) == SDRAW_OK;
}

/* With a counter that may wrap. */
static sdraw_rng any_rng(sdraw_engine engine) {
    sdraw_rng rng;
    OK(sdraw_rng_seed(engine, pick_below(UINT64_MAX), &rng));
    if (engine != SDRAW_THREEFRY_KEY) {
        OK(sdraw_rng_advance(&rng, pick_below(2) ? pick_below(1000) : UINT64_MAX - pick_below(2)));
    }
    return rng;
}

typedef struct outcome {
    sdraw_status status;
    sdraw_rng after;
    char message[512];
    uint64_t values[16];
} outcome;

static outcome by_a_draw(sdraw_rng rng, const sdraw_distribution *from, sdraw_type type,
                         uint64_t count) {
    outcome o = {.after = rng};
    sdraw_draw draw;
    o.status = sdraw_rng_draw(&o.after, from, type, 1, &count, &draw);
    if (o.status == SDRAW_OK) {
        OK(sdraw_read(&draw, 0, (size_t)count, o.values));
    } else {
        (void)snprintf(o.message, sizeof o.message, "%s", sdraw_last_error());
    }
    return o;
}

static void check_outcome(const outcome *wanted, sdraw_status status, sdraw_rng after,
                          guarded out) {
    assert_int_equal(status, wanted->status);
    if (status != SDRAW_OK) {
        assert_string_equal(sdraw_last_error(), wanted->message);
    }
    HOLDS(out, status == SDRAW_OK ? wanted->values : NULL);
    SAME_RNG(after, wanted->after);
}

static void check_calls(sdraw_engine engine, const sdraw_distribution *from, sdraw_type type,
                        uint64_t count) {
    const sdraw_rng start = any_rng(engine);
    const outcome wanted = by_a_draw(start, from, type, count);
    const size_t size = (size_t)count * sdraw_type_size(type);
    sdraw_rng rng = start;
    guarded out = guarded_new(size, pick_below(64));
    sdraw_status status = sdraw_rng_fill(&rng, from, type, 1, &count, out.data);
    check_outcome(&wanted, status, rng, out);
    if (count == 1 && !from->table) {
        sdraw_number params[SDRAW_MAX_PARAMS];
        for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
            params[k] = (sdraw_number){from->params[k].type, from->params[k].scalar};
        }
        rng = start;
        out = guarded_new(size, pick_below(64));
        status = sdraw_rng_value(&rng, from->kind, type, params, out.data);
        check_outcome(&wanted, status, rng, out);
    }
}

static bool has_own_path(const subject *s) {
    return !s->info->vector && s->engine != SDRAW_PCG32;
}

/* Often enough for each rare branch: a wedge of the ziggurat is one try in 200. */
TEST(one_value_is_the_first_of_an_array) {
    for (size_t aes = 0; select_aes(aes); aes++) {
        EACH_SUBJECT (s) {
            for (int variant = 0; has_own_path(&s) && variant < VARIANTS; variant++) {
                example *e = example_new(&s, LAYOUT(1), 0, 1U << variant);
                const bool is_halved = s.kind == SDRAW_NORMAL && s.engine == SDRAW_THREEFRY;
                const int rounds = s.engine == SDRAW_ARS && s.is_default ? 400 : 8;
                for (int round = 0; round < rounds; round++) {
                    sdraw_rng rng = any_rng(s.engine);
                    const outcome wanted =
                        by_a_draw(rng, &e->distribution, s.type, is_halved ? 1 : 16);
                    const guarded out = guarded_new(s.size, pick_below(8));
                    const sdraw_status status =
                        sdraw_rng_fill(&rng, &e->distribution, s.type, 0, NULL, out.data);
                    check_outcome(&wanted, status, rng, out);
                }
                for (uint64_t count = 0; count <= 9; count++) {
                    check_calls(s.engine, &e->distribution, s.type, count);
                }
                example_free(e);
            }
        }
    }
    OK(sdraw_set_aes(NULL));
}

static sdraw_param any_param(void) {
    static const double reals[] = {
        0,     -0.0, 1,     -2.5,    0.1,      0.5,  0.999, 1 + 0x1p-30, 0x1p-1074, 1e-300,
        1e-42, 2,    7,     31.9,    32,       1000, 1e15,  0x1p53,      0x1p63,    0x1p64,
        7e4,   3e38, -3e38, 0x1p125, -0x1p125, 1e39, 1e308, INFINITY,    -INFINITY, NAN};
    static const int64_t integers[] = {
        0,     1,         2,         -1,        7,   255,   256,       -129,
        65536, INT32_MAX, INT32_MIN, INT64_MAX, 100, 10000, INT64_MIN, (INT64_C(1) << 53) + 1};
    const int64_t integer = integers[pick_below(COUNT(integers))];
    switch (pick_below(8)) {
    case 0:
        return sdraw_unsigned((uint64_t)integer);
    case 1:
    case 2:
        return sdraw_signed(integer);
    case 3:
        return pick_below(4) ? sdraw_real((double)pick_below(4000) / 100) : (sdraw_param){0};
    default:
        return sdraw_real(reals[pick_below(COUNT(reals))]);
    }
}

TEST(any_parameters_give_the_values_or_the_error_of_a_draw) {
    const sdraw_engine engines[] = {SDRAW_ARS, SDRAW_ARS, SDRAW_THREEFRY, SDRAW_THREEFRY_KEY};
    for (int round = 0; round < 150000; round++) {
        const sdraw_distribution from = {
            .kind = (sdraw_kind)pick_below(SDRAW_KIND_COUNT),
            .params = {any_param(), any_param(), any_param(), any_param()}};
        const sdraw_kind_info *info = sdraw_describe(from.kind);
        const sdraw_type type = pick_below(2) ? info->default_type[SDRAW_ARS]
                                              : (sdraw_type)(1 + pick_below(SDRAW_TYPE_COUNT - 1));
        if (!info->vector) {
            describe("round %d, %s, %s", round, info->name, sdraw_type_name(type));
            check_calls(engines[pick_below(COUNT(engines))], &from, type,
                        pick_below(4) ? 1 : 1 + pick_below(9));
        }
    }
}

TEST(the_typed_calls_and_the_current_generator_agree) {
    const sdraw_distribution normal = {.kind = SDRAW_NORMAL,
                                       .params = {sdraw_real(1), sdraw_real(3)}};
    const sdraw_distribution die = {.kind = SDRAW_INTEGERS,
                                    .params = {sdraw_signed(1), sdraw_signed(7)}};
    for (int round = 0; round < 2000; round++) {
        const sdraw_rng start = any_rng(round % 2 ? SDRAW_ARS : SDRAW_THREEFRY);
        const outcome first = by_a_draw(start, &normal, SDRAW_F32, 1);
        const outcome second = by_a_draw(first.after, &die, SDRAW_I8, 1);
        sdraw_rng rng = start;
        sdraw_scope scope;
        OK(sdraw_rng_open_state_scope(&scope, &rng));
        float x;
        int8_t roll;
        OK(sdraw_rng_normal_f32(round % 3 ? &rng : NULL, &x, 1, 1, 3));
        OK(sdraw_rng_integers_i8(round % 3 ? &rng : NULL, &roll, 1, 1, 7));
        OK(sdraw_close_scope(&scope));
        SAME_BYTES(&x, first.values, sizeof x);
        SAME_BYTES(&roll, second.values, sizeof roll);
        SAME_RNG(rng, second.after);
    }
}

TEST(the_callers_rounding_changes_nothing_and_is_kept) {
#ifdef FE_DOWNWARD
    EACH_SUBJECT (s) {
        for (int round = 0; has_own_path(&s) && round < 16; round++) {
            example *e = example_new(&s, LAYOUT(1), 0, ALL_VARIANTS);
            sdraw_rng rng = any_rng(s.engine);
            const outcome wanted = by_a_draw(rng, &e->distribution, s.type, 1);
            const guarded out = guarded_new(s.size, 0);
            assert_int_equal(fesetround(FE_DOWNWARD), 0);
            const sdraw_status status =
                sdraw_rng_fill(&rng, &e->distribution, s.type, 0, NULL, out.data);
            const int mode = fegetround();
            assert_int_equal(fesetround(FE_TONEAREST), 0);
            assert_int_equal(mode, FE_DOWNWARD);
            check_outcome(&wanted, status, rng, out);
            example_free(e);
        }
    }
#else
    skip();
#endif
}

static double any_weight(bool is_logit) {
    static const double odd[] = {0, -0.0, 0x1p-1074, 1e-300, 1e308, -1, INFINITY, -INFINITY, NAN};
    const double usual = (double)pick_below(1000) / 100 - (is_logit ? 5 : 0);
    return pick_below(300) ? (pick_below(5) ? usual : odd[pick_below(4)])
                           : odd[pick_below(COUNT(odd))];
}

TEST(an_index_without_a_table_is_the_one_that_a_table_gives) {
    const sdraw_engine engines[] = {SDRAW_ARS, SDRAW_THREEFRY, SDRAW_THREEFRY_KEY, SDRAW_PCG32};
    for (int round = 0; round < 20000; round++) {
        describe("round %d", round);
        double weights[258];
        const uint64_t count = round % 20 ? 1 + pick_below(6) : 1 + pick_below(COUNT(weights));
        sdraw_distribution from = {.kind = round % 3 ? SDRAW_WEIGHTED_CHOICE : SDRAW_CATEGORICAL};
        for (uint64_t i = 0; i < count; i++) {
            weights[i] = any_weight(from.kind == SDRAW_CATEGORICAL);
        }
        const sdraw_param values = sdraw_array(SDRAW_F64, weights, 1, &count);
        const sdraw_rng start = any_rng(engines[pick_below(COUNT(engines))]);
        sdraw_table *table = NULL;
        outcome wanted = {.status = sdraw_table_new(from.kind, &values, &table), .after = start};
        (void)snprintf(wanted.message, sizeof wanted.message, "%s", sdraw_last_error());
        if (wanted.status == SDRAW_OK) {
            from.table = table;
            wanted = by_a_draw(start, &from, SDRAW_I64, 1);
            sdraw_table_free(table);
            from.table = NULL;
        }
        sdraw_rng rng = start;
        const guarded out = guarded_new(sizeof(int64_t), 0);
        const sdraw_status status =
            round % 3 == 1
                ? sdraw_rng_weighted_index(&rng, weights, (size_t)count, (void *)out.data)
                : sdraw_rng_fill_unprepared(&rng, &from, &values, SDRAW_I64, 0, NULL, out.data);
        check_outcome(&wanted, status, rng, out);
    }
}

TEST(what_is_not_one_value_of_scalars_is_refused) {
    sdraw_rng rng = sdraw_default_rng(1);
    const sdraw_number one[] = {{SDRAW_F64, {1}}, {SDRAW_F32, {1}}};
    double x;
    int64_t index;
    REFUSED(sdraw_rng_value(&rng, SDRAW_DIRICHLET, SDRAW_F64, one, &x), SIZE, "last axis");
    REFUSED(sdraw_rng_value(&rng, SDRAW_CATEGORICAL, SDRAW_I64, NULL, &index), ARGUMENT, "table");
    REFUSED(sdraw_rng_value(&rng, SDRAW_KIND_COUNT, SDRAW_F64, one, &x), ARGUMENT, "not a kind");
    REFUSED(sdraw_rng_value(&rng, SDRAW_NORMAL, SDRAW_F64, one, &x), TYPE, "scale");
    REFUSED(sdraw_rng_value(&rng, SDRAW_NORMAL, SDRAW_F64, NULL, &x), ARGUMENT, "params");
    REFUSED(sdraw_rng_value(&rng, SDRAW_RANDOM, SDRAW_F64, NULL, NULL), ARGUMENT, "out");
    REFUSED(sdraw_rng_weighted_index(&rng, &x, 0, &index), SIZE, "empty");
    REFUSED(sdraw_rng_weighted_index(&rng, NULL, 1, &index), ARGUMENT, "null pointer");
    SAME_RNG(rng, sdraw_default_rng(1));
}

TEST(a_function_of_one_number_is_that_of_an_array) {
    static const struct {
        double (*of_one)(double);
        sdraw_status (*of_many)(const double *, size_t, double *);
    } functions[] = {{sdraw_exp_f64, sdraw_exp}, {sdraw_expm1_f64, sdraw_expm1},
                     {sdraw_log_f64, sdraw_log}, {sdraw_log1p_f64, sdraw_log1p},
                     {sdraw_sin_f64, sdraw_sin}, {sdraw_cos_f64, sdraw_cos}};
    for (int round = 0; round < 60000; round++) {
        const size_t f = (size_t)round % COUNT(functions);
        const sdraw_scalar any = {.u64 = pick_below(UINT64_MAX)};
        const double ordinary = ((double)pick_below(1 << 30) - 0x1p29) * 0x1p-24;
        const double x[2] = {pick_below(2)   ? ordinary
                             : pick_below(2) ? any.f64
                                             : any_param().scalar.f64};
        double wanted[2];
        describe("function %d of %a", (int)f, x[0]);
        OK(functions[f].of_many(x, 2, wanted));
#ifdef FE_UPWARD
        assert_int_equal(fesetround(pick_below(4) ? FE_TONEAREST : FE_UPWARD), 0);
#endif
        const double got = functions[f].of_one(x[0]);
        assert_int_equal(fesetround(FE_TONEAREST), 0);
        SAME_BYTES(&got, wanted, sizeof got);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_value_is_the_first_of_an_array),
        cmocka_unit_test(any_parameters_give_the_values_or_the_error_of_a_draw),
        cmocka_unit_test(the_typed_calls_and_the_current_generator_agree),
        cmocka_unit_test(the_callers_rounding_changes_nothing_and_is_kept),
        cmocka_unit_test(an_index_without_a_table_is_the_one_that_a_table_gives),
        cmocka_unit_test(what_is_not_one_value_of_scalars_is_refused),
        cmocka_unit_test(a_function_of_one_number_is_that_of_an_array),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
