package gcg

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/bestmove/internal/word/game"
)

// A Builder writes a new record, event by event, from the empty board. Players
// are counted from 0, and an empty rack is an unknown one.
type Builder struct {
	rules  *game.Rules
	board  *game.Board
	nicks  [2]string
	totals [2]int64
	text   strings.Builder
}

// NewBuilder starts a game between two players, whose names may be any text.
func NewBuilder(rules *game.Rules, first, second string) *Builder {
	b := &Builder{rules: rules, board: rules.NewBoard()}
	b.Pragma(encodingPragma, "UTF-8")
	for seat, name := range []string{first, second} {
		name = cmp.Or(plainText(name), fmt.Sprint("Player ", seat+1))
		nick := strings.NewReplacer(" ", "_", ":", "_", ">", "_").Replace(name)
		if nick == b.nicks[0] {
			nick += "_2"
		}
		b.nicks[seat] = nick
		b.Pragma(fmt.Sprint("player", seat+1), nick+" "+name)
	}
	return b
}

// Pragma adds a line like "#title Final". The pragma "note" belongs to the event before it.
func (b *Builder) Pragma(name, value string) {
	fmt.Fprintf(&b.text, "#%s %s\n", name, plainText(value))
}

// Play adds a move that fits on the board, and scores it. The zero Move is a pass.
func (b *Builder) Play(player int, rack game.Rack, move game.Move) {
	if move.IsPass() {
		b.event(player, rack, "-", 0)
		return
	}
	word := b.board.MainWord(move)
	for i := range word.Tiles {
		if b.board.At(word.Start.Step(word.Direction, i)) != game.NoTile {
			word.Tiles[i] = game.NoTile // spelled as a dot
		}
	}
	action := word.Start.Position(word.Direction) + " " + b.rules.Alphabet.Spell(word.Tiles...)
	b.event(player, rack, action, b.rules.Score(b.board, move).Total)
	b.board.Play(move)
}

// Exchange adds an exchange of some tiles of the rack.
func (b *Builder) Exchange(player int, rack, tiles game.Rack) {
	b.event(player, rack, "-"+b.spell(tiles), 0)
}

// GoOut gives the player twice the tiles that the opponent is left with.
func (b *Builder) GoOut(player int, left game.Rack) {
	b.event(player, game.Rack{}, "("+b.spell(left)+")", 2*int64(b.rules.Points(left.Tiles())))
}

// Hold says, after the last event of an unfinished game, what the player holds.
func (b *Builder) Hold(player int, rack game.Rack) {
	if rack.Len() > 0 {
		b.Pragma(fmt.Sprint("rack", player+1), b.spell(rack))
	}
}

// Bytes is the record so far, as a file.
func (b *Builder) Bytes() []byte { return []byte(b.text.String()) }

func (b *Builder) event(player int, rack game.Rack, action string, score int64) {
	b.totals[player] += score
	fmt.Fprintf(&b.text, ">%s: %s %s %+d %d\n", b.nicks[player], b.spell(rack), action, score, b.totals[player])
}

func (b *Builder) spell(rack game.Rack) string { return b.rules.Alphabet.Spell(rack.Tiles()...) }
