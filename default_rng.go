package samedraw

// #include "internal/bridge.h"
import "C"

import "strconv"

// DefaultRNG returns the state to use unless you need another engine's numbers: one of ARS, the
// fastest on a CPU. A seed gives the same state in any type.
func DefaultRNG[T Integer](seed T) *State {
	if seed >= 0 {
		return &State{C.sdraw_default_rng(C.uint64_t(seed))}
	}
	s, err := DefaultRNGFromDigits(strconv.FormatInt(int64(seed), 10))
	must(err) // ARS takes any integer of 128 bits
	return s
}

// DefaultRNGFromDigits takes a seed of up to 128 bits in decimal, with or without a minus sign.
func DefaultRNGFromDigits(digits string) (*State, error) { return fromDigits(C.SDRAW_ARS, digits) }

// DefaultRNGFromName takes any valid UTF-8 as the seed. The name "42" is not the seed 42.
func DefaultRNGFromName(name string) (*State, error) {
	s := new(State)
	return orNil(s, try(func() C.sdraw_status {
		return C.sdraw_rng_seed_name(C.SDRAW_ARS, chars(name), C.size_t(len(name)), &s.c)
	}))
}

// DefaultRNGFromEntropy returns a state of ARS, seeded by the operating system.
func DefaultRNGFromEntropy() (*State, error) { return fromEntropy(C.SDRAW_ARS) }

// DefaultChains returns [DefaultRNG] of each seed, as chains that draw together. Each is advanced
// by its counter, unless counters is nil.
func DefaultChains(seeds, counters []uint64) (*Chains, error) {
	return seedChains(C.SDRAW_ARS, seeds, counters)
}
