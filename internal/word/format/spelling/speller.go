// Package spelling reads what players type (words, racks, squares) as game values.
package spelling

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// directRunes covers the Latin, Greek and Cyrillic letters.
const directRunes = 0x500

// A Speller turns text into the tiles of one alphabet. It is safe for concurrent use.
type Speller struct {
	alphabet game.Alphabet
	folder
	tiles   map[string]game.Tile // by folded name
	longest int                  // bytes in the longest folded name
	// direct is made on first use, as only word lists repay the time.
	direct func() *[directRunes]game.Tile
}

// New prepares to read text in the alphabet.
func New(alphabet game.Alphabet) *Speller {
	s := &Speller{alphabet: alphabet, folder: newFolder(alphabet), tiles: map[string]game.Tile{}}
	for i, name := range alphabet.Names() {
		name = s.fold(name)
		s.tiles[name] = game.Tile(i + 1)
		s.longest = max(s.longest, len(name))
	}
	s.direct = sync.OnceValue(s.directTiles)
	return s
}

// directTiles tabulates the characters that are one tile whatever stands next to them.
func (s *Speller) directTiles() *[directRunes]game.Tile {
	startsLongName := map[rune]bool{}
	for name := range s.tiles {
		if first, size := utf8.DecodeRuneInString(name); size < len(name) {
			startsLongName[first] = true
		}
	}
	var direct [directRunes]game.Tile
	for r := range rune(directRunes) {
		folded := s.fold(string(r))
		if first, size := utf8.DecodeRuneInString(folded); size == len(folded) && !startsLongName[first] && !unicode.IsMark(r) {
			direct[r] = s.tiles[folded]
		}
	}
	return &direct
}

// AppendWord splits an entry of a word list, in either case, into tiles, longest
// first. It reports false if the alphabet cannot spell it.
func (s *Speller) AppendWord(tiles []game.Tile, word []byte) ([]game.Tile, bool) {
	start, direct := len(tiles), s.direct()
	for i := 0; i < len(word); {
		r, size := rune(word[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(word[i:])
		}
		if r >= directRunes || direct[r] == game.NoTile {
			tiles, rest := s.split(tiles[:start], s.fold(string(word)))
			return tiles, rest == ""
		}
		tiles = append(tiles, direct[r])
		i += size
	}
	return tiles, true
}

// split appends the tiles of folded text, and returns the text from where no tile fits.
func (s *Speller) split(tiles []game.Tile, folded string) ([]game.Tile, string) {
	for folded != "" {
		size := min(s.longest, len(folded))
		for size > 0 && s.tiles[folded[:size]] == game.NoTile {
			size--
		}
		if size == 0 {
			break
		}
		tiles, folded = append(tiles, s.tiles[folded[:size]]), folded[size:]
	}
	return tiles, folded
}

// Word reads a word in either case, with no blanks. Tiles of several letters may
// be bracketed; if not, the longest that fits is taken.
func (s *Speller) Word(text string) ([]game.Tile, error) {
	tiles, err := s.Played(Upper(text, s.alphabet.Turkish()))
	for i, tile := range tiles {
		tiles[i] = tile.Letter()
	}
	return tiles, err
}

// Played reads a word as a move shows it: as Word, but lower case is a blank.
func (s *Speller) Played(text string) ([]game.Tile, error) {
	var tiles []game.Tile
	for rest := Characters(text); len(rest) > 0; {
		run := rest[:runLength(rest)]
		rest = rest[len(run):]
		if isBracketed(run[0]) {
			tile, err := s.Tile(run[0])
			if err != nil {
				return nil, err
			}
			tiles = append(tiles, tile)
			continue
		}
		letters, unknown := s.split(nil, s.fold(strings.Join(run, "")))
		if unknown != "" {
			return nil, s.unknown(Upper(Characters(unknown)[0], s.alphabet.Turkish()))
		}
		for _, letter := range letters {
			tiles = append(tiles, letter|blankIfLower(run[0]))
		}
	}
	return tiles, nil
}

// runLength counts the leading characters that could join into tiles: those of one case.
func runLength(characters []string) int {
	first := characters[0]
	for i, next := range characters[1:] {
		cased := strings.ToLower(next) != strings.ToUpper(next)
		if isBracketed(first) || isBracketed(next) || cased && blankIfLower(next) != blankIfLower(first) {
			return i + 1
		}
	}
	return len(characters)
}

// Tile reads one square of a board: "A", "[CH]" or "CH". Lower case is a blank.
func (s *Speller) Tile(text string) (game.Tile, error) {
	name := text
	if isBracketed(text) {
		name = text[1 : len(text)-1]
	}
	name, marked := strings.CutSuffix(name, game.BlankMark)
	letter := s.tiles[s.fold(name)]
	if letter == game.NoTile {
		return game.NoTile, s.unknown(text)
	}
	if marked {
		return letter | game.Blank, nil
	}
	return letter | blankIfLower(name), nil
}

// Tiles reads any number of unplayed tiles, one for each character or pair of
// brackets, in either case. A space, ?, _ or * is a blank.
func (s *Speller) Tiles(text string) ([]game.Tile, error) {
	var tiles []game.Tile
	for _, character := range Characters(strings.ReplaceAll(text, "ß", s.fold("ß"))) {
		if strings.Trim(character, " \u00A0?_*") == "" {
			tiles = append(tiles, game.Blank)
			continue
		}
		tile, err := s.Tile(character)
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, tile.Letter())
	}
	return tiles, nil
}

// Rack is Tiles for at most game.MaxRack of them.
func (s *Speller) Rack(text string) (game.Rack, error) {
	tiles, err := s.Tiles(text)
	if err != nil {
		return game.Rack{}, fault.Input("rack %s: %w", textfile.Quote(text), err)
	}
	if len(tiles) > game.MaxRack {
		hint := ""
		if strings.Contains(text, " ") {
			hint = "; each space is a blank"
		}
		return game.Rack{}, fault.Input("rack %s: %d tiles are over the limit of %d%s", textfile.Quote(text), len(tiles), game.MaxRack, hint)
	}
	return game.NewRack(tiles...), nil
}

func (s *Speller) unknown(text string) error {
	hint := ""
	for i, name := range s.alphabet.Names() {
		if utf8.RuneCountInString(name) > 1 && strings.Contains(s.fold(name), s.fold(text)) {
			hint = "; a tile of several letters goes in brackets, as " + s.alphabet.Spell(game.Tile(i+1))
		}
	}
	return fault.Input("%s is not a letter of the tile set%s", textfile.Quote(text), hint)
}

// Characters cuts text into what takes one square each: a character with its
// accents, or a tile in brackets.
func Characters(text string) []string {
	const longestBracket = 32
	var characters []string
	for text = norm.NFC.String(text); text != ""; {
		_, size := utf8.DecodeRuneInString(text)
		if text[0] == '[' {
			size = max(size, strings.IndexByte(text[:min(len(text), longestBracket)], ']')+1)
		}
		size = len(text) - len(strings.TrimLeftFunc(text[size:], unicode.IsMark))
		characters, text = append(characters, text[:size]), text[size:]
	}
	return characters
}

func isBracketed(text string) bool {
	return len(text) > 2 && text[0] == '[' && text[len(text)-1] == ']'
}

// blankIfLower goes by the first letter, so "Ch" is an ordinary tile.
func blankIfLower(name string) game.Tile {
	if first, _ := utf8.DecodeRuneInString(name); unicode.IsLower(first) {
		return game.Blank
	}
	return game.NoTile
}
