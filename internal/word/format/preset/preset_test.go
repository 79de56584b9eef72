package preset

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

func rulesOf(t *testing.T, gameName, language string) *game.Rules {
	t.Helper()
	preset, err := Find(gameName, language)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := preset.Rules()
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestTileSetsAddUp(t *testing.T) {
	for _, want := range []struct {
		game, language string
		tiles, points  int
	}{
		{"", "", 100, 187}, {"super", "", 200, 381}, {"wwf", "", 104, 220},
		{"wordfeud", "", 104, 210}, {"Wordfeud", "NL", 104, 236},
		{"", "french", 102, 197}, {"", "german", 102, 202}, {"", "dutch", 102, 230}, {"", "spanish", 100, 192},
		{"", "italian", 120, 293}, {"", "polish", 100, 190}, {"scrabble", "catalan", 100, 189},
		{"", "Svenska", 100, 194}, {"", "norwegian", 100, 202}, {"", "danish", 100, 247}, {"", "finnish", 100, 210}, {"", "portuguese", 120, 204},
		{"crossplay", "", 100, 210}, {"wwf-small", "", 52, 123},
		{"wordfeud", "sv", 104, 210}, {"wordfeud", "nb", 104, 240}, {"wordfeud", "da", 104, 260}, {"wordfeud", "fi", 104, 221},
		{"wordfeud", "pt", 104, 213}, {"wordfeud", "de", 102, 203}, {"wordfeud", "fr", 104, 207}, {"wordfeud", "es", 104, 203},
	} {
		rules := rulesOf(t, want.game, want.language)
		tiles, _ := rules.Unseen(rules.NewBoard())
		if len(tiles) != want.tiles || rules.Points(tiles) != want.points {
			t.Errorf("%+v: got %d tiles and %d points", want, len(tiles), rules.Points(tiles))
		}
	}
}

func TestOpeningBingoScores(t *testing.T) {
	for name, want := range map[string]int64{"standard": 66, "super": 66, "wwf": 51, "wordfeud": 54, "crossplay": 56} {
		rules := rulesOf(t, name, "")
		word, err := spelling.New(rules.Alphabet).Word("retains")
		if err != nil {
			t.Fatal(err)
		}
		move := game.NewMove(rules.Layout.Start, game.Across, word, 0)
		if got := rules.Score(rules.NewBoard(), move).Total; got != want {
			t.Errorf("%s: RETAINS scores %d, want %d", name, got, want)
		}
	}
}

func TestBorrowedTilesGetANote(t *testing.T) {
	for _, g := range Games() {
		for _, l := range Languages() {
			preset, err := Find(g.Name, l.Name)
			own := g.Name == "standard" || l.Name == "english" || g.Name == "wordfeud" && !slices.Contains([]string{"italian", "polish", "catalan"}, l.Name)
			if err != nil || own != (preset.Note == "") {
				t.Errorf("%s in %s: note %q, error %v", g.Name, l.Name, preset.Note, err)
			}
		}
	}
}

func TestLayoutsAreSymmetric(t *testing.T) {
	for _, g := range Games() {
		layout := rulesOf(t, g.Name, "").Layout
		for square := range game.NewBoard(layout.Rows, layout.Cols).Squares {
			if turned := (game.Square{Row: square.Col, Col: layout.Rows - 1 - square.Row}); layout.At(square) != layout.At(turned) {
				t.Errorf("%s: %v differs from %v", g.Name, square, turned)
			}
		}
	}
}

func TestLexiconsTellTheirLanguage(t *testing.T) {
	for lexicon, want := range map[string]string{
		"NSF25": "norwegian", "GERMAN": "german", "Deutsch": "german", "rd29": "german", "FRA20": "french", "ODS 9": "french", "SAOL14": "swedish",
		"FILE2017": "spanish", "DISC2": "catalan", "NWL2023": "english", "CSW24X": "english", "deutsch_2021": "german",
		"francais": "french", "frank": "", "files": "", "de": "", "": "",
	} {
		if got, _ := LanguageOf(lexicon); got.Name != want {
			t.Errorf("%q is in %q, want %q", lexicon, got.Name, want)
		}
	}
}

func TestNumberedLettersAreTheAlphabet(t *testing.T) {
	for _, l := range Languages() {
		got, want := slices.Sorted(slices.Values(l.NumberedLetters())), slices.Sorted(slices.Values(rulesOf(t, "", l.Name).Alphabet.Names()))
		if !slices.Equal(got, want) {
			t.Errorf("%s numbers %v, but has the tiles %v", l.Name, got, want)
		}
	}
}

func TestErrorsSayWhatToDo(t *testing.T) {
	_, unknownGame := Find("chess", "")
	_, unknownLanguage := Find("", "latin")
	for want, err := range map[string]error{"wordfeud": unknownGame, "catalan": unknownLanguage} {
		if !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want wrong input that mentions %s", err, want)
		}
	}
}

func TestEachGameHasItsUsualList(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("DICPATH", dir)
	if err := os.WriteFile(filepath.Join(dir, "bokmaal"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{"", "", "english"}, {"wordfeud", "", "english"}, {"wwf", "", "north-american"}, {"wwf-small", "", "north-american"}, {"crossplay", "", "north-american"},
		{"wwf", "french", "french"}, {"", "no", "bokmaal"}, {"", "german", "wngerman"},
	} {
		preset, _ := Find(c[0], c[1])
		if list, err := preset.WordList(); err == nil && list.Name() != c[2] || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%v: got %s, and %v", c, list.Name(), err)
		}
	}
}
