// Package samedraw draws random numbers that are the same bits in every language, on every CPU,
// for any number of threads and any cut of an array.
//
// A [Distribution] fills a slice from a [State], a [Key] or a [PCG32]:
//
//	rng := samedraw.DefaultRNG(42)
//	x := make([]float32, 3)
//	err := samedraw.Uniform[float32](0, 1).Fill(rng, x)
//
// [Distribution.Value] gives one value at a time, and [Chains] draw for many states at once.
//
// After an error, the state and the output are as they were. Whatever a draw advances is for one
// goroutine at a time; keys, distributions and a [Draw] may be shared. docs/go.md is the guide.
package samedraw

/*
#cgo noescape go_fill
#cgo nocallback go_fill
#cgo noescape go_quantiles
#cgo nocallback go_quantiles
#cgo noescape go_value
#cgo nocallback go_value
#cgo noescape go_look_ahead
#cgo nocallback go_look_ahead
#cgo noescape sdraw_rng_weighted_index
#cgo nocallback sdraw_rng_weighted_index
#cgo noescape go_chains_fill
#cgo nocallback go_chains_fill
#cgo noescape go_read
#cgo nocallback go_read
#cgo noescape sdraw_rng_derive
#cgo nocallback sdraw_rng_derive
#cgo noescape sdraw_rng_derive_name
#cgo nocallback sdraw_rng_derive_name
#cgo noescape sdraw_rng_bit_source
#cgo nocallback sdraw_rng_bit_source
#include "internal/bridge.h"
*/
import "C"

import (
	"embed"
	"math"
	"unsafe"

	_ "samedraw/include"
	_ "samedraw/src"
)

// Without this, `go mod vendor` would leave the file out, and the build cache miss its changes.
//
//go:embed internal/bridge.h
var _ embed.FS

// Settings say how the library computes. They change no bit of any result.
type Settings struct {
	ISA     string // "portable", "avx2", "avx512" or "neon"
	Threads int    // the most that one call uses
}

// CurrentSettings fails, as every sampler then does, if one of the SAMEDRAW_ environment variables
// cannot be followed.
func CurrentSettings() (Settings, error) {
	var found C.sdraw_settings
	err := try(func() C.sdraw_status { return C.sdraw_get_settings(&found) })
	return Settings{C.GoString(found.isa), int(found.threads)}, err
}

// SetThreads limits the threads that one large fill starts. 0 means as many as the process may use.
func SetThreads(threads int) error {
	return try(func() C.sdraw_status { return C.sdraw_set_threads(saturated(threads)) })
}

func saturated(n int) C.int {
	return C.int(max(math.MinInt32, min(n, math.MaxInt32)))
}

// first points to a slice's items as the C type that has their layout.
func first[To, From any](items []From) *To {
	return (*To)(unsafe.Pointer(unsafe.SliceData(items)))
}

func size[T any](items []T) C.size_t { return C.size_t(len(items)) }

// chars points to a string's bytes, which have no terminator. It is never nil.
func chars(text string) *C.char {
	if text == "" {
		text = "\x00"
	}
	return (*C.char)(unsafe.Pointer(unsafe.StringData(text)))
}
