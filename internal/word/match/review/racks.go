package review

import "example.com/bestmove/internal/word/game"

// fillRacks completes the racks that the record gives away: one that was used up in a single
// turn, and all from the time that the bag was empty.
func fillRacks(h *game.History) (turns []game.Event) {
	turns = h.Turns()
	for i := range turns {
		complete(&turns[i], game.NewRack(turns[i].Used()...))
	}
	// Once a player is out, the other holds all that is not on the board. Undo the plays from there.
	racks, known := h.Now.Racks(h.Rules)
	for i := len(turns) - 1; known && i >= 0 && turns[i].Before.Bag == 0; i-- {
		rack, laid := &racks[turns[i].Player], turns[i].Move.Tiles()
		if turns[i].Withdrawn {
			laid = nil
		}
		if rack.Len()+len(laid) != turns[i].Before.Mover().Held {
			break
		}
		rack.Add(laid...)
		complete(&turns[i], *rack)
	}
	return turns
}

// complete puts a rack of the right size in the place of one that lacks tiles.
func complete(turn *game.Event, rack game.Rack) {
	if seat := turn.Before.Mover(); seat.Rack.Len() < seat.Held && rack.Len() == seat.Held {
		turn.Before = turn.Before.WithSeat(turn.Player, func(seat *game.Seat) { seat.Rack = rack })
	}
}
