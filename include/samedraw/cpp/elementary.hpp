// Elementary functions that give the same bits everywhere, as <cmath>'s do not. Each takes a
// double, or a range of doubles that it changes in place.
#ifndef SAMEDRAW_CPP_ELEMENTARY_HPP
#define SAMEDRAW_CPP_ELEMENTARY_HPP

#include "types.hpp"

namespace samedraw {
namespace detail {

template <sdraw_status (*function)(const double *, size_t, double *)> struct elementary {
    double operator()(double x) const {
        check(function(&x, 1, &x));
        return x;
    }

    template <class Range, std::enable_if_t<is_contiguous<Range>, int> = 0>
    void operator()(Range &values) const {
        check(function(std::data(values), std::size(values), std::data(values)));
    }
};

} // namespace detail

inline constexpr detail::elementary<sdraw_exp> exp;
inline constexpr detail::elementary<sdraw_expm1> expm1;
inline constexpr detail::elementary<sdraw_log> log;
inline constexpr detail::elementary<sdraw_log1p> log1p;
inline constexpr detail::elementary<sdraw_sin> sin;
inline constexpr detail::elementary<sdraw_cos> cos;

} // namespace samedraw

#endif
