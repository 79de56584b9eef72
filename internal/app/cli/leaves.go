package cli

import (
	"bytes"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/setup"
)

func newImportCommand() *cobra.Command {
	var rules gameFlags
	out, asJSON := "", false
	cmd := &cobra.Command{
		Use:   "import CSV",
		Short: "Turn a list of leave,value into a leaves file",
		Long: `Read rows such as "?ERS,35.2" in the alphabet of the current rules, and store them all.
--leaves takes the CSV itself too, but a leaves file loads far faster.`,
		Example: "  bestmove train import superleaves.csv --out super.leaves",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "" {
				return usageError(cmd, "a file's name is empty")
			}
			if out == "" {
				out = strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0])) + ".leaves"
			}
			table, err := rules.importLeaves(cmd, args[0], out)
			if err != nil {
				return err
			}
			return saveLeaves(cmd, table, out, asJSON)
		},
	}
	rules.register(cmd)
	cmd.Flags().Var(path(&out), "out", "write the leaves to `FILE` (default: the CSV's name with .leaves, in the working folder)")
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func (f *gameFlags) importLeaves(cmd *cobra.Command, path, out string) (*leave.Table, error) {
	f.config.RulesOnly = true
	opened, err := f.openParts(cmd)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	if err := checkOutputKeepsGames(cmd, out, nil, path); err != nil {
		return nil, err
	}
	return poll.Await(cmd.Context(), func() (*leave.Table, error) { return readLeaves(cmd, path, opened) })
}

func readLeaves(cmd *cobra.Command, path string, opened *setup.Game) (*leave.Table, error) {
	file, err := readLargeFile(path)
	if err != nil {
		return nil, err
	}
	table, notes, err := leave.Read(*file, opened.Rules(), opened.NumberedLetters())
	for _, note := range notes {
		tell(cmd, "note", "%s", note)
	}
	return table, err
}

func newExportCommand() *cobra.Command {
	var rules gameFlags
	var out string
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "List every leave and its value as CSV",
		Long:  "Write rows of leave,value for a leaves file, or without one for the values that the current game uses.",
		Example: `  bestmove train export french.leaves --out french.csv
  bestmove train export | grep '^?ERS,'`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			table, err := rules.leavesToExport(cmd, args)
			if err == nil {
				err = checkOutputKeepsGames(cmd, out, nil, args...)
			}
			if err != nil {
				return err
			}
			text, err := formatCSV(cmd, table)
			switch {
			case err != nil:
				return err
			case out != "":
				return atomicfile.Write(out, text)
			}
			_, err = poll.Await(cmd.Context(), func() (int, error) { return cmd.OutOrStdout().Write(text) })
			return err
		},
	}
	rules.register(cmd)
	rules.registerLeaves(cmd)
	cmd.Flags().Var(path(&out), "out", "write the CSV to `FILE` (default: standard output)")
	return cmd
}

func (f *gameFlags) leavesToExport(cmd *cobra.Command, args []string) (*leave.Table, error) {
	if len(args) == 1 { // a leaves file knows its own alphabet
		if args[0] == "" || f.leaves != "" {
			return nil, usageError(cmd, "name one leaves file")
		}
		file, err := readInputUpTo(cmd, args[0], largeFileSize)
		if err != nil {
			return nil, err
		}
		return leave.Decode(file.Name, file.Data)
	}
	e, err := f.openEngine(cmd)
	if err != nil {
		return nil, err
	}
	defer e.close()
	return e.leaves(cmd, "")
}

func formatCSV(cmd *cobra.Command, table *leave.Table) ([]byte, error) {
	return poll.Await(cmd.Context(), func() ([]byte, error) {
		var text bytes.Buffer
		err := table.WriteCSV(&text)
		return text.Bytes(), err
	})
}

// A tileWorth is the value of keeping one tile alone.
type tileWorth struct {
	Leave string  `json:"leave"`
	Value float64 `json:"value"`
}

// saveLeaves writes a table, as CSV if the file's name says so, and shows what single tiles are worth.
func saveLeaves(cmd *cobra.Command, table *leave.Table, path string, asJSON bool) (err error) {
	content := table.Encode()
	if strings.EqualFold(filepath.Ext(path), ".csv") {
		content, err = formatCSV(cmd, table)
	}
	if err == nil {
		err = atomicfile.Write(path, content)
	}
	if err != nil {
		return err
	}
	singles := singleTiles(table)
	if asJSON {
		return printJSON(cmd, map[string]any{"file": path, "tiles": singles})
	}
	page := newPage(cmd)
	page.line("The leaves are in %s; use them with --leaves. Kept alone, a tile is worth:\n", page.paint(bold, printable(path)))
	for row := range slices.Chunk(singles, 7) {
		line := ""
		for _, single := range row {
			line += fmt.Sprintf("%s %5.1f  ", pad(printable(single.Leave), 3, true), single.Value)
		}
		page.line("%s", line)
	}
	return page.print()
}

func singleTiles(table *leave.Table) (singles []tileWorth) {
	alphabet := game.NewAlphabet(table.Origin().Letters)
	for tile := game.Tile(1); tile <= game.Blank; tile++ {
		if int(tile) <= alphabet.Size() || tile == game.Blank {
			points := float64(table.Value(game.NewRack(tile))) / leave.Point
			singles = append(singles, tileWorth{alphabet.Spell(tile), math.Round(points*1000) / 1000})
		}
	}
	return singles
}
