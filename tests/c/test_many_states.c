/* Each call on many states gives what the call on one gives, which the known answers pin. */
#include "support.h"

enum { MANY = 601 }; /* more than two of the library's batches */

static const sdraw_engine engines[] = {SDRAW_THREEFRY, SDRAW_ARS};
static uint64_t numbers[MANY];
static uint64_t parent_words[MANY * SDRAW_MAX_WORDS];
static uint64_t child_words[MANY * SDRAW_MAX_WORDS];

static sdraw_rng chain_at(const sdraw_chains *chains, size_t index) {
    sdraw_rng rng;
    OK(sdraw_chains_get(chains, index, &rng));
    return rng;
}

/* Chain i has numbers[i] as both its seed and its counter. */
static sdraw_chains new_parents(sdraw_engine engine) {
    for (size_t i = 0; i < MANY; i++) {
        numbers[i] = pick_below(UINT64_MAX);
    }
    sdraw_chains parents = {.count = MANY, .words = parent_words};
    OK(sdraw_chains_seed(engine, numbers, numbers, &parents));
    return parents;
}

static sdraw_rng parent_alone(sdraw_engine engine, size_t index) {
    sdraw_rng rng;
    OK(sdraw_rng_seed(engine, numbers[index], &rng));
    OK(sdraw_rng_advance(&rng, numbers[index]));
    return rng;
}

static void check_forks_and_advances(sdraw_engine engine) {
    const sdraw_chains parents = new_parents(engine);
    sdraw_chains children = {.count = MANY, .words = child_words};
    OK(sdraw_chains_fork(&parents, &children));
    OK(sdraw_chains_advance(&parents, numbers, MANY));
    OK(sdraw_chains_advance(&parents, (uint64_t[]){5}, 1));
    for (size_t i = 0; i < MANY; i++) {
        sdraw_rng parent = parent_alone(engine, i);
        sdraw_rng child;
        OK(sdraw_rng_fork(&parent, &child));
        OK(sdraw_rng_advance(&parent, numbers[i] + 5));
        SAME_RNG(chain_at(&children, i), child);
        SAME_RNG(chain_at(&parents, i), parent);
    }
}

static void check_addresses(sdraw_engine engine) {
    const char name[] = "a name of more than two words";
    const sdraw_chains parents = new_parents(engine);
    sdraw_chains children = {.count = MANY, .words = child_words};
    OK(sdraw_chains_derive(&parents, numbers, MANY, &children));
    OK(sdraw_chains_derive_name(&children, name, strlen(name), &children));
    OK(sdraw_chains_derive(&children, (uint64_t[]){7}, 1, &children));
    for (size_t i = 0; i < MANY; i++) {
        sdraw_rng rng = parent_alone(engine, i);
        OK(sdraw_rng_derive(&rng, numbers[i], &rng));
        OK(sdraw_rng_derive_name(&rng, name, strlen(name), &rng));
        OK(sdraw_rng_derive(&rng, 7, &rng));
        SAME_RNG(chain_at(&children, i), rng);
    }
}

TEST(seeds_forks_and_addresses) {
    EACH_ISA (isa) {
        for (size_t e = 0; e < COUNT(engines); e++) {
            check_forks_and_advances(engines[e]);
            check_addresses(engines[e]);
        }
    }
}

TEST(a_split_in_parts_is_the_whole_split) {
    for (size_t e = 0; e < COUNT(engines); e++) {
        sdraw_rng rng;
        OK(sdraw_rng_seed(engines[e], 3, &rng));
        rng.real_type = SDRAW_F32;
        sdraw_rng twin = rng;
        sdraw_chains whole = {.count = MANY, .words = parent_words};
        sdraw_chains part = {.count = 300, .words = child_words};
        OK(sdraw_rng_split(&rng, &whole));
        OK(sdraw_rng_split_from(&twin, 299, &part));
        SAME_RNG(rng, twin);
        assert_int_equal(part.real_type, SDRAW_F32);
        for (size_t i = 0; i < part.count; i++) {
            SAME_RNG(chain_at(&part, i), chain_at(&whole, 299 + i));
        }
    }
}

