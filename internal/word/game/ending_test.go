package game_test

import (
	"strings"
	"testing"

	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/game"
)

// Each case is turns, as p(ass), x (exchange), w(ithdrawn) and l(ay a tile for nothing), of which the last ends the game.
func TestRunsThatEndEachGame(t *testing.T) {
	for _, c := range []struct{ game, language, turns string }{
		{"standard", "english", "pxwplpxwpxw"},
		{"super", "french", "xxxxxx"},
		{"standard", "german", "pppxpppwxxxxxxxpppp"},
		{"standard", "polish", "pppxpwpwpxpwpwpw"},
		{"standard", "polish", "xpppp"},
		{"standard", "spanish", "lpppxpwpw"},
		{"standard", "spanish", "xxxxxxxxxxxxxlxxxxxxxxxxxx"},
		{"wordfeud", "german", "ppxxxxxxxxppp"},
		{"wwf", "english", "pxppxppLpxp"},
		{"crossplay", "english", "pxpxpx"},
		{"wordfeud", "english", strings.Repeat("x", game.Stalemate)},
	} {
		rules := rulesOf(t, c.game, c.language)
		s := game.Standing{Held: [2]int{7, 7}, Bag: 50}
		for i, turn := range c.turns {
			kind := map[rune]game.Kind{'p': game.Pass, 'x': game.Exchange, 'w': game.Withdrawal}[turn]
			rules.Advance(&s, kind, strings.Count("lLx", string(turn)), int64(strings.Count("L", string(turn))))
			if over := rules.End(&s) == game.Stalled; over != (i == len(c.turns)-1) {
				t.Errorf("%v: over is %t after turn %d", c, over, i+1)
			}
		}
	}
}

func rulesOf(t *testing.T, name, language string) *game.Rules {
	t.Helper()
	found, err := preset.Find(name, language)
	if err != nil {
		t.Fatal(err)
	}
	return &game.Rules{RackSize: 7, Ending: found.Ending()}
}

func TestWhatTheRacksCost(t *testing.T) {
	for name, want := range map[string][2][2]int64{
		"standard": {{0, 10}, {-5, -3}}, "wordfeud": {{-5, 5}, {-5, -3}}, "wwf": {{-5, 5}, {-5, -3}}, "crossplay": {},
	} {
		rules := rulesOf(t, name, "")
		if got := [2][2]int64{rules.Settle(game.WentOut, [2]int64{5, 0}), rules.Settle(game.Stalled, [2]int64{5, 3})}; got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestCrossplayGivesEachPlayerALastTurn(t *testing.T) {
	rules, s := rulesOf(t, "crossplay", ""), game.Standing{Held: [2]int{7, 7}, Bag: 2}
	for turn, want := range []game.End{game.NotOver, game.NotOver, game.OutOfTurns} {
		if rules.Advance(&s, game.Play, []int{3, 7, 1}[turn], 10); rules.End(&s) != want {
			t.Errorf("turn %d: got %v", turn+1, rules.End(&s))
		}
	}
}

func TestWhenAnExchangeIsAllowed(t *testing.T) {
	for _, c := range []struct {
		language          string
		bag, before, most int
	}{{"english", 7, 9, 7}, {"english", 6, 0, 0}, {"spanish", 2, 0, 2}, {"spanish", 0, 0, 0}, {"polish", 9, 2, 7}, {"polish", 9, 3, 0}} {
		rules, s := rulesOf(t, "", c.language), game.Standing{Bag: c.bag, Exchanges: [2]int{c.before, 5}}
		if rules.CheckExchange(&s, c.most) != nil || rules.CheckExchange(&s, c.most+1) == nil {
			t.Errorf("%+v: got %d", c, rules.MostExchanged(&s))
		}
	}
}

func FuzzEnding(f *testing.F) {
	f.Add("3 passes; Leftovers=moved exchange_bag: 1")
	f.Add(game.Ending{Passes: 4, LastTurns: true, Leftovers: game.Free, NotAtNil: true}.String())
	f.Fuzz(func(t *testing.T, text string) {
		first, second := game.Ending{}, game.StandardEnding()
		if first.Amend(text) == nil && (second.Amend(first.String()) != nil || first != second) {
			t.Errorf("%q reads back as %q", first, second)
		}
	})
}

func TestAmendingAnEnding(t *testing.T) {
	ending := game.StandardEnding()
	if err := ending.Amend("3 passes; Leftovers=moved exchange_bag: 1"); err != nil || ending != (game.Ending{Passes: 3, Scoreless: 6, Leftovers: game.Moved, ExchangeBag: 1}) {
		t.Errorf("got %v, %v", ending, err)
	}
	for text, want := range map[string]string{"pases 3": "not a rule", "passes": "not a rule", "passes -1": "0 to 100", "leftovers half": "doubled, moved, free"} {
		if err := ending.Amend(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
