package leave

import (
	"slices"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// An Origin describes the game that a table was made for.
type Origin struct {
	Letters  []string `json:"letters"`
	Values   []int    `json:"values"`
	Counts   []int    `json:"counts"` // the blank's is last
	RackSize int      `json:"rack_size"`
	Bingo    int      `json:"bingo"`
	// Words is the length of the word list, or 0 if that is not known.
	Words int `json:"words,omitempty"`
}

// OriginOf describes a game. The word list may be nil.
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
		origin.Words = lex.Len()
	}
	return origin
}
