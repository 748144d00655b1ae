/* A language model's next token, from its logits. docs/tokens.md is the guide.
 *
 *     const sdraw_token_request request = {
 *         .logits = sdraw_array(SDRAW_BF16, logits, 1, (uint64_t[]){VOCABULARY}),
 *         .temperature = sdraw_real(0.7),
 *         .top_p = sdraw_real(0.9)};
 *     int64_t token;
 *     sdraw_rng_sample_logits(&rng, &request, &(sdraw_tokens){.ids = &token});
 *
 * In a batch each row has its own generator, and gets the token that it would get alone. A row is
 * one sampling call. On PCG32 it takes one f64 `random`, or at temperature 0 nothing. */
#ifndef SAMEDRAW_TOKENS_H
#define SAMEDRAW_TOKENS_H

#include "chains.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SDRAW_MAX_VOCABULARY (UINT64_C(1) << 24)

/* Each setting is a scalar, or an array with one value for each row. Left at zero, it has its
 * default. They apply in this order, and tokens rank by logit, with ties to the lower id. */
typedef struct sdraw_token_request {
    sdraw_param logits;      /* (vocabulary) or (rows, vocabulary), of any type; read in place */
    sdraw_param temperature; /* 1. Finite and at least 0; 0 gives the top rank */
    sdraw_param top_k;       /* 0, which like -1 keeps all. Keeps the first k ranks */
    sdraw_param top_p;       /* 1. Keeps ranks until their probabilities reach it; 0 keeps one */
    sdraw_param min_p;       /* 0. At most 1; keeps tokens with this share of the top one's odds */
} sdraw_token_request;

typedef enum sdraw_row_status {
    SDRAW_ROW_OK = 0,
    SDRAW_ROW_BAD_LOGIT,  /* NaN or +inf */
    SDRAW_ROW_ALL_MASKED, /* every logit is -inf */
    SDRAW_ROW_BAD_TEMPERATURE,
    SDRAW_ROW_BAD_TOP_K,
    SDRAW_ROW_BAD_TOP_P,
    SDRAW_ROW_BAD_MIN_P,
    SDRAW_ROW_STATUS_COUNT
} sdraw_row_status;

/* "top_p must be from 0 to 1", and so on; NULL if unknown. */
SDRAW_API const char *sdraw_row_status_message(sdraw_row_status status);

/* Your arrays, with an item for each row. */
typedef struct sdraw_tokens {
    int64_t *ids;
    double *logprobs; /* or NULL. Under the unfiltered logits at temperature 1 */
    /* If NULL, a bad row fails the whole call. Otherwise each row gets its sdraw_row_status here,
     * and a bad one gets the id -1 and a NaN, and leaves its generator where it was. */
    uint8_t *statuses;
} sdraw_tokens;

/* One row. A null `rng` means the current generator of global.h. */
SDRAW_API sdraw_status sdraw_rng_sample_logits(sdraw_rng *rng, const sdraw_token_request *request,
                                               const sdraw_tokens *out);

/* A row for each of `count` generators, of any engines. One that is listed twice draws twice, in
 * order, and then a bad row gives its draw back only if no good row drew after it. */
SDRAW_API sdraw_status sdraw_rngs_sample_logits(sdraw_rng *const *rngs, size_t count,
                                                const sdraw_token_request *request,
                                                const sdraw_tokens *out);

/* A row for each chain. */
SDRAW_API sdraw_status sdraw_chains_sample_logits(const sdraw_chains *chains,
                                                  const sdraw_token_request *request,
                                                  const sdraw_tokens *out);

#ifdef __cplusplus
}
#endif
#endif
