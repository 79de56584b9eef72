package endgame

import (
	"math/bits"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/movegen"
)

// A play is a move with what the search asks of it most. The zero play is the pass.
type play struct {
	game.Move
	squares uint64 // those it covers in its lane
	key     uint64 // of its tiles on their squares
	tiles   part
	places  uint16 // of its tiles, as in partFacts
	lane    uint8
}

// A node is a position on the line being searched, as the player to move sees it.
type node struct {
	me, them          *side
	myRack, itsRack   part
	passesLeft        int // so many passes in a row end the game
	boardKey, key     uint64
	last              *play // the move that led here
	halo              grid  // of that move
	mine, theirs      []play
	candidates        []candidate
	parent, child     *node
	mySpare, itsSpare []play
}

// A position is a board with the line of nodes that leads to it.
type position struct {
	board      *movegen.Board
	empty      grid
	nodes      []node
	fresh      []game.Move
	overflowed bool // a list of moves was too long to hold
}

// longestLine has every tile laid singly, and all the passes there can be before each.
const longestLine = 2*game.MaxRack*MaxScoreless + 1

func newPosition(p *Problem) position {
	pos := position{board: movegen.NewBoard(p.Rules, p.Lexicon, p.Board), empty: newGrid(p.Board), nodes: make([]node, 1)}
	for square := range p.Board.Squares {
		if p.Board.At(square) == game.NoTile {
			pos.empty.add(square.Row, 1<<square.Col)
		}
	}
	root := &pos.nodes[0]
	root.me, root.them = newSide(p, p.Ours), newSide(p, p.Theirs)
	root.myRack, root.itsRack, root.passesLeft = root.me.whole(), root.them.whole(), MaxScoreless-p.Scoreless
	root.mine = pos.appendPlays([]play{{}}, root.me, pos.board.AppendMoves(nil, root.me.hand(root.myRack)))
	root.theirs = pos.appendPlays([]play{{}}, root.them, pos.board.AppendMoves(nil, root.them.hand(root.itsRack)))
	return pos
}

// after sets up the node that a play leads to, without touching the board.
func (pos *position) after(n *node, p *play, passesLeft int) *node {
	if n.child == nil {
		n.child = &node{parent: n, me: n.them, them: n.me, halo: grid{pos.empty.rows, make([]uint64, len(pos.empty.lanes))}}
	}
	c := n.child
	c.myRack, c.itsRack, c.last, c.boardKey = n.itsRack, n.myRack-p.tiles, p, n.boardKey^p.key
	c.passesLeft = MaxScoreless
	if p.IsPass() {
		c.passesLeft = passesLeft - 1
	}
	state := uint64(c.myRack)<<16 | uint64(c.itsRack)<<32 | uint64(min(c.passesLeft, 2))<<48
	if c.me == pos.nodes[0].me {
		state |= 1 << 56
	}
	c.key = c.boardKey ^ mix(state)
	return c
}

// enter plays the move that leads to the node.
func (pos *position) enter(n *node) {
	n.halo.halo(n.last, &pos.empty)
	pos.board.Play(&n.last.Move)
	pos.empty.flip(int(n.last.lane), n.last.squares)
}

func (pos *position) leave(n *node) {
	pos.board.Undo()
	pos.empty.flip(int(n.last.lane), n.last.squares)
}

func (pos *position) listMine(n *node) {
	n.mine = pos.update(n.mine[:0], n.parent.theirs, n.me, n.myRack, &n.halo)
}

func (pos *position) listTheirs(n *node) {
	n.theirs = pos.update(n.theirs[:0], n.parent.mine, n.them, n.itsRack, &n.halo)
}

// update lists a player's plays from those of one move earlier. All that keep
// clear of that move's halo stand as they were, so only the rest are looked for.
func (pos *position) update(plays, earlier []play, s *side, rack part, halo *grid) []play {
	gone := ^s.parts[rack].places
	for i := range earlier {
		if p := &earlier[i]; uint64(p.places&gone)|p.squares&halo.lanes[p.lane] == 0 {
			plays = append(plays, *p)
		}
	}
	pos.fresh = pos.board.AppendMovesOver(pos.fresh[:0], s.hand(rack), pos.open(halo))
	return pos.appendPlays(plays, s, pos.fresh)
}

func (pos *position) open(halo *grid) []uint64 {
	var room [2 * game.MaxSide]uint64
	for lane, squares := range halo.lanes {
		room[lane] = squares & pos.empty.lanes[lane]
	}
	return room[:len(halo.lanes)]
}

func (pos *position) appendPlays(plays []play, s *side, moves []game.Move) []play {
	if len(moves) > movegen.MaxMoves {
		pos.overflowed = true
		return plays
	}
	for i := range moves {
		p := play{Move: moves[i]}
		lane, x, step := p.First().Row, p.First().Col, 1
		origin := lane * game.MaxSide
		if p.Direction == game.Down {
			origin, step = x, game.MaxSide
			lane, x = pos.empty.crossing(lane, x)
		}
		free := pos.empty.lanes[lane] >> uint(x&63) << uint(x&63)
		for _, tile := range p.Tiles() {
			p.key ^= mix(uint64(origin+step*bits.TrailingZeros64(free))<<8 | uint64(tile))
			p.tiles += s.digits[tile.InRack()]
			p.squares |= free & -free
			free &= free - 1
		}
		p.lane, p.places = uint8(lane), s.parts[p.tiles].places
		plays = append(plays, p)
	}
	return plays
}

// ending is what the racks add to the mover's spread if the play ends the game.
func (n *node) ending(p *play, passesLeft int) (racks int64, ends bool) {
	switch {
	case p.tiles == n.myRack:
		return 2 * n.them.points(n.itsRack), true
	case p.IsPass() && passesLeft == 1:
		return n.them.points(n.itsRack) - n.me.points(n.myRack), true
	}
	return 0, false
}

// mix turns a small number into a random-looking key.
func mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>29
}
