/* Small fills take a short cut. It must give the bits, the state and the errors of a draw. */
#include "support.h"

static const double params[] = {0,        -0.0,    1,    -2.5,  0.1,  1 + 0x1p-30, 0x1p-1074, 1e-42,
                                -0x1p125, 0x1p125, 3e38, -3e38, 1e39, 1e308,       INFINITY,  NAN};

static void check_fill(sdraw_engine engine, const sdraw_distribution *distribution, sdraw_type type,
                       uint64_t count) {
    sdraw_rng filled;
    OK(sdraw_rng_seed(engine, pick_below(UINT64_MAX), &filled));
    filled.words[engine == SDRAW_ARS ? 2 : 1] = UINT64_MAX - pick_below(3);
    sdraw_rng drawn = filled;
    sdraw_draw draw;
    double wanted[16];
    const sdraw_status status = sdraw_rng_draw(&drawn, distribution, type, 1, &count, &draw);
    if (status == SDRAW_OK) {
        OK(sdraw_read(&draw, 0, count, wanted));
    }
    const guarded out = guarded_new(count * sdraw_type_size(type), pick_below(64));
    assert_int_equal(sdraw_rng_fill(&filled, distribution, type, 1, &count, out.data), status);
    HOLDS(out, status == SDRAW_OK ? wanted : NULL);
    SAME_BYTES(filled.words, drawn.words, sizeof drawn.words);
}

static void check_kind(sdraw_engine engine, sdraw_kind kind) {
    for (size_t i = 0; i < COUNT(params) * COUNT(params); i++) {
        const double first = params[i / COUNT(params)];
        const double second = params[i % COUNT(params)];
        const sdraw_distribution distribution = {.kind = kind,
                                                 .params = {sdraw_real(first), sdraw_real(second)}};
        for (uint64_t count = 0; count <= 10; count++) {
            describe("%s(%a, %a), %" PRIu64, sdraw_describe(kind)->name, first, second, count);
            check_fill(engine, &distribution, SDRAW_F32, count);
            check_fill(engine, &distribution, SDRAW_F64, count);
        }
    }
}

TEST(small_fills_equal_draws) {
    const sdraw_engine engines[] = {SDRAW_THREEFRY, SDRAW_ARS};
    EACH_ISA (isa) {
        for (size_t i = 0; i < COUNT(engines); i++) {
            check_kind(engines[i], SDRAW_RANDOM);
            check_kind(engines[i], SDRAW_UNIFORM);
            check_kind(engines[i], SDRAW_NORMAL);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(small_fills_equal_draws)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
