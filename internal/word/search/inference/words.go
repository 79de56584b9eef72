package inference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/deals"
)

// Describe says in plain words what the opponent probably kept, or is "" if nothing was inferred.
func Describe(v *game.View, kept []deals.Holding) string {
	if len(kept) < 2 {
		return ""
	}
	const most, telling = 3, 0.07 // tiles named each way, and the change in chance that is worth naming
	odds := tileOdds(v, kept)
	var likely, unlikely []string
	for _, o := range odds {
		if o.inferred-o.drawn > telling && len(likely) < most {
			likely = append(likely, fmt.Sprintf("%s (%.0f%%, against %.0f%% by chance)", v.Rules.Alphabet.Spell(o.tile), 100*o.inferred, 100*o.drawn))
		}
	}
	for _, o := range slices.Backward(odds) {
		if o.drawn-o.inferred > telling && o.inferred < o.drawn/2 && len(unlikely) < most {
			unlikely = append(unlikely, v.Rules.Alphabet.Spell(o.tile))
		}
	}
	text := "The opponent kept " + textfile.Plural(kept[0].Tiles.Len(), "tile")
	if len(likely) > 0 {
		text += ", more likely " + strings.Join(likely, ", ")
	}
	if len(unlikely) > 0 {
		text += ", and probably no " + strings.Join(unlikely, " or ")
	}
	if len(likely)+len(unlikely) == 0 {
		text += ", of which the last turn tells little"
	}
	return text + "."
}

// odds is the chance that a leave has a tile: by inference, and by the luck of the draw alone.
type odds struct {
	tile            game.Tile
	inferred, drawn float64
}

// tileOdds covers the tiles that are not known, those that inference favours first.
func tileOdds(v *game.View, kept []deals.Holding) (all []odds) {
	pool, _ := game.Remove(v.Unseen, v.Known.Tiles())
	for _, tile := range slices.Compact(slices.Clone(pool)) {
		if slices.Contains(v.Known.Tiles(), tile) {
			continue
		}
		var with, total float64
		for _, leave := range kept {
			if total += leave.Weight; slices.Contains(leave.Tiles.Tiles(), tile) {
				with += leave.Weight
			}
		}
		others, none := len(slices.DeleteFunc(slices.Clone(pool), func(t game.Tile) bool { return t == tile })), 1.0
		for drawn := range kept[0].Tiles.Len() - v.Known.Len() {
			none *= float64(max(others-drawn, 0)) / float64(len(pool)-drawn)
		}
		all = append(all, odds{tile, with / total, 1 - none})
	}
	slices.SortStableFunc(all, func(a, b odds) int { return cmp.Compare(b.inferred-b.drawn, a.inferred-a.drawn) })
	return all
}
