/* Draws whose rows come from different states. */
#include "../base/types.h"
#include "../engines/engines.h"
#include "../engines/offers.h"
#include "../prepare/plan.h"
#include "../prepare/whole_draw.h"
#include "../read/chain_row.h"
#include "../read/checks.h"
#include "../samplers/catalog.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "../system/threads.h"
#include "call.h"
#include "packed.h"
#include "reading.h"

static sdraw_status plan_rows(const sdraw_chains *chains, const sdraw_distribution *distribution,
                              sdraw_type type, int rank, const uint64_t *shape, sdraw_draw *draw) {
    TRY(plan_values(chains->engine, chains->real_type, distribution, type, rank, shape, draw));
    if (rank <= catalog[draw->kind].vector || shape[0] != chains->count) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_SIZE,
                               "%s: the shape needs a first axis that counts the chains",
                               catalog[draw->kind].name);
    }
    draw->kind = engines[chains->engine]->kind_for(draw->kind, draw->type, false);
    draw->origin = (sdraw_rng){.engine = chains->engine};
    memset(draw->keys, 0, sizeof draw->keys);
    return check_whole_draw(draw, shape[0] > 0 ? draw->length / shape[0] : 0);
}

static sdraw_status plan_chains(const sdraw_chains *chains, const sdraw_distribution *distribution,
                                sdraw_type type, int rank, const uint64_t *shape,
                                sdraw_draw *draw) {
    REQUIRE(chains);
    TRY(check_counts_calls(chains->engine, "chains or children"));
    TRY(check_real_type(chains->real_type));
    return plan_rows(chains, distribution, type, rank, shape, draw);
}

static sdraw_status plan_chains_into(const sdraw_chains *chains,
                                     const sdraw_distribution *distribution, sdraw_type type,
                                     int rank, const uint64_t *shape, sdraw_draw *out) {
    REQUIRE(out);
    sdraw_draw draw;
    TRY(plan_chains(chains, distribution, type, rank, shape, &draw));
    *out = draw;
    return SDRAW_OK;
}

sdraw_status sdraw_chains_plan(const sdraw_chains *chains, const sdraw_distribution *distribution,
                               sdraw_type type, int rank, const uint64_t *shape, sdraw_draw *plan) {
    RETURN_IN_FLOAT_ENV(plan_chains_into(chains, distribution, type, rank, shape, plan));
}

static sdraw_status check_plan(const sdraw_draw *plan, const sdraw_chains *chains, size_t first,
                               size_t count) {
    TRY(check_draw(plan));
    TRY(check_chains(chains));
    if (plan->rank == 0 || plan->engine != chains->engine || plan->shape[0] != chains->count ||
        chains->rows) {
        return FAIL(SDRAW_ERROR_ARGUMENT,
                    "the draw was not planned for these chains, or they are not packed");
    }
    return check_range(first, count, plan->shape[0], "the chains");
}

typedef struct chains_job {
    const sdraw_draw *draw;
    const uint64_t *states;
    size_t first;
    char *out;
} chains_job;

static void chains_piece(const void *argument, size_t first, size_t count) {
    const chains_job *job = argument;
    cpu_kernels()->read_chains(job->draw, job->states, job->first + first, count, job->out);
}

/* Threads share the chains, unless one chain alone has work for many. */
static sdraw_status read_chains(const sdraw_draw *draw, const uint64_t *states, size_t first,
                                size_t count, char *out, lock_use how) {
    if (draw->length == 0) {
        return SDRAW_OK;
    }
    const size_t each = (size_t)(draw->length / draw->shape[0]);
    watch w;
    begin_work(&w, count * each, how);
    if (each / 16 < grain_of(draw)) {
        const chains_job job = {.draw = draw, .states = states, .first = first, .out = out};
        run_in_pieces(chains_piece, &job, count, grain_of(draw) / each + 1);
    } else {
        for (size_t chain = first; chain < first + count && !should_stop(0); chain++) {
            sdraw_draw row;
            draw_of_chain(draw, states, chain, &row);
            read_on_threads(&row, 0, each, out + chain * each * size_of_type(draw->type));
        }
    }
    return end_work(&w, SDRAW_OK);
}

sdraw_status sdraw_chains_read(const sdraw_draw *plan, const sdraw_chains *chains, size_t first,
                               size_t count, void *out) {
    TRY(check_plan(plan, chains, first, count));
    TRY(check_readable(plan, out, plan->length));
    RETURN_IN_FLOAT_ENV(read_chains(plan, chains->words, first, count, out, KEEP_THE_LOCK));
}

