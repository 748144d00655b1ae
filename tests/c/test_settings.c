/* The environment, the setters, and the count of CPUs. */
#include "support.h"

#include <ftw.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../src/system/platform.h"

#ifdef _WIN32
#define setenv(name, value, overwrite) _putenv_s(name, value)
#endif

static void set_environment(const char *isa, const char *threads) {
    EXPECT(setenv("SAMEDRAW_ISA", isa, 1) == 0 && setenv("SAMEDRAW_THREADS", threads, 1) == 0);
}

static bool settings_are(const char *isa, int threads) {
    sdraw_settings settings;
    return sdraw_get_settings(&settings) == SDRAW_OK && strcmp(settings.isa, isa) == 0 &&
           settings.threads == threads;
}

static bool samplers_refuse(const char *cause) {
    sdraw_state rng = sdraw_seed(1);
    uint32_t out[2] = {0, 1};
    return sdraw_shuffle(&rng, out, 2, sizeof *out) == SDRAW_ERROR_SYSTEM &&
           sdraw_bits_u32(&rng, out, 2) == SDRAW_ERROR_SYSTEM &&
           strstr(sdraw_last_error(), cause) && rng.counter == 0 && out[0] == 0;
}

#ifdef __aarch64__
#define FOREIGN_ISA "avx2"
#else
#define FOREIGN_ISA "neon"
#endif

TEST_IN_CHILD(the_environment_is_followed) {
    set_environment("portable", "5");
    EXPECT(settings_are("portable", 5));
    EXPECT(sdraw_set_threads(-1) == SDRAW_ERROR_ARGUMENT);
    EXPECT(sdraw_set_threads(SDRAW_MAX_THREADS + 1) == SDRAW_ERROR_ARGUMENT);
    EXPECT(sdraw_set_isa(FOREIGN_ISA) == SDRAW_ERROR_SYSTEM);
    EXPECT(settings_are("portable", 5));
}

TEST_IN_CHILD(a_bad_environment_is_an_error_until_a_call_overrides_it) {
    const char *bad_counts[] = {"-1", "1025", "two", "2.5", "99999999999999999999"};
    for (size_t i = 0; i < COUNT(bad_counts); i++) {
        set_environment("", bad_counts[i]);
        EXPECT(samplers_refuse("SAMEDRAW_THREADS must be a whole number"));
    }
    EXPECT(sdraw_set_threads(3) == SDRAW_OK);
    set_environment("sse9", "two");
    EXPECT(samplers_refuse("SAMEDRAW_ISA must be portable, avx2, avx512 or neon, not \"sse9\""));
    set_environment(FOREIGN_ISA, "two");
    EXPECT(samplers_refuse("which this CPU lacks"));
    EXPECT(sdraw_set_isa("portable") == SDRAW_OK && settings_are("portable", 3));
}

TEST_IN_CHILD(by_default_threads_follow_the_affinity) {
    set_environment("portable", "");
    EXPECT(settings_are("portable", usable_cpus()));
#ifdef __linux__
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    EXPECT(sched_setaffinity(0, sizeof one, &one) == 0 && settings_are("portable", 1));
#elif defined(_WIN32)
    EXPECT(SetProcessAffinityMask(GetCurrentProcess(), 1) && settings_are("portable", 1));
#endif
}

#ifdef __linux__

static void write_with_folders(const char *root, const char *name, const char *content) {
    char path[200];
    (void)snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, 0700); /* or it is there already */
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    assert_true(file && fputs(content, file) >= 0 && fclose(file) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

TEST(cgroup_quotas) {
    enum { NO_LIMIT = SDRAW_MAX_THREADS };
    const struct {
        int cpus;
        const char *membership;
        const char *files[2][2];
    } rows[] = {
        {NO_LIMIT, "", {{NULL}}},
        {NO_LIMIT, "0::/\n", {{"cpu.max", "max 100000\n"}}},
        {NO_LIMIT, "0::/\n", {{"cpu.max", "200000 0\n"}}},
        {NO_LIMIT, "0::/\n", {{"cpu.max", ""}}},
        {2, "0::/\n", {{"cpu.max", "200000 100000\n"}}},
        {3, "0::/\n", {{"cpu.max", "200001 100000\n"}}},
        {1, "0::/a", {{"a/cpu.max", "1000 100000\n"}}},
        {2, "0::/a/b\n", {{"a/cpu.max", "200000 100000\n"}, {"a/b/cpu.max", "800000 100000\n"}}},
        {2, "0::/a/b\n", {{"cpu.max", "800000 100000\n"}, {"a/b/cpu.max", "200000 100000\n"}}},
        {4, "0::/seen/only/by/the/host\n", {{"cpu.max", "400000 100000\n"}}},
        {NO_LIMIT, "0::/a\n", {{"b/cpu.max", "100000 100000\n"}}},
        {3,
         "5:memory:/m\n4:cpu,cpuacct:/a\n0::/\n",
         {{"cpu/a/cpu.cfs_quota_us", "150000\n"}, {"cpu/a/cpu.cfs_period_us", "50000\n"}}},
        {NO_LIMIT,
         "4:cpu:/a\n",
         {{"cpu/a/cpu.cfs_quota_us", "-1\n"}, {"cpu/a/cpu.cfs_period_us", "100000\n"}}},
        {NO_LIMIT,
         "3:cpuset:/a\n4:cpu:/b\n",
         {{"cpu/a/cpu.cfs_quota_us", "100000\n"}, {"cpu/a/cpu.cfs_period_us", "100000\n"}}},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        char root[] = "cgroup-XXXXXX";
        char membership[100];
        assert_non_null(mkdtemp(root));
        write_with_folders(root, "membership", rows[i].membership);
        for (size_t k = 0; k < 2 && rows[i].files[k][0]; k++) {
            write_with_folders(root, rows[i].files[k][0], rows[i].files[k][1]);
        }
        (void)snprintf(membership, sizeof membership, "%s/membership", root);
        const int cpus = cgroup_quota(membership, root);
        assert_int_equal(nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
        if (cpus != rows[i].cpus || cgroup_quota(membership, root) != NO_LIMIT) {
            fail_msg("row %zu gave %d CPUs", i, cpus);
        }
    }
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_environment_is_followed),
        cmocka_unit_test(a_bad_environment_is_an_error_until_a_call_overrides_it),
        cmocka_unit_test(by_default_threads_follow_the_affinity),
#ifdef __linux__
        cmocka_unit_test(cgroup_quotas),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
