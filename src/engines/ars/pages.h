/* ARS for a long run of addresses, in five rounds instead of seven.
 *
 * After two rounds, the lowest byte of a place has met its next four only through xor. So between
 * the same outputs of two pages, the states then differ by a constant, and all pages can share
 * those rounds. */
#ifndef SDRAW_ENGINES_ARS_PAGES_H
#define SDRAW_ENGINES_ARS_PAGES_H

#include "runs.h"

#include "../../base/prefetch.h"

#define PAGE 256                /* places that differ in their lowest byte alone */
#define PAGE_TURN (4 * LANES32) /* values that go through the rounds together */
#define MOST_PAGES 36           /* that are open at once: a multiple of PAIRS */

typedef struct pages {
    const uint64_t *state;
    form form;
    bool share_rounds;
    uint64_t first; /* the place at which the first page starts */
    vu64 key;
    vu64 two_rounds[2][PAGE / PAIRS];        /* the first page's states, in each run */
    vu64 differences[2][MOST_PAGES / PAIRS]; /* a pair for each page */
} pages;

INLINE size_t in_a_page(form f) {
    return PAGE * in_an_output(f);
}

INLINE bool repays_sharing(form f, size_t count) {
    return PAIRS > 1 && aes_in_use() == AES_ON_VECTORS && count >= 2 * in_a_page(f);
}

INLINE void share_rounds(pages *p, int run, size_t page_count) {
    const vu64 key = p->key;
    const uint64_t place = place_in_run(p->first, run);
    vu64 input = inputs_from(p->state, place);
    for (size_t group = 0; group < PAGE / PAIRS; group += MOST_VECTORS) {
        vu64 x[MOST_VECTORS];
        SDRAW_UNROLL
        for (size_t k = 0; k < MOST_VECTORS; k++) {
            x[k] = input;
            input += splat_pair(PAIRS, 0);
        }
        encrypt_whole_vectors(&key, false, x, MOST_VECTORS, 1, 2);
        SDRAW_UNROLL
        for (size_t k = 0; k < MOST_VECTORS; k++) {
            p->two_rounds[run][group + k] = x[k];
        }
    }
    const vu64 start = repeated_pair(load_pair(p->two_rounds[run]));
    input = splat_pair(place, p->state[2]) + (pair_numbers() * PAGE);
    for (size_t k = 0; k * PAIRS < page_count; k++, input += splat_pair(PAIRS * PAGE, 0)) {
        vu64 x = input;
        encrypt_whole_vectors(&key, false, &x, 1, 1, 2);
        p->differences[run][k] = x ^ start;
    }
}

/* For `count` values from `first`, whose addresses have one high word. */
INLINE void open_pages(pages *p, const uint64_t *state, uint64_t first, size_t count, form f,
                       bool shares) {
    p->state = state;
    p->form = f;
    p->share_rounds = shares;
    p->first = place_of(first, f) / PAGE * PAGE;
    p->key = splat_pair(state[0], state[1]);
    for (int run = 0; shares && run < runs_of(f); run++) {
        share_rounds(p, run, (size_t)(place_of(first + count - 1, f) - p->first) / PAGE + 1);
    }
}

/* Outputs that are yet to be made, from some place to the end of its page. */
typedef struct page_run {
    vu64 key, differences[2];
    const vu64 *two_rounds[2];
} page_run;

/* Of pages that share their rounds. */
INLINE page_run run_from(const pages *p, uint64_t address, form f) {
    const uint64_t place = place_of(address, f);
    const size_t page = (size_t)(place - p->first) / PAGE;
    page_run rest = {.key = p->key};
    for (int run = 0; run < runs_of(f); run++) {
        rest.differences[run] = repeated_pair(load_pair((const vpair *)p->differences[run] + page));
        rest.two_rounds[run] = p->two_rounds[run] + place % PAGE / PAIRS;
    }
    return rest;
}

INLINE void continue_run(page_run *rest, form f, int vectors, char *out) {
    const int runs = runs_of(f);
    vu64 x[MOST_VECTORS];
    UNROLL_INLINED
    for (int k = 0; k < vectors; k++) {
        x[k] = *rest->two_rounds[k % runs]++ ^ rest->differences[k % runs];
    }
    encrypt_whole_vectors(&rest->key, false, x, vectors, 3, ARS_ROUNDS);
    UNROLL_INLINED
    for (int k = 0; k < vectors; k++) {
        if (k % runs == 0) {
            put_group(x + k, f, out + (size_t)k * VECTOR_BYTES);
        }
    }
}

/* `vectors` of outputs make a turn. */
INLINE void finish_rounds(const pages *p, uint64_t address, size_t count, form f, int vectors,
                          const char *expected, char *out) {
    page_run rest = run_from(p, address, f);
    for (size_t done = 0; done < count; done += PAGE_TURN, out += (size_t)vectors * VECTOR_BYTES) {
        if (expected) {
            expect_output(expected + done * 8, (size_t)PAGE_TURN * 8);
        }
        continue_run(&rest, f, vectors, out);
    }
}

/* As ars_run, for a multiple of PAGE_TURN values from the start of an output. If rounds are shared,
 * the values lie in one page, and the address too is such a multiple. `expected` is NULL, or where
 * as many values of 8 bytes will be written next, which is fetched meanwhile. */
OUTLINED void read_page(const pages *p, uint64_t address, size_t count, const char *expected,
                        char *out) {
    const form f = p->form;
    if (PAIRS == 1 || !p->share_rounds) {
        const size_t groups = f == BITS_U64 ? count / LANES64 : count / LANES32;
        ars_groups(p->state, place_of(address, f), f, groups, out);
    } else if (f == BITS_U64) {
        finish_rounds(p, address, count, BITS_U64, 8, expected, out);
    } else if (f == BITS_U32) {
        finish_rounds(p, address, count, BITS_U32, 4, expected, out);
    } else if (f == UNIT_F32) {
        finish_rounds(p, address, count, UNIT_F32, 4, expected, out);
    } else {
        finish_rounds(p, address, count, UNIT_F64, 8, expected, out);
    }
}

#endif
