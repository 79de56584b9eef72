package strategy

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/properties"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// Help describes the strategies that a Spec can name.
const Help = `A strategy is a name, perhaps with options, as in formula:iterations=100,candidates=50.

  score    the highest score
  formula  the main job's best move; options iterations=N, and candidates=N to
           look only at the N highest scores
  leave    score plus leave, with exchanges; option leaves=FILE
  win      the best chance of winning, with endgames solved; options leaves=FILE,
           and infer=no to ignore what the last turn tells of the other rack`

// Names lists the strategies.
func Names() []string { return []string{"score", "formula", "leave", "win"} }

// A Spec is a strategy as a user names it.
type Spec struct {
	text, name             string
	iterations, candidates int
	noInference            bool
	leaves                 string // a path, or "" for the game's
}

// Parse reads a name and its options. The formula has so many iterations unless it gives its own.
func Parse(text string, iterations int) (Spec, error) {
	name, options, _ := strings.Cut(text, ":")
	s := Spec{text: text, name: strings.ToLower(name), iterations: iterations}
	if !slices.Contains(Names(), s.name) {
		return s, fault.Input("%q is no strategy; there are %s", name, strings.Join(Names(), ", "))
	}
	for _, option := range splitOptions(options) {
		key, value, _ := strings.Cut(option, "=")
		switch count := map[string]*int{"iterations": &s.iterations, "candidates": &s.candidates}[key]; {
		case value != "" && key == "leaves" && s.usesLeaves():
			s.leaves = value
		case option == "infer=no" && s.name == "win":
			s.noInference = true
		case value != "" && count != nil && s.name == "formula":
			var err error
			if *count, err = properties.ParseInt(value); err != nil || *count < 1 || *count > MaxIterations {
				return s, fault.Input("%s of %s: must be from 1 to %d, not %q", key, s.name, MaxIterations, value)
			}
		default:
			return s, fault.Input("%s takes no option %q", s.name, option)
		}
	}
	return s, nil
}

// splitOptions cuts only at the commas before a key, as paths and numbers may hold others.
func splitOptions(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(regexp.MustCompile(`,\s*([a-z]+=)`).ReplaceAllString(text, "\x00$1"), "\x00")
}

func (s Spec) usesLeaves() bool { return s.name == "leave" || s.name == "win" }

// Strategy readies the strategy for a game. It calls leaves only if it plays by them.
func (s Spec) Strategy(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, leaves func(path string) (*leave.Table, error)) (ready Strategy, err error) {
	e := &eval.Evaluator{Rules: rules, Lexicon: lex}
	if s.usesLeaves() {
		if e.Leaves, err = leaves(s.leaves); err != nil {
			return ready, err
		}
	}
	switch s.name {
	case "score":
		ready = HighestScore(rules, lex)
	case "formula":
		ready = Formula(lex, s.iterations, s.candidates)
	case "leave":
		ready = ScorePlusLeave(e)
	case "win":
		ready, err = Win(e, !s.noInference), e.Calibrate(ctx)
	}
	ready.Name = s.text
	return ready, err
}
