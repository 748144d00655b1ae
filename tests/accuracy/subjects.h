/* The functions under test, one value at a time, each with a quick and an exact rival. The known
 * answers show that every other instruction set gives the bits of this portable one. */
#include "lanes/strict.h"

#define BATCH 1
#include "math/elementary.h"

#include <mpfr.h>

#define PRECISION 128

/* `at` is the argument, and `ours` our result there, which only erfinv's rivals look at. */
typedef struct subject {
    double (*ours)(double at);
    long double (*quick)(double at, double ours);
    void (*exact)(mpfr_t at_then_result, double ours);
    int bits;
} subject;

static const batch one = {.count = 1};

#define BY_COLUMN(name)                                                                            \
    static double our_##name(double x) {                                                           \
        name##_column(&one, &x, &x);                                                               \
        return x;                                                                                  \
    }

#define EXPORTED(name)                                                                             \
    static double our_##name(double x) {                                                           \
        return sdraw_##name(&x, 1, &x) == SDRAW_OK ? x : NAN;                                      \
    }

#define RIVALS(name)                                                                               \
    static long double quick_##name(double x, double ours) {                                       \
        (void)ours;                                                                                \
        return name##l(x);                                                                         \
    }                                                                                              \
    __attribute__((unused)) static long double quick_##name##_f32(double x, double ours) {         \
        (void)ours;                                                                                \
        return name(x);                                                                            \
    }                                                                                              \
    static void exact_##name(mpfr_t x, double ours) {                                              \
        (void)ours;                                                                                \
        mpfr_##name(x, x, MPFR_RNDN);                                                              \
    }

BY_COLUMN(log_normal)
BY_COLUMN(atan)
EXPORTED(log)
EXPORTED(log1p)
EXPORTED(exp)
EXPORTED(expm1)
EXPORTED(sin)
EXPORTED(cos)
RIVALS(log)
RIVALS(log1p)
RIVALS(exp)
RIVALS(expm1)
RIVALS(atan)
RIVALS(sin)
RIVALS(cos)

static double our_log_f32(double x) {
    return log_f32((float)x);
}

/* f32 has these only inside Box-Muller, whose steps this repeats. */
static double our_sincos_f32(double t, int which) {
    const angle_f32 angle = reduce_angle_f32((float)t);
    float pair[2] = {reduced_sin_f32(&angle), reduced_cos_f32(&angle)};
    turn_f32(angle.k, &pair[0], &pair[1]);
    return pair[which];
}

static double our_sin_f32(double t) {
    return our_sincos_f32(t, 0);
}

static double our_cos_f32(double t) {
    return our_sincos_f32(t, 1);
}

static double our_erfinv(double x) {
    erfinv_column_f64(&one, &x, &x);
    return x;
}

static double our_erfinv_f32(double x) {
    vf64 cell = 0;
    put_f32(&cell, 0, (float)x);
    erfinv_column_f32(&one, &cell, &cell);
    return get_f32(&cell, 0);
}

/* Box-Muller's r, which is its cosine half at the angle 0. */
static double our_radius(double u1) {
    double u2 = 0;
    box_muller_f64(&one, &u1, &u2);
    return u2;
}

static double our_radius_f32(double u1) {
    vf64 first = 0;
    vf64 second = 0;
    put_f32(&first, 0, (float)u1);
    box_muller_f32(&one, &first, &second);
    return get_f32(&second, 0);
}

static long double quick_radius(double u1, double ours) {
    (void)ours;
    return sqrtl(-2 * logl(1 - u1));
}

static long double quick_radius_f32(double u1, double ours) {
    (void)ours;
    return sqrt(-2 * log(1 - u1));
}

static void exact_radius(mpfr_t x, double ours) {
    (void)ours;
    mpfr_ui_sub(x, 1, x, MPFR_RNDN);
    mpfr_log(x, x, MPFR_RNDN);
    mpfr_mul_si(x, x, -2, MPFR_RNDN);
    mpfr_sqrt(x, x, MPFR_RNDN);
}

/* Neither library has erfinv. One Newton step from our value doubles its correct digits, and moves
 * far from a value that is wrong. */
static long double quick_erfinv(double x, double ours) {
    const long double y = fabs(ours);
    const long double miss = fabs(x) < 0.5 ? fabs(x) - erfl(y) : erfcl(y) - (1 - fabs(x));
    return copysignl(y + miss * expl(y * y) * 0.886226925452758013649L, x);
}

static long double quick_erfinv_f32(double x, double ours) {
    const double y = fabs(ours);
    const double miss = fabs(x) < 0.5 ? fabs(x) - erf(y) : erfc(y) - (1 - fabs(x));
    return copysign(y + miss * exp(y * y) * 0.886226925452758, x);
}

static void exact_erfinv(mpfr_t x, double ours) {
    MPFR_DECL_INIT(y, PRECISION);
    MPFR_DECL_INIT(factor, PRECISION);
    mpfr_set_d(y, ours, MPFR_RNDN);
    mpfr_erf(factor, y, MPFR_RNDN);
    mpfr_sub(x, x, factor, MPFR_RNDN);
    mpfr_sqr(factor, y, MPFR_RNDN);
    mpfr_exp(factor, factor, MPFR_RNDN);
    mpfr_mul(x, x, factor, MPFR_RNDN);
    mpfr_const_pi(factor, MPFR_RNDN);
    mpfr_sqrt(factor, factor, MPFR_RNDN);
    mpfr_mul(x, x, factor, MPFR_RNDN);
    mpfr_div_ui(x, x, 2, MPFR_RNDN);
    mpfr_add(x, x, y, MPFR_RNDN);
}
