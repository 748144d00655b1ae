// Elementary functions that give the same bits everywhere, as <cmath>'s do not. Each takes a
// double, or a range of doubles that it changes in place.
#ifndef SAMEDRAW_CPP_ELEMENTARY_HPP
#define SAMEDRAW_CPP_ELEMENTARY_HPP

#include "types.hpp"

namespace samedraw {
namespace detail {

template <double (*of_one)(double), sdraw_status (*function)(const double *, size_t, double *)>
struct elementary {
    double operator()(double x) const { return of_one(x); }

    template <class Range, std::enable_if_t<is_contiguous<Range>, int> = 0>
    void operator()(Range &values) const {
        check(function(std::data(values), std::size(values), std::data(values)));
    }
};

} // namespace detail

inline constexpr detail::elementary<sdraw_exp_f64, sdraw_exp> exp;
inline constexpr detail::elementary<sdraw_expm1_f64, sdraw_expm1> expm1;
inline constexpr detail::elementary<sdraw_log_f64, sdraw_log> log;
inline constexpr detail::elementary<sdraw_log1p_f64, sdraw_log1p> log1p;
inline constexpr detail::elementary<sdraw_sin_f64, sdraw_sin> sin;
inline constexpr detail::elementary<sdraw_cos_f64, sdraw_cos> cos;

} // namespace samedraw

#endif
