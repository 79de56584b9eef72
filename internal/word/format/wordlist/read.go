package wordlist

import (
	"cmp"
	"context"
	"io"

	"golang.org/x/text/encoding/charmap"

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
}

// A reader sorts the entries of one list into piles, to be judged when all are known.
type reader struct {
	name        string
	speller     *spelling.Speller
	piles       [shapes]pile
	unspellable tally
	// opening is held back until the shape of the rest tells whether it is a header.
	opening []openingLine
	notes   []string
}

// read returns the accepted words of a list, each ended by NoTile.
func read(ctx context.Context, b blob, alphabet game.Alphabet, capitals Capitals) ([][]game.Tile, []string, error) {
	survey, err := takeSurvey(ctx, b)
	if err != nil {
		return nil, nil, err
	}
	page, err := findCodePage(b, alphabet)
	if err != nil {
		return nil, nil, err
	}
	text, err := b.text()
	if err != nil {
		return nil, nil, err
	}
	r := &reader{name: b.name, speller: spelling.New(alphabet)}
	if page != nil && page != charmap.Windows1252 {
		r.notes = append(r.notes, "the file is not UTF-8, and is read as "+page.String())
	}
	switch {
	case !survey.json:
		err = r.readLines(ctx, text, page, capitals)
	case page == nil:
		err = r.readJSON(ctx, text)
	default:
		err = r.readJSON(ctx, page.NewDecoder().Reader(text))
	}
	if err != nil {
		return nil, nil, err
	}
	words := r.judge(capitals)
	return words, r.notes, nil
}

const checkEvery = 1 << 14 // entries between looks at the context

func (r *reader) readLines(ctx context.Context, text io.Reader, page *charmap.Charmap, capitals Capitals) error {
	lines := textfile.NewScanner(r.name, text)
	lines.Legacy = cmp.Or(page, lines.Legacy)
	for lines.Scan() {
		line, number := lines.Bytes(), lines.Number()
		word, shape := parseLine(line)
		switch {
		case number <= longestHeader:
			r.opening = append(r.opening, openingLine{number, string(line), string(word), shape})
		case number%checkEvery == 0 && ctx.Err() != nil:
			return ctx.Err()
		case len(word) > 0:
			r.add(number, line, word, shape)
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	return r.addOpening(capitals)
}

func (r *reader) add(number int, line, word []byte, s shape) {
	p := &r.piles[s]
	counted := &p.tally
	tiles, spelled := r.speller.AppendWord(p.tiles, word)
	switch length := len(tiles) - len(p.tiles); {
	case !spelled:
		p.tiles, counted = tiles[:len(p.tiles)], &r.unspellable
	case length < 2 || length > game.MaxSide: // fits no board
		p.tiles = tiles[:len(p.tiles)]
		return
	default:
		tiles = append(tiles, game.NoTile)
		p.tiles = tiles
	}
	if counted.count == 0 || number < counted.line {
		counted.line, counted.text = number, string(line)
	}
	counted.count++
}
