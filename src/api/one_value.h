/* One value, or a few, from scalar parameters: check them, read, and move the generator. Planning a
 * draw would take many times as long. Whatever fails a check here goes to the general fill, which
 * has the messages. */
#ifndef SDRAW_API_ONE_VALUE_H
#define SDRAW_API_ONE_VALUE_H

#include "../read/single.h"

#include "../prepare/scalars.h"
#include "../system/float_env.h"
#include "call.h"
#include "fill.h"

/* Whether these values are quicker one after another than in a reader's vectors. */
INLINE bool are_few(sdraw_kind kind, size_t count) {
    return (unsigned)kind < SDRAW_KIND_COUNT && count - 1 < (is_cheap(kind) ? MOST_FEW : 2);
}

/* The values of the call that `b` names. False, with nothing written, leaves them to a fill. */
INLINE bool made_values(batch b, const uint64_t *keys, sdraw_kind kind, const number *given,
                        size_t count, void *out) {
    const engine_row *engine = engines[b.engine];
    number params[SDRAW_MAX_PARAMS];
    if (SELDOM(!take_params(kind, b.engine, b.type, given, count, params))) {
        return false;
    }
    if (count > 1 && engine->fill_few && engine->fill_few(kind, b.type, params, keys, count, out)) {
        return true;
    }
    if (!can_read_singly(kind, count)) {
        return false;
    }
    read_singly(kind, b, params, count, out);
    return true;
}

/* ---- Any generator, and any float environment ---- */

OUTLINED sdraw_status fill_from_scalars(const generator *g, sdraw_kind kind, sdraw_type type,
                                        const number *params, const sdraw_table *table,
                                        size_t count, void *out) {
    sdraw_distribution distribution; /* clearing the parameters that the kind lacks would be slow */
    distribution.kind = kind;
    distribution.table = table;
    for (int k = 0; (unsigned)kind < SDRAW_KIND_COUNT && k < catalog[kind].param_count; k++) {
        distribution.params[k] = (sdraw_param){.type = params[k].type, .scalar = params[k].value};
    }
    return fill_by_draw(g, &distribution, type, count != 1, (const uint64_t[]){count}, out);
}

/* Any count of values, with a table of one row if the kind has a table. Needs the default float
 * environment. */
OUTLINED sdraw_status fill_scalars(const generator *g, sdraw_kind kind, sdraw_type type,
                                   const number *params, const sdraw_table *table, size_t count,
                                   void *out) {
    const engine_row *engine = engines[g->engine];
    if (are_few(kind, count) && out && !engine->move_past &&
        (catalog[kind].engines >> g->engine & 1) && check_settings() == SDRAW_OK &&
        (!catalog[kind].table || (table && table->kind == kind && table->width > 0))) {
        type = type == SDRAW_DEFAULT_TYPE ? default_type_of(g->engine, g->real_type, kind) : type;
        const sdraw_kind drawn = engine->kind_for(kind, type, false);
        call c;
        uint64_t keys[SDRAW_MAX_WORDS];
        TRY(begin_call(g, calls_of(drawn), &c));
        engine->keys_for(c.before.words, calls_of(drawn), keys);
        batch b = batch_of_call(engine->blocks_of, keys, type);
        b.table = table;
        b.has_aes = has_aes_at_one_lane();
        if (has_type(kind, type) && made_values(b, keys, drawn, params, count, out)) {
            return SDRAW_OK;
        }
        (void)end_call(g, &c, SDRAW_ERROR_ARGUMENT);
    }
    return fill_from_scalars(g, kind, type, params, table, count, out);
}

OUTLINED sdraw_status draw_on_any(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                                  const number *params, size_t count, void *out) {
    generator g;
    TRY(find_generator(rng, &g));
    RETURN_IN_FLOAT_ENV((are_few(kind, count) ? fill_scalars : fill_from_scalars)(
        &g, kind, type, params, NULL, count, out));
}

/* ---- Entries: the same for the caller's own state, with the engine and the kind as constants, so
 * that the checks, the cipher and the body become one short function ---- */

#ifdef HAS_AES_AT_ONE_LANE

INLINE bool can_enter(sdraw_engine engine, const sdraw_rng *rng, const void *out) {
    return rng && rng->engine == engine && (unsigned)rng->real_type <= SDRAW_F64 && out &&
           (engine == SDRAW_ARS ? has_aes_at_one_lane() : has_settings());
}

/* Asking for the float environment takes longer than these values do, and none depends on it. */
INLINE bool is_exact(sdraw_engine engine, sdraw_kind kind, sdraw_type type, const number *params) {
    if (has_trait(kind, HAS_EXACT_PARAMS)) {
        return params[0].type != SDRAW_F64 &&
               params[catalog[kind].param_count - 1].type != SDRAW_F64;
    }
    return engine == SDRAW_ARS && has_trait(kind, IS_UNBATCHED) && !is_half_type(type);
}

INLINE bool drew(sdraw_engine engine, sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                 const number *params, size_t count, void *out) {
    uint64_t fresh[SDRAW_MAX_WORDS];
    const uint64_t *keys = rng->words; /* ARS's are its words */
    if (engine != SDRAW_ARS) {
        engines[engine]->keys_for(rng->words, calls_of(kind), fresh);
        keys = fresh;
    }
    batch b = batch_of_call(engine, keys, type);
    b.has_aes = true;
    if (USUALLY((is_exact(engine, kind, type, params) || is_in_default_float_env()) &&
                made_values(b, keys, kind, params, count, out))) {
        rng->words[words_of_engine(engine) - 1] += calls_of(kind);
        return true;
    }
    return false;
}

