package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/solve"
)

// A listedGame is a built-in game, with its figures in English.
type listedGame struct {
	solve.Preset
	Rows     int `json:"rows"`
	Columns  int `json:"columns"`
	Tiles    int `json:"tiles"`
	RackSize int `json:"rack_size"`
	Bingo    int `json:"bingo"`
}

func newGamesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "games",
		Short:   "List the built-in games, languages and word lists",
		Example: "  bestmove games",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			games, err := listGames(cmd.Context())
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, map[string]any{"games": games})
			}
			return printGames(cmd, games)
		},
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func listGames(ctx context.Context) ([]listedGame, error) {
	var games []listedGame
	for _, preset := range solve.Presets() {
		game, err := solve.Open(ctx, solve.Config{Game: preset.Name, RulesOnly: true})
		if err != nil {
			return nil, err
		}
		rules := game.Rules()
		games = append(games, listedGame{preset, rules.Rows, rules.Columns, countTiles(rules.Letters), rules.RackSize, rules.Bingo})
	}
	return games, nil
}

func countTiles(letters []solve.Letter) int {
	total := 0
	for _, letter := range letters {
		total += letter.Count
	}
	return total
}

func printGames(cmd *cobra.Command, games []listedGame) error {
	var figures, languages [][]string
	for _, game := range games {
		figures = append(figures, []string{game.Name, game.CompatibleWith, fmt.Sprintf("%d×%d", game.Rows, game.Columns),
			strconv.Itoa(game.Tiles), strconv.Itoa(game.RackSize), strconv.Itoa(game.Bingo)})
		languages = append(languages, []string{game.Name, strings.Join(game.Languages, ", ")})
	}
	page := newPage(cmd)
	page.table([]column{left("--game"), left("Compatible with"), left("Board"), right("Tiles"), right("Rack"), right("Bingo")}, figures)
	page.line("")
	page.table([]column{left("--game"), left("--language")}, languages)
	page.line("")
	var lists [][]string
	for _, list := range wordlist.BuiltIns() {
		lists = append(lists, []string{list.Name, list.Description})
	}
	page.table([]column{left("--dictionary"), left("Built-in words")}, lists)
	page.line("\nNone is an official list. Other languages take a spelling dictionary of this computer, or --dictionary FILE.")
	page.line("The names of commercial games only say whose rules these match.")
	return page.print()
}
