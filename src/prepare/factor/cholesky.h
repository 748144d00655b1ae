/* One attempt at a factor: Cholesky's method with pivoting, on the matrix scaled to unit variances,
 * so that neither the choice of pivots nor the tolerance depends on the components' units.
 *
 * An entry's products are summed in the order of the columns, and only then taken from it. The
 * sums are brought up to date once a block of columns, which is nearly all the work. Pivots that
 * are out of order leave holes in the tiles, so from time to time the open components close ranks.
 */
#ifndef SDRAW_PREPARE_FACTOR_CHOLESKY_H
#define SDRAW_PREPARE_FACTOR_CHOLESKY_H

#include "../../base/prefetch.h"
#include "../../system/settings.h"
#include "../../system/threads.h"
#include "covariance.h"

#define BLOCK_COLUMNS 64
#define MOST_CACHED 512 /* components, of a matrix whose tiles stay in the cache */

/* How well a factor gives its matrix, from the best to the worst. */
typedef enum fit { FIT_CLOSE, FIT_NEAR, FIT_FAR, FIT_FAILED } fit;

#define NEAR_IN_ALLOWED_ERRORS 0x1p13

typedef struct attempt_terms {
    double floor;     /* a variance below it is scaled as if it were that */
    double tolerance; /* once scaled: the largest error that does not end the attempt */
    double shift;     /* once scaled: added to each variance */
} attempt_terms;

typedef struct factoring {
    covariance cov;
    attempt_terms terms;
    sdraw_scalar *factor; /* its row of the table */
    double *scales;
    size_t *components;  /* the one in each row of the tiles, in order; `i` and `j` count rows */
    size_t *old_rows;    /* room for as many */
    size_t height;       /* rows in use */
    double *unexplained; /* each row's variance, less what the columns so far give it */
    size_t *open_counts; /* in each panel, the components that have not been pivots */
    size_t first_open_panel;
    double *block; /* in panels: the latest columns, which the tiles' sums still lack */
    size_t block_columns;
    fit fit;
    flaw flaw; /* where it failed */
} factoring;

/* What a component that has been a pivot has left. */
#define EXPLAINED (-INFINITY)

/* Each column waits for its block's sums, so a short block is quicker while the tiles are cached.
 */
INLINE size_t block_capacity(size_t width) {
    return width > MOST_CACHED         ? BLOCK_COLUMNS
           : width > BLOCK_COLUMNS / 4 ? BLOCK_COLUMNS / 4
                                       : width;
}

INLINE double *block_panel(const factoring *f, size_t panel) {
    return f->block + panel * PANEL * block_capacity(f->cov.width);
}

INLINE size_t panels_in_use(const factoring *f) {
    return (f->height + PANEL - 1) / PANEL;
}

INLINE size_t end_in_use(const factoring *f, size_t panel) {
    return (panel + 1) * PANEL < f->height ? (panel + 1) * PANEL : f->height;
}

/* The factor will miss an entry of the scaled matrix by this much. */
INLINE void note_error(factoring *f, double error, flaw in_tiles) {
    const flaw at = {f->components[in_tiles.i], f->components[in_tiles.j], in_tiles.is_asymmetry};
    const double unscaled = error * f->scales[at.i] * f->scales[at.j];
    const double allowed = allowed_error(&f->cov, at.i, at.j);
    const fit found = error > f->terms.tolerance                     ? FIT_FAILED
                      : unscaled <= allowed                          ? FIT_CLOSE
                      : unscaled <= allowed * NEAR_IN_ALLOWED_ERRORS ? FIT_NEAR
                                                                     : FIT_FAR;
    if (found > f->fit) {
        f->fit = found;
        f->flaw = at;
    }
}

INLINE bool goes_on(const factoring *f, uint64_t work) {
    return f->fit != FIT_FAILED && !should_stop(work);
}

INLINE double correlation(const factoring *f, double entry, size_t i, size_t j) {
    return entry == 0 ? 0 : entry / f->scales[i] / f->scales[j];
}

