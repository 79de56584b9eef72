package review

import (
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/game"
)

// fillRacks completes the racks that the record gives away: one that was used up in a single
// turn, and all from the time that the bag was empty. It returns how many tiles each rack had.
func fillRacks(rules *game.Rules, turns []gcg.Event, final *game.Board) (held []int) {
	set, _ := rules.Unseen(rules.NewBoard())
	bag, holding, firstOfEndgame := max(len(set)-2*rules.RackSize, 0), [2]int{rules.RackSize, rules.RackSize}, 0
	for i := range turns {
		turn := &turns[i]
		held = append(held, holding[turn.Player])
		for _, used := range [][]game.Tile{turn.Move.Tiles(), turn.Tiles} {
			complete(turn, game.NewRack(used...), held[i])
		}
		if bag > 0 {
			firstOfEndgame = i + 1
		}
		drawn := min(len(laid(turn)), bag)
		bag, holding[turn.Player] = bag-drawn, max(held[i]-len(laid(turn))+drawn, 0)
	}

	// Once a player is out, the other holds all that is not on the board. Undo the plays from there.
	left, _ := rules.Unseen(final)
	if min(holding[0], holding[1]) > 0 || len(left) != holding[0]+holding[1] {
		return held
	}
	var racks [2]game.Rack
	racks[0].Add(left[:holding[0]]...)
	racks[1].Add(left[holding[0]:]...)
	for i := len(turns) - 1; i >= firstOfEndgame; i-- {
		rack := &racks[turns[i].Player]
		if rack.Len()+len(laid(&turns[i])) != held[i] {
			break
		}
		rack.Add(laid(&turns[i])...)
		complete(&turns[i], *rack, held[i])
	}
	return held
}

// complete puts a rack of the right size in the place of one that lacks tiles.
func complete(turn *gcg.Event, rack game.Rack, held int) {
	if turn.Rack.Len() < held && rack.Len() == held {
		turn.Rack = rack
	}
}

// laid is the tiles that a turn leaves on the board.
func laid(turn *gcg.Event) []game.Tile {
	if turn.Withdrawn {
		return nil
	}
	return turn.Move.Tiles()
}
