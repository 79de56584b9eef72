package solve

import (
	"cmp"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/gcg"
)

// A Record is a whole game. To look at one of its positions, give [Game.Position] the file and a turn.
type Record struct {
	Players []string `json:"players"`
	// Turns is the plays, passes and exchanges; turn 1 comes first.
	Turns []Turn `json:"turns"`
	// Notes tells where the record disagrees with the rules or with itself.
	Notes []Note `json:"notes"`
	// GCG is the record written again, with nothing lost.
	GCG []byte `json:"gcg"`
}

// A Turn is what one player did.
type Turn struct {
	// Player is an index into Record.Players.
	Player int `json:"player"`
	// Rack is as much of it as was recorded.
	Rack string `json:"rack"`
	// Kind is "play", "pass" or "exchange". Only a play has a Position and a Word.
	Kind     string `json:"kind"`
	Position string `json:"position,omitempty"`
	Word     string `json:"word,omitempty"`
	Score    int64  `json:"score"`
	// Withdrawn marks a play that was then challenged off.
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// Record reads a game in the GCG format, and checks its scores against the rules.
func (g *Game) Record(file File) (Record, error) {
	parsed, played, err := g.replay(file)
	if err != nil {
		return Record{}, err
	}
	record := Record{Players: []string{}, Turns: []Turn{}, Notes: appendNotes([]Note{}, true, played.Warnings...), GCG: parsed.Bytes()}
	for _, player := range played.Players {
		record.Players = append(record.Players, cmp.Or(player.Name, player.Nick))
	}
	rules := g.parts().Rules()
	for _, event := range played.Turns() {
		turn := Turn{
			Player:    event.Player,
			Rack:      rules.Alphabet.Spell(event.Rack.Tiles()...),
			Kind:      event.Kind.String(),
			Score:     event.Recorded,
			Withdrawn: event.Withdrawn,
		}
		if event.Kind == gcg.Play {
			turn.Position, turn.Word = rules.Notation(event.Board, event.Move)
		}
		record.Turns = append(record.Turns, turn)
	}
	return record, nil
}

func (g *Game) replay(file File) (*gcg.Record, *gcg.Game, error) {
	parsed, err := gcg.Parse(textfile.File(file))
	if err != nil {
		return nil, nil, err
	}
	played, err := parsed.Replay(g.parts().Rules())
	return parsed, played, err
}
