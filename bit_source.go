package samedraw

// #include "internal/bridge.h"
import "C"

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"
)

const sourceBuffer = 256

// A BitSource gives an engine's bits, one position a request, for samplers that are not ours. It
// implements [math/rand/v2.Source] and [io.Reader]. Where [CurrentSettings] fails, the calls that
// cannot return an error panic.
type BitSource struct {
	at       C.go_place
	unitMask C.uint64_t
	left     uint // of the blocks, which end the array
	blocks   [sourceBuffer][8]byte
}

// BitSource returns a new source, for one sampling call.
func (s *State) BitSource() *BitSource {
	var source C.sdraw_bit_source
	must(try(func() C.sdraw_status { return C.sdraw_rng_bit_source(&s.c, &source) }))
	return &BitSource{at: C.go_place{engine: source.engine, key: source.key}}
}

// BitSourceAt resumes a ThreeFry source that was saved by its key and position.
func BitSourceAt(key, position uint64) *BitSource {
	b := &BitSource{at: C.go_place{engine: C.SDRAW_THREEFRY, position: C.uint64_t(position)}}
	b.at.key[0] = C.uint64_t(key)
	return b
}

// ParseBitSource resumes a source of any engine from the text of [BitSource.String].
func ParseBitSource(text string) (*BitSource, error) {
	b := new(BitSource)
	return orNil(b, b.UnmarshalText([]byte(text)))
}

// String returns all that there is to save, as a text that Rust reads too: KEY:POSITION, then the
// engine's number and the rest of the key unless the engine is ThreeFry.
func (b BitSource) String() string {
	text := fmt.Sprintf("%016x:%016x", b.at.key[0], b.at.position)
	if b.at.engine == C.SDRAW_THREEFRY {
		return text
	}
	return fmt.Sprintf("%s:%016x:%016x:%016x", text, b.at.engine, b.at.key[1], b.at.key[2])
}

// MarshalText implements [encoding.TextMarshaler].
func (b BitSource) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (b *BitSource) UnmarshalText(text []byte) error {
	if b == nil {
		return errNil
	}
	var words [5]C.uint64_t
	fields := strings.Split(strings.TrimSpace(string(text)), ":")
	for i, digits := range fields {
		word, err := strconv.ParseUint(digits, 16, 64)
		if err != nil || len(digits) != 16 || len(fields) != 2 && len(fields) != len(words) {
			return refuse(ErrState,
				"a bit source must be 2 or 5 words of 16 hexadecimal digits, joined by colons")
		}
		words[i] = C.uint64_t(word)
	}
	var read BitSource
	read.at.engine, read.at.position = C.sdraw_engine(min(words[2], math.MaxInt32)), words[1]
	read.at.key = [...]C.uint64_t{words[0], words[3], words[4]}
	if err := read.peek(first[C.char](read.blocks[:]), 0); err != nil { // C checks the engine
		return err
	}
	*b = read
	return nil
}

// Key returns the key of a ThreeFry source, for [BitSourceAt]. It panics on any other engine, whose
// key does not fit: save such a source as its text.
func (b *BitSource) Key() uint64 { return threeFryKey(b.at.engine, b.at.key[0]) }

// Position returns the number of positions used so far.
func (b *BitSource) Position() uint64 { return uint64(b.at.position) }

// SetPosition goes forward or back to any position.
func (b *BitSource) SetPosition(position uint64) { b.at.position, b.left = C.uint64_t(position), 0 }

// Uint64 returns the next value, as [Bits] gives it.
func (b *BitSource) Uint64() uint64 {
	if b.left == 0 {
		b.refill()
	}
	block := binary.LittleEndian.Uint64(b.blocks[sourceBuffer-b.left][:])
	b.left--
	b.at.position++
	return block
}

// Uint32 returns the next value, as [Bits] gives it.
func (b *BitSource) Uint32() uint32 {
	block := b.Uint64()
	return uint32(block>>32) ^ uint32(block)
}

// Float64 returns the next value, as [Random] gives it.
func (b *BitSource) Float64() float64 {
	block := b.Uint64()
	return float64(int64(block&uint64(b.unitMask)>>11)) * 0x1p-53
}

// Read fills p with little-endian uint64s. What is left of the last one is dropped.
func (b *BitSource) Read(p []byte) (int, error) {
	if err := b.peek(first[C.char](p), size(p)); err != nil {
		return 0, err
	}
	b.SetPosition(b.Position() + (uint64(len(p))+7)/8)
	return len(p), nil
}

func (b *BitSource) refill() {
	must(b.peek(first[C.char](b.blocks[:]), 8*sourceBuffer))
	b.left = sourceBuffer
}

// peek writes the next bytes, and leaves the position as it is.
func (b *BitSource) peek(out *C.char, bytes C.size_t) error {
	return try(func() C.sdraw_status { return C.go_source_bytes(b.at, out, bytes, &b.unitMask) })
}
