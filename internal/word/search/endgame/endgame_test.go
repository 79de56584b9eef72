package endgame

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
)

func mustSolve(t *testing.T, p problem, o Options) Result {
	t.Helper()
	result, err := Solve(t.Context(), p.lexicon, p.View, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestSolveAgreesWithMinimax(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(200) {
		p := randomProblem(seed, 7, 4)
		plain := minimax{lexicon: p.lexicon, nodesLeft: 1000, known: map[minimaxKey][]Line{}}
		want := plain.lines(p.state())
		if plain.nodesLeft < 0 {
			continue
		}
		worst := want[len(want)-1:]
		for _, c := range []struct {
			options Options
			want    []Line
		}{
			{Options{}, want[:1]},
			{Options{Lines: 1000}, want},
			{Options{TableBytes: 1}, want[:1]},
			{Options{Only: worst[0].Moves[:1]}, worst},
		} {
			if got := mustSolve(t, p, c.options); !got.Proven || !reflect.DeepEqual(got.Lines, c.want) {
				t.Fatalf("seed %d with %+v:\n got %+v\nwant %+v", seed, c.options, got, c.want)
			}
		}
		countFeatures(seen, want)
	}
	for _, feature := range []string{"a pass by choice", "stuck tiles", "going out", "a blank", "a huge spread"} {
		if seen[feature] == 0 {
			t.Errorf("no best line had %s", feature)
		}
	}
}

func countFeatures(seen map[string]int, lines []Line) {
	moves := lines[0].Moves
	end := moves[len(moves)-1]
	for feature, has := range map[string]bool{
		"a pass by choice": moves[0].IsPass() && len(lines) > 1,
		"stuck tiles":      end.IsPass() && !moves[0].IsPass(),
		"going out":        !end.IsPass() && len(moves) > 2,
		"a blank":          slices.ContainsFunc(moves[0].Tiles(), game.Tile.IsBlank),
		"a huge spread":    lines[0].Spread > int64(blankRecord.high) && len(moves) > 1,
	} {
		if has {
			seen[feature]++
		}
	}
}

func TestProvenLinesAreTheSameForAnyThreadsAndTable(t *testing.T) {
	p := englishProblem(t, usualEndgame)
	want := mustSolve(t, p, Options{Lines: 5, Threads: 1})
	if !want.Proven || want.Nodes < 3*soloNodes {
		t.Fatalf("got %+v, want a proof long enough to be shared", want)
	}
	checkLines(t, p, want.Lines)
	for _, o := range []Options{{Lines: 5, Threads: 2}, {Lines: 5, Threads: 4, TableBytes: 1 << 14}} {
		if got := mustSolve(t, p, o); !got.Proven || !reflect.DeepEqual(got.Lines, want.Lines) {
			t.Errorf("with %+v:\n got %+v\nwant %+v", o, got, want)
		}
	}
}

// checkLines holds each line to the rules: legal moves, to the very end, that add up to its spread.
func checkLines(t *testing.T, start problem, lines []Line) {
	t.Helper()
	for n, line := range lines {
		if slices.ContainsFunc(lines[:n], func(l Line) bool { return l.Moves[0] == line.Moves[0] || l.Spread < line.Spread }) {
			t.Errorf("lines repeat or are out of order: %+v", lines)
		}
		p, spread, sign := start.state(), int64(0), int64(1)
		for i, move := range line.Moves {
			if !move.IsPass() && !slices.Contains(legalMoves(start.lexicon, p), move) {
				t.Fatalf("move %d of %+v is not legal", i, line)
			}
			next, racks, over := after(p, move)
			spread += sign * move.Score
			if over != (i == len(line.Moves)-1) || over && (line.Racks != sign*racks || line.Spread != spread+line.Racks) {
				t.Fatalf("%+v does not add up at move %d", line, i)
			}
			p, sign = next, -sign
		}
	}
}

func TestCutOffLinesAreWholeAndRepeat(t *testing.T) {
	cutOff := 0
	for seed := range uint64(60) {
		p, o := randomProblem(seed, 9, 5), Options{Lines: 3, MaxNodes: int64(1 + 5*seed), Threads: 4}
		got := mustSolve(t, p, o)
		checkLines(t, p, got.Lines)
		if again := mustSolve(t, p, o); !reflect.DeepEqual(got, again) {
			t.Errorf("seed %d gave %+v, then %+v", seed, got, again)
		}
		if !got.Proven {
			cutOff++
		}
	}
	if cutOff == 0 {
		t.Error("no search was cut off")
	}
}

func TestStoppingGivesTheBestSoFar(t *testing.T) {
	p := englishProblem(t, hardEndgame)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last Result
	cancelled, err := Solve(ctx, p.lexicon, p.View, Options{Threads: 3, Progress: func(r Result) {
		if last = r; r.Nodes > soloNodes {
			cancel()
		}
	}})
	if err != nil || cancelled.Nodes < last.Nodes || last.Nodes <= soloNodes {
		t.Fatalf("got %+v and error %v, after %+v", cancelled, err, last)
	}
	for _, got := range []Result{cancelled, mustSolve(t, p, Options{Time: 1})} {
		if checkLines(t, p, got.Lines); got.Proven || len(got.Lines) != 1 {
			t.Errorf("got %+v, want one unproven line", got)
		}
	}
}

func TestTimeLimitsTheNumberOfLines(t *testing.T) {
	p := englishProblem(t, hardEndgame)
	got := mustSolve(t, p, Options{Lines: 1 << 30, Time: 1})
	if checkLines(t, p, got.Lines); got.Proven || len(got.Lines) != sureLines {
		t.Errorf("got %d lines (proven: %t), want %d unproven ones", len(got.Lines), got.Proven, sureLines)
	}
}

func TestImpossibleProblems(t *testing.T) {
	stray := game.NewMove(game.Square{Row: 20}, game.Down, []game.Tile{1, 1}, 0)
	for want, spoil := range map[string]func(*problem, *Options){
		"and so is a rack":          func(p *problem, _ *Options) { p.Unseen, p.Held[1] = nil, 0 },
		"many scoreless turns":      func(p *problem, _ *Options) { p.Scoreless = 6 },
		"AA at A21 is not a legal ": func(_ *problem, o *Options) { o.Only = []game.Move{{}, stray} },
	} {
		p, o := randomProblem(3, 7, 4), Options{}
		spoil(&p, &o)
		if _, err := Solve(t.Context(), p.lexicon, p.View, o); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want wrong input that mentions %q", err, want)
		}
	}
}

// A halted search leaves any value behind, and the line must be played out all the same.
func TestALineIsWholeWhateverValueItIsGiven(t *testing.T) {
	for seed := range uint64(200) {
		p := randomProblem(seed, 7, 3)
		team, err := newTeam(p.lexicon, p.View, &Options{})
		if err != nil {
			t.Fatal(err)
		}
		team.table.reserve(0, team.tableBytes())
		team.halt.Store(true)
		for _, value := range []int64{-infinity, -20, 0, 20, infinity} {
			w := team.workers[0]
			checkLines(t, p, []Line{w.principalVariation(w.root, verdict{value: value}, 0)})
		}
	}
}
