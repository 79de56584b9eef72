// Fetch remakes the built-in word list from its npm package. It needs npm.
//
//	go run ./fetch english.txt.gz
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"example.com/bestmove/internal/base/atomicfile"
)

const (
	release = "word-list@4.1.0"
	tarball = "word-list-4.1.0.tgz"
	member  = "package/words.txt"
	wantSum = "2df02fa8ed82d465482ae40c4f9cb52a713baa1d3bfdce1acb2a5fe30420eea8"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "fetch:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("give the file to write")
	}
	words, err := download()
	if err != nil {
		return err
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(words)); sum != wantSum {
		return fmt.Errorf("%s of %s has SHA-256 %s, not %s", member, release, sum, wantSum)
	}
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return err
	}
	_, err = writer.Write(words)
	if err := errors.Join(err, writer.Close()); err != nil {
		return err
	}
	return atomicfile.Write(args[0], packed.Bytes())
}

func download() ([]byte, error) {
	dir, err := os.MkdirTemp("", "word-list")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if output, err := exec.Command("npm", "pack", release, "--ignore-scripts", "--pack-destination", dir).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("npm pack: %w\n%s", err, output)
	}
	packed, err := os.ReadFile(filepath.Join(dir, tarball))
	if err != nil {
		return nil, err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	for files := tar.NewReader(unpacked); ; {
		header, err := files.Next()
		if err != nil {
			return nil, fmt.Errorf("looking for %s: %w", member, err)
		}
		if header.Name == member {
			return io.ReadAll(files)
		}
	}
}
