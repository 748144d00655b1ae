/* The global state and scopes, among threads and across fork(). */
#include "support.h"

#include <pthread.h>

static bool is(sdraw_state state, uint64_t key, uint64_t counter) {
    return state.key == key && state.counter == counter;
}

static bool global_is(uint64_t key, uint64_t counter) {
    sdraw_state state;
    return sdraw_get_state(&state) == SDRAW_OK && is(state, key, counter);
}

static uint64_t draw_one(void) {
    uint64_t bits = 0;
    EXPECT(sdraw_bits_u64(NULL, &bits, 1) == SDRAW_OK);
    return bits;
}

static uint64_t first_value(uint64_t key, uint64_t counter) {
    return sdraw_block(sdraw_block(key, counter), 0);
}

TEST_IN_CHILD(a_null_state_is_the_global_one) {
    float normals[3];
    sdraw_state children[2];
    sdraw_set_seed(42);
    EXPECT(draw_one() == first_value(42, 0));
    EXPECT(sdraw_normal_f32(NULL, normals, 3, 0, -1) == SDRAW_ERROR_PARAMETER && global_is(42, 1));
    EXPECT(sdraw_normal_f32(NULL, normals, 3, 0, 1) == SDRAW_OK && global_is(42, 3));
    EXPECT(sdraw_split(NULL, children, 2) == SDRAW_OK && is(children[0], first_value(42, 3), 0));
    EXPECT(sdraw_shuffle(NULL, normals, 3, sizeof *normals) == SDRAW_OK && global_is(42, 5));
    sdraw_set_state((sdraw_state){7, UINT64_MAX});
    EXPECT(draw_one() == first_value(7, UINT64_MAX) && global_is(7, 0));
}

TEST_IN_CHILD(left_unset_it_is_made_once) {
    sdraw_state state;
    EXPECT(sdraw_global_is_unset());
    EXPECT(sdraw_get_state(&state) == SDRAW_OK && state.counter == 0 && !sdraw_global_is_unset());
    sdraw_offer_global_key(state.key + 1);
    EXPECT(draw_one() == first_value(state.key, 0) && global_is(state.key, 1));
}

TEST_IN_CHILD(scopes_nest_and_the_innermost_wins) {
    sdraw_scope seeded;
    sdraw_scope using;
    sdraw_state own = sdraw_seed(3);
    sdraw_set_seed(1);

    EXPECT(sdraw_open_state_scope(&using, &own) == SDRAW_OK);
    EXPECT(draw_one() == first_value(3, 0) && is(own, 3, 1) && global_is(1, 0));
    sdraw_set_seed(11);
    EXPECT(sdraw_open_seed_scope(&seeded, sdraw_seed(2)) == SDRAW_OK);
    EXPECT(draw_one() == first_value(2, 0) && is(own, 3, 1) && global_is(2, 1));
    EXPECT(sdraw_close_scope(&seeded) == SDRAW_OK && sdraw_close_scope(&using) == SDRAW_OK);
    EXPECT(global_is(11, 0));

    EXPECT(sdraw_open_seed_scope(&seeded, sdraw_seed(2)) == SDRAW_OK);
    EXPECT(sdraw_open_state_scope(&using, &own) == SDRAW_OK);
    sdraw_set_seed(22);
    EXPECT(draw_one() == first_value(3, 1) && global_is(22, 0));
    EXPECT(sdraw_open_seed_scope(&seeded, sdraw_seed(9)) == SDRAW_ERROR_ARGUMENT &&
           global_is(22, 0));
    EXPECT(sdraw_close_scope(&seeded) == SDRAW_OK); /* and with it the one inside */
    EXPECT(sdraw_close_scope(&using) == SDRAW_ERROR_ARGUMENT);
    EXPECT(draw_one() == first_value(11, 0));
}

TEST_IN_CHILD(counters_are_given_back_unless_someone_has_drawn) {
    sdraw_state first;
    sdraw_set_seed(1);
    EXPECT(sdraw_reserve(NULL, 5, &first) == SDRAW_OK && is(first, 1, 0) && global_is(1, 5));
    EXPECT(sdraw_give_back(NULL, 5, first) && global_is(1, 0));
    EXPECT(sdraw_reserve(NULL, 5, &first) == SDRAW_OK && draw_one() == first_value(1, 5));
    EXPECT(!sdraw_give_back(NULL, 5, first) && global_is(1, 6));
    sdraw_set_state((sdraw_state){2, 5});
    EXPECT(!sdraw_give_back(NULL, 5, first) && global_is(2, 5));
}

/* ---- Threads ---- */

static void *look_from_another_thread(void *scope) {
    EXPECT(*sdraw_last_error() == '\0');
    EXPECT(draw_one() == first_value(1, 0));
    EXPECT(sdraw_close_scope(scope) == SDRAW_ERROR_ARGUMENT);
    return NULL;
}

TEST_IN_CHILD(scopes_and_errors_belong_to_their_thread) {
    sdraw_scope scope;
    pthread_t thread;
    sdraw_set_seed(1);
    EXPECT(sdraw_open_seed_scope(&scope, sdraw_seed(2)) == SDRAW_OK);
    EXPECT(sdraw_get_state(NULL) == SDRAW_ERROR_ARGUMENT);
    EXPECT(pthread_create(&thread, NULL, look_from_another_thread, &scope) == 0);
    EXPECT(pthread_join(thread, NULL) == 0);
    EXPECT(global_is(2, 0) && strstr(sdraw_last_error(), "null pointer"));
    EXPECT(sdraw_close_scope(&scope) == SDRAW_OK && global_is(1, 1));
}

enum { THREADS = 64, DRAWS = 2000 };
static pthread_barrier_t all_started;

