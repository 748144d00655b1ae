package samedraw

// #include "internal/bridge.h"
import "C"

import (
	"iter"
	"strings"
	"unsafe"
)

// Chains are many states that draw together, at vector speed, through [Distribution.FillChains].
// Each gets the values that it would get alone. Like a slice, a copy of a Chains shares its states;
// use [Chains.Clone] for states of their own. The zero value has no chains.
type Chains struct {
	engine C.sdraw_engine
	words  []C.uint64_t
	rows   []C.uint64_t // for a selection, which stored state each chain is; else nil
}

const maxChains = 1 << 40 // below the size at which make panics

// makeChains makes room for count states, and has C write them.
func makeChains(engine C.sdraw_engine, count int, write func(C.sdraw_chains) C.sdraw_status) (*Chains, error) {
	if count < 0 || uint64(count) > maxChains {
		return nil, refuse(ErrSize, "the number of chains must be from 0 to 2^40, not %d", count)
	}
	c := &Chains{engine: engine, words: make([]C.uint64_t, count*wordsOf(engine))}
	return orNil(c, try(func() C.sdraw_status { return write(c.toC()) }))
}

// writeStates has C write packed states at the start of states, and then spreads them out.
func writeStates(engine C.sdraw_engine, states []State, write func(C.sdraw_chains) C.sdraw_status) error {
	width := wordsOf(engine)
	packed := Chains{engine: engine, words: unsafe.Slice(first[C.uint64_t](states), len(states)*width)}
	if err := try(func() C.sdraw_status { return write(packed.toC()) }); err != nil {
		return err
	}
	for i := len(states) - 1; i >= 0; i-- {
		from, to := packed.words[i*width:][:width], &states[i].c
		for k := len(to.words) - 1; k >= 0; k-- {
			var word C.uint64_t
			if k < width {
				word = from[k]
			}
			to.words[k] = word
		}
		to.engine, to.real_type = engine, C.SDRAW_DEFAULT_TYPE
	}
	return nil
}

// NewChains returns a ThreeFry chain for each seed, as [StateAt] gives it. With nil for counters,
// they are all 0.
func NewChains(seeds, counters []uint64) (*Chains, error) {
	return seedChains(C.SDRAW_THREEFRY, seeds, counters)
}

func seedChains(engine C.sdraw_engine, seeds, counters []uint64) (*Chains, error) {
	if counters != nil && len(counters) != len(seeds) {
		return nil, refuse(ErrArgument, "there are %d seeds, but %d counters", len(seeds), len(counters))
	}
	return makeChains(engine, len(seeds), func(out C.sdraw_chains) C.sdraw_status {
		return C.go_chains_seed(first[C.uint64_t](seeds), first[C.uint64_t](counters), out)
	})
}

// ChainsOf returns copies of these states, which must be of one engine.
func ChainsOf(states []State) (*Chains, error) {
	c := new(Chains)
	for i := range states {
		s := &states[i].c
		if i > 0 && s.engine != c.engine {
			return nil, refuse(ErrState, "state %d is not of the same engine as state 0", i)
		}
		c.engine, c.words = s.engine, append(c.words, s.words[:wordsOf(s.engine)]...)
	}
	return c, nil
}

// ParseChains reads the text that every language writes, of one state a line.
func ParseChains(text string) (*Chains, error) {
	var found C.sdraw_chains
	start, length := chars(text), C.size_t(len(text))
	err := try(func() C.sdraw_status { return C.sdraw_chains_from_text(start, length, &found) })
	if err != nil {
		return nil, err
	}
	return makeChains(found.engine, int(found.count), func(out C.sdraw_chains) C.sdraw_status {
		return C.go_chains_from_text(start, length, out)
	})
}

// Len returns the number of chains.
func (c Chains) Len() int {
	if c.rows != nil {
		return len(c.rows)
	}
	return len(c.words) / wordsOf(c.engine)
}

func (c Chains) row(i int) int {
	if c.rows != nil {
		return int(c.rows[i])
	}
	return i
}

func (c Chains) checkIndex(i int) error {
	if i < 0 || i >= c.Len() {
		return refuse(ErrSize, "the index %d is outside %d chains", i, c.Len())
	}
	return nil
}

func (c Chains) state(i int) State {
	s, width := State{C.sdraw_rng{engine: c.engine}}, wordsOf(c.engine)
	copy(s.c.words[:width], c.words[c.row(i)*width:])
	return s
}

// At returns a copy of the state of chain i.
func (c Chains) At(i int) (*State, error) {
	if err := c.checkIndex(i); err != nil {
		return nil, err
	}
	s := c.state(i)
	return &s, nil
}

