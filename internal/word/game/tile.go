// Package game is the one model of the word game. [Rules] say how moves score and how a game
// ends. A [State] is everything about a game, a [View] is what one player knows, and a
// [History] is what has been told of one, as a [Position] after each event. It reads no files.
package game

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on what a game may hold.
const (
	MaxSide       = 50
	MaxRack       = 12
	MaxLetters    = 63
	MaxMultiplier = 9
	// MaxPoints caps a tile's value and the bingo, so that no score overflows.
	MaxPoints = 1000
)

// A Tile is a letter, numbered from 1 in alphabet order, perhaps with the Blank bit set.
type Tile uint8

const (
	// NoTile is an empty square.
	NoTile Tile = 0
	// Blank alone is a blank in a rack; Blank|letter is a blank played as that letter.
	Blank Tile = 64
	// TileKinds is the length of an array indexed by Tile.
	TileKinds = 128
)

// Letter is the letter that the tile shows.
func (t Tile) Letter() Tile { return t & (Blank - 1) }

// IsBlank reports whether the tile is a blank, played or not.
func (t Tile) IsBlank() bool { return t&Blank != 0 }

// InRack is the tile as it was before it was played.
func (t Tile) InRack() Tile {
	if t.IsBlank() {
		return Blank
	}
	return t
}

// BlankMark follows the letter of a played blank in a script that has no lower case: [א?].
const BlankMark = "?"

// An Alphabet names the letters. A name may be several characters long, like "CH".
type Alphabet struct {
	upper, lower []string
}

// NewAlphabet numbers the upper-case names from 1. There are at most MaxLetters.
func NewAlphabet(names []string) Alphabet {
	alphabet := Alphabet{upper: slices.Clone(names)}
	for _, name := range names {
		lower := strings.ToLower(name)
		if alphabet.Turkish() {
			lower = strings.ToLowerSpecial(unicode.TurkishCase, name)
		}
		if lower == name {
			lower += BlankMark
		}
		alphabet.lower = append(alphabet.lower, lower)
	}
	return alphabet
}

// Size is the number of letters.
func (a Alphabet) Size() int { return len(a.upper) }

// Names lists the upper-case names in order.
func (a Alphabet) Names() []string { return slices.Clone(a.upper) }

// Turkish reports whether dotted and dotless I are different letters.
func (a Alphabet) Turkish() bool { return slices.Contains(a.upper, "İ") }

// Name is the tile's letter: lower case for a played blank, "?" for an unplayed one.
func (a Alphabet) Name(t Tile) string {
	switch {
	case t == NoTile:
		return "."
	case t == Blank:
		return "?"
	case t.IsBlank():
		return a.lower[t.Letter()-1]
	}
	return a.upper[t-1]
}

// Spell writes tiles as players read them, with brackets around long names: O[CH]o.
func (a Alphabet) Spell(tiles ...Tile) string {
	var text strings.Builder
	for _, tile := range tiles {
		name := a.Name(tile)
		if utf8.RuneCountInString(name) > 1 {
			name = "[" + name + "]"
		}
		text.WriteString(name)
	}
	return text.String()
}

// A TileSet says what each tile is worth and how many of it the game has.
// Blanks are counted under Blank and are worth nothing.
type TileSet struct {
	Alphabet Alphabet
	Values   [TileKinds]int
	Counts   [TileKinds]int
}

// Points is the face value of the tiles.
func (s *TileSet) Points(tiles []Tile) int {
	sum := 0
	for _, tile := range tiles {
		sum += s.Values[tile]
	}
	return sum
}

// Worth is the face value of a rack.
func (s *TileSet) Worth(rack Rack) int64 { return int64(s.Points(rack.Tiles())) }

// Remove is a copy of the pool less the tiles, and the first of those that it lacks, if any.
func Remove(pool, tiles []Tile) (rest []Tile, missing Tile) {
	rest = slices.Clone(pool)
	for _, tile := range tiles {
		if at := slices.Index(rest, tile.InRack()); at >= 0 {
			rest = slices.Delete(rest, at, at+1)
		} else if missing == NoTile {
			missing = tile.InRack()
		}
	}
	return rest, missing
}

// Unseen lists, in order, the set less the board and the racks, and the tiles
// of which those hold more than the set has.
func (s *TileSet) Unseen(board *Board, racks ...Rack) (unseen, overused []Tile) {
	left := s.Counts
	for _, tile := range board.tiles {
		if tile != NoTile {
			left[tile.InRack()]--
		}
	}
	for _, rack := range racks {
		for _, tile := range rack.Tiles() {
			left[tile]--
		}
	}
	for tile, count := range left {
		if count < 0 {
			overused = append(overused, Tile(tile))
		}
		for range count {
			unseen = append(unseen, Tile(tile))
		}
	}
	return unseen, overused
}
