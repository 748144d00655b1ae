package samedraw

// #include "internal/bridge.h"
import "C"

import (
	"errors"
	"fmt"
	"runtime"
)

// The classes of errors, for [errors.Is]. An error's own text names its cause.
var (
	ErrArgument  = errors.New("samedraw: arguments that do not fit together")
	ErrParameter = errors.New("samedraw: a parameter outside its domain")
	ErrType      = errors.New("samedraw: an element type that cannot hold the values")
	ErrSize      = errors.New("samedraw: a size or a position out of range")
	ErrState     = errors.New("samedraw: a seed out of range, or a damaged state")
	ErrMemory    = errors.New("samedraw: no memory")
	ErrSystem    = errors.New("samedraw: no entropy, or a setting that this machine cannot follow")
)

var errorClasses = map[C.sdraw_status]error{
	C.SDRAW_ERROR_ARGUMENT:  ErrArgument,
	C.SDRAW_ERROR_PARAMETER: ErrParameter,
	C.SDRAW_ERROR_TYPE:      ErrType,
	C.SDRAW_ERROR_SIZE:      ErrSize,
	C.SDRAW_ERROR_STATE:     ErrState,
	C.SDRAW_ERROR_MEMORY:    ErrMemory,
	C.SDRAW_ERROR_SYSTEM:    ErrSystem,
}

// An Error says why a call was refused. Every error of this package is an *Error, for [errors.As].
type Error struct {
	Sampler   string   // that refused, such as "gamma"; or empty
	Parameter string   // at fault, such as "shape"; or empty
	Element   []uint64 // the index of the value at fault, on the parameter's own axes; or nil

	class error
	cause string
}

func (e *Error) Error() string { return "samedraw: " + e.cause }

// Unwrap returns its class, such as [ErrParameter].
func (e *Error) Unwrap() error { return e.class }

func refuse(class error, format string, args ...any) error {
	return &Error{class: class, cause: fmt.Sprintf(format, args...)}
}

// try makes a call to C. A failure's cause belongs to the thread, so it stays there to read it.
func try(call func() C.sdraw_status) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	status := call()
	if status == C.SDRAW_OK {
		return nil
	}
	fields := C.sdraw_last_error_fields()
	err := &Error{
		Sampler: C.GoString(fields.sampler),
		class:   errorClasses[status],
		cause:   C.GoString(fields.message),
	}
	if fault := &fields.mentions[0]; fields.mention_count > 0 {
		err.Parameter = C.GoString(fault.parameter)
		for _, index := range fault.element[:fault.rank] {
			err.Element = append(err.Element, uint64(index))
		}
	}
	return err
}

// must is for the calls that have no way to return an error.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func orNil[T any](made *T, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	return made, nil
}
