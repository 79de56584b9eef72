// Package wordlist reads word lists in the forms that people have them, and
// keeps their indexes in the cache.
//
// The cache key hashes the lists' raw bytes, so a warm start neither unpacks nor
// parses. The notes of the first reading are a second, small table under the same key.
package wordlist

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/bestmove/internal/base/cache"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// format goes into cache keys. Change it whenever the same bytes would give other words or notes.
const format = "wordlist 6"

// Options say which words make up a list.
type Options struct {
	Words Source
	// Include adds words, and Exclude then takes words away. Case does not matter in them.
	Include, Exclude []Source
	Capitals         Capitals
	// Numbered names the letters of a KWG file, from 1. If nil, they are the alphabet's.
	Numbered []string
	// Indexing, if set, is called when the cache lacks the list and the slow work starts.
	Indexing func()
}

// A List is an indexed word list.
type List struct {
	*lexicon.Lexicon
	// Notes tell the user what was skipped or assumed.
	Notes []string
	// Define is what the user's list says of a word, or "". The first call reads the list again.
	Define func(word []game.Tile) string

	key     cache.Key
	letters int
	table   *cache.Table
}

// Close releases the index. The lexicon must not be used afterwards.
func (l *List) Close() error { return l.table.Close() }

// Load returns the index of the words that the alphabet can spell, from the cache if it is there.
func Load(ctx context.Context, alphabet game.Alphabet, options Options) (*List, error) {
	if options.Numbered == nil {
		options.Numbered = alphabet.Names()
	}
	l := &loader{Options: options, alphabet: alphabet}
	for _, source := range slices.Concat([]Source{options.Words}, options.Include, options.Exclude) {
		b, err := source.open()
		if err != nil {
			return nil, err
		}
		defer b.close()
		l.blobs = append(l.blobs, b)
	}
	key, err := l.key()
	if err != nil {
		return nil, err
	}
	readOnce := sync.OnceValues(func() (*selection, error) { return l.readAll(ctx, key) })
	notes, defines, err := l.loadNotes(key, readOnce)
	if err != nil {
		return nil, err
	}
	return List{Notes: notes, Define: l.definer(defines), key: key, letters: alphabet.Size()}.indexed(func() ([]byte, error) {
		words, err := readOnce()
		if err != nil {
			return nil, err
		}
		return l.index(ctx, words)
	})
}

// indexed gives the list its index, which is built unless the cache has it.
func (l List) indexed(build func() ([]byte, error)) (_ *List, err error) {
	if l.table, err = cache.Load("words", l.key, build); err != nil {
		return nil, err
	}
	if note := l.table.Note; note != "" && !slices.Contains(l.Notes, note) {
		l.Notes = append(slices.Clip(l.Notes), note)
	}
	if l.Lexicon, err = lexicon.Open(l.table.Data); err != nil {
		_ = l.table.Close()
		return nil, err
	}
	return &l, nil
}

type loader struct {
	Options
	alphabet game.Alphabet
	blobs    []blob // Words, then Include, then Exclude
}

func (l *loader) key() (cache.Key, error) {
	inputs := [][]byte{fmt.Appendf(nil, "%s, %s, %q, %d, %d", format, lexicon.Format, l.alphabet.Names(), l.Capitals, len(l.Include))}
	for _, b := range l.blobs {
		digest, err := b.digest()
		if err != nil {
			return cache.Key{}, err
		}
		if b.graphKind() != "" {
			digest = fmt.Append(digest, l.Numbered)
		}
		inputs = append(inputs, digest)
	}
	return cache.KeyOf(inputs...), nil
}

// loadNotes stores notes without the files' names, so that a list may be moved or renamed.
func (l *loader) loadNotes(key cache.Key, read func() (*selection, error)) (notes []string, defines bool, err error) {
	table, err := cache.Load("notes", key, func() ([]byte, error) {
		words, err := read()
		if err != nil {
			return nil, err
		}
		return json.Marshal(words.files)
	})
	if err != nil {
		return nil, false, err
	}
	defer table.Close()
	var files []reading
	if err := json.Unmarshal(table.Data, &files); err != nil {
		return nil, false, err
	}
	for i, file := range files {
		for _, text := range file.Notes {
			notes = append(notes, l.blobs[i].name+": "+text)
		}
	}
	return notes, files[0].Defines, nil
}

func (l *loader) readAll(ctx context.Context, key cache.Key) (*selection, error) {
	s := &selection{excluded: map[string]bool{}}
	for i, b := range l.blobs {
		capitals := amendments
		if i == 0 {
			capitals = l.Capitals
		}
		file, err := l.read(ctx, b, capitals)
		if err != nil {
			return nil, err
		}
		if i == 0 && len(file.piles) == 0 {
			return nil, fault.At(b.name, 0, "%s", strings.Join(append([]string{"the word list has no words of two or more tiles"}, file.Notes...), "; "))
		}
		s.files = append(s.files, reading{Notes: file.Notes, Defines: file.Defines})
		if i <= len(l.Include) {
			s.piles = append(s.piles, file.piles...)
		} else {
			s.exclude(file.piles)
		}
	}
	if s.isEmpty() {
		return nil, fault.At(l.blobs[len(l.blobs)-1].name, 0, "this excludes every word of the list")
	}
	if again, err := l.key(); err != nil || again != key {
		return nil, fault.At(l.blobs[0].name, 0, "a word list changed while it was being read; try again")
	}
	return s, nil
}

func (l *loader) read(ctx context.Context, b blob, capitals Capitals) (reading, error) {
	if b.graphKind() != "" {
		return readGraph(b, l.alphabet, l.Numbered)
	}
	return read(ctx, b, l.alphabet, capitals)
}

func (l *loader) index(ctx context.Context, s *selection) ([]byte, error) {
	if l.Indexing != nil {
		l.Indexing()
	}
	return lexicon.Build(ctx, s.drain, l.alphabet.Size())
}
