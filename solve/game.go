// Package solve finds the highest-scoring and the best moves in crossword tile games, for any
// board, tile set and word list.
//
// [Open] a [Game] once, take a [Position] from it for each board and rack, and ask that for its
// [Position.Moves] or its [Position.Best]. A [Table] plays or follows a whole game. Files come in as bytes, in the formats that the
// bestmove command reads. Structs may gain fields, so write their literals with field names.
package solve

import (
	"context"
	"fmt"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/internal/word/setup"
)

// ErrInput matches, under errors.Is, every error that the user can mend: a malformed file, an
// illegal move, a setting out of range. The error's text names the file, the line and the cause.
var ErrInput = fault.ErrInput

// A File is a user's file. Name is only what messages call it.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// A Config chooses the rules and the word list. The zero Config is the standard game in English.
type Config struct {
	// Game and Language name a [Preset], which gives whatever the fields below leave out.
	Game     string `json:"game,omitempty"`
	Language string `json:"language,omitempty"`

	// Bonus is the bonus squares as CSV; it sets the size of the board. A program should write a
	// plain square as "", in quotes, as bare commas at the edge may be taken for a spreadsheet's padding.
	Bonus *File `json:"bonus,omitempty"`
	// Scores and Tiles give each letter's value and count, in lines like A=1 and A=9.
	Scores *File `json:"scores,omitempty"`
	Tiles  *File `json:"tiles,omitempty"`
	// RackSize, if 0, is the preset's, or the length of a position's rack if that is longer.
	RackSize int `json:"rack_size,omitempty"`
	// Bingo is the bonus for playing a whole rack.
	Bingo *int `json:"bingo,omitempty"`
	// Start is the square, such as "H8", that the first move covers.
	Start string `json:"start,omitempty"`
	// Ending changes how the game ends and when it allows an exchange, as in "passes 3, leftovers moved".
	// [Rules.Ending] lists all that can be named.
	Ending string `json:"ending,omitempty"`
	// WriteRules has CGP and GCG carry bonus squares and a rack size that are not the preset's, for [Source.Config] to read back.
	WriteRules bool `json:"write_rules,omitempty"`

	// Words is the word list: text or, by its name, a .kwg or .dawg lexicon. Without it the game has a built-in
	// list, or a spelling dictionary of this computer. Include adds words to it, and Exclude takes them out.
	Words   *File `json:"words,omitempty"`
	Include *File `json:"include,omitempty"`
	Exclude *File `json:"exclude,omitempty"`
	// WordsPath, in place of Words, is a word list on disk. It is read in pieces, so it may be huge.
	WordsPath string `json:"-"`
	// WordList, if neither is given, names a built-in list: english, north-american, french, spanish, dutch, or
	// english-filtered, which the first release had. For any other name the game's usual list stands in, with a note.
	WordList string `json:"word_list,omitempty"`
	// Capitalised says what to do with capitalised entries among lower-case ones: "keep" them,
	// "skip" them as names, or "auto" (the default) to go by the language.
	Capitalised string `json:"capitalised,omitempty"`
	// Leaves is what the tiles kept after a move are worth: a file from `bestmove train`, a .klv2 file, or CSV of
	// leave and value. Without it the standard English tiles have built-in values, and others an estimate.
	Leaves *File `json:"leaves,omitempty"`
	// RulesOnly loads no word list. Positions can then be read and written, but not searched.
	RulesOnly bool `json:"rules_only,omitempty"`
}

// A Note tells the user what was assumed about their input or, as a Warning, what looks wrong in it.
type Note struct {
	Text    string `json:"text"`
	Warning bool   `json:"warning"`
}

// maxNotes is of one kind, such as a record's warnings.
const maxNotes = 50

func appendNotes(notes []Note, warning bool, texts ...string) []Note {
	for i, text := range texts {
		if i == maxNotes {
			return append(notes, Note{fmt.Sprintf("and %d more", len(texts)-i), warning})
		}
		notes = append(notes, Note{text, warning})
	}
	return notes
}

// A Game is rules and a word list. It is safe for concurrent use.
type Game struct{ parts *setup.Game }

// Open reads a game's files. A new word list takes a moment to index; the index is then kept in
// the user's cache folder, or in the one that the variable BESTMOVE_CACHE names.
func Open(ctx context.Context, config Config) (*Game, error) {
	words := config.Words.asWordList()
	if config.WordsPath != "" {
		words = new(wordlist.FromPath(config.WordsPath))
	}
	parts, err := setup.Open(ctx, setup.Choices{
		Game:        config.Game,
		Language:    config.Language,
		Bonus:       (*textfile.File)(config.Bonus),
		Scores:      (*textfile.File)(config.Scores),
		Tiles:       (*textfile.File)(config.Tiles),
		RackSize:    config.RackSize,
		Bingo:       config.Bingo,
		Start:       config.Start,
		Ending:      config.Ending,
		WriteRules:  config.WriteRules,
		Words:       words,
		WordList:    config.WordList,
		Include:     config.Include.asWordList(),
		Exclude:     config.Exclude.asWordList(),
		Capitalised: config.Capitalised,
		Leaves:      (*textfile.File)(config.Leaves),
		RulesOnly:   config.RulesOnly,
	})
	return wrap(parts, err)
}

func wrap(parts *setup.Game, err error) (*Game, error) {
	if err != nil {
		return nil, err
	}
	return &Game{parts}, nil
}

func (f *File) asWordList() *wordlist.Source {
	if f == nil {
		return nil
	}
	return new(wordlist.FromFile(textfile.File(*f)))
}

// Close releases the word list. Searches that are running finish first; later ones fail.
func (g *Game) Close() error { return g.parts.Close() }

// WithBonus is the same game on other bonus squares. It is cheap, as it shares g's word list:
// it can be searched until g is closed, and needs no Close of its own.
func (g *Game) WithBonus(bonus File) (*Game, error) {
	return wrap(g.parts.WithBonus(textfile.File(bonus)))
}

// Notes tells what was assumed in reading the game's files.
func (g *Game) Notes() []Note { return appendNotes([]Note{}, false, g.parts.Notes()...) }

// Rules describes the game.
func (g *Game) Rules() Rules { return describeRules(g.parts.Rules()) }
