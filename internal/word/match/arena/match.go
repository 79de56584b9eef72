// Package arena plays two strategies against each other. Each deal is played twice, with
// the seats swapped, so that much of its luck cancels. A match keeps only sums of
// integers, so threads and shards cannot change it.
package arena

import (
	"cmp"
	"context"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/strategy"
)

// MaxGames is the most that a match may have.
const MaxGames = 100_000_000

// A plan is all that the result of a match depends on.
type plan struct {
	Game  string           `json:"game"` // its fingerprint
	Sides [2]strategy.Side `json:"sides"`
	Deals int              `json:"deals"`
	Seed  uint64           `json:"seed"`
	// Ending is empty in the files of releases that had only one, and those go with any.
	Ending string `json:"ending,omitempty"`
}

// A Match is a contest, or one shard of it, at some point on its way.
type Match struct {
	plan  plan
	done  shard.Set // deals
	tally tally
}

// New starts a match of so many deals, which is half its games.
func New(rules *game.Rules, lex *lexicon.Lexicon, strategies [2]strategy.Strategy, deals int, seed uint64) (*Match, error) {
	if err := rules.CheckDeal(); err != nil {
		return nil, fault.Input("%w", err)
	}
	return &Match{plan: plan{leave.Fingerprint(rules, lex), [2]strategy.Side{strategies[0].Side, strategies[1].Side}, deals, seed, rules.Ending.String()}}, nil
}

// Options says where and how a match runs. They do not change its result.
type Options struct {
	Shard   shard.Shard
	Threads int // 0 for every core
	// AfterDeal, if not nil, may look at the match and encode it. An error stops the run.
	AfterDeal func() error
}

// Run plays the shard's remaining deals, with what was given to New.
// After any error the match is whole, and can be encoded or run again.
func (m *Match) Run(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, strategies [2]strategy.Strategy, o Options) error {
	return shard.Work[tally]{
		Span: o.Shard.Of(m.plan.Deals), Done: &m.done, Threads: o.Threads,
		NewWorker: func() shard.Worker[tally] {
			r := referee{rules, lex, [2]strategy.Player{strategies[0].NewPlayer(), strategies[1].NewPlayer()}, m.plan.Seed}
			return r.playDeal
		},
		Add: func(deal tally) error {
			if m.tally.add(deal); o.AfterDeal == nil {
				return nil
			}
			return o.AfterDeal()
		},
	}.Run(ctx)
}

// Fingerprint stands for its rules and words.
func (m *Match) Fingerprint() string { return m.plan.Game }

// Progress counts the games of a shard.
func (m *Match) Progress(part shard.Shard) (played, all int) {
	return 2 * m.done.Len(), 2 * part.Of(m.plan.Deals).Len()
}

// Resume takes over the work of a saved match, if that is this shard of the same plan.
func (m *Match) Resume(saved *Match, part shard.Shard) error {
	if err := m.plan.match(saved.plan); err != nil {
		return err
	}
	if !saved.done.Within(part.Of(m.plan.Deals)) {
		return fault.Input("it holds the games of another shard")
	}
	*m = *saved
	return nil
}

// Merge adds the deals of another shard.
func (m *Match) Merge(other *Match) error {
	if err := m.plan.match(other.plan); err != nil {
		return err
	}
	done, apart := m.done.Join(other.done)
	if !apart {
		return fault.Input("it has games that another file has too")
	}
	m.done, m.plan.Ending = done, cmp.Or(m.plan.Ending, other.plan.Ending)
	m.tally.add(other.tally)
	return nil
}

func (p plan) match(other plan) error {
	switch {
	case p.Game != other.Game:
		return fault.Input("it was made with other rules or another word list")
	case p.Ending != other.Ending && p.Ending != "" && other.Ending != "":
		return fault.Input("its games end by other rules: %s", other.Ending)
	case p.Sides[0].Method != other.Sides[0].Method || p.Sides[1].Method != other.Sides[1].Method:
		return fault.Input("it sets %s against %s, not %s against %s", other.Sides[0].Method, other.Sides[1].Method, p.Sides[0].Method, p.Sides[1].Method)
	case p.Deals != other.Deals:
		return fault.Input("it was made with --games %d, not %d", 2*other.Deals, 2*p.Deals)
	case p.Seed != other.Seed:
		return fault.Input("it was made with --seed %d, not %d", int64(other.Seed), int64(p.Seed))
	}
	return nil
}
