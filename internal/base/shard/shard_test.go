package shard

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestParse(t *testing.T) {
	if got, err := Parse("2/8"); err != nil || got != (Shard{2, 8}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"", "2", "0/8", "9/8", "1/0", "-1/2", "1/2/3", "a/b", "1/99999999"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q is taken", text)
		}
	}
}

func TestShardsCoverAJobOnce(t *testing.T) {
	for pieces := 1; pieces < 20; pieces++ {
		for count := 1; count < 25; count++ {
			var all Set
			for index := count; index > 0; index-- {
				span := Shard{index, count}.Of(pieces)
				if span.Len() == 0 {
					continue
				}
				if gap := all.FirstGap(pieces); gap != (Span{0, span.To}) {
					t.Fatalf("%d pieces, before shard %d/%d: gap %v", pieces, index, count, gap)
				}
				all, _ = all.Join(Set{span})
				if _, apart := all.Join(Set{span}); apart {
					t.Fatalf("%v was joined twice", span)
				}
			}
			if !slices.Equal(all, Set{{0, pieces}}) || all.FirstGap(pieces).Len() != 0 {
				t.Fatalf("%d shards of %d pieces make %v", count, pieces, all)
			}
		}
	}
}

func TestWorkGoesOnAfterAnError(t *testing.T) {
	failure, failAt := errors.New("failed"), 30
	done, added := Set{{12, 15}}, []int{12, 13, 14}
	work := Work[int]{
		Span: Span{10, 50}, Done: &done, Threads: 4,
		NewWorker: func() Worker[int] {
			return func(_ context.Context, piece int) (int, error) {
				if piece == failAt {
					return 0, failure
				}
				return piece, nil
			}
		},
		Add: func(piece int) error { added = append(added, piece); return nil },
	}
	if err := work.Run(t.Context()); !errors.Is(err, failure) || done.Has(failAt) || done.Len() != len(added) {
		t.Fatalf("got %v, with %v done and %v added", err, done, added)
	}
	failAt = -1
	err := work.Run(t.Context())
	slices.Sort(added)
	if err != nil || !slices.Equal(done, Set{{10, 50}}) || len(added) != 40 || len(slices.Compact(added)) != 40 {
		t.Errorf("got %v, with %v done and %v added", err, done, added)
	}
}
