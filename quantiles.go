package samedraw

// #include "internal/bridge.h"
import "C"

// Quantile returns the value below which the share u of the distribution lies. It uses no
// generator, and is the same bits everywhere. T is float64, or int64 for counts. The normal,
// lognormal, truncated normal, exponential, Weibull, gamma, chi-square, beta, Student's t, Poisson,
// binomial and negative binomial have quantiles, and the others refuse.
func (d Distribution[T]) Quantile(u float64) (T, error) {
	var out [1]T
	err := d.invert(param(u), out[:], nil)
	return out[0], err
}

// Quantiles sets out[i] to the quantile at u[i]. With a shape, both are row-major arrays of it.
// Parameters broadcast over that, and out may be u itself. See [Distribution.Quantile].
func (d Distribution[T]) Quantiles(u []float64, out []T, shape ...int) error {
	if len(u) != len(out) {
		return refuse(ErrArgument, "u has %d values, but out has %d", len(u), len(out))
	}
	return d.invert(Shaped(apart(u, out), shape...), out, shape)
}

func (d Distribution[T]) invert(u Array, out []T, shape []int) error {
	r := d.request()
	axes, err := r.prepare(out, shape, make([]uint64, 0, 4))
	if err != nil {
		return err
	}
	return try(func() C.sdraw_status {
		return C.go_quantiles(r.toC(), u.toC(), saturated(len(axes)), first[C.uint64_t](axes),
			first[C.char](out))
	})
}
