package wordlist

import (
	"context"
	"strings"
	"sync"

	"example.com/bestmove/internal/word/game"
)

// definitionIn joins the text after a word and in the row's other cells, less mere numbers.
func definitionIn(rest string, cells []string, wordColumn int) string {
	definition := ""
	for i, cell := range cells {
		if i == wordColumn {
			cell = strings.TrimLeft(rest, " \t\u00A0,;:|=-–")
		}
		if hasLetter(cell) {
			definition = strings.TrimPrefix(definition+"; "+cell, "; ")
		}
	}
	return definition
}

// definer reads definitions only when one is wanted, as no search needs them. A list that
// can no longer be read has none.
func (l *loader) definer(defines bool) func([]game.Tile) string {
	source, first, alphabet, capitals := l.Words, l.blobs[0], l.alphabet, l.Capitals
	if !defines {
		return func([]game.Tile) string { return "" }
	}
	definitions := sync.OnceValue(func() map[string]string {
		b, err := first, error(nil)
		if first.isOnDisk() {
			b, err = source.open()
		}
		defer b.close()
		r := &reader{defines: true}
		if err != nil || r.sort(context.Background(), b, alphabet, capitals) != nil {
			return nil
		}
		return r.definitions()
	})
	return func(word []game.Tile) string {
		return strings.Join(strings.Fields(definitions()[string(appendBytes(nil, word))]), " ")
	}
}

func (r *reader) hasDefinitions() bool {
	usual := habitsOf(r.counts())
	for s, p := range r.piles {
		if p.isDefined && usual.defines(shape(s)) {
			return true
		}
	}
	return false
}

// definitions joins those of a word that is listed more than once.
func (r *reader) definitions() map[string]string {
	byWord, usual := map[string]string{}, habitsOf(r.counts())
	for s, p := range r.piles {
		if !usual.defines(shape(s)) {
			continue
		}
		for word := range wordsOf([][]game.Tile{p.tiles}) {
			key := string(appendBytes(nil, word))
			if known := byWord[key]; len(known) < longestDefinition && !strings.Contains(known, p.definitions[0]) {
				byWord[key] = strings.TrimPrefix(known+" / "+p.definitions[0], " / ")
			}
			p.definitions = p.definitions[1:]
		}
	}
	return byWord
}

const longestDefinition = 1000 // bytes, beyond which no more are joined
