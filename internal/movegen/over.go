package movegen

import "example.com/bestmove/internal/game"

// AppendMovesOver is AppendMoves for the moves that cover one of some squares, each of which
// is empty and touches a tile. They come as a bit per square for each lane: rows, then columns.
func (b *Board) AppendMovesOver(moves []game.Move, hand *Hand, squares []uint64) []game.Move {
	var anchors [maxLanes]uint64
	for lane, mask := range squares {
		anchors[lane], b.masks[lane].anchors = b.masks[lane].anchors, mask
	}
	moves = b.AppendMoves(moves, hand)
	for lane := range squares {
		b.masks[lane].anchors = anchors[lane]
	}
	return moves
}
