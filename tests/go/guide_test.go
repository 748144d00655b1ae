package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// What docs/go.md says that its examples start from.
const guidePreamble = `package main

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"samedraw"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func example(body func(rng *samedraw.State)) { body(samedraw.DefaultRNG(42)) }
`

// The guide's first block is a whole program, which the trial of an install runs.
func TestGuideExamplesPrintWhatTheirCommentsSay(t *testing.T) {
	guide, err := os.ReadFile("../../docs/go.md")
	if err != nil {
		t.Fatal(err)
	}
	var examples, want string
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(guide, -1)[1:] {
		examples += "example(func(rng *samedraw.State) {\n" + string(block[1]) + "})\n"
	}
	for _, line := range regexp.MustCompile(`fmt\.Print.* // (.*\n)`).FindAllStringSubmatch(examples, -1) {
		want += line[1]
	}
	program := filepath.Join(t.TempDir(), "guide.go")
	if err := os.WriteFile(program, []byte(guidePreamble+"func main() {\n"+examples+"}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, err := exec.Command("go", "run", program).CombinedOutput(); err != nil || string(got) != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
}
