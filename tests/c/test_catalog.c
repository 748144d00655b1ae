/* The catalog, and the one-call samplers that stand for its kinds. */
#include "support.h"

TEST(every_kind_is_described_and_found) {
    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        const sdraw_kind_info *info = sdraw_describe((sdraw_kind)kind);
        sdraw_kind found;
        OK(sdraw_find(info->name, info->method, &found));
        assert_int_equal(found, kind);
        assert_true(info->summary && info->engines && info->types >> info->default_type[0] & 1 &&
                    info->types >> info->default_type[1] & 1);
        assert_in_range(info->param_count + (info->table != NULL), 0, SDRAW_MAX_PARAMS);
        for (int k = 0; k < info->param_count; k++) {
            const sdraw_param_info *param = &info->params[k];
            assert_true(param->name && param->domain && param->min < param->max);
            assert_false(param->fallback < param->min || param->fallback > param->max);
        }
    }
    assert_null(sdraw_describe(SDRAW_KIND_COUNT));
    assert_null(sdraw_type_name(SDRAW_TYPE_COUNT));
    assert_int_equal(sdraw_type_size(SDRAW_DEFAULT_TYPE), 0);
    assert_string_equal(sdraw_version(), SDRAW_VERSION);
}

TEST(standard_names_and_default_types) {
    sdraw_kind kind;
    OK(sdraw_find("standard_normal", NULL, &kind));
    assert_int_equal(kind, SDRAW_NORMAL);
    assert_int_equal(sdraw_describe(kind)->default_type[SDRAW_THREEFRY], SDRAW_F32);
    assert_int_equal(sdraw_describe(kind)->default_type[SDRAW_PCG32], SDRAW_F64);
    OK(sdraw_find("standard_t", NULL, &kind));
    assert_int_equal(kind, SDRAW_STANDARD_T);
}

enum { DRAWN = 33 };
static sdraw_state rng = {1, 0};
static sdraw_pcg32 pcg32 = {1, 1, 0, false};
static void *out;

/* Of a shortcut that has just drawn into `out`, with these parameters. */
static void check_against_fill(sdraw_engine engine, sdraw_kind kind, sdraw_type type,
                               const double params[3]) {
    static sdraw_state twin = {1, 0};
    static sdraw_pcg32 pcg32_twin = {1, 1, 0, false};
    const sdraw_distribution distribution = {
        kind, {sdraw_real(params[0]), sdraw_real(params[1]), sdraw_real(params[2])}, NULL};
    uint64_t wanted[DRAWN] = {0};
    describe("kind %d, %s, engine %d", kind, sdraw_type_name(type), engine);
    OK(engine == SDRAW_PCG32
           ? sdraw_pcg32_fill(&pcg32_twin, &distribution, type, SHAPE(DRAWN), wanted)
           : sdraw_fill(&twin, &distribution, type, SHAPE(DRAWN), wanted));
    SAME_BYTES(out, wanted, sizeof wanted);
    SAME_STATE(rng, twin);
    SAME_PCG32(pcg32, pcg32_twin);
    memset(out, 0, sizeof wanted);
}

