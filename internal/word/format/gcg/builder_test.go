package gcg

import (
	"testing"

	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

func TestBuilder(t *testing.T) {
	rules := smallRules("CH")
	speller := spelling.New(rules.Alphabet)
	tiles := func(text string) []game.Tile {
		tiles, err := speller.Played(text)
		if err != nil {
			t.Fatal(err)
		}
		return tiles
	}
	rack := func(text string) game.Rack { return game.NewRack(tiles(text)...) }

	b := NewBuilder(rules, "Player\n>x: One", "")
	b.Pragma("title", "Two\nlines")
	b.Play(0, rack("[CH]ATE"), game.NewMove(game.Square{Row: 3, Col: 2}, game.Across, tiles("[CH]AT"), 0))
	b.Pragma("note", "Fine.")
	b.Exchange(1, rack("QUIT"), rack("Q"))
	b.Play(0, rack("E"), game.Move{})
	b.Play(1, game.Rack{}, game.NewMove(game.Square{Row: 2, Col: 3}, game.Down, tiles("Bt"), 0))
	b.GoOut(1, rack("E"))
	b.Hold(0, rack("E"))
	const want = `#character-encoding UTF-8
#player1 Player___x__One Player > x: One
#player2 Player_2 Player 2
#title Two lines
>Player___x__One: AET[CH] 4C [CH]AT +14 14
#note Fine.
>Player_2: IQTU -Q +0 0
>Player___x__One: E - +0 14
>Player_2:  D3 B.t +2 2
>Player_2:  (E) +2 4
#rack1 E
`
	if got := string(b.Bytes()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := describe(rules, mustReplay(t, want, rules).Final); got != "[BAt [CH]AT] 0:E [14 4] 0" {
		t.Errorf("reads back as %s", got)
	}
}

func TestBuilderKeepsNamesakesApart(t *testing.T) {
	players := mustParse(t, string(NewBuilder(smallRules(), "Me", "Me").Bytes())).Players
	if players[0] != (Player{"Me", "Me"}) || players[1] != (Player{"Me_2", "Me"}) {
		t.Errorf("players %v", players)
	}
}
