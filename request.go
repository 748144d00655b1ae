package samedraw

// #include "internal/bridge.h"
import "C"

import "unsafe"

// A Distribution says what to draw, as values of type T.
type Distribution[T Element] struct {
	// A simulation makes one for each value. Go keeps a struct in registers only up to four words.
	heading
	a, b uint64   // the bits of the first two parameters, if all are numbers
	rest *rest[T] // nil for one or two numbers
}

type heading struct {
	kind     C.sdraw_kind
	elements uint32 // a byte for the type of each number, from the lowest
}

type rest[T Element] struct {
	c, d   uint64
	arrays *request[T] // takes the numbers' place, if there is an array or a table
}

// A request is a distribution in its general form.
type request[T Element] struct {
	kind   C.sdraw_kind
	params [C.SDRAW_MAX_PARAMS]Array
	table  []uint64
}

// of0 to of4 make a distribution with that many parameters. The last two take room from their
// caller, which is inlined, so that the room can be on the user's stack.
func of0[T Element](kind C.sdraw_kind) Distribution[T] {
	return Distribution[T]{heading: heading{kind: kind}}
}

func of1[T Element, P Param](kind C.sdraw_kind, p P) Distribution[T] {
	var a number
	if x, isUsual := any(p).(float64); isUsual { // saves a call
		a = realNumber(x)
	} else if a = numberOf(p); a.element == 0 {
		return withArrays[T](kind, param(p))
	}
	return Distribution[T]{heading{kind, uint32(a.element)}, a.bits, 0, nil}
}

func of2[T Element, P, Q Param](kind C.sdraw_kind, p P, q Q) Distribution[T] {
	a, b := numberOf(p), numberOf(q)
	if a.element == 0 || b.element == 0 {
		return withArrays[T](kind, param(p), param(q))
	}
	return Distribution[T]{heading{kind, uint32(a.element | b.element<<8)}, a.bits, b.bits, nil}
}

//go:noinline
func of3[T Element, P, Q, R Param](kind C.sdraw_kind, room *rest[T], p P, q Q, r R) Distribution[T] {
	return of4(kind, room, p, q, r, 0.0) // C passes over a parameter that the kind lacks
}

func of4[T Element, P, Q, R, S Param](kind C.sdraw_kind, room *rest[T], p P, q Q, r R, s S) Distribution[T] {
	a, b, c, d := numberOf(p), numberOf(q), numberOf(r), numberOf(s)
	if min(a.element, b.element, c.element, d.element) == 0 {
		return withArrays[T](kind, param(p), param(q), param(r), param(s))
	}
	room.c, room.d = c.bits, d.bits
	elements := uint32(a.element | b.element<<8 | c.element<<16 | d.element<<24)
	return Distribution[T]{heading{kind, elements}, a.bits, b.bits, room}
}

func withArrays[T Element](kind C.sdraw_kind, params ...Array) Distribution[T] {
	r := &request[T]{kind: kind}
	copy(r.params[:], params)
	return Distribution[T]{heading: heading{kind: kind}, rest: &rest[T]{arrays: r}}
}

// numberAt returns parameter k, which has these bits.
func (h heading) numberAt(k int, bits uint64) number {
	return number{C.sdraw_type(uint8(h.elements >> (8 * k))), bits}
}

func (d Distribution[T]) theRest() rest[T] {
	if d.rest == nil {
		return rest[T]{}
	}
	return *d.rest
}

// request returns a copy, which the caller may change.
func (d Distribution[T]) request() (r request[T]) {
	rest := d.theRest()
	if rest.arrays != nil {
		return *rest.arrays
	}
	r.kind = d.kind
	for k, bits := range [...]uint64{d.a, d.b, rest.c, rest.d} {
		r.params[k] = d.numberAt(k, bits).array()
	}
	return r
}

// withTable moves the prepared table into Go's memory, where the collector knows what it costs.
func withTable[T Element](kind C.sdraw_kind, values Array, params ...Array) (Distribution[T], error) {
	var table *C.sdraw_table
	err := values.err
	if err == nil {
		err = try(func() C.sdraw_status { return C.go_table_new(kind, values.toC(), &table) })
	}
	d := withArrays[T](kind, params...)
	if err == nil {
		defer C.sdraw_table_free(table)
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(table)), C.sdraw_table_size(table))
		d.rest.arrays.table = make([]uint64, (len(bytes)+7)/8)
		copy(bytesOf(d.rest.arrays.table), bytes)
	}
	return d, err
}

func (r *request[T]) toC() C.go_distribution {
	inC := C.go_distribution{kind: r.kind, element: typeOf[T](), table: first[C.uint64_t](r.table)}
	for k := range r.params {
		inC.params[k] = r.params[k].toC()
	}
	return inC
}

// check reports what is wrong before C is asked.
func (r *request[T]) check() error {
	for k := range r.params {
		if err := r.params[k].err; err != nil {
			return err
		}
	}
	return nil
}

// prepare makes r safe to fill out with, and appends the fill's shape to axes.
func (r *request[T]) prepare(out []T, shape []int, axes []uint64) ([]uint64, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	for k := range r.params {
		r.params[k].data = apart(r.params[k].data, out)
	}
	return axesOf(axes, shape, len(out))
}
