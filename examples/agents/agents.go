//go:build ignore

// An illness spreads among agents that wander. It prints the same bits as agents.cpp and the rest.
//
//	go run examples/agents/agents.go
package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"time"

	"samedraw"
)

const n, days = 10_000, 100

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	start := time.Now()
	root := samedraw.NewState(2026)
	ids, ill := make([]uint64, n), make([]bool, n)
	for i := range n {
		ids[i], ill[i] = uint64(i), i%100 == 0
	}
	agents := must(must(root.DeriveName("agent")).DeriveEach(ids))
	x := make([]float64, n)
	check(samedraw.Normal[float64](0, 1).FillChains(agents, x))

	steps, luck, closeness := make([]float64, n), make([]float64, n), make([]float64, n)
	partners, recovers, illNext := make([]uint64, n), make([]bool, n), make([]bool, n)
	for day := range uint64(days) {
		check(samedraw.Normal[float64](0, 0.1).FillChains(agents, steps))
		for i, step := range steps {
			x[i] += step
		}

		// A contact's luck has an address, so it does not depend on who else met that day.
		check(samedraw.Integers[uint64](0, n).FillChains(agents, partners))
		today := must(root.DeriveName("contact")).Derive(day)
		contacts := must(must(today.DeriveEach(ids)).DeriveEach(partners))
		check(samedraw.Random[float64]().FillChains(contacts, luck))
		check(samedraw.Bernoulli[bool](0.1).FillChains(agents, recovers))

		for i, partner := range partners {
			closeness[i] = -math.Abs(x[i] - x[partner])
		}
		check(samedraw.Exp(closeness))
		for i, partner := range partners {
			illNext[i] = ill[i] && !recovers[i] || ill[partner] && luck[i] < 0.5*closeness[i]
		}
		ill, illNext = illNext, ill
	}
	fmt.Fprintln(os.Stderr, time.Since(start).Milliseconds(), "ms")

	count, sum := 0, 0.0
	for i := range n {
		if ill[i] {
			count++
		}
		sum += x[i]
	}
	fmt.Printf("ill %d\nsum %016x\n%v\n", count, math.Float64bits(sum), must(agents.At(n-1)))
}
