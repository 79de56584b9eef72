package deals

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
)

func TestEachDealIsAFairShuffle(t *testing.T) {
	unseen := []game.Tile{1, 2, 3, 4, 5, 6, 7}
	dealer := NewDealer(&game.View{Rules: &game.Rules{RackSize: 2}, Unseen: unseen}, 9)
	const batches = 4000
	all := dealer.Deals(0, batches*dealer.BatchSize())
	for deal := range dealer.BatchSize() {
		var firstDrawn, held [8]float64
		for batch := range batches {
			d := all[batch*dealer.BatchSize()+deal]
			theirs, bag := d.Opponent, d.Bag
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

func TestADealDependsOnItsNumberAlone(t *testing.T) {
	v := &game.View{Rules: &game.Rules{RackSize: 2}, Unseen: []game.Tile{1, 2, 3, 4, 5, 6, 7}}
	for _, kept := range [][]Holding{nil, {{game.NewRack(1), 3}, {game.NewRack(2), 1}}} {
		one, other := NewDealer(v, 9).Given(kept), NewDealer(v, 9).Given(kept)
		all := one.Deals(0, 50)
		for from := 0; from < len(all); from += one.BatchSize() {
			if got := other.Deals(from, len(all)); !reflect.DeepEqual(got, all[from:]) || got[0].Number != from {
				t.Errorf("from %d, the deals are %v, want %v", from, got, all[from:])
			}
		}
	}
}

// The dealer samples what Bags works out.
func TestWeightedDealsMatchTheExactBags(t *testing.T) {
	v := &game.View{Rules: &game.Rules{RackSize: 4}, Unseen: []game.Tile{1, 1, 1, 2, 2, 3}, Standing: game.Standing{Bag: 2}}
	kept := []Holding{{game.NewRack(1, 1), 3}, {game.NewRack(2, 3), 1}}
	// With 11 kept, the bag is two of 1223; with 23, two of 1112.
	want := map[game.Rack]float64{game.NewRack(1, 1): 3, game.NewRack(1, 2): 9, game.NewRack(1, 3): 3, game.NewRack(2, 2): 3, game.NewRack(2, 3): 6}
	dealer, dealt := NewDealer(v, 1).Given(kept), map[game.Rack]float64{}
	const deals = 24_000
	for _, deal := range dealer.Deals(0, deals) {
		dealt[game.NewRack(deal.Bag...)] += 1.0 / deals
	}
	bags := Bags(v, kept)
	for _, bag := range bags {
		if chance := want[bag.Tiles] / 24; len(bags) != len(want) || math.Abs(bag.Weight-chance) > 1e-12 || math.Abs(dealt[bag.Tiles]-chance) > 0.015 {
			t.Errorf("%v of %d is dealt %.3f of the time, want %.3f", bag, len(bags), dealt[bag.Tiles], chance)
		}
	}
}
