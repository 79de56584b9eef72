package dice

import (
	"slices"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/fault"
)

// boxNames gives each box its name in JSON and saved games, its name on the card, and what else players call it.
var boxNames = [BoxCount]struct{ key, printed, others string }{
	{"ones", "Ones", "aces 1s 1"},
	{"twos", "Twos", "deuces 2s 2"},
	{"threes", "Threes", "treys 3s 3"},
	{"fours", "Fours", "4s 4"},
	{"fives", "Fives", "5s 5"},
	{"sixes", "Sixes", "6s 6"},
	{"three_kind", "Three of a kind", "3ofakind 3ofkind 3kind 3oak 3x threeofkind"},
	{"four_kind", "Four of a kind", "4ofakind 4ofkind 4kind 4oak 4x fourofkind"},
	{"full_house", "Full house", "house fh"},
	{"small_straight", "Small straight", "smstraight smlstraight littlestraight lowstraight ss"},
	{"large_straight", "Large straight", "lgstraight lrgstraight lgestraight bigstraight highstraight ls"},
	{"yahtzee", "Yahtzee", "yatzy yatzee yahtzy 5ofakind"},
	{"chance", "Chance", ""},
	{"pair", "One pair", "1pair"},
	{"two_pairs", "Two pairs", "2pairs"},
}

func (b Box) String() string { return boxNames[b].key }

// Name is what the card calls a box.
func (r Rules) Name(box Box) string {
	if r == Yatzy && box == Yahtzee {
		return "Yatzy"
	}
	return boxNames[box].printed
}

// Names lists boxes for a player to read.
func (r Rules) Names(boxes Boxes) string {
	var names []string
	for _, box := range r.Printed() {
		if boxes.Has(box) {
			names = append(names, r.Name(box))
		}
	}
	return strings.Join(names, ", ")
}

// Printed is the boxes as they stand on a printed card, from the top.
func (r Rules) Printed() []Box {
	if r == Yatzy {
		return append(slices.Collect(UpperSection.All()),
			Pair, TwoPairs, ThreeKind, FourKind, SmallStraight, LargeStraight, FullHouse, Chance, Yahtzee)
	}
	return slices.Collect(r.Boxes().All())
}

// Called is the box that goes by a name or, failing that, those with a name that starts so.
// Case, spaces and punctuation do not matter.
func (r Rules) Called(name string) (boxes Boxes) {
	if name = lettersAndDigits(name); name == "" {
		return 0
	}
	for box := range r.Boxes().All() {
		names := boxNames[box]
		for _, known := range append(strings.Fields(names.others), lettersAndDigits(names.key), lettersAndDigits(names.printed)) {
			if known == name {
				return 1 << box
			}
			if strings.HasPrefix(known, name) {
				boxes |= 1 << box
			}
		}
	}
	return boxes
}

func lettersAndDigits(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsLetter(char) || unicode.IsDigit(char) {
			return unicode.ToLower(char)
		}
		return -1
	}, text)
}

// ParseBox finds the one box that is [Rules.Called] so.
func (r Rules) ParseBox(name string) (Box, error) {
	for box := range r.Boxes().All() {
		if name == box.String() { // as programs give it, many times a move
			return box, nil
		}
	}
	switch boxes := r.Called(name); boxes.Len() {
	case 0:
		return 0, fault.Input("the %s rules have no box %.40q; the boxes are %s", r, name, r.Names(r.Boxes()))
	case 1:
		return boxes.First(), nil
	default:
		return 0, fault.Input("%.40q could be any of %s", name, r.Names(boxes))
	}
}
