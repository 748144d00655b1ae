/* The table of the originals, and their fills of reals for each instruction set. */
#ifndef SDRAW_REPLAY_ORIGINALS_H
#define SDRAW_REPLAY_ORIGINALS_H

#include "../base/stack.h"
#include "originals/numpy.h"
#include "originals/numpy_legacy.h"
#include "originals/python.h"
#include "originals/r.h"
#include "originals/torch.h"
#include "originals/torch_cuda.h"

/* NULL if the original is unknown. */
static const original_row *row_of(sdraw_original original) {
    static const original_row *const rows[] = {NULL,   &numpy_row,      &legacy_row, &python_row,
                                               &r_row, &r_rounding_row, &torch_row,  &cuda_row};
    return (size_t)original <= SDRAW_REPLAY_TORCH_CUDA ? rows[original] : NULL;
}

/* Python and NumPy's legacy generator differ only in how they make a pair of normals. */
INLINE void paired_reals(sdraw_replay *r, const reals *q, workspace *w) {
    for (size_t done = 0; done < q->count; done += 2 * BLOCK) {
        double *out = (double *)q->out + done;
        const size_t count = fewer(2 * BLOCK, q->count - done);
        if (q->law == NORMAL) {
            const size_t spares = take_spare(r, out);
            const size_t pairs = (count - spares + 1) / 2;
            if (r->original == SDRAW_REPLAY_PYTHON) {
                python_pairs(r, w, pairs);
            } else {
                legacy_pairs(r, w, pairs);
            }
            deal_pairs(r, w, out + spares, count - spares);
        } else {
            twister_units(r, w, out, count);
        }
        rescale(q, out, count);
    }
}

INLINE void any_reals(sdraw_replay *restrict r, const reals *restrict q, workspace *restrict w) {
    switch (r->original) {
    case SDRAW_REPLAY_NUMPY:
        numpy_reals(r, q, w);
        break;
    case SDRAW_REPLAY_NUMPY_LEGACY:
    case SDRAW_REPLAY_PYTHON:
        paired_reals(r, q, w);
        break;
    case SDRAW_REPLAY_R:
    case SDRAW_REPLAY_R_ROUNDING:
        r_reals(r, q, w);
        break;
    case SDRAW_REPLAY_TORCH:
        torch_reals(r, q, w);
        break;
    case SDRAW_REPLAY_TORCH_CUDA:
        cuda_reals(r, q, w);
        break;
    }
}

typedef void reals_function(sdraw_replay *r, const reals *q, workspace *w);

OUTLINED void reals_portable(sdraw_replay *r, const reals *q, workspace *w) {
    w->has_vector_products = false;
    any_reals(r, q, w);
}

/* On Windows, GCC does not align the stack for the wider vectors that it spills. */
#if defined(SDRAW_GNU_C) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
__attribute__((target("avx2"))) OUTLINED void reals_avx2(sdraw_replay *r, const reals *q,
                                                         workspace *w) {
    w->has_vector_products = false;
    any_reals(r, q, w);
}

__attribute__((target("avx512f,avx512dq,avx512bw,avx512vl"))) OUTLINED void
reals_avx512(sdraw_replay *r, const reals *q, workspace *w) {
    w->has_vector_products = true;
    any_reals(r, q, w);
}

static sdraw_status find_widest(reals_function **fill) {
    sdraw_settings settings;
    TRY(sdraw_get_settings(&settings));
    if (strcmp(settings.isa, "avx512") == 0) {
        *fill = reals_avx512;
    } else if (strcmp(settings.isa, "avx2") == 0) {
        *fill = reals_avx2;
    }
    return SDRAW_OK;
}
#else
static sdraw_status find_widest(reals_function **fill) {
    (void)fill;
    return SDRAW_OK;
}
#endif

/* For at least one value. A few are not worth asking about the instruction set. */
static sdraw_status fill_reals(sdraw_replay *r, const reals *q) {
    reals_function *fill = reals_portable;
    if (q->count >= 32) {
        TRY(find_widest(&fill));
    }
    LARGE_ARRAY(workspace, w, 1);
    fill(r, q, w);
    return SDRAW_OK;
}

#endif
