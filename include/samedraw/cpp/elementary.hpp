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

struct power {
    double operator()(double x, double y) const { return sdraw_pow_f64(x, y); }

    template <class Range, std::enable_if_t<is_contiguous<Range>, int> = 0>
    void operator()(Range &x, double y) const {
        check(sdraw_pow(std::data(x), std::size(x), &y, 1, std::data(x)));
    }

    template <class Range, class Exponents,
              std::enable_if_t<is_contiguous<const Exponents>, int> = 0>
    void operator()(Range &x, const Exponents &y) const {
        check_length(std::size(x), std::size(y));
        check(sdraw_pow(std::data(x), std::size(x), std::data(y), std::size(y), std::data(x)));
    }
};

} // namespace detail

inline constexpr detail::elementary<sdraw_exp_f64, sdraw_exp> exp;
inline constexpr detail::elementary<sdraw_expm1_f64, sdraw_expm1> expm1;
inline constexpr detail::elementary<sdraw_log_f64, sdraw_log> log;
inline constexpr detail::elementary<sdraw_log1p_f64, sdraw_log1p> log1p;
inline constexpr detail::elementary<sdraw_sin_f64, sdraw_sin> sin;
inline constexpr detail::elementary<sdraw_cos_f64, sdraw_cos> cos;
inline constexpr detail::elementary<sdraw_lgamma_f64, sdraw_lgamma> lgamma;
inline constexpr detail::power pow;

} // namespace samedraw

#endif
