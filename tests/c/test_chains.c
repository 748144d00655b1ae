/* Each of many chains gets the values and the counter that it would get alone. */
#include "subjects.h"
#include "thread_watch.h"

static sdraw_state chain_state(size_t chain) {
    return (sdraw_state){chain / 2 * 0x9E3779B97F4A7C15, UINT64_MAX - chain % 3}; /* some wrap */
}

static sdraw_rng chain_rng(sdraw_engine engine, size_t chain) {
    sdraw_rng rng;
    OK(sdraw_rng_seed(engine, chain_state(chain).key, &rng));
    OK(sdraw_rng_advance(&rng, chain_state(chain).counter));
    return rng;
}

static sdraw_rng after_a_draw(const subject *s, size_t chain) {
    sdraw_rng rng = chain_rng(s->engine, chain);
    OK(sdraw_rng_advance(&rng, s->kind == SDRAW_NORMAL && s->engine == SDRAW_THREEFRY ? 2 : 1));
    return rng;
}

/* For scalar parameters. */
static char *one_state_at_a_time(const example *e) {
    const layout row = {e->draw.rank - 1, {e->draw.shape[1], e->draw.shape[2], e->draw.shape[3]}};
    const size_t row_size = length_of(row) * e->subject.size;
    char *values = allocate(length_of(e->draw) * e->subject.size);
    for (size_t chain = 0; chain < e->draw.shape[0]; chain++) {
        sdraw_rng rng = chain_rng(e->subject.engine, chain);
        OK(sdraw_rng_fill(&rng, &e->distribution, e->subject.type, row.rank, row.shape,
                          values + chain * row_size));
        SAME_RNG(rng, after_a_draw(&e->subject, chain));
    }
    return values;
}

/* One more state lies after the chains, and must not move. */
static void check_chains(const example *e, const char *wanted) {
    const subject *s = &e->subject;
    const size_t count = (size_t)e->draw.shape[0];
    const sdraw_chains all = {.engine = s->engine,
                              .count = count + 1,
                              .words = allocate((count + 1) * SDRAW_MAX_WORDS * sizeof(uint64_t))};
    for (size_t chain = 0; chain <= count; chain++) {
        OK(sdraw_chains_set(&all, chain, (sdraw_rng[]){chain_rng(s->engine, chain)}));
    }
    const sdraw_chains chains = {.engine = s->engine, .count = count, .words = all.words};
    const guarded out = guarded_new(length_of(e->draw) * s->size, pick_below(64));
    OK(sdraw_chains_fill(&chains, &e->distribution, s->type, e->draw.rank, e->draw.shape,
                         out.data));
    HOLDS(out, wanted);
    for (size_t chain = 0; chain <= count; chain++) {
        sdraw_rng rng;
        OK(sdraw_chains_get(&all, chain, &rng));
        SAME_RNG(rng, chain < count ? after_a_draw(s, chain) : chain_rng(s->engine, chain));
    }
    free(all.words);
}

TEST(chains_equal_single_states) {
    const layout layouts[] = {
        LAYOUT(301),       LAYOUT(1, 1),     LAYOUT(259, 2),   LAYOUT(97, 3),
        LAYOUT(9, 16),     LAYOUT(17, 5, 3), LAYOUT(5, 1, 65), LAYOUT(3, 87, 3),
        LAYOUT(2, 130, 4), LAYOUT(0, 3),     LAYOUT(4, 0, 3),
    };
    EACH_SUBJECT (s) {
        for (size_t i = s.info->vector; s.engine != SDRAW_PCG32 && i < COUNT(layouts); i++) {
            const unsigned axes[] = {0, 1, 2 + (unsigned)pick_below(6)};
            for (size_t way = 0; way < (length_of(layouts[i]) > 0 ? COUNT(axes) : 1); way++) {
                example *e = example_new(&s, layouts[i], axes[way], ALL_VARIANTS);
                char *wanted = values_by_scalars(e, one_state_at_a_time);
                EACH_ISA (isa) {
                    check_chains(e, wanted);
                }
                free(wanted);
                example_free(e);
            }
        }
    }
}

