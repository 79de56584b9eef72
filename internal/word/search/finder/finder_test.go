package finder

import (
	"context"
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	set     = &game.TileSet{Alphabet: game.NewAlphabet(strings.Fields("A C E R S T")), Values: [game.TileKinds]int{0, 1, 3, 1, 1, 1, 1}}
	speller = spelling.New(set.Alphabet)
	words   = must(lexicon.Open(must(lexicon.Build(context.Background(), func(yield func([]game.Tile) bool) {
		for word := range strings.FieldsSeq("at ta act cat cats scat eat tea treat react") {
			yield(must(speller.Word(word)))
		}
	}, set.Alphabet.Size()))))
)

func TestFind(t *testing.T) {
	for _, c := range []struct {
		rack, pattern string
		whole         bool
		want          string
	}{
		{"TAC", "*", false, "ACT CAT AT TA"},
		{"TAC", "*", true, "ACT CAT"},
		{"TA?", "*", true, "AcT cAT eAT TeA"},
		{"RATE?", "*", true, "REAcT TREAt"},
		{"", "?a_", false, "CAT EAT"},
		{"", "**c*t", false, "REACT SCAT ACT CAT"},
		{"SE", "*at*", false, "EAT AT"},
		{"SC", "*at*", true, "CATS SCAT"},
		{"", "..........", false, ""},
	} {
		q := Query{[]Pattern{must(ParsePattern(speller, c.pattern))}, must(speller.Tiles(c.rack)), c.whole, 0, 99, 4}
		found, _, _ := Find(t.Context(), set, words, q)
		var got []string
		for _, word := range found {
			got = append(got, set.Alphabet.Spell(word...))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestTotalCountsPastTheLimit(t *testing.T) {
	q := Query{Patterns: Hooking(must(speller.Word("at"))), MaxLength: 3, Limit: 1}
	if found, total, err := Find(t.Context(), set, words, q); len(found) != 1 || total != 2 || err != nil {
		t.Errorf("got %v of %d, and %v", found, total, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Find(cancelled, set, words, q); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestHooks(t *testing.T) {
	front, back := Hooks(set.Alphabet, words, must(speller.Played("aT")))
	if set.Alphabet.Spell(front...) != "CE" || back != nil {
		t.Errorf("got %v and %v", front, back)
	}
}

func TestPatternsMatchAsRegularExpressionsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(characters string) string {
		drawn := make([]byte, random.IntN(7))
		for i := range drawn {
			drawn[i] = characters[random.IntN(len(characters))]
		}
		return string(drawn)
	}
	for range 5000 {
		pattern, word := text("AC.*"), text("AC")
		given, got := must(ParsePattern(speller, pattern)).match(must(speller.Word(word)))
		if want := regexp.MustCompile("^" + strings.ReplaceAll(pattern, "*", ".*") + "$").MatchString(word); got != want {
			t.Fatalf("%s on %s: got %v", pattern, word, got)
		}
		letters := ""
		for i := range word {
			if given&(1<<i) != 0 {
				letters += word[i : i+1]
			}
		}
		if got && letters != strings.NewReplacer(".", "", "*", "").Replace(pattern) {
			t.Fatalf("%s gives %q of %s", pattern, letters, word)
		}
	}
}
