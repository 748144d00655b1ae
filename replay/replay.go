// Package replay gives the numbers that NumPy, Python, R and PyTorch give for a seed.
//
//	rng, err := replay.New(replay.R, 42) // set.seed(42)
//	x := make([]float64, 3)
//	err = rng.Normal(x, 0, 1)            // rnorm(3)
//
// A call gives what the original's call gives, and leaves the stream where that does. What cannot be
// matched is an error, in one of the classes of package samedraw, and leaves the stream as it was.
// docs/replay.md has the table of calls, and says how close normals are.
package replay

/*
#include "../include/samedraw/replay.h"

// These take a char *. Given a void *, cgo would refuse an array in a struct that holds pointers.
static sdraw_status go_random(sdraw_replay *r, sdraw_type type, char *out, size_t count) {
	return sdraw_replay_random(r, type, out, count);
}
static sdraw_status go_uniform(sdraw_replay *r, sdraw_type type, char *out, size_t count, double low, double high) {
	return sdraw_replay_uniform(r, type, out, count, low, high);
}
static sdraw_status go_normal(sdraw_replay *r, sdraw_type type, char *out, size_t count, double loc, double scale) {
	return sdraw_replay_normal(r, type, out, count, loc, scale);
}
*/
import "C"

import (
	"fmt"
	"runtime"
	"slices"
	"unsafe"

	"samedraw"
	_ "samedraw/src/replay"
)

// An Original is the library whose numbers a [Replay] gives.
type Original int

// The originals.
const (
	NumPy       Original = C.SDRAW_REPLAY_NUMPY        // numpy.random.default_rng
	NumPyLegacy Original = C.SDRAW_REPLAY_NUMPY_LEGACY // numpy.random.seed and RandomState
	Python      Original = C.SDRAW_REPLAY_PYTHON       // random.seed
	R           Original = C.SDRAW_REPLAY_R            // set.seed, from R 3.6 on
	RRounding   Original = C.SDRAW_REPLAY_R_ROUNDING   // the same before R 3.6
	Torch       Original = C.SDRAW_REPLAY_TORCH        // torch.manual_seed, on a CPU
	TorchCUDA   Original = C.SDRAW_REPLAY_TORCH_CUDA   // the same, on an NVIDIA GPU
)

// String returns its name, such as "numpy_legacy".
func (o Original) String() string { return C.GoString(C.sdraw_replay_name(C.sdraw_original(o))) }

// A Replay is a stream of another library's numbers, for one goroutine at a time. A copy goes on alike.
type Replay struct{ c C.sdraw_replay }

var classes = map[C.sdraw_status]error{
	C.SDRAW_ERROR_ARGUMENT: samedraw.ErrArgument, C.SDRAW_ERROR_PARAMETER: samedraw.ErrParameter,
	C.SDRAW_ERROR_TYPE: samedraw.ErrType, C.SDRAW_ERROR_SIZE: samedraw.ErrSize,
	C.SDRAW_ERROR_STATE: samedraw.ErrState, C.SDRAW_ERROR_MEMORY: samedraw.ErrMemory,
	C.SDRAW_ERROR_SYSTEM: samedraw.ErrSystem,
}

// try makes a call to C. A failure's cause belongs to the thread, so it stays there to read it.
func try(call func() C.sdraw_status) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if status := call(); status != C.SDRAW_OK {
		return fmt.Errorf("%w: %s", classes[status], C.GoString(C.sdraw_last_error()))
	}
	return nil
}

func made(write func(*C.sdraw_replay) C.sdraw_status) (*Replay, error) {
	r := new(Replay)
	if err := try(func() C.sdraw_status { return write(&r.c) }); err != nil {
		return nil, err
	}
	return r, nil
}

func at[T any](items []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(items)) }

// New returns the stream that the original gives for this seed.
func New(original Original, seed int64) (*Replay, error) {
	return made(func(r *C.sdraw_replay) C.sdraw_status {
		return C.sdraw_replay_seed(r, C.sdraw_original(original), C.int64_t(seed))
	})
}

// FromWords is [New] for a seed of any size, lowest 32 bits first, or for NumPy's seed that is a list.
func FromWords(original Original, words []uint32) (*Replay, error) {
	return made(func(r *C.sdraw_replay) C.sdraw_status {
		return C.sdraw_replay_seed_words(r, C.sdraw_original(original), (*C.uint32_t)(at(words)), C.size_t(len(words)))
	})
}

// Load goes on from the integers of a state that the original saved, such as .Random.seed. The spare
// is nil, or the normal that Python or NumPy's legacy generator had cached.
func Load(original Original, saved []int64, spare *float64) (*Replay, error) {
	var normal *C.double
	if spare != nil { // cgo refuses a pointer into memory that holds pointers
		copied := C.double(*spare)
		normal = &copied
	}
	return made(func(r *C.sdraw_replay) C.sdraw_status {
		return C.sdraw_replay_load(r, C.sdraw_original(original), (*C.int64_t)(at(saved)), C.size_t(len(saved)), normal)
	})
}

