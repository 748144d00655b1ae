package tests

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"

	sd "samedraw"
)

func assertSame[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func values[T sd.Element](rng sd.Source, count int, d sd.Distribution[T]) []T {
	out := make([]T, count)
	ok(d.Fill(rng, out))
	return out
}

func TestPCG32ScalarsEqualItsFills(t *testing.T) {
	starts := []sd.PCG32{{}}
	for seed := range uint64(20) {
		starts = append(starts, *sd.NewPCG32(seed))
	}
	for _, one := range starts {
		many := must(sd.ParsePCG32(one.String()))
		assertSame(t, repeat(101, one.Uint32), values(many, 101, sd.Bits[uint32]()))
		assertSame(t, repeat(101, one.NormFloat64), values(many, 101, sd.Normal[float64](0, 1)))
		assertSame(t, repeat(101, one.Uint64), values(many, 101, sd.Bits[uint64]()))
		assertSame(t, repeat(101, one.Float32), values(many, 101, sd.Random[float32]()))
		assertSame(t, repeat(101, one.Float64), values(many, 101, sd.Random[float64]()))
		for _, bound := range []uint64{1, 6, 1<<31 + 1, 3e9, 1 << 32} {
			below := func() uint32 { return must(one.Below(bound)) }
			assertSame(t, repeat(101, below), values(many, 101, sd.Integers[uint32](0, bound)))
		}
		assertSame(t, &one, many)
	}
}

func TestStreamIsSeededByItsChildSeed(t *testing.T) {
	assertSame(t, sd.PCG32Stream(42, sd.PurposeDropout), sd.NewPCG32Seq(sd.PCG32ChildSeed(42, 2), 2))
	assertSame(t, sd.NewPCG32(42), sd.NewPCG32Seq(42, 54))
}

func TestMathRandSeesOurBits(t *testing.T) {
	want := values(sd.NewState(42), 300, sd.Bits[uint64]())
	source := sd.NewState(42).BitSource()
	assertSame(t, repeat(100, rand.New(source).Uint64), want[:100])

	bytes := make([]byte, 11)
	must(source.Read(bytes))
	assertSame(t, bytes, must(binary.Append(nil, binary.LittleEndian, want[100:102]))[:11])
	resumed := sd.BitSourceAt(source.Key(), source.Position())
	assertSame(t, repeat(198, source.Uint64), want[102:])
	assertSame(t, repeat(198, resumed.Uint64), want[102:])
	source.SetPosition(7)
	assertSame(t, source.Uint64(), want[7])

	assertSame(t, rand.New(sd.NewPCG32(42)).Uint64(), 0x7b47f409_a15c02b7) // O'Neill's demo
}

func TestAnARSSourceResumesFromItsText(t *testing.T) {
	const saved = "b1515ac9388e0a2b:0000000000000001:0000000000000003:7a23ffbc77f5c4ec:0000000000000000"
	source := sd.DefaultRNG(42).BitSource()
	assertSame(t, source.Uint64(), 0x2fa35e5fc4c0b1da)
	assertSame(t, string(must(json.Marshal(source))), `"`+saved+`"`)
	assertSame(t, must(sd.ParseBitSource(saved)).Uint64(), 0xf43b18aab8afc740)
	threeFry := sd.BitSourceAt(5, 6)
	assertSame(t, must(sd.ParseBitSource(threeFry.String())).Uint64(), threeFry.Uint64())
	for _, damaged := range []string{"", saved[:50], saved[:48] + "99" + saved[50:]} {
		_, err := sd.ParseBitSource(damaged)
		assertSame(t, err != nil, true)
	}
}

func TestNoPartOfAnARSKeyPassesForThreeFrys(t *testing.T) {
	for _, key := range []func() uint64{sd.DefaultRNG(42).Key, sd.DefaultRNG(42).BitSource().Key} {
		func() {
			defer func() { assertSame(t, errors.Is(recover().(error), sd.ErrState), true) }()
			key()
		}()
	}
}

func TestStatesSurviveJSON(t *testing.T) {
	const saved = `{"A":"threefry2x32:ffffffff80000000:80000000ffffffff",` +
		`"B":"pcg32:ffffffff80000000:80000000ffffffff:bff3c0ca428c59fb"}`
	var both struct {
		A sd.State
		B sd.PCG32
	}
	ok(json.Unmarshal([]byte(saved), &both))
	assertSame(t, &both.A, sd.StateAt(0xffffffff80000000, 0x80000000ffffffff))
	assertSame(t, string(must(json.Marshal(both))), saved)
}

func TestGoroutinesReadADrawWhoseParametersHaveChanged(t *testing.T) {
	scales := values(sd.Key(1), 1001, sd.Random[float32]())
	normal := sd.Normal[float64](0, scales)
	whole, draw := values(sd.NewState(3), 1001, normal), must(normal.Draw(sd.NewState(3), 1001))
	clear(scales)
	runtime.GC()

	pieces := make([]float64, draw.Len())
	var all sync.WaitGroup
	for start := 0; start < len(pieces); start += 300 {
		all.Add(1)
		go func() {
			defer all.Done()
			ok(draw.Read(uint64(start), pieces[start:min(start+300, len(pieces))]))
		}()
	}
	all.Wait()
	assertSame(t, pieces, whole)

	ok(draw.Take([]uint64{1000, 0, 500}, pieces[:3]))
	assertSame(t, pieces[:3], []float64{whole[1000], whole[0], whole[500]})
}

func TestBoxIsPartOfTheWhole(t *testing.T) {
	normal := sd.Normal[float64](0, 1)
	whole, draw := values(sd.NewState(3), 5*7, normal), must(normal.Draw(sd.NewState(3), 5, 7))
	part := make([]float64, 6)
	ok(draw.ReadBox([]sd.Slice{{Start: 1, Count: 2}, {Start: 6, Count: 3, Step: -2}}, part))
	assertSame(t, part, []float64{whole[13], whole[11], whole[9], whole[20], whole[18], whole[16]})
	ok(draw.ReadBox([]sd.Slice{{Count: 5}, {}}, nil))
}

func TestCopyOfADrawKeepsItsTable(t *testing.T) {
	choice := func() sd.Distribution[int64] { return must(sd.WeightedChoice([]int{1, 2, 3})) }
	draw, out := *must(choice().Draw(sd.Key(1), 99)), make([]int64, 99)
	for range 3 {
		runtime.GC()
		must(sd.WeightedChoice([]int{9, 0, 0})) // would take the place of a table that was freed
	}
	ok(draw.Read(0, out))
	assertSame(t, out, values(sd.Key(1), 99, choice()))
}

func TestElementaryFunctionsAreNearThePlatforms(t *testing.T) {
	theirs := []func(float64) float64{math.Exp, math.Expm1, math.Log, math.Log1p, math.Sin, math.Cos}
	x := values(sd.Key(1), 101, sd.Uniform[float64](0, 9))
	for k, ours := range []func([]float64) error{sd.Exp, sd.Expm1, sd.Log, sd.Log1p, sd.Sin, sd.Cos} {
		y := slices.Clone(x)
		ok(ours(y))
		ok(ours(nil))
		for i := range x {
			if !(math.Abs(y[i]/theirs[k](x[i])-1) < 1e-14) {
				t.Errorf("function %d gives %v at %v", k, y[i], x[i])
			}
		}
	}
}

func TestInputMayOverlapTheOutput(t *testing.T) {
	x := values(sd.Key(1), 2001, sd.Random[float64]())
	want := values(sd.NewState(2), 2000, sd.Normal[float64](slices.Clone(x[:2000]), 1))
	ok(sd.Normal[float64](x[:2000], 1).Fill(sd.NewState(2), x[1:]))
	assertSame(t, x[1:], want)

	positions := make([]uint64, 2001)
	ok(must(sd.Bits[uint64]().Draw(sd.Key(1), 1)).Take(positions[:2000], positions[1:]))
	assertSame(t, positions[1:], slices.Repeat(values(sd.Key(1), 1, sd.Bits[uint64]()), 2000))
}

// Given as void *, any of these would make cgo panic.
func TestMemoryMayLieBesidePointers(t *testing.T) {
	holder := &struct {
		pointer  *int
		rng      sd.State
		out, loc [4]float64
	}{pointer: new(int)}
	heldOnTheHeap = holder
	ok(sd.Normal[float64](holder.loc[:], 1).Fill(&holder.rng, holder.out[:]))
	assertSame(t, holder.out[:], values(sd.NewState(0), 4, sd.Normal[float64](0, 1)))
	ok(sd.Shuffle(&holder.rng, holder.out[:]))
	assertSame(t, holder.rng.Counter(), 3)
}

var heldOnTheHeap any

func TestItemsShuffleAsTheirIndicesDo(t *testing.T) {
	for _, count := range []int{0, 1, 2, 3, 700} {
		sources := func() []sd.Source { return []sd.Source{sd.NewState(5), sd.Key(5), sd.NewPCG32(5)} }
		for k, rng := range sources() {
			order, numbers, names := make([]int, count), make([]int16, count), make([]string, count)
			for i := range count {
				numbers[i], names[i] = int16(i), strconv.Itoa(i)
			}
			ok(sd.Permutation(rng, order))
			ok(sd.Shuffle(sources()[k], numbers))
			ok(sd.Shuffle(sources()[k], names))
			for i, from := range order {
				assertSame(t, numbers[i], int16(from))
				assertSame(t, names[i], strconv.Itoa(from))
			}
		}
	}
}

func TestParameterMeansTheSameInAnyType(t *testing.T) {
	key := sd.Key(9)
	want := values(key, 1, sd.Poisson(sd.Shaped([]uint8{40})))
	for _, d := range []sd.Distribution[int64]{
		sd.Poisson(40), sd.Poisson(int8(40)), sd.Poisson(int16(40)), sd.Poisson(int32(40)),
		sd.Poisson(int64(40)), sd.Poisson(uint(40)), sd.Poisson(uint8(40)), sd.Poisson(uint16(40)),
		sd.Poisson(uint32(40)), sd.Poisson(uint64(40)), sd.Poisson(float32(40)), sd.Poisson(40.0),
		sd.Poisson([]float32{40}), sd.Poisson([]float64{40}), sd.Poisson([]int{40}),
		sd.Poisson([]int32{40}), sd.Poisson([]int64{40}), sd.Poisson([]uint64{40}),
	} {
		assertSame(t, values(key, 1, d), want)
	}
	assertSame(t, must(sd.Integers[int64](int64(-1<<63), int64(-1<<63+1)).Value(key)), -1<<63)
	assertSame(t, must(sd.IntegersEndpoint[uint64](^uint64(2), ^uint64(2)).Value(key)), ^uint64(2))
}

func TestEntropyGivesANewStateEachTime(t *testing.T) {
	if *must(sd.NewStateFromEntropy()) == *must(sd.NewStateFromEntropy()) ||
		*must(sd.DefaultRNGFromEntropy()) == *must(sd.DefaultRNGFromEntropy()) {
		t.Error("two states are the same")
	}
}

func TestThreadLimitIsKept(t *testing.T) {
	ok(sd.SetThreads(7))
	assertSame(t, must(sd.CurrentSettings()).Threads, 7)
}
