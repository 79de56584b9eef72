//go:build !js

package wordlist

import (
	"embed"
	"io/fs"
)

//go:embed lists
var embedded embed.FS

// Files holds the built-in lists, each as NAME.txt.gz.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "lists") // the name is valid
	return files
}

func readBuiltIn(file string) ([]byte, error) { return fs.ReadFile(Files(), file) }
