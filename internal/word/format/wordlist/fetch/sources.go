package main

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// sources reads the unpacked packages, and keeps the first error.
type sources struct {
	files fs.FS
	err   error
}

func (s *sources) read(path string) []byte {
	data, err := fs.ReadFile(s.files, path)
	s.err = cmp.Or(s.err, err)
	return data
}

func (s *sources) array(name string) set {
	var words []string
	err := json.Unmarshal(s.read(name+"/index.json"), &words)
	s.err = cmp.Or(s.err, err)
	return setOf(words)
}

// scowl is its ordinary words in the spellings that match a pattern, up to a size.
func (s *sources) scowl(spellings string, largest int) set {
	const dir = "scowl/usr/share/dict/scowl/"
	files, err := fs.ReadDir(s.files, strings.TrimSuffix(dir, "/"))
	s.err = cmp.Or(s.err, err)
	wanted := regexp.MustCompile(`^(` + spellings + `)-words$`)
	var words []string
	for _, file := range files {
		kind, number, _ := strings.Cut(file.Name(), ".")
		if size, _ := strconv.Atoi(number); size <= largest && wanted.MatchString(kind) {
			words = append(words, strings.Fields(unaccented(string(s.read(dir+file.Name()))))...)
		}
	}
	return setOf(words)
}

func unaccented(text string) string {
	return strings.Join(strings.FieldsFunc(norm.NFD.String(text), unicode.IsMark), "")
}
