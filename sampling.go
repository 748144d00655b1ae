package samedraw

// #include "internal/bridge.h"
import "C"

import "reflect"

// A Source is a *State, a Key or a *PCG32.
type Source interface {
	generator() *C.sdraw_rng
}

// A ThreeFry is a Source whose engine is counter-based: a *State, on ARS as well as on ThreeFry,
// or a Key. A *PCG32 is not one.
type ThreeFry interface {
	Source
	threeFry()
}

// To C, a nil state would mean its global one.
var errNil = refuse(ErrArgument, "the state is nil")

func generatorOf(rng Source) *C.sdraw_rng {
	if rng == nil {
		return nil
	}
	return rng.generator()
}

// move makes a call to C that may advance rng.
func move(rng Source, call func(*C.sdraw_rng) C.sdraw_status) error {
	if inC := generatorOf(rng); inC != nil {
		return try(func() C.sdraw_status { return call(inC) })
	}
	return errNil
}

// Fill fills out, as a row-major array with this shape, or with one axis if none is given.
// A parameter may be out itself.
func (d Distribution[T]) Fill(rng Source, out []T, shape ...int) error {
	r := d.request()
	axes, err := r.prepare(out, shape, make([]uint64, 0, 4))
	if err != nil {
		return err
	}
	return move(rng, func(rng *C.sdraw_rng) C.sdraw_status {
		return C.go_fill(rng, r.toC(), saturated(len(axes)), first[C.uint64_t](axes), first[C.char](out))
	})
}

// FillChains sets out[i] to a value of chain i. With a shape, whose first axis counts the chains,
// each row is the fill that its chain would make alone. Parameters broadcast over the whole shape,
// so they may differ by chain.
func (d Distribution[T]) FillChains(chains *Chains, out []T, shape ...int) error {
	if chains == nil {
		return errNil
	}
	r := d.request()
	axes, err := r.prepare(out, shape, make([]uint64, 0, 4))
	if err != nil {
		return err
	}
	return try(func() C.sdraw_status {
		return C.go_chains_fill(chains.toC(), r.toC(), saturated(len(axes)), first[C.uint64_t](axes),
			first[C.char](out))
	})
}

// Permutation fills out with its own indices, in the order of a shuffle.
func Permutation[T Integer](rng Source, out []T) error {
	return move(rng, func(rng *C.sdraw_rng) C.sdraw_status {
		return C.go_permutation(rng, typeOf[T](), first[C.char](out), size(out))
	})
}

// Shuffle shuffles items of any type in place. Unless they are numbers, it needs an int for each.
func Shuffle[T any](rng Source, items []T) error {
	item := reflect.TypeFor[T]()
	if item.Kind() > reflect.Complex128 {
		return shuffleInGo(rng, items)
	}
	return move(rng, func(rng *C.sdraw_rng) C.sdraw_status {
		return C.go_shuffle(rng, first[C.char](items), size(items), C.size_t(item.Size()))
	})
}

// shuffleInGo is for items that may hold pointers, which must not move behind the collector's back.
func shuffleInGo[T any](rng Source, items []T) error {
	order := make([]int, len(items))
	if err := Permutation(rng, order); err != nil {
		return err
	}
	for start := range items {
		at, held := start, items[start]
		for order[at] != start { // each place on the cycle is filled, and marked as its own source
			from := order[at]
			items[at], order[at], at = items[from], at, from
		}
		items[at], order[at] = held, at
	}
	return nil
}

// ChooseDistinct fills out with distinct indices below population, in the order chosen.
func ChooseDistinct(rng ThreeFry, out []int64, population uint64) error {
	return chooseDistinct(rng, out, population, Array{})
}

// ChooseDistinctWeighted fills out with distinct indices of weights. Each is chosen from those
// that are left, with odds in proportion to its weight.
func ChooseDistinctWeighted[W Values](rng ThreeFry, out []int64, weights W) error {
	array := param(weights)
	if array.err != nil {
		return array.err
	}
	array.data = apart(array.data, out)
	return chooseDistinct(rng, out, array.shape[0], array)
}

func chooseDistinct(rng ThreeFry, out []int64, population uint64, weights Array) error {
	return move(rng, func(rng *C.sdraw_rng) C.sdraw_status {
		return C.go_choose_distinct(rng, first[C.int64_t](out), size(out), C.uint64_t(population),
			weights.toC())
	})
}
