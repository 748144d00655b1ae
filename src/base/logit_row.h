/* One row of a language model's logits, and the kernels that work on it.
 *
 * A row is cut into spans. A first pass finds each span's peak, its largest logit, and every later
 * pass skips the spans whose peaks show that they cannot matter.
 *
 * Tokens rank by logit, with ties to the lower id. Every filter keeps the ranks before some `end`,
 * so one pair of a logit and an id stands for a whole set of tokens. */
#ifndef SDRAW_BASE_LOGIT_ROW_H
#define SDRAW_BASE_LOGIT_ROW_H

#include "numbers.h"

#define TOKEN_SPAN 256

typedef struct token {
    double logit;
    uint32_t id;
} token;

INLINE bool ranks_before(token a, token b) {
    return a.logit > b.logit || (a.logit == b.logit && a.id < b.id);
}

INLINE token earlier_of(token a, token b) {
    return ranks_before(a, b) ? a : b;
}

/* The end that keeps every token but those of -inf. */
INLINE token end_of_all(void) {
    return (token){-INFINITY, 0};
}

/* The end that keeps the logits of at least `least`. */
INLINE token end_below(double least) {
    return (token){least, least > -INFINITY ? UINT32_MAX : 0};
}

typedef struct logit_row {
    sdraw_type type;
    const char *data;
    int64_t stride;
    uint32_t count;
    uint32_t spans;
    double *peaks;
    token top;
    double temperature; /* a token's weight is exp((logit - top.logit) / temperature) */
} logit_row;

INLINE double logit_of(const logit_row *row, uint32_t id) {
    return real_of(load_number(row->type, row->data + (int64_t)id * row->stride));
}

/* False if no token of the span ranks before `end`. */
INLINE bool span_reaches(const logit_row *row, uint32_t span, token end) {
    return ranks_before((token){row->peaks[span], span * TOKEN_SPAN}, end);
}

/* An instruction set's kernels. All but the first need a row with a top, and no NaN or +inf. */
typedef struct token_kernels {
    /* Fills in the peaks. Returns the largest, or NaN if some logit is NaN or +inf. */
    double (*find_peaks)(const logit_row *row);
    /* The id of the n-th token, from 1, that has this logit. There must be one. */
    uint32_t (*find_logit)(const logit_row *row, double logit, size_t n);
    /* Writes the span's logits that rank before `end`, and counts them. Needs room for a span. */
    size_t (*collect)(const logit_row *row, uint32_t span, token end, double *out);

    /* The weights before `end`, summed in order of id. `weights` gets those of each span that
     * reaches `end`, by id. */
    double (*weigh_in_order)(const logit_row *row, token end, double *weights);
    /* weight / total, for up to a span of logits. */
    void (*shares)(const logit_row *row, const double *logits, size_t count, double total,
                   double *out);
    /* The first of those tokens whose running share passes u, or else the last. */
    uint32_t (*invert)(const logit_row *row, token end, const double *weights, double total,
                       double u);

    /* The weights before `end`, summed in lanes. */
    double (*weigh_in_lanes)(const logit_row *row, token end);
    /* Whether the ranks before `candidate` hold less than top_p of the weight before `end`. */
    bool (*is_in_nucleus)(const logit_row *row, token end, token candidate, double top_p);
    /* The token before `end` with the best sum of scaled logit and Gumbel noise. */
    token (*race)(const logit_row *row, token end, sdraw_engine engine, const uint64_t *keys);
} token_kernels;

#endif
