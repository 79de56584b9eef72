package boardtext

import (
	"errors"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

func file(text string) textfile.File { return textfile.File{Name: "f.txt", Data: []byte(text)} }

func testSet() *game.TileSet {
	set := &game.TileSet{Alphabet: game.NewAlphabet(strings.Fields("A B C CH D E H I L L·L N Ñ O S T W"))}
	set.Counts[game.Blank] = 2
	return set
}

// checkNotes wants no notes, or one that holds the text.
func checkNotes(t *testing.T, input string, notes []string, want string) {
	t.Helper()
	if got := strings.Join(notes, "\n"); !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("%q: notes %q, want %q", input, got, want)
	}
}

func checkRefusal(t *testing.T, input string, err error, want string) {
	t.Helper()
	if !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "f.txt") {
		t.Errorf("%.200q: got %v, want wrong input that says %q", input, err, want)
	}
}
