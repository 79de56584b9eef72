package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/solve"
)

type movesJob struct {
	position          positionFlags
	filter            solve.Filter
	order             string
	breakdown, asJSON bool
}

func newMovesCommand() *cobra.Command {
	var job movesJob
	cmd := &cobra.Command{
		Use:   "moves " + positionArguments,
		Short: "List every legal move, highest score first",
		Long:  "List every legal move, highest score first.\n\n" + positionHelp,
		Example: `  bestmove moves board.txt bonus.csv AEINRST
  bestmove moves --game wordfeud board.txt AEINRST --through H8 --min-length 5
  bestmove moves --gcg game.gcg --turn 7 --using Q --breakdown`,
		RunE: job.run,
	}
	job.position.register(cmd)
	job.position.registerLeaves(cmd)
	addChoiceFlag(cmd, &job.order, "sort", "the `ORDER`, of which equity is score plus leave", "score", "equity")
	flags := cmd.Flags()
	flags.StringVar(&job.filter.Through, "through", "", "only moves whose word covers this `SQUARE`, such as H8")
	flags.StringVar(&job.filter.Using, "using", "", "only moves that play these `TILES` from the rack")
	flags.Var(number(&job.filter.MinLength, 0, math.MaxInt), "min-length", "only moves whose word has at least `N` tiles")
	flags.Var(number(&job.filter.Limit, 0, math.MaxInt), "limit", "only the first `N`")
	flags.BoolVar(&job.breakdown, "breakdown", false, "show each word that a move makes, with its score")
	addJSONFlag(cmd, &job.asJSON)
	for _, name := range mainJobFlags {
		flags.StringArray(name, nil, "")
		flags.Lookup(name).Hidden = true
	}
	flags.Lookup("exhaustive").NoOptDefVal = "true"
	return cmd
}

// mainJobFlags do nothing here. They are let through so that any main job can be run again as moves.
var mainJobFlags = [...]string{"solutions", "iterations", "seed", "threads", "out", "exhaustive", "only"}

func warnOfMainJobFlags(cmd *cobra.Command) {
	for _, name := range mainJobFlags {
		if cmd.Flags().Changed(name) {
			tell(cmd, "warning", "--%s counts only in the main job; moves prints every legal move, or the first --limit", name)
		}
	}
}

func (j *movesJob) run(cmd *cobra.Command, args []string) error {
	warnOfMainJobFlags(cmd)
	game, position, err := j.position.open(cmd, args)
	if err != nil {
		return err
	}
	defer game.Close()
	j.filter.ByEquity = j.order == "equity"
	moves, err := position.MovesContext(cmd.Context(), j.filter)
	if err != nil {
		return err
	}
	var listed any = moves
	var breakdowns []solve.Breakdown
	if j.breakdown {
		breakdowns = make([]solve.Breakdown, len(moves))
		for i, move := range moves {
			if breakdowns[i], err = position.Explain(move.String()); err != nil {
				return err
			}
			breakdowns[i].Move = move
		}
		listed = breakdowns
	}
	if j.asJSON {
		return printJSON(cmd, map[string]any{"moves": listed, "word_list": game.WordList()})
	}
	columns, rows := moveTable(moves)
	if j.filter.ByEquity {
		columns = append(columns, right("Equity"))
		for i, move := range moves {
			rows[i] = append(rows[i], fmt.Sprintf("%.1f", move.Equity))
		}
	}
	if j.breakdown {
		columns = append(columns, left("Words"))
		for i, breakdown := range breakdowns {
			rows[i] = append(rows[i], sumOfWords(breakdown))
		}
	}
	page := newPage(cmd)
	switch {
	case len(moves) > 0:
		page.table(columns, rows)
	case j.filter == solve.Filter{Limit: j.filter.Limit, ByEquity: j.filter.ByEquity}:
		page.line("No move is legal.")
	default:
		page.line("No legal move passes the filters.")
	}
	page.wordList(game.WordList())
	return page.print()
}

// moveTable has the columns that every table of moves begins with.
func moveTable(moves []solve.Move) ([]column, [][]string) {
	rows := make([][]string, len(moves))
	for i, move := range moves {
		rows[i] = []string{strconv.Itoa(i + 1), move.Position, move.Word, grouped(move.Score), leaveOf(move)}
	}
	return []column{right("#"), left("At"), left("Word"), right("Score"), left("Leave")}, rows
}

func leaveOf(move solve.Move) string {
	if move.Leave == "" {
		return "-"
	}
	return move.Leave
}

// sumOfWords is "RETAINS 16 + AS 2 + bingo 50".
func sumOfWords(breakdown solve.Breakdown) string {
	var terms []string
	for _, word := range breakdown.Words {
		terms = append(terms, fmt.Sprint(word.Word, " ", word.Score))
	}
	if breakdown.Bingo != 0 {
		terms = append(terms, fmt.Sprint("bingo ", breakdown.Bingo))
	}
	return strings.Join(terms, " + ")
}
