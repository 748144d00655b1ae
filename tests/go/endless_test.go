package tests

import (
	"runtime"
	"testing"

	sd "samedraw"
)

// An endless draw gives the values of one long fill, which the known answers pin.

func assertEndless[T sd.Element](t *testing.T, endless, filled sd.Distribution[T]) {
	t.Helper()
	one, many := sd.NewState(5), sd.NewState(5)
	assertSame(t, repeat(1300, must(endless.Endless(one)).Next), values(many, 1300, filled))
	assertSame(t, one, many)
}

func TestEndlessValuesAreThoseOfAFill(t *testing.T) {
	assertEndless(t, sd.Exponential[float64](2), sd.Exponential[float64](2))
	assertEndless(t, sd.Random[sd.BFloat16](), sd.Random[sd.BFloat16]())
	assertEndless(t, sd.Bernoulli[bool](0.3), sd.Bernoulli[bool](0.3))
	assertEndless(t, sd.Normal[float32](1, 2), sd.NormalInversion[float32](1, 2))
	choice := must(sd.WeightedChoice([]int{1, 2, 3}))
	assertEndless(t, choice, choice)

	normal := sd.Normal[float64](0, 1)
	assertSame(t, repeat(1300, must(normal.Endless(sd.DefaultRNG(5))).Next), values(sd.DefaultRNG(5), 1300, normal))
}

func TestEndlessVectorsOutliveTheirParameters(t *testing.T) {
	alpha, want := []float64{1, 2, 3}, make([]float64, 900)
	ok(sd.Dirichlet[float64](alpha).Fill(sd.NewState(5), want, 300, 3))
	shares := must(sd.Dirichlet[float64](alpha).EndlessVectors(sd.NewState(5), 3))
	clear(alpha)
	runtime.GC()
	assertSame(t, repeat(900, shares.Next), want)
}

func TestEndlessResumes(t *testing.T) {
	bits := sd.Bits[uint64]()
	want := values(sd.NewState(5), 2000, bits)
	for _, given := range []int{1, 511, 512, 513, 1024} {
		endless := must(bits.Endless(sd.NewState(5)))
		var got []uint64
		for value := range endless.All() {
			if got = append(got, value); len(got) == given {
				break
			}
		}
		assertSame(t, got, want[:given])
		assertSame(t, endless.Position(), uint64(given))

		resumed := must(bits.Endless(endless.Origin()))
		resumed.SetPosition(endless.Position())
		assertSame(t, repeat(600, resumed.Next), want[given:][:600])
		assertSame(t, repeat(600, endless.Next), want[given:][:600])
	}
}

func TestRefusedEndlessLeavesTheState(t *testing.T) {
	rng := sd.NewState(1)
	assertRefused(t, errorOf(sd.Exponential[float64](-1).Endless(rng)), sd.ErrParameter, "scale")
	assertRefused(t, errorOf(sd.Poisson([]int{1, 2}).Endless(rng)), sd.ErrArgument, "lam")
	assertSame(t, rng, sd.NewState(1))
}
