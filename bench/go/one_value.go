// The programs of models.go, beside the same on math/rand/v2 and, for what that lacks, gonum.
package main

import "C"

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"samedraw"
)

var result float64 // so that no work is dropped

// Each run has a new seed, so that the CPU cannot learn its branches.
func runOurs(repeats C.int, model func(*samedraw.State) float64) {
	for range repeats {
		result = model(samedraw.DefaultRNG(peer.Uint64()))
	}
}

//export our_gibbs
func our_gibbs(repeats C.int) { runOurs(repeats, gibbs) }

//export our_gillespie
func our_gillespie(repeats C.int) { runOurs(repeats, gillespie) }

//export our_gene
func our_gene(repeats C.int) { runOurs(repeats, gene) }

//export our_tau_leap
func our_tau_leap(repeats C.int) { runOurs(repeats, tauLeap) }

//export usual_gibbs
func usual_gibbs(repeats C.int) {
	var y, total float64
	for range int(repeats) * steps {
		x := distuv.Gamma{Alpha: 3, Beta: y*y + 4, Src: peerPCG}.Rand()
		y = 1/(x+1) + peer.NormFloat64()/math.Sqrt(2*x+2)
		total += y
	}
	result = total
}

//export usual_gillespie
func usual_gillespie(repeats C.int) {
	var time, alive float64
	for range int(repeats) * steps {
		rate := 10 + 0.1*alive
		time += peer.ExpFloat64() / rate
		if peer.Float64()*rate < 10 {
			alive++
		} else {
			alive--
		}
	}
	result = time
}

//export usual_gene
func usual_gene(repeats C.int) {
	var time, messengers, proteins float64
	reactions := distuv.NewCategorical([]float64{1, 1, 1, 1}, peerPCG)
	for range int(repeats) * steps {
		rates := []float64{2, 0.2 * messengers, messengers, 0.05 * proteins}
		time += peer.ExpFloat64() / (rates[0] + rates[1] + rates[2] + rates[3])
		reactions.ReweightAll(rates)
		reaction := int(reactions.Rand())
		messengers += messengerChange[reaction]
		proteins += proteinChange[reaction]
	}
	result = time
}

//export usual_tau_leap
func usual_tau_leap(repeats C.int) {
	alive, total := 100.0, 0.0
	for range int(repeats) * steps {
		births := distuv.Poisson{Lambda: 2 + 0.05*alive, Src: peerPCG}.Rand()
		alive += births - distuv.Binomial{N: alive, P: 0.08, Src: peerPCG}.Rand()
		total += alive
	}
	result = total
}
