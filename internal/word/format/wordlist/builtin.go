package wordlist

import (
	"slices"
	"strings"
)

//go:generate go run ./fetch lists

// The built-in English lists. Those of other languages have the language's name.
const (
	English       = "english"
	NorthAmerican = "north-american"
	// Filtered was the only list of the first release, and repeats its results.
	Filtered = "english-filtered"
)

// A BuiltIn list comes with the program. None is a game's official list.
type BuiltIn struct{ Name, Language, Description string }

// BuiltIns lists them; the first in a language is its default.
func BuiltIns() []BuiltIn {
	return []BuiltIn{
		{English, "english", "English of the whole world"},
		{NorthAmerican, "english", "The part of it that North American games accept; for wwf and crossplay"},
		{Filtered, "english", "The first release's, which lacks PAWN and other ordinary words"},
		{"french", "french", "French"},
		{"spanish", "spanish", "Spanish"},
		{"dutch", "dutch", "Dutch"},
	}
}

// FindBuiltIn looks a list up by its name, in either case.
func FindBuiltIn(name string) (BuiltIn, bool) {
	at := slices.IndexFunc(BuiltIns(), func(list BuiltIn) bool { return strings.EqualFold(list.Name, name) })
	if at < 0 {
		return BuiltIn{}, false
	}
	return BuiltIns()[at], true
}

// Source is the list, to be loaded.
func (b BuiltIn) Source() Source { return Source{builtIn: b.Name} }
