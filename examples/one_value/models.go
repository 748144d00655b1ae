//go:build ignore

// Four simulations that draw one value at a time. They print the same bits as models.cpp. Each
// float64 around a product keeps Go from fusing it with a sum, as it would on some CPUs.
//
//	go run examples/one_value/models.go
package main

import (
	"fmt"
	"log"
	"math"

	sd "samedraw"
)

const steps = 20_000

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A Gibbs sampler of the density x^2 exp(-x y^2 - y^2 + 2y - 4x). Gives the mean of y.
func gibbs(rng *sd.State) float64 {
	var y, sum float64
	for range steps {
		x := must(sd.Gamma[float64](3, 1/(float64(y*y)+4)).Value(rng))
		y = must(sd.Normal[float64](1/(x+1), 1/math.Sqrt(2*x+2)).Value(rng))
		sum += y
	}
	return sum / steps
}

// Gillespie's method for a population with arrivals and deaths. Gives the time that has passed.
func gillespie(rng *sd.State) float64 {
	var time, alive float64
	for range steps {
		rate := 10 + float64(0.1*alive)
		time += must(sd.Exponential[float64](1 / rate).Value(rng))
		if must(sd.Random[float64]().Value(rng))*rate < 10 {
			alive++
		} else {
			alive--
		}
	}
	return time
}

var (
	messengerChange = []float64{1, -1, 0, 0}
	proteinChange   = []float64{0, 0, 1, -1}
)

// The same for a gene, whose four reactions make and destroy its messengers and its protein.
func gene(rng *sd.State) float64 {
	var time, messengers, proteins float64
	for range steps {
		rates := []float64{2, float64(0.2 * messengers), messengers, float64(0.05 * proteins)}
		total := rates[0] + rates[1] + rates[2] + rates[3]
		time += must(sd.Exponential[float64](1 / total).Value(rng))
		reaction := must(sd.WeightedIndex(rng, rates))
		messengers += messengerChange[reaction]
		proteins += proteinChange[reaction]
	}
	return time
}

// Births and deaths in leaps of time. Gives the mean population.
func tauLeap(rng *sd.State) float64 {
	alive, sum := int64(100), 0.0
	for range steps {
		births := must(sd.Poisson(2 + float64(0.05*float64(alive))).Value(rng))
		alive += births - must(sd.Binomial(alive, 0.08).Value(rng))
		sum += float64(alive)
	}
	return sum / steps
}

func main() {
	fmt.Println("gibbs", gibbs(sd.DefaultRNG(1)))
	fmt.Println("gillespie", gillespie(sd.DefaultRNG(2)))
	fmt.Println("gene", gene(sd.DefaultRNG(3)))
	fmt.Println("tau-leap", tauLeap(sd.DefaultRNG(4)))
}
