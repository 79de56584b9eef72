package leave

import (
	"maps"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

func part(rack game.Rack, kept int) (leave game.Rack) {
	for place, tile := range rack.Tiles() {
		if kept>>place&1 != 0 {
			leave.Add(tile)
		}
	}
	return leave
}

// randomTable weighs some parts of the racks, and gives those weights by group too.
func randomTable(g *gametest.Game, racks ...game.Rack) (*Table, map[game.Rack]int32) {
	numbering := NewNumbering(g.Rules.Alphabet.Size())
	weights, byNumber := map[game.Rack]int32{}, map[int32]int32{}
	most := []int32{20 * Point, MaxValue / 2}[g.IntN(2)]
	for _, rack := range racks {
		for range g.IntN(60) {
			if group := part(rack, g.IntN(1<<rack.Len())); group.Len() > 0 && group.Len() <= numbering.Longest() {
				weights[group] = g.Int32N(2*most) - most
				byNumber[numbering.Number(group)] = weights[group]
			}
		}
	}
	var terms []Term
	for _, group := range slices.Sorted(maps.Keys(byNumber)) {
		terms = append(terms, Term{group, byNumber[group]})
	}
	return NewTable(OriginOf(g.Rules, g.Lexicon), terms), weights
}

func TestNumberingHasNoGaps(t *testing.T) {
	for _, letters := range []int{1, 2, 26, game.MaxLetters} {
		numbering := NewNumbering(letters)
		count := numbering.Count(numbering.Longest())
		for _, first := range []int{0, max(count-5000, 0)} {
			for number := first; number < min(first+5000, count); number++ {
				leave := numbering.Leave(int32(number))
				if got := numbering.Number(leave); int(got) != number {
					t.Fatalf("%d letters: leave %d is %v, whose number is %d", letters, number, leave.Tiles(), got)
				}
			}
		}
	}
	if english := NewNumbering(26); english.Count(6) != 1_107_568 || english.Longest() != 11 {
		t.Errorf("English has %d leaves of up to 6 tiles, and numbers to size %d", english.Count(6), english.Longest())
	}
}

func TestALeaveIsWorthItsParts(t *testing.T) {
	for seed := range uint64(300) {
		g := gametest.New(seed, 5, game.MaxRack)
		rack := g.Rack()
		table, weights := randomTable(g, rack, g.Rack())
		values := make([]int32, 1<<rack.Len())
		table.Fill(rack, values)
		for range 20 {
			kept := g.IntN(len(values))
			leave, want := part(rack, kept), int32(0)
			for inner := range 1 << leave.Len() {
				want += weights[part(leave, inner)]
			}
			want = min(max(want, -MaxValue), MaxValue)
			if values[kept] != want || table.Value(leave) != want {
				t.Fatalf("seed %d, leave %v: Fill %d, Value %d, want %d", seed, leave.Tiles(), values[kept], table.Value(leave), want)
			}
		}
	}
}
