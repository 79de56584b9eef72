package endgame

import (
	"slices"

	"example.com/bestmove/internal/base/memo"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
)

// A node is a position on the line being searched, as the player to move sees it.
type node struct {
	parent, child     *node
	me, them          *side
	myRack, theirRack part
	boardKey, key     uint64 // Zobrist keys: of the board, and of the whole node

	standing game.Standing
	// How the game ends after the mover's play, if that goes out and if it does not; and so many passes in a row end it.
	outEnd, playEnd game.End
	passesLeft      int

	last  *play // the move that led here
	halo  grid  // of that move
	halos grid  // of all the moves since the node that mine was carried over from

	mine, theirs []play // all that each player could do if to move; theirs is empty until it is needed
	candidates   []candidate
	survey       survey
	mostKept     int // tiles by a play that has a leave ceiling

	best *play  // the latest to gain a goal, if any has
	hint uint16 // until then, the tag of the one that the table remembers

	killer     uint64 // the key of the last play, other than a pass, to gain a goal at this depth
	killerHeld bool   // its probe settled the last node at this depth
}

// ending is what the racks add to the mover's spread if the play ends the game.
func (pos *position) ending(n *node, p *play) (racks int64, ends bool) {
	end := n.playEnd
	switch {
	case p.tiles == n.myRack:
		end = n.outEnd
	case p.IsPass() && n.passesLeft == 1:
		end = game.Stalled
	}
	if end == game.NotOver {
		return 0, false
	}
	return pos.rules.Swing(end, n.me.points(n.myRack-p.tiles), n.them.points(n.theirRack)), true
}

// foresee asks the rules which of the node's plays would end the game, and gives it its key.
func (pos *position) foresee(n *node) {
	n.outEnd, n.playEnd = pos.rules.EndAfter(n.standing, n.standing.Held[0]), pos.rules.EndAfter(n.standing, 0)
	turns := uint64(min(n.passesLeft, enoughPasses))<<8 | uint64(n.playEnd)
	n.key = n.boardKey ^ mix(n.me.parts[n.myRack].key) ^ mix(^n.them.parts[n.theirRack].key+turns)
}

// A position is a board on which the moves from the root to some node have been played.
type position struct {
	rules *game.Rules
	hands hands
	// outSwing is the spread that going out gains for each point on the other rack, and outEnds whether it always ends the game.
	outSwing int64
	outEnds  bool
	// stallSwing is what a game that passes end gains for each point more on the other rack than on one's own.
	stallSwing int64

	root         *node
	rootBoard    *game.Board
	board        *movegen.Board
	letters      lexicon.Letters // of both racks at the root
	empty        grid
	walls        grid // the empty squares on which none of these letters can ever stand
	tally        tally
	clusters     memo.Table[int64]
	soloCeilings memo.Table[int64]
	history      history
	roots        uint64 // how many views have been set
	listed       int64  // plays so far, which is what the search spends its time on
	overflowed   bool   // a list of moves was too long to hold

	fresh   []game.Move
	anchors []uint64
}

func newPosition(lex *lexicon.Lexicon, rules *game.Rules) *position {
	return &position{
		rules: rules, hands: hands{rules: rules, lexicon: lex}, root: new(node),
		board: movegen.NewBoard(rules, lex, rules.NewBoard()), tally: newTally(rules, lex),
		clusters: make(memo.Table[int64], 1<<17), soloCeilings: make(memo.Table[int64], 1<<16),
		outSwing: rules.Swing(game.WentOut, 0, 1), outEnds: rules.EndAfter(game.Standing{Held: [2]int{1, 1}}, 1) != game.NotOver,
		stallSwing: rules.Swing(game.Stalled, 0, 1),
	}
}

// set makes a view the root. It keeps what it can of the last one, as a prover asks for thousands.
func (pos *position) set(v *game.View) {
	root := pos.root
	var letters lexicon.Letters
	for _, tile := range slices.Concat(v.Rack.Tiles(), v.Unseen) {
		letters |= lettersOf(tile)
	}
	if pos.rootBoard == nil || !pos.rootBoard.Equal(v.Board) || letters != pos.letters {
		pos.reset(v.Board, letters)
	}
	for n := root; n != nil; n = n.child {
		n.killer, n.killerHeld = 0, false // so that an answer owes nothing to earlier questions
	}
	pos.history, pos.roots = history{}, pos.roots+1
	root.me, root.them, root.standing, root.best = pos.hands.side(v.Rack), pos.hands.side(v.Opponent()), v.Standing, nil
	root.myRack, root.theirRack, root.passesLeft = root.me.whole(), root.them.whole(), pos.rules.PassesLeft(v.Standing)
	pos.foresee(root)
	root.mine, root.theirs = pos.list(root.mine, root.me), pos.list(root.theirs, root.them)
	root.survey.take(root)
	root.mostKept = mostKept(len(root.mine), root.theirs, root.them, root.theirRack)
}

