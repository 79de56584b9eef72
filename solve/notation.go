package solve

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// parseAction reads "8D PApER", "exchange QUV" or "pass", and holds it to the rules. It does not look a
// play up among the legal ones, as their list leaves out mirrored openings and cannot say what is wrong.
func (p *Position) parseAction(text string) (game.Action, error) {
	words, release, err := p.game.parts.Lexicon()
	if err != nil {
		return game.Action{}, err
	}
	defer release()
	action, err := p.readAction(text)
	if err == nil {
		err = p.view.Check(action, words)
	}
	return action, illegal(text, err)
}

// parseMove is parseAction for a play.
func (p *Position) parseMove(text string) (game.Move, error) {
	if kind, _ := cutAction(text); kind != game.Play {
		return game.Move{}, fault.Input("%q lays no tile: only the win strategy weighs exchanges and passing", text)
	}
	action, err := p.parseAction(text)
	return action.Move, err
}

func illegal(text string, cause error) error {
	if cause == nil {
		return nil
	}
	noun := "move"
	if kind, _ := cutAction(text); kind == game.Exchange {
		noun = kind.String()
	}
	return fault.Input("%s is not a legal %s: %w", textfile.Quote(text), noun, cause)
}

// cutAction tells the kind of an action by its first word, or by a dash as in GCG, and gives the tiles of an exchange.
func cutAction(text string) (kind game.Kind, tiles string) {
	text = strings.TrimSpace(text)
	word, rest, _ := strings.Cut(text, " ")
	switch word = strings.ToLower(word); {
	case text == "-" || word == "pass" && rest == "":
		return game.Pass, ""
	case strings.HasPrefix(text, "-"):
		return game.Exchange, strings.TrimSpace(text[1:])
	case slices.Contains([]string{"exchange", "exch", "swap"}, word):
		return game.Exchange, strings.TrimSpace(rest)
	}
	return game.Play, ""
}

func (p *Position) readAction(text string) (action game.Action, err error) {
	switch kind, tiles := cutAction(text); kind {
	case game.Play:
		action.Move, err = p.readMove(text)
	case game.Exchange:
		if action.Exchanged, err = p.game.parts.Speller().Rack(tiles); tiles == "" {
			err = errors.New(`name the tiles to put back, like "exchange QUV"`)
		}
	}
	return action, err
}

func (p *Position) readMove(text string) (game.Move, error) {
	fields := strings.Fields(text)
	if len(fields) != 2 {
		return game.Move{}, errors.New(`write a position and a word, like "8H WORD" across or "H8 WORD" down`)
	}
	word, err := p.game.parts.Speller().Play(fields[0], fields[1])
	if err != nil {
		return game.Move{}, err
	}
	move, err := p.rules.Lay(p.view.Board, word)
	if err != nil {
		return move, err
	}
	// A word typed wholly in lower case, and not made of blanks, is ordinary tiles.
	if _, held := p.view.Rack.Without(move.Tiles()); !held && !slices.ContainsFunc(word.Tiles, func(t game.Tile) bool { return t != game.NoTile && !t.IsBlank() }) {
		for i, tile := range word.Tiles {
			word.Tiles[i] = tile.Letter()
		}
		move, _ = p.rules.Lay(p.view.Board, word) // it fits as before
	}
	if len(p.view.Board.MainWord(move).Tiles) != len(word.Tiles) {
		position, whole := p.rules.Notation(p.view.Board, move)
		return move, fmt.Errorf("with the tiles next to it, it reads %s %s", position, whole)
	}
	return p.view.Board.Oriented(move), nil
}
