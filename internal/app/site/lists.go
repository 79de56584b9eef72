package site

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
)

// settings are read by cmd/engine and static/transport.js.
type settings struct {
	Iterations    int `json:"iterations"`
	MaxIterations int `json:"max_iterations"`
	// Offered names the site's own word lists, and Default the one to start with, if any.
	Offered []string `json:"offered"`
	Default string   `json:"default"`
	// Paths says where each list is. They are named after their content, so a device's copy outlasts a new version.
	Paths map[string]string `json:"paths"`
}

func (site files) addLists(options Options) (err error) {
	s := settings{Iterations: options.Iterations, MaxIterations: options.MaxIterations, Offered: []string{}, Paths: map[string]string{}}
	add := func(name string, content []byte) {
		s.Paths[name] = listFolder + shortDigest(content) + ".bin"
		site[s.Paths[name]] = content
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
