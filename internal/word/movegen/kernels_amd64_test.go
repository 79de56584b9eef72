//go:build amd64 && !purego

package movegen

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/lexicon"
)

// A trace is what every kernel gave for one board and rack.
type trace struct {
	Summary summary
	Parts   []part
	Entries []lexicon.Entry
	Terms   []terms
	Hopeful []uint64
	Leads   []lead
	Rich    []lead
	Kept    [2][]lead
	Tops    [2]lead
	Words   []uint64
	Shots   []shot
	Hits    []hit
	Places  []int32
	Chosen  []lead
	Sifted  [][blockWords]uint64
}

func traceKernels(g *gametest.Game, b *Board, rack game.Rack, leaves []int32, floor lead) (t trace) {
	hand := NewHand(g.Rules, g.Lexicon)
	hand.Set(rack, leaves)
	t.Summary, t.Parts, t.Entries, t.Terms = hand.summary, hand.parts, hand.entries, hand.terms
	for size := 1; size <= rack.Len(); size++ {
		from, to := hand.recipe.span(size)
		for _, barred := range []lexicon.Entry{0, lexicon.NoneAlone, lexicon.NoneThrough} {
			t.Hopeful = append(t.Hopeful, siftParts(&hand.partList, from, min(to, from+siftSize), barred, terms{2, 5, 3, 1}, int32(floor%100)))
		}
		if all := firstBits(to - from); size <= lexicon.MaxProfile {
			t.Hopeful = append(t.Hopeful, siftThrough(g.Lexicon.ProfileTable(size), hand.entries[from:], all, size/2, lexicon.Letters(floor)))
			for i := range b.lanes {
				cells := b.lanes[i].cells[:size]
				t.Hopeful = append(t.Hopeful, siftAlone(g.Lexicon.ProfileTable(size-1), hand.entries, all, hand.recipe.ways[size], &hand.letters, cells))
			}
		}
	}

	b.search.begin(hand)
	b.search.floor = floor / 2
	b.search.scanAll()
	t.Leads = slices.Sorted(slices.Values(b.search.leads))
	n := len(t.Leads)
	leads := slices.Grow(slices.Clone(t.Leads), vectorLeads)

	rows := b.chart(0).rich
	t.Rich = make([]lead, vectorLeads*len(rows))
	t.Rich = t.Rich[:scanRows(rows, &hand.summary, floor/2-1, t.Rich)]

	for _, block := range b.chart(fewWords).placements.blocks {
		for blanks := range 5 {
			t.Sifted = append(t.Sifted, [blockWords]uint64{})
			siftBlock(&block, hand.unmet, blanks, &t.Sifted[len(t.Sifted)-1])
		}
	}

	for sort := range t.Kept {
		kept := make([]lead, n+vectorLeads)
		count, top := keepBetween(kept, leads, lead(sort), floor, min(floor, math.MaxInt32/8)*8+7)
		t.Kept[sort], t.Tops[sort] = kept[:count], top
	}

	for _, l := range leads {
		var s slot
		s.open(b, l.slot())
		length := s.end - s.start
		if words := g.Lexicon.Shelf(length).Bucket(lexicon.Hash(g.Lexicon.Digest() * uint64(l))); len(words) > 0 {
			t.Words = append(t.Words, siftWords(words[:min(len(words), siftSize*length)], s.lane.cells[s.start:s.end], hand.summary.letters))
		}
	}

	t.Shots, t.Hits = make([]shot, n), make([]hit, n)
	aim(b, leads, &hand.recipe.first, hand.plainEnds(), t.Shots)
	t.Hits = t.Hits[:siftShots(g.Lexicon, t.Shots, hand.hashes, t.Hits)]

	places, chosen := make([]int32, n+vectorLeads), make([]lead, n)
	n = choose(b.masks, sinceFirst, leads, floor, places, chosen)
	t.Places, t.Chosen = places[:n], chosen[:n]
	return t
}

