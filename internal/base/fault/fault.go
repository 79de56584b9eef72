// Package fault marks the errors that the user can mend: wrong input or usage.
package fault

import (
	"errors"
	"fmt"
)

// ErrInput matches, under errors.Is, every error made here.
var ErrInput = errors.New("wrong input")

type inputError struct{ error }

func (e inputError) Is(target error) bool { return target == ErrInput }
func (e inputError) Unwrap() error        { return e.error }

// Input is fmt.Errorf for wrong input.
func Input(format string, args ...any) error {
	return inputError{fmt.Errorf(format, args...)}
}

// At is wrong input in a file. Line 0 means the file as a whole.
func At(file string, line int, format string, args ...any) error {
	if line > 0 {
		file = fmt.Sprintf("%s, line %d", file, line)
	}
	return Input("%s: %w", file, fmt.Errorf(format, args...))
}
