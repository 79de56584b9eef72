package mockup

import (
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
)

// A BlankStyle is how a played blank differs from other tiles.
type BlankStyle int

// The ways to show a blank.
const (
	NoValue BlankStyle = iota
	Zero
	Disc
	Slanted
)

// A Style is the look of one imaginary app. Lengths are shares of a square's side.
type Style struct {
	Blanks BlankStyle
	// Labels spells 2, 3, 4, letter and word. Without them bonus squares are only coloured.
	Labels []string

	random                           *rand.Rand
	letterFont, valueFont, labelFont *Font
	page, lines, plain               color.RGBA
	bonus                            map[string]paint
	tile, fresh, disc                paint
	gap, radius, tileGap, tileRadius float64
	gloss, sunken, ghost, border     float64
	labelHeight                      float64
	letterHeight, valueHeight        float64
	letterAt, valueAt                Point   // from the middle; valueAt is the value's outer corner
	grain, tileGrain                 float64 // in levels of brightness
	stretch, accented, valueOpacity  float64
	discSize, discRadius, discTurn   float64
}

type paint struct{ paper, ink color.RGBA }

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
	// spellings are those of English, Dutch, Swedish, German, French and Spanish boards.
	spellings = []string{"2 3 4 L W", "2 3 4 L W", "D T Q L W", "D T Q L W", "D T Q B O", "2 3 4 B W", "D T Q L M", "D T C L P"}
)

// NewStyle makes up a look.
func NewStyle(random *rand.Rand, fonts []*Font) *Style {
	s := &Style{random: random, bonus: map[string]paint{}}
	s.letterFont, s.labelFont = pick(s, fonts...), pick(s, fonts...)
	s.valueFont = pick(s, s.letterFont, s.labelFont)
	s.Blanks = pick(s, NoValue, NoValue, Zero, Zero, Disc, Disc, Slanted)
	if s.chance(0.8) {
		s.Labels = strings.Fields(pick(s, spellings...))
	}
	s.chooseColours()
	s.gap, s.radius = s.between(0.03, 0.12), s.sometimes(0.7, 0.25)
	s.tileGap, s.tileRadius = pick(s, s.gap, s.gap, 0, -0.02), pick(s, s.radius, s.sometimes(0.7, 0.25))
	s.gloss, s.sunken, s.ghost, s.border = s.sometimes(0.4, 0.25), s.sometimes(0.3, 0.3), s.sometimes(0.4, 0.3), s.sometimes(0.3, 0.05)
	s.labelHeight, s.stretch, s.accented, s.valueOpacity = s.between(0.22, 0.44), s.between(0.85, 1.1), s.between(0.75, 1), s.between(0.65, 1)
	s.discSize, s.discRadius, s.discTurn = s.between(0.62, 0.88), pick(s, 0.5, 0.5, 0.5, 0.12), pick(s, 0, s.between(-0.4, 0.4), s.between(-0.35, -0.1))
	s.grain, s.tileGrain = s.sometimes(0.3, 30), s.sometimes(0.2, 0.2)*math.Abs(luma(s.tile.ink)-luma(s.tile.paper))
	for {
		if s.placeLettering() {
			return s
		}
	}
}

func (s *Style) chooseColours() {
	s.plain = mix(s.colour(), pick(s, black, white), s.between(0.7, 0.95))
	s.lines = s.shadeOf(s.plain, s.between(12, 60))
	s.page = pick(s, s.lines, s.lines, s.shadeOf(s.plain, s.between(12, 90)))
	pale := s.sometimes(0.3, 0.8)
	for _, bonus := range []string{"2L", "3L", "4L", "2W", "3W", "4W"} {
		s.bonus[bonus] = s.inked(mix(s.against(s.plain, 40), s.plain, pale))
	}
	s.tile = s.inked(s.against(s.page, 50))
	s.fresh = s.inked(pick(s, s.tile.paper, s.colour()))
	s.disc = paint{s.against(s.tile.paper, 60), s.tile.paper}
	if s.chance(0.4) { // a faint disc, under a letter in its own ink
		s.disc.paper = s.shadeOf(s.tile.paper, s.between(15, 70))
		s.disc.ink = s.against(s.disc.paper, 60)
	}
}

// placeLettering tries a size and place for the letter and its value, and reports whether they keep apart.
func (s *Style) placeLettering() bool {
	corner, edge := Point{1, pick(s, -1.0, 1)}, min(0.47, 0.5-s.tileGap/2-s.border/2-s.tileRadius/6)
	if s.chance(0.08) {
		corner.X = -1
	}
	letter, value := Point{s.between(-0.16, 0.03), s.between(-0.15, 0.08)}, Point{s.between(0.33, edge), s.between(0.33, edge)}
	s.letterHeight, s.valueHeight = s.between(0.34, 0.68), s.between(0.14, 0.27)
	s.letterAt, s.valueAt = Point{corner.X * letter.X, corner.Y * letter.Y}, Point{corner.X * value.X, corner.Y * value.Y}
	beside := letter.X+0.38*s.letterHeight < value.X-0.7*s.valueHeight
	below := letter.Y+0.5*s.letterHeight < value.Y-s.valueHeight
	return (beside || below) && s.letterHeight/2-letter.Y < 0.42
}

func (s *Style) colour() color.RGBA {
	channel := func() uint8 { return uint8(s.random.IntN(256)) }
	return mix(color.RGBA{channel(), channel(), channel(), 255}, pick(s, black, white, white), s.sometimes(0.6, 1))
}

// against is a colour whose brightness differs from another's by at least so much.
func (s *Style) against(other color.RGBA, contrast float64) color.RGBA {
	for {
		if c := pick(s, s.colour(), s.colour(), s.colour(), s.colour(), black, white); math.Abs(luma(c)-luma(other)) >= contrast {
			return c
		}
	}
}

func (s *Style) shadeOf(c color.RGBA, contrast float64) color.RGBA {
	if luma(c) > contrast && (luma(c) > 255-contrast || s.chance(0.5)) {
		return mix(c, black, contrast/luma(c))
	}
	return mix(c, white, contrast/(255-luma(c)))
}

func (s *Style) inked(paper color.RGBA) paint {
	return paint{paper, s.against(paper, pick(s, 45.0, 90, 120))}
}

func luma(c color.RGBA) float64 { return (2*float64(c.R) + 5*float64(c.G) + float64(c.B)) / 8 }

func (s *Style) chance(p float64) bool { return s.random.Float64() < p }

func (s *Style) between(low, high float64) float64 { return low + (high-low)*s.random.Float64() }

// sometimes is 0, or with chance p up to most.
func (s *Style) sometimes(p, most float64) float64 {
	if s.chance(p) {
		return s.between(0, most)
	}
	return 0
}

func pick[T any](s *Style, choices ...T) T { return choices[s.random.IntN(len(choices))] }
