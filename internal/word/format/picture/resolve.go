package picture

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"example.com/bestmove/internal/word/format/picture/glyph"
	"example.com/bestmove/internal/word/game"
)

// What it costs a reading to go against what is usual.
const (
	wrongValue = 5 * glyph.Nat
	asBlank    = glyph.Nat / 2
	asZero     = 3 * glyph.Nat // a small 8 or 6 looks like a blank's 0
	notAWord   = 3 * glyph.Nat // the app may have another word list
	offColour  = 3 * glyph.Nat
	overused   = 4 * glyph.Nat
	alone      = 6 * glyph.Nat
	// hopeless is more than all of that can make up.
	hopeless = 12 * glyph.Nat
)

// A Position is a shot in the tiles of a game.
type Position struct {
	Board *game.Board
	// Rack is in the picture's order.
	Rack   []game.Tile
	Doubts []Doubt
	// RackWarnings say that tiles of the rack may have been missed.
	Warnings, RackWarnings []string
}

// A Doubt is a square, or a tile of the rack, that may be misread.
type Doubt struct {
	// Square is nil in the rack.
	Square *game.Square
	// Box is where it is in the picture, in pixels.
	Box image.Rectangle
	// Choices starts with the one taken. NoTile is among them if there may be none.
	Choices []game.Tile
}

type choice struct {
	tile game.Tile
	cost int
}

func byCost(a, b choice) int { return cmp.Compare(a.cost, b.cost) }

// A place is a cell with what it may hold, likeliest first.
type place struct {
	cell
	square   *game.Square // nil in the rack
	isPlain  bool         // by a known layout, so that it has no label
	isGround bool         // by its colour
	byLooks  []choice
	choices  []choice // in the light of the other places
}

type resolver struct {
	set         *game.TileSet
	isWord      func([]game.Tile) bool
	showsValues bool
	wrongValue  int
	board       *game.Board
	used        [game.TileKinds]int
}

// Resolve chooses the tiles. isWord may be nil.
func (s *Shot) Resolve(rules *game.Rules, isWord func([]game.Tile) bool) Position {
	tiles := s.tiles()
	valued := filter(tiles, cell.hasValue)
	r := resolver{
		set: &rules.TileSet, isWord: isWord, board: game.NewBoard(s.grid.size, s.grid.size),
		showsValues: 2*len(valued) > len(tiles),
	}
	if 10*s.misfits(r.set) < len(tiles) { // else the app has another tile set, and values say nothing of letters
		r.wrongValue = wrongValue
	}
	var places []*place
	ground := filter(s.cells, func(c cell) bool { return c.Face.Of(glyph.Letters...) >= sure })
	for square, c := range s.squares {
		places = append(places, &place{
			cell: c, square: &square,
			isPlain:  s.Game != "" && !s.Shuffled && s.Layout.At(square) == plain && square != s.centre(),
			isGround: c.sharesPaper(ground, 8) && !c.sharesPaper(valued, 24),
		})
	}
	for _, c := range s.rack {
		places = append(places, &place{cell: c})
	}
	for _, p := range places {
		p.byLooks = r.byLooks(p)
		r.put(p, p.byLooks)
	}
	for range 2 { // the second pass sees what the first has mended
		for _, p := range places {
			r.reconsider(p, p.square != nil && *p.square == s.centre())
		}
	}

	position := Position{Board: r.board}
	for _, p := range places {
		if p.square == nil {
			position.Rack = append(position.Rack, p.choices[0].tile)
		}
		if r.isInDoubt(p) || p.square != nil && slices.Contains(s.odd, *p.square) {
			doubt := Doubt{Square: p.square, Box: inPixels(p.box)}
			for _, c := range p.choices[:min(len(p.choices), 4)] {
				doubt.Choices = append(doubt.Choices, c.tile)
			}
			position.Doubts = append(position.Doubts, doubt)
		}
	}
	position.Warnings, position.RackWarnings = s.warnings(rules, position), rackWarnings(rules, position)
	return position
}

func (s *Shot) tiles() []cell { return filter(slices.Concat(s.cells, s.rack), cell.hasLetter) }

// byLooks weighs what a place may hold by its face and its mark alone.
func (r *resolver) byLooks(p *place) []choice {
	empty := p.Face.Of(noLetter...)
	if p.isPlain {
		empty = p.Face.Of("")
	}
	if p.isGround {
		empty -= offColour
	}
	choices := []choice{{game.NoTile, empty + min(p.Mark.Of(""), sure)}}
	if p.square == nil {
		choices = []choice{{game.Blank, p.Face.Of("", "?") + min(p.Mark.Of("", "0"), sure)}}
	}
	for i, name := range r.set.Alphabet.Names() {
		letter, face := game.Tile(i+1), p.Face.Of(name)
		natural, blank := p.Mark.Of(""), p.Mark.Of(glyph.Disc)
		if r.showsValues {
			natural = min(p.Mark.Of(strconv.Itoa(r.set.Values[letter])), p.Mark.Of(anyValue...)+r.wrongValue)
			blank = min(p.Mark.Of("", glyph.Disc), p.Mark.Of("0")+asZero)
		}
		choices = append(choices, choice{letter, face + natural})
		if p.square != nil {
			choices = append(choices, choice{game.Blank | letter, face + blank + asBlank})
		}
	}
	slices.SortStableFunc(choices, byCost)
	return filter(choices, func(c choice) bool { return c.cost < choices[0].cost+hopeless })
}

// reconsider weighs a place's choices against the words that they make and the tiles that are left.
func (r *resolver) reconsider(p *place, isCentre bool) {
	choices := slices.Clone(p.byLooks)
	if isCentre && !r.board.Touches(*p.square) { // no play has one tile, so this is the app's emblem
		choices = []choice{{tile: game.NoTile}}
	}
	for i, c := range choices {
		r.put(p, []choice{c})
		if c.tile != game.NoTile && r.used[c.tile.InRack()] > r.set.Counts[c.tile.InRack()] {
			choices[i].cost += overused
		}
		if c.tile != game.NoTile && p.square != nil {
			choices[i].cost += r.costOfWords(*p.square)
		}
	}
	slices.SortStableFunc(choices, byCost)
	r.put(p, choices)
}

func (r *resolver) costOfWords(square game.Square) (cost int) {
	if !r.board.Touches(square) {
		return alone
	}
	for _, direction := range []game.Direction{game.Across, game.Down} {
		if word := r.board.WordAt(square, direction).Tiles; len(word) > 1 && r.isWord != nil && !r.isWord(word) {
			cost = notAWord
		}
	}
	return cost
}

// put takes the first of the choices.
func (r *resolver) put(p *place, choices []choice) {
	if p.choices != nil {
		r.used[p.choices[0].tile.InRack()]--
	}
	p.choices = choices
	r.used[choices[0].tile.InRack()]++
	if p.square != nil {
		r.board.Set(*p.square, choices[0].tile)
	}
}

// isInDoubt holds if another choice comes close, or if the one taken is not what the place looks like.
func (r *resolver) isInDoubt(p *place) bool {
	best := p.choices[0]
	if len(p.choices) > 1 && p.choices[1].cost-best.cost < sure {
		return true
	}
	if best.tile == game.NoTile {
		return p.hasLetter() && !p.isGround && len(p.choices) > 1 // an emblem has no other choice
	}
	letter := best.tile.Letter()
	return letter != game.NoTile && p.Face.Of(r.set.Alphabet.Name(letter)) >= sure
}
