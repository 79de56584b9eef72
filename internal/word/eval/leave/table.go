// Package leave says what the tiles kept after a move are worth.
//
// A table gives weights to groups of tiles, and a leave is worth the weights of all its
// parts: QU is worth Q, plus U, plus what the two gain from each other. A group that is
// not listed weighs nothing. So a few hundred weights make a fair estimate, some
// thousands a strong table, and one for each leave holds any list of values exactly.
package leave

import (
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

// Point is one point in the units of all values here.
const Point = movegen.EquityScale

// MaxValue caps the worth of a leave either way, so that no equity overflows.
const MaxValue = 10_000 * Point

// mostDense caps the groups that are looked up in a plain array, which should stay in cache.
const mostDense = 1 << 16

// A Term is the weight of a group of tiles, which is named by its Numbering.
type Term struct{ Group, Weight int32 }

// A Table values leaves. It is read-only, and so safe to share.
type Table struct {
	origin    Origin
	numbering *Numbering
	terms     []Term // by group

	dense              []int32 // the weights of all groups of up to denseSize tiles
	sparse             termSet // and of the others, of up to longest
	denseSize, longest int
	heaviest           int64
}

// NewTable keeps the terms, which are in rising order of their groups and leave out the empty group.
func NewTable(origin Origin, terms []Term) *Table {
	t := &Table{origin: origin, numbering: NewNumbering(len(origin.Letters)), terms: terms}
	if len(terms) > 0 {
		last := t.numbering.Leave(terms[len(terms)-1].Group)
		t.longest = last.Len()
	}
	t.denseSize = min(t.longest, t.numbering.LongestWithin(mostDense))
	t.dense = make([]int32, t.numbering.Count(t.denseSize))
	small := 0
	for _, term := range terms {
		t.heaviest = max(t.heaviest, int64(term.Weight), -int64(term.Weight))
		if int(term.Group) < len(t.dense) {
			t.dense[term.Group] = term.Weight
			small++
		}
	}
	t.sparse = newTermSet(terms[small:])
	return t
}

// Origin is the game that the table was made for.
func (t *Table) Origin() Origin { return t.origin }

// Terms is a copy of the weights.
func (t *Table) Terms() []Term { return slices.Clone(t.terms) }

// Value is the worth of keeping the tiles, against keeping none, while the bag has tiles to draw.
func (t *Table) Value(leave game.Rack) int32 {
	return min(max(t.sum(leave.Tiles(), 0, 0), -MaxValue), MaxValue)
}

// sum adds the weights of all groups that extend a given one with some of the tiles.
func (t *Table) sum(tiles []game.Tile, group int32, size int) int32 {
	if size == t.longest {
		return 0
	}
	sum := int32(0)
	for i, tile := range tiles {
		larger := group + t.numbering.steps[size][tile]
		if size < t.denseSize {
			sum += t.dense[larger]
		} else {
			sum += t.sparse.weight(larger)
		}
		sum += t.sum(tiles[i+1:], larger, size+1)
	}
	return sum
}

// Fill is Value for every part of a rack at once, as movegen.Hand.Set takes them: values[kept]
// is for the tiles whose bits are set in kept. It needs room for 1<<rack.Len() values.
func (t *Table) Fill(rack game.Rack, values []int32) {
	values = values[:1<<rack.Len()]
	t.numbering.NumberParts(rack, values)
	order, dense := &partOrders[rack.Len()], t.dense
	small, listed := order.upTo[t.denseSize], order.upTo[t.longest]
	for _, kept := range order.parts[:small] {
		values[kept] = dense[values[kept]]
	}
	for some := range slices.Chunk(order.parts[small:listed], 32) {
		t.sparse.weigh(some, values)
	}
	for _, kept := range order.parts[listed:] {
		values[kept] = 0
	}
	addParts(values)
	if t.heaviest*int64(len(values)) > MaxValue {
		for kept, value := range values {
			values[kept] = min(max(value, -MaxValue), MaxValue)
		}
	}
}

// A partOrder lists the parts of a rack, as sets of its places, from the smallest up.
type partOrder struct {
	parts []uint16
	upTo  [game.MaxRack + 1]int // how many have at most so many tiles
}

// partOrders has one for each length of rack.
var partOrders = func() (orders [game.MaxRack + 1]partOrder) {
	for length := range orders {
		o := &orders[length]
		for size := range o.upTo {
			for part := range uint16(1) << length {
				if bits.OnesCount16(part) == size {
					o.parts = append(o.parts, part)
				}
			}
			o.upTo[size] = len(o.parts)
		}
	}
	return orders
}()

// addParts turns the weight of each set of bits into the sum over its subsets, a few bits at a time.
func addParts(v []int32) {
	bit := 1
	if len(v) >= 8 {
		for rest := v; len(rest) >= 8; rest = rest[8:] {
			a, b, c, d := sumFour(rest[0], rest[1], rest[2], rest[3])
			e, f, g, h := sumFour(rest[4], rest[5], rest[6], rest[7])
			rest[1], rest[2], rest[3], rest[4], rest[5], rest[6], rest[7] = b, c, d, a+e, b+f, c+g, d+h
		}
		bit = 8
	}
	for ; 4*bit <= len(v); bit *= 4 {
		for at := 0; at < len(v); at += 4 * bit {
			a := v[at:][:bit]
			b, c, d := v[at+bit:][:len(a)], v[at+2*bit:][:len(a)], v[at+3*bit:][:len(a)]
			for i := range a {
				_, b[i], c[i], d[i] = sumFour(a[i], b[i], c[i], d[i])
			}
		}
	}
	for i, value := range v[bit:] {
		v[bit+i] = value + v[i]
	}
}

func sumFour(a, b, c, d int32) (_, _, _, _ int32) { return a, a + b, a + c, a + b + c + d }
