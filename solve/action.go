package solve

import (
	"fmt"
	"reflect"
	"strings"

	"example.com/bestmove/internal/word/game"
)

// An Action is a play, an exchange or a pass.
type Action struct {
	// Kind is "play", "exchange" or "pass". Only a play has a Position and a Word.
	Kind string `json:"kind"`
	Move
	// Exchanged is the tiles put back in the bag.
	Exchanged string `json:"exchanged,omitempty"`
}

// String names the action as WinOptions.Only and the Play methods take it: "8D PApER", "exchange QUV" or "pass".
func (a Action) String() string {
	if a.Kind == game.Play.String() {
		return a.Move.String()
	}
	return strings.TrimSpace(a.Kind + " " + a.Exchanged)
}

func describeAction(v *game.View, a game.Action) Action {
	action := Action{Kind: a.Kind().String(), Move: Move{Leave: spell(v.Rules, v.Leave(a))}, Exchanged: spell(v.Rules, a.Exchanged)}
	if a.Kind() == game.Play {
		action.Position, action.Word = v.Rules.Notation(v.Board, a.Move)
		action.Score = a.Move.Score
	}
	return action
}

func (p *Position) describe(move game.Move) Move {
	return describeAction(&p.view, game.Action{Move: move}).Move
}

func spell(rules *game.Rules, rack game.Rack) string { return rules.Alphabet.Spell(rack.Tiles()...) }

// Format makes %+v print every field, which the String of the embedded Move would hide.
func (e Estimate) Format(f fmt.State, verb rune) {
	type plain Estimate
	format(f, verb, plain(e))
}

// Format makes %+v print every field, which the String of the embedded Action would hide.
func (p Prospect) Format(f fmt.State, verb rune) {
	type plain Prospect
	format(f, verb, plain(p))
}

func format(f fmt.State, verb rune, value any) {
	if verb != 'v' || !f.Flag('+') {
		fmt.Fprintf(f, fmt.FormatString(f, verb), value)
		return
	}
	var fields []string
	for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
		if !field.Anonymous {
			fields = append(fields, fmt.Sprintf("%s:%+v", field.Name, reflect.ValueOf(value).FieldByIndex(field.Index)))
		}
	}
	fmt.Fprintf(f, "{%s}", strings.Join(fields, " "))
}
