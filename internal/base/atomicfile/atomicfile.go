// Package atomicfile replaces files so that a full disk or a kill leaves the old ones whole.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// DraftSuffix ends the name of a file that is still being written.
const DraftSuffix = ".draft"

// A File is a path and its new content, in one or more pieces.
type File struct {
	Path    string
	Content [][]byte
}

// Write replaces one file.
func Write(path string, content ...[]byte) error {
	return WriteAll(File{path, content})
}

// WriteAll writes every file aside first, and replaces none unless all were written.
func WriteAll(files ...File) error {
	var drafts []string
	defer func() {
		for _, draft := range drafts {
			_ = os.Remove(draft) // already gone if it was renamed
		}
	}()
	for _, file := range files {
		draft, err := os.CreateTemp(filepath.Dir(file.Path), "."+filepath.Base(file.Path)+".*"+DraftSuffix)
		if err != nil {
			return failure(file, err)
		}
		drafts = append(drafts, draft.Name())
		if err := errors.Join(fill(draft, file), draft.Close()); err != nil {
			return failure(file, err)
		}
	}
	for i, file := range files {
		if err := os.Rename(drafts[i], file.Path); err != nil {
			return failure(file, err)
		}
	}
	return nil
}

func fill(draft *os.File, file File) error {
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(file.Path); err == nil {
		if old.IsDir() {
			return errors.New("it is a folder")
		}
		mode = old.Mode().Perm()
	}
	_ = draft.Chmod(mode) // some file systems have no modes
	for _, piece := range file.Content {
		if _, err := draft.Write(piece); err != nil {
			return err
		}
	}
	return draft.Sync()
}

// failure names the user's file, not the draft.
func failure(file File, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", file.Path, err)
}
