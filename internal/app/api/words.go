package api

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/format/wordlist"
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
	// Path, if set, is read instead.
	Path string
}

// A wordList is chosen by its ID, which is only ever compared with those that the server gave out.
type wordList struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Languages, unless empty, are the only ones that it is for.
	Languages []string `json:"languages,omitempty"`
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
	lists, given := &wordLists{offered: builtInLists()}, config.Game
	own := lists.offered[0]
	if given.Words != nil {
		own = wordList{ID: "list:" + given.Words.Name, Name: given.Words.Name}
	} else if named, err := lists.find(builtInWords + ":" + given.WordList); err == nil {
		own = named
	}
	own.apply = func(c *solve.Config) error {
		c.Words, c.WordsPath, c.WordList, c.Include, c.Exclude = given.Words, given.WordsPath, given.WordList, given.Include, given.Exclude
		return nil
	}
	lists.offered = slices.Insert(slices.DeleteFunc(lists.offered, func(l wordList) bool { return l.ID == own.ID }), 0, own)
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

// builtInLists starts with the one that follows the game and the language. Only English has others to choose from.
func builtInLists() []wordList {
	lists := []wordList{{ID: builtInWords, Name: "Default", apply: func(*solve.Config) error { return nil }}}
	for _, language := range preset.Languages() {
		if _, err := (preset.Preset{Language: language}).WordList(); err == nil {
			lists[0].Languages = append(lists[0].Languages, language.Name)
		}
	}
	for _, list := range wordlist.BuiltIns() {
		if list.Language == wordlist.English {
			lists = append(lists, wordList{builtInWords + ":" + list.Name, "Built-in " + list.Name, []string{list.Language}, func(c *solve.Config) error {
				c.WordList = list.Name
				return nil
			}})
		}
	}
	return lists
}

func inMemory(file solve.File) WordList {
	return WordList{Name: file.Name, Read: func() ([]byte, error) { return file.Data, nil }}
}

func (l WordList) under(id string) wordList {
	return wordList{ID: id, Name: l.Name, apply: func(c *solve.Config) error {
		if c.WordsPath = l.Path; l.Path != "" {
			return nil
		}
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
