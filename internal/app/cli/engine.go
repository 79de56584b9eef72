package cli

import (
	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/internal/word/setup"
)

// An engine is a game opened for the commands that have no place in package solve, as they drive the searches themselves.
type engine struct {
	*eval.Evaluator
	parts *setup.Game
	// leavesNote tells how the game's leaves fall short, for a command that plays by them.
	leavesNote string
	close      func()
}

// openParts is open for those commands. The caller closes the game.
func (f *gameFlags) openParts(cmd *cobra.Command) (*setup.Game, error) {
	if err := f.readSettings(cmd); err != nil {
		return nil, err
	}
	c, err := poll.Await(cmd.Context(), f.readFiles)
	if err != nil {
		return nil, err
	}
	parts, err := setup.Open(cmd.Context(), setup.Choices{
		Game: c.Game, Language: c.Language, RackSize: c.RackSize, Bingo: c.Bingo, Start: c.Start, Ending: c.Ending,
		Bonus: (*textfile.File)(c.Bonus), Scores: (*textfile.File)(c.Scores), Tiles: (*textfile.File)(c.Tiles), Leaves: (*textfile.File)(c.Leaves),
		Words: wordListAt(c.WordsPath), WordList: c.WordList,
		Include: wordListAt(f.include), Exclude: wordListAt(f.exclude), Capitalised: c.Capitalised, RulesOnly: c.RulesOnly,
	})
	if err != nil {
		return nil, err
	}
	for _, note := range parts.Notes() {
		tell(cmd, "note", "%s", note)
	}
	return parts, nil
}

func wordListAt(path string) *wordlist.Source {
	if path == "" {
		return nil
	}
	return new(wordlist.FromPath(path))
}

func (f *gameFlags) openEngine(cmd *cobra.Command) (engine, error) {
	parts, err := f.openParts(cmd)
	if err != nil {
		return engine{}, err
	}
	defer parts.Close() // the words stay until they are released
	evaluator, note, release, err := parts.Evaluator(parts.Rules())
	return engine{evaluator, parts, note, release}, err
}

// leaves is those in a file or, for "", the game's. It tells how they fall short, the game's only once.
func (e *engine) leaves(cmd *cobra.Command, path string) (table *leave.Table, err error) {
	table, note := e.Leaves, e.leavesNote
	if path == "" {
		e.leavesNote = ""
	} else if table, err = readLeaves(cmd, path, e.parts); err == nil {
		table, note, err = leave.Choose(table, e.Rules, e.Lexicon)
	}
	if err == nil && note != "" {
		tell(cmd, "note", "%s", note)
	}
	return table, err
}