/* Up to this many values a host's lock is kept, since copying the states would be much of the work.
 */
#define CHAINS_IN_PLACE (1 << 16)
#define CHAINS_IN_CACHE 4096
#define QUICK_COST 8

static sdraw_status fill_from_copy(const sdraw_chains *chains, const sdraw_draw *draw, void *out) {
    const uint64_t calls = calls_of(draw->kind);
    uint64_t *before;
    TRY(begin_chains(chains, calls, &before));
    return end_chains(chains, calls, before,
                      read_chains(draw, before, 0, chains->count, out, GIVE_UP_THE_LOCK));
}

/* A value or two of a quick sampler from each chain takes no longer than that copy, which also
 * keeps the lock and is never interrupted. */
INLINE bool is_quicker_than_a_copy(const sdraw_draw *draw) {
    return draw->length / 2 <= draw->shape[0] && catalog[draw->kind].cost <= QUICK_COST;
}

typedef struct moving_job {
    const sdraw_draw *draw;
    uint64_t *states;
    char *out;
} moving_job;

/* Each part is moved on while it is still in the cache. */
static void read_and_advance(const void *argument, size_t first, size_t count) {
    const moving_job *job = argument;
    const isa_kernels *kernels = cpu_kernels();
    const size_t words = words_of_engine(job->draw->origin.engine);
    for (size_t part; count > 0; first += part, count -= part) {
        part = count < CHAINS_IN_CACHE ? count : CHAINS_IN_CACHE;
        kernels->read_chains(job->draw, job->states, first, part, job->out);
        kernels->advance_counters(job->states + first * words, words, part,
                                  calls_of(job->draw->kind));
    }
}

static sdraw_status fill_chains(const sdraw_chains *chains, const sdraw_distribution *distribution,
                                sdraw_type type, int rank, const uint64_t *shape, void *out) {
    sdraw_draw draw;
    TRY(plan_chains(chains, distribution, type, rank, shape, &draw));
    TRY(check_chains(chains));
    TRY(check_readable(&draw, out, draw.length));
    if (!chains->rows && draw.length > CHAINS_IN_PLACE && is_quicker_than_a_copy(&draw)) {
        const moving_job job = {&draw, chains->words, out};
        run_in_pieces(read_and_advance, &job, chains->count, grain_of(&draw));
        return SDRAW_OK;
    }
    if (chains->rows || (draw.length > CHAINS_IN_PLACE && host_has_a_lock(draw.length))) {
        return fill_from_copy(chains, &draw, out);
    }
    TRY(read_chains(&draw, chains->words, 0, chains->count, out, KEEP_THE_LOCK));
    light_kernels()->advance_counters(chains->words, words_of_engine(chains->engine), chains->count,
                                      calls_of(draw.kind));
    return SDRAW_OK;
}

sdraw_status sdraw_chains_fill(const sdraw_chains *chains, const sdraw_distribution *distribution,
                               sdraw_type type, int rank, const uint64_t *shape, void *out) {
    RETURN_IN_FLOAT_ENV(fill_chains(chains, distribution, type, rank, shape, out));
}

static sdraw_status fill_from_keys(const uint64_t *keys, const sdraw_distribution *distribution,
                                   sdraw_type type, int rank, const uint64_t *shape, void *out) {
    const sdraw_chains rows = {.engine = SDRAW_THREEFRY_KEY,
                               .count = rank > 0 && shape ? (size_t)shape[0] : 0};
    sdraw_draw draw;
    TRY(plan_rows(&rows, distribution, type, rank, shape, &draw));
    TRY(check_readable(&draw, out, draw.length));
    if (rows.count > 0) {
        REQUIRE(keys);
    }
    return read_chains(&draw, keys, 0, rows.count, out, GIVE_UP_THE_LOCK);
}

sdraw_status sdraw_keys_fill(const uint64_t *keys, const sdraw_distribution *distribution,
                             sdraw_type type, int rank, const uint64_t *shape, void *out) {
    RETURN_IN_FLOAT_ENV(fill_from_keys(keys, distribution, type, rank, shape, out));
}

/* ---- For arrays of ThreeFry's typed state ---- */

sdraw_status sdraw_fill_chains(sdraw_state *states, const sdraw_distribution *distribution,
                               sdraw_type type, int rank, const uint64_t *shape, void *out) {
    const sdraw_chains chains = {.engine = SDRAW_THREEFRY,
                                 .count = rank > 0 && shape ? (size_t)shape[0] : 0,
                                 .words = (uint64_t *)(void *)states};
    return sdraw_chains_fill(&chains, distribution, type, rank, shape, out);
}
