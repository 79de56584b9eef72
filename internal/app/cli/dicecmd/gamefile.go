package dicecmd

import (
	"context"
	"os"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice/coach"
)

func readGame(ctx context.Context, path string) (*coach.Game, error) {
	file, err := poll.Await(ctx, func() (textfile.File, error) { return textfile.Read(path) })
	if err != nil {
		return nil, err
	}
	return coach.Read(file)
}

// A gameFile is where a session saves, and no other run can. The zero value saves nowhere.
type gameFile struct {
	path    string
	release func()
}

func claim(path string) (gameFile, error) {
	release, err := atomicfile.Lock(path)
	if err != nil {
		return gameFile{}, err
	}
	return gameFile{path, release}, nil
}

func (f *gameFile) close() {
	if f.release != nil {
		f.release()
	}
}

func (f *gameFile) save(game *coach.Game) error {
	if f.path == "" {
		return nil
	}
	return atomicfile.Write(f.path, game.Record())
}

// saveAs moves to a new file, unless that fails.
func (f *gameFile) saveAs(path string, game *coach.Game) error {
	if path == f.path {
		return f.save(game)
	}
	next, err := claim(path)
	if err != nil {
		return err
	}
	if _, err = os.Lstat(path); err == nil {
		err = fault.Input("%s exists already; choose another name", textfile.Quote(path))
	} else if err = next.save(game); err == nil {
		*f, next = next, *f
	}
	next.close()
	return err
}
