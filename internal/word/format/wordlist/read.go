package wordlist

import (
	"context"
	"regexp"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/table"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// A tally counts the lines of one kind, and remembers the first.
type tally struct {
	count, line int
	text        string
}

func (t *tally) add(other tally) {
	if other.count > 0 && (t.count == 0 || other.line < t.line) {
		t.line, t.text = other.line, other.text
	}
	t.count += other.count
}

// A pile is the words of lines that have one shape, and so one fate.
type pile struct {
	tally
	tiles []game.Tile // each word ends with NoTile
	// definitions has one for each word, if the reader keeps them.
	definitions []string
	isDefined   bool // for any word
}

// A reader sorts the entries of one list into piles, to be judged when all are known.
type reader struct {
	name        string
	speller     *spelling.Speller
	piles       [shapes]pile
	unspellable tally
	// amends is true of a list of words to add or take away, where "qi, za" is two words.
	amends  bool
	defines bool
	// opening is held back until the shape of the rest tells whether it is a header.
	opening []entry
	// titles is the heading that names the columns, and what stands above it.
	titles tally
	notes  []string
}

// A reading is the accepted words of a list, each ended by NoTile. The rest is kept in the cache beside their index.
type reading struct {
	piles   [][]game.Tile
	Notes   []string
	Defines bool // some word has a definition
}

func read(ctx context.Context, b blob, alphabet game.Alphabet, capitals Capitals) (reading, error) {
	r := &reader{amends: capitals == amendments}
	if r.amends {
		capitals = KeepCapitals
	}
	if err := r.sort(ctx, b, alphabet, capitals); err != nil {
		return reading{}, err
	}
	words := r.judge(capitals)
	return reading{words, r.notes, r.hasDefinitions()}, nil
}

func (r *reader) sort(ctx context.Context, b blob, alphabet game.Alphabet, capitals Capitals) error {
	r.name, r.speller = b.name, spelling.New(alphabet)
	text, err := b.text(alphabet)
	if err != nil {
		return err
	}
	switch {
	case b.affixes != nil:
		rules, err := b.affixes.TextIn(codePageFor(alphabet))
		if err != nil {
			return err
		}
		return r.readHunspell(ctx, text, rules)
	case jsonStart.MatchString(text[:min(len(text), chunkSize)]):
		return r.readJSON(ctx, text)
	}
	return r.readRows(ctx, text, capitals)
}

func (b blob) text(alphabet game.Alphabet) (string, error) {
	data, err := b.unpack()
	if err != nil {
		return "", err
	}
	return textfile.File{Name: b.name, Data: data}.TextIn(codePageFor(alphabet))
}

const checkEvery = 1 << 14 // entries between looks at the context

func (r *reader) readRows(ctx context.Context, text string, capitals Capitals) error {
	for line := range strings.Lines(text) {
		if len(line) > textfile.MaxSize {
			return fault.At(r.name, 0, "%d MB without a new line is over the limit; write one word to a line", textfile.MaxSize>>20)
		}
	}
	separator := table.SeparatorOf(text)
	heading, column := 0, -1
	if separator != table.Spaces {
		heading, column = findHeading(separator.Rows(text))
	}
	count, next := 0, 1
	for row := range separator.Rows(text) {
		if count++; count%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		switch e := parseRow(row, separator, column); {
		case row.Line <= heading:
			r.titles.add(tally{1, row.Line, row.Text})
		case r.amends && heading == 0 && severalWords.MatchString(row.Text):
			for _, word := range wordPattern.FindAllString(row.Text, -1) {
				r.add(plainEntry(row.Line, row.Text, word))
			}
		case row.Line <= longestHeader && heading == 0:
			if row.Line > next {
				r.opening = append(r.opening, entry{}) // empty lines or comments
			}
			r.opening, next = append(r.opening, e), row.Line+1+strings.Count(row.Text, "\n")
		case e.word != "":
			r.add(e)
		}
	}
	return r.addOpening(capitals)
}

var (
	wordPattern  = regexp.MustCompile(`[\pL\pM·]+`)
	severalWords = regexp.MustCompile(`^ *"?[\pL\pM·]+[#+$"]*( *[,;] *"?[\pL\pM·]+[#+$"]*)+[,; ]*$`)
)

func (r *reader) add(e entry) {
	p := &r.piles[e.shape]
	counted := &p.tally
	tiles, spelled := r.speller.AppendWord(p.tiles, []byte(e.word))
	switch length := len(tiles) - len(p.tiles); {
	case !spelled:
		p.tiles, counted = tiles[:len(p.tiles)], &r.unspellable
	case length < 2 || length > game.MaxSide: // fits no board
		p.tiles = tiles[:len(p.tiles)]
		return
	default:
		tiles = append(tiles, game.NoTile)
		p.tiles, p.isDefined = tiles, p.isDefined || e.definition != ""
		if r.defines {
			p.definitions = append(p.definitions, e.definition)
		}
	}
	if counted.count == 0 || e.line < counted.line {
		counted.line, counted.text = e.line, e.text
	}
	counted.count++
}
