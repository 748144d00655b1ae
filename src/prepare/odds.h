/* The rows of tables of weights, logits and multinomial probabilities. Each starts as weights
 * relative to the largest, so no sum overflows, and subnormal weights keep their ratios. */
#ifndef SDRAW_PREPARE_ODDS_H
#define SDRAW_PREPARE_ODDS_H

#include "../base/table_layout.h"
#include "../lanes/lanes.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"
#include "values.h"

/* A sum of shares that is exact in units of 2^-95, so that even items too rare for one block to
 * resolve keep their joint odds. */
typedef struct exact_total {
    uint64_t high; /* in units of 2^-63 */
    uint64_t low;  /* with room for the carries of 2^32 shares */
} exact_total;

/* Adding 2^9 rounds to a multiple of 2^-43, and adding 1.5 * 2^-43 rounds what is left to one of
 * 2^-95. Each multiple is then in its sum's low bits. Returns the new total in units of 2^-63. */
INLINE uint64_t add_share(exact_total *total, double share) {
    const double coarse = share + 0x1p9;
    const uint64_t fine = bits_of_f64((share - (coarse - 0x1p9)) + 0x1.8p-43);
    total->high += ((bits_of_f64(coarse) - bits_of_f64(0x1p9)) << 20) +
                   ((fine >> 32) - (bits_of_f64(0x1.8p-43) >> 32));
    total->low += fine & UINT32_MAX;
    return total->high + (total->low >> 32);
}

/* PCG32's totals are plain f64 sums, and the last item that can be chosen takes what they leave. */
static void fill_thresholds(sdraw_scalar *row, size_t width, sdraw_scalar *running_totals) {
    double sum = 0;
    for (size_t i = 0; i < width; i++) {
        sum += row[i].f64;
    }
    size_t last = width - 1;
    while (row[last].f64 / sum == 0) {
        last--;
    }
    exact_total total = {0, 0};
    double running = 0;
    for (size_t i = 0; i < width; i++) {
        const double share = row[i].f64 / sum;
        row[i].u64 = add_share(&total, share);
        if (running_totals) {
            running += share;
            running_totals[i].f64 = i < last ? running : 2;
        }
    }
}

/* For each bucket of blocks, the first and the last item that it may give. It only saves time. */
static void fill_guide(const sdraw_scalar *thresholds, size_t width, uint64_t bits,
                       sdraw_scalar *guide) {
    const uint64_t total = thresholds[width - 1].u64;
    const uint64_t buckets = UINT64_C(1) << bits;
    uint64_t item = 0;
    for (uint64_t next = 1; next <= buckets; next++) {
        const uint64_t edge = (total >> bits) * next + ((total & (buckets - 1)) * next >> bits);
        const uint64_t highest = edge < total ? edge : total - 1;
        const uint64_t first = item;
        while (item + 8 < width && thresholds[item + 7].u64 <= highest) {
            item += 8;
        }
        while (thresholds[item].u64 <= highest) {
            item++;
        }
        guide[next - 1].u64 = item << 32 | first;
    }
}

/* Sums the weights in pairs, pairs of pairs and so on. Each split keeps the share of its lighter
 * half, which unlike the other's is accurate when tiny; the sign bit marks the left half. */
static void fill_splits(sdraw_scalar *row, size_t width) {
    for (size_t half = 1; half < width; half *= 2) {
        for (size_t middle = half; middle < width; middle += 2 * half) {
            const double left = row[middle - half].f64;
            const double right = row[middle].f64;
            const double both = left + right;
            row[middle - half].f64 = both;
            if (both > 0) {
                row[middle].f64 = left < right ? -(left / both) : right / both;
            }
        }
    }
}

#define ROWS_AT_ONCE 256

/* Checks up to ROWS_AT_ONCE rows, packs them at the start of `room`, and finds their largest. */
static sdraw_status load_odds(const table_values *values, const sdraw_table *table, uint64_t first,
                              size_t rows, sdraw_scalar *room, double *most) {
    const size_t width = (size_t)table->width;
    const bool are_logits = table->kind == SDRAW_CATEGORICAL;
    TRY(load_checked(values, first * width, rows * width, room, &most[0]));
    for (size_t k = 0; k < rows; k++) {
        double largest = rows == 1 ? most[0] : values->least;
        for (size_t i = 0; rows > 1 && i < width; i++) {
            largest = greater_f64(room[k * width + i].f64, largest);
        }
        if (largest == values->least) {
            return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER, "%s: %s must have a value above %s",
                                   values->sampler, show_part(values, table->rank, first + k).text,
                                   are_logits ? "-inf" : "0");
        }
        most[k] = largest;
    }
    return SDRAW_OK;
}

/* Short rows go through the kernels together. */
static sdraw_status prepare_odds(const table_values *values, const sdraw_table *table,
                                 uint64_t first, size_t rows, sdraw_scalar *room) {
    const size_t width = (size_t)table->width;
    const bool are_logits = table->kind == SDRAW_CATEGORICAL;
    const bool has_totals = are_logits && !table->only_thresholds;
    double most[ROWS_AT_ONCE];
    TRY(load_odds(values, table, first, rows, room, most));
    light_kernels()->relative_weights(room, rows, width, most, are_logits);
    TRY(check_interrupt(rows * width));
    for (size_t k = rows; k-- > 0;) {
        sdraw_scalar *row = memmove(room + k * table->row_words, room + k * width, width * 8);
        if (table->kind == SDRAW_MULTINOMIAL) {
            fill_splits(row, width);
        } else {
            fill_thresholds(row, width, has_totals ? row + running_totals_at(table) : NULL);
            TRY(check_interrupt(width));
            if (!table->only_totals) {
                fill_guide(row, width, table->guide_bits, row + width);
            }
        }
    }
    return SDRAW_OK;
}

INLINE size_t odds_grain(const sdraw_table *table) {
    return (size_t)(32768 / (table->width + 16)) + 1;
}

typedef struct odds_job {
    const table_values *values;
    const sdraw_table *table;
    sdraw_scalar *rows;
    atomic_bool *failed;
} odds_job;

static sdraw_status prepare_odds_rows(const odds_job *job, size_t first, size_t count) {
    const size_t together = (size_t)((ROWS_AT_ONCE - 1) / job->table->width) + 1;
    for (size_t row = first; row < first + count; row += together) {
        const size_t left = first + count - row;
        TRY(prepare_odds(job->values, job->table, row, left < together ? left : together,
                         job->rows + row * job->table->row_words));
    }
    return SDRAW_OK;
}

static void odds_piece(const void *argument, size_t first, size_t count) {
    const odds_job *job = argument;
    if (!*job->failed && prepare_odds_rows(job, first, count) != SDRAW_OK) {
        *job->failed = true;
    }
}

/* A message stays with the thread that made it, so after a failure this one finds the first. */
static sdraw_status prepare_all_odds(const table_values *values, sdraw_table *table, size_t rows) {
    atomic_bool failed = false;
    const odds_job job = {
        .values = values, .table = table, .rows = (sdraw_scalar *)(table + 1), .failed = &failed};
    run_in_pieces(odds_piece, &job, rows, odds_grain(table));
    return failed ? prepare_odds_rows(&job, 0, rows) : SDRAW_OK;
}

#endif
