// An illness spreads among agents that wander. It prints the same bits as agents.py and the rest.
//
//     c++ -std=c++17 -O2 agents.cpp $(pkg-config --cflags --libs samedraw)
#include <samedraw/samedraw.hpp>

#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>

namespace sd = samedraw;

constexpr size_t agent_count = 10'000;
constexpr int days = 100;

int main() try {
    const auto start = std::chrono::steady_clock::now();
    const sd::rng root = sd::threefry(2026);
    std::vector<uint64_t> ids(agent_count);
    std::iota(ids.begin(), ids.end(), 0);
    sd::chains agents = root.derive("agent", ids);
    std::vector<double> x = agents.values(sd::normal());
    std::vector<uint8_t> ill(agent_count);
    for (size_t i = 0; i < agent_count; i += 100) {
        ill[i] = 1;
    }

    std::vector<double> closeness(agent_count);
    for (int day = 0; day < days; day++) {
        const auto steps = agents.values(sd::normal(0, 0.1));
        std::transform(x.begin(), x.end(), steps.begin(), x.begin(), std::plus());

        // A contact's luck has an address, so it does not depend on who else met that day.
        const auto partners = agents.values<uint64_t>(sd::integers(0, agent_count));
        const auto luck = root.derive("contact", day, ids, partners).values(sd::random());
        const auto recovers = agents.values<uint8_t>(sd::bernoulli(0.1));

        for (size_t i = 0; i < agent_count; i++) {
            closeness[i] = -std::abs(x[i] - x[partners[i]]);
        }
        sd::exp(closeness);
        const std::vector<uint8_t> was_ill = ill;
        for (size_t i = 0; i < agent_count; i++) {
            const bool catches = luck[i] < 0.5 * closeness[i];
            ill[i] = (was_ill[i] & ~recovers[i]) | (was_ill[partners[i]] & catches);
        }
    }
    const auto time = std::chrono::steady_clock::now() - start;
    std::cerr << time / std::chrono::milliseconds(1) << " ms\n";

    const double sum = std::accumulate(x.begin(), x.end(), 0.0);
    uint64_t bits = 0;
    std::memcpy(&bits, &sum, sizeof bits);
    std::cout << "ill " << std::count(ill.begin(), ill.end(), 1) << '\n'
              << "sum " << std::hex << std::setfill('0') << std::setw(16) << bits << '\n'
              << agents.get(agent_count - 1) << '\n';
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
