package endgame

import (
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

// A node is a position on the line being searched, as the player to move sees it.
type node struct {
	parent, child     *node
	me, them          *side
	myRack, theirRack part
	passesLeft        int // so many passes in a row end the game
	boardKey, key     uint64

	last *play // the move that led here
	halo grid  // of that move

	mine, theirs []play // all that each player could do if to move
	candidates   []candidate

	best *play  // the latest to gain a goal, if any has
	hint uint16 // until then, the tag of the one that the table remembers
}

// ending is what the racks add to the mover's spread if the play ends the game.
func (n *node) ending(p *play) (racks int64, ends bool) {
	switch {
	case p.tiles == n.myRack:
		return 2 * n.them.points(n.theirRack), true
	case p.IsPass() && n.passesLeft == 1:
		return n.them.points(n.theirRack) - n.me.points(n.myRack), true
	}
	return 0, false
}

// A position is a board on which the moves from the root to some node have been played.
type position struct {
	root       *node
	board      *movegen.Board
	empty      grid
	overflowed bool // a list of moves was too long to hold

	fresh   []game.Move
	anchors []uint64
}

func newPosition(p *Problem) position {
	root := &node{me: newSide(p, p.Ours), them: newSide(p, p.Theirs), passesLeft: MaxScoreless - p.Scoreless}
	root.myRack, root.theirRack = root.me.whole(), root.them.whole()
	pos := position{root: root, board: movegen.NewBoard(p.Rules, p.Lexicon, p.Board), empty: emptySquares(p.Board)}
	root.mine = pos.appendPlays([]play{{}}, root.me, pos.board.AppendMoves(nil, root.me.hand(root.myRack)))
	root.theirs = pos.appendPlays([]play{{}}, root.them, pos.board.AppendMoves(nil, root.them.hand(root.theirRack)))
	return pos
}

// after sets up the node that a play leads to, without touching the board.
func (pos *position) after(n *node, p *play) *node {
	if n.child == nil {
		n.child = &node{parent: n, me: n.them, them: n.me}
	}
	c := n.child
	c.myRack, c.theirRack, c.last, c.boardKey = n.theirRack, n.myRack-p.tiles, p, n.boardKey^p.key
	c.passesLeft, c.best, c.hint = MaxScoreless, nil, 0
	if p.IsPass() {
		c.passesLeft = n.passesLeft - 1
	}
	state := uint64(c.myRack)<<24 | uint64(c.theirRack)<<40 | uint64(min(c.passesLeft, enoughPasses))<<56
	if c.me == pos.root.me {
		state |= 1 << 60
	}
	c.key = c.boardKey ^ mix(state)
	return c
}

// enoughPasses left in a game are worth the same as any more: whoever passes
// first has already turned down all that a second turn would offer.
const enoughPasses = 2

// enter plays the move that leads to the node, and lists the plays of the side to move.
func (pos *position) enter(n *node) {
	n.halo.drawHalo(n.last, &pos.empty)
	pos.board.Play(&n.last.Move)
	pos.empty.flip(int(n.last.lane), n.last.squares)
	pos.anchors = pos.anchors[:0]
	for lane, squares := range n.halo.lanes {
		pos.anchors = append(pos.anchors, squares&pos.empty.lanes[lane])
	}
	n.mine = pos.update(n.mine[:0], n.parent.theirs, n.me, n.myRack, &n.halo)
}

// listTheirs lists the other side's plays at the node just entered.
func (pos *position) listTheirs(n *node) {
	n.theirs = pos.update(n.theirs[:0], n.parent.mine, n.them, n.theirRack, &n.halo)
}

func (pos *position) leave(n *node) {
	pos.board.Undo()
	pos.empty.flip(int(n.last.lane), n.last.squares)
}

// update lists a player's plays from those of one move earlier. All that keep
// clear of that move's halo stand as they were, so only the rest are looked for.
func (pos *position) update(plays, earlier []play, s *side, rack part, halo *grid) []play {
	gone, lanes := ^s.parts[rack].places, halo.lanes
	for i := range earlier {
		if p := &earlier[i]; uint64(p.places&gone)|p.squares&lanes[p.lane] == 0 {
			plays = append(plays, *p)
		}
	}
	pos.fresh = pos.board.AppendMovesOver(pos.fresh[:0], s.hand(rack), pos.anchors)
	return pos.appendPlays(plays, s, pos.fresh)
}

func (pos *position) appendPlays(plays []play, s *side, moves []game.Move) []play {
	if len(plays)+len(moves) > movegen.MaxMoves {
		pos.overflowed = true
		return plays
	}
	for i := range moves {
		plays = append(plays, newPlay(&moves[i], s, &pos.empty))
	}
	return plays
}
