package tests

import (
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	sd "samedraw"
)

// More than the few values that C makes one after another.
const many = 40

// assertIsFirst compares a value, its error and the state after it with those of a fill. ThreeFry's
// values may depend on the length, so there the fill has one value.
func assertIsFirst[T sd.Element](t *testing.T, rng *sd.State, all ...sd.Distribution[T]) {
	t.Helper()
	for _, d := range all {
		twin, out := *rng, make([]T, many)
		if rng.String()[0] == 't' {
			out = out[:1]
		}
		wantErr := d.Fill(&twin, out)
		value, err := d.Value(rng)
		assertSame(t, fmt.Sprint(value, err, rng), fmt.Sprint(out[0], wantErr, &twin))
	}
}

func checkAnyFloats[T sd.AnyFloat](t *testing.T, rng *sd.State, a, b float64) {
	assertIsFirst(t, rng, sd.Random[T](), sd.Uniform[T](a, a+b), sd.Normal[T](b, a),
		sd.NormalInversion[T](b, a), sd.NormalZiggurat[T](b, a), sd.Bernoulli[T](a/(a+b)),
		sd.TruncatedNormal[T](a, a+b), sd.TruncatedNormalScaled[T](-a, b, -3, uint8(2)))
}

func checkFloats[T sd.Float](t *testing.T, rng *sd.State, a, b float64) {
	checkAnyFloats[T](t, rng, a, b)
	assertIsFirst(t, rng, sd.Exponential[T](a), sd.Gamma[T](a, b), sd.LogGamma[T](a),
		sd.Beta[T](a, b), sd.ChiSquare[T](a), sd.StandardT[T](a), sd.F[T](a, b),
		sd.LogNormal[T](b, a), sd.Cauchy[T](b, a), sd.Laplace[T](b, a), sd.Logistic[T](b, a),
		sd.Gumbel[T](b, a), sd.Weibull[T](a, b), sd.Pareto[T](a), sd.Rayleigh[T](float32(a)),
		sd.Triangular[T](-a, 0, b), sd.Wald[T](a, b), sd.VonMises[T](b, a), sd.Power[T](a),
		sd.NoncentralChiSquare[T](a, b), sd.NoncentralF[T](a, b, 3), sd.Normal[T]([]float64{b}, a))
}

func checkDiscrete[T sd.Discrete](t *testing.T, rng *sd.State, n int, p float64) {
	assertIsFirst(t, rng, sd.Integers[T](0, n), sd.IntegersEndpoint[T](-1, uint8(n)),
		sd.Integers[T](0, 2.0), sd.Bernoulli[T](p))
}

func checkSigned[T sd.Signed](t *testing.T, rng *sd.State, n int, p float64) {
	checkDiscrete[T](t, rng, n, p)
	assertIsFirst(t, rng, sd.Rademacher[T]())
}

func TestOneValueIsTheFirstOfAnArray(t *testing.T) {
	pick := rand.New(rand.NewPCG(24, 0))
	for round := range 60 {
		a, b := math.Exp(2*pick.NormFloat64()), math.Exp(2*pick.NormFloat64())
		n, p := 1+pick.IntN(126), pick.Float64()
		if round%10 == 9 { // most samplers refuse these
			a, p = -a, -p
		}
		for _, rng := range []*sd.State{sd.DefaultRNG(round), sd.NewState(uint64(round))} {
			for _, check := range []func(*testing.T, *sd.State, float64, float64){checkFloats[float32],
				checkFloats[float64], checkAnyFloats[sd.Float16], checkAnyFloats[sd.BFloat16]} {
				check(t, rng, a, b)
			}
			for _, check := range []func(*testing.T, *sd.State, int, float64){checkDiscrete[bool],
				checkDiscrete[uint], checkDiscrete[uint8], checkDiscrete[uint16], checkDiscrete[uint32],
				checkDiscrete[uint64], checkSigned[int], checkSigned[int8], checkSigned[int16],
				checkSigned[int32], checkSigned[int64]} {
				check(t, rng, n, p)
			}
			assertIsFirst(t, rng, sd.Bits[uint32]())
			assertIsFirst(t, rng, sd.Bits[uint64]())
			assertIsFirst(t, rng, sd.Binomial(n*n, p), sd.Poisson(a), sd.Geometric(p), sd.Zipf(1+a),
				sd.NegativeBinomial(a, p), sd.Hypergeometric(n, 50, 30), sd.Choice(n), sd.LogSeries(p),
				sd.PermutedIndex(n+many), must(sd.Categorical([]float64{a, b, p})))
		}
	}
}

