package samedraw

// #include "internal/bridge.h"
import "C"

import (
	"math"
	"runtime"
)

// A Token is what one row of logits gave.
type Token struct {
	ID      int     // its index in the row; or -1, with Err
	Logprob float64 // with [Logprobs]: under the unfiltered logits at temperature 1. Otherwise NaN
	Err     error   // with [Statuses]: what is wrong with the row, whose generator has not moved
}

// A TokenOption is a filter, or a request for more results. Whatever their order in a call, the
// filters apply as [Temperature], [TopK], [TopP] and [MinP]. Each takes a number, or in a batch a
// slice with one for each row. Tokens rank by logit, with ties to the lower id.
type TokenOption func(*tokenRequest)

type tokenRequest struct {
	params             [5]Array // in the order of sdraw_token_request
	logprobs, statuses bool
}

func filter(place int, value Array) TokenOption {
	return func(r *tokenRequest) { r.params[place] = value }
}

// Temperature divides the logits. It is 1 by default, and 0 gives the top token.
func Temperature[P Param](t P) TokenOption { return filter(1, param(t)) }

// TopK keeps the first k ranks. The default, 0, keeps all, and so does -1.
func TopK[P Param](k P) TokenOption { return filter(2, param(k)) }

// TopP keeps ranks until their probabilities reach p. The default is 1, and 0 keeps one.
func TopP[P Param](p P) TokenOption { return filter(3, param(p)) }

// MinP keeps the tokens with at least this share of the top one's probability. The default is 0.
func MinP[P Param](p P) TokenOption { return filter(4, param(p)) }

// Logprobs asks for each [Token]'s Logprob.
func Logprobs() TokenOption { return func(r *tokenRequest) { r.logprobs = true } }

// Statuses lets a bad row fail alone, in its [Token]'s Err. Otherwise it fails the whole call.
func Statuses() TokenOption { return func(r *tokenRequest) { r.statuses = true } }

// SampleLogits picks a language model's next token from one row of logits, which it reads in place.
func SampleLogits[T AnyFloat](rng Source, logits []T, options ...TokenOption) (Token, error) {
	tokens, err := sampleListed([]Source{rng}, Shaped(logits), options)
	if err != nil {
		return Token{ID: -1}, err
	}
	return tokens[0], nil
}

// SampleLogitsBatch takes one row of logits after another, with a generator for each. A row gets
// the token that it would get alone.
func SampleLogitsBatch[S Source, T AnyFloat](rngs []S, logits []T, options ...TokenOption) ([]Token, error) {
	return sampleListed(rngs, inRows(logits, len(rngs)), options)
}

// SampleLogitsChains is [SampleLogitsBatch] with a row for each chain.
func SampleLogitsChains[T AnyFloat](chains *Chains, logits []T, options ...TokenOption) ([]Token, error) {
	if chains == nil {
		return nil, errNil
	}
	return sampleRows(nil, chains.toC(), inRows(logits, chains.Len()), options)
}

func inRows[T AnyFloat](logits []T, rows int) Array {
	return Shaped(logits, rows, max(len(logits)/max(rows, 1), 1))
}

func sampleListed[S Source](rngs []S, logits Array, options []TokenOption) ([]Token, error) {
	var pins runtime.Pinner
	defer pins.Unpin()
	list := make([]*C.sdraw_rng, len(rngs)+1)
	for i, rng := range rngs {
		if Source(rng) != nil {
			list[i] = rng.generator()
		}
		if list[i] == nil {
			return nil, errNil
		}
		pins.Pin(list[i])
	}
	return sampleRows(&list[0], C.sdraw_chains{count: size(rngs)}, logits, options)
}

func sampleRows(list **C.sdraw_rng, chains C.sdraw_chains, logits Array, options []TokenOption) ([]Token, error) {
	request := tokenRequest{params: [5]Array{logits}}
	for _, apply := range options {
		apply(&request)
	}
	var inC C.go_token_request
	for k := range request.params {
		if err := request.params[k].err; err != nil {
			return nil, err
		}
		inC.params[k] = request.params[k].toC()
	}
	rows := int(chains.count)
	ids, logprobs, statuses := make([]int64, rows), make([]float64, rows), make([]uint8, rows)
	out := C.sdraw_tokens{ids: first[C.int64_t](ids)}
	if request.logprobs {
		out.logprobs = first[C.double](logprobs)
	}
	if request.statuses {
		out.statuses = first[C.uint8_t](statuses)
	}
	if err := try(func() C.sdraw_status { return C.go_sample_logits(list, chains, inC, out) }); err != nil {
		return nil, err
	}
	tokens := make([]Token, rows)
	for i := range tokens {
		tokens[i] = Token{ID: int(ids[i]), Logprob: math.NaN()}
		if request.logprobs {
			tokens[i].Logprob = logprobs[i]
		}
		if statuses[i] != C.SDRAW_ROW_OK {
			cause := C.sdraw_row_status_message(C.sdraw_row_status(statuses[i]))
			tokens[i].Err = refuse(ErrParameter, "%s", C.GoString(cause))
		}
	}
	return tokens, nil
}
