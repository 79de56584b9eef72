package solve

import (
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
)

// readState puts a state's board, rack and scores in place of those that were read.
func (p *Position) readState(state State) error {
	board, speller := p.rules.NewBoard(), p.game.parts.Speller()
	for row, tiles := range state.Board {
		for col, text := range tiles {
			if text == "" {
				continue
			}
			square := game.Square{Row: row, Col: col}
			if !board.Holds(square) {
				return fault.Input("square %s is off the board of %d×%d", square.Position(game.Down), board.Rows, board.Cols)
			}
			tile, err := speller.Tile(text)
			if err != nil {
				return fault.Input("square %s: %w", square.Position(game.Down), err)
			}
			board.Set(square, tile)
		}
	}
	p.at = p.at.WithSeat(p.at.Player, func(seat *game.Seat) { seat.Rack = game.Rack{} })
	p.at.Board = board
	return p.readSeats(Source{Rack: state.Rack, OpponentRack: state.OpponentRack, Scores: &[2]int64{state.Score, state.OpponentScore}})
}
