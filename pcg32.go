package samedraw

// #include "internal/bridge.h"
import "C"

import "math/bits"

// A PCG32 is a state of the sequential engine: PCG-XSH-RR with 64 bits, and perhaps a spare normal.
// A fill equals the same scalar calls one after another, and leaves the same state, but for
// normals that keep no spare: [NormalPairs], and those of any type but float64.
// It implements [math/rand/v2.Source]. The zero PCG32 has the state 0 and the increment 1.
type PCG32 struct {
	c C.sdraw_rng // its first words are the state and the increment
}

func pcg32Of(typed C.sdraw_pcg32) *PCG32 { return &PCG32{C.sdraw_rng_of_pcg32(&typed)} }

// The named purposes of [PCG32Stream]. Any other number will do too.
const (
	PurposeInit     = C.SDRAW_PURPOSE_INIT
	PurposeDropout  = C.SDRAW_PURPOSE_DROPOUT
	PurposeShuffle  = C.SDRAW_PURPOSE_SHUFFLE
	PurposeSample   = C.SDRAW_PURPOSE_SAMPLE
	PurposeMutation = C.SDRAW_PURPOSE_MUTATION
)

// NewPCG32 returns the generator that seed gives, with seq 54.
func NewPCG32(seed uint64) *PCG32 { return NewPCG32Seq(seed, C.SDRAW_PCG32_DEFAULT_SEQ) }

// NewPCG32Seq also takes seq. Nearby values give related streams: workers should use [PCG32Stream].
func NewPCG32Seq(seed, seq uint64) *PCG32 {
	return pcg32Of(C.sdraw_pcg32_seed(C.uint64_t(seed), C.uint64_t(seq)))
}

// PCG32Stream returns a generator of its own for each purpose.
func PCG32Stream(seed, purpose uint64) *PCG32 {
	return pcg32Of(C.sdraw_pcg32_stream(C.uint64_t(seed), C.uint64_t(purpose)))
}

// PCG32ChildSeed returns the seed that [PCG32Stream] uses.
func PCG32ChildSeed(seed, purpose uint64) uint64 {
	return uint64(C.sdraw_pcg32_child_seed(C.uint64_t(seed), C.uint64_t(purpose)))
}

// ParsePCG32 reads the text that every language writes.
func ParsePCG32(text string) (*PCG32, error) {
	p := new(PCG32)
	return orNil(p, p.UnmarshalText([]byte(text)))
}

// Uint32 and the four after it are in Go, because a call to C would cost ten times the work.

// Uint32 returns one output.
func (p *PCG32) Uint32() uint32 {
	old := p.c.words[0]
	p.c.words[0] = old*C.SDRAW_PCG32_MULTIPLIER + (p.c.words[1] | 1) // odd in the zero value too
	return bits.RotateLeft32(uint32((old>>18^old)>>27), -int(old>>59))
}

// Uint64 returns two outputs, the first as the low word.
func (p *PCG32) Uint64() uint64 { return uint64(p.Uint32()) | uint64(p.Uint32())<<32 }

// Float32 is uniform on [0, 1), from one output.
func (p *PCG32) Float32() float32 { return float32(p.Uint32()>>8) * 0x1p-24 }

// Float64 is uniform on [0, 1), from two outputs.
func (p *PCG32) Float64() float64 {
	return float64(int64(p.Uint32()>>5)<<26|int64(p.Uint32()>>6)) * 0x1p-53
}

// Below returns an integer below bound, which must be from 1 to 2^32, without bias.
func (p *PCG32) Below(bound uint64) (uint32, error) {
	if bound == 0 || bound > 1<<32 {
		return 0, refuse(ErrParameter, "below: the bound must be from 1 to 2^32, not %d", bound)
	}
	output, n := p.Uint32(), uint32(bound)
	if n == 0 {
		return output, nil
	}
	for output < n && output < -n%n {
		output = p.Uint32()
	}
	return output % n, nil
}

// NormFloat64 returns a standard normal: the spare, or the first of a new pair.
func (p *PCG32) NormFloat64() float64 { return float64(C.go_pcg32_normal(p.toC())) }

// Advance skips outputs in logarithmic time, mod 2^64: math.MaxUint64 goes one back.
func (p *PCG32) Advance(outputs uint64) { C.sdraw_rng_advance(p.toC(), C.uint64_t(outputs)) }

// String returns the text that every language reads.
func (p PCG32) String() string { return textOf(p.toC()) }

// MarshalText implements [encoding.TextMarshaler].
func (p PCG32) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *PCG32) UnmarshalText(text []byte) error {
	if p == nil {
		return errNil
	}
	var read C.sdraw_pcg32
	err := try(func() C.sdraw_status {
		return C.sdraw_pcg32_from_text(chars(string(text)), size(text), &read)
	})
	if err == nil {
		*p = *pcg32Of(read)
	}
	return err
}

func (p *PCG32) toC() *C.sdraw_rng {
	if p.c.words[1] == 0 { // the zero value
		*p = *pcg32Of(C.sdraw_pcg32{state: p.c.words[0], inc: 1})
	}
	return &p.c
}

func (p *PCG32) generator() *C.sdraw_rng {
	if p == nil {
		return nil
	}
	return p.toC()
}
