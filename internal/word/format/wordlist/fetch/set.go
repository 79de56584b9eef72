package main

import (
	"embed"
	"maps"
	"regexp"
	"slices"
	"strings"
)

type set map[string]bool

var playable = regexp.MustCompile(`^[a-zà-öø-ÿ]{2,}$`)

// setOf leaves out names, phrases and whatever else tiles cannot spell.
func setOf(words []string) set {
	s := set{}
	for _, word := range words {
		if playable.MatchString(word) {
			s[word] = true
		}
	}
	return s
}

func union(sets ...set) set {
	all := set{}
	for _, s := range sets {
		maps.Copy(all, s)
	}
	return all
}

func (s set) has(word string) bool { return s[word] }

func (s set) keep(wanted func(string) bool) set {
	maps.DeleteFunc(s, func(word string, _ bool) bool { return !wanted(word) })
	return s
}

//go:embed edits
var edits embed.FS

// edit applies a file whose lines add words (+) or take them away (-).
func (s set) edit(name string) set {
	text, err := edits.ReadFile("edits/" + name + ".txt")
	if err != nil {
		panic(err) // a recipe names a file that is not embedded
	}
	for line := range strings.Lines(string(text)) {
		for word := range strings.FieldsSeq(line[1:]) {
			switch line[0] {
			case '+':
				s[word] = true
			case '-':
				delete(s, word)
			}
		}
	}
	return s
}

func (s set) text() []byte { return []byte(strings.Join(slices.Sorted(maps.Keys(s)), "\n") + "\n") }
