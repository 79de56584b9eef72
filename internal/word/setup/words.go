package setup

import (
	"errors"
	"sync"

	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/internal/word/lexicon"
)

var (
	errNoWords = errors.New("the game has no word list")
	errClosed  = errors.New("the game is closed")
)

// sharedWords is a lexicon in mapped memory. Reading that after it is unmapped would crash the
// program, so it is unmapped by whichever comes last: Close, or the release by its last user.
type sharedWords struct {
	list  *wordlist.List
	about WordList

	mutex  sync.Mutex
	users  int
	closed bool
}

// Lexicon lends the word list. It stays valid until release is called, even if the game is closed before.
func (g *Game) Lexicon() (words *lexicon.Lexicon, release func(), err error) {
	shared := g.words
	if shared == nil {
		return nil, nil, errNoWords
	}
	shared.mutex.Lock()
	defer shared.mutex.Unlock()
	if shared.closed {
		return nil, nil, errClosed
	}
	shared.users++
	return shared.list.Lexicon, shared.release, nil
}

func (s *sharedWords) release() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.users--; s.users == 0 && s.closed {
		_ = s.list.Close() // the caller's work is done and right; at worst the mapping stays until exit
	}
}

// Close gives up the word list. It may be called more than once.
func (g *Game) Close() error {
	shared := g.words
	if shared == nil || g.borrowed {
		return nil
	}
	shared.mutex.Lock()
	defer shared.mutex.Unlock()
	wasClosed := shared.closed
	shared.closed = true
	if wasClosed || shared.users > 0 {
		return nil
	}
	return shared.list.Close()
}
