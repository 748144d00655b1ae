/* A uniform choice of an index. */
#ifndef SDRAW_SAMPLERS_CHOOSING_H
#define SDRAW_SAMPLERS_CHOOSING_H

#include "../lanes/batch.h"
#include "../lanes/common.h"

/* From a, to the columns of integers(0, a). */
BODY void prepare_choice(const batch *b, columns c) {
    EACH (v, b) {
        put_u64(c[1], v, get_u64(c[0], v));
        put_u64(c[0], v, splat_u64(0));
    }
}

#endif
