// Package atomicfile replaces files so that a full disk, a kill or another run leaves them whole.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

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
// It follows symbolic links, writes straight to a pipe or a device, and refuses a read-only file.
func WriteAll(files ...File) error { return save(files, (*draft).publish) }

// Check finds out before long work whether its files could be written. It leaves them as they are.
func Check(paths ...string) error {
	var probes []File
	for _, path := range paths {
		probes = append(probes, File{path, [][]byte{{0}}}) // a full disk has room for an empty file
	}
	return save(probes, func(*draft) error { return nil })
}

// IsStream reports whether path is a pipe, a device or standard output, which can only be added to.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	stdout, _ := os.Stdout.Stat()
	return err == nil && !info.IsDir() && (!info.Mode().IsRegular() || os.SameFile(info, stdout))
}

// A draft is a file on its way to its target.
type draft struct {
	File
	target string // the path beyond any links; empty for a stream
	aside  string
}

func save(files []File, finish func(*draft) error) error {
	var drafts []*draft
	var folders []string
	for _, file := range files {
		d := &draft{File: file}
		if drafts = append(drafts, d); !IsStream(file.Path) {
			d.target = resolve(file.Path)
			folders = append(folders, filepath.Dir(d.target))
		}
	}
	slices.Sort(folders) // so that two runs cannot wait for each other
	for _, folder := range slices.Compact(folders) {
		defer enter(folder)()
	}
	defer func() {
		for _, d := range drafts {
			_ = os.Remove(d.aside) // already gone if it was renamed
		}
	}()
	for _, step := range []func(*draft) error{(*draft).writeAside, finish} {
		for _, d := range drafts {
			if err := step(d); err != nil {
				return fmt.Errorf("cannot write %s: %w", d.Path, causeOf(err))
			}
		}
	}
	return nil
}

// resolve follows links, also one whose target is yet to be made.
func resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if direct, err := filepath.EvalSymlinks(folder + "."); err == nil {
			folder = direct + string(filepath.Separator)
		}
		next, err := os.Readlink(folder + name)
		if err != nil {
			path = folder + name
			break
		}
		if path = next; !filepath.IsAbs(next) {
			path = folder + next
		}
	}
	return path
}

func (d *draft) writeAside() error {
	if d.target == "" {
		return nil
	}
	mode := fs.FileMode(0o666) // less the umask
	old, err := os.Stat(d.target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case old.IsDir():
		return errors.New("it is a folder")
	case isReadOnly(d.target, old):
		return errors.New("it is read-only")
	default:
		mode = old.Mode().Perm()
	}
	d.aside = filepath.Join(filepath.Dir(d.target), hiddenPrefix+rand.Text()+draftSuffix)
	file, err := os.OpenFile(d.aside, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(mode) // whatever the umask; some file systems have no modes
	}
	return cmp.Or(d.fill(file), file.Sync(), file.Close())
}

// isReadOnly goes by the mode too, as the superuser may open any file.
func isReadOnly(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close()
	}
	return errors.Is(err, fs.ErrPermission) || info.Mode()&0o222 == 0
}

func (d *draft) fill(file *os.File) error {
	for _, piece := range d.Content {
		if _, err := file.Write(piece); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) publish() error {
	if d.target == "" {
		stream, err := os.OpenFile(d.Path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
		return cmp.Or(d.fill(stream), stream.Close())
	}
	if err := os.Rename(d.aside, d.target); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(d.target)); err == nil {
		_, _ = folder.Sync(), folder.Close() // so that the new name outlasts a power cut; Windows syncs no folders
	}
	return nil
}

// causeOf drops the system call and the draft's name from an error.
func causeOf(err error) error { return cmp.Or(errors.Unwrap(err), err) }
