package train

import (
	"context"
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// MaxGames keeps the sums of a census far from overflowing.
const MaxGames = 10_000_000

const (
	warmUps = 6
	// A warm-up round has a share of the long round's games, up to a limit, as every shard repeats it.
	warmUpShare, mostWarmUpGames = 32, 250
	// The most groups that a census counts: in English, those of four tiles and of six.
	mostWarmUpGroups, mostGroups = 50_000, 1_200_000
)

// A plan is all that the result of a training depends on.
type plan struct {
	Origin leave.Origin `json:"origin"`
	Game   string       `json:"game"` // its fingerprint
	Games  int          `json:"games"`
	Seed   uint64       `json:"seed"`
	// Ending is empty in the files of releases that had only one, and those go with any.
	Ending string `json:"ending,omitempty"`
}

// A Training is a run, or one shard of it, at some point on its way.
type Training struct {
	plan   plan
	round  int          // the warm-ups come first
	policy *leave.Table // by which this round is played
	done   shard.Set    // games of this round
	census *census
}

// New starts a training whose long round has so many games, from 1 to MaxGames.
func New(rules *game.Rules, lex *lexicon.Lexicon, games int, seed uint64) (*Training, error) {
	tiles, _ := rules.Unseen(rules.NewBoard())
	switch {
	case rules.RackSize < 2:
		return nil, fault.Input("with racks of one tile a move leaves nothing, so there is nothing to train")
	case len(tiles) <= 2*rules.RackSize:
		return nil, fault.Input("the set has %d tiles, so two racks of %d empty the bag and there is nothing to train", len(tiles), rules.RackSize)
	}
	t := &Training{plan: plan{leave.OriginOf(rules, lex), leave.Fingerprint(rules, lex), games, seed, rules.Ending.String()}}
	t.begin(0, leave.Estimate(rules, lex))
	return t, nil
}

func (t *Training) begin(round int, policy *leave.Table) {
	groups := mostGroups
	if round < warmUps {
		groups = mostWarmUpGroups
	}
	t.round, t.policy, t.done, t.census = round, policy, nil, newCensus(t.plan.Origin, groups)
}

func (t *Training) warmUpGames() int { return min(t.plan.Games/warmUpShare+1, mostWarmUpGames) }

// span is the games that a shard plays in this round.
func (t *Training) span(part shard.Shard) shard.Span {
	if t.round < warmUps {
		return shard.Span{To: t.warmUpGames()}
	}
	return part.Of(t.plan.Games)
}

// Progress counts the games of a shard, warm-ups included.
func (t *Training) Progress(part shard.Shard) (played, all int) {
	return t.round*t.warmUpGames() + t.done.Len(), warmUps*t.warmUpGames() + part.Of(t.plan.Games).Len()
}

// Options says where and how a training runs. They do not change its result.
type Options struct {
	Shard   shard.Shard
	Threads int // 0 for every core
	// AfterGame, if not nil, may look at the training and encode it. An error stops the run.
	AfterGame func() error
}

// Run plays the shard's remaining games, under the rules and words given to New.
// After any error the training is whole, and can be encoded or run again.
func (t *Training) Run(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, o Options) error {
	for {
		work := shard.Work[[]sample]{
			Span: t.span(o.Shard), Done: &t.done, Threads: o.Threads,
			NewWorker: func() shard.Worker[[]sample] {
				s := newSurveyor(rules, lex, t.policy)
				return func(ctx context.Context, number int) ([]sample, error) {
					return s.play(ctx, game.Luck(t.plan.Seed, number, t.round+1)), ctx.Err()
				}
			},
			Add: func(samples []sample) error {
				if t.census.add(samples); o.AfterGame == nil {
					return nil
				}
				return o.AfterGame()
			},
		}
		if err := work.Run(ctx); err != nil || t.round == warmUps {
			return err
		}
		t.begin(t.round+1, t.census.fit(t.plan.Origin))
	}
}

// Fingerprint stands for its rules and words.
func (t *Training) Fingerprint() string { return t.plan.Game }

// Resume takes over the work of a saved training, if that is this shard of the same plan.
func (t *Training) Resume(saved *Training, part shard.Shard) error {
	if err := t.plan.match(saved.plan); err != nil {
		return err
	}
	if !saved.done.Within(saved.span(part)) {
		return fault.Input("it holds the games of another shard")
	}
	*t = *saved
	return nil
}

func (p plan) match(other plan) error {
	switch {
	case p.Game != other.Game || !p.Origin.SameTiles(other.Origin):
		return fault.Input("it was made with other rules or another word list")
	case p.Ending != other.Ending && p.Ending != "" && other.Ending != "":
		return fault.Input("its games end by other rules: %s", other.Ending)
	case p.Games != other.Games:
		return fault.Input("it was made with --games %d, not %d", other.Games, p.Games)
	case p.Seed != other.Seed:
		return fault.Input("it was made with --seed %d, not %d", int64(other.Seed), int64(p.Seed))
	}
	return nil
}

// Merge adds the games of another shard.
func (t *Training) Merge(other *Training) error {
	if err := t.plan.match(other.plan); err != nil {
		return err
	}
	done, apart := t.done.Join(other.done)
	switch {
	case t.round < warmUps || other.round < warmUps:
		return fault.Input("a shard was stopped while warming up; run it again")
	case t.plan.Ending == other.plan.Ending && !slices.Equal(t.policy.Terms(), other.policy.Terms()):
		return fault.Input("it was made by a version of bestmove that plays differently")
	case !apart:
		return fault.Input("it has games that another file has too")
	}
	t.done = done
	for i, more := range other.census.tallies {
		t.census.tallies[i].count += more.count
		t.census.tallies[i].gain += more.gain
	}
	return nil
}

// Table is what a finished training has learnt.
func (t *Training) Table() (*leave.Table, error) {
	if t.round < warmUps {
		return nil, fault.Input("the training was stopped while warming up; run it again")
	}
	if gap := t.done.FirstGap(t.plan.Games); gap.Len() > 0 {
		return nil, fault.Input("games %d to %d of %d are missing: a shard is left out, or was stopped and needs running again", gap.From+1, gap.To, t.plan.Games)
	}
	return t.census.fit(t.plan.Origin), nil
}
