/* What an x86 CPU has, and the operating system saves. The compiler's own __builtin_cpu_supports
 * needs a symbol from its runtime, which rustc does not link on musl or macOS. */
#ifndef SDRAW_SYSTEM_CPU_FEATURES_H
#define SDRAW_SYSTEM_CPU_FEATURES_H

#include "isa.h"

#ifdef SDRAW_HAS_X86_KERNELS
#include <cpuid.h>

typedef struct cpu_features {
    bool avx2, avx512;
} cpu_features;

static cpu_features find_cpu_features(void) {
    unsigned eax;
    unsigned ebx;
    unsigned ecx;
    unsigned edx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !(ecx & bit_OSXSAVE) || !(ecx & bit_AVX) ||
        !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) {
        return (cpu_features){0};
    }
    unsigned saved; /* XCR0: bits 1 and 2 for AVX's registers, and 5 to 7 for AVX-512's */
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    const unsigned avx512 = bit_AVX512F | bit_AVX512DQ | bit_AVX512BW | bit_AVX512VL;
    return (cpu_features){.avx2 = (saved & 0x06) == 0x06 && (ebx & bit_AVX2),
                          .avx512 = (saved & 0xE6) == 0xE6 && (ebx & avx512) == avx512};
}
#endif

#endif
