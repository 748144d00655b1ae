/* Each one-call sampler gives the values and the state of its kind's draw, whose readers the known
 * answers pin. */
#include "support.h"

enum { MOST = 33 };
static const size_t counts[] = {1, 2, MOST}; /* each has a path of its own */

static sdraw_rng before;
static void *out;

/* Of a call that has just drawn into `out`. The arguments are its count and its parameters. */
static void check_call(sdraw_rng after, sdraw_kind kind, sdraw_type type, const double *arguments,
                       size_t argument_count) {
    sdraw_distribution distribution = {.kind = kind};
    for (size_t k = 1; k < argument_count; k++) {
        distribution.params[k - 1] = sdraw_real(arguments[k]);
    }
    const uint64_t count = (uint64_t)arguments[0];
    describe("kind %d, %s, engine %d, %d values", kind, sdraw_type_name(type), before.engine,
             (int)count);
    sdraw_rng twin = before;
    sdraw_draw draw;
    uint64_t wanted[MOST] = {0};
    OK(sdraw_rng_draw(&twin, &distribution, type, 1, &count, &draw));
    OK(sdraw_read(&draw, 0, (size_t)count, wanted));
    SAME_BYTES(out, wanted, sizeof wanted);
    SAME_RNG(after, twin);
    memset(out, 0, sizeof wanted);
}

/* The arguments after the type are the count and the parameters. */
#define CHECK_CALL(after, kind, type, ...)                                                         \
    check_call(after, SDRAW_##kind, SDRAW_##type, (double[]){__VA_ARGS__},                         \
               COUNT(((double[]){__VA_ARGS__})))

