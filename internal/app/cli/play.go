package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/solve"
)

type playJob struct {
	game         gameFlags
	rack         string
	players      []string
	undo, asJSON bool
}

func newPlayCommand() *cobra.Command {
	var job playJob
	cmd := &cobra.Command{
		Use:   "play GAME.gcg [TURN]",
		Short: "Add a turn to a game record, and show the board and the scores",
		Long: `Check a turn, score it for whoever is on turn and add it to the record, which is
made if need be. An illegal turn leaves the file as it was. A TURN is one of:

  8H QUEENS     a play across; H8 is down, and lower case is a blank
  8H ZEN*       a play that stood, though the word list lacks a word of it
  exchange QUV  or "exchange 3" if the tiles are not known
  pass
  withdraw      the last play was challenged off`,
		Example: `  bestmove play game.gcg "8H QUEENS" --game wwf --players Ann,Bob
  bestmove play game.gcg --undo
  bestmove --gcg game.gcg --rack AEINRST --strategy win`,
		Args: cobra.MinimumNArgs(1),
		RunE: job.run,
	}
	job.game.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&job.rack, "rack", "", "the player on turn holds these `TILES`")
	flags.StringSliceVar(&job.players, "players", nil, "for a new record: the `NAMES`, first to move first")
	flags.BoolVar(&job.undo, "undo", false, "take the last turn back, before any TURN")
	addJSONFlag(cmd, &job.asJSON)
	return cmd
}

func (j *playJob) run(cmd *cobra.Command, args []string) error {
	path, turn := args[0], strings.Join(args[1:], " ")
	if strings.EqualFold(turn, "undo") {
		j.undo, turn = true, ""
	}
	changes := j.undo || turn != "" || j.rack != ""
	if changes && path != "" {
		release, err := atomicfile.Lock(path)
		if err != nil {
			return err
		}
		defer release()
	}
	source, err := j.readRecord(cmd, path)
	if err != nil {
		return err
	}
	game, err := j.game.openGame(cmd)
	if err != nil {
		return err
	}
	defer game.Close()
	table, err := game.Follow(source, j.players...)
	if err != nil {
		return err
	}
	err = j.apply(table, turn)
	record := table.Record()
	tellNotes(cmd, slices.Concat(game.Notes(), record.Notes))
	if err != nil {
		return err
	}
	if source.GCG == nil || changes {
		if err := atomicfile.Write(path, record.GCG); err != nil {
			return err
		}
	}
	if j.asJSON {
		return printJSON(cmd, map[string]any{"record": record, "state": table.Position().State(), "over": table.Over()})
	}
	return printTable(cmd, table, record)
}

// readRecord gives the zero Source for a game that is still to begin.
func (j *playJob) readRecord(cmd *cobra.Command, path string) (source solve.Source, err error) {
	if err := j.game.readSettings(cmd); err != nil {
		return source, err
	}
	file, err := poll.Await(cmd.Context(), func() (textfile.File, error) { return textfile.Read(path) })
	switch isNew := errors.Is(err, fs.ErrNotExist) || err == nil && len(file.Data) == 0; {
	case isNew && !strings.EqualFold(filepath.Ext(path), ".gcg"):
		return source, usageError(cmd, "the record comes first, and a new one's name ends in .gcg, unlike %s", textfile.Quote(path))
	case len(j.players) > 2:
		return source, usageError(cmd, "--players names two players, not %d", len(j.players))
	case isNew:
		return source, nil
	case j.players != nil:
		tell(cmd, "warning", "--players counts only for a new record")
	}
	source.GCG = (*solve.File)(&file)
	return source, cmp.Or(err, j.game.followRecord(cmd, source))
}

func (j *playJob) apply(table *solve.Table, turn string) error {
	if j.undo && !table.Undo() {
		return fault.Input("there is no turn to take back")
	}
	if j.rack != "" {
		if err := table.Hold(table.Record().Next, j.rack); err != nil {
			return fault.Input("--rack: %w", err)
		}
	}
	if turn == "" {
		return nil
	}
	return table.Play(turn)
}

func printTable(cmd *cobra.Command, table *solve.Table, record solve.Record) error {
	page := newPage(cmd)
	if err := page.board(table.Position(), ""); err != nil {
		return err
	}
	page.line("")
	if turns := len(record.Turns); turns > 0 {
		last := record.Turns[turns-1]
		action := solve.Action{Kind: last.Kind, Move: solve.Move{Position: last.Position, Word: last.Word, Score: last.Score}, Exchanged: last.Exchanged}
		page.line("Turn %d, %s: %s%s", turns, printable(record.Players[last.Player]), withScore(action), map[bool]string{true: ", withdrawn"}[last.Withdrawn])
	}
	var scores []string
	for player, name := range record.Players {
		scores = append(scores, fmt.Sprint(printable(name), " ", record.Scores[player]))
	}
	page.line("%s", page.paint(bold, strings.Join(scores, ", ")))
	if table.Over() {
		page.line("The game is over.")
	} else {
		page.line("%s is on turn.", printable(record.Players[record.Next]))
	}
	return page.print()
}
