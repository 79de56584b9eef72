package endgame

// What a forecast adds and takes away, in points. These decide only how soon a proof
// is found. Any play that gains the goal will do, and the proof is shortest for one
// that lays many tiles and leaves more ways out than a reply can block.
const (
	tileBonus   = 1  // for each tile laid
	wayOutBonus = 10 // for each place where the leave could go out
	slowPenalty = 10 // for a leave that has no such place
	turnPenalty = 25 // for each further turn that tiles need
	stuckCost   = 20 // for tiles that cannot be played, beyond twice their value
)

// A forecast guesses what plays are worth, from the plays that both sides have now.
type forecast struct {
	mine, theirs plan
	// The opponent's best replies if the game goes on, and if the mover then goes out.
	replies, lastReplies threats
}

func (f *forecast) prepare(n *node) {
	f.mine.draw(n.me, n.myRack, n.mine)
	f.theirs.draw(n.them, n.theirRack, n.theirs)
	f.replies.reset()
	f.lastReplies.reset()
	for i := range n.theirs {
		if p := &n.theirs[i]; p.tiles != n.theirRack {
			leave := n.theirRack - p.tiles
			f.replies.offer(p, p.Score+f.theirs[leave].worth)
			f.lastReplies.offer(p, p.Score-2*n.them.points(leave))
		}
	}
}

// promise is roughly what a play gains, if the opponent cannot go out after it.
func (f *forecast) promise(n *node, p *play, empty *grid) int64 {
	leave := &f.mine[n.myRack-p.tiles]
	out, ways := int64(0), int64(0)
	for _, way := range leave.ways {
		if way != nil && !way.near(p) {
			out, ways = max(out, way.Score), ways+1
		}
	}
	promise := p.Score + tileBonus*int64(len(p.Tiles()))
	if ways == 0 {
		return promise + leave.worth - slowPenalty - f.replies.gainDespite(p, empty)
	}
	return promise + out + ways*wayOutBonus - f.lastReplies.gainDespite(p, empty)
}

// A plan has the prospects of each part of a rack.
type plan []prospect

type prospect struct {
	ways  [3]*play // high-scoring plays of just these tiles, well apart
	score int64    // of the best such play
	worth int64    // of playing the tiles off, in as many turns as that takes
}

func (pl *plan) draw(s *side, rack part, plays []play) {
	if len(*pl) < len(s.parts) {
		*pl = make(plan, len(s.parts))
	}
	prospects := *pl
	for _, tiles := range s.within(rack) {
		prospects[tiles] = prospect{score: -infinity}
	}
	for i := range plays {
		if p := &plays[i]; !p.IsPass() {
			prospects[p.tiles].offer(p)
		}
	}
	for _, tiles := range s.within(rack) {
		worth := prospects[tiles].score
		if worth < 0 {
			worth = -2*s.points(tiles) - stuckCost
			for _, first := range s.within(tiles) {
				worth = max(worth, prospects[first].score+prospects[tiles-first].worth-turnPenalty)
			}
		}
		prospects[tiles].worth = worth
	}
}

func (pr *prospect) offer(p *play) {
	pr.score = max(pr.score, p.Score)
	if last := pr.ways[len(pr.ways)-1]; last != nil && last.Score >= p.Score {
		return
	}
	for i, way := range pr.ways {
		rival := way == nil || way.near(p)
		if way == nil || p.Score > way.Score {
			pr.ways[i], p = p, way
		}
		if rival {
			return
		}
	}
}
