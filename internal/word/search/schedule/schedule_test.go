package schedule

import (
	"bytes"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/race"
)

// A counter is a script whose outcome tells which playout it is of, and which counts its work.
type counter struct {
	*gametest.Game
	view         *game.View
	moves        []game.Move
	holds, turns int
}

func (c *counter) Action(candidate int) game.Action { return game.Action{Move: c.moves[candidate]} }

func (c *counter) NewHolder() *movegen.Hand { return movegen.NewHand(c.Rules, c.Lexicon) }

func (c *counter) Hold(hand *movegen.Hand, rack game.Rack) *movegen.Hand {
	c.holds++
	hand.Set(rack, nil)
	return hand
}

func (*counter) EndsWithReply() bool { return false }

func (c *counter) Reply(t *Turn[*movegen.Hand]) game.Move {
	c.turns++
	move, _ := t.Best()
	return move
}

func (c *counter) FollowUp(t *Turn[*movegen.Hand], reply *game.Move) race.Outcome {
	t.Board.Play(reply)
	defer t.Board.Undo()
	return outcome(t.Candidate, t.Deal, *reply, c.Reply(t))
}

func outcome(candidate int, deal *deals.Deal, reply, next game.Move) race.Outcome {
	return race.Outcome{Value: float64(candidate), Details: [3]float64{float64(deal.Number), float64(reply.Score), float64(next.Score)}}
}

// plain is one playout that shares nothing.
func (c *counter) plain(candidate int, deal *deals.Deal) race.Outcome {
	best := func(board *game.Board, rack game.Rack) game.Move {
		hand := c.NewHolder()
		hand.Set(rack, nil)
		move, _ := movegen.NewBoard(c.Rules, c.Lexicon, board).Best(hand)
		return move
	}
	board, ours := c.view.Board.After(c.moves[candidate]), c.view.Leave(c.Action(candidate))
	ours.Add(deal.Bag[:min(c.Rules.RackSize-ours.Len(), len(deal.Bag))]...)
	reply := best(board, deal.Opponent)
	return outcome(candidate, deal, reply, best(board.After(reply), ours))
}

// newCounter has a pass and a few moves, in order of leave.
func newCounter(seed uint64) (*counter, race.Player) {
	g := gametest.New(seed, 6, 4)
	c := &counter{Game: g, view: g.View(g.Rules.RackSize, g.IntN(12))}
	c.moves = movegen.Plain(g.Rules, g.Words, c.view.Board, c.view.Rack)
	c.moves = append(c.moves[:min(len(c.moves), g.IntN(8))], game.Move{})
	slices.SortStableFunc(c.moves, func(a, b game.Move) int { return bytes.Compare(c.spellLeave(a), c.spellLeave(b)) })
	atlas := movegen.NewAtlas(g.Lexicon, len(c.moves))
	return c, NewPlayer(g.Lexicon, c.view, atlas, deals.NewDealer(c.view, seed), c)
}

func (c *counter) spellLeave(move game.Move) []byte {
	leave := c.view.Leave(game.Action{Move: move})
	return []byte(c.Rules.Alphabet.Spell(leave.Tiles()...))
}

func (c *counter) task(from, to int, going func(int) bool) *race.Task {
	task := &race.Task{From: from, To: to, Outcomes: make([]race.Outcome, len(c.moves)*(to-from)), Going: going}
	for candidate := range c.moves {
		task.Candidates, task.Prospects = append(task.Candidates, candidate), append(task.Prospects, 2*(to-from))
	}
	return task
}

// The first task is given up, the second is too short for the candidates' charts, and the third has them.
func TestTheOrderChangesNoOutcome(t *testing.T) {
	holds, turns := 0, 0
	for seed := range uint64(30) {
		c, player := newCounter(seed)
		dealer := deals.NewDealer(c.view, seed)
		if player.Play(c.task(0, 30, func(int) bool { return false })); c.turns != reportedTurns {
			t.Fatalf("seed %d: %d turns were taken of a task that was not wanted", seed, c.turns)
		}
		for _, span := range [][2]int{{0, 19}, {dealer.BatchSize(), 100}} {
			told := 0
			task := c.task(span[0], span[1], func(playouts int) bool { told += playouts; return true })
			if player.Play(task); max(told-len(task.Outcomes), len(task.Outcomes)-told) >= reportedTurns {
				t.Errorf("seed %d: the race was told of %d playouts, of %d", seed, told, len(task.Outcomes))
			}
			dealt := dealer.Deals(task.From, task.To)
			for i, got := range task.Outcomes {
				if want := c.plain(i/len(dealt), &dealt[i%len(dealt)]); got != want {
					t.Fatalf("seed %d: got %v, want %v", seed, got, want)
				}
			}
		}
		holds, turns = holds+c.holds, turns+c.turns
	}
	if holds > turns/5 {
		t.Errorf("%d racks were made ready for %d turns", holds, turns)
	}
}

func TestRunsHaveEachDealOnceWithItsOwnRack(t *testing.T) {
	long := func(last game.Tile) game.Rack { return game.NewRack(1, 1, 1, 1, 1, 1, 1, last) } // alike in their keys
	var all []deals.Deal
	for _, rack := range []game.Rack{long(2), game.NewRack(3, game.Blank), long(3), game.NewRack(3, 63), game.NewRack(3, game.Blank), long(2), {}} {
		all = append(all, deals.Deal{Opponent: rack})
	}
	var seen []int
	runs := new(sorter).runs(all, func(d *deals.Deal) game.Rack { return d.Opponent })
	for _, run := range runs {
		for _, key := range run.deals {
			if seen = append(seen, key.deal()); all[key.deal()].Opponent != run.rack {
				t.Errorf("deal %d is in the run of %v", key.deal(), run.rack)
			}
		}
	}
	if slices.Sort(seen); !slices.Equal(seen, []int{0, 1, 2, 3, 4, 5, 6}) || len(runs) != 6 {
		t.Errorf("%d runs have the deals %v", len(runs), seen)
	}
}
