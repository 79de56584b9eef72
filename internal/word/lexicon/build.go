package lexicon

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/game"
)

// Build indexes words over an alphabet of so many letters, on every core. Repeats are fine, and
// words that fit no board (under two tiles, or over game.MaxSide) are left out.
// The only error is that of the context.
func Build(ctx context.Context, words iter.Seq[[]game.Tile], letters int) ([]byte, error) {
	b := &builder{header: header{letters: uint32(letters)}}
	b.pile(ctx, words)
	b.draft(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	// All sizes are now known, so the rest is built in place.
	l := &Lexicon{}
	size := l.lay(&b.header, nil)
	if size > largeIndex {
		debug.FreeOSMemory() // what drafting used lies in pieces too small for the index
	}
	index := make([]byte, size)
	l.lay(&b.header, index)
	b.fill(ctx, l)
	l.findHooks(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	view[header](index)[0] = b.header
	return index, nil
}

const largeIndex = 32 << 20

// A builder holds the parts of an index whose sizes take work to find.
type builder struct {
	header
	piles  [game.MaxSide + 1][]game.Tile // the words of each length, end to end
	tables [MaxProfile + 1]ProfileTable
}

// pollEvery is how many small steps go between two looks at the context.
const pollEvery = 1 << 12

// upTo counts from 0 up to n, but stops soon after the context is cancelled.
// What is built from then on may be wrong, and is thrown away.
func upTo(ctx context.Context, n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && (i%pollEvery != 0 || ctx.Err() == nil) && yield(i); {
			i++
		}
	}
}

func inParallel(ctx context.Context, tasks int, do func(task int)) {
	shard.Each(ctx, runtime.GOMAXPROCS(0), tasks, func(_, task int) { do(task) })
}

func (b *builder) pile(ctx context.Context, words iter.Seq[[]game.Tile]) {
	count := 0
	for word := range words {
		if count++; count%pollEvery == 0 && ctx.Err() != nil {
			return
		}
		if 2 <= len(word) && len(word) <= game.MaxSide {
			b.piles[len(word)] = append(b.piles[len(word)], word...)
		}
	}
}

// draft makes the tables of profiles, the largest first, and sorts the piles.
func (b *builder) draft(ctx context.Context) {
	unsorted := b.piles
	inParallel(ctx, MaxProfile+game.MaxSide, func(task int) {
		if size := MaxProfile - task; size > 0 {
			t := newProfileTable(ctx, int(b.letters), size, unsorted[size], unsorted[size+1])
			b.tables[size] = t
			b.tableSizes[size] = tableSize{uint32(len(t.pilots)), uint32(len(t.entries)), uint32(len(t.profiles)), t.absent}
			return
		}
		length := task - MaxProfile + 1
		b.piles[length] = sortWords(ctx, unsorted[length], length)
		b.words[length] = uint32(len(b.piles[length]) / length)
	})
}

// fill moves the drafts into the index, and lets go of them.
func (b *builder) fill(ctx context.Context, l *Lexicon) {
	for size, t := range b.tables {
		copy(l.tables[size].pilots, t.pilots)
		copy(l.tables[size].entries, t.entries)
		copy(l.tables[size].profiles, t.profiles)
	}
	clear(b.tables[:])
	inParallel(ctx, len(l.shelves), func(length int) {
		s, digest := &l.shelves[length], uint64(0)
		copy(s.words, b.piles[length])
		b.piles[length] = nil
		for number := range upTo(ctx, len(s.hooks)) {
			h := HashOf(s.word(number))
			s.starts[h.below(len(s.starts)-1)+1]++
			s.addToFilters(s.word(number), h)
			digest += xxh3.Hash(view[byte](s.word(number)))
		}
		atomic.AddUint64(&b.digest, digest)
		accumulate(s.starts)
		s.fillPlanes(ctx)
	})
}

func (l *Lexicon) findHooks(ctx context.Context) {
	for length := range l.shelves {
		s := &l.shelves[length]
		inParallel(ctx, (len(s.hooks)+pollEvery-1)/pollEvery, func(task int) {
			for number := task * pollEvery; number < min((task+1)*pollEvery, len(s.hooks)); number++ {
				l.recordParts(s.word(number))
			}
		})
	}
}

// sortWords puts words that lie end to end in the order of a Shelf, without repeats.
func sortWords(ctx context.Context, pile []game.Tile, length int) []game.Tile {
	word := func(number uint32) []game.Tile { return pile[int(number)*length:][:length] }
	words := make([]hashed, len(pile)/length)
	for i := range upTo(ctx, len(words)) {
		words[i] = hashed{HashOf(word(uint32(i))), uint32(i)}
	}
	compare := func(a, b hashed) int {
		if a.hash != b.hash {
			return cmp.Compare(a.hash, b.hash)
		}
		return compareLetters(word(a.number), word(b.number))
	}
	sorted, starts := make([]game.Tile, 0, len(pile)), intoBuckets(ctx, &words, len(words)/4+1)
	for i := range upTo(ctx, len(starts)-1) {
		bucket := words[starts[i]:starts[i+1]]
		slices.SortFunc(bucket, compare)
		for n, w := range bucket {
			if n == 0 || compare(w, bucket[n-1]) != 0 {
				sorted = append(sorted, word(w.number)...)
			}
		}
	}
	return sorted
}

// A hashed is the number of a word, or an Entry, and the hash that finds it.
type hashed struct {
	hash   Hash
	number uint32
}

// intoBuckets is a counting sort by Hash.below. It gives the start of each bucket, and then the end of the last.
func intoBuckets(ctx context.Context, list *[]hashed, buckets int) []uint32 {
	from, to, starts := *list, make([]hashed, len(*list)), make([]uint32, buckets+1)
	for i := range upTo(ctx, len(from)) {
		starts[from[i].hash.below(buckets)]++
	}
	accumulate(starts)
	for i := range upTo(ctx, len(from)) {
		start := &starts[from[i].hash.below(buckets)]
		*start--
		to[*start] = from[i]
	}
	*list = to
	return starts
}

func accumulate(counts []uint32) {
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
}
