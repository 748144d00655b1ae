/* What the CPU has, and the operating system saves. On x86, the compiler's __builtin_cpu_supports
 * needs a symbol from its runtime, which rustc does not link on musl or macOS. */
#ifndef SDRAW_SYSTEM_CPU_FEATURES_H
#define SDRAW_SYSTEM_CPU_FEATURES_H

#include "isa.h"

typedef struct cpu_features {
    bool avx2, avx512;
    bool aes, vaes; /* for the vector kernels */
} cpu_features;

#ifdef SDRAW_HAS_X86_KERNELS
#include <cpuid.h>

static cpu_features find_cpu_features(void) {
    unsigned eax;
    unsigned ebx;
    unsigned ecx;
    unsigned first_ecx;
    unsigned edx;
    if (!__get_cpuid(1, &eax, &ebx, &first_ecx, &edx) || !(first_ecx & bit_OSXSAVE) ||
        !(first_ecx & bit_AVX) || !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) {
        return (cpu_features){0};
    }
    unsigned saved; /* XCR0: bits 1 and 2 for AVX's registers, and 5 to 7 for AVX-512's */
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    const unsigned avx512 = bit_AVX512F | bit_AVX512DQ | bit_AVX512BW | bit_AVX512VL;
    return (cpu_features){.avx2 = (saved & 0x06) == 0x06 && (ebx & bit_AVX2),
                          .avx512 = (saved & 0xE6) == 0xE6 && (ebx & avx512) == avx512,
                          .aes = (first_ecx & bit_AES) != 0,
                          .vaes = (first_ecx & bit_AES) && (ecx & bit_VAES)};
}
#else

#if !defined(SDRAW_HAS_NEON_KERNELS)
static bool has_arm_aes(void) {
    return false;
}
#elif defined(__APPLE__) || defined(__ARM_FEATURE_AES)
static bool has_arm_aes(void) {
    return true;
}
#elif defined(__linux__)
#include <sys/auxv.h>

static bool has_arm_aes(void) {
    return (getauxval(AT_HWCAP) & HWCAP_AES) != 0;
}
#elif defined(_WIN32)
#include "platform.h"

static bool has_arm_aes(void) {
    return IsProcessorFeaturePresent(PF_ARM_V8_CRYPTO_INSTRUCTIONS_AVAILABLE) != 0;
}
#elif defined(__FreeBSD__)
#include <sys/auxv.h>

static bool has_arm_aes(void) {
    unsigned long features = 0;
    return elf_aux_info(AT_HWCAP, &features, sizeof features) == 0 && (features & HWCAP_AES);
}
#elif defined(__NetBSD__)
#include <aarch64/armreg.h>
#include <sys/sysctl.h>

/* Bits 4 to 7 of the register ID_AA64ISAR0_EL1 are 0 without AES. */
static bool has_arm_aes(void) {
    struct aarch64_sysctl_cpu_id id;
    size_t size = sizeof id;
    return sysctlbyname("machdep.cpu0.cpu_id", &id, &size, NULL, 0) == 0 &&
           (id.ac_aa64isar0 & 0xF0);
}
#elif defined(__OpenBSD__)
#include <sys/types.h>

#include <machine/cpu.h>
#include <sys/sysctl.h>

/* Bits 4 to 7 of the register ID_AA64ISAR0_EL1 are 0 without AES. */
static bool has_arm_aes(void) {
    const int name[] = {CTL_MACHDEP, CPU_ID_AA64ISAR0};
    uint64_t features = 0;
    size_t size = sizeof features;
    return sysctl(name, 2, &features, &size, NULL, 0) == 0 && (features & 0xF0);
}
#else
static bool has_arm_aes(void) {
    return false;
}
#endif

static cpu_features find_cpu_features(void) {
    return (cpu_features){.aes = has_arm_aes()};
}
#endif

#endif
