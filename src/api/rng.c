/* The generator of any engine: seeds, fills and draws. */
#include "../engines/engines.h"
#include "../prepare/plan.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "call.h"
#include "fill.h"
#include "one_value.h"

static sdraw_status start_rng(sdraw_engine engine, const sdraw_rng *out, sdraw_rng *fresh) {
    REQUIRE(out);
    *fresh = (sdraw_rng){.engine = engine};
    return check_engine(engine);
}

sdraw_status sdraw_rng_seed(sdraw_engine engine, uint64_t seed, sdraw_rng *out) {
    sdraw_rng rng;
    TRY(start_rng(engine, out, &rng));
    engines[engine]->seed(&seed, 1, rng.words);
    *out = rng;
    return SDRAW_OK;
}

sdraw_rng sdraw_default_rng(uint64_t seed) {
    sdraw_rng rng = {.engine = SDRAW_ARS};
    engines[SDRAW_ARS]->seed(&seed, 1, rng.words);
    return rng;
}

sdraw_status sdraw_rng_seed_name(sdraw_engine engine, const char *text, size_t length,
                                 sdraw_rng *out) {
    sdraw_rng rng;
    TRY(start_rng(engine, out, &rng));
    if (!engines[engine]->seed_name) {
        return FAIL(SDRAW_ERROR_STATE, "the engine %s needs a whole number as its seed, not a text",
                    engines[engine]->info.name);
    }
    TRY(check_utf8("the seed", text, length));
    engines[engine]->seed_name(text, length, rng.words);
    *out = rng;
    return SDRAW_OK;
}

sdraw_status sdraw_rng_seed_digits(sdraw_engine engine, const char *digits, sdraw_rng *out) {
    sdraw_rng rng;
    REQUIRE(digits);
    TRY(start_rng(engine, out, &rng));
    TRY(engines[engine]->seed_digits(digits, rng.words));
    *out = rng;
    return SDRAW_OK;
}

sdraw_status sdraw_rng_seed_from_entropy(sdraw_engine engine, sdraw_rng *out) {
    sdraw_rng rng;
    TRY(start_rng(engine, out, &rng));
    TRY(engines[engine]->seed_from_entropy(rng.words));
    *out = rng;
    return SDRAW_OK;
}

sdraw_status sdraw_rng_reserve(sdraw_rng *rng, uint64_t calls, sdraw_rng *first) {
    REQUIRE(first);
    generator g;
    call c;
    TRY(find_generator(rng, &g));
    TRY(begin_call(&g, calls, &c));
    *first = c.before;
    return SDRAW_OK;
}

sdraw_status sdraw_rng_advance(sdraw_rng *rng, uint64_t steps) {
    sdraw_rng before;
    if (!rng) {
        return sdraw_rng_reserve(NULL, steps, &before);
    }
    TRY(check_rng(rng));
    if (!engines[rng->engine]->advance) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "a key has no state to advance");
    }
    engines[rng->engine]->advance(rng->words, steps);
    return SDRAW_OK;
}

bool sdraw_rng_undo(sdraw_rng *rng, const sdraw_rng *before, const sdraw_rng *after) {
    generator g;
    return before && after && find_generator(rng, &g) == SDRAW_OK && g.engine == before->engine &&
           replace_words(&g, after->words, before->words);
}

sdraw_type sdraw_rng_default_type(const sdraw_rng *rng, sdraw_kind kind) {
    sdraw_rng copy = rng ? *rng : (sdraw_rng){0};
    generator g;
    if ((unsigned)kind >= SDRAW_KIND_COUNT || find_generator(rng ? &copy : NULL, &g) != SDRAW_OK) {
        return SDRAW_DEFAULT_TYPE;
    }
    return default_type_of(g.engine, g.real_type, kind);
}

sdraw_status sdraw_rng_fill(sdraw_rng *rng, const sdraw_distribution *distribution, sdraw_type type,
                            int rank, const uint64_t *shape, void *out) {
    number params[SDRAW_MAX_PARAMS];
    const size_t few = count_if_few(distribution, rank, shape, params);
    const bool go_singly = few > 0 && are_few(distribution->kind, few);
    if (go_singly && !catalog[distribution->kind].table) {
        return draw_scalars(rng, distribution->kind, type, params, few, out);
    }
    generator g;
    TRY(find_generator(rng, &g));
    RETURN_IN_FLOAT_ENV(go_singly ? fill_scalars(&g, distribution->kind, type, params,
                                                 distribution->table, few, out)
                                  : fill_by_draw(&g, distribution, type, rank, shape, out));
}

sdraw_status sdraw_rng_value(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                             const sdraw_number *params, void *out) {
    if ((unsigned)kind < SDRAW_KIND_COUNT && catalog[kind].param_count > 0) {
        REQUIRE(params);
    }
    return draw_scalars(rng, kind, type, params, 1, out);
}

sdraw_status sdraw_rng_draw(sdraw_rng *rng, const sdraw_distribution *distribution, sdraw_type type,
                            int rank, const uint64_t *shape, sdraw_draw *out) {
    generator g;
    TRY(find_generator(rng, &g));
    RETURN_IN_FLOAT_ENV(make_draw(&g, distribution, type, rank, shape, out));
}
