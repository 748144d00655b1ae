// samedraw for C++17: value types over the C library. docs/cpp.md is the guide.
//
//     samedraw::rng rng = samedraw::default_rng(42);
//     std::vector<double> x = rng.values(3, samedraw::gamma(5));
#ifndef SAMEDRAW_SAMEDRAW_HPP
#define SAMEDRAW_SAMEDRAW_HPP

#include "cpp/bit_generator.hpp"
#include "cpp/chains.hpp"
#include "cpp/cholesky.hpp"
#include "cpp/distributions.hpp"
#include "cpp/draw.hpp"
#include "cpp/elementary.hpp"
#include "cpp/endless.hpp"
#include "cpp/error.hpp"
#include "cpp/quantiles.hpp"
#include "cpp/replay.hpp"
#include "cpp/rng.hpp"
#include "cpp/tokens.hpp"

#endif
