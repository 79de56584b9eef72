package review

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/rollout"
)

// randomGame records random legal plays with a small set of tiles, and reports whether a player went out.
func randomGame(seed uint64) (judge *rollout.Judge, record []byte, wentOut bool) {
	g := gametest.New(seed, 9, 3)
	rules, size := g.Rules, g.Rules.RackSize
	letters := strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯΓΔΘΛΞ", "") // that do not join in a record
	rules.Alphabet = game.NewAlphabet(letters[:rules.Alphabet.Size()])
	bag := g.Tiles(3*size + g.IntN(3*size))
	rules.Counts = [game.TileKinds]int{}
	for _, tile := range bag {
		rules.Counts[tile]++
	}
	racks := [2]game.Rack{game.NewRack(bag[:size]...), game.NewRack(bag[size : 2*size]...)}
	bag = bag[2*size:]
	builder, board := gcg.NewBuilder(rules, "one", "two"), rules.NewBoard()
	for turn := 0; turn < 12 && !wentOut; turn++ {
		rack := &racks[turn%2]
		moves := append(movegen.Plain(rules, g.Words, board, *rack), game.Move{})
		move := moves[g.IntN(len(moves))]
		builder.Play(turn%2, *rack, move)
		board.Play(move)
		*rack, _ = rack.Without(move.Tiles())
		drawn := min(size-rack.Len(), len(bag))
		rack.Add(bag[:drawn]...)
		if bag, wentOut = bag[drawn:], rack.Len() == 0; wentOut {
			builder.GoOut(turn%2, racks[1-turn%2])
		}
	}
	model := rollout.Model{Score: 20, Variance: 300, Tiles: 2}
	return &rollout.Judge{Rules: rules, Lexicon: g.Lexicon, Leaves: leave.Estimate(rules, g.Lexicon), Model: model}, builder.Bytes(), wentOut
}

func reviewOf(ctx context.Context, t *testing.T, judge *rollout.Judge, record []byte, progress func([]Turn)) (*gcg.Game, []Turn) {
	t.Helper()
	parsed, err := gcg.Parse(textfile.File{Name: "game.gcg", Data: record})
	if err != nil {
		t.Fatal(err)
	}
	played, err := parsed.Replay(judge.Rules)
	if err != nil {
		t.Fatal(err)
	}
	turns, err := Game(ctx, judge, played, rollout.Options{Iterations: 24, Plies: 2, Threads: 1}, progress)
	if err != nil {
		t.Fatal(err)
	}
	return played, turns
}

func quiet([]Turn) {}

func TestEveryLegalTurnIsJudged(t *testing.T) {
	mistakes, endgames := 0, 0
	for seed := range uint64(120) {
		judge, record, wentOut := randomGame(seed)
		played, turns := reviewOf(t.Context(), t, judge, record, quiet)
		for i, turn := range turns {
			v := turn.Verdict
			if v == nil || v.shortfall() < 0 || !v.Played.Turn.Move.Same(&turn.Move) || len(turn.Phonies) > 0 || v.Endgame != v.Proven {
				t.Fatalf("seed %d, turn %d: skipped %q, verdict %+v", seed, i+1, turn.Skipped, v)
			}
			// What the best line of an endgame promised is what the player has, less what the turn lost.
			if next := i + 1; v.Endgame && next < len(turns) && turns[next].Scoreless < 5 && turn.Move.Score > 0 {
				if endgames++; turns[next].Verdict.Best.Spread != -v.Played.Spread {
					t.Fatalf("seed %d, turn %d: %+v, but then %+v", seed, i+1, v.Played, turns[next].Verdict.Best)
				}
			}
		}
		scores := played.Final.Scores
		if want := float64(1+cmp.Compare(scores[0], scores[1])) / 2; wentOut && turns[len(turns)-1].Chance != want {
			t.Fatalf("seed %d: the chance at %v is %v", seed, scores, turns[len(turns)-1].Chance)
		}
		found := Mistakes(turns)
		if !slices.IsSortedFunc(found, func(a, b Turn) int { return cmp.Compare(b.Verdict.shortfall(), a.Verdict.shortfall()) }) ||
			slices.ContainsFunc(found, func(t Turn) bool { return t.Verdict.IsBest() }) {
			t.Fatalf("seed %d: mistakes %+v", seed, found)
		}
		mistakes += len(found)
	}
	if mistakes < 50 || endgames < 20 {
		t.Errorf("only %d mistakes and %d endgame turns came up", mistakes, endgames)
	}
}

func TestRacksAreFilledOnlyWithTheTrueTiles(t *testing.T) {
	filled, skipped := 0, 0
	for seed := range uint64(80) {
		judge, record, wentOut := randomGame(seed)
		_, whole := reviewOf(t.Context(), t, judge, record, quiet)
		bare := regexp.MustCompile(`(?m)^(>\w+:) \S+ `).ReplaceAll(record, []byte("$1 "))
		_, turns := reviewOf(t.Context(), t, judge, bare, quiet)
		for i, turn := range turns {
			givenAway := len(turn.Move.Tiles()) == whole[i].Rack.Len() || wentOut && whole[i].Verdict.Endgame
			switch {
			case givenAway && turn.Rack == whole[i].Rack && turn.Verdict.Best.Value == whole[i].Verdict.Best.Value:
				filled++
			case !givenAway && turn.Verdict == nil && turn.Skipped == "the rack is not recorded":
				skipped++
			default:
				t.Fatalf("seed %d, turn %d: rack %v, skipped %q; it was %v", seed, i+1, turn.Rack.Tiles(), turn.Skipped, whole[i].Rack.Tiles())
			}
		}
	}
	if filled < 50 || skipped < 50 {
		t.Errorf("only %d racks were filled and %d skipped", filled, skipped)
	}
}

func TestCancellingKeepsTheTurnsDone(t *testing.T) {
	judge, record, _ := randomGame(1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	played, turns := reviewOf(ctx, t, judge, record, func(done []Turn) {
		if len(done) == 2 {
			cancel()
		}
	})
	if len(turns) != 2 || len(played.Turns()) <= 2 {
		t.Errorf("got %d of %d turns, want the first 2", len(turns), len(played.Turns()))
	}
}
