package lexicon

import (
	"math/bits"
	"slices"

	"example.com/bestmove/internal/base/prefetch"
	"example.com/bestmove/internal/word/game"
)

// A Filler finds the letters that blanks can be. It takes many questions and answers them
// together, in loops without branches, so that their cache misses overlap. Each goroutine needs its own.
type Filler struct {
	lex      *Lexicon
	probes   []probe
	fillings []Filling
}

// A probe is a question with one blank left. With no more than four fields, the compiler keeps it in registers.
type probe struct {
	hash    Hash
	pattern Pattern
	choices uint64 // bit n for letter n
	question
}

type question struct{ length, Tag uint32 }

// A Filling is letters for the blanks of a question, with which there may be a word.
type Filling struct {
	Hash Hash // of all the letters
	question
}

// NewFiller has no questions yet.
func (l *Lexicon) NewFiller() Filler { return Filler{lex: l} }

// Pending measures the work that Answers has to do.
func (f *Filler) Pending() int { return len(f.probes) }

// Ask is for the words of this length and pattern that the hashed tiles spell. One or more
// of those are blanks, and some blank must be one of the needed letters.
func (f *Filler) Ask(h Hash, blanks int, needed Letters, length int, pattern Pattern, tag uint32) {
	f.ask(probe{h - TileHash(game.Blank), pattern, f.lex.alphabet, question{uint32(length), tag}}, blanks-1, needed.spread())
}

// ask gives one blank each needed letter in turn. The others then go without the
// letters that it had before, so that no filling comes twice.
func (f *Filler) ask(p probe, others int, needed uint64) {
	if others == 0 {
		p.choices &= needed
		prefetch.At(f.lex.shelves[p.length].completionsOf(p.hash))
		f.probes = append(f.probes, p)
		return
	}
	table, rest := f.lex.ProfileTable(int(p.length)-1), p.hash-TileHash(game.Blank)
	p.choices &= table.Profile(table.Find(p.hash)).Anywhere().spread()
	for needed &= p.choices; needed != 0; needed &= needed - 1 {
		p.hash = rest + lowestHash(needed)
		f.ask(p, others-1, AnyLetter.spread())
		p.choices &^= needed & -needed
	}
}

// Answers is the fillings of all questions since the last call, valid until the next.
func (f *Filler) Answers() []Filling {
	shelves, open, n := &f.lex.shelves, f.probes, 0
	for _, p := range open {
		p.choices &= shelves[p.length].completing(p.hash).spread()
		open[n], n = p, n+int(bit(p.choices != 0))
	}
	fillings := f.fillings[:0]
	for n > 0 { // each round tries one letter for every probe that has any left
		found := len(fillings)
		fillings = slices.Grow(fillings, n)[:found+n]
		open, n = open[:n], 0
		for _, p := range open {
			whole := p.hash + lowestHash(p.choices)
			fillings[found] = Filling{whole, p.question}
			found += int(bit(shelves[p.length].mayHave(whole, p.pattern)))
			p.choices &= p.choices - 1
			open[n], n = p, n+int(bit(p.choices != 0))
		}
		fillings = fillings[:found]
	}
	for _, filling := range fillings {
		if words := shelves[filling.length].Bucket(filling.Hash); cap(words) > 0 {
			prefetch.At(&words[:1][0])
		}
	}
	f.probes, f.fillings = f.probes[:0], fillings
	return fillings
}

// lowestHash is the hash of the first of some letters, which come as bit n for letter n.
func lowestHash(letters uint64) Hash { return TileHash(game.Tile(bits.TrailingZeros64(letters))) }
