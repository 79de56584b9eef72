package setup

import (
	"slices"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

func (g *Game) readLeaves(file textfile.File) error {
	table, notes, err := leave.Read(file, g.rules, g.NumberedLetters())
	g.leaves, g.notes = table, append(g.notes, notes...)
	return err
}

// NumberedLetters is the alphabet as KWG and KLV files number it.
func (g *Game) NumberedLetters() []string {
	numbered, names := g.preset.Language.NumberedLetters(), g.rules.Alphabet.Names()
	if slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(numbered, name) }) {
		return names // the user's tiles, of some other language
	}
	return numbered
}

// Leaves is the table to play by, under the game's rules or a position's, with the game's word list.
// The note, unless empty, tells the user how the table falls short.
func (g *Game) Leaves(rules *game.Rules, words *lexicon.Lexicon) (table *leave.Table, note string, err error) {
	return leave.Choose(g.leaves, rules, words)
}
