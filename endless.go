package samedraw

// #include "internal/bridge.h"
import "C"

import "iter"

const endlessBuffer = 512

// An Endless gives the values of one draw that has no end, one at a time. It must not be copied.
//
// To save it, keep its Origin and its Position. To resume, make the same call on that origin, and
// call SetPosition.
type Endless[T Element] struct {
	values [endlessBuffer]T
	left   uint   // of the values, which end the array
	end    uint64 // the position after the last of them
	origin State
	c      *C.uint64_t // an sdraw_endless
}

// Endless makes one sampling call, whose values then come at little more than a fill's cost. It
// copies the parameters. ThreeFry's normals are those of [NormalInversion].
func (d Distribution[T]) Endless(rng *State) (*Endless[T], error) { return d.EndlessVectors(rng, 0) }

// EndlessVectors is the same for a sampler of vectors of this length, which come a component at a
// time.
func (d Distribution[T]) EndlessVectors(rng *State, components uint64) (*Endless[T], error) {
	r := d.request()
	if err := r.check(); err != nil {
		return nil, err
	}
	e := &Endless[T]{c: r.detach(C.sizeof_sdraw_endless)}
	return orNil(e, move(rng, func(rng *C.sdraw_rng) C.sdraw_status {
		e.origin.c = *rng
		return C.go_endless(rng, r.toC(), C.uint64_t(components), e.c)
	}))
}

// Next returns the next value.
func (e *Endless[T]) Next() T {
	// This just fits the budget for inlining, which makes it much faster: see -gcflags=-m=2.
	if e.left == 0 {
		e.refill()
	}
	e.left--
	return e.values[endlessBuffer-1-e.left]
}

// All yields the values that Next would, until the loop breaks. A later call goes on from there.
func (e *Endless[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for yield(e.Next()) {
		}
	}
}

func (e *Endless[T]) refill() {
	if e.c == nil {
		panic("samedraw: the Endless was not made by Distribution.Endless")
	}
	must(try(func() C.sdraw_status { // C checked everything when it made the draw
		return C.go_read_endless(e.c, C.uint64_t(e.end), endlessBuffer, first[C.char](e.values[:]))
	}))
	e.left, e.end = endlessBuffer, e.end+endlessBuffer
}

// Origin returns the state as it was before the call that made this draw.
func (e *Endless[T]) Origin() *State { return &State{e.origin.c} }

// Position returns the number of values given so far, mod 2^64.
func (e *Endless[T]) Position() uint64 { return e.end - uint64(e.left) }

// SetPosition goes forward or back to any position, in constant time.
func (e *Endless[T]) SetPosition(position uint64) { e.end, e.left = position, 0 }
