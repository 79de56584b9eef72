// Package train learns leave values by self-play.
//
// On each board of a game between two score-plus-leave players, many random racks
// are tried. A leave is worth as much as the racks that hold it do better than the
// board's average, in score plus leave. That rests on the leave values in use, so a
// few short rounds improve those before the long one, which alone is split into shards.
// All that a round gathers is sums of integers, so threads and shards cannot change it.
package train

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
)

// racksPerBoard is enough to tell a board's average, and few enough to see many boards.
const racksPerBoard = 64

// A sample is a rack, and how far its best turn was above the average on its board.
type sample struct {
	rack game.Rack
	gain int64
}

// A surveyor plays the games of one thread.
type surveyor struct {
	rules  *game.Rules
	board  *movegen.Board
	player *eval.Player
}

func newSurveyor(rules *game.Rules, lex *lexicon.Lexicon, policy *leave.Table) *surveyor {
	return &surveyor{rules, movegen.NewBoard(rules, lex, rules.NewBoard()), eval.NewPlayer(rules, lex, policy)}
}

// play samples the boards of one game on which a leave could be refilled and played.
func (s *surveyor) play(ctx context.Context, random *rand.Rand) (samples []sample) {
	state := s.rules.Deal(random)
	s.board.Reset(state.Board)
	for state.Bag > 0 && state.End() == game.NotOver && ctx.Err() == nil {
		view := state.View()
		if view.Last != nil {
			samples = s.appendSamples(samples, &view, random)
		}
		s.player.Hold(view.Rack, view.Bag, game.Rack{})
		best := s.player.Best(s.board, &view.Standing)
		s.board.Play(&best.Move)
		state = state.After(best.Action)
	}
	return samples
}

func (s *surveyor) appendSamples(samples []sample, view *game.View, random *rand.Rand) []sample {
	pool, _ := s.rules.Unseen(view.Board)
	first, total, dealt := len(samples), int64(0), 0
	for range racksPerBoard {
		// Racks cut from one shuffle even out sooner than racks drawn one by one.
		if dealt+s.rules.RackSize > len(pool) {
			dealt = 0
		}
		var rack game.Rack
		for range s.rules.RackSize {
			pick := dealt + random.IntN(len(pool)-dealt)
			pool[dealt], pool[pick] = pool[pick], pool[dealt]
			rack.Add(pool[dealt])
			dealt++
		}
		s.player.Hold(rack, view.Bag, game.Rack{})
		equity := min(s.player.Best(s.board, &view.Standing).Equity, leave.MaxValue)
		samples, total = append(samples, sample{rack, equity}), total+equity
	}
	for i := first; i < len(samples); i++ {
		samples[i].gain -= total / racksPerBoard
	}
	return samples
}

// A tally adds up the samples whose racks hold one group of tiles, once for each way that they do.
type tally struct{ count, gain int64 }

// A census has a tally for each group of one size. Those of smaller groups follow from them.
type census struct {
	numbering      *leave.Numbering
	size, rackSize int
	first          int32 // the number of the group of tallies[0]
	tallies        []tally
	parts          []int // the ways to pick size tiles from a rack
	numbers        []int32
}

// newCensus counts the longest groups, short of a whole rack, that are no more than the limit.
func newCensus(origin leave.Origin, mostGroups int) *census {
	c := &census{numbering: leave.NewNumbering(len(origin.Letters)), rackSize: origin.RackSize, numbers: make([]int32, 1<<origin.RackSize)}
	c.size = max(min(origin.RackSize-1, c.numbering.LongestWithin(mostGroups)), 1)
	c.first = int32(c.numbering.Count(c.size - 1))
	c.tallies = make([]tally, c.numbering.Count(c.size)-int(c.first))
	for part := range c.numbers {
		if bits.OnesCount(uint(part)) == c.size {
			c.parts = append(c.parts, part)
		}
	}
	return c
}

func (c *census) add(samples []sample) {
	for _, s := range samples {
		c.numbering.NumberParts(s.rack, c.numbers)
		for _, part := range c.parts {
			t := &c.tallies[c.numbers[part]-c.first]
			t.count++
			t.gain += s.gain
		}
	}
}

// allTallies is indexed by the number of a group, of any size up to the census's.
func (c *census) allTallies() []tally {
	all := append(make([]tally, c.first, int(c.first)+len(c.tallies)), c.tallies...)
	for size := c.size; size > 0; size-- {
		from := c.numbering.Count(size - 1)
		for number := from; number < c.numbering.Count(size); number++ {
			if all[number].count == 0 {
				continue
			}
			c.numbering.NumberParts(c.numbering.Leave(int32(number)), c.numbers)
			for dropped := range size {
				smaller := &all[c.numbers[(1<<size-1)&^(1<<dropped)]]
				smaller.count += all[number].count
				smaller.gain += all[number].gain
			}
		}
		// A smaller group has now been counted once for each other tile of its rack.
		others, least := int64(c.rackSize-size+1), 0
		if size > 1 {
			least = c.numbering.Count(size - 2)
		}
		for number := least; number < from; number++ {
			all[number] = tally{all[number].count / others, all[number].gain / others}
		}
	}
	return all
}
