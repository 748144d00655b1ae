/* <immintrin.h>, with every instruction set that a kernel may name as its target. */
#ifndef SDRAW_LANES_X86_INTRINSICS_H
#define SDRAW_LANES_X86_INTRINSICS_H

#ifdef __x86_64__
#include <immintrin.h>

/* Before version 19, clang-cl leaves out those that no flag asks for. These need their order. */
#ifdef _MSC_VER
// clang-format off
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <avx512fintrin.h>
#include <avx512vlintrin.h>
#include <avx512bwintrin.h>
#include <avx512dqintrin.h>
#include <avx512vlbwintrin.h>
#include <avx512vldqintrin.h>
// clang-format on
#endif

#endif
#endif
