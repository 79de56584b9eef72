package coach

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
)

// A saved game is a heading with the format's version, the rules, any players, and a move on each line:
//
//	bestmove dice game 2
//	rules forced
//	players Ann, engine
//
//	roll 11334
//	keep 33
//	roll 33356
//	score threes  # a comment
//
// Case, spacing and empty lines do not matter. Version 1 had one player, and only turns told in
// full. A game that needs no more is still saved as that, so that older programs can open it.
const (
	heading = "bestmove dice game"
	version = 2
)

// A comment is kept so that playing on from a file loses nothing that its owner wrote.
type comment struct {
	after int // how many moves precede it
	text  string
}

// Record is the game as the text of a file.
func (g *Game) Record() []byte {
	var text bytes.Buffer
	names, needs := g.Now().Names(), version
	if len(names) == 0 && !slices.ContainsFunc(g.moves, func(move Move) bool { return !move.Kind.inFull() }) {
		needs = 1
	}
	fmt.Fprintf(&text, "%s %d\nrules %s\n", heading, needs, g.Now().Rules)
	if len(names) > 0 {
		fmt.Fprintln(&text, "players", strings.Join(names, ", "))
	}
	comments := g.comments
	for i, move := range g.moves {
		for ; len(comments) > 0 && comments[0].after <= i; comments = comments[1:] {
			fmt.Fprintf(&text, "#%s\n", comments[0].text)
		}
		if move.Kind == Roll && g.states[i].Dice == 0 {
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
	line = tidy(line)
	switch word, _ := firstWord(line); {
	case line == "":
	case !r.sawHeading:
		r.sawHeading, err = true, checkHeading(strings.ToLower(line))
	case r.game == nil:
		r.game, err = startGame(line)
	case word == "players" && (len(r.game.moves) > 0 || len(r.game.Now().Names()) > 0):
		err = fault.Input("the players are named once, before the first move")
	case word == "players":
		_, names, _ := strings.Cut(line, " ")
		r.game, err = NewGame(r.game.Now().Rules, SplitNames(names)...)
	default:
		var move Move
		if move, err = r.game.Now().Parse(line); err == nil {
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
	if err != nil {
		return nil, err
	}
	return NewGame(rules)
}
