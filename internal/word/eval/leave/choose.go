package leave

import (
	"bytes"
	_ "embed"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

//go:generate go run ../../../../cmd/bestmove train --dictionary english-filtered --out english.leaves
//go:embed english.leaves
var english []byte

var builtIn = sync.OnceValues(func() (*Table, error) { return Decode("the built-in leaves", english) })

// Choose is the table to play a game with: the user's, if that is not nil, else a built-in one
// that fits, else an estimate. The note, unless empty, tells the user how the table falls short.
func Choose(users *Table, rules *game.Rules, lex *lexicon.Lexicon) (table *Table, note string, err error) {
	here := OriginOf(rules, lex)
	if users != nil {
		if err := users.checkAlphabet(rules.Alphabet); err != nil {
			return nil, "", err
		}
		return users, shortfall("the leave values", users.origin, here), nil
	}
	if table, err = builtIn(); err != nil {
		return nil, "", err
	}
	if table.origin.SameTiles(here) {
		return table, shortfall("the built-in leave values", table.origin, here), nil
	}
	if table, err = trainedFor(here); table != nil || err != nil {
		return table, "", err
	}
	return Estimate(rules, lex), `no leave values were trained for these rules, so they are a quick estimate; "bestmove train" learns better ones`, nil
}

// shortfall names the first way in which a table's game differs from the one at hand.
func shortfall(subject string, made, here Origin) string {
	var other string
	switch {
	case made.RackSize != here.RackSize:
		other = fmt.Sprintf("racks of %d", made.RackSize)
	case made.Bingo != here.Bingo:
		other = fmt.Sprintf("a bingo of %d", made.Bingo)
	case !made.SameTiles(here):
		other = "other tile values or counts"
	case made.Words != 0 && 100*max(made.Words-here.Words, here.Words-made.Words) > here.Words: // a few words change no value
		other = "another word list"
	case made.Board != "" && made.Board != here.Board:
		other = "another board"
	default:
		return ""
	}
	return fmt.Sprintf(`%s were made for %s; "bestmove train" learns them for this game`, subject, other)
}

func (t *Table) checkAlphabet(alphabet game.Alphabet) error {
	if slices.Equal(t.origin.Letters, alphabet.Names()) {
		return nil
	}
	return fault.Input("the leaves were trained for another alphabet: theirs is %s, and this game's is %s",
		strings.Join(t.origin.Letters, " "), strings.Join(alphabet.Names(), " "))
}

// Read takes a user's leaves file, KLV or CSV for a game. Numbered names the
// letters of a KLV file, from 1. The notes tell what was assumed.
func Read(file textfile.File, rules *game.Rules, numbered []string) (table *Table, notes []string, err error) {
	switch extension := strings.ToLower(path.Ext(file.Name)); {
	case bytes.HasPrefix(file.Data, []byte("bestmove training ")):
		return nil, nil, file.Errorf(0, `this is a shard or a stopped training; "bestmove train merge" makes leaves of a whole set`)
	case extension == ".klv" || extension == ".klv2":
		table, err = readKLV(file, rules, numbered)
		return table, nil, err
	case !format.Matches(file.Data):
		return ReadCSV(file, rules)
	}
	if table, err = Decode(file.Name, file.Data); err != nil {
		return nil, nil, err
	}
	if err := table.checkAlphabet(rules.Alphabet); err != nil {
		return nil, nil, file.Errorf(0, "%w", err)
	}
	return table, nil, nil
}
