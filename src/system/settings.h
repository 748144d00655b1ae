/* Picks the instruction set, the AES instructions and the thread count. */
#ifndef SDRAW_SYSTEM_SETTINGS_H
#define SDRAW_SYSTEM_SETTINGS_H

#include <stdatomic.h>

#include "../base/stack.h"
#include "aes.h"
#include "cpu_features.h"
#include "errors.h"
#include "isa.h"
#include "platform.h"

static _Atomic(const isa_kernels *) chosen_kernels;
static atomic_int chosen_threads = -1; /* -1 until the environment is read; 0 for all usable CPUs */

atomic_int sdraw_chosen_aes = -1;

/* All that a single value asks of the settings: they are complete, and allow AES instructions. */
static atomic_bool aes_at_one_lane;

INLINE bool has_settings(void) {
    return atomic_load(&chosen_kernels) && atomic_load(&chosen_threads) >= 0 &&
           atomic_load(&sdraw_chosen_aes) >= 0;
}

/* Follows each change. The portable instruction set always uses tables. */
static sdraw_status note_settings(void) {
    atomic_store(&aes_at_one_lane, has_settings() && aes_in_use() != AES_BY_TABLES &&
                                       atomic_load(&chosen_kernels) != &sdraw_kernels_portable);
    return SDRAW_OK;
}

static const char *const aes_names[] = {
    [AES_BY_TABLES] = "tables", [AES_ON_PAIRS] = "aes", [AES_ON_VECTORS] = "vaes"};

static sdraw_status find_aes(const char *name, const char *asker, int *out) {
    const cpu_features cpu = find_cpu_features();
    const int best = cpu.vaes ? AES_ON_VECTORS : cpu.aes ? AES_ON_PAIRS : AES_BY_TABLES;
    for (*out = AES_ON_VECTORS; *out >= 0; --*out) {
        if (name ? strcmp(name, aes_names[*out]) == 0 : *out == best) {
            return *out <= best
                       ? SDRAW_OK
                       : FAIL(SDRAW_ERROR_SYSTEM, "%s is %s, which this CPU lacks; its best is %s",
                              asker, name, aes_names[best]);
        }
    }
    return FAIL(SDRAW_ERROR_SYSTEM, "%s must be tables, aes or vaes, not \"%.40s\"", asker, name);
}

static sdraw_status find_kernels(const char *isa, const char *asker, const isa_kernels **out) {
    const isa_kernels *usable[3];
    size_t count = 0;
#ifdef SDRAW_HAS_X86_KERNELS
    const cpu_features cpu = find_cpu_features();
    if (cpu.avx512) {
        usable[count++] = &sdraw_kernels_avx512;
    }
    if (cpu.avx2) {
        usable[count++] = &sdraw_kernels_avx2;
    }
#elif defined(SDRAW_HAS_NEON_KERNELS)
    usable[count++] = &sdraw_kernels_neon;
#endif
    usable[count++] = &sdraw_kernels_portable;

    for (size_t i = 0; i < count; i++) {
        const bool is_baseline = usable[i] == &sdraw_kernels_portable;
        if (!isa || strcmp(isa, usable[i]->isa) == 0 ||
            (is_baseline && strcmp(isa, "portable") == 0)) {
            *out = usable[i];
            return SDRAW_OK;
        }
    }
    if (strcmp(isa, "avx512") == 0 || strcmp(isa, "avx2") == 0 || strcmp(isa, "neon") == 0) {
        return FAIL(SDRAW_ERROR_SYSTEM, "%s is %s, which this CPU lacks; its best is %s", asker,
                    isa, usable[0]->isa);
    }
    return FAIL(SDRAW_ERROR_SYSTEM, "%s must be portable, avx2, avx512 or neon, not \"%.40s\"",
                asker, isa);
}

static const char *environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* Fills in whichever setting no call has chosen. */
static sdraw_status read_environment(void) {
    if (atomic_load(&chosen_threads) < 0) {
        const char *text = environment("SAMEDRAW_THREADS");
        char *rest = NULL;
        const long threads = text ? strtol(text, &rest, 10) : 0;
        if (text && (*rest != '\0' || threads < 0 || threads > SDRAW_MAX_THREADS)) {
            return FAIL(SDRAW_ERROR_SYSTEM,
                        "SAMEDRAW_THREADS must be a whole number from 0 to %d, not \"%.40s\"",
                        SDRAW_MAX_THREADS, text);
        }
        int unread = -1;
        atomic_compare_exchange_strong(&chosen_threads, &unread, (int)threads);
    }
    if (atomic_load(&sdraw_chosen_aes) < 0) {
        int found;
        int unchosen = -1;
        TRY(find_aes(environment("SAMEDRAW_AES"), "SAMEDRAW_AES", &found));
        atomic_compare_exchange_strong(&sdraw_chosen_aes, &unchosen, found);
    }
    if (!atomic_load(&chosen_kernels)) {
        const isa_kernels *found;
        const isa_kernels *unchosen = NULL;
        TRY(find_kernels(environment("SAMEDRAW_ISA"), "SAMEDRAW_ISA", &found));
        atomic_compare_exchange_strong(&chosen_kernels, &unchosen, found);
    }
    return note_settings();
}

INLINE sdraw_status check_settings(void) {
    return has_settings() ? SDRAW_OK : read_environment();
}

/* These three are for use after check_settings has passed. */
INLINE const isa_kernels *cpu_kernels(void) {
    touch_stack(KERNEL_STACK);
    return atomic_load(&chosen_kernels);
}

/* For the kernels that run no sampler's body, and so need little stack. */
INLINE const isa_kernels *light_kernels(void) {
    touch_stack(LIGHT_KERNEL_STACK);
    return atomic_load(&chosen_kernels);
}

INLINE bool has_aes_at_one_lane(void) {
    return atomic_load_explicit(&aes_at_one_lane, memory_order_relaxed);
}

static int thread_limit(void) {
    const int threads = atomic_load(&chosen_threads);
    return threads > 0 ? threads : usable_cpus();
}

#endif
