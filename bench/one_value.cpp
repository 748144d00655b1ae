// One value at a time, with a new parameter at each call: ours, and <random>'s on mt19937_64. The
// peer keeps each distribution, and so its spare normal, and passes the parameters to the call.
#include <samedraw/samedraw.hpp>

#define main example_main                   // for its four programs
#include "../examples/one_value/models.cpp" // NOLINT(bugprone-suspicious-include)
#undef main

#include <random>

namespace {

template <class T> void keep(T value) {
    asm volatile("" : : "g"(value));
}

std::mt19937_64 engine(42); // NOLINT(cert-*): runs are meant to repeat

template <class Distribution, class... Params> auto standard(Params... params) {
    static Distribution distribution;
    return distribution(engine, typename Distribution::param_type(params...));
}

using uniform = std::uniform_real_distribution<>;
using whole = std::uniform_int_distribution<int64_t>;
using normal = std::normal_distribution<>;
using exponential = std::exponential_distribution<>;
using lognormal = std::lognormal_distribution<>;
using gamma_law = std::gamma_distribution<>;
using poisson = std::poisson_distribution<int64_t>;
using binomial = std::binomial_distribution<int64_t>;

template <class T, class... Params, class... Given>
T ours(sdraw_status (*sampler)(sdraw_rng *, T *, size_t, Params...), Given... params) {
    static sdraw_rng rng = sdraw_default_rng(42);
    T value;
    if (sampler(&rng, &value, 1, params...) != SDRAW_OK) {
        std::abort();
    }
    return value;
}

double standard_gibbs() {
    double y = 0;
    double sum = 0;
    for (int step = 0; step < steps; step++) {
        const double x = standard<gamma_law>(3.0, 1 / (y * y + 4));
        y = standard<normal>(1 / (x + 1), 1 / std::sqrt(2 * x + 2));
        sum += y;
    }
    return sum / steps;
}

double standard_gillespie() {
    double time = 0;
    double alive = 0;
    for (int step = 0; step < steps; step++) {
        const double rate = 10 + 0.1 * alive;
        time += standard<exponential>(rate);
        alive += standard<uniform>() * rate < 10 ? 1 : -1;
    }
    return time;
}

double standard_gene() {
    constexpr std::array<double, 4> messenger_change = {1, -1, 0, 0};
    constexpr std::array<double, 4> protein_change = {0, 0, 1, -1};
    double time = 0;
    double messengers = 0;
    double proteins = 0;
    for (int step = 0; step < steps; step++) {
        const std::array<double, 4> rates = {2, 0.2 * messengers, messengers, 0.05 * proteins};
        time += standard<exponential>(rates[0] + rates[1] + rates[2] + rates[3]);
        const size_t reaction =
            standard<std::discrete_distribution<size_t>>(rates.begin(), rates.end());
        messengers += messenger_change[reaction];
        proteins += protein_change[reaction];
    }
    return time;
}

double standard_tau_leap() {
    int64_t alive = 100;
    double sum = 0;
    for (int step = 0; step < steps; step++) {
        const int64_t births = standard<poisson>(2 + 0.05 * static_cast<double>(alive));
        alive += births - standard<binomial>(alive, 0.08);
        sum += static_cast<double>(alive);
    }
    return sum / steps;
}

} // namespace

// A loop makes `count` values, each of a parameter p from `units`, `repeats` times.
#define LOOP(name, value)                                                                          \
    extern "C" void name(int repeats, const double *units, int count) {                            \
        for (int call = 0; call < repeats; call++) {                                               \
            for (int i = 0; i < count; i++) {                                                      \
                [[maybe_unused]] const double p = units[i];                                        \
                keep(value);                                                                       \
            }                                                                                      \
        }                                                                                          \
    }
#define ROW(name, our_value, their_value)                                                          \
    LOOP(our_##name, our_value) LOOP(their_##name, their_value)

// clang-format off
ROW(random, ours(sdraw_rng_random_f64), standard<uniform>())
ROW(integers, ours(sdraw_rng_integers_i64, 0, 6 + i), standard<whole>(0, 5 + i))
ROW(normal, ours(sdraw_rng_normal_f64, p, 1 + p), standard<normal>(p, 1 + p))
ROW(exponential, ours(sdraw_rng_exponential_f64, 1 + p), standard<exponential>(1 + p))
ROW(lognormal, ours(sdraw_rng_lognormal_f64, p, 1 + p), standard<lognormal>(p, 1 + p))
ROW(gamma, ours(sdraw_rng_gamma_f64, 0.5 + 8 * p, 2), standard<gamma_law>(0.5 + 8 * p, 2.0))
ROW(poisson, ours(sdraw_rng_poisson, 50 * p), standard<poisson>(50 * p))
ROW(binomial, ours(sdraw_rng_binomial, 100, p), standard<binomial>(100, p))

ROW(exp, sdraw_exp_f64(8 * p - 4), std::exp(8 * p - 4))
ROW(log, sdraw_log_f64(8 * p), std::log(8 * p))
ROW(sin, sdraw_sin_f64(20 * p), std::sin(20 * p))
ROW(cos, sdraw_cos_f64(20 * p), std::cos(20 * p))

ROW(gibbs, gibbs(sd::default_rng(call)), standard_gibbs())
ROW(gillespie, gillespie(sd::default_rng(call)), standard_gillespie())
ROW(gene, gene(sd::default_rng(call)), standard_gene())
ROW(tau_leap, tau_leap(sd::default_rng(call)), standard_tau_leap())
// clang-format on
