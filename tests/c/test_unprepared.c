/* A fill from a table's values gives what the prepared table gives. */
#include "support.h"

#define MOST_ITEMS 200000
#define MOST_ROWS 3000

static float items[MOST_ITEMS];

static void fill_items(void) {
    for (size_t i = 0; i < MOST_ITEMS; i++) {
        items[i] = (float)(1 + pick_below(1000)) / 100;
    }
}

TEST(the_values_and_the_generators_are_those_of_a_prepared_table) {
    static const uint64_t shapes[][3] = {{1, 1, 9},   {3000, 1, 3}, {7, 300, 2},  {1, 600, 1},
                                         {30, 5, 90}, {4, 3, 5000}, {40, 1, 4095}};
    static const sdraw_engine engines[] = {SDRAW_ARS, SDRAW_THREEFRY, SDRAW_PCG32};
    static int64_t values[2][3 * MOST_ROWS];
    static uint64_t words[2][MOST_ROWS * SDRAW_MAX_WORDS];
    fill_items();
    OK(sdraw_set_threads(3));
    for (size_t round = 0; round < COUNT(shapes) * 12; round++) {
        const uint64_t *own = shapes[round / 12];
        const sdraw_engine engine = engines[round % 3];
        const bool is_weighted = engine != SDRAW_PCG32 && round / 3 % 2;
        const sdraw_type type = SDRAW_I64;
        const uint64_t shape[] = {own[0], own[1] == 1 && round / 6 % 2 ? 3 : own[1]};
        const size_t bytes = (size_t)(shape[0] * shape[1]) * sdraw_type_size(type);
        const sdraw_param array = sdraw_array(SDRAW_F32, items, 3, own);
        const sdraw_distribution bare = {.kind = is_weighted ? SDRAW_WEIGHTED_CHOICE
                                                             : SDRAW_CATEGORICAL};
        sdraw_table *table;
        OK(sdraw_table_new(bare.kind, &array, &table));
        const sdraw_distribution prepared = {.kind = bare.kind, .table = table};
        EACH_ISA (isa) {
            describe("round %d", (int)round);
            sdraw_rng rngs[2];
            OK(sdraw_rng_seed(engine, round, &rngs[0]));
            rngs[1] = rngs[0];
            OK(sdraw_rng_fill(&rngs[0], &prepared, type, 2, shape, values[0]));
            OK(sdraw_rng_fill_unprepared(&rngs[1], &bare, &array, type, 2, shape, values[1]));
            SAME_BYTES(values[1], values[0], bytes);
            SAME_BYTES(&rngs[1], &rngs[0], sizeof *rngs);
            if (engine == SDRAW_PCG32) {
                continue;
            }
            sdraw_chains chains[2];
            for (int k = 0; k < 2; k++) {
                chains[k] = (sdraw_chains){.count = (size_t)shape[0], .words = words[k]};
                OK(sdraw_rng_split(&rngs[k], &chains[k]));
            }
            OK(sdraw_chains_fill(&chains[0], &prepared, type, 2, shape, values[0]));
            OK(sdraw_chains_fill_unprepared(&chains[1], &bare, &array, type, 2, shape, values[1]));
            SAME_BYTES(values[1], values[0], bytes);
            SAME_BYTES(words[1], words[0], sizeof *words);
        }
        sdraw_table_free(table);
    }
}

TEST(a_bad_last_row_is_named_before_anything_is_written) {
    fill_items();
    items[MOST_ITEMS - 1] = NAN;
    sdraw_rng rng = sdraw_default_rng(1);
    const sdraw_rng start = rng;
    const sdraw_param logits = sdraw_array(SDRAW_F32, items, SHAPE(200, MOST_ITEMS / 200));
    const guarded out = guarded_new(200 * sizeof(int64_t), 0);
    REFUSED(sdraw_rng_fill_unprepared(&rng, &(sdraw_distribution){.kind = SDRAW_CATEGORICAL},
                                      &logits, SDRAW_I64, SHAPE(200), out.data),
            PARAMETER, "logits[199, 999] must be finite or -inf");
    HOLDS(out, NULL);
    SAME_BYTES(&rng, &start, sizeof rng);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_values_and_the_generators_are_those_of_a_prepared_table),
        cmocka_unit_test(a_bad_last_row_is_named_before_anything_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
