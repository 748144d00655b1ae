/* Where top-k, top-p and min-p end. `room` holds an f64 for each token of the row's spans. */
#ifndef SDRAW_PREPARE_TOKENS_FILTERS_H
#define SDRAW_PREPARE_TOKENS_FILTERS_H

#include "../../base/logit_row.h"
#include "../../lanes/common.h"
#include "../../system/settings.h"
#include "sorter.h"

INLINE double portable_log(double x) {
    cpu_kernels()->elementary(ELEMENTARY_LOG, &x, 1, &x);
    return x;
}

/* The end of the first `count` ranks, given their logits with the least of them last. */
static token end_after(const logit_row *row, const double *logits, size_t count) {
    const double least = logits[count - 1];
    size_t ties = 0;
    for (size_t i = 0; i < count; i++) {
        ties += logits[i] == least;
    }
    return (token){least, cpu_kernels()->tokens->find_logit(row, least, ties) + 1};
}

/* The k-th peak is a first bar to pass. Whenever too many have passed it, the k-th of those takes
 * its place. */
static token end_of_top_k(const logit_row *row, size_t k, double *room) {
    token bar = end_of_all();
    if (k <= row->spans) {
        memcpy(room, row->peaks, row->spans * sizeof *room);
        bar = end_below(select_greatest(room, row->spans, k));
    }
    size_t held = 0;
    for (uint32_t span = 0; span < row->spans; span++) {
        if (span_reaches(row, span, bar)) {
            held += cpu_kernels()->tokens->collect(row, span, bar, room + held);
        }
        if (held > 2 * k + TOKEN_SPAN) {
            bar = (token){select_greatest(room, held, k), 0};
            held = k;
        }
    }
    if (held < k) {
        return end_of_all();
    }
    (void)select_greatest(room, held, k);
    return end_after(row, room, k);
}

/* Sorts as many of the logits as it takes for their shares to reach top_p, and returns that number;
 * or 0 if they never do. */
static size_t count_to_reach(const logit_row *row, double *logits, size_t count, double total,
                             double top_p) {
    sorter s;
    open_sorter(&s, logits, count);
    double running = 0;
    for (size_t done = 0, sorted = 0, part = 16; done < count;
         part += part < TOKEN_SPAN ? part : 0) {
        const size_t stop = count - done < part ? count : done + part;
        while (sorted < stop) {
            sorted = settle(&s, sorted);
        }
        double shares[TOKEN_SPAN];
        cpu_kernels()->tokens->shares(row, logits + done, stop - done, total, shares);
        for (const double *share = shares; done < stop; share++) {
            running += *share;
            done++;
            if (running >= top_p) {
                return done;
            }
        }
    }
    return 0;
}

/* PCG32's top-p. The tokens with shares below (1 - top_p) / count cannot add up to 1 - top_p, so
 * they are left out of the sort unless rounding calls for them. */
static token end_of_top_p(const logit_row *row, token end, double top_p, double *room) {
    const token_kernels *kernels = cpu_kernels()->tokens;
    const double total = kernels->weigh_in_order(row, end, room);
    const double drop =
        rounded_f64(portable_log((1 - top_p) * total / row->count) * row->temperature);
    for (token bar = earlier_of(end, end_below(row->top.logit + drop));; bar = end) {
        size_t held = 0;
        for (uint32_t span = 0; span < row->spans; span++) {
            held +=
                span_reaches(row, span, bar) ? kernels->collect(row, span, bar, room + held) : 0;
        }
        const size_t kept = count_to_reach(row, room, held, total, top_p);
        if (kept > 0) {
            return end_after(row, room, kept);
        }
        if (!ranks_before(bar, end)) {
            return end;
        }
    }
}

/* Floats in their order, as integers. The same steps lead back. */
INLINE uint64_t flip_negative(uint64_t bits) {
    return bits & SIGN64 ? ~bits | SIGN64 : bits;
}

/* Scaling keeps the order of logits, so bisection finds the least that passes. */
static token end_of_min_p(const logit_row *row, double min_p) {
    const double floor = portable_log(min_p);
    uint64_t fails = flip_negative(bits_of_f64(-INFINITY));
    uint64_t passes = flip_negative(bits_of_f64(row->top.logit));
    while (passes - fails > 1) {
        const uint64_t middle = fails + (passes - fails) / 2;
        const double logit = f64_of_bits(flip_negative(middle));
        *((logit - row->top.logit) / row->temperature >= floor ? &passes : &fails) = middle;
    }
    return end_below(f64_of_bits(flip_negative(passes)));
}

#endif
