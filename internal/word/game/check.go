package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Words is a word list.
type Words interface{ Contains(word []Tile) bool }

// Lay finds the move that makes a word, and scores it. Tiles that are on the board
// already may be given or be NoTile. It fails only if the word does not fit.
func (r *Rules) Lay(board *Board, word Word) (Move, error) {
	var first Square
	var laid []Tile
	for i, tile := range word.Tiles {
		square := word.Start.Step(word.Direction, i)
		switch old := board.At(square); {
		case !board.Holds(square):
			return Move{}, fmt.Errorf("it runs off the board of %d×%d", board.Rows, board.Cols)
		case old == NoTile && tile == NoTile:
			return Move{}, errors.New("it plays through the empty square " + square.Position(Down))
		case old == NoTile:
			if laid = append(laid, tile); len(laid) == 1 {
				first = square
			}
		case tile != NoTile && old.Letter() != tile.Letter():
			return Move{}, fmt.Errorf("square %s already holds %s", square.Position(Down), r.Alphabet.Spell(old))
		}
	}
	switch {
	case len(laid) == 0:
		return Move{}, errors.New("it lays no new tile")
	case len(laid) > r.RackSize:
		return Move{}, fmt.Errorf("it needs the tiles %s, and a rack holds %d", r.Alphabet.Spell(laid...), r.RackSize)
	}
	move := NewMove(first, word.Direction, laid, 0)
	move.Score = r.Score(board, move).Total
	return move, nil
}

// Oriented is the move in the direction that it is listed in: a single tile goes across if it makes a word across.
func (b *Board) Oriented(m Move) Move {
	if m.count == 1 {
		if m.Direction = Across; len(b.MainWord(m).Tiles) == 1 {
			m.Direction = Down
		}
	}
	return m
}

// CheckPlace holds a move that fits on the board to the rules of where it may lie.
func (r *Rules) CheckPlace(board *Board, m Move) error {
	switch squares, empty := board.Covered(m), board.IsEmpty(); {
	case empty && !slices.Contains(squares, r.Layout.Start):
		return fmt.Errorf("the first move must cover %s", r.Layout.Start.Position(Down))
	case empty && len(squares) == 1:
		return errors.New("one tile is not a word")
	case !empty && !slices.ContainsFunc(squares, board.Touches):
		return errors.New("it touches no tile")
	}
	return nil
}

// CheckHeld fails unless the rack has the tiles.
func (r *Rules) CheckHeld(rack Rack, tiles []Tile) error {
	if _, held := rack.Without(tiles); held {
		return nil
	}
	hint := ""
	if slices.ContainsFunc(tiles, func(t Tile) bool { return t.IsBlank() && t != Blank }) || slices.Contains(rack.Tiles(), Blank) {
		hint = " (lower case is a blank)"
	}
	return fmt.Errorf("the rack %s does not hold %s%s", cmp.Or(r.Alphabet.Spell(rack.Tiles()...), `""`), r.Alphabet.Spell(tiles...), hint)
}

// Phonies lists the words that a move makes and the list lacks.
func (r *Rules) Phonies(board *Board, m Move, words Words) (phonies []Word) {
	for _, word := range r.Score(board, m).Words {
		if !words.Contains(word.Tiles) {
			phonies = append(phonies, word.Word)
		}
	}
	return phonies
}

// CheckPlay is CheckPlace, and then looks up the words, unless the list is nil.
func (r *Rules) CheckPlay(board *Board, m Move, words Words) error {
	if err := r.CheckPlace(board, m); err != nil || words == nil {
		return err
	}
	if phonies := r.Phonies(board, m, words); len(phonies) > 0 {
		return PhonyError(r.Alphabet.Spell(phonies[0].Tiles...))
	}
	return nil
}

// A PhonyError is a word that the list lacks.
type PhonyError string

func (e PhonyError) Error() string { return string(e) + " is not in the word list" }

