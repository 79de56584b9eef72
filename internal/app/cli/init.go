package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/boardtext"
	"example.com/bestmove/internal/word/format/preset"
)

// settingsTemplate is filled with the game, its language, its bingo, its ending, and the line for the word list.
const settingsTemplate = `# Settings for bestmove. A flag beats a key, and paths are relative to this file.
# The letters' values and counts are in ` + scoresFile + ` and ` + tilesFile + `.
game=%s
language=%s
bonus=bonus.csv
bingo=%d
# rack_size=7
# start=H8
# How the game ends, and when it allows an exchange. A limit of 0 is none, and an exchange-bag of 0 a full rack.
ending=%s

# dictionary=words.txt
# include=extra-words.txt
# exclude=rejected-words.txt

solutions=5
iterations=1000
`

func newInitCommand() *cobra.Command {
	var gameName, language string
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Write a board, bonus squares and settings to edit",
		Long: `Write an empty board, the bonus squares, the tile set and the settings of a game
into DIR, ready to edit. If any of these files is there already, none is written.`,
		Example: `  bestmove init my-game
  bestmove init --game wordfeud --language dutch .`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usageError(cmd, `name one folder to write to, such as "my-game" or "."`)
			}
			chosen, err := preset.Find(gameName, language)
			if err != nil {
				return err
			}
			return initFolder(cmd, args[0], chosen)
		},
	}
	addPresetFlags(cmd, &gameName, &language)
	return cmd
}

func initFolder(cmd *cobra.Command, dir string, chosen preset.Preset) error {
	starters, err := starterFiles(chosen)
	if err != nil {
		return err
	}
	var files []atomicfile.File
	page := newPage(cmd)
	for _, starter := range starters {
		path := filepath.Join(dir, starter.Name)
		if _, err := os.Lstat(path); err == nil {
			return fault.At(path, 0, "this file is there already, so nothing was written; choose another folder")
		}
		files = append(files, atomicfile.File{Path: path, Content: [][]byte{starter.Data}})
		page.line("Wrote %s", printable(path))
	}
	if err := makeFolder(filepath.Clean(dir)); err != nil {
		return err
	}
	if err := atomicfile.WriteAll(files...); err != nil {
		return err
	}
	if chosen.Note != "" {
		tell(cmd, "note", "%s", chosen.Note)
	}
	if _, err := chosen.WordList(); err != nil {
		tell(cmd, "note", "%v", err)
	}
	page.line("\nType your game into board.txt, then run this in that folder, with your rack:")
	page.line("  bestmove board.txt bonus.csv AEINRST")
	return page.print()
}

func starterFiles(chosen preset.Preset) ([]textfile.File, error) {
	rules, err := chosen.Rules()
	if err != nil {
		return nil, err
	}
	return []textfile.File{
		{Name: "board.txt", Data: []byte(boardtext.FormatBoard(rules.NewBoard(), rules.Alphabet))},
		{Name: "bonus.csv", Data: chosen.Bonus.Data},
		{Name: scoresFile, Data: chosen.Scores.Data},
		{Name: tilesFile, Data: chosen.Tiles.Data},
		{Name: settingsFile, Data: fmt.Appendf(nil, settingsTemplate, chosen.Game.Name, chosen.Language.Name, rules.Bingo, rules.Ending)},
	}, nil
}
