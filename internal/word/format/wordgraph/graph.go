// Package wordgraph reads the directed acyclic word graphs in which other programs
// keep lexicons and leaves: KWG and KLV (wolges, MAGPIE, Macondo) and Quackle's DAWG.
//
// All are an array of arcs. The arcs that leave one state stand in a row, and the last is marked:
//
//	1  A  → 3        AT, ATE and BE
//	2  B  → 4  last
//	3  T. → 4  last  (a dot ends a word)
//	4  E.      last
package wordgraph

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/bestmove/internal/word/game"
)

const (
	// MaxWords bounds the walk, as a few arcs can hold more words than any memory.
	MaxWords = 10_000_000
	longest  = 64
	// A graph of so many words that never uses the last letter was made for a shorter alphabet.
	thorough = 20_000
)

type arc struct {
	letter        uint8 // from 1; 0 is the blank of a leave
	accepts, last bool
	next          int // 0 if no word goes on
}

// A Graph has been checked: walking it ends, and takes time in proportion to its words.
type Graph struct {
	arcs    []arc
	root    int
	letters []string // nil if the file only numbers them
	words   int
	highest int // letter
}

var errDamaged = errors.New("the file is damaged or cut short")

func damaged(why string) error { return fmt.Errorf("%w: %s", errDamaged, why) }

// A reach is what can be reached from a state: so many words, of at most so many more letters.
type reach struct{ words, letters int32 }

func newGraph(arcs []arc, root int, letters []string) (*Graph, error) {
	if root >= len(arcs) || slices.ContainsFunc(arcs, func(a arc) bool { return a.next >= len(arcs) }) {
		return nil, damaged("it points past its end")
	}
	g := &Graph{arcs: arcs, root: root, letters: letters}
	all, err := g.measure(root, 0, make([]reach, len(arcs)))
	g.words = int(all.words)
	return g, err
}

// measure visits each state once. A cycle shows as a word that never ends.
func (g *Graph) measure(state, depth int, known []reach) (reach, error) {
	total := known[state]
	if depth+int(total.letters) > longest {
		return total, damaged("its words run in a circle")
	}
	if state == 0 || total.words > 0 {
		return total, nil
	}
	var seen [256]bool
	for _, a := range g.arcs[state:] {
		if seen[a.letter] || !a.accepts && a.next == 0 {
			break
		}
		seen[a.letter], g.highest = true, max(g.highest, int(a.letter))
		below, err := g.measure(a.next, depth+1, known)
		if err != nil {
			return total, err
		}
		if a.accepts {
			below.words++
		}
		if total = (reach{total.words + below.words, max(total.letters, below.letters+1)}); total.words > MaxWords {
			return total, errors.New("the list is over the limit of 10 million words")
		}
		if a.last {
			known[state] = total
			return total, nil
		}
	}
	return total, damaged("it is no graph of words")
}

// Len is the number of words.
func (g *Graph) Len() int { return g.words }

// In yields the words in order, with NoTile for a letter that the alphabet lacks. Numbered
// names the letters from 1, for a file that does not name them itself.
func (g *Graph) In(alphabet game.Alphabet, numbered []string) (iter.Seq[[]game.Tile], error) {
	letters := g.letters
	if letters == nil {
		letters = numbered
	}
	if g.highest > len(letters) || g.letters == nil && g.words >= thorough && g.highest < len(letters) {
		return nil, fmt.Errorf("it was made for an alphabet of %d letters, not %d; give its language with --language", g.highest, len(letters))
	}
	tiles, names := []game.Tile{game.Blank}, alphabet.Names()
	for _, letter := range letters {
		tiles = append(tiles, game.Tile(slices.Index(names, letter)+1))
	}
	return func(yield func([]game.Tile) bool) { g.walk(g.root, make([]game.Tile, 0, longest+1), tiles, yield) }, nil
}

func (g *Graph) walk(state int, prefix, tiles []game.Tile, yield func([]game.Tile) bool) bool {
	for more := state != 0; more; state++ {
		a := g.arcs[state]
		word := append(prefix, tiles[a.letter]) //nolint:gocritic // the words share one array
		if a.accepts && !yield(word) || !g.walk(a.next, word, tiles, yield) {
			return false
		}
		more = !a.last
	}
	return true
}
