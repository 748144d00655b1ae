#include "stream.h"

#include "seeding.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CHILDREN 64
#define PURPOSES SDRAW_PURPOSE_MUTATION
#define BATCH 1024

static const sdraw_distribution bits = {.kind = SDRAW_BITS};

/* A layout's `memory`. */
typedef struct layout_plan {
    size_t words; /* of a state, whose last one is its counter */
    uint64_t first_seed;
    size_t ways;
    sdraw_draw draws[CHILDREN];
} layout_plan;

/* ---- One value from each of many states ---- */

/* `states` start as copies of the first, and keep what the last batch left in them. */
typedef sdraw_status state_lister(values *v, uint64_t first, sdraw_chains *states);

static sdraw_status read_one_each(state_lister *list, values *v, uint64_t start, size_t count,
                                  char *out) {
    const layout_plan *plan = v->memory;
    uint64_t words[BATCH * SDRAW_MAX_WORDS];
    for (size_t i = 0; i < BATCH; i++) {
        memcpy(words + i * plan->words, v->rng.words, sizeof v->rng.words);
    }
    sdraw_chains states = {.engine = v->rng.engine, .words = words};
    for (size_t done = 0; done < count; done += BATCH) {
        states.count = (size_t)smaller(count - done, BATCH);
        TRY(list(v, start + done, &states));
        sdraw_draw draw;
        TRY(sdraw_chains_plan(&states, &bits, v->type, 1, (uint64_t[]){states.count}, &draw));
        TRY(sdraw_chains_read(&draw, &states, 0, states.count, out + done * v->size));
    }
    return SDRAW_OK;
}

static sdraw_status list_calls(values *v, uint64_t first, sdraw_chains *states) {
    const size_t words = ((const layout_plan *)v->memory)->words;
    const uint64_t counter = v->rng.words[words - 1] + first;
    uint64_t *counters = states->words + words - 1;
    for (size_t i = 0; i < BATCH; i++) {
        counters[i * words] = counter + i;
    }
    return SDRAW_OK;
}

static sdraw_status list_seeds(values *v, uint64_t first, sdraw_chains *states) {
    const layout_plan *plan = v->memory;
    const uint64_t counter = v->rng.words[plan->words - 1];
    uint64_t seeds[BATCH];
    for (size_t i = 0; i < BATCH; i++) {
        seeds[i] = plan->first_seed + first + i;
    }
    TRY(sdraw_chains_seed(v->rng.engine, seeds, NULL, states));
    return counter == 0 ? SDRAW_OK : sdraw_chains_advance(states, &counter, 1);
}

/* Each state spends one call on its value, and forks with the next. */
static sdraw_status list_forks(values *v, uint64_t first, sdraw_chains *states) {
    (void)first;
    const size_t words = ((const layout_plan *)v->memory)->words;
    for (size_t i = 0; i < states->count; i++) {
        memcpy(states->words + i * words, v->rng.words, sizeof v->rng.words);
        v->rng.words[words - 1]++;
        TRY(sdraw_rng_fork(&v->rng, &v->rng));
    }
    return SDRAW_OK;
}

static sdraw_status read_calls(values *v, uint64_t start, size_t count, void *out) {
    return read_one_each(list_calls, v, start, count, out);
}

static sdraw_status read_seeds(values *v, uint64_t start, size_t count, void *out) {
    return read_one_each(list_seeds, v, start, count, out);
}

static sdraw_status read_forks(values *v, uint64_t start, size_t count, void *out) {
    return read_one_each(list_forks, v, start, count, out);
}

/* ---- Long draws, interleaved ---- */

static inline void spread(char *out, size_t stride, const char *items, size_t count, size_t size) {
    for (size_t i = 0; i < count; i++) {
        memcpy(out + i * stride, items + i * size, size);
    }
}

/* Value i of the stream is value i / ways of draw i % ways. */
static sdraw_status read_interleaved(values *v, uint64_t start, size_t count, void *out) {
    const layout_plan *plan = v->memory;
    const size_t ways = plan->ways;
    const size_t tile = (size_t)BATCH * 8 / ways * ways; /* its output stays in the cache */
    char column[BATCH * 8 / PURPOSES * 8];
    for (size_t done = 0; done < count; done += tile) {
        const size_t end = (size_t)smaller(count, done + tile);
        for (size_t at = done; at < end && at < done + ways; at++) {
            const size_t rows = (end - at + ways - 1) / ways;
            TRY(sdraw_read(&plan->draws[(start + at) % ways], (start + at) / ways, rows, column));
            if (v->size == 4) {
                spread((char *)out + at * 4, ways * 4, column, rows, 4);
            } else {
                spread((char *)out + at * 8, ways * 8, column, rows, 8);
            }
        }
    }
    return SDRAW_OK;
}

