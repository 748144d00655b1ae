/* The elementary functions, on arrays and on one number. */
#include "../base/public.h"
#include "../read/single.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"

/* Values that take some 100 microseconds. */
#define ELEMENTARY_GRAIN ((size_t)1 << 17)

typedef struct elementary_job {
    elementary_function function;
    const double *x;
    double *out;
} elementary_job;

static void elementary_piece(const void *argument, size_t first, size_t count) {
    const elementary_job *job = argument;
    cpu_kernels()->elementary(job->function, job->x + first, count, job->out + first);
}

/* For an argument that has as many values as `out`. */
static sdraw_status check_overlap(const char *name, const double *x, size_t count,
                                  const double *out) {
    const uintptr_t from = (uintptr_t)x;
    const uintptr_t to = (uintptr_t)out;
    if (from != to && (from < to ? to - from : from - to) < count * sizeof *out) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "out must be %s itself, or must not overlap it", name);
    }
    return SDRAW_OK;
}

static sdraw_status apply_function(elementary_function function, const double *x, size_t count,
                                   double *out) {
    TRY(check_settings());
    TRY(check_output(out, count, sizeof *out));
    if (count > 0) {
        REQUIRE(x);
    }
    TRY(check_overlap("x", x, count, out));
    const elementary_job job = {.function = function, .x = x, .out = out};
    watch w;
    begin_work(&w, count, GIVE_UP_THE_LOCK);
    w.committed = x == out; /* stopping would lose the arguments */
    run_in_pieces(elementary_piece, &job, count, ELEMENTARY_GRAIN);
    return end_work(&w, SDRAW_OK);
}

INLINE void apply_to_one(elementary_function function, double *x) {
    const batch one = {.count = 1};
    double y;
    exported_functions[function].apply(&one, x, &y);
    put_u64(
        x, 0,
        bits_or_nan(*x, exported_functions[function].least, exported_functions[function].most, y));
}

/* Through memory, so that the compiler keeps the arithmetic between the changes of environment. */
OUTLINED void apply_in_float_env(elementary_function function, double *x) {
    const float_env caller = enter_float_env();
    apply_to_one(function, x);
    leave_float_env(caller);
}

INLINE double value_at(elementary_function function, double x) {
    if (!is_in_default_float_env()) {
        double held = x;
        apply_in_float_env(function, &held);
        return held;
    }
    apply_to_one(function, &x);
    return x;
}

#define EXPORT_FUNCTION(name, function)                                                            \
    FLATTEN double sdraw_##name##_f64(double x) {                                                  \
        return value_at(function, x);                                                              \
    }                                                                                              \
    sdraw_status sdraw_##name(const double *x, size_t count, double *out) {                        \
        if (count == 1 && x && out && check_settings() == SDRAW_OK) {                              \
            put_f64(out, 0, sdraw_##name##_f64(get_f64(x, 0)));                                    \
            return SDRAW_OK;                                                                       \
        }                                                                                          \
        RETURN_IN_FLOAT_ENV(apply_function(function, x, count, out));                              \
    }

EXPORT_FUNCTION(exp, ELEMENTARY_EXP)
EXPORT_FUNCTION(expm1, ELEMENTARY_EXPM1)
EXPORT_FUNCTION(log, ELEMENTARY_LOG)
EXPORT_FUNCTION(log1p, ELEMENTARY_LOG1P)
EXPORT_FUNCTION(sin, ELEMENTARY_SIN)
EXPORT_FUNCTION(cos, ELEMENTARY_COS)
EXPORT_FUNCTION(lgamma, ELEMENTARY_LGAMMA)

/* ---- pow ---- */

typedef struct power_job {
    const double *arguments[2];
    size_t steps[2];
    double *out;
} power_job;

static void power_piece(const void *argument, size_t first, size_t count) {
    const power_job *job = argument;
    cpu_kernels()->powers(job->arguments[0] + first * job->steps[0], job->steps[0],
                          job->arguments[1] + first * job->steps[1], job->steps[1], count,
                          job->out + first);
}

static sdraw_status apply_power(const double *x, size_t x_count, const double *y, size_t y_count,
                                double *out) {
    const size_t count = x_count == 1 ? y_count : x_count;
    if (y_count != 1 && y_count != count) {
        return FAIL(SDRAW_ERROR_ARGUMENT,
                    "pow: x has %" PRIu64 " values and y has %" PRIu64
                    ", but they need as many as each other, or just one",
                    (uint64_t)x_count, (uint64_t)y_count);
    }
    TRY(check_settings());
    TRY(check_output(out, count, sizeof *out));
    if (count == 0) {
        return SDRAW_OK;
    }
    REQUIRE(x);
    REQUIRE(y);
    power_job job = {{x, y}, {x_count > 1, y_count > 1}, out};
    double alone[2]; /* copies, since `out` may hold them */
    for (int k = 0; k < 2; k++) {
        if (job.steps[k] == 0) {
            job.arguments[k] = memcpy(&alone[k], job.arguments[k], sizeof *alone);
        }
        TRY(check_overlap(k ? "y" : "x", job.arguments[k], job.steps[k] * count, out));
    }
    watch w;
    begin_work(&w, count, GIVE_UP_THE_LOCK);
    w.committed = x == out || y == out;
    run_in_pieces(power_piece, &job, count, ELEMENTARY_GRAIN / 4);
    return end_work(&w, SDRAW_OK);
}

sdraw_status sdraw_pow(const double *x, size_t x_count, const double *y, size_t y_count,
                       double *out) {
    RETURN_IN_FLOAT_ENV(apply_power(x, x_count, y, y_count, out));
}

/* Through memory, as in apply_in_float_env. */
FLATTEN OUTLINED void raise_one(double *x, const double *y) {
    const batch one = {.count = 1};
    power_column(&one, x, y, x);
}

double sdraw_pow_f64(double x, double y) {
    const float_env caller = enter_float_env();
    raise_one(&x, &y);
    leave_float_env(caller);
    return x;
}
