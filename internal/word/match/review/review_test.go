package review

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/strategy"
)

// randomGame records random legal plays with a small set of tiles, and reports whether a player went out.
func randomGame(seed uint64) (judge *eval.Evaluator, record []byte, wentOut bool) {
	g := gametest.New(seed, 9, 3)
	rules, size := g.Rules, g.Rules.RackSize
	letters := strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯΓΔΘΛΞ", "") // that do not join in a record
	rules.Alphabet = game.NewAlphabet(letters[:rules.Alphabet.Size()])
	bag := g.Tiles(3*size + g.IntN(3*size))
	rules.Counts = [game.TileKinds]int{}
	for _, tile := range bag {
		rules.Counts[tile]++
	}
	state, played := rules.Deal(g.Rand), gcg.New(rules, rules.Start(2), []string{"one", "two"}, nil)
	for turn := 0; turn < 12 && state.End() == game.NotOver; turn++ {
		moves := append(movegen.Plain(rules, g.Words, state.Board, state.Mover().Rack), game.Move{})
		action := game.Action{Move: moves[g.IntN(len(moves))]}
		played.Hold(state.Player, state.Mover().Rack)
		played.Add(played.History.Scored(game.Event{Kind: action.Kind(), Player: state.Player, Action: action, Score: action.Move.Score}))
		state = state.After(action)
	}
	if wentOut = state.End() == game.WentOut; wentOut {
		for _, event := range played.History.Settlement() {
			played.Add(event)
		}
	}
	model := eval.Model{Score: 20, Variance: 300, Tiles: 2}
	return &eval.Evaluator{Rules: rules, Lexicon: g.Lexicon, Leaves: leave.Estimate(rules, g.Lexicon), Model: model}, played.Bytes(), wentOut
}

func reviewOf(ctx context.Context, t *testing.T, judge *eval.Evaluator, record []byte, progress func([]Turn)) (*game.History, []Turn) {
	t.Helper()
	parsed, err := gcg.Parse(textfile.File{Name: "game.gcg", Data: record})
	if err != nil {
		t.Fatal(err)
	}
	played, err := parsed.Replay(judge.Rules)
	if err != nil {
		t.Fatal(err)
	}
	return &played.History, Game(ctx, judge, &played.History, strategy.Options{Iterations: 24, Plies: 2, Threads: 1}, func(*game.Event) bool { return true }, progress)
}

func quiet([]Turn) {}

func TestEveryLegalTurnIsJudged(t *testing.T) {
	mistakes, endgames := 0, 0
	for seed := range uint64(120) {
		judge, record, wentOut := randomGame(seed)
		played, turns := reviewOf(t.Context(), t, judge, record, quiet)
		for i, turn := range turns {
			v := turn.Verdict
			if v == nil || v.shortfall() < 0 || !v.Played.Move.Same(&turn.Move) || len(turn.Phonies) > 0 || v.Endgame && !v.Proven {
				t.Fatalf("seed %d, turn %d: skipped %q, verdict %+v", seed, i+1, turn.Skipped, v)
			}
			// What the best line of an endgame promised is what the player has, less what the turn lost.
			if next := i + 1; v.Endgame && next < len(turns) && turns[next].Before.Run.Scoreless < 5 && turn.Move.Score > 0 {
				if endgames++; turns[next].Verdict.Best.Spread != -v.Played.Spread {
					t.Fatalf("seed %d, turn %d: %+v, but then %+v", seed, i+1, v.Played, turns[next].Verdict.Best)
				}
			}
		}
		scores := []int64{played.Now.Seats[0].Score, played.Now.Seats[1].Score}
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
		bare := regexp.MustCompile(`(?m)^(>\w+:) \S+ `).ReplaceAll(regexp.MustCompile(`#rack.*`).ReplaceAll(record, nil), []byte("$1 "))
		_, turns := reviewOf(t.Context(), t, judge, bare, quiet)
		for i, turn := range turns {
			givenAway := len(turn.Move.Tiles()) == whole[i].Before.Mover().Held || wentOut && whole[i].Verdict.Endgame
			switch {
			case givenAway && turn.Rack() == whole[i].Rack() && turn.Verdict.Best.Value == whole[i].Verdict.Best.Value:
				filled++
			case !givenAway && turn.Verdict == nil && turn.Skipped == "the rack is not recorded":
				skipped++
			default:
				t.Fatalf("seed %d, turn %d: rack %v, skipped %q; it was %v", seed, i+1, turn.Rack(), turn.Skipped, whole[i].Rack())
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
