package site

import (
	"context"
	"slices"

	"example.com/bestmove/internal/base/cache"
	"example.com/bestmove/yahtzee"
)

// diceTables solves each game of dice, which takes a browser many seconds, and gives the cache's files.
func diceTables() (files, error) {
	solved := capture{}
	cache.Elsewhere = solved
	defer func() { cache.Elsewhere = nil }()
	for _, rules := range []yahtzee.Rules{yahtzee.Forced, yahtzee.Free, yahtzee.Plain, yahtzee.Yatzy} {
		if _, err := yahtzee.Load(context.Background(), rules); err != nil {
			return nil, err
		}
	}
	return files(solved), nil
}

type capture files

func (c capture) Get(name string) []byte           { return c[name] }
func (c capture) Put(name string, parts ...[]byte) { c[name] = slices.Concat(parts...) }
