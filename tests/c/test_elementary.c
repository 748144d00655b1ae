/* The elementary functions as calls. tests/samplers/test_elementary.py has their values. */
#include "support.h"

#include <fenv.h>

typedef sdraw_status function(const double *x, size_t count, double *out);

static function *const functions[] = {sdraw_exp, sdraw_expm1, sdraw_log,   sdraw_log1p,
                                      sdraw_sin, sdraw_cos,   sdraw_lgamma};

enum { LONG = (1 << 19) + 3 };

/* Half are any double at all, and half are ordinary. */
static double *new_arguments(size_t count) {
    double *x = allocate(count * sizeof *x);
    for (size_t i = 0; i < count; i++) {
        const uint64_t bits = pick_below(UINT64_MAX);
        memcpy(&x[i], &bits, sizeof bits);
        x[i] = pick_below(2) ? x[i] : (double)pick_below(1 << 20) * 0x1p-16 - 2;
    }
    return x;
}

TEST(any_length_gives_the_values_one_by_one_and_writes_nothing_else) {
    double *x = new_arguments(600);
    double wanted[600];
    for (size_t f = 0; f < COUNT(functions); f++) {
        for (size_t i = 0; i < COUNT(wanted); i++) {
            OK(functions[f](&x[i], 1, &wanted[i]));
        }
        EACH_ISA (isa) {
            for (size_t count = 0; count < 600; count += count < 40 ? 1 : 27) {
                describe("function %zu, %zu values", f, count);
                guarded out = guarded_new(count * 8, count % 8 * 8);
                OK(functions[f](x, count, (void *)out.data));
                HOLDS(out, wanted);
            }
        }
    }
    free(x);
}

TEST(threads_rounding_modes_and_working_in_place_change_nothing) {
    double *x = new_arguments(LONG);
    double *wanted = allocate(LONG * sizeof *x);
    double *got = allocate(LONG * sizeof *x);
    for (size_t f = 0; f < COUNT(functions); f++) {
        OK(sdraw_set_threads(1));
        OK(functions[f](x, LONG, wanted));
        OK(sdraw_set_threads(3));
        memcpy(got, x, LONG * sizeof *x);
#ifdef FE_UPWARD
        assert_int_equal(fesetround(FE_UPWARD), 0);
#endif
        OK(functions[f](got, LONG, got));
        assert_int_equal(fesetround(FE_TONEAREST), 0);
        SAME_BYTES(got, wanted, LONG * sizeof *x);
    }
    free(x);
    free(wanted);
    free(got);
}

TEST(bad_arrays_are_refused) {
    double x[4] = {0};
    OK(sdraw_exp(NULL, 0, NULL));
    OK(sdraw_sin(x, 2, x + 2));
    REFUSED(sdraw_exp(NULL, 1, x), ARGUMENT, "x is a null pointer");
    REFUSED(sdraw_exp(x, 1, NULL), ARGUMENT, "out is a null pointer");
    REFUSED(sdraw_exp(x, 2, x + 1), ARGUMENT, "overlap");
    REFUSED(sdraw_exp(x + 1, 2, x), ARGUMENT, "overlap");
    REFUSED(sdraw_exp(x, SIZE_MAX, x), SIZE, "");
}

TEST(powers_of_arrays_and_of_one_number_are_those_made_one_by_one) {
    double *x = new_arguments(600);
    double *y = new_arguments(600);
    double wanted[600];
    for (size_t way = 1; way < 4; way++) {
        const size_t x_step = way & 1;
        const size_t y_step = way >> 1;
        for (size_t i = 0; i < COUNT(wanted); i++) {
            wanted[i] = sdraw_pow_f64(x[i * x_step], y[i * y_step]);
        }
        EACH_ISA (isa) {
            for (size_t count = 0; count < 600; count += count < 20 ? 1 : 83) {
                describe("way %zu, %zu values", way, count);
                guarded out = guarded_new(count * 8, count % 8 * 8);
                OK(sdraw_pow(x, x_step ? count : 1, y, y_step ? count : 1, (void *)out.data));
                HOLDS(out, wanted);
            }
        }
    }
    const double base = y[0];
    for (size_t i = 0; i < COUNT(wanted); i++) {
        wanted[i] = sdraw_pow_f64(base, y[i]);
    }
    OK(sdraw_pow(y, 1, y, 600, y)); /* which writes over the base too */
    SAME_BYTES(y, wanted, sizeof wanted);
    REFUSED(sdraw_pow(x, 2, y, 3, wanted), ARGUMENT, "x has 2 values and y has 3");
    REFUSED(sdraw_pow(x, 2, y, 2, y + 1), ARGUMENT, "out must be y itself");
    REFUSED(sdraw_pow(x, 2, NULL, 2, wanted), ARGUMENT, "y is a null pointer");
    free(x);
    free(y);
}

static bool always(void) {
    return true;
}

TEST(the_host_stops_a_call_unless_that_would_lose_the_arguments) {
    double *x = calloc(LONG, sizeof *x);
    double *out = allocate(LONG * sizeof *x);
    const sdraw_host host = {.interrupted = always};
    assert_non_null(x);
    OK(sdraw_set_threads(1));
    sdraw_set_host(&host);
    REFUSED(sdraw_exp(x, LONG, out), INTERRUPTED, "interrupted");
    OK(sdraw_exp(x, LONG, x));
    sdraw_set_host(NULL);
    for (size_t i = 0; i < LONG; i++) {
        assert_true(x[i] == 1);
    }
    free(x);
    free(out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_length_gives_the_values_one_by_one_and_writes_nothing_else),
        cmocka_unit_test(threads_rounding_modes_and_working_in_place_change_nothing),
        cmocka_unit_test(bad_arrays_are_refused),
        cmocka_unit_test(powers_of_arrays_and_of_one_number_are_those_made_one_by_one),
        cmocka_unit_test(the_host_stops_a_call_unless_that_would_lose_the_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
