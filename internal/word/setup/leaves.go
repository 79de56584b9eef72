package setup

import (
	"slices"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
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

// Evaluator lends the game's words and leaves, under its rules or a position's, until release is called.
// The note, unless empty, tells the user how the leaves fall short.
func (g *Game) Evaluator(rules *game.Rules) (e *eval.Evaluator, note string, release func(), err error) {
	e = &eval.Evaluator{Rules: rules}
	if e.Lexicon, release, err = g.Lexicon(); err != nil {
		return nil, "", nil, err
	}
	if e.Leaves, note, err = leave.Choose(g.leaves, rules, e.Lexicon); err != nil {
		release()
		return nil, "", nil, err
	}
	return e, note, release, nil
}