// Parse reads the text of a stream, from any language.
func Parse(text string) (*Replay, error) {
	terminated := append([]byte(text), 0)
	return made(func(r *C.sdraw_replay) C.sdraw_status {
		return C.sdraw_replay_from_text(r, (*C.char)(at(terminated)), C.size_t(len(text)))
	})
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Replay) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*r = *parsed
	}
	return err
}

// MarshalText implements [encoding.TextMarshaler].
func (r Replay) MarshalText() ([]byte, error) {
	text := make([]byte, C.SDRAW_REPLAY_TEXT_SIZE)
	err := try(func() C.sdraw_status { return C.sdraw_replay_to_text(&r.c, (*C.char)(at(text))) })
	return text[:slices.Index(text, 0)], err
}

// String returns the text that every language reads. It is empty for the zero value.
func (r Replay) String() string {
	text, _ := r.MarshalText()
	return string(text)
}

// Original says whose numbers these are.
func (r *Replay) Original() Original { return Original(r.c.original) }

// SetCard names the GPU for [TorchCUDA], whose draws of over 1,024 values depend on it.
func (r *Replay) SetCard(multiprocessors, threadsPerMultiprocessor int) error {
	return try(func() C.sdraw_status {
		return C.sdraw_replay_set_card(&r.c, C.int64_t(multiprocessors), C.int64_t(threadsPerMultiprocessor))
	})
}

func realType[T float32 | float64]() C.sdraw_type {
	if unsafe.Sizeof(T(0)) == 4 {
		return C.SDRAW_F32
	}
	return C.SDRAW_F64
}

func random[T float32 | float64](r *Replay, out []T) error {
	return try(func() C.sdraw_status { return C.go_random(&r.c, realType[T](), (*C.char)(at(out)), C.size_t(len(out))) })
}

func uniform[T float32 | float64](r *Replay, out []T, low, high float64) error {
	return try(func() C.sdraw_status {
		return C.go_uniform(&r.c, realType[T](), (*C.char)(at(out)), C.size_t(len(out)), C.double(low), C.double(high))
	})
}

func normal[T float32 | float64](r *Replay, out []T, loc, scale float64) error {
	return try(func() C.sdraw_status {
		return C.go_normal(&r.c, realType[T](), (*C.char)(at(out)), C.size_t(len(out)), C.double(loc), C.double(scale))
	})
}

// Random fills out with uniforms in [0, 1).
func (r *Replay) Random(out []float64) error { return random(r, out) }

// Random32 is [Replay.Random] in float32, which is PyTorch's default. The type changes the numbers.
func (r *Replay) Random32(out []float32) error { return random(r, out) }

// Uniform fills out with uniforms from low to high.
func (r *Replay) Uniform(out []float64, low, high float64) error { return uniform(r, out, low, high) }

// Uniform32 is [Replay.Uniform] in float32, for PyTorch.
func (r *Replay) Uniform32(out []float32, low, high float64) error { return uniform(r, out, low, high) }

// Normal fills out with normals of mean loc and standard deviation scale.
func (r *Replay) Normal(out []float64, loc, scale float64) error { return normal(r, out, loc, scale) }

// Normal32 is [Replay.Normal] in float32, for PyTorch.
func (r *Replay) Normal32(out []float32, loc, scale float64) error { return normal(r, out, loc, scale) }

// Integers fills out with integers from low to high-1.
func (r *Replay) Integers(out []int64, low, high int64) error {
	return try(func() C.sdraw_status {
		return C.sdraw_replay_integers(&r.c, (*C.int64_t)(at(out)), C.size_t(len(out)), C.int64_t(low), C.int64_t(high))
	})
}

// Permutation fills out with 0 to len(out)-1, in the order in which a shuffle leaves them.
func (r *Replay) Permutation(out []int64) error {
	return try(func() C.sdraw_status {
		return C.sdraw_replay_permutation(&r.c, (*C.int64_t)(at(out)), C.size_t(len(out)))
	})
}

// Shuffle shuffles the items in place.
func Shuffle[T any](r *Replay, items []T) error {
	order := make([]int64, len(items))
	if err := r.Permutation(order); err != nil {
		return err
	}
	before := slices.Clone(items)
	for place, index := range order {
		items[place] = before[index]
	}
	return nil
}

// Choice fills out with indices from 0 to population-1. Weights is nil, or has one for each index.
func (r *Replay) Choice(out []int64, population int64, replace bool, weights []float64) error {
	if weights != nil && int64(len(weights)) != population {
		return fmt.Errorf("%w: there must be %d weights, not %d", samedraw.ErrArgument, population, len(weights))
	}
	return try(func() C.sdraw_status {
		return C.sdraw_replay_choice(&r.c, (*C.int64_t)(at(out)), C.size_t(len(out)), C.int64_t(population),
			C.bool(replace), (*C.double)(at(weights)))
	})
}
