package picture

import (
	"fmt"
	"slices"
	"sync"

	"example.com/bestmove/internal/word/format/picture/glyph"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/game"
)

const (
	// shuffledGame is the one whose bonus squares may lie anywhere.
	shuffledGame = "wordfeud"
	// usualSize is the only one that is believed without a known layout. A smaller grid is rather a board zoomed in.
	usualSize = 15
)

var plain = game.Bonus{Letter: 1, Word: 1}

type knownLayout struct {
	game string
	*game.Layout
}

var knownLayouts = sync.OnceValue(func() (layouts []knownLayout) {
	for _, g := range preset.Games() {
		layouts = append(layouts, knownLayout{g.Name, builtInRules(g.Name, "").Layout})
	}
	return layouts
})

func builtInRules(gameName, language string) *game.Rules {
	found, err := preset.Find(gameName, language)
	if err != nil {
		panic(err) // the names are preset's own
	}
	rules, err := found.Rules()
	if err != nil {
		panic(err)
	}
	return rules
}

func knownSizes() (sizes []int) {
	for _, layout := range knownLayouts() {
		if !slices.Contains(sizes, layout.Rows) {
			sizes = append(sizes, layout.Rows)
		}
	}
	return sizes
}

// label names a bonus as glyph does.
func label(b game.Bonus) string {
	switch {
	case b.Word > 1:
		return fmt.Sprint(b.Word, "W")
	case b.Letter > 1:
		return fmt.Sprint(b.Letter, "L")
	}
	return ""
}

// A freeSquare is one without a tile. The centre is left out, as apps put what they like on it.
type freeSquare struct {
	cell
	game.Square
	// isPlain means that it has no label, and the usual colour.
	isPlain bool
}

func (s *Shot) freeSquares(tolerance int) (free []freeSquare) {
	bare := filter(s.cells, func(c cell) bool { return c.Face.Best() == "" })
	if len(bare) == 0 {
		return nil
	}
	usual := medianPaper(bare)
	for square, c := range s.squares {
		if !c.hasLetter() && square != s.centre() {
			free = append(free, freeSquare{c, square, c.Face.Best() == "" && alike(c.patch.Paper, usual, tolerance)})
		}
	}
	return free
}

func alike(a, b glyph.Colour, tolerance int) bool {
	return near(a[0], b[0], tolerance) && near(a[1], b[1], tolerance) && near(a[2], b[2], tolerance)
}

func (f freeSquare) fits(bonus game.Bonus) bool {
	if bonus == plain {
		return f.isPlain
	}
	return !f.isPlain && f.Face.Of("", label(bonus)) < sure
}

// recogniseGame matches the free squares to the built-in layouts, or else reads them one by one.
// Those that still do not fit may have something over them.
func (s *Shot) recogniseGame() {
	for _, tolerance := range []int{26, 10, 50} { // for most boards, for pale ones and for grained ones
		free := s.freeSquares(tolerance)
		fewest := len(filter(free, func(f freeSquare) bool { return !f.isPlain })) / 4
		try := func(name string, layout *game.Layout) bool {
			var odd []game.Square
			for _, f := range free {
				if !f.fits(layout.At(f.Square)) {
					odd = append(odd, f.Square)
				}
			}
			if len(odd) >= fewest {
				return false
			}
			s.Game, s.Layout, s.odd, fewest = name, layout, odd, len(odd)
			return true
		}
		for _, known := range knownLayouts() {
			if known.Rows == s.grid.size {
				try(known.game, known.Layout)
			}
		}
		if s.Layout == nil && s.grid.size == usualSize {
			s.Shuffled = try(shuffledGame, readLabels(free, tolerance))
		}
		if s.Layout != nil {
			return
		}
	}
}

// readLabels lets squares of one colour vote on their bonus.
func readLabels(free []freeSquare, tolerance int) *game.Layout {
	layout := game.NewLayout(usualSize, usualSize)
	marked := filter(free, func(f freeSquare) bool { return !f.isPlain })
	for _, f := range marked {
		peers := filter(marked, func(other freeSquare) bool { return alike(f.patch.Paper, other.patch.Paper, tolerance) })
		cost := func(b game.Bonus) (sum int) {
			for _, peer := range peers {
				sum += peer.Face.Of(label(b))
			}
			return sum
		}
		choices := []game.Bonus{plain}
		for times := 2; times <= 4; times++ {
			choices = append(choices, game.Bonus{Letter: times, Word: 1}, game.Bonus{Letter: 1, Word: times})
		}
		layout.Set(f.Square, slices.MinFunc(choices, func(a, b game.Bonus) int { return cost(a) - cost(b) }))
	}
	return layout
}
