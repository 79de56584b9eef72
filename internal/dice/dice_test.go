package dice

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
)

func roll(t *testing.T, text string) Dice {
	t.Helper()
	d, err := ParseRoll(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestKeepsAreEveryProperPart(t *testing.T) {
	var got []string
	for keep := range roll(t, "3 1,1 3 3").Keeps() {
		got = append(got, keep.String())
	}
	slices.Sort(got)
	if want := []string{"", "1", "11", "113", "1133", "13", "133", "1333", "3", "33", "333"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPoints(t *testing.T) {
	for _, c := range []struct {
		roll           string
		box            Box
		yahtzee, yatzy int
	}{
		{"33345", Threes, 9, 9},
		{"33345", ThreeKind, 18, 9},
		{"33345", FourKind, 0, 0},
		{"66662", FourKind, 26, 24},
		{"22555", FullHouse, 25, 19},
		{"55555", FullHouse, 0, 0},
		{"22556", FullHouse, 0, 0},
		{"13456", SmallStraight, 30, 0},
		{"12356", SmallStraight, 0, 0},
		{"12345", SmallStraight, 30, 15},
		{"12345", LargeStraight, 40, 0},
		{"23456", LargeStraight, 40, 20},
		{"11111", Yahtzee, 50, 50},
		{"11112", Yahtzee, 0, 0},
		{"12466", Chance, 19, 19},
		{"22555", Pair, 0, 10},
		{"22555", TwoPairs, 0, 14},
		{"44441", TwoPairs, 0, 0},
	} {
		d := roll(t, c.roll)
		if yahtzee, yatzy := Forced.Points(c.box, d), Yatzy.Points(c.box, d); yahtzee != c.yahtzee || yatzy != c.yatzy {
			t.Errorf("%s in %s: got %d and %d, want %d and %d", d, c.box, yahtzee, yatzy, c.yahtzee, c.yatzy)
		}
	}
}

func TestJoker(t *testing.T) {
	for _, c := range []struct {
		rules Rules
		open  string
		want  []Entry
		words string
	}{
		{Forced, "threes full_house", []Entry{{Threes, 15, 100}}, "must go in Threes"},
		{Forced, "twos full_house chance", []Entry{{FullHouse, 25, 100}, {Chance, 15, 100}}, "open lower box"},
		{Forced, "ones twos", []Entry{{Ones, 0, 100}, {Twos, 0, 100}}, "as 0 in an upper box"},
		{Free, "threes full_house", []Entry{{Threes, 15, 100}, {FullHouse, 0, 100}}, "no joker while Threes"},
		{Free, "twos large_straight", []Entry{{Twos, 0, 100}, {LargeStraight, 40, 100}}, "any open box"},
		{Plain, "twos large_straight", []Entry{{Twos, 0, 0}, {LargeStraight, 0, 0}}, ""},
	} {
		card, err := c.rules.NewCard(strings.Fields(c.open), 0, 50)
		if err != nil {
			t.Fatal(err)
		}
		var got []Entry
		threes := roll(t, "33333")
		for box := range c.rules.Allowed(card, threes).All() {
			got = append(got, c.rules.Entry(card, threes, box))
		}
		words := c.rules.ExplainJoker(card, threes)
		if !slices.Equal(got, c.want) || !strings.Contains(words, c.words) || (words == "") != (c.words == "") {
			t.Errorf("%s with %s open: got %v and %q", c.rules, c.open, got, words)
		}
	}
}

func TestImpossibleCards(t *testing.T) {
	for _, c := range []struct {
		open              string
		upper, yahtzeeBox int
		says              string
	}{
		{"twos Twos", 0, 0, "Twos is named twice"},
		{"pair", 0, 0, `no box "pair"`},
		{"chance", -1, 0, "negative"},
		{"chance", 106, 0, "105 at most"},
		{"ones twos threes fours", 13, 0, "nearest are 12 and 15"},
		{"ones twos threes fours fives sixes", 3, 0, "still open"},
		{"chance", 0, 25, "0 or 50"},
		{"yahtzee", 0, 50, "both be open"},
	} {
		_, err := Forced.NewCard(strings.Fields(c.open), c.upper, c.yahtzeeBox)
		if !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestTotalLimits(t *testing.T) {
	card := Card{Open: 1 << Ones, Upper: 100, Fifty: true}
	for total, possible := range map[int]bool{189: false, 190: true, 1470: true, 1471: false} {
		if err := Forced.CheckTotal(card, total); (err == nil) != possible {
			t.Errorf("total %d: got %v", total, err)
		}
	}
}

func TestWhatDoesNotMatterNeedNotBeGivenWithATotal(t *testing.T) {
	if err := errors.Join(Forced.CheckTotal(Card{Open: 1 << Chance}, 250), Forced.CheckTotal(Card{}, 1575)); err != nil {
		t.Error(err)
	}
	if Forced.CheckTotal(Card{Open: 1 << Sixes}, 250) == nil || Forced.CheckTotal(Card{}, 1576) == nil {
		t.Error("an impossible total was accepted")
	}
}

func TestNamesOfBoxes(t *testing.T) {
	for want, names := range map[Box][]string{
		Ones:          {"aces", "ACE", "1s", "1's", "1"},
		Sixes:         {"6s", "six", " Sixes "},
		Threes:        {"3", "3s"},
		ThreeKind:     {"3 of a kind", "three of a kind", "Three-of-a-Kind", "three kind", "3k"},
		FourKind:      {"4 of a kind", "4-kind"},
		FullHouse:     {"FullHouse", "full"},
		SmallStraight: {"sm straight", "Sm. Straight", "sm str", "small"},
		LargeStraight: {"Lg. Straight", "lg"},
		Yahtzee:       {"YAHTZEE!", "yatzy"},
		Pair:          {"one pair", "1 pair"},
		TwoPairs:      {"two pair", "2 pairs"},
	} {
		for _, name := range append(names, want.String(), Yatzy.Name(want)) {
			if got, err := Yatzy.ParseBox(name); got != want || err != nil {
				t.Errorf("%q: got %s, %v", name, got, err)
			}
		}
	}
	for _, name := range []string{"", "?", "three", "straight", "7s"} {
		if box, err := Forced.ParseBox(name); !errors.Is(err, fault.ErrInput) {
			t.Errorf("%q: got %s, %v", name, box, err)
		}
	}
}

func TestPointsThatABoxCanHold(t *testing.T) {
	for _, c := range []struct {
		rules  Rules
		box    Box
		points int
		want   string
	}{
		{Forced, Ones, 22, "Ones holds 0 to 5, not 22"},
		{Forced, FullHouse, 52, "Full house holds 0 or 25, not 52"},
		{Forced, Twos, 3, "Twos holds 0, 2, 4, 6, 8 or 10, not 3"},
		{Forced, Chance, 0, "Chance holds 5 to 30, not 0"},
		{Yatzy, FullHouse, 10, "Full house holds 0, 7 to 9, 11 to 24 or 26 to 28, not 10"},
		{Yatzy, LargeStraight, 20, "<nil>"},
	} {
		if got := fmt.Sprint(c.rules.CheckPoints(c.box, c.points)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
