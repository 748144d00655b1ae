package samedraw

// #include "internal/bridge.h"
import "C"

import (
	"strconv"
	"strings"
)

// A State is a key, and a count of the sampling calls made. Copy it with *rng. [DefaultRNG] gives
// one of the engine ARS, and [NewState] one of ThreeFry. The zero State is NewState(0).
type State struct {
	c C.sdraw_rng
}

var engines = func() (all [C.SDRAW_ENGINE_COUNT]*C.sdraw_engine_info) {
	for engine := range all {
		all[engine] = C.sdraw_describe_engine(C.sdraw_engine(engine))
	}
	return all
}()

func wordsOf(engine C.sdraw_engine) int { return int(engines[engine].words) }

// NewState returns the ThreeFry state that seed gives.
func NewState(seed uint64) *State { return StateAt(seed, 0) }

// StateAt returns the ThreeFry state with this key and counter.
func StateAt(key, counter uint64) *State {
	s := &State{C.sdraw_rng{engine: C.SDRAW_THREEFRY}}
	s.c.words[0], s.c.words[1] = C.uint64_t(key), C.uint64_t(counter)
	return s
}

// NewStateSigned takes -2^31 to -1 as seed + 2^32, as JAX does. Anything lower is refused.
func NewStateSigned(seed int64) (*State, error) {
	return fromDigits(C.SDRAW_THREEFRY, strconv.FormatInt(seed, 10))
}

// NewStateFromEntropy returns a ThreeFry state seeded by the operating system.
func NewStateFromEntropy() (*State, error) { return fromEntropy(C.SDRAW_THREEFRY) }

func fromDigits(engine C.sdraw_engine, digits string) (*State, error) {
	s, terminated := new(State), strings.ReplaceAll(digits, "\x00", "?")+"\x00"
	return orNil(s, try(func() C.sdraw_status {
		return C.sdraw_rng_seed_digits(engine, chars(terminated), &s.c)
	}))
}

func fromEntropy(engine C.sdraw_engine) (*State, error) {
	s := new(State)
	return orNil(s, try(func() C.sdraw_status { return C.sdraw_rng_seed_from_entropy(engine, &s.c) }))
}

// ParseState reads the text that every language writes.
func ParseState(text string) (*State, error) {
	s := new(State)
	return orNil(s, s.UnmarshalText([]byte(text)))
}

// Key returns the key of a ThreeFry state, for [StateAt]. Draws never change it. It panics on any
// other engine, whose key does not fit: save such a state as its text.
func (s State) Key() uint64 { return threeFryKey(s.c.engine, s.c.words[0]) }

// A part of another engine's key would pass for ThreeFry's, and resume an unrelated stream.
func threeFryKey(engine C.sdraw_engine, word C.uint64_t) uint64 {
	if engine != C.SDRAW_THREEFRY {
		panic(refuse(ErrState, "only ThreeFry's key fits in a uint64: "+
			"save this with String, and resume it with ParseState or ParseBitSource"))
	}
	return uint64(word)
}

// Counter returns the number of sampling calls made so far.
func (s State) Counter() uint64 { return uint64(s.c.words[wordsOf(s.c.engine)-1]) }

// Advance skips that many sampling calls.
func (s *State) Advance(calls uint64) { C.sdraw_rng_advance(&s.c, C.uint64_t(calls)) }

// SplitChains returns count independent states as chains that draw together, for one sampling call.
func (s *State) SplitChains(count int) (*Chains, error) {
	if s == nil {
		return nil, errNil
	}
	return makeChains(s.c.engine, count, s.split)
}

// Split fills children with the states of [State.SplitChains].
func (s *State) Split(children []State) error {
	if s == nil {
		return errNil
	}
	return writeStates(s.c.engine, children, s.split)
}

func (s *State) split(children C.sdraw_chains) C.sdraw_status { return C.go_split(&s.c, children) }

// Fork returns a state for a loop whose number of draws is not known, for one sampling call.
func (s *State) Fork() *State {
	child := new(State)
	C.sdraw_rng_fork(&s.c, &child.c)
	return child
}

// Derive returns a child by number: the same whatever s has drawn.
func (s State) Derive(id uint64) *State {
	child := new(State)
	C.sdraw_rng_derive(&s.c, C.uint64_t(id), &child.c)
	return child
}

// DeriveName returns a child by name, which must be valid UTF-8.
func (s State) DeriveName(name string) (*State, error) {
	child := new(State)
	return orNil(child, try(func() C.sdraw_status {
		return C.sdraw_rng_derive_name(&s.c, chars(name), C.size_t(len(name)), &child.c)
	}))
}

// DeriveEach returns the child of each id, as chains that draw together.
func (s State) DeriveEach(ids []uint64) (*Chains, error) { return s.asChains().DeriveEach(ids) }

// DeriveNames returns the child of each name, as chains that draw together.
func (s State) DeriveNames(names []string) (*Chains, error) { return s.asChains().DeriveNames(names) }

func (s *State) asChains() Chains {
	return Chains{engine: s.c.engine, words: s.c.words[:wordsOf(s.c.engine)]}
}

// DeriveMany fills children with the states of [State.DeriveEach].
func (s State) DeriveMany(ids []uint64, children []State) error {
	if len(ids) != len(children) {
		return refuse(ErrArgument, "there are %d ids, but %d children", len(ids), len(children))
	}
	return writeStates(s.c.engine, children, func(out C.sdraw_chains) C.sdraw_status {
		return C.go_chains_derive(s.asChains().toC(), first[C.uint64_t](ids), size(ids), out)
	})
}

// String returns the text that every language reads.
func (s State) String() string { return textOf(&s.c) }

// MarshalText implements [encoding.TextMarshaler].
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *State) UnmarshalText(text []byte) error {
	if s == nil {
		return errNil
	}
	var read C.sdraw_rng
	err := try(func() C.sdraw_status {
		return C.sdraw_rng_from_text(chars(string(text)), size(text), &read)
	})
	if err != nil {
		return err
	}
	if engine := engines[read.engine]; !engine.counts_calls {
		return refuse(ErrState, "the text is of the engine %s, which a State cannot hold",
			C.GoString(engine.prefix))
	}
	s.c = read
	return nil
}

func textOf(rng *C.sdraw_rng) string {
	var text [C.SDRAW_TEXT_SIZE]C.char
	C.sdraw_rng_to_text(rng, &text[0])
	return C.GoString(&text[0])
}

func (s *State) generator() *C.sdraw_rng {
	if s == nil {
		return nil
	}
	return &s.c
}

func (*State) threeFry() {}

// A Key is JAX's stateless key, with JAX's first word as the high one. Split it or draw from it,
// never both: its values are its children's keys.
type Key uint64

// FoldIn returns child number data.
func (k Key) FoldIn(data uint64) Key {
	return Key(C.sdraw_key_fold_in(k.toC(), C.uint64_t(data)).bits)
}

// Split fills children with the first children of k.
func (k Key) Split(children []Key) error {
	return try(func() C.sdraw_status {
		return C.sdraw_key_split(k.toC(), first[C.sdraw_key](children), size(children))
	})
}

func (k Key) toC() C.sdraw_key { return C.sdraw_key{bits: C.uint64_t(k)} }

func (k Key) generator() *C.sdraw_rng {
	rng := &C.sdraw_rng{engine: C.SDRAW_THREEFRY_KEY}
	rng.words[0] = C.uint64_t(k)
	return rng
}

func (Key) threeFry() {}
