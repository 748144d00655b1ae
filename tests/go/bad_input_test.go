package tests

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"sync"
	"testing"

	sd "samedraw"
)

func errorOf[T any](_ T, err error) error { return err }

func assertRefused(t *testing.T, err, class error, cause string) {
	t.Helper()
	if !errors.Is(err, class) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want %q and %q", err, class, cause)
	}
}

func TestRefusedCallLeavesStateAndOutput(t *testing.T) {
	rng, random := sd.NewState(1), sd.Random[float64]()
	x, picks, bytes := []float64{7, 7, 7}, []int64{7, 7, 7}, make([]uint8, 300)
	short := sd.Shaped([]float64{1, 2}, 3)

	assertRefused(t, sd.Gamma[float64]([]int{1, -1, 1}, 1).Fill(rng, x), sd.ErrParameter, "shape[1]")
	assertRefused(t, sd.Normal[float64](math.NaN(), 1).Fill(rng, x), sd.ErrParameter, "loc")
	assertRefused(t, sd.Normal[float64]([]int{0, 0}, 1).Fill(rng, x), sd.ErrArgument, "broadcast")
	assertRefused(t, sd.Normal[float64]([]int(nil), 1).Fill(rng, x), sd.ErrArgument, "broadcast")
	assertRefused(t, sd.Normal[float64](short, 1).Fill(rng, x), sd.ErrArgument, "2 values")
	assertRefused(t, sd.Normal[float64](sd.Array{}, 1).Fill(rng, x), sd.ErrArgument, "Shaped")
	assertRefused(t, random.Fill(rng, x, 2, 2), sd.ErrArgument, "[2 2]")
	assertRefused(t, random.Fill(rng, x, -1, -3), sd.ErrSize, "-1")
	assertRefused(t, random.Fill(rng, x, math.MaxInt, math.MaxInt, 3), sd.ErrArgument, "3 values")
	assertRefused(t, sd.Distribution[float64]{}.Fill(rng, x), sd.ErrType, "f64")
	assertRefused(t, errorOf(random.Draw(rng, 1<<40, 1<<40)), sd.ErrSize, "2^48")
	assertRefused(t, sd.Integers[uint8](0, 257).Fill(rng, bytes), sd.ErrParameter, "overflows")
	assertRefused(t, sd.Permutation(rng, bytes), sd.ErrType, "overflow")
	assertRefused(t, sd.ChooseDistinct(rng, picks, 2), sd.ErrParameter, "too few")
	assertRefused(t, sd.ChooseDistinctWeighted(rng, picks, short), sd.ErrArgument, "2 values")
	assertRefused(t, errorOf(rng.DeriveName("\xff")), sd.ErrArgument, "UTF-8")
	assertRefused(t, rng.DeriveMany([]uint64{1}, nil), sd.ErrArgument, "1 ids")
	for _, text := range []string{"", "乱数", rng.String()[:45], rng.String() + "\x00", sd.NewPCG32(1).String()} {
		assertRefused(t, rng.UnmarshalText([]byte(text)), sd.ErrState, "")
	}

	assertSame(t, rng, sd.NewState(1))
	assertSame(t, []any{x, picks, bytes}, []any{[]float64{7, 7, 7}, []int64{7, 7, 7}, make([]uint8, 300)})
}

func TestPCG32KeepsItsSpareThroughARefusal(t *testing.T) {
	rng := sd.NewPCG32(1)
	rng.NormFloat64()
	before := rng.String()
	assertRefused(t, errorOf(sd.Normal[float64](0, -1).Value(rng)), sd.ErrParameter, "scale")
	assertRefused(t, errorOf(sd.Gamma[float64](1, 1).Value(rng)), sd.ErrArgument, "no gamma")
	assertRefused(t, errorOf(sd.Integers[int](0, 6).Draw(rng, 9)), sd.ErrArgument, "in order")
	assertRefused(t, errorOf(rng.Below(0)), sd.ErrParameter, "not 0")
	assertRefused(t, errorOf(rng.Below(1<<32+1)), sd.ErrParameter, "not 4294967297")
	even := "pcg32:0000000000000001:0000000000000002:-"
	assertRefused(t, rng.UnmarshalText([]byte(even)), sd.ErrState, "odd")
	assertSame(t, rng.String(), before)
}

