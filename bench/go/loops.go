// The loops that bench/suites/go.py times, built as a shared library. It is a module apart, so that
// gonum is no dependency of samedraw's. models.go links to the example, and brings main and must.
package main

import "C"

import (
	"math/rand/v2"
	"unsafe"

	"samedraw"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func repeat[T any](repeats C.int, out *T, count C.int, fill func([]T)) {
	check(samedraw.SetThreads(1))
	for range repeats {
		fill(unsafe.Slice(out, count))
	}
}

func fills[T samedraw.Float](rng samedraw.Source, d samedraw.Distribution[T]) func([]T) {
	return func(out []T) { check(d.Fill(rng, out)) }
}

func parsed(state *C.char) *samedraw.State { return must(samedraw.ParseState(C.GoString(state))) }

func oneAtATime(state *C.char, d samedraw.Distribution[float64]) func([]float64) {
	values := must(d.Endless(parsed(state)))
	return func(out []float64) {
		for i := range out {
			out[i] = values.Next()
		}
	}
}

// math/rand/v2 has no normal of 32 bits.
func peerNormals[T samedraw.Float](out []T) {
	for i := range out {
		out[i] = T(peer.NormFloat64())
	}
}

var (
	state   = samedraw.NewState(42)
	pcg32   = samedraw.NewPCG32(42)
	peerPCG = rand.NewPCG(42, 54)
	peer    = rand.New(peerPCG)
)

//export random_float32
func random_float32(repeats C.int, out *float32, count C.int) {
	repeat(repeats, out, count, fills(state, samedraw.Random[float32]()))
}

//export random_float64
func random_float64(repeats C.int, out *float64, count C.int) {
	repeat(repeats, out, count, fills(state, samedraw.Random[float64]()))
}

//export normal_float32
func normal_float32(repeats C.int, out *float32, count C.int) {
	repeat(repeats, out, count, fills(state, samedraw.Normal[float32](0, 1)))
}

//export normal_float64
func normal_float64(repeats C.int, out *float64, count C.int) {
	repeat(repeats, out, count, fills(state, samedraw.Normal[float64](0, 1)))
}

//export pcg32_normal_float32
func pcg32_normal_float32(repeats C.int, out *float32, count C.int) {
	repeat(repeats, out, count, fills(pcg32, samedraw.Normal[float32](0, 1)))
}

//export pcg32_normal_float64
func pcg32_normal_float64(repeats C.int, out *float64, count C.int) {
	repeat(repeats, out, count, fills(pcg32, samedraw.Normal[float64](0, 1)))
}

//export peer_normal_float32
func peer_normal_float32(repeats C.int, out *float32, count C.int) {
	repeat(repeats, out, count, peerNormals)
}

//export peer_normal_float64
func peer_normal_float64(repeats C.int, out *float64, count C.int) {
	repeat(repeats, out, count, peerNormals)
}

//export pcg32_outputs
func pcg32_outputs(repeats C.int, out *uint32, count C.int) {
	repeat(repeats, out, count, func(out []uint32) {
		rng := pcg32
		for i := range out {
			out[i] = rng.Uint32()
		}
	})
}

//export peer_outputs
func peer_outputs(repeats C.int, out *uint32, count C.int) {
	repeat(repeats, out, count, func(out []uint32) {
		rng := peerPCG
		for i := range out {
			out[i] = uint32(rng.Uint64())
		}
	})
}

//export ars_uniform
func ars_uniform(repeats C.int, out *float32, count C.int, state *C.char) {
	repeat(repeats, out, count, fills(parsed(state), samedraw.Uniform[float32](-1, 3)))
}

//export ars_normal
func ars_normal(repeats C.int, out *float64, count C.int, state *C.char) {
	repeat(repeats, out, count, fills(parsed(state), samedraw.Normal[float64](0, 1)))
}

//export endless_random
func endless_random(repeats C.int, out *float64, count C.int, state *C.char) {
	repeat(repeats, out, count, oneAtATime(state, samedraw.Random[float64]()))
}

//export endless_normal
func endless_normal(repeats C.int, out *float64, count C.int, state *C.char) {
	repeat(repeats, out, count, oneAtATime(state, samedraw.Normal[float64](0, 1)))
}

//export endless_exponential
func endless_exponential(repeats C.int, out *float64, count C.int, state *C.char) {
	repeat(repeats, out, count, oneAtATime(state, samedraw.Exponential[float64](1)))
}

//export usual_random
func usual_random(repeats C.int, out *float64, count C.int) {
	repeat(repeats, out, count, func(out []float64) {
		rng := peer
		for i := range out {
			out[i] = rng.Float64()
		}
	})
}

//export usual_normal
func usual_normal(repeats C.int, out *float64, count C.int) {
	repeat(repeats, out, count, func(out []float64) {
		rng := peer
		for i := range out {
			out[i] = rng.NormFloat64()
		}
	})
}

//export usual_exponential
func usual_exponential(repeats C.int, out *float64, count C.int) {
	repeat(repeats, out, count, func(out []float64) {
		rng := peer
		for i := range out {
			out[i] = rng.ExpFloat64()
		}
	})
}

//export chains_normal
func chains_normal(repeats C.int, out *float64, count C.int, state *C.char) {
	chains, normal := must(parsed(state).SplitChains(int(count))), samedraw.Normal[float64](0, 1)
	repeat(repeats, out, count, func(out []float64) { check(normal.FillChains(chains, out)) })
}

var peerChains []*rand.Rand // kept, because making them costs as much as many steps

//export peer_chains
func peer_chains(repeats C.int, out *float64, count C.int) {
	for len(peerChains) < int(count) {
		peerChains = append(peerChains, rand.New(rand.NewPCG(42, uint64(len(peerChains)))))
	}
	repeat(repeats, out, count, func(out []float64) {
		for i := range out {
			out[i] = peerChains[i].NormFloat64()
		}
	})
}
