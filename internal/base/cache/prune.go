package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/bestmove/internal/base/atomicfile"
)

const (
	keptBytes = 2 << 30
	draftLife = time.Hour
)

// ourFile matches tables and their drafts, as the folder may hold other things too.
var ourFile = regexp.MustCompile(`-[0-9a-f]{32}\` + extension + `($|\.)`)

// prune removes the drafts of killed runs, and the tables unused for longest
// beyond so many bytes. It is housekeeping, so failures do not matter.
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
		abandoned := strings.HasSuffix(file.Name(), atomicfile.DraftSuffix) && time.Since(file.ModTime()) > draftLife
		if abandoned || total > room {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}
