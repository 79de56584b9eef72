package coach

import (
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

// Understand reads a move as a player types it. Bare digits are whichever of a roll and a keep
// is due. A box is scored by its name or the start of it, and written in by that and its points.
func (s State) Understand(line string) (Move, error) {
	line = strings.ToLower(tidy(line))
	word, rest := firstWord(line)
	what, _, _ := strings.Cut(line, " for ")
	name, points := lastWord(what)
	switch kind := Kind(word); {
	case kind == Score:
		return s.boxMove(rest)
	case kind.inFull(), kind.byHand(), kind == Reroll, kind == Left:
		return s.Parse(line)
	case line == "none", line == "nothing":
		return Move{Kind: Keep}, nil
	case strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsFunc(points, unicode.IsLetter):
		return s.Parse(string(Write) + " " + line)
	case strings.IndexAny(line, "0123456789") != 0, strings.ContainsFunc(line, unicode.IsLetter) && s.Rules.Called(line) != 0, strings.Contains(line, "of"):
		return s.boxMove(line)
	case s.RollDue():
		return s.Parse(string(Roll) + " " + line)
	}
	return s.Parse(string(Keep) + " " + line)
}

func (s State) boxMove(name string) (Move, error) {
	boxes := s.Rules.Called(name)
	if boxes.Len() > 1 {
		boxes &= s.Card().Open
	}
	switch boxes.Len() {
	case 0:
		return Move{}, fault.Input(`%s is no open box and no command; type "help" or "card"`, textfile.Quote(name))
	case 1:
		return Move{Kind: Score, Box: boxes.First()}, nil
	}
	return Move{}, fault.Input("%s could be any of %s", textfile.Quote(name), s.Rules.Names(boxes))
}
