package setup

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/internal/word/game"
)

// A WordList tells which words a game is played with.
type WordList struct {
	Name    string
	BuiltIn bool
	// Struck and Allowed are the player's amendments, in order.
	Struck, Allowed []string
}

// WordList is zero for a game of rules only.
func (g *Game) WordList() WordList {
	if g.words == nil {
		return WordList{}
	}
	return g.words.about
}

// Define is what the user's list says of a word, or "".
func (g *Game) Define(word []game.Tile) string {
	letters := make([]game.Tile, len(word))
	for i, tile := range word {
		letters[i] = tile.Letter()
	}
	return g.words.list.Define(letters)
}

func (g *Game) loadWords(ctx context.Context, choices Choices) error {
	capitals, err := wordlist.ParseCapitals(choices.Capitalised, g.preset.Language.CapitalisesNouns)
	if err != nil {
		return err
	}
	options := wordlist.Options{Capitals: capitals, Numbered: g.NumberedLetters()}
	if options.Words, err = g.chooseWords(choices); err != nil {
		return err
	}
	if choices.Include != nil {
		options.Include = append(options.Include, *choices.Include)
	}
	if choices.Exclude != nil {
		options.Exclude = append(options.Exclude, *choices.Exclude)
	}
	list, err := wordlist.Load(ctx, g.rules.Alphabet, options)
	if err != nil {
		return err
	}
	g.words = &sharedWords{list: list, about: WordList{Name: options.Words.Name(), BuiltIn: options.Words.IsBuiltIn()}}
	g.notes = append(g.notes, list.Notes...)
	return nil
}

func (g *Game) chooseWords(choices Choices) (wordlist.Source, error) {
	if words := choices.Words; words != nil && words.IsGraph() {
		return *words, g.checkNumbering(words.Name())
	} else if words != nil {
		return *words, nil
	}
	if named, found := wordlist.FindBuiltIn(choices.WordList); found {
		return named.Source(), nil
	}
	usual, err := g.preset.WordList()
	if err != nil {
		return usual, err
	}
	used := "the spelling dictionary " + usual.Name() + " on this computer"
	if usual.IsBuiltIn() {
		used = "the built-in list " + usual.Name()
	}
	switch {
	case choices.WordList != "":
		g.notes = append(g.notes, fmt.Sprintf("there is no word list %s among your dictionaries, so %s is used instead",
			textfile.Quote(choices.WordList), used))
	case !usual.IsBuiltIn():
		g.notes = append(g.notes, "the words are those of "+used+", which is no game's official list")
	}
	return usual, nil
}

// LanguageName is the chosen one, else that of the built-in list or of a lexicon such as DISC2.kwg, else "".
func (c Choices) LanguageName() string {
	var language preset.Language
	if c.Words != nil && c.Words.IsGraph() {
		language, _ = preset.LanguageOf(filepath.Base(c.Words.Name()))
	} else if named, found := wordlist.FindBuiltIn(c.WordList); found && c.Words == nil {
		language, _ = preset.LanguageOf(named.Language)
	}
	return cmp.Or(c.Language, language.Name)
}

// checkNumbering goes by a file's name, as two languages may have equally many letters.
func (g *Game) checkNumbering(name string) error {
	if made, known := preset.LanguageOf(filepath.Base(name)); known && !g.ownTiles && !slices.Equal(made.NumberedLetters(), g.NumberedLetters()) {
		return fault.At(name, 0, "by its name this is for %s, but the game is in %s; give --language %[1]s", made.Name, g.preset.Language.Name)
	}
	return nil
}

// NumberedLetters is the alphabet as KWG and KLV files number it.
func (g *Game) NumberedLetters() []string {
	numbered, names := g.preset.Language.NumberedLetters(), g.rules.Alphabet.Names()
	if slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(numbered, name) }) {
		return names // the user's tiles, of some other language
	}
	return numbered
}

// Amend is another game, with its own Close, whose list lacks the struck words and has the allowed ones.
// Words that change nothing, or that the tiles cannot spell, are passed over.
func (g *Game) Amend(ctx context.Context, struck, allowed []string) (*Game, error) {
	words, release, err := g.Lexicon()
	if err != nil {
		return nil, err
	}
	defer release()
	changes := func(typed []string, listed bool) (tiles [][]game.Tile, spelled []string) {
		for _, text := range typed {
			if word, err := g.speller.Word(text); err == nil && 2 <= len(word) && len(word) <= game.MaxSide && words.Contains(word) == listed {
				tiles = append(tiles, word)
			}
		}
		slices.SortFunc(tiles, slices.Compare)
		tiles = slices.CompactFunc(tiles, slices.Equal)
		for _, word := range tiles {
			spelled = append(spelled, g.rules.Alphabet.Spell(word...))
		}
		return tiles, spelled
	}
	amended, about := *g, g.words.about
	gone, goneSpelled := changes(struck, true)
	added, addedSpelled := changes(allowed, false)
	about.Struck, about.Allowed = slices.Concat(about.Struck, goneSpelled), slices.Concat(about.Allowed, addedSpelled)
	list, err := g.words.list.Amend(ctx, gone, added)
	if err != nil {
		return nil, err
	}
	amended.words, amended.borrowed = &sharedWords{list: list, about: about}, false
	return &amended, nil
}
