package game

import (
	"slices"
	"testing"
)

const a, b, ch = Tile(1), Tile(2), Tile(3)

func smallRules() *Rules {
	rules := &Rules{Layout: NewLayout(4, 5), RackSize: 3, Bingo: 50}
	rules.Alphabet = NewAlphabet([]string{"A", "B", "CH"})
	rules.Values[a], rules.Values[b], rules.Values[ch] = 1, 3, 5
	rules.Counts[a], rules.Counts[b], rules.Counts[Blank] = 3, 1, 1
	return rules
}

func TestScore(t *testing.T) {
	rules := smallRules()
	board := rules.NewBoard()
	board.Set(Square{1, 1}, b)
	board.Set(Square{0, 2}, a)
	for square, bonus := range map[Square]Bonus{{1, 0}: {3, 1}, {1, 1}: {1, 9}, {1, 2}: {1, 2}, {1, 3}: {1, 2}} {
		rules.Layout.Set(square, bonus)
	}
	move := NewMove(Square{1, 0}, Across, []Tile{ch, b, a | Blank}, 0)
	got := rules.Score(board, move)
	// Across (5×3 + 3 + 3 + 0) × 2 × 2, the old tile's 9W being spent; down (1 + 3) × 2.
	if len(got.Words) != 2 || got.Words[0].Score != 84 || got.Words[1].Score != 8 || got.Total != 142 {
		t.Errorf("got %+v", got)
	}
	if position, word := rules.Notation(board, move); position+" "+word != "2A [CH]BBa" {
		t.Errorf("written as %s %s", position, word)
	}
}

func TestPositions(t *testing.T) {
	if got := (Square{7, 7}).Position(Down) + " " + (Square{49, 27}).Position(Across); got != "H8 50AB" {
		t.Errorf("got %s", got)
	}
}

func TestUnseen(t *testing.T) {
	rules := smallRules()
	board := rules.NewBoard()
	board.Set(Square{0, 0}, a|Blank)
	board.Set(Square{3, 4}, b)
	unseen, overused := rules.Unseen(board, NewRack(b, a))
	if !slices.Equal(unseen, []Tile{a, a}) || !slices.Equal(overused, []Tile{b}) || board.Islands() != 2 {
		t.Errorf("unseen %v, overused %v, %d islands", unseen, overused, board.Islands())
	}
}

func TestRackWithout(t *testing.T) {
	rack := NewRack(Blank, b, a, a)
	if leave, held := rack.Without([]Tile{ch | Blank, a}); leave != NewRack(a, b) || !held {
		t.Errorf("left %v, held %v", leave, held)
	}
	if _, held := rack.Without([]Tile{b, b}); held {
		t.Error("the rack held two Bs")
	}
}

func TestTurkishBlanks(t *testing.T) {
	if got := NewAlphabet([]string{"I", "İ"}).Spell(1|Blank, 2|Blank); got != "ıi" {
		t.Errorf("got %s", got)
	}
}