// Set replaces the state of chain i with another of the same engine.
func (c Chains) Set(i int, s State) error {
	if err := c.checkIndex(i); err != nil {
		return err
	}
	return try(func() C.sdraw_status { return C.go_chains_set(c.toC(), C.size_t(i), s.c) })
}

// All yields each index, with a copy of that chain's state.
func (c Chains) All() iter.Seq2[int, State] {
	return func(yield func(int, State) bool) {
		for i := range c.Len() {
			if !yield(i, c.state(i)) {
				return
			}
		}
	}
}

// Select returns the chains with these indices, in this order. They share their states with c, so
// a draw from either advances both. One that is listed twice draws twice.
func (c Chains) Select(indices []int) (*Chains, error) {
	rows := make([]C.uint64_t, len(indices))
	for k, i := range indices {
		if err := c.checkIndex(i); err != nil {
			return nil, err
		}
		rows[k] = C.uint64_t(c.row(i))
	}
	return &Chains{c.engine, c.words, rows}, nil
}

// Clone returns copies of the states, as chains of their own.
func (c Chains) Clone() (*Chains, error) {
	return makeChains(c.engine, c.Len(), func(out C.sdraw_chains) C.sdraw_status {
		return C.go_chains_copy(c.toC(), out)
	})
}

// Advance skips that many sampling calls of every chain.
func (c Chains) Advance(calls uint64) error { return c.AdvanceEach([]uint64{calls}) }

// AdvanceEach skips calls[i] sampling calls of chain i. A single number serves them all.
func (c Chains) AdvanceEach(calls []uint64) error {
	return try(func() C.sdraw_status {
		return C.go_chains_advance(c.toC(), first[C.uint64_t](calls), size(calls))
	})
}

// Fork returns [State.Fork] of each chain.
func (c Chains) Fork() (*Chains, error) {
	return makeChains(c.engine, c.Len(), func(children C.sdraw_chains) C.sdraw_status {
		return C.go_chains_fork(c.toC(), children)
	})
}

// Derive returns [State.Derive] of each chain.
func (c Chains) Derive(id uint64) (*Chains, error) { return c.DeriveEach([]uint64{id}) }

// DeriveEach returns child ids[i] of chain i. A single chain serves all ids, and a single id all
// chains.
func (c Chains) DeriveEach(ids []uint64) (*Chains, error) {
	return makeChains(c.engine, c.lenWith(len(ids)), func(children C.sdraw_chains) C.sdraw_status {
		return C.go_chains_derive(c.toC(), first[C.uint64_t](ids), size(ids), children)
	})
}

// DeriveName returns [State.DeriveName] of each chain.
func (c Chains) DeriveName(name string) (*Chains, error) {
	return makeChains(c.engine, c.Len(), func(children C.sdraw_chains) C.sdraw_status {
		return C.go_chains_derive_name(c.toC(), chars(name), C.size_t(len(name)), children)
	})
}

// DeriveNames is [Chains.DeriveEach] for names, which must be valid UTF-8.
func (c Chains) DeriveNames(names []string) (*Chains, error) {
	offsets := make([]int64, len(names)+1) // C may not be given pointers that lie in Go's memory
	for i, name := range names {
		offsets[i+1] = offsets[i] + int64(len(name))
	}
	text := strings.Join(names, "")
	return makeChains(c.engine, c.lenWith(len(names)), func(children C.sdraw_chains) C.sdraw_status {
		return C.go_chains_derive_names(c.toC(), first[C.int64_t](offsets), size(names), chars(text), children)
	})
}

func (c Chains) lenWith(steps int) int {
	if c.Len() == 1 {
		return steps
	}
	return c.Len()
}

// String returns the text that every language reads, of one state a line.
func (c Chains) String() string {
	text, _ := c.MarshalText() // C refuses only a want of room
	return string(text)
}

// MarshalText implements [encoding.TextMarshaler].
func (c Chains) MarshalText() ([]byte, error) {
	var length C.size_t
	text := make([]byte, c.Len()*C.SDRAW_TEXT_SIZE+1)
	err := try(func() C.sdraw_status {
		return C.go_chains_to_text(c.toC(), first[C.char](text), size(text), &length)
	})
	return text[:length], err
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Chains) UnmarshalText(text []byte) error {
	read, err := ParseChains(string(text))
	if err == nil {
		*c = *read
	}
	return err
}

func (c Chains) toC() C.sdraw_chains {
	return C.sdraw_chains{
		engine: c.engine,
		count:  C.size_t(c.Len()),
		words:  first[C.uint64_t](c.words),
		rows:   first[C.uint64_t](c.rows),
	}
}
