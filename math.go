package samedraw

// #include "internal/bridge.h"
import "C"

// Exp replaces each value with its exponential. Unlike those of package math, it and the
// functions like it give the same bits on every machine. They fail only as [CurrentSettings] does.
func Exp(x []float64) error {
	return try(func() C.sdraw_status { return C.sdraw_exp(reals(x), size(x), reals(x)) })
}

// Expm1 replaces each value with exp(x) - 1, which is accurate near 0 too. See [Exp].
func Expm1(x []float64) error {
	return try(func() C.sdraw_status { return C.sdraw_expm1(reals(x), size(x), reals(x)) })
}

// Log replaces each value with its natural logarithm. See [Exp].
func Log(x []float64) error {
	return try(func() C.sdraw_status { return C.sdraw_log(reals(x), size(x), reals(x)) })
}

// Log1p replaces each value with log(1 + x), which is accurate near 0 too. See [Exp].
func Log1p(x []float64) error {
	return try(func() C.sdraw_status { return C.sdraw_log1p(reals(x), size(x), reals(x)) })
}

// Sin replaces each value, in radians, with its sine. See [Exp].
func Sin(x []float64) error {
	return try(func() C.sdraw_status { return C.sdraw_sin(reals(x), size(x), reals(x)) })
}

// Cos replaces each value, in radians, with its cosine. See [Exp].
func Cos(x []float64) error {
	return try(func() C.sdraw_status { return C.sdraw_cos(reals(x), size(x), reals(x)) })
}

// Lgamma replaces each value with the logarithm of the gamma function's absolute value. See [Exp].
func Lgamma(x []float64) error {
	return try(func() C.sdraw_status { return C.sdraw_lgamma(reals(x), size(x), reals(x)) })
}

// Pow raises each value to a power. It needs one exponent for all, or one for each. See [Exp].
func Pow(x []float64, y ...float64) error {
	if len(y) != 1 && len(y) != len(x) {
		return refuse(ErrArgument, "%d values cannot have %d exponents", len(x), len(y))
	}
	y = apart(y, x)
	return try(func() C.sdraw_status {
		return C.sdraw_pow(reals(x), size(x), reals(y), size(y), reals(x))
	})
}

// ExpOf is [Exp] of one number.
func ExpOf(x float64) float64 { return float64(C.sdraw_exp_f64(C.double(x))) }

// Expm1Of is [Expm1] of one number.
func Expm1Of(x float64) float64 { return float64(C.sdraw_expm1_f64(C.double(x))) }

// LogOf is [Log] of one number.
func LogOf(x float64) float64 { return float64(C.sdraw_log_f64(C.double(x))) }

// Log1pOf is [Log1p] of one number.
func Log1pOf(x float64) float64 { return float64(C.sdraw_log1p_f64(C.double(x))) }

// SinOf is [Sin] of one number.
func SinOf(x float64) float64 { return float64(C.sdraw_sin_f64(C.double(x))) }

// CosOf is [Cos] of one number.
func CosOf(x float64) float64 { return float64(C.sdraw_cos_f64(C.double(x))) }

// LgammaOf is [Lgamma] of one number.
func LgammaOf(x float64) float64 { return float64(C.sdraw_lgamma_f64(C.double(x))) }

// PowOf is [Pow] of one number.
func PowOf(x, y float64) float64 { return float64(C.sdraw_pow_f64(C.double(x), C.double(y))) }

func reals(x []float64) *C.double { return first[C.double](x) }
