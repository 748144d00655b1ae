/* sample_logits: takes each row's draw from its generator, shares the rows among threads, and gives
 * back the draws of those that fail. */
#include "../prepare/tokens/pick.h"
#include "../prepare/tokens/request.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"
#include "call.h"
#include "packed.h"

#define OUTPUTS_OF_A_UNIFORM 2
#define TOKENS_FOR_A_THREAD (1 << 18)
#define ROW_OVERHEAD 2048 /* what a row costs beside its tokens, in tokens */

/* One generator for each row. One of the three is set. */
typedef struct row_generators {
    size_t count;
    const generator *one;
    sdraw_rng *const *list;
    const sdraw_chains *chains;
} row_generators;

static generator generator_of_row(const row_generators *rows, size_t index) {
    if (rows->list) {
        return (generator){.engine = rows->list[index]->engine, .words = rows->list[index]->words};
    }
    if (rows->chains) {
        const sdraw_engine engine = rows->chains->engine;
        return (generator){.engine = engine,
                           .words = state_of_chain(rows->chains, words_of_engine(engine), index)};
    }
    return *rows->one;
}

/* Results wait here, so that a call that fails has written nothing. */
typedef struct row_result {
    sdraw_rng before;
    double logprob;
    uint32_t id;
    uint8_t status;
    bool drew; /* so its generator has moved */
} row_result;

static void move_past_token(sdraw_engine engine, uint64_t *words) {
    if (engines[engine]->advance) {
        engines[engine]->advance(words, is_sequential(engine) ? OUTPUTS_OF_A_UNIFORM : 1);
    }
}

/* A row with a bad setting takes nothing. */
static sdraw_status take_draw(const token_plan *plan, const row_generators *rows, size_t index,
                              row_result *result) {
    const generator g = generator_of_row(rows, index);
    token_settings settings = {0};
    *result = (row_result){.status = (uint8_t)read_settings(plan, index, &settings)};
    const bool draws =
        result->status == SDRAW_ROW_OK && (settings.temperature > 0 || !is_sequential(g.engine));
    call c;
    TRY(begin_call(&g, draws, &c));
    if (draws && is_sequential(g.engine)) {
        move_past_token(g.engine, g.words);
    }
    result->before = c.before;
    result->drew = draws;
    return SDRAW_OK;
}

static void give_draw_back(const row_generators *rows, size_t index, const row_result *result) {
    const generator g = generator_of_row(rows, index);
    sdraw_rng after = result->before;
    move_past_token(g.engine, after.words);
    (void)replace_words(&g, after.words, result->before.words);
}

typedef struct token_job {
    const token_plan *plan;
    row_result *results;
    bool wants_logprobs;
    atomic_bool *lacks_memory;
} token_job;

static void sample_row(const token_job *job, size_t index, double *peaks, double *room) {
    row_result *result = &job->results[index];
    token_settings settings;
    logit_row row = row_of_plan(job->plan, index);
    row.peaks = peaks;
    sdraw_row_status status = read_settings(job->plan, index, &settings);
    if (status == SDRAW_ROW_OK) {
        status = survey_row(&row);
    }
    result->status = (uint8_t)status;
    if (status != SDRAW_ROW_OK) {
        return;
    }
    result->id = pick_token(row, &settings, &result->before, room);
    if (job->wants_logprobs) {
        result->logprob = logprob_of(row, result->id, result->before.engine, room);
    }
}

/* Only PCG32 and a large top-k touch much of the room. */
static void token_piece(const void *argument, size_t first, size_t count) {
    const token_job *job = argument;
    const logit_row *shape = &job->plan->first_row;
    double *peaks = malloc((size_t)shape->spans * (1 + TOKEN_SPAN) * sizeof *peaks);
    if (!peaks) {
        *job->lacks_memory = true;
        return;
    }
    for (size_t index = first; index < first + count && !should_stop(shape->count); index++) {
        sample_row(job, index, peaks, peaks + shape->spans);
    }
    free(peaks);
}

