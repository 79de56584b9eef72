package main

import (
	"maps"
	"regexp"
	"strings"
)

// makeLists is the text of each built-in list, by name.
func (s *sources) makeLists() map[string][]byte {
	games := s.array("an-array-of-english-words")
	newer := s.scowl("english|american|british|canadian", 55).keep(longerThan(5)) // the shorter ones are mostly abbreviations
	american := s.northAmerican(union(games, newer)).edit("slurs")
	return map[string][]byte{
		"english":          union(games, newer, american).edit("english").edit("slurs").text(),
		"north-american":   american.text(),
		"english-filtered": s.read("word-list/words.txt"),
		"french":           s.array("an-array-of-french-words").keep(hasVowel).edit("french").text(),
		"spanish":          s.array("an-array-of-spanish-words").text(),
		"dutch":            setOf(strings.Split(string(s.read("wdutch/usr/share/dict/dutch")), "\n")).keep(hasVowel).edit("dutch").text(),
	}
}

// northAmerican picks from English. Up to size 70, SCOWL follows American dictionaries. Size 80 mixes
// ENABLE with a British list, so from there it takes only regular forms of the words that it has.
func (s *sources) northAmerican(english set) set {
	const spellings = `english|american|canadian|(canadian_)?variant_\d`
	stems := s.scowl(spellings, 70).keep(english.has).edit("north-american")
	rare := s.scowl(spellings, 80).keep(english.has).keep(longerThan(3))
	words := maps.Clone(stems)
	for stem := range stems {
		maps.Copy(words, setOf(regularForms(stem)).keep(rare.has))
	}
	common := s.scowl(spellings, 60) // of the long words, the games' dictionaries have few but these
	return words.keep(func(word string) bool { return len(word) <= 9 || common[word] }).edit("north-american")
}

// regularForms are those on which British and American dictionaries mostly agree.
func regularForms(stem string) []string {
	var forms []string
	if !strings.HasSuffix(stem, "ing") {
		forms = append(forms, stem+"s")
	}
	if base, ok := strings.CutSuffix(stem, "y"); ok {
		forms = append(forms, base+"ies", base+"ier", base+"iest", base+"ily")
	}
	if len(stem) > 2 {
		agent := strings.TrimSuffix(stem, "e") + "er"
		forms = append(forms, agent, agent+"s", stem+"like", stem+"able")
		for _, prefix := range []string{"anti", "mis", "non", "out", "pre", "re"} {
			forms = append(forms, prefix+stem)
		}
	}
	return forms
}

func longerThan(letters int) func(string) bool {
	return func(word string) bool { return len(word) > letters }
}

var vowel = regexp.MustCompile("[aeiouy]")

// hasVowel tells most words from abbreviations such as KM and TV.
func hasVowel(word string) bool { return vowel.MatchString(unaccented(word)) }
