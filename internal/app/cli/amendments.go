package cli

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/solve"
)

const amendmentsVersion = 1

// An amendmentsFile holds the words that the user has struck and allowed.
type amendmentsFile struct {
	Version int           `json:"version"`
	Lists   []*amendments `json:"lists"`
}

// amendments hold for one game and one list.
type amendments struct {
	Game    string   `json:"game"`
	List    string   `json:"list"`
	Struck  []string `json:"struck,omitempty"`
	Allowed []string `json:"allowed,omitempty"`
}

func (a *amendments) isEmpty() bool { return a == nil || len(a.Struck)+len(a.Allowed) == 0 }

func amendmentsPath() string { return filepath.Join(homeFolder(), "amendments.json") }

func readAmendments() (*amendmentsFile, error) {
	stored := &amendmentsFile{Version: amendmentsVersion}
	if _, err := os.Stat(amendmentsPath()); err != nil || homeFolder() == "" {
		return stored, nil //nolint:nilerr // a service may have no home, or none that it can enter
	}
	file, err := textfile.Read(amendmentsPath())
	if err != nil {
		return nil, err
	}
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal([]byte(text), stored); err != nil {
		return nil, file.Errorf(0, "the file of struck and allowed words is damaged; mend it or remove it: %w", err)
	}
	if stored.Version != amendmentsVersion {
		return nil, file.Errorf(0, "this is version %d, which needs a newer bestmove", stored.Version)
	}
	stored.Lists = slices.DeleteFunc(stored.Lists, (*amendments).isEmpty)
	return stored, nil
}

// of finds those of an open game, or adds them.
func (f *amendmentsFile) of(game *solve.Game, config solve.Config) *amendments {
	chosen, _ := preset.Find(config.Game, "") // the game is open, so its name is right
	wanted := &amendments{Game: chosen.Game.Name, List: game.WordList().Name}
	for _, a := range f.Lists {
		if a.Game == wanted.Game && a.List == wanted.List {
			return a
		}
	}
	f.Lists = append(f.Lists, wanted)
	return wanted
}

// changeAmendments reads the file, lets change work on it, and saves it.
func changeAmendments(change func(*amendmentsFile) error) error {
	if homeFolder() == "" {
		return fault.Input("there is no folder to keep the words in; name one with the variable BESTMOVE_HOME")
	}
	if err := makeFolder(homeFolder()); err != nil {
		return err
	}
	release, err := atomicfile.Lock(amendmentsPath())
	if err != nil {
		return err
	}
	defer release()
	stored, err := readAmendments()
	if err == nil {
		err = change(stored)
	}
	if err != nil {
		return err
	}
	stored.Lists = slices.DeleteFunc(stored.Lists, (*amendments).isEmpty)
	text, err := json.MarshalIndent(stored, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(amendmentsPath(), text, []byte("\n"))
}

// withAmendments takes over the game, and gives it back with the user's words struck and allowed.
func withAmendments(ctx context.Context, game *solve.Game, config solve.Config) (*solve.Game, error) {
	stored, err := readAmendments()
	if err != nil {
		return nil, errors.Join(err, game.Close())
	}
	a := stored.of(game, config)
	if a.isEmpty() {
		return game, nil
	}
	defer game.Close()
	return game.Amend(ctx, a.Struck, a.Allowed)
}
