package coach

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
)

const longestName = 20

var engineName = regexp.MustCompile(`(?i)^engine ?\d*$`)

// IsEngine reports whether the program plays this card, as it does those called "engine", "engine 2" and so on.
func (c Card) IsEngine() bool { return engineName.MatchString(c.Name) }

// SplitNames reads names with commas between.
func SplitNames(list string) []string {
	return slices.DeleteFunc(strings.Split(list, ","), func(name string) bool { return strings.TrimSpace(name) == "" })
}

// seat adds a card. Engines of one name are numbered.
func (s *State) seat(name string) error {
	name = strings.Join(strings.Fields(name), " ")
	for n := 2; engineName.MatchString(name) && s.seatOf(name) >= 0; n++ {
		name = name[:len("engine")] + " " + strconv.Itoa(n)
	}
	unfit := func(char rune) bool {
		return strings.ContainsRune(",#\uFEFF\uFFFD", char) || unicode.In(char, unicode.Cc, unicode.Bidi_Control)
	}
	switch {
	case s.seats == dice.MaxPlayers:
		return fault.Input("a table has %d players at most", dice.MaxPlayers)
	case name == "" || utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, unfit):
		return fault.Input("a player's name is 1 to %d characters with no comma, # or control character, unlike %s", longestName, textfile.Quote(name))
	case s.seatOf(name) >= 0:
		return fault.Input("two players are called %s", textfile.Quote(name))
	}
	s.cards[s.seats] = Card{Name: name, Rules: s.Rules, Open: s.Rules.Boxes()}
	s.seats++
	return nil
}

func (s State) seatOf(name string) int {
	return slices.IndexFunc(s.Cards(), func(card Card) bool { return strings.EqualFold(card.Name, name) })
}

// Names is the players in their order. It is empty for a lone player who gave none.
func (s State) Names() []string {
	names := []string{}
	for _, card := range s.Cards() {
		if card.Name != "" {
			names = append(names, card.Name)
		}
	}
	return names
}

// Winners is those with the highest total, once a game of several is over.
func (s State) Winners() (names []string) {
	if !s.Over() || s.seats == 1 {
		return nil
	}
	for _, card := range s.Cards() {
		if !slices.ContainsFunc(s.Cards(), func(other Card) bool { return other.Total() > card.Total() }) {
			names = append(names, card.Name)
		}
	}
	return names
}
