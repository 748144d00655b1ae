/* How many CPUs a process may use on Linux. */
#ifndef SDRAW_SYSTEM_LINUX_CPUS_H
#define SDRAW_SYSTEM_LINUX_CPUS_H

#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

#include "../base/public.h"
#include "../base/stack.h"

/* Up to two numbers from the start of a file. cgroup v2 writes "max" for no limit, which gives 0.
 */
static void read_numbers(const char *folder, const char *name, long long numbers[2]) {
    LARGE_ARRAY(char, path, 4200);
    char line[64] = "";
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (file) {
        if (!fgets(line, sizeof line, file)) {
            line[0] = '\0';
        }
        (void)fclose(file);
    }
    char *rest;
    numbers[0] = strtoll(line, &rest, 10);
    numbers[1] = strtoll(rest, NULL, 10);
}

/* The tightest quota on a group and its ancestors, in CPUs, rounded up. */
static long long quota_of_group(const char *mount, const char *group, long long cpus) {
    LARGE_ARRAY(char, folder, 4096);
    (void)snprintf(folder, sizeof folder, "%s%s", mount, group);
    for (;;) {
        long long quota[2];
        read_numbers(folder, "cpu.max", quota);
        if (quota[0] <= 0) {
            long long period[2];
            read_numbers(folder, "cpu.cfs_quota_us", quota);
            read_numbers(folder, "cpu.cfs_period_us", period);
            quota[1] = period[0];
        }
        if (quota[0] > 0 && quota[1] > 0 && (quota[0] - 1) / quota[1] < cpus) {
            cpus = (quota[0] - 1) / quota[1] + 1;
        }
        char *slash = strrchr(folder + strlen(mount), '/');
        if (!slash) {
            return cpus;
        }
        *slash = '\0';
    }
}

/* Lines of `membership` are "0::/group" under cgroup v2, and "4:cpu,cpuacct:/group" under v1. */
static int cgroup_quota(const char *membership, const char *mount) {
    long long cpus = SDRAW_MAX_THREADS;
    FILE *file = fopen(membership, "re");
    if (!file) {
        return (int)cpus;
    }
    char line[2048];
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        const char *controllers = strchr(line, ':');
        const char *group = controllers ? strchr(controllers + 1, ':') : NULL;
        if (group && group == controllers + 1) {
            cpus = quota_of_group(mount, group + 1, cpus);
        } else if (group && (strstr(line, "cpu,") || strstr(line, "cpu:"))) {
            char v1_mount[1024];
            (void)snprintf(v1_mount, sizeof v1_mount, "%s/cpu", mount);
            cpus = quota_of_group(v1_mount, group + 1, cpus);
        }
    }
    (void)fclose(file);
    return (int)cpus;
}

static int cpu_quota;

static void find_cpu_quota(void) {
    cpu_quota = cgroup_quota("/proc/self/cgroup", "/sys/fs/cgroup");
}

/* Affinity is asked each time, since workers are often pinned after they start. */
static int cpus_by_affinity_and_quota(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_cpu_quota);
    cpu_set_t allowed[8]; /* room for the kernel's largest mask */
    const int cpus = sched_getaffinity(0, sizeof allowed, allowed) == 0
                         ? CPU_COUNT_S(sizeof allowed, allowed)
                         : 1;
    return cpus < cpu_quota ? cpus : cpu_quota;
}

#endif
