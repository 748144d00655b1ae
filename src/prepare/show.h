/* Numbers, shapes and elements, as messages show them. */
#ifndef SDRAW_PREPARE_SHOW_H
#define SDRAW_PREPARE_SHOW_H

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "../base/numbers.h"

typedef struct number_text {
    char text[32];
} number_text;

/* Short where that is exact. */
static number_text show_number(number x) {
    number_text shown;
    if (x.type == SDRAW_I64) {
        (void)snprintf(shown.text, sizeof shown.text, "%" PRId64, x.value.i64);
    } else if (x.type == SDRAW_U64) {
        (void)snprintf(shown.text, sizeof shown.text, "%" PRIu64, x.value.u64);
    } else {
        (void)snprintf(shown.text, sizeof shown.text, "%.15g", x.value.f64);
        if (strtod(shown.text, NULL) != x.value.f64) {
            (void)snprintf(shown.text, sizeof shown.text, "%.17g", x.value.f64);
        }
    }
    return shown;
}

typedef struct shape_text {
    char text[128];
} shape_text;

/* "2, 3" */
static shape_text show_axes(int rank, const uint64_t *sizes) {
    shape_text shown = {""};
    for (int axis = 0; axis < rank; axis++) {
        const size_t used = strlen(shown.text);
        (void)snprintf(shown.text + used, sizeof shown.text - used, "%s%" PRIu64,
                       axis > 0 ? ", " : "", sizes[axis]);
    }
    return shown;
}

/* "{p}", or "{p[2, 0]}", for FAIL_IN_SAMPLER. */
static shape_text show_mention(const char *name, int rank, const uint64_t *index, int inner_axes) {
    shape_text shown;
    (void)snprintf(shown.text, sizeof shown.text,
                   rank > 0 ? "{%.20s[%.96s]%.*s}" : "{%.20s%.96s%.*s}", name,
                   show_axes(rank, index).text, inner_axes, "**");
    return shown;
}

#endif
