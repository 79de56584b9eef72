package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// A pinned package is known by the SHA-256 of its archive.
type pinned struct{ registry, name, version, sum string }

var packages = []pinned{
	{"npm", "word-list", "4.1.0", "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"},
	{"npm", "an-array-of-english-words", "2.0.0", "24a6f44cd209c8127ad0afacfff935e2af0831e4b0ed5fa62cd0e2c3774e2f2a"},
	{"npm", "an-array-of-french-words", "2.0.0", "037dd0983a4cb18c9d5226b0fdad7943d8f1d562f0a5a5b50b2b989f06f347f2"},
	{"npm", "an-array-of-spanish-words", "2.0.0", "a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978"},
	{"debian", "scowl", "2020.12.07-2", "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718"},
	{"debian", "wdutch", "1:2.20.19-2", "79dc0dbbd9b3e029ba84423a804c635aca87105521962f9b4c3023399c94dc35"},
}

// unpack puts the package's files in a folder of its name.
func (p pinned) unpack(parent string) error {
	dir := filepath.Join(parent, p.name)
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	download := []string{"npm", "pack", "--ignore-scripts", p.name + "@" + p.version}
	if p.registry == "debian" {
		download = []string{"apt-get", "download", p.name + "=" + p.version}
	}
	if err := runIn(dir, download...); err != nil {
		return err
	}
	archives, err := os.ReadDir(dir)
	if err != nil || len(archives) != 1 {
		return fmt.Errorf("%s gave no single archive", download[0])
	}
	archive := filepath.Join(dir, archives[0].Name())
	data, err := os.ReadFile(archive)
	if err != nil {
		return err
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(data)); sum != p.sum {
		return fmt.Errorf("its SHA-256 is %s, not %s", sum, p.sum)
	}
	if p.registry == "debian" {
		return runIn(dir, "dpkg-deb", "--extract", archive, ".")
	}
	return runIn(dir, "tar", "-xzf", archive, "--strip-components=1")
}

func runIn(dir string, command ...string) error {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command[0], err, output)
	}
	return nil
}