/* The lower triangle decides. */
static void scale_tile(factoring *f, size_t row_panel, size_t column_panel) {
    tile_pair *tile = tile_at(&f->cov, row_panel, column_panel);
    if (row_panel > column_panel && (row_panel + 1) * PANEL <= f->cov.width &&
        light_kernels()->scale_usual_tile(
            tile->entries, tile->mirrored, f->scales + row_panel * PANEL,
            f->scales + column_panel * PANEL, 1 + f->terms.tolerance)) {
        memset(tile->sums, 0, sizeof tile->sums);
        return;
    }
    for (size_t j = column_panel * PANEL; j < end_of_panel(&f->cov, column_panel); j++) {
        const size_t first = row_panel == column_panel ? j : row_panel * PANEL;
        for (size_t i = first; i < end_of_panel(&f->cov, row_panel); i++) {
            double *entry = &tile->entries[place_in_tile(i, j)];
            const double asymmetry = i == j ? 0 : *entry - tile->mirrored[place_in_tile(i, j)];
            if (asymmetry != 0) {
                note_error(f, fabs(correlation(f, asymmetry, i, j)), (flaw){i, j, true});
            }
            *entry = correlation(f, *entry, i, j);
            if (fabs(*entry) > 1 + f->terms.tolerance) {
                note_error(f, INFINITY, (flaw){i, j, false});
            }
            if (i == j) {
                f->unexplained[i] = *entry += f->terms.shift;
            } else if (row_panel == column_panel) {
                tile->entries[place_in_tile(j, i)] = *entry;
            }
        }
        memset(tile->sums + place_in_tile(0, j), 0, PANEL * sizeof *tile->sums);
    }
}

static void start_attempt(factoring *f) {
    const covariance *c = &f->cov;
    const size_t panel_words = (size_t)panel_at(c->width, PANEL);
    f->fit = FIT_CLOSE;
    f->first_open_panel = f->block_columns = 0;
    f->height = c->width;
    const double least_scale = sqrt_f64(f->terms.floor);
    for (size_t i = 0; i < c->width; i++) {
        f->scales[i] = greater_f64(c->deviations[i], least_scale);
        f->components[i] = i;
    }
    for (size_t panel = 0; panel < c->panels && goes_on(f, panel_words); panel++) {
        for (size_t column_panel = 0; column_panel <= panel; column_panel++) {
            scale_tile(f, panel, column_panel);
        }
        memset(f->factor + panel * panel_words, 0, panel_words * sizeof *f->factor);
        f->open_counts[panel] = end_of_panel(c, panel) - panel * PANEL;
    }
}

/* Rows of tiles are counted from the bottom, so that threads take the longest first. */
static void update_sums_piece(const void *job, size_t first, size_t count) {
    const factoring *f = job;
    for (size_t k = first; k < first + count; k++) {
        const size_t row = panels_in_use(f) - 1 - k;
        for (size_t other = f->first_open_panel; f->open_counts[row] > 0 && other <= row; other++) {
            if (f->open_counts[other] > 0) {
                for (size_t j = 0; other < row && j < PANEL; j++) {
                    fetch_for_writing(tile_at(&f->cov, row, other + 1)->sums + j * PANEL);
                }
                light_kernels()->tile_products(block_panel(f, row), block_panel(f, other),
                                               f->block_columns,
                                               tile_at(&f->cov, row, other)->sums);
            }
        }
    }
}

static void update_sums(factoring *f) {
    const size_t rows = panels_in_use(f) - f->first_open_panel;
    run_in_pieces(update_sums_piece, f, rows, 1 + 4096 / (rows + 1));
    f->block_columns = 0;
}

/* The entries between a panel's components and the pivot, and what the columns so far give them. */
typedef struct pivot_strip {
    double *entries, *sums;
} pivot_strip;

/* `line` is the pivot's part of the block. Above the diagonal, the strip is gathered in `room`. */
INLINE pivot_strip strip_of(const factoring *f, const isa_kernels *kernels, size_t panel,
                            size_t pivot, const double *line, double room[2 * PANEL]) {
    pivot_strip strip = {room, room + PANEL};
    if (panel >= pivot / PANEL) {
        tile_pair *tile = tile_at(&f->cov, panel, pivot / PANEL);
        strip.entries = tile->entries + place_in_tile(0, pivot);
        strip.sums = tile->sums + place_in_tile(0, pivot);
    } else {
        const tile_pair *tile = tile_at(&f->cov, pivot / PANEL, panel);
        for (size_t i = 0; i < PANEL; i++) {
            room[i] = tile->entries[place_in_tile(pivot, i)];
            room[PANEL + i] = tile->sums[place_in_tile(pivot, i)];
        }
    }
    if (f->block_columns > 0) {
        kernels->panel_products((const void *)block_panel(f, panel), f->block_columns, line,
                                strip.sums);
    }
    return strip;
}

INLINE sdraw_scalar *table_panel(const factoring *f, size_t i) {
    return f->factor + panel_at(f->cov.width, f->components[i]);
}