/* The arguments after the type are the count and the parameters. */
#define SHORTCUT(name, kind, type, ...)                                                            \
    OK(sdraw_##name(&rng, out, __VA_ARGS__));                                                      \
    check_against_fill(SDRAW_THREEFRY, SDRAW_##kind, SDRAW_##type, (double[4]){__VA_ARGS__} + 1)
#define PCG32_SHORTCUT(name, kind, type, ...)                                                      \
    OK(sdraw_pcg32_##name(&pcg32, out, __VA_ARGS__));                                              \
    check_against_fill(SDRAW_PCG32, SDRAW_##kind, SDRAW_##type, (double[4]){__VA_ARGS__} + 1)
#define REALS(CHECK, name, kind, ...)                                                              \
    CHECK(name##_f32, kind, F32, __VA_ARGS__);                                                     \
    CHECK(name##_f64, kind, F64, __VA_ARGS__)

TEST(shortcuts_equal_fills) {
    out = allocate(DRAWN * sizeof(uint64_t));
    SHORTCUT(bits_u32, BITS, U32, DRAWN);
    SHORTCUT(bits_u64, BITS, U64, DRAWN);
    SHORTCUT(integers_i8, INTEGERS, I8, DRAWN, -128, 128);
    SHORTCUT(integers_i16, INTEGERS, I16, DRAWN, -5, 900);
    SHORTCUT(integers_i32, INTEGERS, I32, DRAWN, -5, 900);
    SHORTCUT(integers_i64, INTEGERS, I64, DRAWN, INT64_MIN, 900);
    SHORTCUT(integers_u8, INTEGERS, U8, DRAWN, 0, 256);
    SHORTCUT(integers_u16, INTEGERS, U16, DRAWN, 5, 900);
    SHORTCUT(integers_u32, INTEGERS, U32, DRAWN, 5, 900);
    SHORTCUT(integers_u64, INTEGERS, U64, DRAWN, 5, UINT64_C(3) << 62);
    SHORTCUT(bernoulli, BERNOULLI, BOOL, DRAWN, 0.3);
    SHORTCUT(binomial, BINOMIAL, I64, DRAWN, 40, 0.3);
    SHORTCUT(poisson, POISSON, I64, DRAWN, 3);
    SHORTCUT(geometric, GEOMETRIC, I64, DRAWN, 0.3);
    SHORTCUT(negative_binomial, NEGATIVE_BINOMIAL, I64, DRAWN, 40, 0.3);
    SHORTCUT(hypergeometric, HYPERGEOMETRIC, I64, DRAWN, 40, 30, 20);
    SHORTCUT(zipf, ZIPF, I64, DRAWN, 1.5);
    SHORTCUT(logseries, LOGSERIES, I64, DRAWN, 0.9);
    SHORTCUT(rademacher, RADEMACHER, I64, DRAWN);
    REALS(SHORTCUT, random, RANDOM, DRAWN);
    REALS(SHORTCUT, uniform, UNIFORM, DRAWN, 2, 3);
    REALS(SHORTCUT, normal, NORMAL, DRAWN, 2, 3);
    REALS(SHORTCUT, normal_inversion, NORMAL_INVERSION, DRAWN, 2, 3);
    REALS(SHORTCUT, exponential, EXPONENTIAL, DRAWN, 2);
    REALS(SHORTCUT, gamma, GAMMA, DRAWN, 2, 3);
    REALS(SHORTCUT, loggamma, LOGGAMMA, DRAWN, 2);
    REALS(SHORTCUT, beta, BETA, DRAWN, 2, 3);
    REALS(SHORTCUT, chisquare, CHISQUARE, DRAWN, 3);
    REALS(SHORTCUT, standard_t, STANDARD_T, DRAWN, 3);
    REALS(SHORTCUT, f, F, DRAWN, 2, 3);
    REALS(SHORTCUT, lognormal, LOGNORMAL, DRAWN, 2, 3);
    REALS(SHORTCUT, truncated_normal, TRUNCATED_NORMAL, DRAWN, 2, 3);
    REALS(SHORTCUT, cauchy, CAUCHY, DRAWN, 2, 3);
    REALS(SHORTCUT, laplace, LAPLACE, DRAWN, 2, 3);
    REALS(SHORTCUT, logistic, LOGISTIC, DRAWN, 2, 3);
    REALS(SHORTCUT, gumbel, GUMBEL, DRAWN, 2, 3);
    REALS(SHORTCUT, weibull, WEIBULL, DRAWN, 2, 3);
    REALS(SHORTCUT, pareto, PARETO, DRAWN, 2);
    REALS(SHORTCUT, rayleigh, RAYLEIGH, DRAWN, 2);
    REALS(SHORTCUT, triangular, TRIANGULAR, DRAWN, 2, 3, 5);
    REALS(SHORTCUT, wald, WALD, DRAWN, 2, 3);
    REALS(SHORTCUT, vonmises, VONMISES, DRAWN, 2, 3);
    REALS(SHORTCUT, power, POWER, DRAWN, 2);
    REALS(SHORTCUT, noncentral_chisquare, NONCENTRAL_CHISQUARE, DRAWN, 2, 3);
    REALS(SHORTCUT, noncentral_f, NONCENTRAL_F, DRAWN, 2, 3, 5);
    PCG32_SHORTCUT(bits_u32, BITS, U32, DRAWN);
    PCG32_SHORTCUT(bits_u64, BITS, U64, DRAWN);
    REALS(PCG32_SHORTCUT, random, RANDOM, DRAWN);
    REALS(PCG32_SHORTCUT, uniform, UNIFORM, DRAWN, 2, 3);
    REALS(PCG32_SHORTCUT, normal, NORMAL, DRAWN, 2, 3);
    free(out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_described_and_found),
        cmocka_unit_test(standard_names_and_default_types),
        cmocka_unit_test(shortcuts_equal_fills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
