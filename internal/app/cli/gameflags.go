package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/solve"
)

const (
	scoresFile = "scores.properties"
	tilesFile  = "tiles.properties"
)

// gameFlags are the flags of every command that needs rules and a word list.
type gameFlags struct {
	config solve.Config // without its files

	settings, bonus, scores, tiles string
	dictionary, include, exclude   string
	dictionaries, leaves           string
}

func (f *gameFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(path(&f.settings), "config", "read the settings from `FILE` (default: "+settingsFile+", if there is one)")
	addPresetFlags(cmd, &f.config.Game, &f.config.Language)
	flags.Var(path(&f.bonus), "bonus", "read the bonus squares from `FILE`, if no argument names it")
	flags.Var(path(&f.scores), "scores", "read the letters' values from `FILE` (default: "+scoresFile+", or the game's)")
	flags.Var(path(&f.tiles), "tiles", "read the letters' counts from `FILE` (default: "+tilesFile+", or the game's)")
	flags.Var(number(&f.config.RackSize, 1, game.MaxRack), "rack-size", "a full rack has `N` tiles (default: 7, or the given rack if that is longer)")
	flags.Var(optionalNumber(&f.config.Bingo, 0, game.MaxPoints), "bingo", "playing a full rack earns `N` more points (default: 50, or the game's)")
	flags.Var(squareValue{&f.config.Start}, "start", "the first move covers this `SQUARE` (default: the centre)")
	flags.Var(endingValue{&f.config.Ending}, "ending", "change these `RULES` of how the game ends, such as \"passes 3, leftovers moved\"")
	flags.Var(path(&f.dictionary), "dictionary", "read the word list from `FILE`, or take the list of that name (see \"bestmove games\")")
	flags.Var(path(&f.dictionaries), "dictionaries", "keep word lists in `DIR`, for records and the page to choose from (default: "+listsFolder+")")
	flags.Var(path(&f.include), "include", "also allow the words in `FILE`")
	flags.Var(path(&f.exclude), "exclude", "never play the words in `FILE`")
	addChoiceFlag(cmd, &f.config.Capitalised, "capitalised", "the `RULE` for a list's capitalised words", "auto", "keep", "skip")
	allowInSettings(cmd, "game", "language", "bonus", "scores", "tiles", "rack-size", "bingo", "start", "ending",
		"dictionary", "dictionaries", "include", "exclude", "capitalised")
}

// registerLeaves is for the commands that use leave values.
func (f *gameFlags) registerLeaves(cmd *cobra.Command) {
	cmd.Flags().Var(path(&f.leaves), "leaves", "read the leave values from `FILE`, trained, KLV or CSV (default: built in, or an estimate)")
	allowInSettings(cmd, "leaves")
}

func addPresetFlags(cmd *cobra.Command, gameName, language *string) {
	cmd.Flags().StringVar(gameName, "game", "", "take board, tiles, rack size and bingo from the game `NAME` (see \"bestmove games\")")
	cmd.Flags().StringVar(language, "language", "", "take the tiles from the language `NAME`")
	var games, languages []string
	for _, game := range preset.Games() {
		games = append(games, game.Name)
	}
	for _, language := range preset.Languages() {
		languages = append(languages, language.Name)
	}
	completeWith(cmd, "game", games)
	completeWith(cmd, "language", languages)
}

// open applies the settings, reads the game and tells its notes. The caller closes it.
func (f *gameFlags) open(cmd *cobra.Command) (*solve.Game, error) {
	if err := f.readSettings(cmd); err != nil {
		return nil, err
	}
	game, err := f.openGame(cmd)
	if err == nil {
		tellNotes(cmd, game.Notes())
	}
	return game, err
}

// readSettings fills the flags that the user did not give, the command's own too, from the settings file.
func (f *gameFlags) readSettings(cmd *cobra.Command) error {
	settings, err := loadSettings(cmd, f.settings)
	if err != nil {
		return err
	}
	for _, setting := range settings {
		flag := openFlag(cmd, setting)
		if flag == nil {
			continue
		}
		if winner := overruledBy(cmd, flag.Name); winner != "" {
			tell(cmd, "note", "%v", setting.Errorf("not used, as --%s sets it", winner))
		} else if err := applySetting(flag, setting); err != nil {
			return err
		}
	}
	f.findBeside(cmd, "scores", scoresFile, &f.scores)
	f.findBeside(cmd, "tiles", tilesFile, &f.tiles)
	return nil
}

// overruledBy names the flag, if the user gave one, that sets this part of the rules along with others.
func overruledBy(cmd *cobra.Command, part string) string {
	switch {
	case cmd.Flags().Changed("game") && slices.Contains([]string{"bonus", "scores", "tiles", "rack-size", "bingo", "start", "ending"}, part):
		return "game"
	case cmd.Flags().Changed("language") && (part == "scores" || part == "tiles" || part == "ending"):
		return "language"
	case cmd.Flags().Changed("cgp") && part == "score":
		return "cgp"
	case cmd.Flags().Changed("gcg") && part == "score":
		return "gcg"
	}
	return ""
}

// findBeside looks for a file that nothing has named, beside the settings file and in the working folder.
func (f *gameFlags) findBeside(cmd *cobra.Command, part, name string, target *string) {
	if *target != "" {
		return
	}
	found := findProperties(cmd, name, filepath.Dir(f.settings), ".")
	if found == "" {
		return
	}
	if winner := overruledBy(cmd, part); winner != "" {
		tell(cmd, "note", "%s is not used, as --%s sets the tiles; --%s %[1]s would use it", found, winner, part)
		return
	}
	*target = found
}

// readFiles is the game's Config, with the word list left on disk.
func (f *gameFlags) readFiles() (solve.Config, error) {
	var failed error
	read := func(reader func(string) (*textfile.File, error), path string) *solve.File {
		file, err := reader(path)
		failed = cmp.Or(failed, err)
		return (*solve.File)(file)
	}
	config := f.config
	config.Bonus = cmp.Or(read(readFile, f.bonus), config.Bonus)
	config.Scores, config.Tiles = cmp.Or(read(readFile, f.scores), config.Scores), cmp.Or(read(readFile, f.tiles), config.Tiles)
	config.Include, config.Exclude, config.Leaves = read(readLargeFile, f.include), read(readLargeFile, f.exclude), read(readLargeFile, f.leaves)
	err := f.chooseList(&config)
	return config, cmp.Or(failed, err)
}

func (f *gameFlags) openGame(cmd *cobra.Command) (*solve.Game, error) {
	config, err := poll.Await(cmd.Context(), f.readFiles)
	if err != nil {
		return nil, err
	}
	if asTerminal(cmd.ErrOrStderr()) != nil {
		defer time.AfterFunc(time.Second/2, func() { tell(cmd, "note", "indexing the word list; later runs start at once") }).Stop()
	}
	game, err := poll.Await(cmd.Context(), func() (*solve.Game, error) { return solve.Open(cmd.Context(), config) })
	if err != nil || config.RulesOnly {
		return game, err
	}
	return withAmendments(cmd.Context(), game, config)
}
