package manual

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

var wordList = flag.String("words", "", "the word list for the benchmarks, by its full path (default: the built-in one)")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openGame(b *testing.B, config solve.Config) *solve.Game {
	b.Helper()
	if *wordList != "" {
		config.Words = &solve.File{Name: *wordList, Data: []byte(read(b, *wordList))}
	}
	game := must(solve.Open(b.Context(), config))
	b.Cleanup(func() { _ = game.Close() })
	return game
}

// A scene describes a position from a game in which each turn takes the highest score from a fresh rack.
type scene struct {
	turns int
	// With hoard, no blank is ever played, and the last rack gets just so many.
	hoard  bool
	blanks int
}

func (s scene) position(game *solve.Game, seed uint64) *solve.Position {
	random := rand.New(rand.NewPCG(seed, 1))
	position := must(game.Position(solve.Source{}))
	for turn := 0; ; turn++ {
		board := &solve.File{Name: "board", Data: []byte(position.BoardText())}
		var bag []string
		for _, letter := range must(game.Position(solve.Source{Board: board})).Unseen() {
			if letter.Tile != "?" || !s.hoard {
				bag = append(bag, slices.Repeat([]string{letter.Tile}, letter.Count)...)
			}
		}
		random.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
		size := game.Rules().RackSize
		last := turn >= s.turns || len(bag) < 3*size
		if last {
			bag = append(slices.Repeat([]string{"?"}, s.blanks), bag...)
		}
		position = must(game.Position(solve.Source{Board: board, Rack: strings.Join(bag[:size], "")}))
		if last {
			return position
		}
		if moves := must(position.Moves(solve.Filter{Limit: 1})); len(moves) > 0 {
			position = must(position.Play(moves[0].String()))
		}
	}
}
