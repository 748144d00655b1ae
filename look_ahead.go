package samedraw

// A call into C costs several cheap values. So for a busy state of ARS, C draws the standard values
// of many calls ahead. They lie outside the states and are found by key and counter, so a state may
// be copied, compared, advanced or parsed without regard to them.

// #include "internal/bridge.h"
import "C"

import (
	"math"
	"math/bits"
	"sync/atomic"
)

const (
	runLength = C.GO_LOOK_AHEAD
	mostShift = 2
	golden    = 0x9E3779B97F4A7C15 // 2^64 over the golden ratio, which scatters whole numbers
)

// A run holds one sampler's values at the counters first + i<<shift: a loop that takes turns between
// two samplers needs only every other value of each.
//
// All goroutines share it under a sequence lock: a reader keeps what it read only if the version
// stayed the same.
type run struct {
	version          atomic.Uint64 // 0 while it is empty, and odd while it is written
	low, high, shape atomic.Uint64 // the key's halves, and the bits of a gamma's shape
	first, shift     atomic.Uint64
	values           [runLength]atomic.Uint64
}

var randomRuns, exponentialRuns, normalRuns, gammaRuns [256]run

// drawAhead makes the state's next call, for the samplers that only scale and shift a standard
// value. It leaves to C the parameters that could overflow or be refused. Those of a distribution
// with arrays read as 0 here.
func (s *State) drawAhead(h heading, a, b uint64) (float64, bool) {
	const tame = 0x1p120
	runs, shape, loc, scale := &randomRuns, 0.0, 0.0, 1.0
	switch h.kind {
	case C.SDRAW_RANDOM:
	case C.SDRAW_EXPONENTIAL:
		runs, scale = &exponentialRuns, h.numberAt(0, a).real()
	case C.SDRAW_NORMAL:
		runs, loc, scale = &normalRuns, h.numberAt(0, a).real(), h.numberAt(1, b).real()
	case C.SDRAW_GAMMA:
		runs, shape, scale = &gammaRuns, h.numberAt(0, a).real(), h.numberAt(1, b).real()
		if !(shape >= 1 && shape < tame) { // below 1, the scale is not the last step
			return 0, false
		}
	default:
		return 0, false
	}
	if !(scale > 0 && scale < tame && loc > -tame && loc < tame) {
		return 0, false
	}

	low, high, counter := uint64(s.c.words[0]), uint64(s.c.words[1]), uint64(s.c.words[2])
	r := &runs[uint8(low^math.Float64bits(shape)*golden>>56)]
	version := r.version.Load()
	isOwn := version != 0 && r.low.Load() == low && r.high.Load() == high &&
		r.shape.Load() == math.Float64bits(shape)
	ahead, shift := counter-r.first.Load(), int(r.shift.Load())
	var standard uint64
	found := false
	if at := bits.RotateLeft64(ahead, -shift); isOwn && at < runLength { // huge between the steps
		standard = r.values[at].Load()
		found = version&1 == 0 && r.version.Load() == version
	} else if isOwn && ahead < 2*runLength<<shift {
		standard, found = r.refill(version, s, h.kind, shape, min(shift, bits.TrailingZeros64(ahead)))
	} else if mayClaimRun(counter) {
		standard, found = r.refill(version, s, h.kind, shape, mostShift)
	}
	if !found {
		return 0, false
	}
	s.c.words[2]++
	// The conversion forbids a fused multiply-add.
	return float64(math.Float64frombits(standard)*scale) + loc, true
}

// mayClaimRun is true for one counter in 256, at no regular step. So states that draw little, or
// that are too many to have a run each, waste few values.
func mayClaimRun(counter uint64) bool { return (counter+1)*golden>>56 == 0 }

// refill returns the first of the new values. It gives way to any other writer.
func (r *run) refill(version uint64, s *State, kind C.sdraw_kind, shape float64, shift int) (uint64, bool) {
	if version&1 != 0 || !r.version.CompareAndSwap(version, version+1) {
		return 0, false
	}
	values := first[C.double](r.values[:])
	if C.go_look_ahead(&s.c, kind, C.double(shape), C.uint64_t(1)<<shift, values) != C.SDRAW_OK {
		r.version.Store(version) // C wrote nothing
		return 0, false
	}
	r.low.Store(uint64(s.c.words[0]))
	r.high.Store(uint64(s.c.words[1]))
	r.shape.Store(math.Float64bits(shape))
	r.first.Store(uint64(s.c.words[2]))
	r.shift.Store(uint64(shift))
	standard := r.values[0].Load()
	r.version.Store(version + 2)
	return standard, true
}
