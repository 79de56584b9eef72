package coach

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
)

// A saved game is a heading with the format's version, the rules, and a move on each line:
//
//	bestmove dice game 1
//	rules forced
//
//	roll 11334
//	keep 33
//	roll 33356
//	score threes  # a comment
//
// Case, spacing and empty lines do not matter.
const (
	heading = "bestmove dice game"
	version = 1
)

// A comment is kept so that playing on from a file loses nothing that its owner wrote.
type comment struct {
	after int // how many moves precede it
	text  string
}

func (m Move) String() string {
	if m.Kind == Score {
		return fmt.Sprint(m.Kind, " ", m.Box)
	}
	return fmt.Sprint(m.Kind, " ", cmp.Or(m.Dice.String(), "nothing"))
}

// ParseMove reads what Move.String writes.
func ParseMove(rules dice.Rules, text string) (move Move, err error) {
	word, rest := firstWord(text)
	switch move.Kind = Kind(word); {
	case move.Kind == Score:
		move.Box, err = rules.ParseBox(rest)
	case move.Kind == Keep && (rest == "nothing" || rest == "none"):
	case move.Kind == Keep, move.Kind == Roll:
		if move.Dice, err = dice.Parse(rest); err != nil {
			err = fault.Input("in %s, %w", textfile.Quote(rest), err)
		}
	default:
		err = fault.Input("a move starts with roll, keep or score, not %s", textfile.Quote(word))
	}
	return move, err
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(tidy(text), " ")
	return word, rest
}

func tidy(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }

// Record is the game as the text of a file.
func (g *Game) Record() []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "%s %d\nrules %s\n", heading, version, g.Now().Rules)
	comments := g.comments
	for i, move := range g.moves {
		for ; len(comments) > 0 && comments[0].after <= i; comments = comments[1:] {
			fmt.Fprintf(&text, "#%s\n", comments[0].text)
		}
		if g.states[i].RollsHad == 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintln(&text, move)
	}
	for _, comment := range comments {
		fmt.Fprintf(&text, "#%s\n", comment.text)
	}
	return text.Bytes()
}

// Read replays a saved game, which need not be finished.
func Read(file textfile.File) (*Game, error) {
	lines, err := file.Lines()
	if err != nil {
		return nil, err
	}
	var r reader
	for _, line := range lines {
		if err := r.read(line.Text); err != nil {
			return nil, file.Errorf(line.Number, "%w", err)
		}
	}
	if r.game == nil {
		return nil, file.Errorf(0, `a saved game starts with "%s %d" and then a line such as "rules forced"`, heading, version)
	}
	r.game.comments = r.comments
	return r.game, nil
}

type reader struct {
	sawHeading bool
	game       *Game
	comments   []comment
}

func (r *reader) read(line string) (err error) {
	line, remark, hasRemark := strings.Cut(line, "#")
	switch line = tidy(line); {
	case line == "":
	case !r.sawHeading:
		r.sawHeading, err = true, checkHeading(line)
	case r.game == nil:
		r.game, err = startGame(line)
	default:
		var move Move
		if move, err = ParseMove(r.game.Now().Rules, line); err == nil {
			err = r.game.Play(move)
		}
	}
	if hasRemark {
		note := comment{text: remark}
		if r.game != nil {
			note.after = len(r.game.moves)
		}
		r.comments = append(r.comments, note)
	}
	return err
}

func checkHeading(line string) error {
	number, ours := strings.CutPrefix(line, heading+" ")
	switch found, err := strconv.Atoi(number); {
	case !ours || err != nil || found < 1:
		return fault.Input(`this is not a saved dice game, which starts with "%s %d"`, heading, version)
	case found > version:
		return fault.Input("this game is in version %d of the format, and needs a newer bestmove; this one reads version %d", found, version)
	}
	return nil
}

func startGame(line string) (*Game, error) {
	word, name := firstWord(line)
	if word != "rules" {
		return nil, fault.Input(`a line such as "rules forced" must follow the heading`)
	}
	rules, err := dice.ParseRules(name)
	return NewGame(rules), err
}