/* Whether the panel's components are all open, and are one panel of the table too. */
INLINE bool is_intact(const factoring *f, size_t panel) {
    const size_t *components = f->components + panel * PANEL;
    return f->open_counts[panel] == PANEL && components[0] % PANEL == 0 &&
           components[PANEL - 1] == components[0] + PANEL - 1;
}

/* A column's parts lie too far apart for the CPU to see them coming. */
#define PANELS_AHEAD 6

INLINE void prefetch_column(const factoring *f, size_t panel, size_t col, size_t pivot) {
    if (panel >= pivot / PANEL) {
        const tile_pair *tile = tile_at(&f->cov, panel, pivot / PANEL);
        fetch_for_writing(tile->entries + place_in_tile(0, pivot));
        fetch_for_writing(tile->sums + place_in_tile(0, pivot));
    } else {
        const tile_pair *tile = tile_at(&f->cov, pivot / PANEL, panel);
        for (size_t j = 0; j < PANEL; j++) {
            fetch_for_writing(tile->entries + place_in_tile(pivot, j));
            fetch_for_writing(tile->sums + place_in_tile(pivot, j));
        }
    }
    for (size_t i = panel * PANEL; i < end_in_use(f, panel); i += 2) {
        fetch_for_writing(table_panel(f, i) + 1 + col * PANEL + f->components[i] % PANEL);
    }
}

/* In a semi-definite matrix no residual passes `bound`. Holding them to it keeps a pivot that is
 * only rounding error from magnifying the errors beside it. Returns the largest variance left. */
static double add_column(factoring *f, size_t col, size_t pivot, double largest) {
    const double root = sqrt_f64(f->unexplained[pivot]);
    const double bound = rounded_f64(root * sqrt_f64(largest));
    double line[BLOCK_COLUMNS];
    for (size_t t = 0; t < f->block_columns; t++) {
        line[t] = block_panel(f, pivot / PANEL)[t * PANEL + pivot % PANEL];
    }
    const isa_kernels *kernels = light_kernels();
    double largest_left[PANEL] = {0};
    for (size_t panel = f->first_open_panel; panel < panels_in_use(f); panel++) {
        if (f->open_counts[panel] == 0) {
            continue;
        }
        if (f->cov.width > MOST_CACHED && panel + PANELS_AHEAD < panels_in_use(f)) {
            prefetch_column(f, panel + PANELS_AHEAD, col, pivot);
        }
        double room[2 * PANEL];
        const pivot_strip strip = strip_of(f, kernels, panel, pivot, line, room);
        double *in_block = block_panel(f, panel) + f->block_columns * PANEL;
        if (panel != pivot / PANEL && is_intact(f, panel)) {
            sdraw_scalar *in_table = table_panel(f, panel * PANEL);
            const factor_strip intact = {strip.entries,
                                         strip.sums,
                                         f->scales + f->components[panel * PANEL],
                                         f->unexplained + panel * PANEL,
                                         in_block,
                                         in_table + 1 + col * PANEL};
            bool has_entries;
            if (kernels->add_usual_strip(&intact, root, bound, largest_left, &has_entries)) {
                in_table->u64 = has_entries ? col + 1 : in_table->u64;
                continue;
            }
        }
        for (size_t i = panel * PANEL, end = end_in_use(f, panel); i < end; i++) {
            if (f->unexplained[i] == EXPLAINED) {
                continue;
            }
            double residual = strip.entries[i % PANEL] - strip.sums[i % PANEL];
            if (fabs(residual) > bound && i != pivot) {
                const bool fails = fabs(residual) > bound + f->terms.tolerance;
                note_error(f,
                           fails ? INFINITY : min_f64(fabs(residual) - bound, f->terms.tolerance),
                           (flaw){i, pivot, false});
                residual = copysign(bound, residual);
            }
            const double entry = i == pivot ? root : residual / root;
            in_block[i % PANEL] = entry;
            const size_t component = f->components[i];
            sdraw_scalar *in_table = table_panel(f, i);
            in_table[1 + col * PANEL + component % PANEL].f64 = entry * f->scales[component];
            if (entry != 0) {
                in_table->u64 = col + 1;
            }
            f->unexplained[i] =
                i == pivot ? EXPLAINED : f->unexplained[i] - rounded_f64(entry * entry);
            largest_left[0] = greater_f64(f->unexplained[i], largest_left[0]);
        }
    }
    f->block_columns++;
    f->open_counts[pivot / PANEL]--;
    while (f->first_open_panel < panels_in_use(f) && f->open_counts[f->first_open_panel] == 0) {
        f->first_open_panel++;
    }
    for (size_t i = 1; i < PANEL; i++) {
        largest_left[0] = greater_f64(largest_left[i], largest_left[0]);
    }
    return largest_left[0];
}

