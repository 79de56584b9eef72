package endgame

import (
	"cmp"
	"math/bits"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
)

// A part numbers some of the tiles that a player began with. Each kind of tile is a
// digit that counts it, so 0 is no tiles and taking tiles away is a subtraction.
type part uint16

// A side is one player's tiles, with all that is known of each part of them.
type side struct {
	hands  *hands
	digits [game.Blank + 1]part // what one such tile adds to a part
	parts  []partFacts
	firsts uint16 // the place of the first tile of each kind
}

type partFacts struct {
	rack        game.Rack
	places      uint16    // a bit per tile of the whole rack; of equal tiles, the first ones
	first, last game.Tile // of its tiles
	points      int64
	key         uint64        // the sum of its tiles' Zobrist keys
	hand        *movegen.Hand // made on first use
	within      []part        // likewise
}

func (f *partFacts) count() int { return bits.OnesCount16(f.places) }

// hands keeps a movegen.Hand, and a side, for the racks that a worker has met lately.
type hands struct {
	rules   *game.Rules
	lexicon *lexicon.Lexicon
	byRack  map[game.Rack]*movegen.Hand
	sides   map[game.Rack]*side
}

// mostRacks bounds their memory, to some 50 MB with racks of seven.
const mostRacks = 4000

func (h *hands) side(rack game.Rack) *side {
	if h.sides == nil || len(h.byRack)+len(h.sides) > mostRacks {
		h.byRack, h.sides = map[game.Rack]*movegen.Hand{}, map[game.Rack]*side{}
	}
	if h.sides[rack] == nil {
		h.sides[rack] = newSide(h, rack)
	}
	return h.sides[rack]
}

func (h *hands) of(rack game.Rack) *movegen.Hand {
	if h.byRack[rack] == nil {
		h.byRack[rack] = movegen.NewHand(h.rules, h.lexicon)
		h.byRack[rack].Set(rack, nil)
	}
	return h.byRack[rack]
}

func newSide(h *hands, rack game.Rack) *side {
	s := &side{hands: h, parts: make([]partFacts, 1, 1<<rack.Len())}
	for place, tile := range rack.Tiles() {
		if s.digits[tile] == 0 {
			s.digits[tile] = part(len(s.parts))
			s.firsts |= 1 << place
		}
		for _, smaller := range s.parts[len(s.parts)-int(s.digits[tile]):] {
			smaller.rack.Add(tile)
			smaller.first, smaller.last = cmp.Or(smaller.first, tile), tile
			smaller.places |= 1 << place
			smaller.points += int64(h.rules.Values[tile])
			smaller.key += mix(^uint64(tile))
			s.parts = append(s.parts, smaller)
		}
	}
	return s
}

func (s *side) whole() part { return part(len(s.parts) - 1) }

func (s *side) points(p part) int64 { return s.parts[p].points }

func (s *side) hand(p part) *movegen.Hand {
	facts := &s.parts[p]
	if facts.hand == nil {
		facts.hand = s.hands.of(facts.rack)
	}
	return facts.hand
}

// splits lists the lesser of each two parts that make up a part.
func (s *side) splits(p part) []part {
	within := s.within(p)
	return within[:len(within)/2]
}

// within lists the parts of a part in rising order, itself included and the empty one not.
func (s *side) within(p part) []part {
	facts := &s.parts[p]
	if facts.within == nil {
		for smaller := part(1); smaller <= p; smaller++ {
			if s.parts[smaller].places&^facts.places == 0 {
				facts.within = append(facts.within, smaller)
			}
		}
	}
	return facts.within
}
