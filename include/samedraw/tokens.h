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

/* The most logits that one row may have. */
#define SDRAW_MAX_VOCABULARY (UINT64_C(1) << 24)

/* The logits, and how to sample from them. Each setting is one number, or an array with a value
 * for each row, and one that is left zeroed has its default. The settings apply in this order.
 * Tokens rank by their logits, and in a tie the lower id comes first. */
typedef struct sdraw_token_request {
    /* An array of any type, read in place. Its shape is (vocabulary) or (rows, vocabulary). */
    sdraw_param logits;
    /* Divides the logits. It is finite and at least 0, and the default is 1. At 0, the top token
     * is always chosen. */
    sdraw_param temperature;
    /* Keeps this many of the top tokens. Both -1 and the default of 0 keep them all. */
    sdraw_param top_k;
    /* Keeps the top tokens until their probabilities sum to this. It is from 0 to 1, and 0 keeps
     * one token. The default is 1. */
    sdraw_param top_p;
    /* Keeps the tokens that have at least this share of the top one's probability. It is from 0
     * to 1, and the default is 0. */
    sdraw_param min_p;
} sdraw_token_request;

/* Whether one row of a batch got a token, and if not, why. */
typedef enum sdraw_row_status {
    SDRAW_ROW_OK = 0,          /* The row got a token. */
    SDRAW_ROW_BAD_LOGIT,       /* A logit is NaN or +inf. */
    SDRAW_ROW_ALL_MASKED,      /* Every logit is -inf. */
    SDRAW_ROW_BAD_TEMPERATURE, /* Its `temperature` is outside the domain. */
    SDRAW_ROW_BAD_TOP_K,       /* Its `top_k` is outside the domain. */
    SDRAW_ROW_BAD_TOP_P,       /* Its `top_p` is outside the domain. */
    SDRAW_ROW_BAD_MIN_P,       /* Its `min_p` is outside the domain. */
    SDRAW_ROW_STATUS_COUNT     /* The number of statuses here. A later library may have more. */
} sdraw_row_status;

/* Returns a message such as "top_p must be from 0 to 1", or NULL for an unknown status. */
SDRAW_API const char *sdraw_row_status_message(sdraw_row_status status);

/* Where the results go. Each is an array of yours, with an item for each row. */
typedef struct sdraw_tokens {
    /* Gets the tokens. */
    int64_t *ids;
    /* Gets each token's log-probability, under the unfiltered logits at temperature 1. It may be
     * NULL. */
    double *logprobs;
    /* Gets each row's sdraw_row_status. A bad row then gets the id -1 and a NaN, and its
     * generator does not move. If this is NULL, a bad row fails the whole call. */
    uint8_t *statuses;
} sdraw_tokens;

/* Samples the token of one row. A null `rng` means the current generator of global.h. */
SDRAW_API sdraw_status sdraw_rng_sample_logits(sdraw_rng *rng, const sdraw_token_request *request,
                                               const sdraw_tokens *out);

/* Samples `count` rows, each with its own generator, of any engine. A generator that is listed
 * twice draws twice, in order. A bad row of such a generator gives its draw back only if no good
 * row drew after it. */
SDRAW_API sdraw_status sdraw_rngs_sample_logits(sdraw_rng *const *rngs, size_t count,
                                                const sdraw_token_request *request,
                                                const sdraw_tokens *out);

/* Samples a row for each chain. */
SDRAW_API sdraw_status sdraw_chains_sample_logits(const sdraw_chains *chains,
                                                  const sdraw_token_request *request,
                                                  const sdraw_tokens *out);

#ifdef __cplusplus
}
#endif
#endif
