package sim

import (
	"context"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/movegen"
	"example.com/bestmove/internal/race"
)

// A player plays the playouts of one thread.
type player struct {
	*Problem
	candidates []game.Move
	board      *movegen.Board
	dealer     *Dealer
	deals      []deal
}

// A deal is the work that all candidates share in one iteration.
type deal struct {
	bag          []game.Tile
	theirs, ours *movegen.Hand
	replies      movegen.Survey
}

func newPlayer(p *Problem, candidates []game.Move, seed uint64) *player {
	pl := &player{Problem: p, candidates: candidates, board: movegen.NewBoard(p.Rules, p.Lexicon, p.Board), dealer: p.Dealer(seed)}
	pl.deals = make([]deal, pl.dealer.BatchSize())
	for i := range pl.deals {
		pl.deals[i].theirs, pl.deals[i].ours = movegen.NewHand(p.Rules, p.Lexicon), movegen.NewHand(p.Rules, p.Lexicon)
	}
	return pl
}

func (p *player) Deal(batch, size int) {
	p.dealer.Shuffle(batch)
	for i := range size {
		d := &p.deals[i]
		var rack game.Rack
		rack, d.bag = p.dealer.Deal(i)
		d.theirs.Set(rack, nil)
		p.board.Survey(&d.replies, d.theirs)
	}
}

func (p *player) Play(candidate int, outcomes []race.Outcome) {
	move := &p.candidates[candidate]
	leave := p.leave(*move)
	p.board.Play(move)
	for i := range outcomes {
		d, rack := &p.deals[i], leave
		rack.Add(d.bag[:min(p.Rules.RackSize-leave.Len(), len(d.bag))]...)
		if rack != d.ours.Rack() {
			d.ours.Set(rack, nil)
		}
		reply, _ := p.board.Reply(&d.replies)
		p.board.Play(&reply)
		next, _ := p.board.Best(d.ours)
		p.board.Undo()
		outcomes[i] = race.Outcome{
			Value:   float64(move.Score+next.Score-2*reply.Score) / 2,
			Details: [3]float64{float64(reply.Score), float64(next.Score)},
		}
	}
	p.board.Undo()
}

// Replies gives for each square, row by row, the share of the opponent's replies
// to the move that cover it. If the context is cancelled, it counts the replies so far.
func Replies(ctx context.Context, p Problem, move game.Move, iterations int, seed uint64) []float64 {
	after := p.Board.After(move)
	board, hand, dealer := movegen.NewBoard(p.Rules, p.Lexicon, after), movegen.NewHand(p.Rules, p.Lexicon), p.Dealer(seed)
	shares, played := make([]float64, after.Rows*after.Cols), 0
	for ; played < iterations && ctx.Err() == nil; played++ {
		if played%dealer.BatchSize() == 0 {
			dealer.Shuffle(played / dealer.BatchSize())
		}
		rack, _ := dealer.Deal(played % dealer.BatchSize())
		hand.Set(rack, nil)
		reply, _ := board.Best(hand)
		for _, square := range after.Covered(reply) {
			shares[square.Row*after.Cols+square.Col]++
		}
	}
	for i := range shares {
		shares[i] /= float64(max(played, 1))
	}
	return shares
}
