package coach

import (
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
)

// Understand reads a move as a player types it. Bare digits are whichever of a roll
// and a keep is due, and a box may be given by the start of its name.
func (s State) Understand(line string) (Move, error) {
	line = tidy(line)
	word, rest := firstWord(line)
	switch {
	case Kind(word) == Roll, Kind(word) == Keep:
		return ParseMove(s.Rules, line)
	case Kind(word) == Score:
		return s.boxMove(rest)
	case line == "none", line == "nothing":
		return Move{Kind: Keep}, nil
	case strings.IndexAny(line, "0123456789") != 0:
		return s.boxMove(line)
	case s.RollDue():
		return ParseMove(s.Rules, string(Roll)+" "+line)
	}
	return ParseMove(s.Rules, string(Keep)+" "+line)
}

func (s State) boxMove(name string) (Move, error) {
	if box, err := s.Rules.ParseBox(name); err == nil {
		return Move{Kind: Score, Box: box}, nil
	}
	var move Move
	var matches dice.Boxes
	for box := range s.Card.Open.All() {
		if name != "" && strings.HasPrefix(box.String(), strings.ReplaceAll(name, " ", "_")) {
			move, matches = Move{Kind: Score, Box: box}, matches|1<<box
		}
	}
	switch matches.Len() {
	case 0:
		return move, fault.Input(`%s is no open box and no command; type "help" or "card"`, textfile.Quote(name))
	case 1:
		return move, nil
	}
	return move, fault.Input("%s could be any of %s", textfile.Quote(name), matches)
}
