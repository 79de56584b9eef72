package leave

import (
	"cmp"
	"math"
	"slices"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/wordgraph"
	"example.com/bestmove/internal/word/game"
)

// readKLV reads the leaves of wolges, MAGPIE and Macondo, less any with a tile that the game lacks.
func readKLV(file textfile.File, rules *game.Rules, numbered []string) (*Table, error) {
	graph, values, err := wordgraph.ReadKLV(file.Data)
	if err != nil {
		return nil, file.Errorf(0, "%w", err)
	}
	leaves, err := graph.In(rules.Alphabet, numbered)
	if err != nil {
		return nil, file.Errorf(0, "%w", err)
	}
	numbering, rows := NewNumbering(rules.Alphabet.Size()), make([]listed, 0, len(values))
	for tiles := range leaves {
		points := values[0]
		if values = values[1:]; !(math.Abs(points) <= MaxValue/Point) { // also if it is no number
			return nil, file.Errorf(0, "the file is damaged: a leave has the value %g", points)
		}
		if len(tiles) <= min(numbering.Longest(), game.MaxRack) && !slices.Contains(tiles, game.NoTile) {
			rows = append(rows, listed{Term: Term{numbering.Number(game.NewRack(tiles...)), int32(math.Round(points * Point))}})
		}
	}
	if len(rows) == 0 {
		return nil, file.Errorf(0, "there are no leaves here for these tiles")
	}
	slices.SortFunc(rows, func(a, b listed) int { return cmp.Compare(a.Group, b.Group) })
	return weigh(OriginOf(rules, nil), slices.CompactFunc(rows, func(a, b listed) bool { return a.Group == b.Group })), nil
}
