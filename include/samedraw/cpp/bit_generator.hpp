// Our bits, under the standard library's distributions and algorithms.
#ifndef SAMEDRAW_CPP_BIT_GENERATOR_HPP
#define SAMEDRAW_CPP_BIT_GENERATOR_HPP

#include "rng.hpp"

namespace samedraw {

// A uniform random bit generator, made by one sampling call of any engine but PCG32. Only its bits
// are the same everywhere: each standard library makes other values of them.
class bit_generator {
  public:
    using result_type = uint64_t;

    explicit bit_generator(rng &from) { detail::check(sdraw_rng_bit_source(&from.c(), &c_)); }
    explicit bit_generator(rng &&from) : bit_generator(from) {}

    static constexpr result_type(min)() noexcept { return 0; }
    static constexpr result_type(max)() noexcept { return UINT64_MAX; }
    result_type operator()() noexcept { return sdraw_bit_source_u64(&c_); }

  private:
    sdraw_bit_source c_;
};

} // namespace samedraw

#endif
