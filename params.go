package samedraw

// #include "internal/bridge.h"
import "C"

import (
	"math"
	"math/bits"
	"slices"
	"unsafe"
)

// Float16 holds the bits of an IEEE 754 binary16 number.
type Float16 uint16

// BFloat16 holds the bits of a bfloat16 number.
type BFloat16 uint16

// The element types, in the groups that samplers give.
type (
	Float    interface{ float32 | float64 }
	AnyFloat interface{ Float | Float16 | BFloat16 }
	Word     interface{ uint32 | uint64 }
	Signed   interface {
		int | int8 | int16 | int32 | int64
	}
	Integer interface {
		Signed | uint | uint8 | uint16 | Word
	}
	Discrete interface{ Integer | bool }
	Element  interface{ AnyFloat | Discrete }
)

// Values are a parameter with axes. Slices of other types go through [Shaped].
type Values interface {
	[]float32 | []float64 | []int | []int32 | []int64 | []uint64 | Array
}

// A Param is a number, or values that broadcast over a draw by NumPy's rules. A distribution
// borrows its slices, and checks them each time that it draws.
type Param interface{ Float | Integer | Values }

// An Array is a parameter with any number of axes.
type Array struct {
	element C.sdraw_type
	scalar  uint64 // the value's bits, where there is no data
	data    []byte
	shape   []uint64
	err     error // reported by the call that uses it
}

// Shaped borrows row-major values as an array with this shape, or with one axis if none is given.
// If the two disagree, the call that uses them fails.
func Shaped[T Element](values []T, shape ...int) Array {
	axes, err := axesOf(nil, shape, len(values))
	return Array{element: typeOf[T](), data: bytesOf(values), shape: axes, err: err}
}

// axesOf appends a slice's shape as C takes it. C trusts it to describe the slice.
func axesOf(axes []uint64, shape []int, length int) ([]uint64, error) {
	if len(shape) == 0 {
		return append(axes, uint64(length)), nil
	}
	for _, size := range shape {
		if size < 0 {
			return nil, refuse(ErrSize, "a size must be at least 0, not %d", size)
		}
		axes = append(axes, uint64(size))
	}
	if countOf(axes) != uint64(length) {
		return nil, refuse(ErrArgument, "a slice of %d values cannot have the shape %v",
			length, slices.Clone(shape))
	}
	return axes, nil
}

// countOf multiplies the sizes, and stops at the largest uint64.
func countOf(shape []uint64) uint64 {
	count := uint64(1)
	for _, size := range shape {
		high, low := bits.Mul64(count, size)
		if count = low; high != 0 {
			count = math.MaxUint64
		}
	}
	return count
}

func typeOf[T Element]() C.sdraw_type {
	var zero T
	bySize := C.sdraw_type(bits.TrailingZeros(uint(unsafe.Sizeof(zero))))
	switch any(zero).(type) {
	case float32:
		return C.SDRAW_F32
	case float64:
		return C.SDRAW_F64
	case Float16:
		return C.SDRAW_F16
	case BFloat16:
		return C.SDRAW_BF16
	case bool:
		return C.SDRAW_BOOL
	case int, int8, int16, int32, int64:
		return C.SDRAW_I8 + bySize
	}
	return C.SDRAW_U8 + bySize
}

// A number is a parameter with no axes.
type number struct {
	element C.sdraw_type // F64, I64 or U64; or 0, for a parameter that is no number
	bits    uint64
}

func realNumber(x float64) number { return number{C.SDRAW_F64, math.Float64bits(x)} }

func wholeNumber[T Integer](value T) number {
	if value < 0 {
		return number{C.SDRAW_I64, uint64(int64(value))}
	}
	return number{C.SDRAW_U64, uint64(value)}
}

func numberOf[P Param](given P) number {
	if x, isUsual := any(given).(float64); isUsual { // quicker than the switch
		return realNumber(x)
	}
	switch p := any(given).(type) {
	case float32:
		return realNumber(float64(p))
	case int:
		return wholeNumber(p)
	case int8:
		return wholeNumber(p)
	case int16:
		return wholeNumber(p)
	case int32:
		return wholeNumber(p)
	case int64:
		return wholeNumber(p)
	case uint:
		return wholeNumber(p)
	case uint8:
		return wholeNumber(p)
	case uint16:
		return wholeNumber(p)
	case uint32:
		return wholeNumber(p)
	case uint64:
		return wholeNumber(p)
	}
	return number{}
}

func (n number) real() float64 {
	switch n.element {
	case C.SDRAW_F64:
		return math.Float64frombits(n.bits)
	case C.SDRAW_I64:
		return float64(int64(n.bits))
	}
	return float64(n.bits)
}

func (n number) array() Array { return Array{element: n.element, scalar: n.bits} }

func param[P Param](given P) Array {
	if n := numberOf(given); n.element != 0 {
		return n.array()
	}
	switch p := any(given).(type) {
	case []float32:
		return Shaped(p)
	case []float64:
		return Shaped(p)
	case []int:
		return Shaped(p)
	case []int32:
		return Shaped(p)
	case []int64:
		return Shaped(p)
	case []uint64:
		return Shaped(p)
	case Array:
		if p.element != C.SDRAW_DEFAULT_TYPE {
			return p
		}
	}
	return Array{err: refuse(ErrArgument, "an Array must come from Shaped")}
}

func (a *Array) toC() C.go_param {
	return C.go_param{
		element: a.element,
		rank:    saturated(len(a.shape)),
		scalar:  C.uint64_t(a.scalar),
		data:    first[C.char](a.data),
		shape:   first[C.uint64_t](a.shape),
	}
}

func bytesOf[T Element](values []T) []byte {
	return unsafe.Slice(first[byte](values), len(values)*int(unsafe.Sizeof(*new(T))))
}

// apart returns the input, or a copy if C would overwrite it while it reads it.
func apart[T, U Element](input []T, out []U) []T {
	a, b := bytesOf(input), bytesOf(out)
	aStart, bStart := uintptr(unsafe.Pointer(first[byte](a))), uintptr(unsafe.Pointer(first[byte](b)))
	if len(a) > 0 && aStart < bStart+uintptr(len(b)) && bStart < aStart+uintptr(len(a)) {
		return slices.Clone(input)
	}
	return input
}
