package solver

import (
	"context"
	"runtime"

	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/vector"
)

// A turn works out turns on cards of one layout, a position in each lane. The caller
// prepares it for the layout, sets the worth of each entry, and plays.
type turn[T vector.Number] struct {
	*game
	machine vector.Machine[T]
	usable  []int // the entries that some roll can make
	scoring vector.Program
}

func newTurn[T vector.Number](g *game) *turn[T] {
	t := &turn[T]{game: g, machine: vector.New[T]()}
	for _, roll := range theLattice().hands[:rollCount] {
		t.machine.Fill(waysRow+roll.ways, T(roll.ways))
	}
	return t
}

// prepare writes the program that gives each roll the worth of its best entry. Points in a
// box are never worse than a zero there, so a roll need only try the boxes where it scores.
func (t *turn[T]) prepare(card dice.Card) {
	t.usable = t.usable[:0]
	t.scoring.Reset()
	for box := range card.Open.All() {
		t.usable = append(t.usable, t.boxes[box].entries...)
		t.scoring.Append(&t.boxes[box].floor)
	}
	t.scoring.Append(&theSteps().spreadFloor)
	for box := range card.Open.All() {
		t.scoring.Append(&t.boxes[box].raise)
	}
	t.prepareFiveAlike(card)
}

// prepareFiveAlike leaves out the floor, as the joker rule may forbid its box.
func (t *turn[T]) prepareFiveAlike(card dice.Card) {
	var listed [256]bool
	for _, entry := range t.usable {
		listed[entry] = true
	}
	for roll, hand := range theLattice().hands[:fiveAlikeCount] {
		rows := make([]int, 0, vector.MaxSources)
		for box := range t.rules.Allowed(card, hand.dice).All() {
			entry := t.number(t.rules.Entry(card, hand.dice, box))
			if !listed[entry] {
				t.usable, listed[entry] = append(t.usable, entry), true
			}
			if len(rows) == vector.MaxSources {
				t.scoring.Max(roll, rows...)
				rows = append(rows[:0], roll)
			}
			rows = append(rows, entryRow+entry)
		}
		t.scoring.Max(roll, rows...)
	}
}

// worth is the row for the value of the rest of the game if the turn ends in this entry.
// It must be set anew before each play.
func (t *turn[T]) worth(entry int) []T { return t.machine.Row(entryRow + entry) }

func (t *turn[T]) score() {
	t.machine.Fill(floorRow, 0)
	t.machine.Run(&t.scoring)
}

// play is the value of each lane's position before the first roll.
func (t *turn[T]) play() []T {
	steps := theSteps()
	t.score()
	for range dice.Rerolls {
		t.machine.Run(&steps.expect)
		t.machine.Run(&steps.choose)
	}
	t.machine.Run(&steps.weigh)
	values := t.machine.Row(resultRow)
	for lane := range values {
		values[lane] /= rollWays
	}
	return values
}

// A crew is a turn for each core.
type crew[T vector.Number] []*turn[T]

func newCrew[T vector.Number](g *game) crew[T] {
	c := make(crew[T], runtime.GOMAXPROCS(0))
	for i := range c {
		c[i] = newTurn[T](g)
	}
	return c
}

// each shares out the cards.
func (c crew[T]) each(ctx context.Context, cards []dice.Card, work func(t *turn[T], card dice.Card)) error {
	shard.Each(ctx, len(c), len(cards), func(thread, i int) { work(c[thread], cards[i]) })
	return ctx.Err()
}
