package solve

import (
	"cmp"
	"strconv"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/game"
)

// A Record is a whole game. To look at one of its positions, give [Game.Position] the file and a turn.
type Record struct {
	Players []string `json:"players"`
	// Turns is the plays, passes and exchanges; turn 1 comes first.
	Turns []Turn `json:"turns"`
	// Scores is each player's at the end of the record, and Next the player then on turn.
	Scores []int64 `json:"scores"`
	Next   int     `json:"next"`
	// Racks is as much as has been told of each player's tiles, until those are counted. Over says that the game has ended.
	Racks []string `json:"racks"`
	Over  bool     `json:"over"`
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
	// Exchanged is the tiles put back or, if they are not known, their number.
	Exchanged string `json:"exchanged,omitempty"`
	// Score is the turn's, and Total the player's with it.
	Score int64 `json:"score"`
	Total int64 `json:"total"`
	// Withdrawn marks a play that was then challenged off.
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// Record reads a game in the GCG format, and checks its scores against the rules.
func (g *Game) Record(file File) (Record, error) {
	played, err := g.replay(file)
	if err != nil {
		return Record{}, err
	}
	return describeRecord(played), nil
}

func describeRecord(played *gcg.Game) Record {
	history := &played.History
	record := Record{Turns: []Turn{}, Next: history.Now.Player, Notes: appendNotes([]Note{}, true, played.Warnings...), GCG: played.Bytes()}
	record.Over, record.Racks = history.CheckOpen() != nil, make([]string, len(played.Players))
	for seat, player := range played.Players {
		if !history.Settled() {
			record.Racks[seat] = spell(history.Rules, history.Now.Seats[seat].Rack)
		}
		record.Players = append(record.Players, cmp.Or(player.Name, player.Nick))
		record.Scores = append(record.Scores, history.Now.Seats[seat].Score)
	}
	for _, event := range history.Turns() {
		action := describeEvent(history.Rules, event)
		record.Turns = append(record.Turns, Turn{
			Player: event.Player, Rack: spell(history.Rules, event.Rack()), Kind: action.Kind, Position: action.Position, Word: action.Word,
			Exchanged: action.Exchanged, Score: event.Score, Total: event.Total, Withdrawn: event.Withdrawn,
		})
	}
	return record
}

func describeEvent(rules *game.Rules, event game.Event) Action {
	if event.Kind == game.Exchange && event.Exchanged.Len() == 0 {
		return Action{Kind: event.Kind.String(), Exchanged: strconv.Itoa(event.Count)}
	}
	return describeAction(&game.View{Rules: rules, Board: event.Before.Board, Rack: event.Rack()}, event.Action)
}

func (g *Game) replay(file File) (*gcg.Game, error) {
	parsed, err := gcg.Parse(textfile.File(file))
	if err != nil {
		return nil, err
	}
	return parsed.Replay(g.parts.Rules())
}
