/* Reads the cases of tests/known_answers.tsv (see tests/README.md), runs them, and compares.
 * Every failure leaves a message, with the case's line, for sdraw_last_error. */
#ifndef SAMEDRAW_KNOWN_ANSWERS_H
#define SAMEDRAW_KNOWN_ANSWERS_H

#include <samedraw/samedraw.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KNOWN_MOST_IN_FULL 8
#define KNOWN_MOST_PARAMS 5 /* of sample_logits */

typedef struct known_param {
    const char *name;
    sdraw_param value;
    uint64_t shape[SDRAW_MAX_RANK];
} known_param;

/* Valid only while it is being visited. */
typedef struct known_case {
    int line;
    const char *name;
    const char *method; /* NULL for the default */

    sdraw_rng rng; /* the source; a seeding has none */

    bool is_sampler;                 /* of the catalog, rather than an operation such as `split` */
    bool is_draw;                    /* a sampler whose values can be read in any order */
    sdraw_distribution distribution; /* a sampler's, with its table */
    int param_count;
    known_param params[KNOWN_MOST_PARAMS]; /* as they were written */

    sdraw_type type;
    int rank;
    uint64_t shape[SDRAW_MAX_RANK];
    uint64_t start;
    size_t count; /* the values to read from `start` */
    size_t step;

    const char *after;
    uint64_t expected[KNOWN_MOST_IN_FULL]; /* the values' bits, or their CRC */
} known_case;

/* `values` is room for the case's values. */
typedef sdraw_status known_visitor(const known_case *c, void *values, void *context);

/* Calls `visit` on each case of the text, and stops at the first failure. */
sdraw_status known_answers_visit(const char *text, size_t length, known_visitor *visit,
                                 void *context);

/* For other readers than the CPU's: makes the draw, and gives the source afterwards as text. */
sdraw_status known_case_draw(const known_case *c, sdraw_draw *out, char after[SDRAW_TEXT_SIZE]);

sdraw_status known_case_run(const known_case *c, void *values, char after[SDRAW_TEXT_SIZE]);

/* `values` are all `count` that were read. A difference is SDRAW_ERROR_SYSTEM. */
sdraw_status known_case_compare(const known_case *c, const void *values, const char *after);

typedef struct known_summary {
    int cases;
    uint64_t kinds;       /* bit (1 << kind) for each sampler that had a case */
    uint64_t fingerprint; /* of every value read, the same on any machine */
} known_summary;

/* Runs and compares every case on the CPU, with the current settings. */
sdraw_status known_answers_check(const char *text, size_t length, known_summary *out);

#ifdef __cplusplus
}
#endif
#endif
