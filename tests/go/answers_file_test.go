// Package tests holds the tests of the Go package, which use only its public interface.
package tests

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	sd "samedraw"
)

// A knownCase is a line of tests/known_answers.tsv, whose format is in tests/README.md.
type knownCase struct {
	line, source, name, method, element, after, values string

	shape       []uint64
	params      map[string][]string // the type, the shape and the items
	start       uint64
	count, step int
}

func must[T any](value T, err error) T {
	ok(err)
	return value
}

func ok(err error) {
	if err != nil {
		panic(err)
	}
}

func list[T any](field, separator string, parse func(string) T) (items []T) {
	if field != "-" {
		for item := range strings.SplitSeq(field, separator) {
			items = append(items, parse(item))
		}
	}
	return items
}

func toInt(text string) int        { return must(strconv.Atoi(text)) }
func toInt64(text string) int64    { return must(strconv.ParseInt(text, 10, 64)) }
func toUint64(text string) uint64  { return must(strconv.ParseUint(text, 10, 64)) }
func fromHex(text string) uint64   { return must(strconv.ParseUint(text, 16, 64)) }
func toFloat(text string) float64  { return math.Float64frombits(fromHex(text)) }
func toParts(text string) []string { return strings.Split(text, ":") }

func knownCases() (cases []knownCase) {
	for line := range strings.Lines(string(must(os.ReadFile("../known_answers.tsv")))) {
		if line[0] == '#' {
			continue
		}
		f := strings.Split(strings.TrimSpace(line), "\t")
		c := knownCase{
			line: line, source: f[0], name: f[1], method: f[2], element: f[3],
			shape: list(f[4], ",", toUint64), params: map[string][]string{},
			start: toUint64(f[6]), count: int(toUint64(f[7]) - toUint64(f[6])), step: toInt(f[8]),
			after: f[9], values: f[10],
		}
		for _, parts := range list(f[5], " ", toParts) {
			c.params[parts[0]] = parts[1:]
		}
		cases = append(cases, c)
	}
	return cases
}

func (c *knownCase) array(name string) sd.Array {
	element, shape, items := c.params[name][0], list(c.params[name][1], ",", toInt), c.params[name][2]
	switch element {
	case "f64":
		return sd.Shaped(list(items, ",", toFloat), shape...)
	case "i64":
		return sd.Shaped(list(items, ",", toInt64), shape...)
	}
	return sd.Shaped(list(items, ",", toUint64), shape...)
}

func (c *knownCase) or(name string, fallback float64) sd.Array {
	if c.params[name] == nil {
		return sd.Shaped([]float64{fallback})
	}
	return c.array(name)
}

func (c *knownCase) text(name string) string {
	return string(list(c.params[name][2], ",", func(text string) byte { return byte(toInt(text)) }))
}

func (c *knownCase) words(name string) []uint64 { return list(c.params[name][2], ",", toUint64) }
func (c *knownCase) word(name string) uint64    { return c.words(name)[0] }

// textOf gives the `values` field that these would have.
func textOf[T any](c *knownCase, values []T) string {
	var words []string
	var all []byte
	for i := 0; i < len(values); i += c.step {
		word := must(binary.Append(nil, binary.LittleEndian, values[i]))
		all = append(all, word...)
		slices.Reverse(word)
		words = append(words, hex.EncodeToString(word))
	}
	switch {
	case len(words) == 0:
		return "-"
	case len(words) > 8:
		return fmt.Sprintf("crc32:%08x", crc32.ChecksumIEEE(all))
	}
	return strings.Join(words, ",")
}
