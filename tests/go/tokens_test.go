package tests

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	sd "samedraw"
)

func threeRowsOfLogits() []float32 {
	logits := make([]float32, 3*500)
	ok(sd.Normal[float32](0, 2).Fill(sd.DefaultRNG(0), logits))
	return logits
}

func TestARowOfABatchGetsWhatItWouldAlone(t *testing.T) {
	logits, heats := threeRowsOfLogits(), []float64{0.5, 0, 2}
	alone := func(rngs []sd.Source) (tokens []sd.Token) {
		for k, rng := range rngs {
			row := logits[500*k:][:500]
			tokens = append(tokens, must(sd.SampleLogits(rng, row, sd.Temperature(heats[k]), sd.Logprobs())))
		}
		return tokens
	}
	mixed := func() []sd.Source {
		twice := sd.NewPCG32(1)
		return []sd.Source{twice, sd.DefaultRNG(2), twice}
	}
	listed, twins := mixed(), mixed()
	got := must(sd.SampleLogitsBatch(listed, logits, sd.Temperature(heats), sd.Logprobs()))
	if want := alone(twins); !slices.Equal(got, want) || fmt.Sprint(listed) != fmt.Sprint(twins) {
		t.Errorf("%v from %v, not %v from %v", got, listed, want, twins)
	}

	chains := must(sd.DefaultChains([]uint64{1, 2, 3}, nil))
	got = must(sd.SampleLogitsChains(chains, logits, sd.Logprobs(), sd.Temperature(heats)))
	if want := alone([]sd.Source{sd.DefaultRNG(1), sd.DefaultRNG(2), sd.DefaultRNG(3)}); !slices.Equal(got, want) {
		t.Errorf("%v from chains, not %v", got, want)
	}
}

func TestABadRowFailsTheCallOrOnlyItself(t *testing.T) {
	logits := threeRowsOfLogits()
	logits[507] = float32(math.NaN())
	rngs := []*sd.State{sd.DefaultRNG(1), sd.DefaultRNG(2), sd.DefaultRNG(3)}
	var cause *sd.Error
	if _, err := sd.SampleLogitsBatch(rngs, logits); !errors.As(err, &cause) || !slices.Equal(cause.Element, []uint64{1, 7}) {
		t.Errorf("the error is %v", err)
	}
	tokens := must(sd.SampleLogitsBatch(rngs, logits, sd.MinP([]int{0, 0, 2}), sd.Statuses()))
	got := fmt.Sprint(tokens[0].Err, tokens[1:], rngs[0].Counter(), rngs[1].Counter(), rngs[2].Counter())
	want := "<nil> [{-1 NaN samedraw: logits must be finite or -inf} {-1 NaN samedraw: min_p must be from 0 to 1}] 1 0 0"
	if got != want {
		t.Errorf("%s, not %s", got, want)
	}
	for _, bad := range [][]sd.Source{{rngs[0], nil}, {(*sd.State)(nil)}, slices.Repeat([]sd.Source{rngs[0]}, 7), {}} {
		if _, err := sd.SampleLogitsBatch(bad, logits); !errors.Is(err, sd.ErrArgument) {
			t.Errorf("%d generators gave %v", len(bad), err)
		}
	}
	if tokens, err := sd.SampleLogitsBatch(rngs[:0], logits[:0]); len(tokens) != 0 || err != nil {
		t.Errorf("an empty batch gave %v and %v", tokens, err)
	}
}
