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

static sdraw_status apply_function(elementary_function function, const double *x, size_t count,
                                   double *out) {
    TRY(check_settings());
    TRY(check_output(out, count, sizeof *out));
    if (count > 0) {
        REQUIRE(x);
    }
    const uintptr_t from = (uintptr_t)x;
    const uintptr_t to = (uintptr_t)out;
    if (from != to && (from < to ? to - from : from - to) < count * sizeof *out) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "out must be x itself, or must not overlap it");
    }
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
