/* Quantiles as calls, and the known answers of the functions. tests/python has their accuracy. */
#include "support.h"

#include <fenv.h>

enum { MOST_LINES = 128, ARGUMENTS = 1 + SDRAW_MAX_PARAMS };

/* The lines of one function, as columns. */
typedef struct section {
    char name[32];
    size_t count;
    double arguments[ARGUMENTS][MOST_LINES];
    uint64_t values[MOST_LINES];
} section;

static void add_line(section *to, char *fields) {
    assert_true(to->count < MOST_LINES);
    for (int k = 0; k == 0 || *fields == ','; k++) {
        const uint64_t bits = strtoull(fields + 1, &fields, 16);
        memcpy(&to->arguments[k][to->count], &bits, sizeof bits);
    }
    to->values[to->count++] = strtoull(fields, NULL, 16);
}

static int each_section(void (*check)(const section *of)) {
    FILE *file = fopen(KNOWN_FUNCTIONS_PATH, "r");
    assert_non_null(file);
    static section now;
    now.count = 0;
    int sections = 1;
    for (char line[256]; fgets(line, sizeof line, file);) {
        char *tab = strchr(line, '\t');
        if (!tab) {
            continue;
        }
        *tab = '\0';
        if (now.count > 0 && strcmp(line, now.name) != 0) {
            check(&now);
            now.count = 0;
            sections++;
        }
        (void)snprintf(now.name, sizeof now.name, "%.31s", line);
        add_line(&now, tab);
    }
    check(&now);
    assert_int_equal(fclose(file), 0);
    return sections;
}

static sdraw_distribution columns_of(const section *of, sdraw_kind kind, const uint64_t *count) {
    sdraw_distribution distribution = {.kind = kind};
    for (int k = 0; k < sdraw_describe(kind)->param_count; k++) {
        distribution.params[k] = sdraw_array(SDRAW_F64, of->arguments[k + 1], 1, count);
    }
    return distribution;
}

static void check_together_and_alone(const section *of) {
    const uint64_t count = of->count;
    const double *first = of->arguments[0];
    sdraw_kind kind;
    EACH_ISA (isa) {
        describe("%s", of->name);
        guarded out = guarded_new(of->count * 8, 8);
        double alone[MOST_LINES];
        if (sdraw_find(of->name, NULL, &kind) == SDRAW_OK) {
            const sdraw_distribution distribution = columns_of(of, kind, &count);
            const sdraw_param u = sdraw_array(SDRAW_F64, first, 1, &count);
            OK(sdraw_quantiles(&distribution, &u, 1, &count, out.data));
            for (size_t i = 0; i < of->count; i++) {
                const double params[] = {of->arguments[1][i], of->arguments[2][i],
                                         of->arguments[3][i], of->arguments[4][i]};
                OK(sdraw_quantile(kind, first[i], params, &alone[i]));
            }
        } else {
            const bool is_pow = strcmp(of->name, "pow") == 0;
            OK(is_pow ? sdraw_pow(first, of->count, of->arguments[1], of->count, (void *)out.data)
                      : sdraw_lgamma(first, of->count, (void *)out.data));
            for (size_t i = 0; i < of->count; i++) {
                alone[i] = is_pow ? sdraw_pow_f64(first[i], of->arguments[1][i])
                                  : sdraw_lgamma_f64(first[i]);
            }
        }
        HOLDS(out, of->values);
        SAME_BYTES(alone, of->values, of->count * 8);
    }
}

TEST(the_known_answers_cover_every_quantile_and_hold_in_any_rounding_mode) {
    int functions = 2;
    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        functions += sdraw_quantile_type((sdraw_kind)kind) != SDRAW_DEFAULT_TYPE;
    }
    assert_int_equal(each_section(check_together_and_alone), functions);
#ifdef FE_UPWARD
    assert_int_equal(fesetround(FE_UPWARD), 0);
    (void)each_section(check_together_and_alone);
    assert_int_equal(fesetround(FE_TONEAREST), 0);
#endif
}

/* Rows of the section's lines, over several batches and threads, with u overwritten in place. */
static void check_in_rows(const section *of) {
    sdraw_kind kind;
    if (sdraw_find(of->name, NULL, &kind) != SDRAW_OK) {
        return;
    }
    const uint64_t shape[] = {200, of->count};
    const size_t size = of->count * 8;
    const sdraw_distribution distribution = columns_of(of, kind, &shape[1]);
    char *values = allocate((size_t)shape[0] * size);
    for (size_t row = 0; row < shape[0]; row++) {
        memcpy(values + row * size, of->arguments[0], size);
    }
    const sdraw_param u = sdraw_array(SDRAW_F64, values, 2, shape);
    describe("%s", of->name);
    OK(sdraw_quantiles(&distribution, &u, 2, shape, values));
    for (size_t row = 0; row < shape[0]; row++) {
        SAME_BYTES(values + row * size, of->values, size);
    }
    free(values);
}

TEST(neighbours_threads_and_working_in_place_change_nothing) {
    OK(sdraw_set_threads(3));
    (void)each_section(check_in_rows);
}

static sdraw_status quantile_of(sdraw_kind kind, double u, double first, double second) {
    double value;
    return sdraw_quantile(kind, u, (const double[]){first, second}, &value);
}

