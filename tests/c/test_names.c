/* A column of names gives what each name gives alone, which the known answers pin. */
#include "support.h"

enum { ROWS = 301, LONGEST = 70 }; /* more than two of the library's batches */

static char text[ROWS * LONGEST];
static sdraw_name buffers[2], list[ROWS];
static int32_t offsets_32[ROWS + 1], views[ROWS][4];
static int64_t offsets_64[ROWS + 1];
static uint64_t parent_words[ROWS * SDRAW_MAX_WORDS], child_words[ROWS * SDRAW_MAX_WORDS];

/* ASCII with zeros among it, and now and then a letter of two bytes. */
static void make_names(size_t shortest, size_t longest) {
    size_t used = 0;
    for (size_t i = 0; i < ROWS; i++) {
        const size_t length = shortest + (size_t)pick_below(longest - shortest + 1);
        for (size_t k = 0; k < length; k++) {
            text[used + k] = (char)pick_below(128);
        }
        if (length >= 2 && pick_below(100) == 0) {
            memcpy(text + used + pick_below(length - 1), (const char[]){'\xC3', '\xA9'}, 2);
        }
        list[i] = (sdraw_name){text + used, length};
        memset(views[i], 0, sizeof views[i]);
        views[i][0] = (int32_t)length;
        memcpy(&views[i][1], text + used, length <= 12 ? length : 4);
        if (length > 12) { /* the second buffer starts one byte on */
            views[i][2] = (int32_t)(i % 2 == 1 && used > 0);
            views[i][3] = (int32_t)used - views[i][2];
        }
        used += length;
        offsets_64[i + 1] = offsets_32[i + 1] = (int32_t)used;
    }
    buffers[0] = (sdraw_name){text, used};
    buffers[1] = (sdraw_name){text + 1, used > 0 ? used - 1 : 0};
}

static sdraw_names column_in(int layout) {
    const void *entries[] = {list, offsets_32, offsets_64, views};
    return (sdraw_names){.layout = (sdraw_names_layout)layout,
                         .count = ROWS,
                         .entries = entries[layout],
                         .buffers = buffers,
                         .buffer_count = 2};
}

static sdraw_chains new_parents(sdraw_engine engine, size_t count, uint64_t *words) {
    sdraw_rng rng;
    sdraw_chains parents = {.count = count, .words = words};
    OK(sdraw_rng_seed(engine, 5, &rng));
    OK(sdraw_rng_split(&rng, &parents));
    OK(sdraw_chains_advance(&parents, (uint64_t[]){3}, 1));
    return parents;
}

static void check_children(const sdraw_chains *parents, const sdraw_names *names, bool in_place) {
    sdraw_chains children = {.count = ROWS, .words = child_words};
    const sdraw_chains given =
        in_place ? new_parents(parents->engine, parents->count, child_words) : *parents;
    OK(sdraw_chains_derive_names(&given, names, &children));
    for (size_t i = 0; i < ROWS; i++) {
        const sdraw_name name = list[names->rows ? names->rows[i] : i % names->count];
        sdraw_rng alone;
        sdraw_rng child;
        OK(sdraw_chains_get(parents, i % parents->count, &alone));
        OK(sdraw_rng_derive_name(&alone, name.bytes, name.length, &alone));
        OK(sdraw_chains_get(&children, i, &child));
        SAME_RNG(child, alone);
    }
}

static void check_ways(sdraw_engine engine, sdraw_names names) {
    uint64_t rows[ROWS];
    for (size_t i = 0; i < ROWS; i++) {
        rows[i] = pick_below(ROWS);
    }
    sdraw_chains parents = new_parents(engine, 1, parent_words);
    check_children(&parents, &names, false);
    check_children(&parents, &names, true);
    parents = new_parents(engine, ROWS, parent_words);
    check_children(&parents, &names, true);
    names.rows = parents.rows = rows;
    check_children(&parents, &names, false);
    names.rows = NULL;
    names.count = 1;
    check_children(&parents, &names, false);
}

TEST(every_layout_gives_what_each_name_gives_alone) {
    const size_t lengths[][2] = {{0, 0}, {3, 3}, {16, 16}, {36, 36}, {0, 13}, {9, LONGEST}};
    EACH_ISA (isa) {
        for (size_t k = 0; k < COUNT(lengths); k++) {
            make_names(lengths[k][0], lengths[k][1]);
            for (int layout = 0; layout <= SDRAW_NAMES_VIEWS; layout++) {
                check_ways(SDRAW_ARS, column_in(layout));
                check_ways(SDRAW_THREEFRY, column_in(layout));
            }
        }
    }
}

static void check_refused(sdraw_names names, const char *words) {
    sdraw_chains parents = new_parents(SDRAW_ARS, ROWS, parent_words);
    sdraw_chains children = {.count = ROWS, .words = child_words};
    REFUSED(sdraw_chains_derive_names(&parents, &names, &children), ARGUMENT, words);
    REFUSED(sdraw_chains_derive_names(&parents, &names, &parents), ARGUMENT, words);
    (void)new_parents(SDRAW_ARS, ROWS, child_words);
    assert_memory_equal(parent_words, child_words, sizeof *parent_words * 3 * ROWS);
}

TEST(a_bad_name_is_refused_by_its_row_and_the_parents_stay) {
    make_names(20, 40);
    memset(text + offsets_32[200], 'a', list[200].length);
    text[offsets_32[200] + 19] = '\xFF';
    for (int layout = 0; layout <= SDRAW_NAMES_VIEWS; layout++) {
        sdraw_names names = column_in(layout);
        names.first_row = 1000;
        check_refused(names, "row 1200 is not valid UTF-8 at byte 19");
    }
    make_names(20, 40);
    list[7].bytes = NULL;
    offsets_32[8] = -1;
    offsets_64[8] = INT64_MAX;
    views[7][2] = 2;
    for (int layout = 0; layout <= SDRAW_NAMES_VIEWS; layout++) {
        check_refused(column_in(layout), "row 7 lies outside");
    }
    sdraw_names names = column_in(SDRAW_NAMES_VIEWS);
    names.count = 5;
    check_refused(names, "5 names do not broadcast");
    names.rows = (const uint64_t[ROWS]){0, 4, 5};
    check_refused(names, "row 2 lies outside");
    names.layout = (sdraw_names_layout)(SDRAW_NAMES_VIEWS + 1);
    check_refused(names, "not a layout");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_gives_what_each_name_gives_alone),
        cmocka_unit_test(a_bad_name_is_refused_by_its_row_and_the_parents_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
