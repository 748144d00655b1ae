#include <samedraw/samedraw.hpp>

#include <iostream>

namespace sd = samedraw;

int main() try {
    sd::rng rng = sd::default_rng(42);
    const std::vector<double> x = rng.values(3, sd::normal());
    std::cout << x[0] << ' ' << x[1] << ' ' << x[2] << '\n';
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}

/* Prints:
-1.30075 0.675044 1.14694
*/
