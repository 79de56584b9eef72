package solve

import (
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/rollout"
)

const (
	kindPlay     = "play"
	kindExchange = "exchange"
	kindPass     = "pass"
)

// An Action is a play, an exchange or a pass.
type Action struct {
	// Kind is "play", "exchange" or "pass". Only a play has a Position and a Word.
	Kind string `json:"kind"`
	Move
	// Exchanged is the tiles put back in the bag.
	Exchanged string `json:"exchanged,omitempty"`
}

// String names the action as WinOptions.Only takes it: "8D PApER", "exchange QUV" or "pass".
func (a Action) String() string {
	if a.Kind == kindPlay {
		return a.Move.String()
	}
	return strings.TrimSpace(a.Kind + " " + a.Exchanged)
}

func (p *Position) action(move game.Move, exchanged game.Rack) Action {
	if !move.IsPass() {
		return Action{Kind: kindPlay, Move: p.describe(move)}
	}
	kept, _ := p.rack.Without(exchanged.Tiles())
	action := Action{Kind: kindExchange, Move: Move{Leave: p.spell(kept)}, Exchanged: p.spell(exchanged)}
	if exchanged.Len() == 0 {
		action.Kind = kindPass
	}
	return action
}

// cutAction tells the kind of an action by its first word, or by a dash as in GCG, and gives the tiles of an exchange.
func cutAction(text string) (kind, tiles string) {
	text = strings.TrimSpace(text)
	word, rest, _ := strings.Cut(text, " ")
	switch word = strings.ToLower(word); {
	case text == "-" || word == kindPass && rest == "":
		return kindPass, ""
	case strings.HasPrefix(text, "-"):
		return kindExchange, strings.TrimSpace(text[1:])
	case slices.Contains([]string{kindExchange, "exch", "swap"}, word):
		return kindExchange, strings.TrimSpace(rest)
	}
	return kindPlay, ""
}

// parseTurns reads actions, holds them to the rules and leaves out repeats.
func (p *Position) parseTurns(judge *rollout.Judge, texts []string) (turns []leave.Turn, err error) {
	at := p.forJudge()
	for _, text := range texts {
		var move game.Move
		var exchanged game.Rack
		switch kind, tiles := cutAction(text); kind {
		case kindPlay:
			move, err = p.parseMove(text)
		case kindExchange:
			if exchanged, err = p.parseExchange(judge, tiles); err != nil {
				err = fault.Input("%s is not a legal exchange: %w", textfile.Quote(text), err)
			}
		}
		if err != nil {
			return nil, err
		}
		if turn := judge.Turn(at, move, exchanged); !slices.Contains(turns, turn) {
			turns = append(turns, turn)
		}
	}
	return turns, nil
}

func (p *Position) parseExchange(judge *rollout.Judge, text string) (game.Rack, error) {
	tiles, err := p.game.parts().Speller().Rack(text)
	_, held := p.rack.Without(tiles.Tiles())
	switch at := p.forJudge(); {
	case err != nil:
		return tiles, err
	case tiles.Len() == 0:
		return tiles, fault.Input(`name the tiles to put back, like "exchange QUV"`)
	case !held:
		return tiles, fault.Input("the rack %s does not hold %s", p.spell(p.rack), p.spell(tiles))
	case !judge.MayExchange(at):
		return tiles, fault.Input("the bag must hold at least %d tiles, and it has %d", p.rules.RackSize, judge.Bag(at))
	}
	return tiles, nil
}
