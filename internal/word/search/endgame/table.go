package endgame

import (
	"math"
	"math/bits"
	"sync/atomic"
)

// A record is what searches have learnt of a position's value: a bound on each
// side with the effort behind it, and the play that reached the lower one.
type record struct {
	low, high             int16
	lowEffort, highEffort effort
	best                  uint16 // a play's tag
}

var blankRecord = record{low: math.MinInt16, high: math.MaxInt16}

// answer is a bound that settles whether the value reaches the goal, if one was searched hard enough.
func (r *record) answer(goal int64, allowed effort) (v verdict, known bool) {
	low := r.low != blankRecord.low && int64(r.low) >= goal && r.lowEffort >= allowed
	high := r.high != blankRecord.high && int64(r.high) < goal && r.highEffort >= allowed
	if low && (!high || r.lowEffort >= r.highEffort) {
		return verdict{int64(r.low), r.lowEffort == unlimited}, true
	}
	return verdict{int64(r.high), r.highEffort == unlimited}, high
}

// learn takes in a verdict, and drops the other bound if they disagree. Values too great to hold are not kept.
func (r *record) learn(goal int64, v verdict, spent effort) {
	if v.value <= math.MinInt16 || v.value >= math.MaxInt16 {
		return
	}
	if v.proven {
		spent = unlimited
	}
	if v.value >= goal {
		r.low, r.lowEffort = int16(v.value), spent
		if r.high < r.low && r.highEffort != unlimited {
			r.high, r.highEffort = blankRecord.high, 0
		}
	} else {
		r.high, r.highEffort = int16(v.value), spent
		if r.low > r.high && r.lowEffort != unlimited {
			r.low, r.lowEffort = blankRecord.low, 0
		}
	}
}

func (r *record) pack() uint64 {
	return uint64(uint16(r.low)) | uint64(uint16(r.high))<<16 | uint64(r.lowEffort)<<32 | uint64(r.highEffort)<<40 | uint64(r.best)<<48
}

func unpack(data uint64) record {
	return record{int16(data), int16(data >> 16), effort(data >> 32), effort(data >> 40), uint16(data >> 48)}
}

// A table is the transposition table: it holds records for all workers, without locks.
// An entry keeps its key
// xor its data, so that one torn by two writers matches no key.
type table struct{ buckets []bucket }

type bucket [4]struct{ check, data atomic.Uint64 }

const (
	bucketBytes = 64
	// The low bits of a check hold the logarithm of the work that the record saves.
	workBits = 1<<6 - 1
)

func (t *table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) load(key uint64) record {
	b := t.bucket(key)
	for i := range b {
		if data := b[i].data.Load(); b[i].check.Load()^scramble(data)^key <= workBits && data != 0 {
			return unpack(data)
		}
	}
	return blankRecord
}

// store replaces the position's record, or else the one that took least work.
func (t *table) store(key uint64, r record, nodes int64) {
	t.put(key, r.pack(), uint64(bits.Len64(uint64(nodes))))
}

func (t *table) put(key, data, work uint64) {
	b := t.bucket(key)
	victim, least := 0, uint64(workBits+1)
	for i := range b {
		check := b[i].check.Load()
		if check^scramble(b[i].data.Load())^key <= workBits {
			victim, work = i, max(work, check&workBits)
			break
		}
		if check&workBits < least {
			victim, least = i, check&workBits
		}
	}
	b[victim].check.Store((key^scramble(data))&^workBits | work)
	b[victim].data.Store(data)
}

// scramble spreads every bit of the data beyond the work bits.
func scramble(data uint64) uint64 { return data * 0x9e3779b97f4a7c15 }

// reserve makes room for a round several times as long as the search so far. No worker may be running.
func (t *table) reserve(nodes, maxBytes int64) {
	most := max(maxBytes/bucketBytes, 1)
	size := max(nodes/2, min(8*nodes, 1<<15), 256) // early rounds grow fastest
	if size <= int64(len(t.buckets)) || int64(len(t.buckets)) == most {
		return
	}
	// The last step is a long one, so that the old table adds little to the limit.
	if size *= 2; size > most/8 {
		size = most
	}
	old := t.buckets
	t.buckets = make([]bucket, size)
	for i := range old {
		for j := range old[i] {
			if check, data := old[i][j].check.Load(), old[i][j].data.Load(); data != 0 {
				t.put(check^scramble(data), data, check&workBits)
			}
		}
	}
}
