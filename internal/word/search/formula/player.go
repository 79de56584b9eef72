package formula

import (
	"context"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/race"
)

// A player plays the playouts of one thread.
type player struct {
	*game.View
	candidates []game.Move
	atlas      *movegen.Atlas
	board      *movegen.Board
	dealer     *deals.Dealer
	deals      []deal
	// The last candidate's leave, and how many in a row have had it on these deals.
	kept    game.Rack
	repeats int
}

// A deal is the work that all candidates share in one iteration.
type deal struct {
	bag            []game.Tile
	theirs, ours   *movegen.Hand
	replies, nexts movegen.Survey
}

func newPlayer(lex *lexicon.Lexicon, v *game.View, candidates []game.Move, atlas *movegen.Atlas, seed uint64) *player {
	pl := &player{View: v, candidates: candidates, atlas: atlas, board: movegen.NewBoard(v.Rules, lex, v.Board), dealer: deals.NewDealer(v, seed)}
	pl.deals = make([]deal, pl.dealer.BatchSize())
	for i := range pl.deals {
		pl.deals[i].theirs, pl.deals[i].ours = movegen.NewHand(v.Rules, lex), movegen.NewHand(v.Rules, lex)
	}
	return pl
}

func (p *player) Deal(batch, size int) {
	p.dealer.Shuffle(batch)
	p.repeats = 0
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
	if leave := p.Leave(game.Action{Move: *move}); leave != p.kept {
		p.kept, p.repeats = leave, 0
	}
	if p.repeats++; p.repeats == movegen.SurveyedRepeats {
		for i := range outcomes {
			p.board.Survey(&p.deals[i].nexts, p.deals[i].ours)
		}
	}
	p.atlas.Play(p.board, candidate, move, len(outcomes))
	for i := range outcomes {
		d := &p.deals[i]
		reply, _ := p.board.Reply(&d.replies)
		p.board.Play(&reply)
		next := p.next(d)
		p.board.Undo()
		outcomes[i] = race.Outcome{
			Value:   float64(move.Score+next.Score-2*reply.Score) / 2,
			Details: [3]float64{float64(reply.Score), float64(next.Score)},
		}
	}
	p.board.Undo()
}

func (p *player) next(d *deal) game.Move {
	if p.repeats >= movegen.SurveyedRepeats {
		move, _ := p.board.Reply(&d.nexts)
		return move
	}
	if p.repeats == 1 {
		rack := p.kept
		rack.Add(d.bag[:min(p.Rules.RackSize-rack.Len(), len(d.bag))]...)
		d.ours.Set(rack, nil)
	}
	move, _ := p.board.Best(d.ours)
	return move
}

// Replies gives for each square, row by row, the share of the opponent's replies
// to the move that cover it. If the context is cancelled, it counts the replies so far.
func Replies(ctx context.Context, lex *lexicon.Lexicon, v *game.View, move game.Move, iterations int, seed uint64) []float64 {
	after := v.Board.After(move)
	board, hand, dealer := movegen.NewBoard(v.Rules, lex, after), movegen.NewHand(v.Rules, lex), deals.NewDealer(v, seed)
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
