package deals

import (
	"iter"

	"example.com/bestmove/internal/word/game"
)

// A Holding is some tiles, with a weight for how likely it is that they lie together.
type Holding struct {
	Tiles  game.Rack
	Weight float64
}

// Known is the holdings of an opponent of whom no more is guessed than the view knows.
func Known(v *game.View) []Holding {
	if v.Known.Len() == 0 {
		return nil
	}
	return []Holding{{v.Known, 1}}
}

// Subsets yields each different choice of so many tiles from a sorted pool, weighted by the ways to make it.
func Subsets(pool []game.Tile, size int) iter.Seq[Holding] {
	return func(yield func(Holding) bool) { extend(Holding{Weight: 1}, pool, size, yield) }
}

func extend(h Holding, pool []game.Tile, more int, yield func(Holding) bool) bool {
	if more == 0 || more > len(pool) {
		return more > 0 || yield(h)
	}
	copies := 1
	for copies < len(pool) && pool[copies] == pool[0] {
		copies++
	}
	for taken := 0; extend(h, pool[copies:], more-taken, yield); taken++ {
		if taken == min(copies, more) {
			return true
		}
		h.Tiles.Add(pool[0])
		h.Weight = h.Weight * float64(copies-taken) / float64(taken+1)
	}
	return false
}

// Bags lists all that a bag of a few tiles can hold, if the other rack has one of the holdings. The weights add up to 1.
func Bags(v *game.View, kept []Holding) (bags []Holding) {
	if len(kept) == 0 {
		kept = []Holding{{Weight: 1}}
	}
	places, total := map[game.Rack]int{}, 0.0
	for _, holding := range kept {
		rest, _ := game.Remove(v.Unseen, holding.Tiles.Tiles())
		for bag := range Subsets(rest, v.Bag) {
			if _, met := places[bag.Tiles]; !met {
				places[bag.Tiles], bags = len(bags), append(bags, Holding{Tiles: bag.Tiles})
			}
			weight := float64(holding.Weight * bag.Weight)
			bags[places[bag.Tiles]].Weight += weight
			total += weight
		}
	}
	for i := range bags {
		bags[i].Weight /= total
	}
	return bags
}