func TestNilIsNotTheGlobalState(t *testing.T) {
	for _, rng := range []sd.Source{nil, (*sd.State)(nil), (*sd.PCG32)(nil)} {
		assertRefused(t, errorOf(sd.Random[float32]().Value(rng)), sd.ErrArgument, "nil")
		assertRefused(t, sd.Shuffle(rng, []int{1, 2}), sd.ErrArgument, "nil")
	}
	assertRefused(t, sd.ChooseDistinct(nil, nil, 1), sd.ErrArgument, "nil")
	assertRefused(t, errorOf(sd.Random[float32]().Endless(nil)), sd.ErrArgument, "nil")
	assertRefused(t, sd.Random[float32]().FillChains(nil, nil), sd.ErrArgument, "nil")
	assertRefused(t, (*sd.State)(nil).Split(nil), sd.ErrArgument, "nil")
}

func TestPiecesMustLieInsideTheDraw(t *testing.T) {
	draw, out := must(sd.Bits[uint32]().Draw(sd.Key(1), 4)), make([]uint32, 2)
	assertRefused(t, draw.Read(3, out), sd.ErrSize, "outside")
	assertRefused(t, draw.Take([]uint64{0, 4}, out), sd.ErrSize, "positions[1]")
	assertRefused(t, draw.Take([]uint64{0}, out), sd.ErrArgument, "1 positions")
	assertRefused(t, new(sd.Draw[uint32]).Read(0, out), sd.ErrArgument, "not made")
}

func TestBoxMustFitTheDrawAndTheOutput(t *testing.T) {
	draw, out := must(sd.Bits[uint32]().Draw(sd.Key(1), 4, 4)), make([]uint32, 2)
	assertRefused(t, draw.ReadBox([]sd.Slice{{Count: 2}}, out), sd.ErrArgument, "2 axes")
	assertRefused(t, draw.ReadBox([]sd.Slice{{Count: 2}, {Count: 2}}, out), sd.ErrArgument, "holds 2")
	assertRefused(t, draw.ReadBox([]sd.Slice{{Count: 1 << 32}, {Count: 1 << 32}}, nil), sd.ErrArgument, "holds 0")
	assertRefused(t, draw.ReadBox([]sd.Slice{{Count: 1}, {Start: 3, Count: 2}}, out), sd.ErrSize, "outside")
}

func TestErrorHasItsPartsAsFields(t *testing.T) {
	parts := func(err error) []any {
		var e *sd.Error
		if !errors.As(err, &e) {
			t.Fatalf("%v is no *Error", err)
		}
		return []any{e.Sampler, e.Parameter, e.Element}
	}
	gamma := sd.Gamma[float64](sd.Shaped([]int{1, 1, -1, 1}, 2, 2), 1)
	assertSame(t, parts(gamma.Fill(sd.Key(1), make([]float64, 4), 2, 2)), []any{"gamma", "shape", []uint64{1, 0}})
	assertSame(t, parts(errorOf(sd.Normal[float64](0, -1).Value(sd.Key(1)))), []any{"normal", "scale", []uint64(nil)})
	assertSame(t, parts(errorOf(sd.ParseState(""))), []any{"", "", []uint64(nil)})
}

func TestTablesSeedsAndSettings(t *testing.T) {
	failed, err := sd.WeightedChoice([]float64{1, -1})
	assertRefused(t, err, sd.ErrParameter, "p[1]")
	assertRefused(t, errorOf(failed.Value(sd.Key(1))), sd.ErrArgument, "table")
	assertRefused(t, errorOf(sd.NewStateSigned(-1<<31-1)), sd.ErrState, "-2147483649")
	assertRefused(t, errorOf(sd.DefaultRNGFromDigits("1\x002")), sd.ErrState, "1?2")
	assertRefused(t, sd.SetThreads(math.MaxInt), sd.ErrArgument, "threads")
}

func TestEachGoroutineGetsItsOwnMessage(t *testing.T) {
	var all sync.WaitGroup
	for id := 1; id <= 32; id++ {
		all.Add(1)
		go func() {
			defer all.Done()
			for range 100 {
				_, err := sd.Poisson(-id).Value(sd.Key(0))
				runtime.Gosched()
				if !strings.HasSuffix(err.Error(), fmt.Sprint(" not ", -id)) {
					t.Errorf("goroutine %d got %v", id, err)
				}
			}
		}()
	}
	all.Wait()
}