static void *draw_many(void *values) {
    (void)pthread_barrier_wait(&all_started);
    for (size_t i = 0; i < DRAWS; i++) {
        ((uint64_t *)values)[i] = draw_one();
    }
    return NULL;
}

static int ascending(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* They also race to make the state, and to read the settings. */
TEST_IN_CHILD(threads_take_each_counter_once) {
    static uint64_t got[THREADS * DRAWS];
    static uint64_t wanted[THREADS * DRAWS];
    pthread_t threads[THREADS];
    EXPECT(pthread_barrier_init(&all_started, NULL, THREADS) == 0);
    for (size_t i = 0; i < THREADS; i++) {
        EXPECT(pthread_create(&threads[i], NULL, draw_many, got + i * DRAWS) == 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        EXPECT(pthread_join(threads[i], NULL) == 0);
    }
    sdraw_state state;
    EXPECT(sdraw_get_state(&state) == SDRAW_OK && state.counter == COUNT(got));
    for (size_t i = 0; i < COUNT(wanted); i++) {
        wanted[i] = first_value(state.key, i);
    }
    qsort(got, COUNT(got), sizeof *got, ascending);
    qsort(wanted, COUNT(wanted), sizeof *wanted, ascending);
    EXPECT(memcmp(got, wanted, sizeof got) == 0);
}

/* ---- fork() ---- */

#ifndef _WIN32
#include <sys/mman.h>

static uint64_t *report; /* shared with the children */

static void report_a_draw(void) {
    *report = draw_one();
}

static void check_workers_differ(void) {
    enum { WORKERS = 5 };
    uint64_t values[WORKERS + 1];
    sdraw_state state;
    report = mmap(NULL, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    EXPECT(report != MAP_FAILED);
    (void)draw_one();
    EXPECT(sdraw_get_state(&state) == SDRAW_OK);
    for (size_t i = 0; i < WORKERS; i++) {
        EXPECT(child_succeeds(report_a_draw));
        values[i] = *report;
    }
    values[WORKERS] = draw_one();
    EXPECT(values[WORKERS] == first_value(state.key, 1));
    qsort(values, COUNT(values), sizeof *values, ascending);
    for (size_t i = 0; i < WORKERS; i++) {
        EXPECT(values[i] != values[i + 1]);
    }
}

TEST_IN_CHILD(unseeded_workers_differ) {
    check_workers_differ();
}

TEST_IN_CHILD(a_hosts_key_counts_as_unseeded) {
    sdraw_offer_global_key(77);
    EXPECT(global_is(77, 0));
    check_workers_differ();
}

static void is_refused(void) {
    uint64_t bits = 0;
    sdraw_state child;
    EXPECT(sdraw_bits_u64(NULL, &bits, 1) == SDRAW_ERROR_INHERITED && bits == 0);
    EXPECT(strstr(sdraw_last_error(), "derive(epoch, item)"));
    EXPECT(sdraw_fork(NULL, &child) == SDRAW_ERROR_INHERITED);
    EXPECT(sdraw_check_not_inherited(sdraw_fork_count() - 1) == SDRAW_ERROR_INHERITED);
}

static void is_refused_until_seeded(void) {
    sdraw_scope scope;
    is_refused();
    EXPECT(global_is(42, 0)); /* so that the worker can derive from it */
    EXPECT(sdraw_open_seed_scope(&scope, sdraw_seed(2)) == SDRAW_OK);
    EXPECT(draw_one() == first_value(2, 0));
    EXPECT(sdraw_close_scope(&scope) == SDRAW_OK);
    is_refused();
    sdraw_set_seed(3);
    EXPECT(draw_one() == first_value(3, 0));
    EXPECT(child_succeeds(is_refused));
}

TEST_IN_CHILD(a_seeded_state_is_inherited) {
    sdraw_set_seed(42);
    EXPECT(child_succeeds(is_refused_until_seeded));
    EXPECT(draw_one() == first_value(42, 0));
}

TEST_IN_CHILD(a_stand_in_is_inherited) {
    sdraw_scope scope;
    EXPECT(sdraw_open_seed_scope(&scope, sdraw_seed(42)) == SDRAW_OK);
    EXPECT(child_succeeds(is_refused_until_seeded));
    EXPECT(draw_one() == first_value(42, 0));
    EXPECT(sdraw_close_scope(&scope) == SDRAW_OK && sdraw_global_is_unset());
}

static void draws_from_the_copy(void) {
    EXPECT(draw_one() == first_value(5, 0));
}

TEST_IN_CHILD(a_callers_own_state_is_copied) {
    sdraw_scope scope;
    sdraw_state own = sdraw_seed(5);
    sdraw_set_seed(42);
    EXPECT(sdraw_open_state_scope(&scope, &own) == SDRAW_OK);
    EXPECT(child_succeeds(draws_from_the_copy) && is(own, 5, 0));
    EXPECT(sdraw_close_scope(&scope) == SDRAW_OK);
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_state_is_the_global_one),
        cmocka_unit_test(left_unset_it_is_made_once),
        cmocka_unit_test(scopes_nest_and_the_innermost_wins),
        cmocka_unit_test(counters_are_given_back_unless_someone_has_drawn),
        cmocka_unit_test(scopes_and_errors_belong_to_their_thread),
        cmocka_unit_test(threads_take_each_counter_once),
#ifndef _WIN32
        cmocka_unit_test(unseeded_workers_differ),
        cmocka_unit_test(a_hosts_key_counts_as_unseeded),
        cmocka_unit_test(a_seeded_state_is_inherited),
        cmocka_unit_test(a_stand_in_is_inherited),
        cmocka_unit_test(a_callers_own_state_is_copied),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
