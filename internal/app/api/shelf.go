package api

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/solve"
)

const defaultOpenGames = 8

// A gameKey tells apart the games that are opened apart.
type gameKey struct {
	game, language, words, amendments string

	bingo, rackSize int
	ownBingo        bool
}

// shelves keep games without words apart, as those should neither wait for an index nor push one out.
type shelves struct{ indexed, rulesOnly *shelf }

func (s shelves) borrow(ctx context.Context, key gameKey, open opener) (game *solve.Game, release func(), err error) {
	if key.words == noWords {
		return s.rulesOnly.borrow(ctx, key, open)
	}
	return s.indexed.borrow(ctx, key, open)
}

// A shelf keeps the games used last open. One that falls off is closed when its last user is done.
type shelf struct {
	// opening admits one game at a time, as indexing a word list takes much memory.
	opening Gate
	size    int
	// life ends when the shelf is cleared. Games are opened under it, so that an index outlasts the client who asked first.
	life context.Context
	end  context.CancelFunc

	mutex sync.Mutex
	games []*shelved // the one used last is last
}

type shelved struct {
	key  gameKey
	game *solve.Game
	// users counts the shelf itself too.
	users int
}

type opener func(context.Context) (*solve.Game, error)

func newShelf(size int) *shelf {
	life, end := poll.WithCancel(context.Background())
	return &shelf{opening: NewGate(1, "new word list", maxRunTime), size: size, life: life, end: end}
}

// borrow lends the game, which it opens if need be, until release is called.
func (s *shelf) borrow(ctx context.Context, key gameKey, open opener) (game *solve.Game, release func(), err error) {
	found := s.find(key)
	for ; found == nil; found = s.find(key) {
		if err := s.stock(ctx, key, open); err != nil {
			return nil, nil, err
		}
	}
	return found.game, func() { s.giveBack(found) }, nil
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

// stock waits for the game to be shelved. Once begun, that goes on even if ctx is cancelled.
func (s *shelf) stock(ctx context.Context, key gameKey, open opener) error {
	leave, err := s.opening.Enter(ctx, 1)
	if err != nil {
		return err
	}
	stocked := make(chan error, 1)
	go func() {
		defer leave()
		stocked <- s.add(key, open)
	}()
	select {
	case err := <-stocked:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *shelf) add(key gameKey, open opener) (err error) {
	defer func() { // on this goroutine, nothing else would keep a panic from ending the server
		if cause := recover(); cause != nil {
			err = fmt.Errorf("opening the game failed: %v", cause)
		}
	}()
	if found := s.find(key); found != nil { // opened while we waited
		s.giveBack(found)
		return nil
	}
	game, err := open(s.life)
	if err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.games = append(s.games, &shelved{key, game, 1}); len(s.games) > s.size {
		s.games[0].drop()
		s.games = slices.Delete(s.games, 0, 1)
	}
	return nil
}

func (s *shelf) giveBack(game *shelved) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	game.drop()
}

func (s *shelf) clear() {
	s.end()
	if leave, err := s.opening.Enter(context.Background(), 1); err == nil {
		defer leave()
	}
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
