// Package boardtext reads boards and bonus squares in the forms that people
// save them, and writes boards that read back.
//
// Each reader returns notes beside its result: what it had to assume, worded for
// the user. What it cannot safely assume is an error that names file and line.
package boardtext

import (
	"regexp"
	"sync"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// pattern compiles an expression when it is first used.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A reading is a file being read, and the notes on it so far.
type reading struct {
	textfile.File
	notes []string
}

func (r *reading) note(line int, format string, args ...any) {
	r.notes = append(r.notes, r.Notef(line, format, args...))
}

// gridText is the text of a board or bonus file, refused early if no board could fill it.
func gridText(file textfile.File) (string, error) {
	const maxSize = 256 << 10
	if len(file.Data) > maxSize {
		return "", file.Errorf(0, "the file is far too large for a board, whose limit is %d by %[1]d squares", game.MaxSide)
	}
	return file.Text()
}

func every[T any](items []T, holds func(T) bool) bool {
	for _, item := range items {
		if !holds(item) {
			return false
		}
	}
	return true
}

func keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
