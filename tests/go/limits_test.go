package tests

import (
	"math"
	"slices"
	"testing"

	sd "samedraw"
)

// Inputs at the edge of a sampler's domain, on both sides of it.

func TestNarrowRangeFarFromZeroNeedsFloat64(t *testing.T) {
	const low, high = 1_700_000_001, 1_700_000_060
	assertRefused(t, errorOf(sd.Uniform[float32](low, high).Value(sd.Key(1))), sd.ErrParameter, "f32")
	times := values(sd.Key(1), 100, sd.Uniform[float64](low, high))
	if least, most := slices.Min(times), slices.Max(times); least < low || most >= high || most-least < 50 {
		t.Errorf("the times go from %v to %v", least, most)
	}
}

func TestNoValuesNeedNoRange(t *testing.T) {
	assertSame(t, sd.Integers[int](0, 0).Fill(sd.Key(1), nil), nil)
	assertSame(t, sd.Choice(0).Fill(sd.Key(1), nil), nil)
	assertRefused(t, errorOf(sd.Choice(0).Value(sd.Key(1))), sd.ErrParameter, "choice: a")
}

func TestChoiceMayBeAmong2ToThe62(t *testing.T) {
	const n = uint64(1) << 62
	assertSame(t, values(sd.Key(1), 2, sd.Choice(n)), values(sd.Key(1), 2, sd.Integers[int64](0, n)))
}

func TestInfiniteParameterGivesItsLimit(t *testing.T) {
	variance := 0.0
	for _, x := range values(sd.Key(1), 10_000, sd.StandardT[float64](math.Inf(1))) {
		variance += x * x / 1e4
	}
	waits := values(sd.Key(1), 2, sd.Exponential[float64]([]float64{1, math.Inf(1)}))
	if !(math.Abs(variance-1) < 0.06 && waits[0] < 50 && math.IsInf(waits[1], 1)) {
		t.Errorf("the variance is %v, and the waits are %v", variance, waits)
	}
}

func TestCovarianceMayBeOffByRoundingAlone(t *testing.T) {
	for _, cov := range []sd.Array{
		sd.Shaped([]float64{1e10, 0, 0, -0.5}, 2, 2),
		sd.Shaped([]float32{1e6, 0, 0, 0, 1, 5, 0, 5, 1}, 3, 3),
		sd.Shaped([]float32{1e6, 0, 0, 0, 1, 0.9, 0, 0, 1}, 3, 3),
	} {
		assertRefused(t, errorOf(sd.MultivariateNormal[float64](0, cov)), sd.ErrParameter, "cov")
	}
	// As in a posterior covariance, whose terms have nearly cancelled.
	posterior := sd.Shaped([]float64{1e-13, 5e-14, 2e-14, 1e-13}, 2, 2)
	assertSame(t, errorOf(sd.MultivariateNormal[float64](0, posterior)), nil)
}
