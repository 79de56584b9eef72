package api

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/solve"
)

const (
	builtInWords = "built-in"
	noWords      = "none"
	maxUpload    = 64 << 20
	maxUploads   = 4
)

// A WordList is one that the page offers. It is read when a game first needs it.
type WordList struct {
	Name string
	Read func() ([]byte, error)
}

// A wordList is chosen by its ID, which is only ever compared with those that the server gave out.
type wordList struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// apply puts the list into a game's configuration.
	apply func(*solve.Config) error
}

type wordLists struct {
	// offered has the default first.
	offered []wordList
	recall  func(id string) *solve.File

	mutex    sync.Mutex
	uploaded []wordList // the newest is last
}

func newWordLists(config Config) *wordLists {
	lists := &wordLists{}
	own := wordList{builtInWords, "Built-in English", func(c *solve.Config) error {
		c.Words, c.Include, c.Exclude = config.Game.Words, config.Game.Include, config.Game.Exclude
		return nil
	}}
	if words := config.Game.Words; words != nil {
		lists.offered = []wordList{{"list:" + words.Name, words.Name, own.apply}}
		own.apply = func(*solve.Config) error { return nil }
	}
	lists.offered = append(lists.offered, own)
	for _, list := range config.WordLists {
		if _, err := lists.find("list:" + list.Name); err != nil {
			lists.offered = append(lists.offered, list.under("list:"+list.Name))
		}
	}
	if at := slices.IndexFunc(lists.offered, func(l wordList) bool { return l.ID == "list:"+config.DefaultWords }); at > 0 {
		lists.offered[0], lists.offered[at] = lists.offered[at], lists.offered[0]
	}
	lists.recall = config.Recall
	return lists
}

func inMemory(file solve.File) WordList {
	return WordList{file.Name, func() ([]byte, error) { return file.Data, nil }}
}

func (l WordList) under(id string) wordList {
	return wordList{id, l.Name, func(c *solve.Config) error {
		data, err := l.Read()
		c.Words = &solve.File{Name: l.Name, Data: data}
		return err
	}}
}

func (l *wordLists) find(id string) (wordList, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, list := range slices.Concat(l.offered, l.uploaded) {
		if list.ID == id {
			return list, nil
		}
	}
	if l.recall != nil {
		if file := l.recall(id); file != nil {
			return inMemory(*file).under(id), nil
		}
	}
	return wordList{}, Refuse(ErrNotFound, "there is no word list %s here; one that was added stays with the browser that added it", textfile.Quote(id))
}

func (l *wordLists) keep(name string, data []byte) wordList {
	digest := sha256.Sum256(data)
	list := inMemory(solve.File{Name: name, Data: data}).under(fmt.Sprintf("upload:%x", digest[:12]))
	if l.recall != nil {
		return list
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.uploaded = append(slices.DeleteFunc(l.uploaded, func(old wordList) bool { return old.ID == list.ID }), list)
	l.uploaded = slices.Delete(l.uploaded, 0, max(0, len(l.uploaded)-maxUploads))
	return list
}

// upload takes the body as a word list. How it reads depends on the alphabet, so that shows when a game uses it.
func (s *Service) upload(c *call) (any, error) {
	name := cmp.Or(c.Name, "your word list")
	if len(c.Body) == 0 {
		return nil, fault.At(name, 0, "the file is empty")
	}
	return s.lists.keep(name, c.Body), nil
}
