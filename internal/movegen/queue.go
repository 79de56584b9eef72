package movegen

import (
	"math/bits"
	"slices"
)

// A queue hands out leads roughly from the highest bound down. It is a bucket
// sort, exact for the bounds of ordinary games and coarser above them.
type queue struct {
	leads    []lead
	next     []int32 // the lead after this one in its bucket, or -1
	heads    [buckets]int32
	occupied [buckets / 64]uint64
}

const buckets = 256

func (l lead) bucket() int {
	bound := int(l.bound())
	return min(bound, 192+bound>>5, buckets-1)
}

// scan adds the leads of one lane.
func (q *queue) scan(l *lane, masks laneMasks, rack *summary, floor lead) {
	n := len(q.leads)
	q.leads = slices.Grow(q.leads, laneLeads)
	q.leads = q.leads[:n+scanLane(l, masks, rack, floor, (*[laneLeads]lead)(q.leads[n:n+laneLeads]))]
}

// descend yields the leads, emptying the queue.
func (q *queue) descend(yield func(lead) bool) {
	leads := q.leads
	q.leads = q.leads[:0]
	q.next = slices.Grow(q.next[:0], len(leads))[:len(leads)]
	q.occupied = [len(q.occupied)]uint64{}
	clear(q.heads[:])
	for i, l := range leads {
		bucket := uint8(l.bucket())
		q.next[i], q.heads[bucket] = q.heads[bucket]-1, int32(i+1)
		q.occupied[bucket>>6] |= 1 << (bucket & 63)
	}
	for word := len(q.occupied) - 1; word >= 0; word-- {
		for rest := q.occupied[word]; rest != 0; {
			bit := bits.Len64(rest) - 1
			rest &^= 1 << uint(bit&63)
			for i := q.heads[uint8(word<<6|bit)] - 1; i >= 0; i = q.next[i] {
				if !yield(leads[i]) {
					return
				}
			}
		}
	}
}
