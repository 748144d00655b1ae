/* The elementary functions as the library exports them: on arrays. */
#ifndef SDRAW_MATH_ARRAYS_H
#define SDRAW_MATH_ARRAYS_H

#include "any_argument.h"

static void apply_elementary(elementary_function function, const double *x, size_t count,
                             double *out) {
    const double least = exported_functions[function].least;
    const double most = exported_functions[function].most;
    column arguments;
    column results;
    batch b = {.type = SDRAW_F64};
    for (size_t done = 0; done < count; done += b.count) {
        b.count = count - done < BATCH ? count - done : BATCH;
        const size_t whole = b.count / LANES64;
        const size_t spare_bytes = b.count % LANES64 * 8;
        for (size_t v = 0; v < whole; v++) {
            arguments[v] = get_f64(x + done, v);
        }
        for (size_t v = whole; v < PADDED(b.count) / LANES64; v++) {
            arguments[v] = splat_f64(1.0);
        }
        if (spare_bytes > 0) {
            memcpy(arguments + whole, x + done + whole * LANES64, spare_bytes);
        }
        exported_functions[function].apply(&b, arguments, results);
        for (size_t v = 0; v < whole; v++) {
            put_u64(out + done, v, bits_or_nan(arguments[v], least, most, results[v]));
        }
        if (spare_bytes > 0) {
            const vu64 last = bits_or_nan(arguments[whole], least, most, results[whole]);
            memcpy(out + done + whole * LANES64, &last, spare_bytes);
        }
    }
}

#endif
