package tests

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	sd "samedraw"
)

// Each chain gets what its state would get alone, which the known answers pin.

func statesOf(chains *sd.Chains) (states []sd.State) {
	for _, state := range chains.All() {
		states = append(states, state)
	}
	return states
}

func TestRowIsTheFillOfItsState(t *testing.T) {
	for k, count := range []int{0, 0, 1, 1, 5, 5, 300, 300} {
		chains := must([]*sd.State{sd.NewState(1), sd.DefaultRNG(1)}[k%2].SplitChains(count))
		alone, shapes := statesOf(chains), values(sd.Key(1), count, sd.Integers[int](1, 99))
		rows, normals := make([]float64, count*3), make([]float32, count)
		ok(sd.Gamma[float64](sd.Shaped(shapes, count, 1), 1).FillChains(chains, rows, count, 3))
		ok(sd.Normal[float32](shapes, 1).FillChains(chains, normals))
		for i := range alone {
			assertSame(t, rows[3*i:][:3], values(&alone[i], 3, sd.Gamma[float64](shapes[i], 1)))
			assertSame(t, normals[i], must(sd.Normal[float32](shapes[i], 1).Value(&alone[i])))
		}
		assertSame(t, statesOf(chains), alone)
	}
}

func TestChildrenAreThoseOfEachState(t *testing.T) {
	seeds, counters := []uint64{1, math.MaxUint64, 3}, []uint64{0, 5, math.MaxUint64}
	ids, chains := []uint64{7, 8, 1 << 40}, must(sd.NewChains(seeds, counters))
	step := must(must(must(chains.DeriveName("é")).Derive(4)).DeriveEach(ids))
	forks := must(chains.Fork())
	ok(chains.Advance(2))
	ok(chains.AdvanceEach(ids))
	ofOneParent := must(must(sd.NewChains([]uint64{9}, nil)).DeriveEach(ids))
	for i, id := range ids {
		state := sd.StateAt(seeds[i], counters[i])
		assertSame(t, must(step.At(i)), must(state.DeriveName("é")).Derive(4).Derive(id))
		assertSame(t, must(forks.At(i)), state.Fork())
		state.Advance(2 + id)
		assertSame(t, must(chains.At(i)), state)
		assertSame(t, must(ofOneParent.At(i)), sd.NewState(9).Derive(id))
	}
	assertSame(t, must(sd.NewState(9).DeriveEach(nil)).Len(), 0)
}

func TestSelectionAdvancesTheOriginalStates(t *testing.T) {
	chains, bits := must(sd.NewChains([]uint64{0, 1, 2, 3}, nil)), sd.Bits[uint64]()
	alone, some, out := statesOf(chains), must(chains.Select([]int{3, 1, 3})), make([]uint64, 3)
	ok(bits.FillChains(some, out))
	for k, i := range []int{3, 1, 3} {
		assertSame(t, out[k], must(bits.Value(&alone[i])))
	}
	copies := must(some.Clone())
	assertSame(t, statesOf(copies), []sd.State{alone[3], alone[1], alone[3]})
	ok(copies.Advance(1))

	alone[1] = *sd.NewState(77)
	ok(must(some.Select([]int{1})).Set(0, alone[1]))
	ok(bits.FillChains(must(chains.Select(nil)), nil))
	ok(bits.FillChains(new(sd.Chains), nil))
	assertSame(t, statesOf(chains), alone)
	assertSame(t, statesOf(must(sd.ChainsOf(alone))), alone)
}

func TestTextHasAStateALine(t *testing.T) {
	chains, a, b := must(sd.NewChains([]uint64{1, 2}, nil)), sd.NewState(1), sd.NewState(2)
	assertSame(t, chains.String(), fmt.Sprintf("%v\n%v", a, b))
	assertSame(t, must(sd.ParseChains(fmt.Sprintf("\ufeff%v\r\n\r\n%v\r\n", a, b))), chains)
	assertSame(t, must(sd.ParseChains("")).String(), "")
	ars := must(sd.ParseChains(must(sd.DefaultChains([]uint64{1, 2}, nil)).String()))
	assertSame(t, statesOf(ars), []sd.State{*sd.DefaultRNG(1), *sd.DefaultRNG(2)})
	var read sd.Chains
	ok(json.Unmarshal(must(json.Marshal(chains)), &read))
	assertSame(t, &read, chains)
}

func TestRefusedCallMovesNoChain(t *testing.T) {
	chains, random := must(sd.NewChains([]uint64{1, 2, 3}, nil)), sd.Random[float64]()
	before, x := chains.String(), make([]float64, 6)
	assertRefused(t, sd.Gamma[float64]([]int{1, 1, -1}, 1).FillChains(chains, x[:3]), sd.ErrParameter, "shape[2]")
	assertRefused(t, random.FillChains(chains, x), sd.ErrSize, "chains")
	assertRefused(t, random.FillChains(chains, x, 2, 3), sd.ErrSize, "chains")
	assertRefused(t, chains.AdvanceEach([]uint64{1, 2}), sd.ErrArgument, "2")
	assertRefused(t, errorOf(chains.DeriveEach([]uint64{1, 2})), sd.ErrArgument, "2")
	assertRefused(t, errorOf(chains.DeriveName("\xff")), sd.ErrArgument, "UTF-8")
	assertRefused(t, errorOf(chains.Select([]int{0, 3})), sd.ErrSize, "index 3")
	assertRefused(t, errorOf(chains.At(-1)), sd.ErrSize, "index -1")
	assertRefused(t, chains.Set(3, sd.State{}), sd.ErrSize, "index 3")
	assertRefused(t, chains.UnmarshalText([]byte(before+"\nx")), sd.ErrState, "line 4")
	assertSame(t, []any{chains.String(), x}, []any{before, make([]float64, 6)})

	rng := sd.NewState(1)
	assertRefused(t, errorOf(rng.SplitChains(-1)), sd.ErrSize, "not -1")
	assertSame(t, rng, sd.NewState(1))
	assertRefused(t, errorOf(sd.ChainsOf([]sd.State{*rng, *sd.DefaultRNG(1)})), sd.ErrState, "engine")
	assertRefused(t, errorOf(sd.NewChains([]uint64{1, 2}, []uint64{1})), sd.ErrArgument, "1 counters")
}
