package cli

import (
	"cmp"
	"errors"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/setup"
	"example.com/bestmove/solve"
)

const (
	positionArguments = "BOARD BONUS RACK"
	positionHelp      = `BOARD is a text file with a line for each row; "." is an empty square and lower
case is a blank. BONUS is a CSV file of 2L, 3L, 2W and 3W; with --game, leave it
out, and BOARD too if it is empty. RACK is your tiles, with ? or a space for a
blank, or a file that holds them. A screenshot (PNG, JPEG or WebP), --cgp or
--gcg takes the place of all three.`
)

// positionFlags are the arguments and flags of every command that works on one position.
type positionFlags struct {
	gameFlags
	source solve.Source
	gcg    string
}

func (f *positionFlags) register(cmd *cobra.Command) {
	f.gameFlags.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.source.CGP, "cgp", "", "take the position from a CGP `STRING`")
	flags.Var(path(&f.gcg), "gcg", "take the position from a GCG game record `FILE`")
	flags.Var(number(&f.source.Turn, 1, math.MaxInt), "turn", "with --gcg: the position before turn `N` (default: after the last)")
	flags.StringVar(&f.source.Rack, "rack", "", "with a screenshot, --cgp or --gcg: play with these `TILES`")
}

// open applies the settings, reads the game and the position, and tells their notes. The caller closes the game.
func (f *positionFlags) open(cmd *cobra.Command, args []string) (*solve.Game, *solve.Position, error) {
	if err := f.readSettings(cmd); err != nil {
		return nil, nil, err
	}
	if err := f.readArguments(cmd, args); err != nil {
		return nil, nil, err
	}
	game, position, err := f.openPosition(cmd)
	if err != nil {
		return nil, nil, err
	}
	advises := !f.config.RulesOnly
	if !advises && len(position.Doubts()) > 0 { // words settle most doubts about a picture, if there is a list
		f.config.RulesOnly = false
		if withWords, settled, err := f.openPosition(cmd); err == nil {
			defer game.Close()
			game, position = withWords, settled
		}
	}
	if advises && (f.isRecorded() || f.source.Picture != nil) && position.State().Rack == "" {
		return nil, nil, errors.Join(f.missingRack(), game.Close())
	}
	tellNotes(cmd, game.Notes())
	tellNotes(cmd, position.Notes())
	if advises {
		noteShortRack(cmd, position)
	}
	return game, position, nil
}

func (f *positionFlags) openPosition(cmd *cobra.Command) (*solve.Game, *solve.Position, error) {
	game, err := f.openGame(cmd)
	if err != nil {
		return nil, nil, err
	}
	position, err := game.Position(f.source)
	if err != nil {
		return nil, nil, errors.Join(err, game.Close())
	}
	return game, position, nil
}

// noteShortRack is for advice, which takes the rack at its word although a tile was most likely forgotten.
func noteShortRack(cmd *cobra.Command, position *solve.Position) {
	held, size, unseen := len(spelling.Characters(position.State().Rack)), position.Rules().RackSize, 0
	for _, letter := range position.Unseen() {
		unseen += letter.Count
	}
	if held < size && unseen > size {
		tell(cmd, "note", "the rack has only %d of %d tiles, though the bag is not empty; ? is a blank", held, size)
	}
}

func (f *positionFlags) isRecorded() bool { return f.source.CGP != "" || f.gcg != "" }

func (f *positionFlags) missingRack() error {
	switch {
	case f.source.Picture != nil:
		return fault.Input("no rack was found in the picture: give one with --rack")
	case f.gcg == "":
		return fault.Input("the CGP position has no rack: give one with --rack")
	case f.source.Turn == 0:
		return fault.At(f.gcg, 0, "no rack is known after the last move: choose a turn with --turn, or give a rack with --rack")
	}
	return fault.At(f.gcg, 0, "the rack of turn %d is not recorded: give it with --rack", f.source.Turn)
}

func (f *positionFlags) readArguments(cmd *cobra.Command, args []string) (err error) {
	if namesPicture(args) {
		return f.readPicture(cmd, args)
	}
	if err := f.checkArguments(cmd, args); err != nil {
		return err
	}
	if f.isRecorded() {
		if len(args) == 1 {
			f.bonus = args[0]
		}
		if f.source.GCG, err = readInput(cmd, f.gcg); err == nil {
			err = f.followRecord(cmd, f.source)
		}
		return err
	}
	if len(args) == 3 {
		f.bonus = args[1]
	}
	if len(args) > 1 {
		if f.source.Board, err = readInput(cmd, args[0]); err != nil {
			return err
		}
	}
	f.source.Rack, err = readRack(args[len(args)-1])
	return err
}

// followRecord plays by the rules that the position names, where the user has chosen none.
func (f *gameFlags) followRecord(cmd *cobra.Command, source solve.Source) error {
	named := setup.NamedBy(source.CGP, (*textfile.File)(source.GCG))
	if f.config.Game == "" {
		f.config.Game, f.config.Bingo = named.Game, cmp.Or(f.config.Bingo, named.Bingo)
	}
	f.config.Bonus, f.config.RackSize = (*solve.File)(named.Bonus), cmp.Or(f.config.RackSize, named.RackSize)
	f.config.Language = cmp.Or(f.config.Language, named.Language)
	f.config.WordList = named.Lexicon
	if f.config.Language+f.bonus+f.scores+f.tiles == "" {
		name := cmp.Or(source.GCG, &solve.File{Name: "CGP"}).Name
		inferred, err := named.InferLanguage(f.config.Game)
		if ofList, known := preset.LanguageOf(filepath.Base(f.dictionary)); err != nil && known && ofList != preset.Languages()[0] {
			inferred, err = ofList.Name, nil
		}
		if err != nil {
			return fault.At(name, 0, "%w", err)
		}
		if f.config.Language = inferred; inferred != "" {
			tell(cmd, "note", "%s names no language, and is read with the %s tiles; --language chooses another", name, f.config.Language)
		}
	}
	return nil
}

func (f *positionFlags) checkArguments(cmd *cobra.Command, args []string) error {
	switch {
	case f.source.CGP != "" && f.gcg != "":
		return usageError(cmd, "give --cgp or --gcg, not both")
	case f.source.Turn != 0 && f.gcg == "":
		return usageError(cmd, "--turn needs --gcg")
	case f.isRecorded() && len(args) > 1:
		return usageError(cmd, "--cgp and --gcg take the place of BOARD and RACK, so only BONUS may follow; put a CGP string in quotes")
	case f.isRecorded():
		return nil
	case cmd.Flags().Changed("rack"):
		return usageError(cmd, "--rack is for --cgp and --gcg; with a board file the rack is the last argument")
	case len(args) > 3:
		return usageError(cmd, "got %d arguments for BOARD BONUS RACK; put a rack with spaces in quotes, or write its blanks as _", len(args))
	case len(args) == 0 || len(args) < 3 && f.config.Game == "" && f.bonus == "":
		return usageError(cmd, "give BOARD BONUS RACK, or a screenshot, or --game NAME with BOARD RACK, or with RACK alone for an empty board")
	case len(args) == 1 && strings.ContainsAny(args[0], `./\`):
		return usageError(cmd, "give the rack after the board")
	case args[0] == "" || len(args) == 3 && args[1] == "":
		return usageError(cmd, "a file's name is empty")
	}
	return nil
}
