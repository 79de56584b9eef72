package gcg

import (
	"testing"

	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

func TestWriting(t *testing.T) {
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

	b := New(rules, rules.Start(2), []string{"Player\n>x: One"}, cgp.Operations{{Code: "lex", Value: "Two\nlines"}})
	add := func(player int, held string, event game.Event) {
		b.Hold(player, rack(held))
		event.Player = player
		b.Add(b.History.Scored(event))
	}
	play := func(row, col int, d game.Direction, laid string, score int64) game.Event {
		return game.Event{Action: game.Action{Move: game.NewMove(game.Square{Row: row, Col: col}, d, tiles(laid), score)}, Score: score}
	}
	add(0, "[CH]ATE", play(3, 2, game.Across, "[CH]AT", 14))
	add(1, "QUIT", game.Event{Kind: game.Exchange, Action: game.Action{Exchanged: rack("Q")}, Count: 1})
	add(0, "E", game.Event{Kind: game.Exchange, Count: 3})
	b.Undo()
	add(0, "E", game.Event{Kind: game.Pass})
	add(1, "", play(2, 3, game.Down, "Bt", 2))
	add(1, "", game.Event{Kind: game.EndRack, Tiles: tiles("E"), Score: 2})
	const want = `#character-encoding UTF-8
#player1 Player___x__One Player > x: One
#player2 Player_2 Player 2
#lexicon Two lines
>Player___x__One: AET[CH] 4C [CH]AT +14 14
>Player_2: IQTU -Q +0 0
>Player___x__One: E - +0 14
>Player_2:  D3 B.t +2 2
>Player_2:  (E) +2 4
`
	if got := string(b.Bytes()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := describe(rules, mustReplay(t, want, rules).History.Now); got != "[BAt [CH]AT] 0:E [14 4] 0" {
		t.Errorf("reads back as %s", got)
	}
}

func TestNamesakesAreKeptApart(t *testing.T) {
	players := mustParse(t, string(New(smallRules(), smallRules().Start(2), []string{"Me", "Me"}, nil).Bytes())).Players
	if players[0] != (Player{"Me", "Me"}) || players[1] != (Player{"Me_2", "Me"}) {
		t.Errorf("players %v", players)
	}
}
