package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/game"
)

func (s *Shot) warnings(rules *game.Rules, position Position) (warnings []string) {
	if s.Game == "" {
		warnings = append(warnings, "the bonus squares in the picture cannot be made out, so the game's are used: choose the right game (--game)")
	}
	if language := s.otherLanguage(&rules.TileSet); language != "" {
		warnings = append(warnings, fmt.Sprintf("the letters and values in the picture are those of the %s tiles, so choose that language (--language %[1]s)", language))
	}
	var doubts []string
	for _, doubt := range position.Doubts {
		where, what := "a tile of the rack", "empty"
		if doubt.Square != nil {
			where = doubt.Square.Position(game.Down)
		}
		if tile := doubt.Choices[0]; tile != game.NoTile {
			what = rules.Alphabet.Spell(tile)
		}
		doubts = append(doubts, where+" (read as "+what+")")
	}
	if len(doubts) > 0 {
		warnings = append(warnings, "unclear in the picture, so please check: "+strings.Join(doubts, ", "))
	}
	return warnings
}

func rackWarnings(rules *game.Rules, position Position) []string {
	unseen, _ := rules.Unseen(position.Board, game.NewRack(position.Rack...))
	switch held := len(position.Rack); {
	case held == 0:
		return []string{"no rack was found in the picture"}
	case held > rules.RackSize || held < rules.RackSize && len(unseen) > rules.RackSize:
		return []string{fmt.Sprintf("the rack in the picture has %d tiles, not %d; recall any that are not yet played", held, rules.RackSize)}
	}
	return nil
}

// otherLanguage names one whose tiles fit the picture far better than the set does.
func (s *Shot) otherLanguage(set *game.TileSet) (language string) {
	const leastGain = 3
	most := min(s.misfits(set)/3, s.misfits(set)-leastGain)
	for _, l := range preset.Languages() {
		if most < 0 {
			break
		}
		if n := s.misfits(&builtInRules(s.Game, l.Name).TileSet); n <= most {
			language, most = l.Name, n-1
		}
	}
	return language
}

// misfits counts the tiles whose letter and value are not those of any in the set.
func (s *Shot) misfits(set *game.TileSet) int {
	names := set.Alphabet.Names()
	return len(filter(s.tiles(), func(c cell) bool {
		i := slices.Index(names, c.Face.Best())
		return c.hasValue() && (i < 0 || c.Mark.Of(strconv.Itoa(set.Values[i+1])) >= sure)
	}))
}
