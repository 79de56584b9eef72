package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A term is one rule of an Ending as users write it: its name, then a number or one of its words.
type term struct {
	name  string
	words []string
	get   func() int
	set   func(int)
}

func (e *Ending) terms() []term {
	number := func(name string, field *int) term {
		return term{name, nil, func() int { return *field }, func(n int) { *field = n }}
	}
	yesOrNo := func(name string, field *bool) term {
		return term{name, []string{"no", "yes"}, func() int { return slices.Index([]bool{false, true}, *field) }, func(n int) { *field = n == 1 }}
	}
	return []term{
		number("passes", &e.Passes),
		number("scoreless", &e.Scoreless),
		{"leftovers", []string{"doubled", "moved", "free"}, func() int { return int(e.Leftovers) }, func(n int) { e.Leftovers = Leftovers(n) }},
		number("exchange-bag", &e.ExchangeBag),
		number("exchanges", &e.Exchanges),
		yesOrNo("last-turns", &e.LastTurns),
		yesOrNo("exchange-breaks-run", &e.ExchangeBreaksRun),
		yesOrNo("withdrawal-is-pass", &e.WithdrawalIsPass),
		yesOrNo("not-on-empty-board", &e.NotOnEmptyBoard),
		yesOrNo("not-at-nil", &e.NotAtNil),
	}
}

// String lists every rule, in the form that Amend reads.
func (e Ending) String() string {
	var texts []string
	for _, t := range e.terms() {
		value := strconv.Itoa(t.get())
		if t.words != nil {
			value = t.words[t.get()]
		}
		texts = append(texts, t.name+" "+value)
	}
	return strings.Join(texts, ", ")
}

// Amend changes the rules that a text such as "passes 3, leftovers moved" names. A number may also come first.
func (e *Ending) Amend(text string) error {
	fields := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, "_", "-")), func(r rune) bool { return strings.ContainsRune(" \t,;:=", r) })
	terms := e.terms()
	for pair := range slices.Chunk(fields, 2) {
		if _, err := strconv.Atoi(pair[0]); err == nil {
			slices.Reverse(pair)
		}
		at := slices.IndexFunc(terms, func(t term) bool { return t.name == pair[0] })
		if at < 0 || len(pair) < 2 {
			return fmt.Errorf("%.40q is not a rule and its value; the game's are %q", strings.Join(pair, " "), e)
		}
		if err := terms[at].read(pair[1]); err != nil {
			return err
		}
	}
	return nil
}

func (t term) read(text string) error {
	value, err := strconv.Atoi(text)
	if t.words != nil {
		if value = slices.Index(t.words, text); value < 0 {
			return fmt.Errorf("%s must be one of %s, not %.40q", t.name, strings.Join(t.words, ", "), text)
		}
	} else if err != nil || value < 0 || value > Stalemate {
		return fmt.Errorf("%s must be from 0 to %d, not %.40q", t.name, Stalemate, text)
	}
	t.set(value)
	return nil
}
