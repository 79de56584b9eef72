package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

const keptBytes = 2 << 30

// ourFile matches tables, as the folder may hold other things too.
var ourFile = regexp.MustCompile(`-[0-9a-f]{32}\` + extension + `$`)

// prune removes the tables unused for longest beyond so many bytes.
// It is housekeeping, so failures do not matter.
func prune(dir string, room int64) {
	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && ourFile.MatchString(info.Name()) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	total := int64(0)
	for _, file := range files {
		total += file.Size()
		if total > room {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}