INLINE bool drew_several(sdraw_engine engine, sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                         const number *params, size_t count, void *out) {
    return is_cheap(kind) && (catalog[kind].engines >> engine & 1) && are_few(kind, count) &&
           has_type(kind, type) && !is_half_type(type) &&
           drew(engine, rng, kind, type, params, count, out);
}

INLINE bool fits_i64(number x) {
    return USUALLY(x.type == SDRAW_I64) || (x.type == SDRAW_U64 && x.value.i64 >= 0);
}

/* The usual types are constants too. */
INLINE bool drew_one_on_ars(sdraw_rng *rng, sdraw_kind kind, sdraw_type type, const number *params,
                            void *out) {
    if (!ARS_HAS(kind) || catalog[kind].table) {
        return false;
    }
    if (catalog[kind].default_type[SDRAW_ARS] == SDRAW_F64) {
        return USUALLY(type == SDRAW_F64)
                   ? drew(SDRAW_ARS, rng, kind, SDRAW_F64, params, 1, out)
                   : is_cheap(kind) && type == SDRAW_F32 &&
                         drew(SDRAW_ARS, rng, kind, SDRAW_F32, params, 1, out);
    }
    if (has_trait(kind, HAS_EXACT_PARAMS)) {
        const number last = params[catalog[kind].param_count - 1];
        const number small[] = {{SDRAW_I64, params[0].value}, {SDRAW_I64, last.value}};
        return USUALLY(fits_i64(params[0]) && fits_i64(last)) &&
               (USUALLY(type == SDRAW_I64)
                    ? drew(SDRAW_ARS, rng, kind, SDRAW_I64, small, 1, out)
                    : has_type(kind, type) && drew(SDRAW_ARS, rng, kind, type, small, 1, out));
    }
    return has_type(kind, type) && drew(SDRAW_ARS, rng, kind, type, params, 1, out);
}

/* `kind` is the one that was asked for, which a message would name. */
#define ENTRY(name, is_done)                                                                       \
    FLATTEN OUTLINED sdraw_status name(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,           \
                                       const number *params, size_t count, void *out) {            \
        return USUALLY(is_done) ? SDRAW_OK : draw_on_any(rng, kind, type, params, count, out);     \
    }

#define VECTOR(...)
#define ROW(row, ...)                                                                              \
    ENTRY(one_on_ars_##row, bodies[row].sample &&drew_one_on_ars(rng, row, type, params, out))     \
    ENTRY(several_on_ars_##row,                                                                    \
          bodies[row].sample &&drew_several(SDRAW_ARS, rng, row, type, params, count, out))        \
    ENTRY(on_threefry_##row, drew_several(SDRAW_THREEFRY, rng, row, type, params, count, out))
#include "../samplers/rows.inc"

typedef sdraw_status kind_entry(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                                const number *params, size_t count, void *out);

static const struct {
    kind_entry *one_on_ars, *several_on_ars, *on_threefry;
} kind_entries[SDRAW_KIND_COUNT] = {
#define VECTOR(row, ...) [row] = {draw_on_any, draw_on_any, draw_on_any},
#define ROW(row, ...) [row] = {one_on_ars_##row, several_on_ars_##row, on_threefry_##row},
#include "../samplers/rows.inc"
};

#endif

INLINE sdraw_status draw_on_own(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                                const number *params, size_t count, void *out) {
#ifdef HAS_AES_AT_ONE_LANE
    if (USUALLY((unsigned)kind < SDRAW_KIND_COUNT && can_enter(SDRAW_ARS, rng, out))) {
        const sdraw_kind drawn = ars_kind_for(kind, type, false);
        return USUALLY(count == 1)
                   ? kind_entries[drawn].one_on_ars(rng, kind, type, params, 1, out)
                   : kind_entries[drawn].several_on_ars(rng, kind, type, params, count, out);
    }
    if ((unsigned)kind < SDRAW_KIND_COUNT && can_enter(SDRAW_THREEFRY, rng, out)) {
        const sdraw_kind drawn = threefry_kind_for(kind, type, false);
        return kind_entries[drawn].on_threefry(rng, kind, type, params, count, out);
    }
#endif
    return draw_on_any(rng, kind, type, params, count, out);
}

/* The current generator may be shared, so this takes its counters and then draws from a copy. */
OUTLINED sdraw_status draw_on_current(sdraw_kind kind, sdraw_type type, const number *params,
                                      size_t count, void *out) {
    if (!are_few(kind, count)) {
        return draw_on_any(NULL, kind, type, params, count, out);
    }
    generator g;
    call c;
    TRY(find_current(&g));
    TRY(begin_call(&g, calls_of(engines[g.engine]->kind_for(kind, type, false)), &c));
    /* Only success moves `before`, and only failure needs it afterwards. */
    return end_call(&g, &c, draw_on_own(&c.before, kind, type, params, count, out));
}

/* Any count of values of a kind with scalar parameters and no table. */
INLINE sdraw_status draw_scalars(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                                 const number *params, size_t count, void *out) {
    return USUALLY(rng) ? draw_on_own(rng, kind, type, params, count, out)
                        : draw_on_current(kind, type, params, count, out);
}

#endif
