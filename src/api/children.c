/* Children of one generator or of many: split, fork and derive. */
#include "../base/stack.h"
#include "../engines/engine.h"
#include "../engines/engines.h"
#include "../engines/text.h"
#include "../read/checks.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/isa.h"
#include "../system/settings.h"
#include "call.h"
#include "packed.h"

/* `all` describes the whole brood, but for where each batch's parents are. */
static sdraw_status make_brood(make_children *make, brood all, const sdraw_chains *parents) {
    const size_t words = words_of_engine(parents->engine);
    const bool shared = parents->count == 1;
    LARGE_ARRAY(uint64_t, packed, (size_t)BLOCKS_AT_ONCE * SDRAW_MAX_WORDS);
    brood part = all;
    part.parents = packed;
    part.parent_step = shared ? 0 : words;
    if (shared) {
        take_states(parents, 0, 1, 0, packed);
    }
    watch w;
    begin_work(&w, all.children == parents->words ? 0 : all.count, KEEP_THE_LOCK);
    for (size_t done = 0; done < all.count && !should_stop(BLOCKS_AT_ONCE); done += part.count) {
        part.count = all.count - done < BLOCKS_AT_ONCE ? all.count - done : BLOCKS_AT_ONCE;
        if (!shared && parents->rows) {
            take_states(parents, done, part.count, 0, packed);
        } else if (!shared) {
            part.parents = parents->words + done * words;
        }
        part.ids = all.ids ? all.ids + done * all.id_step : NULL;
        part.first = all.first + done;
        part.children = all.children + done * words;
        make(&part);
    }
    return end_work(&w, SDRAW_OK);
}

sdraw_status sdraw_rng_split_from(sdraw_rng *rng, uint64_t first, sdraw_chains *children) {
    generator g;
    sdraw_chains made;
    TRY(check_settings());
    TRY(find_generator(rng, &g));
    TRY(check_room(children, g.engine, g.real_type, &made));
    TRY(check_range(first, made.count, SDRAW_MAX_LENGTH, "a split"));
    call c;
    TRY(begin_call(&g, 1, &c));
    const sdraw_chains parent = sdraw_chains_of(&c.before);
    const brood all = {.count = made.count, .first = first, .children = made.words};
    TRY(end_call(&g, &c, make_brood(engines[g.engine]->split, all, &parent)));
    *children = made;
    return SDRAW_OK;
}

sdraw_status sdraw_rng_split(sdraw_rng *rng, sdraw_chains *children) {
    return sdraw_rng_split_from(rng, 0, children);
}

sdraw_status sdraw_chains_fork(const sdraw_chains *parents, sdraw_chains *children) {
    sdraw_chains made;
    TRY(check_family(parents, children, &made));
    if (made.count != parents->count || (made.count > 0 && made.words == parents->words)) {
        return FAIL(SDRAW_ERROR_ARGUMENT,
                    "a fork needs room of its own for one child of each parent");
    }
    const brood all = {.count = made.count, .children = made.words};
    if (parents->rows) { /* a parent that is listed twice must move between its two forks */
        take_states(parents, 0, made.count, 1, made.words);
        TRY(make_brood(engines[made.engine]->fork, all, &made));
    } else {
        TRY(make_brood(engines[made.engine]->fork, all, parents));
        advance_states(parents, (const uint64_t[]){1}, 0);
    }
    *children = made;
    return SDRAW_OK;
}

sdraw_status sdraw_chains_derive(const sdraw_chains *parents, const uint64_t *ids, size_t id_count,
                                 sdraw_chains *children) {
    sdraw_chains made;
    TRY(check_family(parents, children, &made));
    TRY(check_one_or_each("ids", id_count, made.count));
    if (id_count > 0) {
        REQUIRE(ids);
    }
    const brood all = {
        .count = made.count, .ids = ids, .id_step = id_count != 1, .children = made.words};
    TRY(make_brood(engines[made.engine]->derive, all, parents));
    *children = made;
    return SDRAW_OK;
}

sdraw_status sdraw_chains_derive_name(const sdraw_chains *parents, const char *name, size_t length,
                                      sdraw_chains *children) {
    sdraw_chains made;
    TRY(check_family(parents, children, &made));
    TRY(check_utf8("derive: the name", name, length));
    const brood all = {
        .count = made.count, .name = name, .name_length = length, .children = made.words};
    TRY(make_brood(engines[made.engine]->derive_name, all, parents));
    *children = made;
    return SDRAW_OK;
}

/* ---- One child. Engines make it without the kernels, so it needs no settings. ---- */

INLINE void make_child(make_children *make, brood one, const sdraw_rng *parent, sdraw_rng *child) {
    sdraw_rng made = {.engine = parent->engine, .real_type = parent->real_type};
    one.count = 1;
    one.parents = parent->words;
    one.children = made.words;
    make(&one);
    /* Word by word: one wide load would wait for the narrow stores that have just made them. */
    child->engine = made.engine;
    child->real_type = made.real_type;
    for (size_t i = 0; i < SDRAW_MAX_WORDS; i++) {
        child->words[i] = ((const volatile uint64_t *)made.words)[i];
    }
}

INLINE sdraw_status check_parent(const sdraw_rng *parent, const sdraw_rng *child) {
    REQUIRE(child);
    TRY(check_rng(parent));
    return check_counts_calls(parent->engine, "chains or children");
}

sdraw_status sdraw_rng_fork(sdraw_rng *rng, sdraw_rng *child) {
    REQUIRE(child);
    generator g;
    call c;
    TRY(find_generator(rng, &g));
    TRY(check_counts_calls(g.engine, "chains or children"));
    TRY(begin_call(&g, 1, &c));
    make_child(engines[g.engine]->fork, (brood){0}, &c.before, child);
    return SDRAW_OK;
}

sdraw_status sdraw_rng_derive(const sdraw_rng *parent, uint64_t id, sdraw_rng *child) {
    TRY(check_parent(parent, child));
    make_child(engines[parent->engine]->derive, (brood){.ids = &id}, parent, child);
    return SDRAW_OK;
}

sdraw_status sdraw_rng_derive_name(const sdraw_rng *parent, const char *name, size_t length,
                                   sdraw_rng *child) {
    TRY(check_parent(parent, child));
    TRY(check_utf8("derive: the name", name, length));
    make_child(engines[parent->engine]->derive_name, (brood){.name = name, .name_length = length},
               parent, child);
    return SDRAW_OK;
}
