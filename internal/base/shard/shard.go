// Package shard spreads numbered pieces of work over threads and machines, and keeps
// track of which are done, so that a job can be stopped, resumed and merged.
package shard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
)

const mostShards = 1_000_000

// A Shard is one of Count near-equal parts of a job, numbered from 1. The zero Shard is the whole job.
type Shard struct{ Index, Count int }

// Parse reads "2/8".
func Parse(text string) (Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(before))
	count, countErr := strconv.Atoi(strings.TrimSpace(after))
	if indexErr != nil || countErr != nil || index < 1 || index > count || count > mostShards {
		return Shard{}, fault.Input("a shard is I/N with I from 1 to N, such as 2/8")
	}
	return Shard{index, count}, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// IsWhole reports whether the job is not split.
func (s Shard) IsWhole() bool { return s.Count == 0 }

// Of is the shard's part of so many pieces.
func (s Shard) Of(pieces int) Span {
	if s.IsWhole() {
		return Span{0, pieces}
	}
	cut := func(index int) int { return int(int64(pieces) * int64(index) / int64(s.Count)) }
	return Span{cut(s.Index - 1), cut(s.Index)}
}

// A Span is the pieces from From up to, and without, To.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Len is the number of pieces.
func (s Span) Len() int { return s.To - s.From }

// A Set is pieces, as spans in rising order that do not touch. Equal sets so have equal spans.
type Set []Span

// Len is the number of pieces.
func (s Set) Len() int {
	pieces := 0
	for _, span := range s {
		pieces += span.Len()
	}
	return pieces
}

// Within reports whether the set is well formed and lies inside the span.
func (s Set) Within(outer Span) bool {
	least := outer.From
	for _, span := range s {
		if span.From < least || span.To <= span.From || span.To > outer.To {
			return false
		}
		least = span.To + 1
	}
	return true
}

// Has reports whether the piece is in the set.
func (s Set) Has(piece int) bool {
	return slices.ContainsFunc(s, func(span Span) bool { return span.From <= piece && piece < span.To })
}

// Includes reports whether all of the other set is in this one.
func (s Set) Includes(other Set) bool {
	return !slices.ContainsFunc(other, func(span Span) bool { return !slices.ContainsFunc(s, Set{span}.Within) })
}

// Join is the pieces of both sets, and reports false if they share any.
func (s Set) Join(other Set) (joined Set, apart bool) {
	spans := slices.Concat(s, other)
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.From, b.From) })
	for _, span := range spans {
		switch last := len(joined) - 1; {
		case last < 0 || joined[last].To < span.From:
			joined = append(joined, span)
		case joined[last].To == span.From:
			joined[last].To = span.To
		default:
			return nil, false
		}
	}
	return joined, true
}

// FirstGap is the first stretch of a job of so many pieces that the set lacks.
func (s Set) FirstGap(pieces int) Span {
	gap := Span{0, pieces}
	for _, span := range s {
		if span.From > gap.From {
			return Span{gap.From, span.From}
		}
		gap.From = span.To
	}
	return gap
}
