package web

import (
	"context"
	"slices"
	"sync"

	"example.com/bestmove/solve"
)

const maxOpenGames = 8

// A gameKey tells apart the games that cannot share a word index.
type gameKey struct{ game, language, words string }

// A shelf keeps the games used last open. One that falls off is closed when its last user is done.
type shelf struct {
	// opening admits one game at a time, as indexing a word list takes much memory.
	opening gate
	size    int

	mutex sync.Mutex
	games []*shelved // the one used last is last
}

type shelved struct {
	key  gameKey
	game *solve.Game
	// users counts the shelf itself too.
	users int
}

func newShelf(size int) *shelf { return &shelf{opening: newGate(1, maxRunTime), size: size} }

// borrow lends the game, which it opens if need be, until release is called.
func (s *shelf) borrow(ctx context.Context, key gameKey, open func() (*solve.Game, error)) (game *solve.Game, release func(), err error) {
	found := s.find(key)
	if found == nil {
		if found, err = s.add(ctx, key, open); err != nil {
			return nil, nil, err
		}
	}
	return found.game, func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		found.drop()
	}, nil
}

func (s *shelf) find(key gameKey) *shelved {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at := slices.IndexFunc(s.games, func(g *shelved) bool { return g.key == key })
	if at < 0 {
		return nil
	}
	found := s.games[at]
	s.games = append(slices.Delete(s.games, at, at+1), found)
	found.users++
	return found
}

func (s *shelf) add(ctx context.Context, key gameKey, open func() (*solve.Game, error)) (*shelved, error) {
	if err := s.opening.enter(ctx); err != nil {
		return nil, err
	}
	defer s.opening.leave()
	if found := s.find(key); found != nil { // opened while we waited
		return found, nil
	}
	game, err := open()
	if err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	added := &shelved{key, game, 2}
	if s.games = append(s.games, added); len(s.games) > s.size {
		s.games[0].drop()
		s.games = slices.Delete(s.games, 0, 1)
	}
	return added, nil
}

func (s *shelf) clear() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, game := range s.games {
		game.drop()
	}
	s.games = nil
}

func (g *shelved) drop() {
	if g.users--; g.users == 0 {
		_ = g.game.Close() // at worst its index stays mapped until exit
	}
}