static sdraw_status make_child(stream_layout layout, const values *v, uint64_t i,
                               sdraw_rng *child) {
    if (layout == LAYOUT_DERIVE) {
        return sdraw_rng_derive(&v->rng, i, child);
    }
    if (layout == LAYOUT_SPLIT) {
        sdraw_rng parent = *child = v->rng;
        sdraw_chains one = sdraw_chains_of(child);
        return sdraw_rng_split_from(&parent, i, &one);
    }
    const layout_plan *plan = v->memory;
    const sdraw_pcg32 stream = sdraw_pcg32_stream(plan->first_seed, SDRAW_PURPOSE_INIT + i);
    *child = sdraw_rng_of_pcg32(&stream);
    return SDRAW_OK;
}

static sdraw_status plan_interleaved(stream_layout layout, size_t ways, values *v) {
    layout_plan *plan = v->memory;
    plan->ways = ways;
    for (size_t i = 0; i < ways; i++) {
        sdraw_rng child;
        TRY(make_child(layout, v, i, &child));
        TRY(sdraw_rng_draw(&child, &bits, v->type, 1, &v->stop, &plan->draws[i]));
    }
    return SDRAW_OK;
}

/* ---- Normals, mapped back to uniforms ---- */

static sdraw_status read_normals(values *v, uint64_t start, size_t count, void *out) {
    const layout_plan *plan = v->memory;
    double normals[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        const size_t part = (size_t)smaller(count - done, BATCH);
        TRY(sdraw_read(&plan->draws[0], start + done, part, normals));
        for (size_t i = 0; i < part; i++) {
            const double scaled = 0x1p31 * erfc(normals[i] * -0.70710678118654752);
            ((uint32_t *)out)[done + i] = scaled < 0x1p32 ? (uint32_t)scaled : UINT32_MAX;
        }
    }
    return SDRAW_OK;
}

/* The draw is always the longest, since Box-Muller's values depend on its length. */
static sdraw_status plan_normals(values *v) {
    if (v->type != SDRAW_U32) {
        return REFUSE("--layout normals gives only u32: a normal does not hold 64 random bits");
    }
    const sdraw_distribution normal = {.kind = SDRAW_NORMAL};
    const uint64_t length = SDRAW_MAX_LENGTH;
    layout_plan *plan = v->memory;
    return sdraw_rng_draw(&v->rng, &normal, SDRAW_F64, 1, &length, &plan->draws[0]);
}

sdraw_status plan_layout(const request *r, values *v) {
    static values_reader *const readers[] = {
        [LAYOUT_CALLS] = read_calls,        [LAYOUT_SEEDS] = read_seeds,
        [LAYOUT_FORKS] = read_forks,        [LAYOUT_SPLIT] = read_interleaved,
        [LAYOUT_DERIVE] = read_interleaved, [LAYOUT_PURPOSES] = read_interleaved,
        [LAYOUT_NORMALS] = read_normals};
    const sdraw_engine_info *engine = sdraw_describe_engine(v->rng.engine);
    layout_plan *plan = v->memory = malloc(sizeof *plan);
    if (!plan) {
        return OUT_OF_MEMORY();
    }
    v->read = readers[r->layout];
    v->in_order = r->layout == LAYOUT_FORKS;
    plan->words = (size_t)engine->words;
    /* An engine may hash its seed, so the seed comes from the state only where there is none. */
    const char *seed = r->step_count == 0 ? r->given[OPTION_SEED] : NULL;
    if (!seed || read_digits("--seed", seed, &plan->first_seed) != SDRAW_OK) {
        plan->first_seed = v->rng.words[0];
    }
    switch (r->layout) {
    case LAYOUT_DRAW:
        return SDRAW_OK;
    case LAYOUT_NORMALS:
        return plan_normals(v);
    case LAYOUT_PURPOSES:
        return plan_interleaved(r->layout, PURPOSES, v);
    default:
        if (!engine->counts_calls) {
            return REFUSE("the engine %s has only the layouts draw, normals and purposes",
                          engine->name);
        }
        return v->read == read_interleaved ? plan_interleaved(r->layout, CHILDREN, v) : SDRAW_OK;
    }
}
