package solve

import (
	"cmp"
	"context"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/finder"
)

// A WordList tells which words an answer rests on.
type WordList struct {
	// Name is that of a file or of a built-in list. None of those is a game's official one.
	Name    string `json:"name"`
	BuiltIn bool   `json:"built_in"`
	// Struck and Allowed are what [Game.Amend] changed.
	Struck  []string `json:"struck,omitempty"`
	Allowed []string `json:"allowed,omitempty"`
}

// WordList names the game's list.
func (g *Game) WordList() WordList { return WordList(g.parts.WordList()) }

// Amend is a new game whose list lacks the struck words and has the allowed ones. Like any new list, it takes a moment
// to index and has to be closed. Words that change nothing, or that the tiles cannot spell, are passed over.
func (g *Game) Amend(ctx context.Context, struck, allowed []string) (*Game, error) {
	return wrap(g.parts.Amend(ctx, struck, allowed))
}

// A Verdict says whether a word may be played.
type Verdict struct {
	// Word is in tiles, if the alphabet can spell it. If not, Reason says why.
	Word   string `json:"word"`
	Valid  bool   `json:"valid"`
	Reason string `json:"reason,omitempty"`
	// Definition is what the user's list says of it.
	Definition string `json:"definition,omitempty"`
}

// Check looks words up, in either case.
func (g *Game) Check(words ...string) ([]Verdict, error) {
	lexicon, release, err := g.parts.Lexicon()
	if err != nil {
		return nil, err
	}
	defer release()
	verdicts := make([]Verdict, len(words))
	for i, word := range words {
		if tiles, err := g.parts.Speller().Word(word); err != nil {
			verdicts[i] = Verdict{Word: word, Reason: err.Error()}
		} else {
			verdicts[i] = Verdict{Word: g.parts.Rules().Alphabet.Spell(tiles...), Valid: lexicon.Contains(tiles)}
			if verdicts[i].Valid {
				verdicts[i].Definition = g.parts.Define(tiles)
			}
		}
	}
	return verdicts, nil
}

// A WordQuery asks for words with no board. It needs a rack, a pattern or hooks.
type WordQuery struct {
	// Rack is the tiles to make words of, with blanks as in [Source]. Anagrams asks for words that use all of them.
	Rack     string `json:"rack,omitempty"`
	Anagrams bool   `json:"anagrams,omitempty"`
	// In a Pattern, a dot or ? is any one tile and * any number. Its letters are given, so the rack need not hold them.
	Pattern string `json:"pattern,omitempty"`
	// Hooks, in place of a pattern, asks for the words that one tile before or after these letters makes.
	Hooks string `json:"hooks,omitempty"`
	// These count tiles, and 0 sets no bound.
	MinLength int `json:"min_length,omitempty"`
	MaxLength int `json:"max_length,omitempty"`
	// Limit is the most words to give; 0 means 100.
	Limit int `json:"limit,omitempty"`
}

// FoundWords are the longest first, and then by score. Total counts those past the limit too.
type FoundWords struct {
	Words    []FoundWord `json:"words"`
	Total    int         `json:"total"`
	WordList WordList    `json:"word_list"`
	Notes    []Note      `json:"notes,omitempty"`
}

// A FoundWord has its blanks in lower case, and the Score of its tiles alone.
type FoundWord struct {
	Word  string `json:"word"`
	Score int    `json:"score"`
	// Front and Back are its hooks: the tiles that make another word before it, and after it.
	Front      string `json:"front"`
	Back       string `json:"back"`
	Definition string `json:"definition,omitempty"`
}

// Find looks for words with no board.
func (g *Game) Find(ctx context.Context, query WordQuery) (FoundWords, error) {
	q, err := g.readQuery(query)
	if err != nil {
		return FoundWords{}, err
	}
	lexicon, release, err := g.parts.Lexicon()
	if err != nil {
		return FoundWords{}, err
	}
	defer release()
	rules := g.parts.Rules()
	words, total, err := finder.Find(ctx, &rules.TileSet, lexicon, q)
	found := FoundWords{Words: make([]FoundWord, len(words)), Total: total, WordList: g.WordList()}
	if changes := g.parts.Speller().Changes(query.Rack + query.Pattern + query.Hooks); changes != "" {
		found.Notes = appendNotes(nil, false, changes)
	}
	for i, word := range words {
		if ctx.Err() != nil {
			return FoundWords{}, ctx.Err()
		}
		front, back := finder.Hooks(rules.Alphabet, lexicon, word)
		spell := rules.Alphabet.Spell
		found.Words[i] = FoundWord{spell(word...), rules.Points(word), spell(front...), spell(back...), g.parts.Define(word)}
	}
	return found, err
}

func (g *Game) readQuery(query WordQuery) (q finder.Query, err error) {
	const usualLimit = 100
	pattern, hooks := strings.TrimSpace(query.Pattern), strings.TrimSpace(query.Hooks)
	q = finder.Query{WholeRack: query.Anagrams, MinLength: query.MinLength, MaxLength: cmp.Or(query.MaxLength, game.MaxSide), Limit: cmp.Or(query.Limit, usualLimit)}
	switch {
	case query.Rack+pattern+hooks == "":
		return q, fault.Input("give the tiles of a rack, a pattern, or letters to hook")
	case query.Rack == "" && query.Anagrams:
		return q, fault.Input("give the tiles to find anagrams of")
	case pattern != "" && hooks != "":
		return q, fault.Input("give a pattern or letters to hook, not both")
	case q.MinLength > q.MaxLength:
		return q, fault.Input("no word has at least %d and at most %d tiles", q.MinLength, q.MaxLength)
	case q.Limit < 0:
		return q, fault.Input("the limit must not be below 0")
	}
	if q.Rack, err = g.parts.Speller().Tiles(query.Rack); err != nil {
		return q, fault.Input("rack %s: %w", textfile.Quote(query.Rack), err)
	}
	if hooks == "" {
		parsed, err := finder.ParsePattern(g.parts.Speller(), cmp.Or(pattern, "*"))
		q.Patterns = []finder.Pattern{parsed}
		return q, err
	}
	letters, err := g.parts.Speller().Word(hooks)
	if err != nil {
		return q, fault.Input("hooks %s: %w", textfile.Quote(hooks), err)
	}
	q.Patterns = finder.Hooking(letters)
	return q, nil
}
