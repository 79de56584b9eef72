package api

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/solve"
)

// An attempt is a turn as the user gives it: an action by name, or tiles laid on the board.
type attempt struct {
	Action string            `json:"action"`
	Tiles  []solve.Placement `json:"tiles"`
	// Strict refuses words that the list lacks. In a real game they may stand.
	Strict bool `json:"strict"`
}

// An outcome is the action that an attempt amounts to, or the problem with it.
type outcome struct {
	Action string `json:"action"`
	Score  int64  `json:"score"`
	// Leave is nil unless the rack is known and the words are in the list.
	Leave   *string `json:"leave"`
	Problem string  `json:"problem,omitempty"`
}

func (t attempt) take(table *solve.Table) *outcome {
	before, action := table.Position(), t.Action
	var err error
	if len(t.Tiles) > 0 {
		action, err = spellPlay(before.State(), t.Tiles)
	}
	turns, checked := len(table.Record().Turns), unchecked(action)
	if t.Strict {
		checked = action
	}
	if err == nil {
		err = table.Play(checked)
	}
	if err != nil {
		return &outcome{Problem: regexp.MustCompile(`^".*" is not a legal \w+: |; if it stood.*`).ReplaceAllString(err.Error(), "")}
	}
	result := &outcome{Action: action}
	if taken := table.Record().Turns[turns:]; len(taken) > 0 { // a withdrawal is no turn
		result.Action, result.Score = actionOf(taken[0]), taken[0].Score
	}
	if after, err := before.Play(result.Action); err == nil {
		result.Leave = new(after.State().Rack)
	}
	return result
}

// spellPlay names the word that the new tiles make with those on the board.
func spellPlay(state solve.State, tiles []solve.Placement) (string, error) {
	laid := map[game.Square]string{}
	for _, tile := range withBlanks(splitTiles(state.Rack), tiles) {
		laid[game.Square{Row: tile.Row, Col: tile.Column}] = tile.Tile
	}
	at := func(s game.Square) string {
		if s.Row < 0 || s.Row >= len(state.Board) || s.Col < 0 || s.Col >= len(state.Board[s.Row]) {
			return ""
		}
		return cmp.Or(laid[s], state.Board[s.Row][s.Col])
	}
	for _, direction := range []game.Direction{game.Across, game.Down} {
		start := game.Square{Row: tiles[0].Row, Col: tiles[0].Column}
		for at(start.Step(direction, -1)) != "" {
			start = start.Step(direction, -1)
		}
		var word []string
		covered := 0
		for square := start; at(square) != ""; square = square.Step(direction, 1) {
			word = append(word, "["+at(square)+"]")
			if laid[square] != "" {
				covered++
			}
		}
		if covered == len(laid) && (len(word) > 1 || direction == game.Down) {
			return start.Position(direction) + " " + strings.Join(word, ""), nil
		}
	}
	return "", errors.New("the new tiles must lie in one line, without gaps")
}

// withBlanks lets the rack's blanks stand for the letters that it lacks.
func withBlanks(rack []string, tiles []solve.Placement) []solve.Placement {
	take := func(tile string) bool {
		i := slices.Index(rack, tile)
		if i >= 0 {
			rack = slices.Delete(rack, i, i+1)
		}
		return i >= 0
	}
	marked := slices.Clone(tiles)
	for i, tile := range tiles {
		if take(tile.Tile) {
			continue
		}
		if !take(game.BlankMark) {
			return tiles // the rack is wrong, or not whole
		}
		marked[i].Tile = strings.TrimSuffix(tile.Tile, game.BlankMark) + game.BlankMark
	}
	return marked
}

var tilePattern = regexp.MustCompile(`\[[^\]]+\]|\PM\pM*`)

// splitTiles takes "A[CH]?" apart.
func splitTiles(text string) []string {
	tiles := tilePattern.FindAllString(text, -1)
	for i, tile := range tiles {
		tiles[i] = strings.Trim(tile, "[]")
	}
	return tiles
}
