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
	// The last candidate's leave, and how many in a row were to have it on these deals.
	kept    game.Rack
	sharers int
	spare   *movegen.Hand // for racks that no others share; just one stays in the processor's cache
}

// A deal is the work that all candidates share in one iteration.
type deal struct {
	bag            []game.Tile
	theirs, ours   *movegen.Hand
	replies, nexts movegen.Survey
}

func newPlayer(lex *lexicon.Lexicon, v *game.View, candidates []game.Move, atlas *movegen.Atlas, seed uint64) *player {
	pl := &player{View: v, candidates: candidates, atlas: atlas, board: movegen.NewBoard(v.Rules, lex, v.Board), dealer: deals.NewDealer(v, seed)}
	pl.spare, pl.deals = movegen.NewHand(v.Rules, lex), make([]deal, pl.dealer.BatchSize())
	for i := range pl.deals {
		pl.deals[i].theirs, pl.deals[i].ours = movegen.NewHand(v.Rules, lex), movegen.NewHand(v.Rules, lex)
	}
	return pl
}

func (p *player) Deal(batch, size int) {
	p.dealer.Shuffle(batch)
	p.sharers = 0
	for i := range size {
		d := &p.deals[i]
		var rack game.Rack
		rack, d.bag = p.dealer.Deal(i)
		d.theirs.Set(rack, nil)
		p.board.Survey(&d.replies, d.theirs)
	}
}

func (p *player) Play(candidate, peers int, outcomes []race.Outcome) {
	move := &p.candidates[candidate]
	if leave := p.Leave(game.Action{Move: *move}); leave != p.kept || p.sharers == 0 {
		p.kept, p.sharers = leave, 1+peers
		for i := 0; i < len(outcomes) && p.sharers > 1; i++ {
			d := &p.deals[i]
			if d.ours.Set(p.refilled(d), nil); p.sharers >= movegen.SurveyedRepeats {
				p.board.Survey(&d.nexts, d.ours)
			}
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

func (p *player) refilled(d *deal) game.Rack {
	rack := p.kept
	rack.Add(d.bag[:min(p.Rules.RackSize-rack.Len(), len(d.bag))]...)
	return rack
}

func (p *player) next(d *deal) (move game.Move) {
	switch {
	case p.sharers >= movegen.SurveyedRepeats:
		move, _ = p.board.Reply(&d.nexts)
	case p.sharers > 1:
		move, _ = p.board.Best(d.ours)
	default:
		p.spare.Set(p.refilled(d), nil)
		move, _ = p.board.Best(p.spare)
	}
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
