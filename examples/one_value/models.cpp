// Four simulations that draw one value at a time, each with a parameter that depends on the last.
// They print the same bits as models.py and the rest.
//
//     c++ -std=c++17 -O2 -ffp-contract=off models.cpp $(pkg-config --cflags --libs samedraw)
#include <samedraw/samedraw.hpp>

#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>

namespace sd = samedraw;

constexpr int steps = 20'000;

// A Gibbs sampler of the density x^2 exp(-x y^2 - y^2 + 2y - 4x). Gives the mean of y.
static double gibbs(sd::rng rng) {
    double y = 0;
    double sum = 0;
    for (int step = 0; step < steps; step++) {
        const double x = rng.value(sd::gamma(3, 1 / (y * y + 4)));
        y = rng.value(sd::normal(1 / (x + 1), 1 / std::sqrt(2 * x + 2)));
        sum += y;
    }
    return sum / steps;
}

// Gillespie's method for a population with arrivals and deaths. Gives the time that has passed.
static double gillespie(sd::rng rng) {
    double time = 0;
    double alive = 0;
    for (int step = 0; step < steps; step++) {
        const double rate = 10 + 0.1 * alive;
        time += rng.value(sd::exponential(1 / rate));
        alive += rng.value(sd::random()) * rate < 10 ? 1 : -1;
    }
    return time;
}

// The same for a gene, whose four reactions make and destroy its messengers and its protein.
static double gene(sd::rng rng) {
    constexpr std::array<double, 4> messenger_change = {1, -1, 0, 0};
    constexpr std::array<double, 4> protein_change = {0, 0, 1, -1};
    double time = 0;
    double messengers = 0;
    double proteins = 0;
    for (int step = 0; step < steps; step++) {
        const std::array<double, 4> rates = {2, 0.2 * messengers, messengers, 0.05 * proteins};
        time += rng.value(sd::exponential(1 / (rates[0] + rates[1] + rates[2] + rates[3])));
        const auto reaction = static_cast<size_t>(rng.value(sd::weighted_choice(rates)));
        messengers += messenger_change[reaction];
        proteins += protein_change[reaction];
    }
    return time;
}

// Births and deaths in leaps of time. Gives the mean population.
static double tau_leap(sd::rng rng) {
    int64_t alive = 100;
    double sum = 0;
    for (int step = 0; step < steps; step++) {
        const int64_t births = rng.value(sd::poisson(2 + 0.05 * static_cast<double>(alive)));
        alive += births - rng.value(sd::binomial(alive, 0.08));
        sum += static_cast<double>(alive);
    }
    return sum / steps;
}

int main() try {
    std::cout << std::fixed << std::setprecision(17);
    std::cout << "gibbs " << gibbs(sd::default_rng(1)) << '\n';
    std::cout << "gillespie " << gillespie(sd::default_rng(2)) << '\n';
    std::cout << "gene " << gene(sd::default_rng(3)) << '\n';
    std::cout << "tau-leap " << tau_leap(sd::default_rng(4)) << '\n';
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
