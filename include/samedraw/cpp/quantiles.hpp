// Quantiles: the value below which a share `u` of a distribution lies. docs/scenarios.md lists the
// distributions that have them. Reals are doubles, and counts are int64_t.
#ifndef SAMEDRAW_CPP_QUANTILES_HPP
#define SAMEDRAW_CPP_QUANTILES_HPP

#include "distribution.hpp"

namespace samedraw {

// Returns quantiles as a row-major array of this shape, over which `u` and the parameters
// broadcast.
template <class T>
std::vector<T> quantiles(const argument &u, const distribution<T> &of, const shape &axes) {
    const sdraw_distribution in_c = of.c();
    const sdraw_param shares = u.c();
    std::vector<T> values = detail::vector_for<T>(axes);
    detail::check(sdraw_quantiles(&in_c, &shares, axes.rank(), axes.data(), values.data()));
    return values;
}

// Returns one quantile for each item of `u`.
template <class T, class Range, detail::if_range<const Range> = 0>
std::vector<T> quantiles(const Range &u, const distribution<T> &of) {
    return quantiles(u, of, detail::size_of(u));
}

// Returns the quantile at `u`, which is from 0 to 1.
template <class T> T quantile(double u, const distribution<T> &of) {
    const sdraw_distribution in_c = of.c();
    const sdraw_param share = sdraw_real(u);
    T value = 0;
    detail::check(sdraw_quantiles(&in_c, &share, 0, nullptr, &value));
    return value;
}

} // namespace samedraw

#endif