static char *one_key_at_a_time(const example *e) {
    const layout row = {e->draw.rank - 1, {e->draw.shape[1], e->draw.shape[2], e->draw.shape[3]}};
    const size_t row_size = length_of(row) * e->subject.size;
    char *values = allocate(length_of(e->draw) * e->subject.size);
    for (size_t chain = 0; chain < e->draw.shape[0]; chain++) {
        sdraw_rng key = sdraw_rng_of_key((sdraw_key){chain_state(chain).key});
        OK(sdraw_rng_fill(&key, &e->distribution, e->subject.type, row.rank, row.shape,
                          values + chain * row_size));
    }
    return values;
}

TEST(many_keys_equal_single_keys) {
    const layout layouts[] = {LAYOUT(97, 3), LAYOUT(3, 87, 3)};
    uint64_t keys[97];
    for (size_t chain = 0; chain < COUNT(keys); chain++) {
        keys[chain] = chain_state(chain).key;
    }
    EACH_SUBJECT (s) {
        for (size_t i = 0; s.engine == SDRAW_THREEFRY && i < COUNT(layouts); i++) {
            example *e = example_new(&s, layouts[i], 1, ALL_VARIANTS);
            char *wanted = values_by_scalars(e, one_key_at_a_time);
            EACH_ISA (isa) {
                const guarded out = guarded_new(length_of(e->draw) * s.size, 0);
                OK(sdraw_keys_fill(keys, &e->distribution, s.type, e->draw.rank, e->draw.shape,
                                   out.data));
                HOLDS(out, wanted);
            }
            free(wanted);
            example_free(e);
        }
    }
}

TEST(chains_read_in_steps) {
    enum { CHAINS = 90, EACH = 15, CUT = 37 };
    sdraw_state states[CHAINS];
    for (size_t chain = 0; chain < CHAINS; chain++) {
        states[chain] = chain_state(chain);
    }
    EACH_SUBJECT (s) {
        if (s.engine == SDRAW_THREEFRY) {
            example *e = example_new(&s, LAYOUT(CHAINS, 5, 3), 3, ALL_VARIANTS);
            char *wanted = values_by_scalars(e, one_state_at_a_time);
            const size_t row_size = EACH * s.size;
            sdraw_draw draw;
            const sdraw_chains packed = {
                .engine = SDRAW_THREEFRY, .count = CHAINS, .words = (void *)states};
            OK(sdraw_chains_plan(&packed, &e->distribution, s.type, 3, e->draw.shape, &draw));
            guarded out = guarded_new(CHAINS * row_size, 0);
            OK(sdraw_chains_read(&draw, &packed, CUT, CHAINS - CUT, out.data));
            OK(sdraw_chains_read(&draw, &packed, 0, CUT, out.data));
            HOLDS(out, wanted);
            sdraw_state moved[CHAINS];
            memcpy(moved, states, sizeof moved);
            out = guarded_new(CHAINS * row_size, 0);
            OK(sdraw_fill_chains(moved, &e->distribution, s.type, 3, e->draw.shape, out.data));
            HOLDS(out, wanted);
            SAME_RNG(sdraw_rng_of_state(moved[CUT]), after_a_draw(&s, CUT));
            free(wanted);
            example_free(e);
        }
    }
}

static void check_on_threads(const subject *s, layout draw) {
    example *e = example_new(s, draw, 1, 1U << 0 | 1U << 2);
    OK(sdraw_set_threads(1));
    char *wanted = values_by_scalars(e, one_state_at_a_time);
    OK(sdraw_set_threads(7));
    ON_THREADS(check_chains(e, wanted));
    free(wanted);
    example_free(e);
}

TEST(chains_on_threads) {
    EACH_SUBJECT (s) {
        if (s.engine != SDRAW_PCG32 && s.is_default) {
            check_on_threads(&s, LAYOUT(threaded_length(&s) / 20, 7, 3));
        }
        /* Long rows are shared among threads one at a time. */
        if (s.kind == SDRAW_GAMMA && s.is_default) {
            check_on_threads(&s, LAYOUT(3, threaded_length(&s) * 8 + 1));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chains_equal_single_states),
        cmocka_unit_test(many_keys_equal_single_keys),
        cmocka_unit_test(chains_read_in_steps),
        cmocka_unit_test(chains_on_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
