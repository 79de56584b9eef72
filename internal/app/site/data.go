package site

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"example.com/bestmove/internal/word/format/wordlist"
)

// settings are read by cmd/engine and static/transport.js.
type settings struct {
	Iterations    int `json:"iterations"`
	MaxIterations int `json:"max_iterations"`
	// Offered names the site's own word lists, and Default the one to start with, if any.
	Offered []string `json:"offered"`
	Default string   `json:"default"`
	// Data says where each list and ready-made table is. They are named after their content, so a device's copy outlasts a new version.
	Data map[string]dataFile `json:"data"`
}

type dataFile struct {
	Path      string `json:"path"`
	Integrity string `json:"integrity"`
}

func (site files) addData(options Options) error {
	s := settings{Iterations: options.Iterations, MaxIterations: options.MaxIterations, Offered: []string{}, Data: map[string]dataFile{}}
	add := func(name string, content []byte) {
		s.Data[name] = dataFile{dataFolder + shortDigest(content) + ".bin", integrity(content)}
		site[s.Data[name].Path] = content
	}
	if err := eachFile(wordlist.Files(), func(name string, content []byte) { add("built-in/"+name, content) }); err != nil {
		return err
	}
	tables, err := diceTables()
	if err != nil {
		return err
	}
	for name, table := range tables {
		add("tables/"+name, pack(table))
	}
	paths := options.Offered
	if options.Dictionary != "" {
		s.Default, paths = filepath.Base(options.Dictionary), append(slices.Clip(paths), options.Dictionary)
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		s.Offered = append(s.Offered, filepath.Base(path))
		add("offered/"+filepath.Base(path), content)
	}
	site["settings.json"], err = json.Marshal(s)
	return err
}
