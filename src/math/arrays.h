/* The elementary functions as the library exports them: on arrays. */
#ifndef SDRAW_MATH_ARRAYS_H
#define SDRAW_MATH_ARRAYS_H

#include "../base/numbers.h"
#include "any_argument.h"

/* With a step of 0, every lane gets the one number. */
INLINE void load_arguments(const batch *b, const double *x, size_t step, vf64 *to) {
    const size_t full = step * b->count / LANES64;
    const size_t spare_bytes = step * b->count % LANES64 * 8;
    for (size_t v = 0; v < full; v++) {
        to[v] = get_f64(x, v);
    }
    for (size_t v = full; v < PADDED(b->count) / LANES64; v++) {
        put_u64(to, v, splat_u64(load_bits(x, 8)));
    }
    if (spare_bytes > 0) {
        memcpy(to + full, x + full * LANES64, spare_bytes);
    }
}

static void apply_elementary(elementary_function function, const double *x, size_t count,
                             double *out) {
    const double least = exported_functions[function].least;
    const double most = exported_functions[function].most;
    column arguments;
    column results;
    batch b = {.type = SDRAW_F64};
    for (size_t done = 0; done < count; done += b.count) {
        b.count = count - done < BATCH ? count - done : BATCH;
        const size_t full = b.count / LANES64;
        const size_t spare_bytes = b.count % LANES64 * 8;
        load_arguments(&b, x + done, 1, arguments);
        exported_functions[function].apply(&b, arguments, results);
        for (size_t v = 0; v < full; v++) {
            put_u64(out + done, v, bits_or_nan(arguments[v], least, most, results[v]));
        }
        if (spare_bytes > 0) {
            const vu64 last = bits_or_nan(arguments[full], least, most, results[full]);
            memcpy(out + done + full * LANES64, &last, spare_bytes);
        }
    }
}

static void raise_to_powers(const double *x, size_t x_step, const double *y, size_t y_step,
                            size_t count, double *out) {
    column bases;
    column exponents;
    batch b = {.type = SDRAW_F64};
    for (size_t done = 0; done < count; done += b.count) {
        b.count = count - done < BATCH ? count - done : BATCH;
        load_arguments(&b, x + done * x_step, x_step, bases);
        load_arguments(&b, y + done * y_step, y_step, exponents);
        power_column(&b, bases, exponents, bases);
        memcpy(out + done, bases, b.count * 8);
    }
}

#endif
