package api

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"example.com/bestmove/solve"
)

func topWord(c client, words string) string {
	c.Helper()
	return ask[moveList](c, "moves", fmt.Sprintf(`{"rack": "ACSTZ", "words": %q}`, words)).Moves[0].Word
}

func TestChoosingAmongTheServersLists(t *testing.T) {
	config := small()
	config.Game.Exclude = &solve.File{Name: "never.txt", Data: []byte("cats\nscat\n")}
	config.WordLists = []WordList{{Name: "other.txt", Read: func() ([]byte, error) { return []byte("cats\n"), nil }}, {Name: "few.txt"}}
	c := start(t, config)
	offered := ask[catalogue](c, "catalogue", "")
	var ids []string
	for _, list := range offered.WordLists {
		ids = append(ids, list.ID)
	}
	if got := strings.Join(ids, " "); got != "list:few.txt built-in built-in:english built-in:north-american built-in:english-filtered list:other.txt" || offered.Defaults.Words != ids[0] {
		t.Errorf("offered %s, with the default %s", got, offered.Defaults.Words)
	}
	if usual, other := topWord(c, ""), topWord(c, "list:other.txt"); usual != "CAT" || other != "CATS" {
		t.Errorf("the top words are %s and %s", usual, other)
	}
}

func TestOnlyTheLastUploadsAreKept(t *testing.T) {
	c := start(t, small())
	var ids []string
	for i := range maxUploads + 1 {
		ids = append(ids, ask[wordList](c, "words?name=mine.txt", "za\n"+strings.Repeat("\n", i)).ID)
	}
	if got := topWord(c, ids[1]); got != "ZA" {
		t.Errorf("the top word is %s", got)
	}
	wantRefusal(t, c.post("moves", gameChoice{Words: ids[0]}), ErrNotFound, "no word list")

	damaged := ask[wordList](c, "words?name=mine.gz", "\x1f\x8bnot gzip")
	wantRefusal(t, c.post("moves", gameChoice{Words: damaged.ID}), solve.ErrInput, "mine.gz")
}

func TestAGameIsClosedOnlyAfterItsLastUser(t *testing.T) {
	games := newShelf(1)
	borrow := func(name string) (*solve.Game, func(), error) {
		return games.borrow(t.Context(), gameKey{words: name}, func(ctx context.Context) (*solve.Game, error) { return solve.Open(ctx, small().Game) })
	}
	held, release, err := borrow("held")
	must(t, err)

	var others sync.WaitGroup
	for i := range 24 {
		others.Go(func() {
			game, release, err := borrow(fmt.Sprint(i % 3))
			if err == nil {
				defer release()
				_, err = game.Check("cat")
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	others.Wait()
	defer games.clear()

	_, err = held.Check("cat")
	must(t, err)
	release()
	if _, err := held.Check("cat"); err == nil || len(games.games) != 1 {
		t.Errorf("%d games are on the shelf, and the one that fell off gives %v", len(games.games), err)
	}
}

func TestAnIndexOutlastsTheClientsWhoLeft(t *testing.T) {
	reads, reading, readable := 0, make(chan bool, 9), make(chan bool)
	config := small()
	config.WordLists = []WordList{{Name: "slow.txt", Read: func() ([]byte, error) {
		reads++
		reading <- true
		<-readable
		return []byte("za\n"), nil
	}}}
	c := start(t, config)
	ctx, leave := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	for range 5 {
		clients.Go(func() {
			if _, err := c.service.Answer(ctx, Request{Route: "moves", Body: []byte(`{"words": "list:slow.txt"}`)}); !errors.Is(err, context.Canceled) {
				t.Errorf("a client who left got %v", err)
			}
		})
	}
	<-reading
	ask[struct{}](c, "position", `{"words": "none"}`) // does not wait
	leave()
	clients.Wait()
	close(readable)
	if word := topWord(c, "list:slow.txt"); word != "ZA" || reads != 1 {
		t.Errorf("the top word is %s, after %d builds", word, reads)
	}
}
