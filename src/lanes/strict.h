/* Keeps the compiler from changing any rounding. Every unit includes this first. */
#ifndef SDRAW_STRICT_H
#define SDRAW_STRICT_H

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "samedraw cannot keep its bits under -ffast-math or -ffinite-math-only: add -fno-fast-math"
#endif

#if defined(_M_FP_FAST) || (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error "samedraw cannot keep its bits under /fp:fast, or without SSE2"
#endif

/* 16 only says that _Float16 is evaluated in its own type. */
#if defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ != 0 && __FLT_EVAL_METHOD__ != 16
#error "samedraw cannot keep its bits with excess precision: on x86, add -msse2 -mfpmath=sse"
#endif

_Static_assert(sizeof 0.5 == 8, "samedraw cannot keep its bits under -fsingle-precision-constant");

/* Clang's pragmas do not undo the parts of -ffast-math everywhere, and no macro tells of them. But
 * each part lets the optimiser see through one of these expressions, and the call then remains. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#if __has_attribute(error)
__attribute__((
    error("samedraw cannot keep its bits under unsafe math flags: add -fno-fast-math"))) void
sdraw_unsafe_math(void);

__attribute__((used)) static void refuse_unsafe_math(double x) {
    const union {
        double real;
        unsigned long long bits;
    } same = {x}, sum = {x + 0.0}, quotient = {x / 3}, product = {x * (1.0 / 3)};
    const unsigned long long zero_has_a_sign = sum.bits ^ same.bits;
    const unsigned long long division_differs = quotient.bits ^ product.bits;
    const int is_nan = __builtin_isnan(x);
    const int is_infinite = __builtin_isinf(x);
    if (__builtin_constant_p(zero_has_a_sign) || __builtin_constant_p(division_differs) ||
        __builtin_constant_p(is_nan) || __builtin_constant_p(is_infinite)) {
        sdraw_unsafe_math();
    }
}
#endif
#endif

/* GCC ignores the standard pragma. Clang's -ffp-contract=fast overrides even its own, which is why
 * products also pass through rounded_f32 and rounded_f64. */
#if defined(__clang__)
/* Only x86 has had float_control in every Clang that we support. Other targets warn of it. */
#if defined(__x86_64__) || defined(__i386__)
#pragma float_control(precise, on)
#endif
#pragma clang fp contract(off)
#pragma clang fp reassociate(off)
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "no-unsafe-math-optimizations", "no-associative-math",     \
                     "no-reciprocal-math", "signed-zeros")
#elif defined(_MSC_VER)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#else
#pragma STDC FP_CONTRACT OFF
#endif

#ifdef _MSC_VER
#define _CRT_SECURE_NO_WARNINGS /* about standard functions */
#define _UCRT_NOISY_NAN         /* or NAN is no constant in Windows SDK 26100 */
#endif

#endif