func TestOneValueOfOtherSourcesAndOfVectorsIsAFillOfOne(t *testing.T) {
	normal := sd.Normal[float64](1, 2)
	assertSame(t, must(normal.Value(sd.Key(1))), values(sd.Key(1), 1, normal)[0])
	assertSame(t, must(normal.Value(sd.NewPCG32(1))), values(sd.NewPCG32(1), 1, normal)[0])
	assertIsFirst(t, sd.NewState(1), sd.Sphere[float64](), sd.Dirichlet[float64](2),
		sd.NormalBoxMuller[float64](1, 2))
	assertRefused(t, errorOf(normal.Value(nil)), sd.ErrArgument, "nil")
	assertRefused(t, errorOf(normal.Value((*sd.State)(nil))), sd.ErrArgument, "nil")
	assertRefused(t, errorOf(sd.WeightedIndex(nil, []float64{1})), sd.ErrArgument, "nil")
}

// wander draws the values that are made ahead, between everything else that a state can go through.
func wander(t *testing.T, rng *sd.State, seed uint64) {
	pick, saved := rand.New(rand.NewPCG(seed, 0)), *rng
	edges := []float64{0, math.Copysign(0, -1), -1, 5e-324, 1e36, 1e308, math.Inf(1), math.NaN()}
	param := func() float64 {
		if pick.IntN(10) == 0 {
			return edges[pick.IntN(len(edges))]
		}
		return math.Exp(5 * pick.NormFloat64())
	}
	for round := range 3000 {
		all := []sd.Distribution[float64]{sd.Random[float64](), sd.Exponential[float64](param()),
			sd.Normal[float64](-param(), param()), sd.Gamma[float64](1+round/1000, param()),
			sd.Normal[float64](-pick.Int64(), pick.Uint64()), sd.Gamma[float64](param(), 2),
			sd.Normal[float64]([]float64{3}, 2), sd.Gamma[float64](0.5, 3)}
		assertIsFirst(t, rng, all[:[]int{4, 8, 2, 1 + pick.IntN(8)}[round/250%4]]...)
		switch pick.IntN(100) {
		case 0:
			saved = *rng
		case 1:
			*rng = saved
		case 2:
			rng.Advance(pick.Uint64N(600) - 300)
		case 3:
			rng = must(sd.ParseState(rng.String()))
		case 4:
			assertIsFirst(t, rng, sd.Random[float32]())
		}
	}
}

func TestLookingAheadChangesNoValue(t *testing.T) {
	var group sync.WaitGroup
	for seed, text := range []string{ // most of these contend for one run
		"ars7:00000000000000000000000000000000:0000000000000000",
		"ars7:00000000000000000000000000000000:ffffffffffffff00",
		"ars7:00000000000001000000000000000000:0000000000000000",
		"ars7:00000000000000000000000000000100:0000000000000000",
		sd.DefaultRNG(1).String(), sd.DefaultRNG(1).String(),
	} {
		group.Add(1)
		go func() {
			defer group.Done()
			wander(t, must(sd.ParseState(text)), uint64(seed))
		}()
	}
	group.Wait()
}

func TestAWeightedIndexIsTheValueOfATable(t *testing.T) {
	rng := sd.DefaultRNG(25)
	for _, count := range []int{0, 1, 2, 3, 4, 5, 17, 255, 256, 257, 1000} {
		for _, last := range []float64{0, 1, -1, math.NaN()} {
			weights := append(values(rng, count, sd.Gamma[float64](0.3, 1)), last)[1:]
			twin, out := *rng, make([]int64, many)
			table, wantErr := sd.WeightedChoice(weights)
			if wantErr == nil {
				wantErr = table.Fill(&twin, out)
			}
			index, err := sd.WeightedIndex(rng, weights)
			assertSame(t, fmt.Sprint(index, err, rng), fmt.Sprint(out[0], wantErr, &twin))
		}
	}
}

func TestOneValueAllocatesNothing(t *testing.T) {
	rng, x := sd.DefaultRNG(1), 1.0
	assertSame(t, testing.AllocsPerRun(500, func() {
		x = must(sd.Exponential[float64](1 + sd.SinOf(x)/2).Value(rng))
		must(sd.Triangular[float32](0, x, x+1).Value(rng))
		must(sd.TruncatedNormalScaled[float64](0, x, 1, 2).Value(rng))
		must(sd.Binomial(10, 1/(1+x)).Value(rng))
		must(sd.WeightedIndex(rng, []float64{1, x}))
	}), 0)
}

func TestAFunctionOfOneNumberIsThatOfASlice(t *testing.T) {
	ofSlices := []func([]float64) error{sd.Exp, sd.Expm1, sd.Log, sd.Log1p, sd.Sin, sd.Cos}
	for k, ofOne := range []func(float64) float64{sd.ExpOf, sd.Expm1Of, sd.LogOf, sd.Log1pOf, sd.SinOf, sd.CosOf} {
		x := values(sd.DefaultRNG(k), 200, sd.Cauchy[float64](0, 3))
		y := append([]float64(nil), x...)
		ok(ofSlices[k](y))
		for i := range x {
			assertSame(t, math.Float64bits(ofOne(x[i])), math.Float64bits(y[i]))
		}
	}
}
