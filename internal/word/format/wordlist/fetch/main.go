// Fetch remakes the built-in word lists from pinned packages. It needs npm, and the apt-get of Debian 12.
//
//	go run ./fetch lists
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/bestmove/internal/base/atomicfile"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "fetch:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("give the folder to write to")
	}
	dir, err := os.MkdirTemp("", "word-lists")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	for _, p := range packages {
		if err := p.unpack(dir); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	from := &sources{files: os.DirFS(dir)}
	lists := from.makeLists()
	if from.err != nil {
		return from.err
	}
	for name, text := range lists {
		if err := write(filepath.Join(args[0], name+".txt.gz"), text); err != nil {
			return err
		}
	}
	return nil
}

func write(path string, text []byte) error {
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return err
	}
	_, err = writer.Write(text)
	if err := errors.Join(err, writer.Close()); err != nil {
		return err
	}
	return atomicfile.Write(path, packed.Bytes())
}