/* Gathers a tile from the old rows `from`, which are never before the new ones. The last panel's
 * spare rows repeat its last one. */
static void move_tile(const factoring *f, const size_t *from, size_t row_panel,
                      size_t column_panel) {
    const size_t *rows = from + row_panel * PANEL;
    const tile_pair *starts[PANEL];
    for (size_t i = 0; i < PANEL; i++) {
        starts[i] = tile_at(&f->cov, rows[i] / PANEL, 0);
    }
    tile_pair moved;
    for (size_t j = 0; j < PANEL; j++) {
        const size_t col = from[column_panel * PANEL + j];
        for (size_t i = row_panel == column_panel ? j : 0; i < PANEL; i++) {
            const tile_pair *tile = starts[i] + col / PANEL;
            moved.entries[j * PANEL + i] = tile->entries[place_in_tile(rows[i], col)];
            moved.sums[j * PANEL + i] = tile->sums[place_in_tile(rows[i], col)];
        }
        for (size_t i = 0; row_panel == column_panel && i < j; i++) {
            moved.entries[j * PANEL + i] = moved.entries[i * PANEL + j];
            moved.sums[j * PANEL + i] = moved.sums[i * PANEL + j];
        }
    }
    *tile_at(&f->cov, row_panel, column_panel) = moved;
}

/* Drops the rows that have been pivots. The sums must be up to date. */
static void close_ranks(factoring *f) {
    size_t *from = f->old_rows;
    size_t open = 0;
    for (size_t i = 0; i < f->height; i++) {
        if (f->unexplained[i] != EXPLAINED) {
            f->unexplained[open] = f->unexplained[i];
            f->components[open] = f->components[i];
            from[open++] = i;
        }
    }
    f->height = open;
    for (; open % PANEL != 0; open++) {
        from[open] = from[open - 1];
    }
    f->first_open_panel = 0;
    for (size_t panel = 0; panel < panels_in_use(f); panel++) {
        for (size_t column_panel = 0; column_panel <= panel; column_panel++) {
            move_tile(f, from, panel, column_panel);
        }
        f->open_counts[panel] = end_in_use(f, panel) - panel * PANEL;
    }
}

static void check_remainder(factoring *f) {
    const size_t first = f->first_open_panel * PANEL;
    update_sums(f);
    for (size_t i = first; i < f->height && goes_on(f, f->height); i++) {
        for (size_t j = first; j <= i && f->unexplained[i] != EXPLAINED; j++) {
            const tile_pair *tile = tile_at(&f->cov, i / PANEL, j / PANEL);
            const size_t at = place_in_tile(i, j);
            if (f->unexplained[j] != EXPLAINED) {
                note_error(f, fabs(tile->entries[at] - tile->sums[at]), (flaw){i, j, false});
            }
        }
    }
}

/* Factors the loaded matrix, which that uses up, and sets `fit`.
 *
 * The pivot is the first component with a quarter of the largest variance left. That is about as
 * stable as the largest itself, and most factors stay triangular, which halves the work. */
static sdraw_status factor_loaded(factoring *f, attempt_terms terms) {
    const size_t width = f->cov.width;
    f->terms = terms;
    start_attempt(f);
    sdraw_scalar *pivots = f->factor + pivots_at(width);
    for (size_t col = 0; col < width; col++) {
        pivots[col].u64 = col;
    }
    double largest = 0;
    for (size_t i = 0; i < width && goes_on(f, 1); i++) {
        largest = greater_f64(f->unexplained[i], largest);
    }
    for (size_t col = 0; largest > (double)(width + 8) * 0x1p-52 && goes_on(f, 8 * width); col++) {
        size_t pivot = f->first_open_panel * PANEL;
        while (f->unexplained[pivot] < largest / 4) {
            pivot++;
        }
        pivots[col].u64 = f->components[pivot];
        largest = add_column(f, col, pivot, largest);
        if (f->block_columns == block_capacity(width) && col + 1 < width) {
            update_sums(f);
            const size_t open = width - col - 1;
            if (f->height > f->first_open_panel * PANEL + open + open / 6 + PANEL) {
                close_ranks(f);
            }
        }
    }
    if (f->first_open_panel < panels_in_use(f) && goes_on(f, 0)) {
        check_remainder(f);
    }
    return check_interrupt(0);
}

#endif
