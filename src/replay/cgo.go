// Package replay compiles replay.c for the Go package samedraw/replay, and has no interface of its own.
package replay

// #cgo CFLAGS: -O2 -g0
// #cgo LDFLAGS: -lm
import "C"

import (
	"embed"

	_ "samedraw/src"
)

// Without this, the build cache would miss changes to these.
//
//go:embed originals/*
var _ embed.FS