TEST(a_state_that_is_selected_twice_makes_two_calls) {
    const sdraw_distribution gamma = {.kind = SDRAW_GAMMA, .params = {sdraw_real(2)}};
    for (size_t e = 0; e < COUNT(engines); e++) {
        const sdraw_chains all = new_parents(engines[e]);
        const sdraw_chains selected = {
            .engine = all.engine, .count = 3, .words = all.words, .rows = (uint64_t[]){9, 4, 9}};
        double got[3];
        double wanted[3];
        OK(sdraw_chains_fill(&selected, &gamma, SDRAW_F64, SHAPE(3), got));
        sdraw_rng ninth = parent_alone(all.engine, 9);
        sdraw_rng fourth = parent_alone(all.engine, 4);
        OK(sdraw_rng_gamma_f64(&ninth, &wanted[0], 1, 2, 1));
        OK(sdraw_rng_gamma_f64(&fourth, &wanted[1], 1, 2, 1));
        OK(sdraw_rng_gamma_f64(&ninth, &wanted[2], 1, 2, 1));
        SAME_BYTES(got, wanted, sizeof got);
        SAME_RNG(chain_at(&all, 9), ninth);
        SAME_RNG(chain_at(&all, 5), parent_alone(all.engine, 5));
    }
}

TEST(text_goes_there_and_back) {
    static char text[MANY * SDRAW_TEXT_SIZE + 1];
    for (size_t e = 0; e < COUNT(engines); e++) {
        const sdraw_chains chains = new_parents(engines[e]);
        size_t length;
        OK(sdraw_chains_to_text(&chains, text, sizeof text, &length));
        char last[SDRAW_TEXT_SIZE];
        OK(sdraw_rng_to_text((sdraw_rng[]){chain_at(&chains, MANY - 1)}, last));
        assert_string_equal(text + length - strlen(last), last);
        sdraw_chains read = {0};
        OK(sdraw_chains_from_text(text, length, &read));
        assert_int_equal(read.count, MANY);
        read.words = child_words;
        OK(sdraw_chains_from_text(text, length, &read));
        for (size_t i = 0; i < MANY; i++) {
            SAME_RNG(chain_at(&read, i), chain_at(&chains, i));
        }
    }
}

TEST(what_does_not_fit_is_refused_and_moves_nothing) {
    const sdraw_chains parents = new_parents(SDRAW_ARS);
    sdraw_chains few = {.count = 2, .words = child_words};
    sdraw_chains same = parents;
    sdraw_rng rng = sdraw_rng_of_state(sdraw_seed(1));
    REFUSED(sdraw_chains_derive(&parents, numbers, 2, &few), ARGUMENT, "do not broadcast");
    REFUSED(sdraw_chains_advance(&parents, numbers, 2), ARGUMENT, "do not broadcast");
    REFUSED(sdraw_chains_fork(&parents, &same), ARGUMENT, "room of its own");
    REFUSED(sdraw_chains_copy(&parents, &few), SIZE, "needs room");
    REFUSED(sdraw_chains_get(&parents, MANY, &rng), SIZE, "no chain 601");
    REFUSED(sdraw_chains_set(&parents, 0, &rng), STATE, "threefry");
    REFUSED(sdraw_chains_seed(SDRAW_PCG32, numbers, NULL, &few), ARGUMENT, "has no chains");
    SAME_RNG(chain_at(&parents, 0), parent_alone(SDRAW_ARS, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_forks_and_addresses),
        cmocka_unit_test(a_split_in_parts_is_the_whole_split),
        cmocka_unit_test(a_state_that_is_selected_twice_makes_two_calls),
        cmocka_unit_test(text_goes_there_and_back),
        cmocka_unit_test(what_does_not_fit_is_refused_and_moves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
