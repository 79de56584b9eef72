package deals

import (
	"math"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
)

func TestEachDealIsAFairShuffle(t *testing.T) {
	unseen := []game.Tile{1, 2, 3, 4, 5, 6, 7}
	dealer := NewDealer(&game.View{Rules: &game.Rules{RackSize: 2}, Unseen: unseen}, 9)
	const batches = 4000
	for deal := range dealer.BatchSize() {
		var firstDrawn, held [8]float64
		for batch := range batches {
			dealer.Shuffle(batch)
			theirs, bag := dealer.Deal(deal)
			if all := slices.Sorted(slices.Values(slices.Concat(theirs.Tiles(), bag))); !slices.Equal(all, unseen) {
				t.Fatalf("dealt %v", all)
			}
			firstDrawn[bag[0]]++
			held[theirs.Tiles()[0]]++
			held[theirs.Tiles()[1]]++
		}
		for _, tile := range unseen {
			if math.Abs(firstDrawn[tile]/batches-1.0/7) > 0.025 || math.Abs(held[tile]/batches-2.0/7) > 0.03 {
				t.Errorf("deal %d: tile %d was held %v times and drawn first %v", deal, tile, held[tile], firstDrawn[tile])
			}
		}
	}
}
