package lexicon

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"example.com/bestmove/internal/word/game"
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
	for length, text := range byLength {
		l.firstClass[length] = uint32(len(l.classes))
		if length >= 2 {
			l.addClasses(groupAnagrams(text, length), length)
		}
		byLength[length] = nil
	}
	l.firstClass[game.MaxSide+1] = uint32(len(l.classes))

	var wg sync.WaitGroup
	wg.Go(func() {
		l.buildProfiles()
		l.buildCompletions()
	})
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
		for class := range l.classesOf(length) {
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

// addClasses takes the groups in order of their hashes, so the directory fills from left to right.
func (l *Lexicon) addClasses(groups [][]game.Tile, length int) {
	first, homes := len(l.directory), 2*len(groups)
	l.directories[length].first, l.directories[length].homes = uint32(first), uint32(homes)
	fillTo := func(entries int) {
		l.directory = append(l.directory, make([]entry, max(entries-len(l.directory), 0))...)
	}
	for _, words := range groups {
		h, place := HashOf(words[:length]), uint32(len(l.classes))
		fillTo(first + h.below(homes))
		l.directory = append(l.directory, entry{h.tag(), place})

		l.classes = append(l.classes, make([]uint32, classSize(len(words)))...)
		class := l.classAt(place)
		*class.head = classHead{uint32(len(words)), uint32(len(l.hooks))}
		copy(class.Words(), words)
		l.hooks = append(l.hooks, make([]Hooks, len(words)/length)...)
	}
	fillTo(max(first+homes, len(l.directory)) + 1)
}
