package preset

import (
	"errors"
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
	} {
		rules := rulesOf(t, want.game, want.language)
		tiles, _ := rules.Unseen(rules.NewBoard())
		if len(tiles) != want.tiles || rules.Points(tiles) != want.points {
			t.Errorf("%+v: got %d tiles and %d points", want, len(tiles), rules.Points(tiles))
		}
	}
}

func TestOpeningBingoScores(t *testing.T) {
	for name, want := range map[string]int64{"standard": 66, "super": 66, "wwf": 51, "wordfeud": 54} {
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
			own := g.Name == "standard" || l.Name == "english" || g.Name == "wordfeud" && l.Name == "dutch"
			if err != nil || own != (preset.Note == "") {
				t.Errorf("%s in %s: note %q, error %v", g.Name, l.Name, preset.Note, err)
			}
		}
	}
}

func TestErrorsSayWhatToDo(t *testing.T) {
	_, unknownGame := Find("chess", "")
	_, unknownLanguage := Find("", "latin")
	for want, err := range map[string]error{"wordfeud": unknownGame, "catalan": unknownLanguage, "wngerman": Languages()[2].NeedWordList()} {
		if !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want wrong input that mentions %s", err, want)
		}
	}
	if err := Languages()[0].NeedWordList(); err != nil {
		t.Errorf("English has a list, but: %v", err)
	}
}
