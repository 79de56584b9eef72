package lexicon

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"example.com/bestmove/internal/game"
)

// Build indexes words over an alphabet of so many letters. Repeats are fine, and
// words that fit no board (under two tiles, or over game.MaxSide) are left out.
func Build(words iter.Seq[[]game.Tile], letters int) []byte {
	var byLength [game.MaxSide + 1][]game.Tile
	for word := range words {
		if 2 <= len(word) && len(word) <= game.MaxSide {
			byLength[len(word)] = append(byLength[len(word)], word...)
		}
	}
	l := &Lexicon{classes: []uint32{0}} // no class has place 0
	l.letters = uint32(letters)
	var groups [game.MaxSide + 1][][]game.Tile
	size := len(l.classes)
	for length := 2; length <= game.MaxSide; length++ {
		groups[length] = groupAnagrams(byLength[length], length)
		byLength[length] = nil
		for _, group := range groups[length] {
			size += classSize(length, len(group)/length)
		}
	}
	l.classes = slices.Grow(l.classes, size)
	for length := range groups {
		l.firstClass[length] = uint32(len(l.classes))
		for _, group := range groups[length] {
			l.addClass(group, length)
		}
	}
	l.firstClass[game.MaxSide+1] = uint32(len(l.classes))

	var wg sync.WaitGroup
	wg.Go(func() {
		l.buildProfiles()
		l.buildCompletions()
	})
	l.buildDirectory()
	l.buildBloom()
	for word := range l.allWords {
		l.recordParts(word)
	}
	wg.Wait()
	return l.encode()
}

// Words yields every word of this length.
func (l *Lexicon) Words(length int) iter.Seq[[]game.Tile] {
	return func(yield func([]game.Tile) bool) {
		for class := range l.Classes(length) {
			for words := class.Words(); len(words) > 0; words = words[length:] {
				if !yield(words[:length]) {
					return
				}
			}
		}
	}
}

func (l *Lexicon) allWords(yield func([]game.Tile) bool) {
	for length := 2; length <= game.MaxSide; length++ {
		for word := range l.Words(length) {
			if !yield(word) {
				return
			}
		}
	}
}

// groupAnagrams sorts words that lie end to end into groups of equal hash, without repeats.
func groupAnagrams(text []game.Tile, length int) [][]game.Tile {
	type hashed struct {
		hash Hash
		at   int
	}
	word := func(w hashed) []game.Tile { return text[w.at : w.at+length] }
	order := make([]hashed, len(text)/length)
	for i := range order {
		order[i] = hashed{HashOf(text[i*length:][:length]), i * length}
	}
	compare := func(a, b hashed) int {
		if a.hash != b.hash {
			return cmp.Compare(a.hash, b.hash)
		}
		return slices.Compare(word(a), word(b))
	}
	slices.SortFunc(order, compare)
	order = slices.CompactFunc(order, func(a, b hashed) bool { return compare(a, b) == 0 })

	var groups [][]game.Tile
	sorted, start := make([]game.Tile, 0, len(order)*length), 0
	for i, w := range order {
		sorted = append(sorted, word(w)...)
		if i+1 == len(order) || order[i+1].hash != w.hash {
			groups, start = append(groups, sorted[start:]), len(sorted)
		}
	}
	return groups
}

func (l *Lexicon) addClass(words []game.Tile, length int) {
	place, count := len(l.classes), len(words)/length
	l.classes = l.classes[:place+classSize(length, count)]
	l.classes[place] = uint32(count<<8 | length)
	copy(l.classAt(uint32(place)).Words(), words)
	l.words += uint32(count)
}

func (l *Lexicon) buildDirectory() {
	l.directory = make([]entry, l.words*3/2+1)
	for place := uint32(1); int(place) < len(l.classes); {
		class := l.classAt(place)
		h := HashOf(class.Words()[:class.length()])
		at := h.below(len(l.directory))
		for l.directory[at].place != 0 {
			at = (at + 1) % len(l.directory)
		}
		l.directory[at] = entry{h.tag(), place}
		place += uint32(classSize(class.length(), class.count()))
	}
}
