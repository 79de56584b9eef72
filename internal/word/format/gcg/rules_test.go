package gcg

import (
	"os"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// smallRules has a 7×7 board with 2W at its centre, 4D, and 2L at 2E. Tiles are
// worth 1, but for C (3), G (2), H (4), Q (10) and the extra letters (5).
func smallRules(extra ...string) *game.Rules {
	names := append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWX", ""), extra...)
	rules := &game.Rules{Layout: game.NewLayout(7, 7), RackSize: 7, Bingo: 50}
	rules.Alphabet = game.NewAlphabet(names)
	for i, name := range names {
		rules.Values[i+1] = max(1, map[string]int{"C": 3, "G": 2, "H": 4, "Q": 10}[name])
		if i >= len(names)-len(extra) {
			rules.Values[i+1] = 5
		}
	}
	rules.Layout.Set(game.Square{Row: 3, Col: 3}, game.Bonus{Letter: 1, Word: 2})
	rules.Layout.Set(game.Square{Row: 1, Col: 4}, game.Bonus{Letter: 2, Word: 1})
	return rules
}

const (
	header  = "#player1 one One\n#player2 two Two\n"
	opening = header + ">one: ACEHRST 4C CAT +10 10\n"
)

func fixture(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/events.gcg")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parseText(text string) (*Record, error) {
	return Parse(textfile.File{Name: "game.gcg", Data: []byte(text)})
}

func mustParse(t *testing.T, text string) *Record {
	t.Helper()
	record, err := parseText(text)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func replayText(text string, rules *game.Rules) (*Game, error) {
	record, err := parseText(text)
	if err != nil {
		return nil, err
	}
	return record.Replay(rules)
}

// mustReplay also insists that every score is recomputed.
func mustReplay(t *testing.T, text string, rules *game.Rules) *Game {
	t.Helper()
	played, err := replayText(text, rules)
	if err != nil {
		t.Fatal(err)
	}
	if len(played.Warnings) > 0 {
		t.Fatalf("warnings: %q", played.Warnings)
	}
	return played
}
