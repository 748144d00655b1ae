package tests

import (
	"errors"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	sd "samedraw"
)

func bitsOfFunction(name string, x []float64) uint64 {
	x = append(x, 0, 0, 0, 0)
	u := x[0]
	counts := map[string]sd.Distribution[int64]{
		"poisson":           sd.Poisson(x[1]),
		"binomial":          sd.Binomial(x[1], x[2]),
		"negative_binomial": sd.NegativeBinomial(x[1], x[2]),
	}
	reals := map[string]sd.Distribution[float64]{
		"normal":           sd.Normal[float64](x[1], x[2]),
		"lognormal":        sd.LogNormal[float64](x[1], x[2]),
		"truncated_normal": sd.TruncatedNormalScaled[float64](x[1], x[2], x[3], x[4]),
		"exponential":      sd.Exponential[float64](x[1]),
		"weibull":          sd.Weibull[float64](x[1], x[2]),
		"gamma":            sd.Gamma[float64](x[1], x[2]),
		"chisquare":        sd.ChiSquare[float64](x[1]),
		"beta":             sd.Beta[float64](x[1], x[2]),
		"standard_t":       sd.StandardT[float64](x[1]),
	}
	switch count, isCount := counts[name]; {
	case isCount:
		return uint64(must(count.Quantile(u)))
	case name == "pow":
		return math.Float64bits(sd.PowOf(u, x[1]))
	case name == "lgamma":
		return math.Float64bits(sd.LgammaOf(u))
	}
	return math.Float64bits(must(reals[name].Quantile(u)))
}

func TestKnownFunctions(t *testing.T) {
	text := string(must(os.ReadFile("../known_functions.tsv")))
	for _, line := range strings.Split(strings.TrimSpace(text), "\n")[2:] {
		fields := strings.Split(line, "\t")
		var x []float64
		for _, word := range strings.Split(fields[1], ",") {
			x = append(x, math.Float64frombits(must(strconv.ParseUint(word, 16, 64))))
		}
		if got := bitsOfFunction(fields[0], x); got != must(strconv.ParseUint(fields[2], 16, 64)) {
			t.Errorf("%s: got %016x", line, got)
		}
	}
}

func TestFunctionsOfSlices(t *testing.T) {
	counts := make([]int64, 4)
	ok(sd.Binomial([]int{3, 7}, 0.5).Quantiles([]float64{0, 0, 1, 1}, counts, 2, 2))
	x := []float64{0.5, 0.5}
	ok(sd.Normal[float64]([]int{2, 3}, 1).Quantiles(x, x))
	ok(sd.Pow(x, 2))
	ok(sd.Pow(x, []float64{0.5, 2}...))
	ok(sd.Lgamma(x[:1]))
	if !slices.Equal(counts, []int64{0, 0, 3, 7}) || !slices.Equal(x, []float64{0, 81}) {
		t.Error(counts, x)
	}
}

func TestFunctionsRefuse(t *testing.T) {
	u, narrow := []float64{0.5, 2}, make([]float32, 2)
	for i, each := range []struct{ got, class error }{
		{sd.Gamma[float64](2, 1).Quantiles(u, u), sd.ErrParameter},
		{sd.Gamma[float32](2, 1).Quantiles(u, narrow), sd.ErrType},
		{sd.Cauchy[float64](0, 1).Quantiles(u, u), sd.ErrArgument},
		{sd.Gamma[float64](2, 1).Quantiles(u, u[:1]), sd.ErrArgument},
		{sd.Pow(u[:1], 1, 2), sd.ErrArgument},
	} {
		if !errors.Is(each.got, each.class) || u[0] != 0.5 {
			t.Error(i, each.got)
		}
	}
}
