package wordlist

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/hunspell"
	"example.com/bestmove/internal/word/format/wordgraph"
	"example.com/bestmove/internal/word/game"
)

// graphReaders go by a file's extension, as these formats have no signature.
var graphReaders = map[string]func([]byte) (*wordgraph.Graph, error){
	".kwg": wordgraph.ReadKWG, ".kbwg": wordgraph.ReadKBWG, ".dawg": wordgraph.ReadDAWG,
	".klv2":   refuse("these are leave values; give them with --leaves"),
	".gaddag": refuse("a GADDAG is not read; give the .dawg or .kwg file of that name"),
	".wmp":    refuse("a word map is not read; give the .kwg file of that name"),
}

func refuse(why string) func([]byte) (*wordgraph.Graph, error) {
	return func([]byte) (*wordgraph.Graph, error) { return nil, errors.New(why) }
}

// graphKind is the extension of a word graph, packed or not. It is "" for text.
func (b blob) graphKind() string { return graphKind(b.name) }

// IsGraph reports whether the list is another program's lexicon, and not text.
func (s Source) IsGraph() bool { return graphKind(s.Name()) != "" }

func graphKind(name string) string {
	name = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".zip")
	if kind := filepath.Ext(name); graphReaders[kind] != nil {
		return kind
	}
	return ""
}

// readGraph is read for another program's lexicon.
func readGraph(b blob, alphabet game.Alphabet, numbered []string) (reading, error) {
	data, err := b.unpack()
	if err != nil {
		return reading{}, err
	}
	graph, err := graphReaders[b.graphKind()](data)
	if err != nil {
		return reading{}, fault.At(b.name, 0, "%w", err)
	}
	words, err := graph.In(alphabet, numbered)
	if err != nil {
		return reading{}, fault.At(b.name, 0, "%w", err)
	}
	var r reader
	var tiles []game.Tile
	for word := range words {
		switch {
		case slices.Contains(word, game.NoTile) || slices.Contains(word, game.Blank):
			r.unspellable.add(tally{count: 1, text: alphabet.Spell(word...)})
		case 2 <= len(word) && len(word) <= game.MaxSide:
			tiles = append(append(tiles, word...), game.NoTile)
		}
	}
	const strays = 20 // a game may lack a rare letter of its language, but not one in so many words
	if r.unspellable.count*strays > graph.Len() {
		return reading{}, fault.At(b.name, 0, "the tiles cannot spell %d of its words; give its language with --language", r.unspellable.count)
	}
	r.report(r.unspellable, "skipped %s that the tiles cannot spell", "word")
	if len(tiles) == 0 {
		return reading{Notes: r.notes}, nil
	}
	return reading{piles: [][]game.Tile{tiles}, Notes: r.notes}, nil
}

// readHunspell adds all forms of the stems.
func (r *reader) readHunspell(ctx context.Context, stems, rules string) error {
	affixes := hunspell.Parse(rules)
	if affixes.IsEmpty() {
		r.notes = append(r.notes, "its .aff file has no affix rules, so only the stems are read")
	}
	count := 0
	for line, word := range affixes.Words(stems) {
		if count++; count > MaxWords {
			return fault.At(r.name, 0, "with all their forms, its words are over the limit of 10 million")
		}
		if count%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		r.add(plainEntry(line, word, word))
	}
	return nil
}
