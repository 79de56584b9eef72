package schedule

import (
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/deals"
)

// A run is deals that give one side the same rack.
type run struct {
	rack  game.Rack
	deals []sortKey
}

// A sortKey is a rack's first tiles, above the place of its deal in a task. Plain numbers sort fastest.
type sortKey uint64

const keyTiles, tileBits, dealBits = 7, 6, 22

func newSortKey(rack *game.Rack, deal int) (key sortKey) {
	for _, tile := range rack.Tiles()[:min(rack.Len(), keyTiles)] {
		key = key<<tileBits | sortKey(tile.Letter())
	}
	return key<<dealBits | sortKey(deal)
}

func (k sortKey) deal() int { return int(k % (1 << dealBits)) }

// A sorter is the scratch space of runs.
type sorter struct {
	racks  []game.Rack
	keys   []sortKey
	sorted []run
}

// runs lists the deals in order of rack. The list lasts until the next call.
func (s *sorter) runs(all []deals.Deal, rackOf func(*deals.Deal) game.Rack) []run {
	s.racks, s.keys, s.sorted = s.racks[:0], s.keys[:0], s.sorted[:0]
	for i := range all {
		s.racks = append(s.racks, rackOf(&all[i]))
		s.keys = append(s.keys, newSortKey(&s.racks[i], i))
	}
	slices.Sort(s.keys)
	for from, to := 0, 0; from < len(all); from = to {
		rack := s.racks[s.keys[from].deal()]
		for to < len(all) && s.racks[s.keys[to].deal()] == rack {
			to++
		}
		s.sorted = append(s.sorted, run{rack, s.keys[from:to]})
	}
	return s.sorted
}
