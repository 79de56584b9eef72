package game

// A Kind is what happens in a game.
type Kind uint8

// The first three take a turn.
const (
	Play Kind = iota
	Pass
	Exchange
	Withdrawal // the last play is challenged off
	Reward     // for a play that was challenged in vain
	Penalty
	EndRack // tiles left at the end are counted
)

func (k Kind) String() string {
	return [...]string{"play", "pass", "exchange", "withdrawal", "challenge bonus", "time penalty", "end rack"}[k]
}

// IsTurn reports whether it is a player's choice of action.
func (k Kind) IsTurn() bool { return k <= Exchange }

// An Action is a play, an exchange or, with neither, a pass.
type Action struct {
	Move      Move
	Exchanged Rack
}

// Kind is Play, Exchange or Pass.
func (a *Action) Kind() Kind {
	switch {
	case !a.Move.IsPass():
		return Play
	case a.Exchanged.Len() > 0:
		return Exchange
	}
	return Pass
}

// Used is the tiles that leave the rack.
func (a *Action) Used() []Tile {
	if a.Move.IsPass() {
		return a.Exchanged.Tiles()
	}
	return a.Move.Tiles()
}