TEST(what_lies_outside_a_domain_is_refused) {
    REFUSED(quantile_of(SDRAW_NORMAL, -0.1, 0, 1), PARAMETER, "u must be from 0 to 1");
    REFUSED(quantile_of(SDRAW_NORMAL, NAN, 0, 1), PARAMETER, "u must be from 0 to 1");
    REFUSED(quantile_of(SDRAW_NORMAL, 0.5, 0, -1), PARAMETER, "scale must be");
    REFUSED(quantile_of(SDRAW_EXPONENTIAL, 0.5, INFINITY, 0), PARAMETER, "scale must be finite");
    REFUSED(quantile_of(SDRAW_WEIBULL, 0.5, 0, 1), PARAMETER, "a must be finite and above 0");
    REFUSED(quantile_of(SDRAW_GAMMA, 0.5, 1e-7, 1), PARAMETER, "shape = 1e-07");
    REFUSED(quantile_of(SDRAW_CHISQUARE, 0.5, 2e15, 0), PARAMETER, "df must be 0 or from");
    REFUSED(quantile_of(SDRAW_BETA, 0.5, 1, 0), PARAMETER, "a and b must be from");
    REFUSED(quantile_of(SDRAW_STANDARD_T, 0.5, 1e-9, 0), PARAMETER, "df must be at least");
    REFUSED(quantile_of(SDRAW_POISSON, 1, 3, 0), PARAMETER, "u must be below 1");
    REFUSED(quantile_of(SDRAW_POISSON, 0.5, 2e15, 0), PARAMETER, "lam at most 1e15");
    REFUSED(quantile_of(SDRAW_BINOMIAL, 0.5, 2.5, 0.5), PARAMETER, "n must be a whole number");
    REFUSED(quantile_of(SDRAW_NEGATIVE_BINOMIAL, 0.5, 1, 1e-14), PARAMETER, "at most 1e15");
    REFUSED(quantile_of(SDRAW_CAUCHY, 0.5, 0, 1), ARGUMENT, "cauchy has no quantile function");
    REFUSED(quantile_of(SDRAW_KIND_COUNT, 0.5, 0, 1), ARGUMENT, "not a kind");
    REFUSED(sdraw_quantile(SDRAW_NORMAL, 0.5, NULL, &(double){0}), ARGUMENT, "params is a null");
    REFUSED(sdraw_quantile(SDRAW_POISSON, 0.5, &(double){1}, NULL), ARGUMENT, "out is a null");
}

TEST(a_bad_element_is_named_and_nothing_is_written) {
    const uint64_t three = 3;
    const double shapes[] = {0, 1e-9, 2}; /* whose extremes are both allowed */
    const double shares[] = {0.1, 0.2, 1.5};
    sdraw_distribution gamma = {SDRAW_GAMMA, {sdraw_array(SDRAW_F64, shapes, 1, &three)}, NULL};
    sdraw_param u = sdraw_real(0.5);
    guarded out = guarded_new(24, 0);
    REFUSED(sdraw_quantiles(&gamma, &u, 1, &three, out.data), PARAMETER, "shape[1] = 1e-09");
    gamma.params[0] = sdraw_real(2);
    u = sdraw_array(SDRAW_F64, shares, 1, &three);
    REFUSED(sdraw_quantiles(&gamma, &u, 1, &three, out.data), PARAMETER, "u[2] = 1.5");
    REFUSED(sdraw_quantiles(&gamma, &u, SHAPE(2), out.data), ARGUMENT, "u has the shape (3)");
    REFUSED(sdraw_quantiles(&gamma, NULL, 1, &three, out.data), ARGUMENT, "u is a null pointer");
    OK(sdraw_quantiles(&gamma, &u, SHAPE(0, 3), out.data));
    u.on_device = true;
    REFUSED(sdraw_quantiles(&gamma, &u, 1, &three, out.data), ARGUMENT, "u is in GPU memory");
    HOLDS(out, NULL);
}

TEST(a_plan_checks_the_call_and_borrows_its_arrays) {
    const uint64_t three = 3;
    double shares[] = {0.1, 0.2, 0.5};
    const sdraw_param u = sdraw_array(SDRAW_F64, shares, 1, &three);
    const sdraw_distribution poisson = {.kind = SDRAW_POISSON};
    sdraw_quantile_plan plan;
    OK(sdraw_plan_quantiles(&poisson, &u, SHAPE(2, 3), &plan));
    assert_int_equal(plan.draw.kind, SDRAW_POISSON);
    assert_int_equal(plan.draw.type, SDRAW_I64);
    assert_int_equal(plan.draw.length, 6);
    assert_ptr_equal(plan.u.data, shares);
    assert_int_equal(plan.u.strides[0], 0);
    shares[2] = 1;
    REFUSED(sdraw_plan_quantiles(&poisson, &u, SHAPE(2, 3), &plan), PARAMETER, "u[2]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_answers_cover_every_quantile_and_hold_in_any_rounding_mode),
        cmocka_unit_test(neighbours_threads_and_working_in_place_change_nothing),
        cmocka_unit_test(what_lies_outside_a_domain_is_refused),
        cmocka_unit_test(a_bad_element_is_named_and_nothing_is_written),
        cmocka_unit_test(a_plan_checks_the_call_and_borrows_its_arrays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
