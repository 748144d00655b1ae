/* Chains from a column of names. A batch of names goes through the engine together, a few words of
 * each at a time, so each step is one run of the cipher over many keys. */
#include "../prepare/names.h"
#include "../base/stack.h"
#include "../engines/engines.h"
#include "../engines/text.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "packed.h"

#define NAMES_AT_ONCE 128
#define MOST_NAME_WORDS 2

/* The next `words` words of a name. Returns all their bits, which tell whether they are ASCII. */
INLINE uint64_t load_name_words(sdraw_name name, size_t at, size_t words, uint64_t *out) {
    const uint64_t first = word_of_name(name.bytes, name.length, at);
    const uint64_t second = words > 1 ? word_of_name(name.bytes, name.length, at + 8) : 0;
    out[0] = first;
    out[1] = second;
    return first | second;
}

/* The steps from byte `at`, in each of which only the names that are long enough take part. */
static uint64_t add_ragged_ends(const engine_row *e, const sdraw_name *names, size_t at, brood all,
                                uint64_t *words) {
    const size_t width = (size_t)e->info.words;
    LARGE_ARRAY(uint64_t, states, (size_t)NAMES_AT_ONCE * SDRAW_MAX_WORDS);
    uint8_t open[NAMES_AT_ONCE];
    for (size_t i = 0; i < all.count; i++) {
        open[i] = (uint8_t)i;
    }
    brood some = all;
    some.parents = some.children = states;
    uint64_t bits = 0;
    for (;; at += 8 * e->name_words) {
        size_t kept = 0;
        for (size_t k = 0; k < some.count; k++) {
            const uint8_t i = open[kept] = open[k];
            kept += names[i].length > at;
        }
        if (kept == 0 || should_stop(kept)) {
            return bits;
        }
        for (size_t k = 0; k < kept; k++) {
            bits |= load_name_words(names[open[k]], at, e->name_words, words + MOST_NAME_WORDS * k);
            copy_words(states + k * width, all.children + open[k] * width, 2);
        }
        some.count = kept;
        e->add_to_name(&some);
        for (size_t k = 0; k < kept; k++) {
            copy_words(all.children + open[k] * width, states + k * width, 2);
        }
    }
}

/* Gives the brood its names. Returns whether they were all ASCII. */
static bool digest_names(const engine_row *e, const sdraw_name *names, brood b, uint64_t *words) {
    size_t shortest = SIZE_MAX;
    size_t longest = 0;
    for (size_t i = 0; i < b.count; i++) {
        const size_t length = names[i].length;
        words[i] = length;
        shortest = length < shortest ? length : shortest;
        longest = length > longest ? length : longest;
    }
    b.ids = words;
    b.id_step = 1;

    /* Names of one length, from one parent, share their first step. */
    uint64_t shared[SDRAW_MAX_WORDS];
    const bool start_alike = b.parent_step == 0 && shortest == longest && shortest > 0;
    brood start = b;
    start.count = start_alike ? 1 : b.count;
    start.children = start_alike ? shared : b.children;
    e->start_name(&start);
    b.parents = start.children;
    b.parent_step = start_alike ? 0 : (size_t)e->info.words;
    b.id_step = MOST_NAME_WORDS;

    const size_t name_words = e->name_words;
    uint64_t bits = 0;
    size_t at = 0;
    for (; at < shortest && !should_stop(b.count); at += 8 * name_words) {
        if (at + 16 <= shortest) {
            for (size_t i = 0; i < b.count; i++) {
                const sdraw_name whole_words = {names[i].bytes + at, 16};
                bits |= load_name_words(whole_words, 0, 2, words + MOST_NAME_WORDS * i);
            }
        } else {
            for (size_t i = 0; i < b.count; i++) {
                bits |= load_name_words(names[i], at, name_words, words + MOST_NAME_WORDS * i);
            }
        }
        e->add_to_name(&b);
        b.parents = b.children;
        b.parent_step = (size_t)e->info.words;
    }
    bits |= at < longest ? add_ragged_ends(e, names, at, b, words) : 0;
    return (bits & NOT_ASCII) == 0;
}

/* With no `children`, it only checks the names. */
static sdraw_status derive_in_batches(const sdraw_chains *parents,
                                      const sdraw_names *column_of_names, size_t count,
                                      uint64_t *children) {
    const engine_row *e = engines[parents->engine];
    const size_t width = (size_t)e->info.words;
    const bool shared = parents->count == 1;
    LARGE_ARRAY(sdraw_name, names, NAMES_AT_ONCE);
    LARGE_ARRAY(uint64_t, words, (size_t)NAMES_AT_ONCE * MOST_NAME_WORDS);
    LARGE_ARRAY(uint64_t, packed, (size_t)NAMES_AT_ONCE * SDRAW_MAX_WORDS);
    brood b = {.parents = packed, .parent_step = shared ? 0 : width};
    if (shared) {
        take_states(parents, 0, 1, 0, packed);
    }
    for (size_t done = 0; done < count; done += b.count) {
        b.count = count - done < NAMES_AT_ONCE ? count - done : NAMES_AT_ONCE;
        TRY(check_interrupt(b.count));
        TRY(load_names(column_of_names, done, b.count, names));
        if (!shared && parents->rows) {
            take_states(parents, done, b.count, 0, packed);
        } else if (!shared) {
            b.parents = parents->words + done * width;
        }
        b.children = children ? children + done * width : NULL;
        if (!children || !digest_names(e, names, b, words)) {
            TRY(check_names(names, b.count, column_of_names->first_row + done));
        }
    }
    return SDRAW_OK;
}

sdraw_status sdraw_chains_derive_names(const sdraw_chains *parents, const sdraw_names *names,
                                       sdraw_chains *children) {
    sdraw_chains made;
    TRY(check_family(parents, children, &made));
    TRY(check_column(names));
    if (!names->rows) {
        TRY(check_one_or_each("names", names->count, made.count));
    }
    if (!names->rows && names->count == 1) {
        sdraw_name name;
        TRY(load_names(names, 0, 1, &name));
        TRY(check_names(&name, 1, names->first_row));
        return sdraw_chains_derive_name(parents, name.bytes, name.length, children);
    }
    const bool in_place = made.words == parents->words;
    if (in_place) { /* a failure must not cost the parents */
        TRY(derive_in_batches(parents, names, made.count, NULL));
    }
    watch w;
    begin_work(&w, in_place ? 0 : made.count, KEEP_THE_LOCK);
    TRY(end_work(&w, derive_in_batches(parents, names, made.count, made.words)));
    *children = made;
    return SDRAW_OK;
}
