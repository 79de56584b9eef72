// Package setup assembles a game, its rules and its word list, from a preset and the user's files.
// Package solve wraps it; commands that drive the engine themselves use it directly.
package setup

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/boardtext"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/format/properties"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/internal/word/game"
)

// Choices are what a user puts in place of the standard rules. A zero field keeps the preset's.
type Choices struct {
	Game, Language       string
	Bonus, Scores, Tiles *textfile.File
	RackSize             int
	Bingo                *int
	Start                string
	// Ending amends the preset's, as game.Ending.Amend reads it.
	Ending string
	// WriteRules puts rules that have no name into CGP and GCG.
	WriteRules bool

	// Without Words, the list is the built-in one that WordList names, or else the preset's. RulesOnly loads none.
	Words, Include, Exclude *wordlist.Source
	WordList, Capitalised   string
	RulesOnly               bool
	// Leaves is a leaves file, or CSV.
	Leaves *textfile.File
}

// A Game is rules and a word list, safe for concurrent use.
type Game struct {
	rules    *game.Rules
	speller  *spelling.Speller
	leaves   *leave.Table // the user's, or nil
	words    *sharedWords
	borrowed bool // the words are another game's to close

	notes, bonusNotes []string

	// What the rules were made from, and which parts of the preset the user replaced.
	preset                          preset.Preset
	bonus                           textfile.File
	start                           string
	ownBonus, ownTiles, ownRackSize bool
	writeRules                      bool
	named                           bool // the user or the position chose the preset
}

// Open reads the rules, and loads the word list from the cache or indexes it.
func Open(ctx context.Context, choices Choices) (*Game, error) {
	choices.Language = choices.LanguageName()
	g, err := readRules(choices)
	if err == nil && choices.Leaves != nil {
		err = g.readLeaves(*choices.Leaves)
	}
	if err == nil && !choices.RulesOnly {
		err = g.loadWords(ctx, choices)
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

func readRules(choices Choices) (*Game, error) {
	base, err := preset.Find(choices.Game, choices.Language)
	if err != nil {
		return nil, err
	}
	rules := &game.Rules{RackSize: cmp.Or(choices.RackSize, base.Game.RackSize), Bingo: *cmp.Or(choices.Bingo, &base.Game.Bingo)}
	if rules.RackSize < 1 || rules.RackSize > game.MaxRack {
		return nil, fault.Input("the rack size must be from 1 to %d, not %d", game.MaxRack, rules.RackSize)
	}
	if rules.Bingo < 0 || rules.Bingo > game.MaxPoints {
		return nil, fault.Input("the bingo must be from 0 to %d, not %d", game.MaxPoints, rules.Bingo)
	}
	rules.Ending = base.Ending()
	if err := rules.Ending.Amend(choices.Ending); err != nil {
		return nil, fault.Input("the ending: %w", err)
	}
	g := &Game{writeRules: choices.WriteRules, start: choices.Start, ownRackSize: choices.RackSize != 0, named: choices.Game+choices.Language != "", preset: base, rules: rules}
	g.ownBonus, g.ownTiles = choices.Bonus != nil, choices.Scores != nil || choices.Tiles != nil
	rules.TileSet, g.notes, err = properties.ReadTileSet(*cmp.Or(choices.Scores, &base.Scores), *cmp.Or(choices.Tiles, &base.Tiles))
	if err != nil {
		return nil, err
	}
	if base.Note != "" && (choices.Scores == nil || choices.Tiles == nil) {
		g.notes = append(g.notes, base.Note)
	}
	g.speller = spelling.New(rules.Alphabet)
	if err := g.readBonus(*cmp.Or(choices.Bonus, &base.Bonus)); err != nil {
		return nil, err
	}
	return g, nil
}

// WithBonus is the same game on other bonus squares. It borrows the word list.
func (g *Game) WithBonus(bonus textfile.File) (*Game, error) {
	other := *g
	other.borrowed, other.ownBonus = true, true
	if err := other.readBonus(bonus); err != nil {
		return nil, err
	}
	return &other, nil
}

func (g *Game) readBonus(bonus textfile.File) error {
	layout, notes, err := boardtext.ReadLayout(bonus)
	if err != nil {
		return err
	}
	bonus.Data = slices.Clone(bonus.Data)
	g.bonus, g.bonusNotes = bonus, notes
	g.rules, err = g.rulesOn(layout)
	return err
}

func (g *Game) rulesOn(layout *game.Layout) (*game.Rules, error) {
	rules := *g.rules
	rules.Layout = layout
	if g.start == "" {
		return &rules, nil
	}
	start, err := spelling.Square(g.start)
	if err != nil {
		return nil, fault.Input("the start square: %w", err)
	}
	if !rules.NewBoard().Holds(start) {
		return nil, fault.Input("the start square %s is off the board of %d rows by %d columns", g.start, layout.Rows, layout.Cols)
	}
	layout.Start = start
	return &rules, nil
}

// Rules must not be changed.
func (g *Game) Rules() *game.Rules { return g.rules }

// Speller reads text in the game's alphabet.
func (g *Game) Speller() *spelling.Speller { return g.speller }

// Notes tells what was assumed in reading the files.
func (g *Game) Notes() []string { return slices.Concat(g.bonusNotes, g.notes) }

// ReadBoard reads a board file. As its size can settle a doubt about the bonus file, it comes
// with its own rules, and with the notes that the game does not have already.
func (g *Game) ReadBoard(file textfile.File) (*game.Board, *game.Rules, []string, error) {
	board, layout, notes, err := boardtext.ReadPosition(file, g.bonus, &g.rules.TileSet)
	if err != nil {
		return nil, nil, nil, err
	}
	rules, err := g.rulesOn(layout)
	notes = slices.DeleteFunc(notes, func(note string) bool { return slices.Contains(g.bonusNotes, note) })
	return board, rules, notes, err
}

// RulesOfSize is the game's rules, unless only another reading of the bonus file fits a board of that size.
func (g *Game) RulesOfSize(rows, cols int) *game.Rules {
	if rows == g.rules.Layout.Rows && cols == g.rules.Layout.Cols {
		return g.rules
	}
	empty := boardtext.FormatBoard(game.NewBoard(rows, cols), g.rules.Alphabet)
	if _, rules, _, err := g.ReadBoard(textfile.File{Data: []byte(empty)}); err == nil {
		return rules
	}
	return g.rules
}

// IsNamed reports whether the game is one that players know by name, and so has a fixed rack size.
func (g *Game) IsNamed() bool { return g.named }

// RackSizeFor is the game's rack size, which grows to hold that many tiles unless the user chose it.
func (g *Game) RackSizeFor(tiles int) (int, error) {
	if tiles > g.rules.RackSize && g.ownRackSize {
		return 0, fault.Input("the rack has %d tiles, but the rack size is %d", tiles, g.rules.RackSize)
	}
	return max(tiles, g.rules.RackSize), nil
}
