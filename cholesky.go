package samedraw

// #include "internal/bridge.h"
import "C"

// Cholesky returns the lower triangular factor of each covariance, row-major and with the shape of
// cov, for [MultivariateNormalFactor]. It does not pivot, so it moves smoothly as a covariance
// does, and it has the same bits everywhere.
func Cholesky(cov Array) ([]float64, error) {
	if cov.err != nil {
		return nil, cov.err
	}
	factor := make([]float64, countOf(cov.shape))
	if err := try(func() C.sdraw_status { return C.go_cholesky(cov.toC(), reals(factor)) }); err != nil {
		return nil, err
	}
	return factor, nil
}
