package setup

import (
	"path"
	"strings"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
)

func (g *Game) readLeaves(file textfile.File) error {
	if extension := strings.ToLower(path.Ext(file.Name)); strings.HasPrefix(extension, ".klv") {
		if err := g.checkNumbering(file.Name); err != nil {
			return err
		}
	}
	table, notes, err := leave.Read(file, g.rules, g.NumberedLetters())
	g.leaves, g.notes = table, append(g.notes, notes...)
	return err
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
