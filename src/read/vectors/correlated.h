/* Multivariate normals: the mean, plus the covariance's factor times independent normals. */
#ifndef SDRAW_READ_VECTORS_CORRELATED_H
#define SDRAW_READ_VECTORS_CORRELATED_H

#include "../../base/table_layout.h"
#include "../../lanes/common.h"
#include "tiles.h"

#define SHARING 4              /* vectors that go through a panel together, sharing its loads */
#define SPAN 512               /* the most components taken at once */
#define DEPTH (TILE / SHARING) /* and the most columns */

/* To each vector's PANEL sums, adds `depth` columns of a panel times its z, in order. */
INLINE void add_panel_products(const sdraw_scalar *panel, size_t depth, size_t vectors,
                               const double *z, size_t z_stride, double *sums, size_t stride) {
    vf64 sum[SHARING][PANEL / LANES64];
    SDRAW_UNROLL
    for (size_t k = 0; k < vectors * (PANEL / LANES64); k++) {
        sum[k / (PANEL / LANES64)][k % (PANEL / LANES64)] =
            get_f64(sums + k / (PANEL / LANES64) * stride, k % (PANEL / LANES64));
    }
    for (size_t t = 0; t < depth; t++) {
        SDRAW_UNROLL
        for (size_t k = 0; k < vectors; k++) {
            SDRAW_UNROLL
            for (size_t v = 0; v < PANEL / LANES64; v++) {
                sum[k][v] += rounded_f64(get_f64(panel + t * PANEL, v) * z[k * z_stride + t]);
            }
        }
    }
    SDRAW_UNROLL
    for (size_t k = 0; k < vectors; k++) {
        SDRAW_UNROLL
        for (size_t v = 0; v < PANEL / LANES64; v++) {
            put_f64(sums + k * stride, v, sum[k][v]);
        }
    }
}

static void panel_products(const sdraw_scalar *panel, size_t depth, const double *z,
                           double sums[PANEL]) {
    add_panel_products(panel, depth, 1, z, 0, sums, 0);
}

/* Components first .. first+count-1 of consecutive vectors. `first` starts a panel. */
typedef struct patch {
    uint64_t base; /* the position of the first vector */
    size_t vectors;
    uint64_t first;
    size_t count;
    size_t stride; /* between the vectors' sums */
} patch;

/* How many columns of the factor are not all zero in the patch. */
static uint64_t depth_of(const vector_reader *r, const patch *p) {
    uint64_t depth = 0;
    for (size_t k = 0; k < p->vectors; k++) {
        const sdraw_scalar *row = table_row_for(r->draw, p->base + k * r->width);
        for (size_t i = 0; i < p->count; i += PANEL) {
            depth = larger_of(depth, row[panel_at(r->width, p->first + i)].u64);
        }
    }
    return depth;
}

/* Adds the factor's columns from .. from+count-1. A vector's normals for them are `z_stride` on. */
static void add_columns(const vector_reader *r, const patch *p, uint64_t from, size_t count,
                        const double *z, size_t z_stride, double *sums) {
    for (size_t k = 0; k < p->vectors;) {
        const sdraw_scalar *row = table_row_for(r->draw, p->base + k * r->width);
        bool shared = k + SHARING <= p->vectors;
        for (size_t i = 1; shared && i < SHARING && r->draw->operands[1].varies; i++) {
            shared = table_row_for(r->draw, p->base + (k + i) * r->width) == row;
        }
        for (size_t i = 0; i < p->count; i += PANEL) {
            const sdraw_scalar *panel = row + panel_at(r->width, p->first + i);
            const size_t depth = (size_t)smaller_of(larger_of(panel->u64, from) - from, count);
            panel += 1 + from * PANEL;
            double *to = sums + k * p->stride + i;
            if (shared) {
                add_panel_products(panel, depth, SHARING, z + k * z_stride, z_stride, to,
                                   p->stride);
            } else {
                panel_products(panel, depth, z + k * z_stride, to);
            }
        }
        k += shared ? SHARING : 1;
    }
}

/* The normals for `count` columns, from column `from` of the vector at `base` and on through the
 * vectors after it. ARS gives a column the normal of its pivot. */
static void fill_column_normals(const vector_reader *r, uint64_t base, uint64_t from, size_t count,
                                vf64 *out) {
    if (r->draw->engine != SDRAW_ARS || !r->draw->table->reorders) {
        fill_normals(r->draw, base + from, count, out);
        return;
    }
    vu64 listed[BATCH / LANES64];
    batch b = batch_of_call(r->draw->engine, r->draw->keys, SDRAW_F64);
    b.positions = listed;
    const sdraw_scalar *pivots = table_row_for(r->draw, base) + pivots_at(r->width);
    for (size_t done = 0; done < count; done += b.count) {
        b.count = at_most_a_batch(count - done);
        for (size_t lane = 0; lane < b.count; lane++, from++) {
            if (from == r->width) {
                from = 0;
                base += r->width;
                pivots = table_row_for(r->draw, base) + pivots_at(r->width);
            }
            put_lane(listed, lane, base + pivots[from].u64);
        }
        pad_column(listed, b.count);
        standard_normals(&b, 0, out + done / LANES64);
    }
}

OUTLINED void read_patch(const vector_reader *r, const patch *p) {
    _Alignas(vf64) double sums[SHARING * SPAN];
    tile x;
    memset(sums, 0, p->vectors * p->stride * 8);
    if (r->width <= DEPTH) {
        const size_t width = (size_t)r->width;
        fill_column_normals(r, p->base, 0, p->vectors * width, x.vectors);
        add_columns(r, p, 0, width, x.values, width, sums);
    } else {
        const uint64_t depth = depth_of(r, p);
        for (uint64_t from = 0; from < depth; from += DEPTH) {
            const size_t count = (size_t)smaller_of(depth - from, DEPTH);
            for (size_t k = 0; k < p->vectors; k++) {
                fill_column_normals(r, p->base + k * r->width, from, count,
                                    x.vectors + k * DEPTH / LANES64);
            }
            add_columns(r, p, from, count, x.values, DEPTH, sums);
        }
    }

    /* Whole vectors follow each other, and so leave in one piece. */
    const size_t together = p->count == r->width && r->width <= DEPTH ? p->vectors : 1;
    for (size_t k = 0; k < p->vectors; k += together) {
        const uint64_t first = p->base + k * r->width + p->first;
        load_components(r, first, together * p->count, &x);
        for (size_t m = 0; m < together; m++) {
            for (size_t i = 0; i < p->count; i++) {
                x.values[m * p->count + i] += sums[(k + m) * p->stride + i];
            }
        }
        deliver(r, first, together * p->count, &x);
    }
}

static void read_correlated(const vector_reader *r) {
    patch p;
    p.stride = (size_t)smaller_of((r->width + PANEL - 1) / PANEL * PANEL, SPAN);
    const size_t most =
        r->width <= DEPTH
            ? (size_t)smaller_of(TILE / r->width, SHARING * SPAN / p.stride) / SHARING * SHARING
            : SHARING;
    for (uint64_t at = r->start; at < r->end; at = p.base + p.vectors * r->width) {
        p.base = at - at % r->width;
        const uint64_t whole_vectors = at == p.base ? (r->end - at) / r->width : 0;
        p.vectors = (size_t)larger_of(smaller_of(whole_vectors, most), 1);
        const uint64_t end = smaller_of(r->end - p.base, r->width);
        for (p.first = (at - p.base) / PANEL * PANEL; p.first < end; p.first += SPAN) {
            p.count = (size_t)smaller_of(end - p.first, SPAN);
            read_patch(r, &p);
        }
    }
}

#endif