/* The call of samplers.h on ARS and on ThreeFry, and that of threefry_samplers.h. */
#define SHORTCUT(name, kind, type, ...)                                                            \
    before = ars;                                                                                  \
    OK(sdraw_rng_##name(&ars, out, (size_t)__VA_ARGS__));                                          \
    CHECK_CALL(ars, kind, type, __VA_ARGS__);                                                      \
    before = threefry = sdraw_rng_of_state(state);                                                 \
    OK(sdraw_rng_##name(&threefry, out, (size_t)__VA_ARGS__));                                     \
    CHECK_CALL(threefry, kind, type, __VA_ARGS__);                                                 \
    OK(sdraw_##name(&state, out, (size_t)__VA_ARGS__));                                            \
    CHECK_CALL(sdraw_rng_of_state(state), kind, type, __VA_ARGS__)

#define PCG32_SHORTCUT(name, kind, type, ...)                                                      \
    before = sdraw_rng_of_pcg32(&pcg32);                                                           \
    OK(sdraw_pcg32_##name(&pcg32, out, (size_t)__VA_ARGS__));                                      \
    CHECK_CALL(sdraw_rng_of_pcg32(&pcg32), kind, type, __VA_ARGS__)

#define REALS(CHECK, name, kind, ...)                                                              \
    CHECK(name##_f32, kind, F32, __VA_ARGS__);                                                     \
    CHECK(name##_f64, kind, F64, __VA_ARGS__)

static void check_shortcuts(double count) {
    sdraw_rng ars = sdraw_default_rng(1);
    sdraw_rng threefry;
    sdraw_state state = sdraw_seed(1);
    SHORTCUT(bits_u32, BITS, U32, count);
    SHORTCUT(bits_u64, BITS, U64, count);
    SHORTCUT(integers_i8, INTEGERS, I8, count, -128, 128);
    SHORTCUT(integers_i16, INTEGERS, I16, count, -5, 900);
    SHORTCUT(integers_i32, INTEGERS, I32, count, -5, 900);
    SHORTCUT(integers_i64, INTEGERS, I64, count, INT64_MIN, 900);
    SHORTCUT(integers_u8, INTEGERS, U8, count, 0, 256);
    SHORTCUT(integers_u16, INTEGERS, U16, count, 5, 900);
    SHORTCUT(integers_u32, INTEGERS, U32, count, 5, 900);
    SHORTCUT(integers_u64, INTEGERS, U64, count, 5, UINT64_C(3) << 62);
    SHORTCUT(bernoulli, BERNOULLI, BOOL, count, 0.3);
    SHORTCUT(binomial, BINOMIAL, I64, count, 40, 0.3);
    SHORTCUT(poisson, POISSON, I64, count, 3);
    SHORTCUT(geometric, GEOMETRIC, I64, count, 0.3);
    SHORTCUT(negative_binomial, NEGATIVE_BINOMIAL, I64, count, 40, 0.3);
    SHORTCUT(hypergeometric, HYPERGEOMETRIC, I64, count, 40, 30, 20);
    SHORTCUT(zipf, ZIPF, I64, count, 1.5);
    SHORTCUT(logseries, LOGSERIES, I64, count, 0.9);
    SHORTCUT(rademacher, RADEMACHER, I64, count);
    REALS(SHORTCUT, random, RANDOM, count);
    REALS(SHORTCUT, uniform, UNIFORM, count, 2, 3);
    REALS(SHORTCUT, normal, NORMAL, count, 2, 3);
    REALS(SHORTCUT, normal_inversion, NORMAL_INVERSION, count, 2, 3);
    REALS(SHORTCUT, exponential, EXPONENTIAL, count, 2);
    REALS(SHORTCUT, gamma, GAMMA, count, 2, 3);
    REALS(SHORTCUT, loggamma, LOGGAMMA, count, 2);
    REALS(SHORTCUT, beta, BETA, count, 2, 3);
    REALS(SHORTCUT, chisquare, CHISQUARE, count, 3);
    REALS(SHORTCUT, standard_t, STANDARD_T, count, 3);
    REALS(SHORTCUT, f, F, count, 2, 3);
    REALS(SHORTCUT, lognormal, LOGNORMAL, count, 2, 3);
    REALS(SHORTCUT, truncated_normal, TRUNCATED_NORMAL, count, 2, 3);
    REALS(SHORTCUT, truncated_normal_scaled, TRUNCATED_NORMAL, count, 2, 3, 5, 7);
    REALS(SHORTCUT, cauchy, CAUCHY, count, 2, 3);
    REALS(SHORTCUT, laplace, LAPLACE, count, 2, 3);
    REALS(SHORTCUT, logistic, LOGISTIC, count, 2, 3);
    REALS(SHORTCUT, gumbel, GUMBEL, count, 2, 3);
    REALS(SHORTCUT, weibull, WEIBULL, count, 2, 3);
    REALS(SHORTCUT, pareto, PARETO, count, 2);
    REALS(SHORTCUT, rayleigh, RAYLEIGH, count, 2);
    REALS(SHORTCUT, triangular, TRIANGULAR, count, 2, 3, 5);
    REALS(SHORTCUT, wald, WALD, count, 2, 3);
    REALS(SHORTCUT, vonmises, VONMISES, count, 2, 3);
    REALS(SHORTCUT, power, POWER, count, 2);
    REALS(SHORTCUT, noncentral_chisquare, NONCENTRAL_CHISQUARE, count, 2, 3);
    REALS(SHORTCUT, noncentral_f, NONCENTRAL_F, count, 2, 3, 5);
}

static void check_pcg32_shortcuts(double count) {
    sdraw_pcg32 pcg32 = sdraw_pcg32_seed(1, 1);
    PCG32_SHORTCUT(bits_u32, BITS, U32, count);
    PCG32_SHORTCUT(bits_u64, BITS, U64, count);
    REALS(PCG32_SHORTCUT, random, RANDOM, count);
    REALS(PCG32_SHORTCUT, uniform, UNIFORM, count, 2, 3);
    REALS(PCG32_SHORTCUT, normal, NORMAL, count, 2, 3);
}

TEST(shortcuts_equal_draws) {
    out = memset(allocate(MOST * sizeof(uint64_t)), 0, MOST * sizeof(uint64_t));
    for (size_t i = 0; i < COUNT(counts); i++) {
        check_shortcuts((double)counts[i]);
        check_pcg32_shortcuts((double)counts[i]);
    }
    free(out);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(shortcuts_equal_draws)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