// CheckExchange fails unless the player on turn may exchange so many tiles.
func (r *Rules) CheckExchange(s *Standing, tiles int) error {
	switch most := r.MostExchanged(s); {
	case tiles <= most:
		return nil
	case s.Bag < r.LeastBag():
		return fmt.Errorf("the bag must hold at least %d tiles, and it has %d", r.LeastBag(), s.Bag)
	case most == 0:
		return fmt.Errorf("a player has only %d exchanges in a game", r.Ending.Exchanges)
	default:
		return fmt.Errorf("with %d in the bag, at most %d tiles can be exchanged", s.Bag, most)
	}
}

// CheckOpen fails if the game is over.
func (r *Rules) CheckOpen(s *Standing) error {
	switch r.End(s) {
	case WentOut:
		return errors.New("the game is over: the bag is empty and so is a rack")
	case Stalled:
		return fmt.Errorf("the game is over: there were too many %s in a row", r.Ending.stalled(s))
	case OutOfTurns:
		return errors.New("the game is over: the bag is empty and each player has had a last turn")
	}
	return nil
}

// CheckPlayable fails if there is nothing to choose: the game is over, or the rack is empty.
func (v *View) CheckPlayable() error {
	err := v.Rules.CheckOpen(&v.Standing)
	if err == nil && v.Rack.Len() == 0 {
		return errors.New("the rack is empty")
	}
	return err
}

// Check fails unless the player on turn may take the action.
func (v *View) Check(a Action, words Words) error {
	if err := v.Rules.CheckHeld(v.Rack, a.Used()); err != nil {
		return err
	}
	if a.Kind() != Play {
		return v.Rules.CheckExchange(&v.Standing, a.Exchanged.Len())
	}
	if laid, err := v.Rules.Lay(v.Board, v.Board.MainWord(a.Move)); err != nil || laid != a.Move {
		return cmp.Or(err, fmt.Errorf("it scores %d, not %d", laid.Score, a.Move.Score))
	}
	return v.Rules.CheckPlay(v.Board, a.Move, words)
}

// CheckDeal fails if the set is too small to start a game of two.
func (r *Rules) CheckDeal() error {
	if tiles, _ := r.Unseen(r.NewBoard()); len(tiles) < 2*r.RackSize {
		return fmt.Errorf("the set has %d tiles, too few for two racks of %d", len(tiles), r.RackSize)
	}
	return nil
}

// CheckOpen fails if the game is over.
func (h *History) CheckOpen() error {
	err := h.Rules.CheckOpen(new(h.Now.Standing()))
	if err == nil && h.Settled() {
		return errors.New("the game is over: the racks have been counted")
	}
	return err
}

// CheckRack fails unless a player can hold the tiles, beside those on the board and those told to be on other racks.
func (h *History) CheckRack(player int, rack Rack) error {
	if held := h.Now.Seats[player].Held; rack.Len() > held {
		return fmt.Errorf("that takes %d tiles, and the player holds %d", rack.Len(), held)
	}
	var others []Rack
	for other, seat := range h.Now.Seats {
		if other != player {
			others = append(others, seat.Rack)
		}
	}
	left, _ := h.Rules.Unseen(h.Now.Board, others...)
	if _, missing := Remove(left, rack.Tiles()); missing != NoTile {
		return fmt.Errorf("the set has no further %s (lower case is a blank)", h.Rules.Alphabet.Spell(missing))
	}
	return nil
}

// Check is View.Check for a turn whose player's rack need not have been told.
func (h *History) Check(turn Event, words Words) error {
	seat := h.Now.Mover()
	view := View{Rules: h.Rules, Board: h.Now.Board, Standing: h.Now.Standing(), Rack: seat.Rack}
	if seat.Rack.Len() < seat.Held {
		view.Rack = NewRack(turn.Used()...)
		if err := h.CheckRack(turn.Player, view.Rack); err != nil {
			return err
		}
	}
	return cmp.Or(view.Check(turn.Action, words), h.Rules.CheckExchange(&view.Standing, turn.Count))
}
