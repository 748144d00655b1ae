/* Quantiles on the device are the CPU's, which tests/c holds to the known answers. */
#include <cmath>

#include "harness.cuh"

namespace {

/* Central shares, both tails, and 0. */
std::vector<double> shares_of(size_t count) {
    std::vector<double> u(count);
    sdraw_rng rng = sdraw_default_rng(1);
    EXPECT_OK(sdraw_rng_random_f64(&rng, u.data(), count));
    for (size_t i = 0; i + 1 < count; i += 5) {
        u[i] = std::ldexp(u[i], -static_cast<int>(i % 1100));
        u[i + 1] = 1 - std::ldexp(1, -1 - static_cast<int>(i % 53));
    }
    return u;
}

void compare(sdraw_kind kind, const std::vector<double> &u) {
    subject = std::string("the quantiles of ") + sdraw_describe(kind)->name;
    const uint64_t count = u.size();
    std::vector<double> firsts(count);
    for (size_t i = 0; i < count; i++) {
        const double size = std::ldexp(1.3, static_cast<int>(i % 47) - 12);
        firsts[i] = kind == SDRAW_BINOMIAL           ? std::floor(size)
                    : kind == SDRAW_TRUNCATED_NORMAL ? 0.3 - size
                                                     : size;
    }
    const sdraw_distribution host = {
        kind, {sdraw_array(SDRAW_F64, firsts.data(), 1, &count), sdraw_real(0.3)}, nullptr};
    sdraw_param shares = sdraw_array(SDRAW_F64, u.data(), 1, &count);
    bytes expected(count * 8);
    EXPECT_OK(sdraw_quantiles(&host, &shares, 1, &count, expected.data()));

    const on_device device(host);
    const sdraw_cuda_options options = device.options();
    const auto read = [&](void *out) {
        return sdraw_cuda_quantiles(&device.distribution, &shares, 1, &count, out, &options);
    };
    const device_buffer unused(bytes(count * 8));
    EXPECT(read(unused.data()) == SDRAW_ERROR_DEVICE); /* u is on the host */
    const device_buffer moved(bytes_of(u.data(), count * 8));
    shares.data = moved.data();
    shares.on_device = true;
    EXPECT(read_guarded(SDRAW_F64, count, 1, read) == expected);
    EXPECT(device.invalid_word() == 0);
    shares = sdraw_real(1.5);
    EXPECT_OK(read(unused.data()));
    EXPECT(device.invalid_word() == count);
}

} // namespace

void check_quantiles(size_t count) {
    const std::vector<double> u = shares_of(count);
    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        if (sdraw_quantile_type(static_cast<sdraw_kind>(kind)) != SDRAW_DEFAULT_TYPE) {
            compare(static_cast<sdraw_kind>(kind), u);
        }
    }
}
