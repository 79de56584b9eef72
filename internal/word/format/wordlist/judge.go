package wordlist

import (
	"fmt"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// Capitals says what to do with capitalised entries among lower-case ones.
type Capitals uint8

const (
	// GuessNames skips them as names, and as abbreviations, if the list looks like a spelling dictionary.
	GuessNames Capitals = iota
	// GuessNouns is GuessNames for German: only abbreviations are skipped.
	GuessNouns
	// KeepCapitals takes them all as words.
	KeepCapitals
	// SkipCapitals takes only the lower-case entries, unless there are none.
	SkipCapitals
	// amendments is KeepCapitals for the words that a user adds or takes away.
	amendments
)

// ParseCapitals reads the user's choice: "keep", "skip", or "auto" (also "") to
// go by whether the language capitalises its nouns.
func ParseCapitals(choice string, capitalisedNouns bool) (Capitals, error) {
	switch strings.ToLower(choice) {
	case "keep":
		return KeepCapitals, nil
	case "skip":
		return SkipCapitals, nil
	case "", "auto":
		if capitalisedNouns {
			return GuessNouns, nil
		}
		return GuessNames, nil
	}
	return 0, fault.Input("capitalised must be auto, keep or skip, not %s", textfile.Quote(choice))
}

// habits are what most lines of a list have in common.
type habits struct {
	casing   casing
	tail     tail
	numbered bool
	// affixed means that slashes are common, and so are not those of "km/h".
	affixed bool
}

// kin treats definitions of any length as one.
func (t tail) kin() tail {
	if t == longTail || t == shoutedTail {
		return shortTail
	}
	return t
}

func habitsOf(counts [shapes]int) habits {
	var byCasing [casings]int
	var byTail [tails]int
	total, numbered := 0, 0
	for i, count := range counts {
		s := shape(i)
		byCasing[s.casing()] += count
		byTail[s.tail().kin()] += count
		total += count
		if s.numbered() {
			numbered += count
		}
	}
	return habits{casing(commonest(byCasing[:])), tail(commonest(byTail[:])), 2*numbered > total, 10*byTail[affixTail] > total}
}

func commonest(counts []int) int { return slices.Index(counts, slices.Max(counts)) }

func (r *reader) counts() (counts [shapes]int) {
	for i, p := range r.piles {
		counts[i] = p.count
	}
	return counts
}

// defines reports whether a line of this shape is an entry, and not a phrase or prose.
func (h habits) defines(s shape) bool {
	switch {
	case s.numbered() && !h.numbered:
		return false
	case s.tail() == affixTail:
		return h.affixed
	case s.tail() == noTail || s.tail().kin() == h.tail:
		return true
	case s.tail() == shoutedTail:
		return false
	case s.tail() == shortTail:
		return s.casing() == upperCase && h.casing == upperCase && h.tail == noTail
	}
	return s.casing() == h.casing || s.tail() == fieldTail && h.casing != upperCase
}

// judge picks the piles that hold words, and tells the user of the others.
func (r *reader) judge(capitals Capitals) [][]game.Tile {
	usual := habitsOf(r.counts())
	var byCasing [casings]int
	for i, p := range r.piles {
		if usual.defines(shape(i)) {
			byCasing[shape(i).casing()] += p.count
		}
	}
	var words [][]game.Tile
	var phrases, defined, affixed, skipped, kept tally
	for i, p := range r.piles {
		s := shape(i)
		switch {
		case p.count == 0:
			continue
		case !usual.defines(s):
			phrases.add(p.tally)
			continue
		case capitals.skips(s.casing(), byCasing):
			skipped.add(p.tally)
			continue
		case s.casing() != lowerCase && byCasing[lowerCase] > 0 && capitals != KeepCapitals:
			kept.add(p.tally)
		}
		if s.tail() == affixTail {
			affixed.add(p.tally)
		} else if s.tail() != noTail {
			defined.add(p.tally)
		}
		words = append(words, p.tiles)
	}
	r.report(r.unspellable, "skipped %s that the tiles cannot spell", "word")
	r.report(phrases, "skipped %s of more than one word", "line")
	r.report(defined, "ignored the text after the word on %s", "line")
	r.report(affixed, "found no .aff file beside it for %s with affixes, so their other forms are missing", "word")
	r.report(skipped, "skipped %s as names or abbreviations (--capitalised keep takes them)", "capitalised word")
	r.report(kept, "kept %s (--capitalised skip leaves them out)", "capitalised word")
	return words
}

// skips decides on the entries of one casing, given how many there are of each.
func (c Capitals) skips(casing casing, counts [casings]int) bool {
	lower := counts[lowerCase]
	switch {
	case casing == lowerCase || lower == 0 || c == KeepCapitals:
		return false
	case c == SkipCapitals:
		return true
	case casing == upperCase:
		// Only a list that has names has abbreviations. In any other, someone added words in capitals.
		return counts[titleCase] > 0 && counts[upperCase] <= lower
	case casing == titleCase && c == GuessNouns:
		return false
	}
	const strays = 10 // under one in so many, lower-case entries are slips in a capitalised list
	return lower*strays >= counts[casing]
}

// report notes a tally, if it counted anything. The format takes the count with its noun.
func (r *reader) report(t tally, format, noun string) {
	if t.count == 0 {
		return
	}
	example := "the first is "
	if t.count == 1 {
		example = ""
	}
	example += textfile.Quote(strings.TrimSpace(t.text))
	if t.line > 0 {
		example += fmt.Sprintf(" on line %d", t.line)
	}
	r.notes = append(r.notes, fmt.Sprintf(format, textfile.Plural(t.count, noun))+": "+example)
}
