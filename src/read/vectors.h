/* Readers for the kinds whose values are components of vectors. */
#ifndef SDRAW_READ_VECTORS_H
#define SDRAW_READ_VECTORS_H

#include "../base/types.h"
#include "vectors/correlated.h"
#include "vectors/multinomial.h"
#include "vectors/normalised.h"
#include "vectors/tiles.h"
#include "vectors/urn.h"

INLINE vector_reader open_vector_reader(const sdraw_draw *draw) {
    return (vector_reader){
        .draw = draw, .width = draw->shape[draw->rank - 1], .totalled = UINT64_MAX};
}

static void read_components(vector_reader *r, uint64_t start, uint64_t end, char *out) {
    r->start = start;
    r->end = end;
    r->out = out;
    switch (r->draw->kind) {
        // NOLINTBEGIN(bugprone-branch-clone)
#define VECTOR(kind, read, ...)                                                                    \
    case kind:                                                                                     \
        read(r);                                                                                   \
        break;
#include "../samplers/rows.inc"
        // NOLINTEND(bugprone-branch-clone)
    default:
        break;
    }
}

static void read_vectors(const sdraw_draw *draw, uint64_t start, size_t count, char *out) {
    vector_reader r = open_vector_reader(draw);
    read_components(&r, start, start + count, out);
}

#define WINDOW 256
#define WIDEST_GAP 32 /* about the values that starting a range costs */

/* Positions that lie close together are picked from one range. */
OUTLINED void read_listed_components(const sdraw_draw *draw, const uint64_t *positions,
                                     size_t count, char *out) {
    const size_t size = size_of_type(draw->type);
    vector_reader r = open_vector_reader(draw);
    char window[WINDOW * 8];
    for (size_t done = 0; done < count;) {
        uint64_t start = positions[done];
        uint64_t end = start + 1;
        size_t next = done + 1;
        for (; next < count; next++) {
            const uint64_t lower = smaller_of(start, positions[next]);
            const uint64_t upper = larger_of(end, positions[next] + 1);
            const bool one_vector = lower / r.width == (upper - 1) / r.width;
            if (upper - lower >
                (one_vector ? WINDOW : smaller_of(WINDOW, end - start + WIDEST_GAP))) {
                break;
            }
            start = lower;
            end = upper;
        }
        read_components(&r, start, end, window);
        for (; done < next; done++) {
            memcpy(out + done * size, window + (positions[done] - start) * size, size);
        }
    }
}

#endif
