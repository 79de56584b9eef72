package preendgame

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/deals"
)

const (
	// At level 0 an endgame gets firstNodes positions and a candidate firstBags draws. Each level multiplies both.
	firstNodes, nodeGrowth = 30, 6
	firstBags, bagGrowth   = 100, 4
	// From informedLevel on, the opponent thinks about the reply to an action that leaves tiles in the bag.
	informedLevel = 2
	// carelessness is what a reply by score plus leave gives away, at even chances, against one that was thought about.
	carelessness = 0.08
	// doubt is the error of an even chance that rests on unproven endgames or guessed replies. It shrinks with the
	// variance of the result, down to leastVariance.
	doubt, leastVariance = 0.05, 0.02
)

// A contender is a candidate and what is known of it.
type contender struct {
	game.Action
	index   int
	empties bool // the bag
	standing
	outcomes []outcome // by bag; only the worker that examines it touches these
}

type standing struct {
	// chance is an estimate or, if there is none, the most that the last look left to hope for; -1 before the first.
	chance    float64
	estimated bool
	bags      int     // behind the estimate
	ceiling   float64 // is sure to be no less than the final chance
	final     bool    // more search would change nothing
}

type outcome struct {
	result float64
	looks  int // the level that found it, plus 1
	proven bool
}

// compareChances puts the higher chance first, and of equal ones the lower index.
func compareChances(a float64, aIndex int, b float64, bIndex int) int {
	const grain = 1e9 // sums of weights differ in their last bits by the order of adding
	return cmp.Or(cmp.Compare(math.Round(b*grain), math.Round(a*grain)), aIndex-bIndex)
}

func compareContenders(a, b *contender) int {
	return compareChances(a.chance, a.index, b.chance, b.index)
}

// examine looks at a contender at some level, until it has an estimate or is beaten.
func (w *worker) examine(ctx context.Context, c *contender, level int) {
	if c.outcomes == nil {
		c.outcomes = make([]outcome, len(w.bags))
	}
	if c.empties {
		w.look(ctx, c, level)
		return
	}
	// The careless reply comes first: it is cheap, and the opponent can always do as well.
	if !c.estimated {
		w.look(ctx, c, 0)
	}
	if c.estimated && level >= informedLevel {
		w.look(ctx, c, informedLevel)
	}
}

func (w *worker) look(ctx context.Context, c *contender, level int) {
	bags, total := w.bags[:min(len(w.bags), firstBags)], 0.0
	if c.empties {
		bags = w.bags[:min(len(w.bags), grown(firstBags, bagGrowth, level))]
	}
	for _, bag := range bags {
		total += bag.Weight
	}
	found, hope := c.standing, 1.0
	for _, b := range w.killersFirst(c, len(bags), level) {
		o := &c.outcomes[b]
		if !o.proven && o.looks <= level {
			if w.beaten(c, hope) {
				found.chance = hope
				if c.estimated {
					found.chance = min(hope, c.chance)
				}
				w.post(c, c.bounded(found, w.bags, hope))
				return
			}
			result, proven := w.outcome(ctx, c, b, level)
			if w.spent(ctx) {
				return
			}
			*o = outcome{result, level + 1, proven}
			w.blame(b, result)
		}
		hope -= (1 - o.result) * bags[b].Weight / total
	}

	found.estimated, found.bags, found.chance = true, len(bags), 0
	for b, bag := range bags {
		found.chance += c.outcomes[b].result * bag.Weight / total
	}
	found = c.bounded(found, w.bags, found.chance)
	switch {
	case c.empties:
		found.final = !slices.ContainsFunc(c.outcomes, func(o outcome) bool { return !o.proven })
	case level == informedLevel:
		found.chance, found.final = found.ceiling, true
	default:
		found.chance -= float64(4 * carelessness * found.chance * (1 - found.chance))
	}
	w.post(c, found)
}

// bounded sets the ceiling: by the draws that are proven lost or, for an action that is only ever estimated, by the hope left.
func (c *contender) bounded(s standing, bags []deals.Holding, hope float64) standing {
	if !c.empties {
		s.ceiling = min(s.ceiling, hope)
		return s
	}
	s.ceiling = 1
	for b, o := range c.outcomes {
		if o.proven {
			s.ceiling -= float64((1 - o.result) * bags[b].Weight)
		}
	}
	return s
}

func grown(first, growth, level int) int {
	for range min(level, 9) {
		first *= growth
	}
	return first
}

// killersFirst orders the first so many bags: those that need no search, those that this
// candidate has lost, and then those that beat most others, as in the killer heuristic.
func (s *search) killersFirst(c *contender, count, level int) []int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	order, urgency := make([]int, count), make([]float64, count)
	for b := range order {
		order[b], urgency[b] = b, float64(s.losses[b]+1)*s.bags[b].Weight
		if o := c.outcomes[b]; o.proven || o.looks > level {
			urgency[b] = math.Inf(1)
		} else if o.looks > 0 && o.result == 1 {
			urgency[b] = -1 / urgency[b]
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(urgency[b], urgency[a]) })
	return order
}

func (s *search) blame(bag int, result float64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if result < 1 {
		s.losses[bag]++
	}
}

func (c *contender) report(bags []deals.Holding) Chance {
	r := Chance{Candidate: c.index, Chance: min(max(c.chance, 0), 1), Proven: c.empties && c.final}
	if !r.Proven {
		unsampled := 1 - float64(c.bags)/float64(len(bags))
		r.Error = math.Sqrt(max(r.Chance*(1-r.Chance), leastVariance) * (unsampled/float64(c.bags) + 4*doubt*doubt))
	}
	if c.empties && c.bags == len(bags) {
		for b, bag := range bags {
			r.Draws = append(r.Draws, Draw{bag, c.outcomes[b].result})
		}
		slices.SortFunc(r.Draws, func(a, b Draw) int { return slices.Compare(a.Tiles.Tiles(), b.Tiles.Tiles()) })
	}
	return r
}
