package samedraw

// #include "internal/bridge.h"
import "C"

import "unsafe"

// Value draws one value, which is that of a fill of one. With numbers as parameters and a *State or
// a *PCG32, it allocates nothing.
func (d Distribution[T]) Value(rng Source) (T, error) {
	var zero T
	if _, isFloat64 := any(zero).(float64); isFloat64 {
		if s, _ := rng.(*State); s != nil && s.c.engine == C.SDRAW_ARS {
			if x, found := s.drawAhead(d.heading, d.a, d.b); found {
				return *(*T)(unsafe.Pointer(&x)), nil
			}
		}
	}
	return d.valueInC(rng)
}

func (d Distribution[T]) valueInC(rng Source) (value T, err error) {
	inC, rest := generatorOf(rng), d.theRest()
	if inC != nil && rest.arrays == nil && C.go_value(inC, d.kind, typeOf[T](), C.uint32_t(d.elements),
		C.uint64_t(d.a), C.uint64_t(d.b), C.uint64_t(rest.c), C.uint64_t(rest.d),
		(*C.char)(unsafe.Pointer(&value))) == C.SDRAW_OK {
		return value, nil
	}
	return d.valueByFill(rng) // which stays on its thread, and so can read why C refuses
}

func (d Distribution[T]) valueByFill(rng Source) (T, error) {
	var out [1]T
	err := d.Fill(rng, out[:])
	return out[0], err
}

// WeightedIndex draws the value of [WeightedChoice], for weights that change from call to call. Up
// to 256 of them need no allocation.
func WeightedIndex(rng ThreeFry, weights []float64) (int, error) {
	var index C.int64_t
	draw := func(rng *C.sdraw_rng) C.sdraw_status {
		return C.sdraw_rng_weighted_index(rng, reals(weights), size(weights), &index)
	}
	if s, _ := rng.(*State); s != nil && draw(&s.c) == C.SDRAW_OK {
		return int(index), nil
	}
	err := move(rng, draw)
	return int(index), err
}
