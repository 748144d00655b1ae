/* sample_logits. The rows of logits are the steps of one request, so one generator serves them. */
#ifndef CLI_TOKENS_H
#define CLI_TOKENS_H

#include "values.h"

sdraw_status load_token_lists(const request *r, parameters *out);
sdraw_status plan_tokens(const request *r, const parameters *p, sdraw_rng *rng, values *v);

#endif
