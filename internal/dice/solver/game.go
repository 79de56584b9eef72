package solver

import (
	"slices"
	"sync"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/vector"
)

// The rows of a vector machine. Each hand has the row of its number. The entries borrow the rows
// of the keeps, which are not needed at the same time, so that all fits the fastest cache.
const (
	entryRow  = rollCount
	floorRow  = vector.Rows - 1
	resultRow = vector.Rows - 2
	sixthRow  = vector.Rows - 3
	waysRow   = vector.Rows - 128 // row waysRow+n holds the constant n, up to the 120 ways of a straight
)

// A game is a rule set compiled for the vector machine.
type game struct {
	rules dice.Rules
	upper *upperIndex
	// entries is all that can be written; entry n has row entryRow+n.
	entries []dice.Entry
	numbers [2][dice.BoxCount][dice.YahtzeePoints + 1]uint8
	boxes   [dice.BoxCount]boxScoring
}

// boxScoring is how a box takes every roll but five alike, whose scoring depends on the card.
type boxScoring struct {
	entries []int
	floor   vector.Program // raises floorRow to the worth of a zero in the box
	raise   vector.Program // raises each roll that scores to the worth of its entry
}

var games [dice.RulesCount]struct {
	once sync.Once
	game
}

func gameOf(rules dice.Rules) *game {
	g := &games[rules]
	g.once.Do(func() { g.compile(rules) })
	return &g.game
}

// The rolls of five alike come first among the hands.
const fiveAlikeCount = dice.Faces

func (g *game) compile(rules dice.Rules) {
	g.rules, g.upper = rules, theUpperIndex()
	for box := range rules.Boxes().All() {
		g.compileBox(box)
	}
	for _, entry := range g.entries {
		if entry.Extra = dice.ExtraPoints; rules.HasJoker() {
			g.add(entry)
		}
	}
}

func (g *game) compileBox(box dice.Box) {
	var rolls [dice.YahtzeePoints + 1][]int
	for roll, hand := range theLattice().hands[:rollCount] {
		points := g.rules.Points(box, hand.dice)
		rolls[points] = append(rolls[points], roll)
	}
	scoring := &g.boxes[box]
	for points, alike := range rolls {
		if len(alike) == 0 {
			continue
		}
		entry := g.add(dice.Entry{Box: box, Points: points})
		alike = slices.DeleteFunc(alike, func(roll int) bool { return roll < fiveAlikeCount })
		if len(alike) == 0 {
			continue
		}
		scoring.entries = append(scoring.entries, entry)
		if points == 0 {
			scoring.floor.Raise(entryRow+entry, floorRow)
		} else {
			scoring.raise.Raise(entryRow+entry, alike...)
		}
	}
}

func (g *game) add(entry dice.Entry) (number int) {
	number = len(g.entries)
	g.entries = append(g.entries, entry)
	g.numbers[entry.Extra/dice.ExtraPoints][entry.Box][entry.Points] = uint8(number)
	return number
}

func (g *game) number(entry dice.Entry) int {
	return int(g.numbers[entry.Extra/dice.ExtraPoints][entry.Box][entry.Points])
}

// The steps of a turn that no rule set changes.
type steps struct {
	spreadFloor vector.Program // every roll is worth at least the best zero
	expect      vector.Program // a keep is worth the mean of what one more die makes of it
	choose      vector.Program // a hand is worth the best that can be kept from it
	weigh       vector.Program // resultRow becomes rollWays times the mean of the rolls
}

var theSteps = sync.OnceValue(func() *steps {
	s, hands := new(steps), &theLattice().hands
	var weighted [][2]int
	for roll := range rollCount {
		s.spreadFloor.Max(roll, floorRow)
		weighted = append(weighted, [2]int{roll, waysRow + hands[roll].ways})
	}
	s.weigh.Dot(resultRow, weighted...)
	for keep := rollCount; keep < handCount; keep++ {
		s.expect.Mean(keep, hands[keep].larger)
	}
	for i := handCount - 2; i >= 0; i-- {
		s.choose.Max(i, append([]int{i}, hands[i].smaller...)...)
	}
	return s
})
