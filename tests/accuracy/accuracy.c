/* Holds the error bounds of src/math, against MPFR.
 *
 * f32 functions get every input that a uniform of 23 or 24 bits can give them. f64 functions get
 * seeded samples, and the neighbours of their hard cases. To save time the platform's functions
 * screen the inputs, and MPFR judges those that may be the worst so far.
 *
 *     accuracy [--all-mpfr] [NAME]
 *
 * --all-mpfr has MPFR judge every input, which takes minutes. */
#include "subjects.h"

#include <float.h>
#include <stdio.h>

#include "survey.h"

#include "inputs.h"

static int failures;

static void expect(bool holds, const char *claim) {
    if (!holds) {
        printf("FAILED: %s\n", claim);
        failures++;
    }
}

#define EXPECT(claim) expect(claim, #claim)
#define SAME(a, b) (bits_of_f64(a) == bits_of_f64(b))

static void check_special_values(void) {
    EXPECT(SAME(our_log(1), 0.0) && our_log(INFINITY) == INFINITY);
    EXPECT(our_log(0.0) == -INFINITY && our_log(-0.0) == -INFINITY);
    EXPECT(our_log1p(-1) == -INFINITY && our_log1p(INFINITY) == INFINITY);
    EXPECT(our_exp(0) == 1 && SAME(our_exp(-INFINITY), 0.0) && our_exp(INFINITY) == INFINITY);
    EXPECT(our_exp(0x1.62e42fefa39fp9) == INFINITY && our_expm1(0x1.62e42fefa39fp9) == INFINITY);
    EXPECT(our_expm1(-INFINITY) == -1 && our_expm1(INFINITY) == INFINITY);
    EXPECT(our_atan(INFINITY) == PI / 2 && our_atan(-INFINITY) == -PI / 2);
    EXPECT(SAME(our_sin(0), 0.0) && SAME(our_sin_f32(0), 0.0));
    EXPECT(our_cos(0) == 1 && our_cos_f32(0) == 1);
    EXPECT(SAME(our_radius(0), -0.0) && SAME(our_radius_f32(0), -0.0)); /* sqrt(-2 * 0) */
    double (*const odd[])(double) = {our_log1p, our_expm1, our_atan, our_erfinv, our_erfinv_f32};
    for (size_t i = 0; i < sizeof odd / sizeof *odd; i++) {
        EXPECT(SAME(odd[i](0.0), 0.0) && SAME(odd[i](-0.0), -0.0));
    }
}

#define F32(name)                                                                                  \
    { our_##name##_f32, quick_##name##_f32, exact_##name, 24 }
#define F64(name)                                                                                  \
    { our_##name, quick_##name, exact_##name, 53 }

static const struct {
    const char *name;
    subject f;
    void (*inputs)(survey *);
    double bound; /* ulp */
} rows[] = {
    {"unit_log_f32", F32(log), complements_f32, 0.96},
    {"radius_f32", F32(radius), units_f32, 1.03},
    {"sin_f32", F32(sin), angles_f32, 1.17},
    {"cos_f32", F32(cos), angles_f32, 1.31},
    {"erfinv_f32", F32(erfinv), signed_units_f32, 3.67},
    {"log_f64", F64(log), positive_numbers, 1.6},
    {"log_normal_f64", {our_log_normal, quick_log, exact_log, 53}, normal_numbers, 1.6},
    {"log1p_f64", F64(log1p), log1p_inputs, 1.6},
    {"exp_f64", F64(exp), exp_inputs, 1.0},
    {"expm1_f64", F64(expm1), exp_inputs, 1.55},
    {"atan_f64", F64(atan), atan_inputs, 1.9},
    {"unit_log_f64", F64(log), complements, 1.0},
    {"radius_f64", F64(radius), units, 1.1},
    {"sin_f64", F64(sin), angles, 1.35},
    {"cos_f64", F64(cos), angles, 1.35},
    {"erfinv_f64", F64(erfinv), signed_units, 5.5},
    {"erfinv_tail_f64", F64(erfinv), tail_units, 2.6},
    {"far_sin_f64", F64(sin), far_angles, 1.35},
    {"far_cos_f64", F64(cos), far_angles, 1.35},
};

#define ROW_COUNT (sizeof rows / sizeof *rows)

static survey surveys[ROW_COUNT];

static const survey *survey_of(const char *function, const char *type) {
    char name[32];
    (void)snprintf(name, sizeof name, "%s_%s", function, type);
    size_t i = 0;
    while (strcmp(rows[i].name, name) != 0) {
        i++;
    }
    return &surveys[i];
}

/* The spec allows Box-Muller 4 ulp. Its value is one rounded product, so the errors of the factors
 * bound it for every pair of uniforms, whichever way the formula is evaluated. */
static void check_box_muller(const char *type) {
    const survey *r = survey_of("radius", type);
    const survey *sine = survey_of("sin", type);
    const survey *cosine = survey_of("cos", type);

    /* Exactly: relative errors add, and an ulp is at least 2^-bits of its value. */
    const double from_exact = r->relative + fmax(sine->relative, cosine->relative) + 0.5;
    printf("box_muller_%s   %.3f ulp at most\n", type, from_exact);
    EXPECT(from_exact < 4);

    /* With each step rounded correctly: factors that are equal or neighbours leave the products
     * at most 3 ulp apart. */
    EXPECT(sine->worst < 1.5 && cosine->worst < 1.5);
    EXPECT(survey_of("unit_log", type)->worst < 1.5); /* so r, its root, is a neighbour too */
}

int main(int argc, char **argv) {
    all_mpfr = argc > 1 && strcmp(argv[1], "--all-mpfr") == 0;
    const char *only = argc > 1 + all_mpfr ? argv[argc - 1] : "";
    bool surveyed = false;
    check_special_values();
    for (size_t i = 0; i < ROW_COUNT; i++) {
        if (strstr(rows[i].name, only)) {
            survey *s = &surveys[i];
            surveyed = true;
            s->f = &rows[i].f;
            s->rng = sdraw_pcg32_seed(i, 54);
            rows[i].inputs(s);
            printf("%-16s %.3f ulp at %a\n", rows[i].name, s->worst, s->worst_at);
            (void)fflush(stdout);
            expect(s->worst > 0 && s->worst <= rows[i].bound, rows[i].name);
        }
    }
    if (!*only || strcmp(only, "f32") == 0) {
        check_box_muller("f32");
    }
    if (!*only || strcmp(only, "f64") == 0) {
        check_box_muller("f64");
    }
    expect(surveyed, "a function has that name");
    return failures != 0;
}
