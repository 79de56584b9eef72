package shard

import (
	"context"
	"encoding/binary"
	"sync"
	"time"

	"example.com/bestmove/internal/base/poll"
)

// A Crew is copies of the program that share no memory, as a browser's workers are. Each does the
// whole of the same work, but tells the others its results, and skips the tasks whose results it has
// heard. Nobody waits for anybody, so a member that is late, slow or gone costs only its help.
//
// A message is the name of a job (8 bytes), and then for each task its number (4 bytes) and its result.
type Crew struct {
	// Member is this copy's place, from 0 to Size-1.
	Member, Size int
	// Tell sends a message to the Hear of the other members.
	Tell func(message []byte)

	mutex      sync.Mutex
	heard      map[uint64][][]byte // by job
	heardBytes int
	turns      uint64
}

const (
	newsInterval = 2 * time.Millisecond
	// maxHeard bounds, in bytes, what piles up for a member that has fallen behind.
	maxHeard = 16 << 20
)

type crewKey struct{}

// WithCrew offers the crew to the work done under the context.
func WithCrew(ctx context.Context, crew *Crew) context.Context {
	return context.WithValue(ctx, crewKey{}, crew)
}

// CrewOf is nil if there is none.
func CrewOf(ctx context.Context) *Crew {
	crew, _ := ctx.Value(crewKey{}).(*Crew)
	return crew
}

// Turn counts its calls. It helps to name a job.
func (c *Crew) Turn() uint64 {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.turns++
	return c.turns
}

// Hear takes another member's message, and keeps it.
func (c *Crew) Hear(message []byte) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.heardBytes += len(message); c.heard == nil || c.heardBytes > maxHeard {
		c.heard, c.heardBytes = map[uint64][][]byte{}, len(message)
	}
	job := binary.LittleEndian.Uint64(message)
	c.heard[job] = append(c.heard[job], message[8:])
}

func (c *Crew) takeHeard(job uint64) [][]byte {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	messages := c.heard[job]
	delete(c.heard, job)
	for _, message := range messages {
		c.heardBytes -= 8 + len(message)
	}
	return messages
}

// Share fills results, which has an equal part for each task, by calling do or from what it hears,
// unless the context is cancelled. Members who give the same name to a job must get the same results.
func (c *Crew) Share(ctx context.Context, job uint64, tasks int, results []byte, do func(task int)) {
	width := len(results) / tasks
	plan := newRota(tasks, c.Member, c.Size)
	listen := func() {
		for _, message := range c.takeHeard(job) {
			for ; len(message) > 0; message = message[4+width:] {
				task := int(binary.LittleEndian.Uint32(message))
				copy(results[task*width:], message[4:4+width])
				plan.done[task] = true
			}
		}
	}
	news, lastNews := binary.LittleEndian.AppendUint64(nil, job), time.Now()
	listen()
	for task := plan.next(); task >= 0 && ctx.Err() == nil; task = plan.next() {
		if do(task); ctx.Err() != nil { // it may be half done
			return
		}
		plan.done[task] = true
		news = append(binary.LittleEndian.AppendUint32(news, uint32(task)), results[task*width:][:width]...)
		if time.Since(lastNews) > newsInterval || task == plan.last() || plan.next() < 0 {
			c.Tell(news)
			poll.Yield()
			listen()
			news, lastNews = binary.LittleEndian.AppendUint64(nil, job), time.Now()
		}
	}
}

// A rota gives each member a stretch of the tasks. One who has done its own helps with another's, from the far end.
type rota struct {
	done      []bool
	member    int
	stretches []Span // what is left of each
}

func newRota(tasks, member, size int) *rota {
	r := &rota{done: make([]bool, tasks), member: member}
	for i := range size {
		r.stretches = append(r.stretches, Span{From: i * tasks / size, To: (i + 1) * tasks / size})
	}
	return r
}

func (r *rota) last() int { return r.stretches[r.member].To - 1 }

// next is -1 when all are done.
func (r *rota) next() int {
	for i := range r.stretches {
		left := &r.stretches[(r.member+i)%len(r.stretches)]
		for left.From < left.To && r.done[left.From] {
			left.From++
		}
		for left.From < left.To && r.done[left.To-1] {
			left.To--
		}
		if left.From < left.To && i == 0 {
			return left.From
		} else if left.From < left.To {
			return left.To - 1
		}
	}
	return -1
}
