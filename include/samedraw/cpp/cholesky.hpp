// A covariance's factor that moves smoothly with it.
#ifndef SAMEDRAW_CPP_CHOLESKY_HPP
#define SAMEDRAW_CPP_CHOLESKY_HPP

#include "param.hpp"

#include <vector>

namespace samedraw {

// The lower triangular factor, without pivoting, for multivariate_normal_factor. It is row-major,
// with the shape of `cov`, and has the same bits everywhere.
inline std::vector<double> cholesky(const argument &cov) {
    const sdraw_param given = cov.c();
    size_t length = 1;
    for (int axis = 0; axis < given.rank; axis++) {
        length *= static_cast<size_t>(given.shape[axis]);
    }
    std::vector<double> factor(length);
    detail::check(sdraw_cholesky(&given, factor.data()));
    return factor;
}

} // namespace samedraw

#endif
