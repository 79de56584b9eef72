package solve

import (
	"context"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

// A Move is a legal move, as players write it.
type Move struct {
	// Position is where the word starts: 8H runs across from row 8, column H, and H8 runs down.
	Position string `json:"position"`
	// Word is the whole main word, with blanks in lower case and tiles of several letters in brackets.
	Word  string `json:"word"`
	Score int64  `json:"score"`
	// Leave is the tiles that stay on the rack, with ? for a blank.
	Leave string `json:"leave"`
	// Equity is Score plus the worth of Leave. Only Filter.ByEquity sets it.
	Equity float64 `json:"equity,omitempty"`
}

// String names the move as the methods of Position take it: "8D PApER".
func (m Move) String() string { return m.Position + " " + m.Word }

// A Filter narrows a list of moves. The zero Filter keeps them all.
type Filter struct {
	// Through is a square, such as "H8", that the main word must cover.
	Through string `json:"through,omitempty"`
	// Using is tiles that the move must take from the rack, with ? for a blank.
	Using string `json:"using,omitempty"`
	// MinLength is the least number of tiles in the main word.
	MinLength int `json:"min_length,omitempty"`
	// Limit, if above 0, keeps only that many of the first moves.
	Limit int `json:"limit,omitempty"`
	// ByEquity sorts by score plus leave.
	ByEquity bool `json:"by_equity,omitempty"`
}

// pollMoves is how many moves are put into words between two looks at the context.
const pollMoves = 1 << 15

// Moves lists the legal moves that pass the filter, highest score first.
func (p *Position) Moves(filter Filter) ([]Move, error) {
	return p.MovesContext(context.Background(), filter)
}

// MovesContext is Moves, but a long listing, such as that of a rack with many blanks, ends with the error of a cancelled ctx.
func (p *Position) MovesContext(ctx context.Context, filter Filter) ([]Move, error) {
	passes, err := p.compile(filter)
	if err != nil {
		return nil, err
	}
	legal, err := p.legal(ctx, filter)
	if err != nil {
		return nil, err
	}
	moves := []Move{}
	for i, c := range legal {
		if (i+1)%pollMoves == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if filter.Limit > 0 && len(moves) == filter.Limit {
			break
		}
		if c.Kind() == game.Play && passes(c.Move) {
			move := p.describe(c.Move)
			move.Equity = rounded(float64(c.Equity) / leave.Point)
			moves = append(moves, move)
		}
	}
	return moves, nil
}

// legal lists at least the moves that the filter keeps, in its order.
func (p *Position) legal(ctx context.Context, filter Filter) ([]eval.Candidate, error) {
	if filter.ByEquity {
		e, _, release, err := p.game.parts.Evaluator(p.rules)
		if err != nil {
			return nil, err
		}
		defer release()
		return e.Candidates(ctx, &p.view)
	}
	words, release, err := p.game.parts.Lexicon()
	if err != nil {
		return nil, err
	}
	defer release()
	var moves []game.Move
	if filter.Limit > 0 && filter == (Filter{Limit: filter.Limit}) {
		moves, err = movegen.Top(ctx, p.rules, words, p.view.Board, p.view.Rack, filter.Limit)
	} else {
		moves, err = movegen.All(ctx, p.rules, words, p.view.Board, p.view.Rack)
	}
	legal := make([]eval.Candidate, len(moves))
	for i, move := range moves {
		legal[i].Move = move
	}
	return legal, err
}

func (p *Position) compile(filter Filter) (passes func(game.Move) bool, err error) {
	using, err := p.game.parts.Speller().Rack(filter.Using)
	if err != nil {
		return nil, fault.Input("the tiles to use: %w", err)
	}
	var through game.Square
	if filter.Through != "" {
		if through, err = spelling.Square(filter.Through); err != nil {
			return nil, err
		}
		if !p.view.Board.Holds(through) {
			return nil, fault.Input("square %s is off the board", filter.Through)
		}
	}
	return func(move game.Move) bool {
		laid, word := game.NewRack(move.Tiles()...), p.view.Board.MainWord(move)
		_, uses := laid.Without(using.Tiles())
		return uses && len(word.Tiles) >= filter.MinLength && (filter.Through == "" || covers(word, through))
	}, nil
}

func covers(word game.Word, square game.Square) bool {
	for i := range word.Tiles {
		if word.Start.Step(word.Direction, i) == square {
			return true
		}
	}
	return false
}

// A Breakdown tells where a move's tiles go and where its points come from.
type Breakdown struct {
	Move
	// Tiles is the new tiles, in reading order.
	Tiles []Placement `json:"tiles"`
	// Words is the main word, then the cross-words. Their scores and Bingo add up to Score.
	Words []ScoredWord `json:"words"`
	Bingo int64        `json:"bingo"`
}

// A Placement is a tile on a square. Row and Column count from 0.
type Placement struct {
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Tile   string `json:"tile"`
}

// A ScoredWord is one of the words that a move makes.
type ScoredWord struct {
	Position string `json:"position"`
	Word     string `json:"word"`
	Score    int64  `json:"score"`
}

// Explain breaks a move, such as "8D PApER", down. If it is not legal, the error says why.
func (p *Position) Explain(move string) (Breakdown, error) {
	legal, err := p.parseMove(move)
	if err != nil {
		return Breakdown{}, err
	}
	score := p.rules.Score(p.view.Board, legal)
	breakdown := Breakdown{Move: p.describe(legal), Bingo: score.Bingo}
	for i, square := range p.view.Board.Covered(legal) {
		breakdown.Tiles = append(breakdown.Tiles, Placement{square.Row, square.Col, p.rules.Alphabet.Name(legal.Tiles()[i])})
	}
	for _, word := range score.Words {
		breakdown.Words = append(breakdown.Words,
			ScoredWord{word.Start.Position(word.Direction), p.rules.Alphabet.Spell(word.Tiles...), word.Score})
	}
	return breakdown, nil
}
