package selfplay

import (
	"slices"
	"testing"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
)

func TestGamesKeepTheRules(t *testing.T) {
	rules, lex := gametest.Toy()
	g, player := New(rules, lex), leave.NewPlayer(rules, lex, leave.Estimate(rules, lex))
	exchanges, wentOut := 0, 0
	const games = 200
	for deal := range games {
		g.Deal(Random(1, deal))
		var want [2]int64
		passes := 0
		for !g.Over() {
			view := g.View()
			inBag, overused := rules.Unseen(view.Board, g.racks[:]...)
			if len(overused) > 0 || !slices.Equal(inBag, slices.Sorted(slices.Values(g.bag.tiles[g.bag.from:g.bag.to]))) {
				t.Fatalf("deal %d: tiles were lost or made", deal)
			}
			if view.Bag > 0 && (view.Rack.Len() < rules.RackSize || view.Opponent.Len() > 0) {
				t.Fatalf("deal %d: with tiles in the bag the view is %+v", deal, view)
			}
			player.Hold(view.Rack, view.Bag, view.Opponent)
			turn := player.Best(view.Search)
			if turn != player.Best(movegen.NewBoard(rules, lex, view.Board)) {
				t.Fatalf("deal %d: the two boards differ", deal)
			}
			want[g.Seat()] += rules.Score(view.Board, turn.Move).Total
			if passes++; !turn.Move.IsPass() {
				passes = 0
			}
			exchanges += min(turn.Exchanged.Len(), 1)
			g.Take(turn)
		}
		last := 1 - g.Seat()
		mine, theirs := int64(rules.Points(g.racks[last].Tiles())), int64(rules.Points(g.racks[1-last].Tiles()))
		switch {
		case passes == 6:
			want[last], want[1-last] = want[last]-mine, want[1-last]-theirs
		case g.racks[last].Len() == 0 && g.bag.len() == 0:
			want[last] += 2 * theirs
			wentOut++
		default:
			t.Fatalf("deal %d ended early", deal)
		}
		if g.Scores() != want {
			t.Fatalf("deal %d: scores %v, want %v", deal, g.Scores(), want)
		}
	}
	if exchanges == 0 || wentOut == 0 || wentOut == games {
		t.Errorf("%d exchanges, and %d games went out: some rule was not tried", exchanges, wentOut)
	}
}

func TestAnExchangedTileMayLandAnywhere(t *testing.T) {
	for seat := range 2 {
		var places [5]int
		b := bag{set: []game.Tile{1, 1, 1, 1, 1}}
		for deal := range 1000 {
			b.fill(Random(1, deal))
			b.refill(seat, new(game.Rack), 2)
			b.putBack(seat, []game.Tile{2, 3})
			places[slices.Index(b.tiles, 2)]++
		}
		if slices.Min(places[:]) < 150 {
			t.Errorf("seat %d: it landed %v times", seat, places)
		}
	}
}

func TestFingerprintTellsGamesApart(t *testing.T) {
	rules, lex := gametest.Toy()
	before := Fingerprint(rules, lex)
	if Fingerprint(gametest.Toy()) != before || Fingerprint(rules, gametest.New(1, 3, 3).Lexicon) == before {
		t.Error("it does not follow the words")
	}
	rules.Layout.Set(game.Square{}, game.Bonus{Letter: 1, Word: 2})
	if Fingerprint(rules, lex) == before {
		t.Error("it does not follow the board")
	}
}
