package samedraw

// #include "internal/bridge.h"
import "C"

import (
	"cmp"
	"runtime"
	"slices"
)

// A Draw holds values that are fixed but not yet computed. Any goroutine may read any piece, in
// any order, at the cost of that piece.
type Draw[T Element] struct {
	c     *C.uint64_t // an sdraw_draw
	shape []uint64
}

// A Slice is the part of one axis that [Draw.ReadBox] reads: Count indices from Start, each Step
// after the one before. Step may be negative, and 0 stands for 1.
type Slice struct {
	Start, Count uint64
	Step         int64
}

// Draw fixes the values that a fill of this shape would give, and copies the parameters. A state
// moves past them at once. PCG32 refuses integers, which it can only draw in order.
func (d Distribution[T]) Draw(rng Source, shape ...uint64) (*Draw[T], error) {
	r := d.request()
	if err := r.check(); err != nil {
		return nil, err
	}
	draw := &Draw[T]{r.detach(C.sizeof_sdraw_draw), slices.Clone(shape)}
	return orNil(draw, move(rng, func(rng *C.sdraw_rng) C.sdraw_status {
		return C.go_draw(rng, r.toC(), saturated(len(shape)), first[C.uint64_t](shape), draw.c)
	}))
}

// detach gives r parameters of its own, and returns room for a C struct that points to them and to
// the table. They stay pinned for as long as that room can be reached.
func (r *request[T]) detach(bytes int) *C.uint64_t {
	room, pinner := first[C.uint64_t](make([]uint64, (bytes+7)/8)), new(runtime.Pinner)
	pinned := len(r.table) > 0
	if pinned {
		pinner.Pin(&r.table[0])
	}
	for k := range r.params {
		if p := &r.params[k]; len(p.data) > 0 {
			p.data, pinned = slices.Clone(p.data), true
			pinner.Pin(&p.data[0])
		}
	}
	if pinned {
		runtime.AddCleanup(room, (*runtime.Pinner).Unpin, pinner)
	}
	return room
}

// Len is the number of values, over all axes.
func (d *Draw[T]) Len() uint64 {
	if d.c == nil {
		return 0
	}
	return countOf(d.shape)
}

// Shape returns the size of each axis.
func (d *Draw[T]) Shape() []uint64 { return slices.Clone(d.shape) }

// Read fills out with the values from the row-major position start on.
func (d *Draw[T]) Read(start uint64, out []T) error {
	return d.read(func() C.sdraw_status {
		return C.go_read(d.c, C.uint64_t(start), size(out), first[C.char](out))
	})
}

// ReadBox fills out, in row-major order, with the box that has one of these slices on each axis.
func (d *Draw[T]) ReadBox(box []Slice, out []T) error {
	if len(box) != len(d.shape) {
		return refuse(ErrArgument, "there are %d slices, but the draw has %d axes", len(box), len(d.shape))
	}
	inC, counts := make([]C.sdraw_slice, len(box)), make([]uint64, len(box))
	for axis, s := range box {
		counts[axis] = s.Count
		inC[axis] = C.sdraw_slice{
			start: C.uint64_t(s.Start), count: C.uint64_t(s.Count), step: C.int64_t(cmp.Or(s.Step, 1)),
		}
	}
	if countOf(counts) != uint64(len(out)) {
		return refuse(ErrArgument, "the box has the shape %v, but the output holds %d", counts, len(out))
	}
	return d.read(func() C.sdraw_status {
		return C.go_read_box(d.c, first[C.sdraw_slice](inC), first[C.char](out))
	})
}

// Take sets out[i] to the value at positions[i].
func (d *Draw[T]) Take(positions []uint64, out []T) error {
	if len(positions) != len(out) {
		return refuse(ErrArgument, "there are %d positions, but the output holds %d",
			len(positions), len(out))
	}
	positions = apart(positions, out)
	return d.read(func() C.sdraw_status {
		return C.go_read_positions(d.c, first[C.uint64_t](positions), size(out), first[C.char](out))
	})
}

func (d *Draw[T]) read(call func() C.sdraw_status) error {
	if d.c == nil {
		return refuse(ErrArgument, "the draw was not made by Distribution.Draw")
	}
	return try(call)
}
