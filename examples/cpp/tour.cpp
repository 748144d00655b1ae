// The code of docs/cpp.md.
#include <samedraw/samedraw.hpp>

#include <iostream>
#include <random>

namespace sd = samedraw;

int main() try {
    sd::rng rng = sd::default_rng(42);
    std::vector<double> x = rng.values(3, sd::normal());
    std::cout << x[0] << ' ' << x[1] << ' ' << x[2] << '\n';

    std::array<float, 6> table{}; // 2 x 3, with one mean for each column
    rng.fill(table, {2, 3}, sd::normal({0, 10, 100}, 0.5));
    const auto loaded_die = sd::weighted_choice({1, 1, 1, 1, 1, 5});
    std::vector<int64_t> rolls = rng.values(10, loaded_die);

    sd::rng walk = rng.derive("walk");
    double place = 0;
    for (int step = 0; step < 100; step++) {
        place = walk.value(sd::normal(0.9 * place, 1));
    }
    const int64_t side = walk.value(sd::weighted_choice({1, place * place}));

    auto waits = rng.endless(sd::exponential(2));
    double time = 0;
    while (time < 100) {
        time += waits();
    }
    std::cout << waits.position() << " events, side " << side << '\n';

    const std::vector<int> ids = {7, 8, 9};
    sd::chains agents = rng.derive("agent", ids);
    const std::vector<double> moves = agents.values(sd::normal());
    std::cout << (moves[1] == rng.derive("agent", 8).value(sd::normal())) << '\n';

    const auto noise = rng.lazy({1'000'000, 1'000'000}, sd::random());
    const std::vector<double> corner = noise.box({{0, 2, 1}, {999'999, 2, -1}});

    std::vector<std::string> names = {"Ada", "Grace", "Edsger"};
    rng.shuffle(names);

    sd::bit_generator bits(rng);
    const double outside_the_promise = std::normal_distribution()(bits);
    static_cast<void>(outside_the_promise);

    try {
        rng.values(2, sd::gamma({1, -1}));
    } catch (const sd::error &error) {
        std::cout << error.what() << '\n'; // and error.parameter() is "shape"
    }
    std::cout << rng << '\n';
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}

/* Prints:
-1.30075 0.675044 1.14694
63 events, side 1
1
gamma: shape[1] must be finite and at least 0, not -1
ars7:b1515ac9388e0a2b7a23ffbc77f5c4ec:0000000000000007
*/
