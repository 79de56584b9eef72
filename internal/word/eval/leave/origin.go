package leave

import (
	"fmt"
	"hash/crc32"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// An Origin describes the game that a table was made for.
type Origin struct {
	Letters  []string `json:"letters"`
	Values   []int    `json:"values"`
	Counts   []int    `json:"counts"` // the blank's is last
	RackSize int      `json:"rack_size"`
	Bingo    int      `json:"bingo"`
	// Words is the length of the word list, and Board a checksum of the layout. An imported table has neither.
	Words int    `json:"words,omitempty"`
	Board string `json:"board,omitempty"`
}

// OriginOf describes a game. With a nil word list, it describes only the tiles.
func OriginOf(rules *game.Rules, lex *lexicon.Lexicon) Origin {
	letters := rules.Alphabet.Size()
	origin := Origin{
		Letters:  rules.Alphabet.Names(),
		Values:   slices.Clone(rules.Values[1 : letters+1]),
		Counts:   append(slices.Clone(rules.Counts[1:letters+1]), rules.Counts[game.Blank]),
		RackSize: rules.RackSize,
		Bingo:    rules.Bingo,
	}
	if lex != nil {
		origin.Words, origin.Board = lex.Len(), checksum(rules)
	}
	return origin
}

func checksum(rules *game.Rules) string {
	layout := rules.Layout
	squares := []byte{byte(layout.Rows), byte(layout.Cols), byte(layout.Start.Row), byte(layout.Start.Col)}
	for square := range rules.NewBoard().Squares {
		squares = append(squares, byte(layout.At(square).Letter), byte(layout.At(square).Word))
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(squares))
}

// Valid reports whether an origin from a file describes a game at all.
func (o Origin) Valid() bool {
	letters := len(o.Letters)
	return letters >= 1 && letters <= game.MaxLetters && len(o.Values) == letters && len(o.Counts) == letters+1 &&
		len(slices.Compact(slices.Sorted(slices.Values(o.Letters)))) == letters && o.RackSize >= 1 && o.RackSize <= game.MaxRack
}

// holds reports whether the game has the tiles for a leave.
func (o Origin) holds(leave game.Rack) bool {
	tiles := leave.Tiles()
	for place, tile := range tiles {
		count := o.Counts[min(int(tile)-1, len(o.Letters))]
		if count <= place && (count <= 0 || tiles[place-count] == tile) {
			return false
		}
	}
	return true
}

// SameTiles reports whether two games have the same tiles, racks and bingo.
func (o Origin) SameTiles(other Origin) bool {
	return slices.Equal(o.Letters, other.Letters) && slices.Equal(o.Values, other.Values) && slices.Equal(o.Counts, other.Counts) &&
		o.RackSize == other.RackSize && o.Bingo == other.Bingo
}
