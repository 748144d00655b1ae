package tests

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"samedraw"
	"samedraw/replay"
)

func replayNumbers(text string) (numbers []float64) {
	for _, word := range strings.Fields(text) {
		if number, err := strconv.ParseFloat(word, 64); err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func replayFilled[T float32 | float64 | int64](count float64, fill func([]T) error) (wide []float64) {
	out := make([]T, int(count))
	for _, value := range must(out, fill(out)) {
		wide = append(wide, float64(value))
	}
	return wide
}

func replayValues(r *replay.Replay, call, arguments string) []float64 {
	x := replayNumbers(arguments)
	if strings.Contains(arguments, "f32") {
		call += "32"
	}
	switch call {
	case "random":
		return replayFilled(x[0], r.Random)
	case "random32":
		return replayFilled(x[0], r.Random32)
	case "uniform":
		return replayFilled(x[0], func(out []float64) error { return r.Uniform(out, x[1], x[2]) })
	case "uniform32":
		return replayFilled(x[0], func(out []float32) error { return r.Uniform32(out, x[1], x[2]) })
	case "normal":
		return replayFilled(x[0], func(out []float64) error { return r.Normal(out, x[1], x[2]) })
	case "normal32":
		return replayFilled(x[0], func(out []float32) error { return r.Normal32(out, x[1], x[2]) })
	case "integers":
		return replayFilled(x[0], func(out []int64) error { return r.Integers(out, int64(x[1]), int64(x[2])) })
	case "permutation":
		return replayFilled(x[0], r.Permutation)
	}
	weights := append([]float64(nil), x[3:]...)
	return replayFilled(x[0], func(out []int64) error { return r.Choice(out, int64(x[1]), x[2] == 1, weights) })
}

func TestReplaysGiveTheKnownAnswers(t *testing.T) {
	var r *replay.Replay
	var original replay.Original // the file has them in order
	for line := range strings.Lines(string(must(os.ReadFile("../known_replays.tsv")))) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		if line[0] == '#' {
			continue
		}
		switch x := replayNumbers(cells[1]); cells[0] {
		case "seed":
			original++
			r = must(replay.New(original, int64(x[0])))
		case "card":
			must(r, r.SetCard(int(x[0]), int(x[1])))
		case "text":
			var back replay.Replay
			must(r, json.Unmarshal(must(json.Marshal(r)), &back))
			if back != *r || !strings.HasSuffix(r.String(), cells[3]) {
				t.Errorf("%v: the text is %s", original, r)
			}
		default:
			made, expected := replayValues(r, cells[0], cells[1]), replayNumbers(cells[3])
			for i, value := range made[len(made)-len(expected):] {
				if !(math.Abs(value-expected[i]) <= replayNumbers(cells[2])[0]) {
					t.Errorf("%v: got %v in %s", original, value, line)
				}
			}
		}
	}
	if original != replay.TorchCUDA {
		t.Errorf("the file ended at %v", original)
	}
}

func TestAReplayShufflesAndStartsInOtherWays(t *testing.T) {
	items := strings.Split("abcde", "")
	must(items, replay.Shuffle(must(replay.New(replay.R, 42)), items)) // sample(5) is 1, 5, 4, 3, 2
	if strings.Join(items, "") != "aedcb" {
		t.Error(items)
	}
	if *must(replay.FromWords(replay.Python, []uint32{5, 1})) != *must(replay.New(replay.Python, 1<<32+5)) {
		t.Error("the words are another seed")
	}
	saved, spare := make([]int64, 625), 0.25
	saved[1] = 1
	if x := replayValues(must(replay.Load(replay.Python, saved, &spare)), "normal", "1 0 1"); x[0] != spare {
		t.Error(x)
	}
}

func TestAReplayFillsAnArrayBesidePointers(t *testing.T) {
	model := &struct {
		rng   *replay.Replay
		x     [1]float64
		index [1]int64
	}{rng: must(replay.New(replay.Python, 42))}
	must(model, model.rng.Random(model.x[:]))
	must(model, model.rng.Choice(model.index[:], 1, true, model.x[:]))
	if model.x[0] != 0.6394267984578837 {
		t.Error(model.x)
	}
}

func TestAReplayRefusesBadInput(t *testing.T) {
	if _, err := replay.Parse(""); !errors.Is(err, samedraw.ErrState) {
		t.Error(err)
	}
	if err := new(replay.Replay).Random(nil); !errors.Is(err, samedraw.ErrArgument) {
		t.Error(err)
	}
	if err := must(replay.New(replay.R, 1)).Choice(nil, 3, true, []float64{1}); !errors.Is(err, samedraw.ErrArgument) {
		t.Error(err)
	}
}
