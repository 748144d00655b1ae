package samedraw

// #include "internal/bridge.h"
import "C"

import "encoding/binary"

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

// Key returns the first 64 bits of the key that it draws from, which are all of ThreeFry's.
func (b *BitSource) Key() uint64 { return uint64(b.at.key[0]) }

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