// reset changes to another board, on which only these letters will be laid.
func (pos *position) reset(board *game.Board, letters lexicon.Letters) {
	pos.rootBoard, pos.letters, pos.root.boardKey = board, letters, boardKey(board)
	pos.board.Reset(board)
	pos.empty = squaresOf(board, func(square game.Square) bool { return board.At(square) == game.NoTile })
	pos.walls = squaresOf(board, func(square game.Square) bool { return pos.empty.has(square) && pos.board.Usable(square)&letters == 0 })
	pos.tally.reset(board, &pos.walls)
}

// list overwrites the plays with the pass and all that the side can lay at the root.
func (pos *position) list(plays []play, s *side) []play {
	pos.fresh = pos.board.AppendMoves(pos.fresh[:0], s.hand(s.whole()))
	return pos.appendPlays(append(plays[:0], play{}), s, pos.fresh)
}

// after sets up the node that a play leads to, without touching the board.
func (pos *position) after(n *node, p *play) *node {
	if n.child == nil {
		n.child = &node{parent: n}
	}
	c := n.child
	c.myRack, c.theirRack, c.last, c.boardKey = n.theirRack, n.myRack-p.tiles, p, n.boardKey^p.key
	c.me, c.them, c.standing, c.theirs, c.best, c.hint = n.them, n.me, n.standing, c.theirs[:0], nil, 0
	if p.IsPass() {
		pos.rules.Advance(&c.standing, game.Pass, 0, 0)
		c.passesLeft = n.passesLeft - 1
	} else {
		pos.rules.Advance(&c.standing, game.Play, len(p.Tiles()), p.Score)
		c.passesLeft = pos.rules.PassesLeft(c.standing)
	}
	pos.foresee(c)
	return c
}

// enoughPasses left in a game are worth the same as any more: whoever passes
// first has already turned down all that a second turn would offer.
const enoughPasses = 2

// enter plays the move that leads to the node, and lists the plays of the side to move.
func (pos *position) enter(n *node) {
	pos.step(n)
	pos.complete(n)
}

// step is the cheap half of enter. It lists only the plays that the mover had before.
func (pos *position) step(n *node) {
	pos.lay(n)
	earlier, since := n.parent.theirs, &n.halo
	if len(earlier) == 0 {
		earlier, since = n.parent.parent.mine, &n.parent.halo
	}
	n.halos.unite(&n.halo, since)
	n.mine = carry(n.mine[:0], earlier, n.me, n.myRack, &n.halos)
}

// complete is the rest of enter.
func (pos *position) complete(n *node) {
	n.mine = pos.appendFresh(n.mine, n.me, n.myRack, &n.halos)
	n.survey.take(n)
	n.mostKept = mostKept(len(n.mine), n.parent.mine, n.them, n.theirRack)
}

// listTheirs lists the other side's plays at the node just entered, unless that has been done.
func (pos *position) listTheirs(n *node) {
	if len(n.theirs) == 0 {
		n.theirs = pos.appendFresh(carry(n.theirs, n.parent.mine, n.them, n.theirRack, &n.halo), n.them, n.theirRack, &n.halo)
	}
}

func (pos *position) lay(n *node) {
	n.halo.drawHalo(n.last, &pos.empty)
	pos.board.Play(&n.last.Move)
	pos.tally.play(n.last)
	pos.empty.flip(int(n.last.lane), n.last.squares)
}

func (pos *position) leave(n *node) {
	pos.board.Undo()
	pos.tally.undo(n.last)
	pos.empty.flip(int(n.last.lane), n.last.squares)
}

// carry appends a player's plays from an earlier node that stand as they were: all that keep clear of the halo of the moves since.
// It may filter a list in place.
func carry(plays, earlier []play, s *side, rack part, halo *grid) []play {
	gone, lanes := ^s.parts[rack].places, halo.lanes
	for i := range earlier {
		if p := &earlier[i]; uint64(p.places&gone)|p.squares&lanes[p.lane] == 0 {
			plays = append(plays, *p)
			plays[len(plays)-1].setting = 0
		}
	}
	return plays
}

// appendFresh looks for the other plays: those through the halo.
func (pos *position) appendFresh(plays []play, s *side, rack part, halo *grid) []play {
	pos.anchors = pos.anchors[:0]
	for lane, squares := range halo.lanes {
		pos.anchors = append(pos.anchors, squares&pos.empty.lanes[lane])
	}
	pos.fresh = pos.board.AppendMovesOver(pos.fresh[:0], s.hand(rack), pos.anchors)
	return pos.appendPlays(plays, s, pos.fresh)
}

// freshCost is how many plays can be carried over in the time that it takes to find one.
const freshCost = 4

func (pos *position) appendPlays(plays []play, s *side, moves []game.Move) []play {
	pos.listed += int64(len(plays) + freshCost*len(moves))
	if len(plays)+len(moves) > movegen.MaxMoves {
		pos.overflowed = true
		return plays
	}
	for i := range moves {
		plays = append(plays, newPlay(&moves[i], s, &pos.empty))
	}
	return plays
}
