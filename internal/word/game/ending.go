package game

// An Ending is how a game ends, and when it allows an exchange. A scoreless turn is one that
// leaves no tile on the board: a pass, an exchange or a play that is withdrawn.
type Ending struct {
	// So many passes, or scoreless turns, in a row end the game. 0 is no limit.
	Passes, Scoreless int
	// ExchangeBreaksRun starts the count of scoreless turns again after an exchange.
	ExchangeBreaksRun bool
	WithdrawalIsPass  bool
	// Scoreless turns may not end a game whose board is empty, or whose score is 0–0.
	NotOnEmptyBoard, NotAtNil bool
	// LastTurns gives each player one more turn once the bag is empty, and going out ends nothing.
	LastTurns bool
	Leftovers Leftovers

	ExchangeBag int // tiles that an exchange needs in the bag; 0 for a full rack
	Exchanges   int // for each player; 0 is no limit
}

// Leftovers says what becomes of the tiles on the racks at the end.
type Leftovers uint8

// Unless they are Free, each player loses their own when nobody has gone out.
const (
	Doubled Leftovers = iota // going out earns twice the other rack
	Moved                    // its value moves from one player to the other
	Free                     // they cost nothing
)

// StandardEnding is that of tournaments in English.
func StandardEnding() Ending { return Ending{Scoreless: 6} }

// Stalemate is the run of scoreless turns that ends any game, as some rules would let two players exchange for ever.
const Stalemate = 100

// A Run counts the latest turns of each sort that an Ending may limit.
type Run struct {
	Scoreless, SinceExchange, Passes int
	Late                             int // turns taken with the bag empty
}

// AtMost is the run with no more than so many scoreless turns.
func (r Run) AtMost(turns int) Run {
	return Run{min(r.Scoreless, turns), min(r.SinceExchange, turns), min(r.Passes, turns), r.Late}
}

// countsPasses reports whether the one count that a position's text has room for is of passes.
func (e *Ending) countsPasses() bool { return e.Scoreless == 0 && e.Passes > 0 }

// Count is a run as one number: of scoreless turns, or of passes in a game that counts only those.
func (e *Ending) Count(r Run) int {
	switch {
	case e.countsPasses():
		return r.Passes
	case e.ExchangeBreaksRun:
		return r.SinceExchange
	}
	return r.Scoreless
}

// RunOf is the least run with this Count.
func (e *Ending) RunOf(count int) Run {
	run := Run{Scoreless: count, SinceExchange: count}
	if e.countsPasses() {
		run.Passes = count
	}
	return run
}

// Limit is the field that limits the Count.
func (e *Ending) Limit() *int {
	if e.countsPasses() {
		return &e.Passes
	}
	return &e.Scoreless
}

// A Standing is all that both players can see, apart from where the tiles lie. Pairs have the player on turn first.
type Standing struct {
	Scores    [2]int64
	Held      [2]int // tiles on the racks
	Exchanges [2]int
	Bag       int
	Opened    bool // the board has tiles
	Run
}

// Spread is the lead of the player on turn.
func (s *Standing) Spread() int64 { return s.Scores[0] - s.Scores[1] }

// Advance takes a turn of this kind, which uses so many tiles for so many points, and hands over to the other player.
func (r *Rules) Advance(s *Standing, kind Kind, used int, score int64) {
	run, exchanges, putBack := Run{s.Scoreless + 1, s.SinceExchange + 1, 0, s.Late}, s.Exchanges[0], 0
	switch {
	case kind == Play:
		run.Scoreless, run.SinceExchange, s.Opened = 0, 0, true
	case kind == Exchange:
		used = min(used, s.Bag) // whatever a record says
		run.SinceExchange, exchanges, putBack = 0, exchanges+1, used
	case kind == Pass || r.Ending.WithdrawalIsPass:
		run.Passes = s.Passes + 1
	}
	if s.Bag == 0 {
		run.Late++
	}
	kept := max(s.Held[0]-used, 0)
	drawn := min(max(r.RackSize-kept, 0), s.Bag)
	s.Scores = [2]int64{s.Scores[1], s.Scores[0] + score}
	s.Held = [2]int{s.Held[1], kept + drawn}
	s.Exchanges = [2]int{s.Exchanges[1], exchanges}
	s.Bag, s.Run = s.Bag-drawn+putBack, run
}

// An End is why a game is over.
type End uint8

// The ends of a game.
const (
	NotOver End = iota
	WentOut
	Stalled // by a run of passes or scoreless turns
	OutOfTurns
)

// End tells whether the game is over.
func (r *Rules) End(s *Standing) End {
	switch e := &r.Ending; {
	case e.LastTurns && s.Late >= len(s.Held):
		return OutOfTurns
	case !e.LastTurns && s.Bag == 0 && min(s.Held[0], s.Held[1]) == 0:
		return WentOut
	case s.Scoreless > 0 && e.stalled(s) != "":
		return Stalled
	}
	return NotOver
}

// EndAfter is End after a play of so many tiles.
func (r *Rules) EndAfter(s Standing, laid int) End {
	r.Advance(&s, Play, laid, 0)
	return r.End(&s)
}

// PassesLeft is how many passes in a row would end the game.
func (r *Rules) PassesLeft(s Standing) (passes int) {
	for ; r.End(&s) == NotOver; passes++ {
		r.Advance(&s, Pass, 0, 0)
	}
	return passes
}

// stalled names the turns of which there have been too many in a row, if any.
func (e *Ending) stalled(s *Standing) string {
	spared := e.NotOnEmptyBoard && !s.Opened || e.NotAtNil && s.Scores == [2]int64{}
	switch {
	case e.Passes > 0 && s.Passes >= e.Passes:
		return "passes"
	case e.Scoreless > 0 && e.Count(s.Run) >= e.Scoreless && !spared, s.Scoreless >= Stalemate:
		return "scoreless turns"
	}
	return ""
}

// Settle is what the end adds to the scores of players whose racks are worth so many points.
func (r *Rules) Settle(end End, racks [2]int64) [2]int64 {
	switch {
	case end == NotOver || r.Ending.Leftovers == Free:
		return [2]int64{}
	case end != WentOut:
		return [2]int64{-racks[0], -racks[1]}
	case r.Ending.Leftovers == Moved:
		return [2]int64{racks[1] - racks[0], racks[0] - racks[1]}
	}
	return [2]int64{2 * racks[1], 2 * racks[0]}
}

// Swing is what Settle adds to the spread of a player whose rack is worth ours.
func (r *Rules) Swing(end End, ours, theirs int64) int64 {
	added := r.Settle(end, [2]int64{ours, theirs})
	return added[0] - added[1]
}

// LeastBag is how many tiles an exchange needs in the bag.
func (r *Rules) LeastBag() int {
	if r.Ending.ExchangeBag == 0 {
		return r.RackSize
	}
	return r.Ending.ExchangeBag
}

// MostExchanged is how many tiles the player on turn may exchange. The new ones are drawn first, so the bag must hold them.
func (r *Rules) MostExchanged(s *Standing) int {
	if s.Bag < r.LeastBag() || r.Ending.Exchanges > 0 && s.Exchanges[0] >= r.Ending.Exchanges {
		return 0
	}
	return min(s.Bag, r.RackSize)
}
