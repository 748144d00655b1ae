// The loops that a user of Random123 or pcg-cpp would write for the values that samedraw makes
// from the seed 42; suites/engines.py checks that they are the same. Then the standard library's,
// and a batched shuffle.
#include <Random123/threefry.h>
#include <pcg_random.hpp>

#include <cstdint>
#include <cstring>
#include <numeric>
#include <random>
#include <utility>

namespace {

// Stops the compiler from dropping a fill that the next one overwrites.
void keep(void *out) {
    asm volatile("" : : "r"(out) : "memory");
}

template <class Real, class Bits> Real from_bits(Bits bits) {
    Real x;
    std::memcpy(&x, &bits, sizeof x);
    return x;
}

template <class Real, class Unit>
void threefry_fills(int repeats, Real *out, int count, Unit unit) {
    for (int call = 0; call < repeats; call++) {
        const threefry2x32_key_t key = threefry2x32_R(20, {{0, uint32_t(call)}}, {{0, 42}});
        for (int i = 0; i < count; i++) {
            const threefry2x32_ctr_t block = threefry2x32_R(20, {{0, uint32_t(i)}}, key);
            out[i] = unit(block.v[0], block.v[1]);
        }
        keep(out);
    }
}

template <class Value, class Next> void pcg_fills(int repeats, Value *out, int count, Next next) {
    pcg32 rng(42, 54);
    for (int call = 0; call < repeats; call++) {
        for (int i = 0; i < count; i++) {
            out[i] = next(rng);
        }
        keep(out);
    }
}

template <class Distribution> void standard_fills(int repeats, double *out, int count) {
    std::mt19937_64 rng(42); // NOLINT(cert-msc32-c,cert-msc51-cpp): runs are meant to repeat
    Distribution distribution;
    for (int call = 0; call < repeats; call++) {
        for (int i = 0; i < count; i++) {
            out[i] = distribution(rng);
        }
        keep(out);
    }
}

// Brackett-Rozinsky and Lemire, "Batched ranged random integer generation" (2024): one word gives
// an index below each of n, n - 1, ..., as the digits of one number below their product.
template <int Batch, class Next> void swap_last(int32_t *items, uint64_t n, Next &next) {
    uint64_t product = 1;
    for (int k = 0; k < Batch; k++) {
        product *= n - k;
    }
    uint64_t indices[Batch];
    uint64_t rest;
    do {
        rest = next();
        for (int k = 0; k < Batch; k++) {
            const __uint128_t wide = __uint128_t(rest) * (n - k);
            indices[k] = uint64_t(wide >> 64);
            rest = uint64_t(wide);
        }
    } while (rest < product && rest < (0 - product) % product);
    for (int k = 0; k < Batch; k++) {
        std::swap(items[n - 1 - k], items[indices[k]]);
    }
}

// Until `last` items are left, or fewer. Returns how many are.
template <int Batch, class Next>
uint64_t shuffle_down_to(uint64_t last, int32_t *items, uint64_t n, Next &next) {
    for (; n > last; n -= Batch) {
        swap_last<Batch>(items, n, next);
    }
    return n;
}

} // namespace

extern "C" {

void random123_float32(int repeats, float *out, int count) {
    threefry_fills(repeats, out, count, [](uint32_t w0, uint32_t w1) {
        return from_bits<float>((w0 ^ w1) >> 9 | 0x3F800000U) - 1.0F;
    });
}

void random123_float64(int repeats, double *out, int count) {
    threefry_fills(repeats, out, count, [](uint64_t w0, uint64_t w1) {
        return from_bits<double>((w0 << 32 | w1) >> 12 | UINT64_C(0x3FF0000000000000)) - 1.0;
    });
}

void standard_random(int repeats, double *out, int count) {
    standard_fills<std::uniform_real_distribution<>>(repeats, out, count);
}

void standard_normal(int repeats, double *out, int count) {
    standard_fills<std::normal_distribution<>>(repeats, out, count);
}

void standard_exponential(int repeats, double *out, int count) {
    standard_fills<std::exponential_distribution<>>(repeats, out, count);
}

// On a 128-bit Lehmer generator, which takes one multiplication a word. Each batch's product is
// below 2^60, so that few are rejected.
void batched_permutation(int repeats, int32_t *out, int count) {
    __uint128_t state = 43;
    auto next = [&] { return uint64_t((state *= UINT64_C(0xDA942042E4DD58B5)) >> 64); };
    for (int call = 0; call < repeats; call++) {
        std::iota(out, out + count, 0);
        uint64_t n = shuffle_down_to<1>(1 << 30, out, uint64_t(count), next);
        n = shuffle_down_to<2>(1 << 19, out, n, next);
        n = shuffle_down_to<3>(1 << 14, out, n, next);
        n = shuffle_down_to<4>(1 << 11, out, n, next);
        n = shuffle_down_to<5>(1 << 9, out, n, next);
        n = shuffle_down_to<6>(6, out, n, next);
        shuffle_down_to<1>(1, out, n, next);
        keep(out);
    }
}

void pcg_uint32(int repeats, uint32_t *out, int count) {
    pcg_fills(repeats, out, count, [](pcg32 &rng) { return rng(); });
}

void pcg_float64(int repeats, double *out, int count) {
    pcg_fills(repeats, out, count, [](pcg32 &rng) {
        const int64_t high = rng() >> 5;
        return double(high << 26 | rng() >> 6) * 0x1p-53;
    });
}
}
