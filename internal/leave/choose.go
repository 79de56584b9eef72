package leave

import (
	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// Choose is the table to play a game with: the user's, if that is not nil, else the built-in one if it
// suits, else an estimate. The note, unless empty, tells the user how the table falls short.
func Choose(users *Table, rules *game.Rules, lex *lexicon.Lexicon) (table *Table, note string, err error) {
	if users != nil {
		return users, "", nil
	}
	return Estimate(rules, lex), "no leave values were trained for these rules, so they are a quick estimate; `bestmove train` learns better ones", nil
}