func TestKernelsMatchTheirTwins(t *testing.T) {
	if !vectors {
		t.Skip("this processor has no AVX2")
	}
	defer func() { vectors = true }()
	leads := 0
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		b, hand := NewBoard(g.Rules, g.Lexicon, g.Board()), NewHand(g.Rules, g.Lexicon)
		for range 5 {
			hand.Set(game.NewRack(g.Tiles(min(g.Rules.RackSize, 4))...), nil)
			move, _ := b.Best(hand)
			b.Play(&move)

			rack, floor := g.Rack(), lead(g.Int32N(int32(newLead(30, 0))))
			leaves, _ := randomLeaves(g, rack)
			vectors = false
			want := reflect.ValueOf(traceKernels(g, b, rack, leaves, floor))
			vectors = true
			got := traceKernels(g, b, rack, leaves, floor)
			for field, value := range reflect.ValueOf(got).Fields() {
				if want := want.FieldByName(field.Name); !reflect.DeepEqual(value.Interface(), want.Interface()) {
					t.Fatalf("%s is\n%v, want\n%v", field.Name, value, want)
				}
			}
			leads += min(len(got.Chosen), len(got.Rich), len(got.Sifted), len(got.Hits), len(slices.DeleteFunc(got.Words, func(passed uint64) bool { return passed == 0 })))
		}
	})
	if leads < int(*games) {
		t.Errorf("only %d leads were compared", leads)
	}
}

// The vector code sums in 16 bits, and has room for so many squares. Random games seldom strain either.
func TestScanMatchesItsTwinAtTheLimits(t *testing.T) {
	if !vectors {
		t.Skip("this processor has no AVX2")
	}
	g := gametest.New(1, 15, 7)
	either := func(small, large int32) int32 { return []int32{small, small, g.Int32N(large + 1), large}[g.IntN(4)] }
	const squares, longestRun = 31, (game.MaxSide - 1) * game.MaxPoints
	for round := range 2000 {
		rack := summary{size: game.MaxRack, letters: lexicon.AnyLetter, secondValue: either(0, game.MaxPoints)}
		rack.levelLetters[0], rack.levelValues[0] = lexicon.AnyLetter, max(rack.secondValue, either(0, game.MaxPoints))
		for size := range rack.gains {
			rack.gains[size][throughMany] = gain{int16(either(1, game.MaxRack*game.MaxPoints)), int16(either(0, unbounded))}
			if g.IntN(4) == 0 {
				rack.gains[size][throughMany] = unfillable
			}
		}
		var l lane
		runs, factors, crosses := either(0, longestRun), either(0, game.MaxMultiplier-1), either(0, game.MaxMultiplier)
		for x := range squares {
			l.cells[x] = cell{
				allowed: lexicon.AnyLetter, runLetter: lexicon.AnyLetter, id: newSlotID(0, x), runScore: either(0, runs),
				letterExtra: either(0, factors), wordFactor: 1 + factors, crossScore: either(0, runs) * crosses, crossFactor: max(1, either(0, crosses*crosses)),
			}
		}
		l.cells[squares].id = newSlotID(0, squares)
		var got, want [scanLeads]lead
		masks := laneMasks{empty: firstBits(squares + 1), blocked: 1 << squares}
		sets := slices.Repeat([]anchorSet{{anchors: firstBits(squares)}}, []int{1, 2, scanSquares / (squares + 1)}[round%3])
		n := scanLanesAVX2(&l, &masks, sets, &rack, -1, &got)
		wanted := new(scanner).scanLanesGo([]lane{l}, []laneMasks{masks}, sets, &rack, -1, &want)
		slices.Sort(got[:n])
		if slices.Sort(want[:wanted]); n == 0 || !slices.Equal(got[:n], want[:wanted]) {
			t.Fatalf("the leads are\n%x, want\n%x", got[:n], want[:wanted])
		}
	}
}
