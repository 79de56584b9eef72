package properties

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

// A Setting is one line of a settings file.
type Setting struct {
	Key   string // spelled as in the list of known keys
	Value string // never empty; without quotes or a comment
	File  string
	Line  int
}

// ReadSettings returns the settings whose keys are known, each once, in the order
// of the file. Case, spaces, - and _ do not matter in a key, and a key with no
// value is not set. Unknown and repeated keys get a warning.
func ReadSettings(file textfile.File, known []string) ([]Setting, []string, error) {
	lines, err := file.Lines()
	if err != nil {
		return nil, nil, err
	}
	var notes []string
	var settings []Setting
	for _, line := range lines {
		p, found := parseProperty(line, " \t")
		if !found {
			continue
		}
		key := nearest(p.key, known)
		if bareKey(key) != bareKey(p.key) || key == "" {
			notes = append(notes, file.Notef(p.line, "unknown key %s is ignored; the nearest known one is %q", textfile.Quote(p.key), key))
			continue
		}
		if p.value == "" {
			continue
		}
		if at := slices.IndexFunc(settings, func(s Setting) bool { return s.Key == key }); at >= 0 {
			notes = append(notes, file.Notef(p.line, "%s is set again, so line %d is ignored", key, settings[at].Line))
			settings = slices.Delete(settings, at, at+1)
		}
		settings = append(settings, Setting{key, p.value, file.Name, p.line})
	}
	return settings, notes, nil
}

func bareKey(key string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("_-. \t", r) {
			return -1
		}
		return r
	}, strings.ToLower(key))
}

// nearest is the known key that takes the fewest edits to reach.
func nearest(key string, known []string) string {
	const longestKey = 64 // bounds the work on a line of rubbish
	key = bareKey(key)
	key = key[:min(len(key), longestKey)]
	best, least := "", 0
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(key, bareKey(candidate))
		if distance > 1 && len(key) > 2 && (strings.HasPrefix(bareKey(candidate), key) || strings.Contains(key, bareKey(candidate))) {
			distance = 1 // "dict" and "dictionary_file" are near "dictionary"
		}
		if best == "" || distance < least {
			best, least = candidate, distance
		}
	}
	return best
}

// Errorf is wrong input at the setting's line, with its key.
func (s Setting) Errorf(format string, args ...any) error {
	return fault.At(s.File, s.Line, "%s: %w", s.Key, fault.Input(format, args...))
}

// Path is the value as a path, relative to the settings file. Backslashes
// separate folders on every system, and ~ is the home folder.
// Java's escapes are read, unless there is a file whose name only looks like one.
func (s Setting) Path() string {
	asWritten := s.resolve(s.Value)
	if _, err := os.Lstat(asWritten); err == nil {
		return asWritten
	}
	return s.resolve(unescape(s.Value))
}

func (s Setting) resolve(path string) string {
	path = strings.ReplaceAll(path, `\`, "/")
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if strings.HasPrefix(path, "/") || strings.Index(path, ":/") == 1 {
		return filepath.Clean(path)
	}
	return filepath.Join(filepath.Dir(s.File), path)
}
