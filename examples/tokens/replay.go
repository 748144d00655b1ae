//go:build ignore

// Samples a request's tokens again, from the folder that generate.py saved.
//
//	go run examples/tokens/replay.go FOLDER
package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"samedraw"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: replay FOLDER")
	}
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(os.Args[1], name))) }
	var state string
	var vocabulary, topK int
	var temperature, topP float64
	must(fmt.Sscan(string(read("request.txt")), &state, &vocabulary, &temperature, &topK, &topP))
	rng, bytes := must(samedraw.ParseState(state)), read("logits.f32")
	steps := make([]float32, len(bytes)/4)
	must(binary.Decode(bytes, binary.LittleEndian, steps))
	for logits := range slices.Chunk(steps, vocabulary) {
		token := must(samedraw.SampleLogits(rng, logits,
			samedraw.Temperature(temperature), samedraw.TopK(topK), samedraw.TopP(topP)))
		fmt.Println(token.ID)
	}
}
