/* The elementary functions on arrays. */
#include "../base/public.h"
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

sdraw_status sdraw_exp(const double *x, size_t count, double *out) {
    RETURN_IN_FLOAT_ENV(apply_function(ELEMENTARY_EXP, x, count, out));
}

sdraw_status sdraw_expm1(const double *x, size_t count, double *out) {
    RETURN_IN_FLOAT_ENV(apply_function(ELEMENTARY_EXPM1, x, count, out));
}

sdraw_status sdraw_log(const double *x, size_t count, double *out) {
    RETURN_IN_FLOAT_ENV(apply_function(ELEMENTARY_LOG, x, count, out));
}

sdraw_status sdraw_log1p(const double *x, size_t count, double *out) {
    RETURN_IN_FLOAT_ENV(apply_function(ELEMENTARY_LOG1P, x, count, out));
}

sdraw_status sdraw_sin(const double *x, size_t count, double *out) {
    RETURN_IN_FLOAT_ENV(apply_function(ELEMENTARY_SIN, x, count, out));
}

sdraw_status sdraw_cos(const double *x, size_t count, double *out) {
    RETURN_IN_FLOAT_ENV(apply_function(ELEMENTARY_COS, x, count, out));
}