static sdraw_status sample_rows(const token_plan *plan, size_t count, bool wants_logprobs,
                                row_result *results) {
    atomic_bool lacks_memory = false;
    const token_job job = {plan, results, wants_logprobs, &lacks_memory};
    const size_t cost = (size_t)plan->first_row.count + ROW_OVERHEAD;
    watch w;
    begin_work(&w, (uint64_t)count * (cost / 8), GIVE_UP_THE_LOCK);
    run_in_pieces(token_piece, &job, count, TOKENS_FOR_A_THREAD / cost + 1);
    TRY(end_work(&w, SDRAW_OK));
    return lacks_memory
               ? FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY,
                                 TOKEN_SAMPLER ": no memory for a row of %" PRIu32 " {logits}",
                                 plan->first_row.count)
               : SDRAW_OK;
}

static sdraw_status check_rows(const token_plan *plan, size_t count, const row_result *results) {
    for (size_t index = 0; index < count; index++) {
        if (results[index].status != SDRAW_ROW_OK) {
            return refuse_row(plan, index, (sdraw_row_status)results[index].status);
        }
    }
    return SDRAW_OK;
}

static void write_tokens(const row_result *results, size_t count, const sdraw_tokens *out) {
    for (size_t index = 0; index < count; index++) {
        const bool is_good = results[index].status == SDRAW_ROW_OK;
        out->ids[index] = is_good ? (int64_t)results[index].id : -1;
        if (out->logprobs) {
            out->logprobs[index] =
                is_good ? results[index].logprob : fabsf(NAN); /* MSVC's has a sign */
        }
        if (out->statuses) {
            out->statuses[index] = results[index].status;
        }
    }
}

static sdraw_status sample_logits(const row_generators *rows, const sdraw_token_request *request,
                                  const sdraw_tokens *out) {
    token_plan plan;
    REQUIRE(out);
    TRY(check_settings());
    TRY(plan_tokens(request, rows->count, &plan));
    TRY(check_output(out->ids, rows->count, sizeof(row_result)));
    row_result *results = malloc(rows->count * sizeof *results + 1);
    if (!results) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY, TOKEN_SAMPLER ": no memory for %" PRIu64 " rows",
                               (uint64_t)rows->count);
    }
    sdraw_status status = SDRAW_OK;
    size_t taken = 0;
    for (; taken < rows->count && status == SDRAW_OK; taken++) {
        status = take_draw(&plan, rows, taken, &results[taken]);
    }
    if (status == SDRAW_OK) {
        status = sample_rows(&plan, rows->count, out->logprobs != NULL, results);
    }
    if (status == SDRAW_OK && !out->statuses) {
        status = check_rows(&plan, rows->count, results);
    }
    while (taken-- > 0) { /* backward, since a generator may be listed twice */
        if (results[taken].drew && (status != SDRAW_OK || results[taken].status != SDRAW_ROW_OK)) {
            give_draw_back(rows, taken, &results[taken]);
        }
    }
    if (status == SDRAW_OK) {
        write_tokens(results, rows->count, out);
    }
    free(results);
    return status;
}

sdraw_status sdraw_rng_sample_logits(sdraw_rng *rng, const sdraw_token_request *request,
                                     const sdraw_tokens *out) {
    generator g;
    TRY(find_generator(rng, &g));
    const row_generators rows = {.count = 1, .one = &g};
    RETURN_IN_FLOAT_ENV(sample_logits(&rows, request, out));
}

sdraw_status sdraw_rngs_sample_logits(sdraw_rng *const *rngs, size_t count,
                                      const sdraw_token_request *request, const sdraw_tokens *out) {
    if (count > 0) {
        REQUIRE(rngs);
    }
    for (size_t index = 0; index < count; index++) {
        TRY(check_rng(rngs[index]));
    }
    const row_generators rows = {.count = count, .list = rngs};
    RETURN_IN_FLOAT_ENV(sample_logits(&rows, request, out));
}

sdraw_status sdraw_chains_sample_logits(const sdraw_chains *chains,
                                        const sdraw_token_request *request,
                                        const sdraw_tokens *out) {
    TRY(check_chains(chains));
    const row_generators rows = {.count = chains->count, .chains = chains};
    RETURN_IN_FLOAT_ENV(sample_logits(&rows, request, out));
}

const char *sdraw_row_status_message(sdraw_row_status status) {
    static const char *const of_logits[] = {"the row is good", "logits must be finite or -inf",
                                            "logits must have a value above -inf"};
    if ((unsigned)status >= SDRAW_ROW_STATUS_COUNT) {
        return NULL;
    }
    return status < SDRAW_ROW_BAD_TEMPERATURE
               ? of_logits[status]
               : setting_infos[status - SDRAW_ROW_BAD_TEMPERATURE].message;
}
