package picture

import (
	"cmp"
	"image"
	"slices"

	"example.com/bestmove/internal/word/format/picture/glyph"
	"example.com/bestmove/internal/word/game"
)

// smallestSquare is the side below which letters cannot be told apart.
const smallestSquare = 14 * glyph.Pixel

// A comb is evenly spaced lines, with how well edges bear it out.
type comb struct{ first, pitch, score int }

func (c comb) at(line int) int { return c.first + line*c.pitch }

// A grid is where the squares of a board lie.
type grid struct {
	x, y comb
	size int
}

func (g grid) box(s game.Square) image.Rectangle {
	return image.Rect(g.x.at(s.Col), g.y.at(s.Row), g.x.at(s.Col+1), g.y.at(s.Row+1))
}

func (g grid) frame() image.Rectangle {
	return image.Rect(g.x.first, g.y.first, g.x.at(g.size), g.y.at(g.size))
}

// A gridFinder looks for a board by the period of its edges.
type gridFinder struct{ upright, level rulings }

func newGridFinder(p *plane) gridFinder { return gridFinder{p.transposed().rulings(), p.rulings()} }

// find gives the likeliest grid of one of the sizes, with size 0 if there is none.
// It also counts the most squares that it saw on any one lattice.
func (f gridFinder) find(sizes []int) (best grid, squares int) {
	const teeth, tries = 9, 6
	unit := f.level.unit
	width, height := f.level.length*unit, f.level.lines*unit
	guesses := combs(f.upright.profile(0, height), unit, teeth, max(smallestSquare, 10*unit), min(width, height)/teeth)
	bestMerit := 0
	for _, x := range guesses[:min(tries, len(guesses))] {
		// Each axis is clearer within the stretch that the other has found. Squares may be a little oblong.
		level := f.level.profile(x.first, x.at(teeth-1))
		ys := combs(level, unit, teeth, x.pitch*93/100, x.pitch*107/100)
		if len(ys) == 0 {
			continue
		}
		upright := f.upright.profile(ys[0].first, ys[0].at(teeth-1))
		g, sides, seen := f.bestWindow(lengthen(x, upright, unit).within(width), lengthen(ys[0], level, unit).within(height), sizes)
		squares = max(squares, seen)
		// On a grained board any lattice has sides, so the comb's score counts too.
		if merit := x.score * sides / max(g.size*g.size, 1); merit > bestMerit {
			best, bestMerit = g, merit
		}
	}
	if best.size > 0 {
		frame := best.frame()
		best.x = refineInner(best.x, f.upright.profile(frame.Min.Y, frame.Max.Y), unit, best.size)
		best.y = refineInner(best.y, f.level.profile(frame.Min.X, frame.Max.X), unit, best.size)
	}
	return best, squares
}

// A span is a comb extended to all the squares that nearly fit in the picture.
type span struct {
	comb
	squares int
}

func (c comb) within(length int) span {
	slack := c.pitch / 4
	c.first = (c.first+slack)%c.pitch - slack
	return span{c, (length + slack - c.first) / c.pitch}
}

// bestWindow is the part of a lattice whose squares have the most sides, less two for each.
func (f gridFinder) bestWindow(x, y span, sizes []int) (best grid, bestScore, squares int) {
	lattice := grid{x: x.comb, y: y.comb}
	stride := x.squares + 1
	sums := make([]int, (y.squares+1)*stride) // a summed-area table
	for row := range y.squares {
		for col := range x.squares {
			sides := f.sides(lattice.box(game.Square{Row: row, Col: col}))
			squares += sides / 4
			at := row*stride + col
			sums[at+stride+1] = sides - 2 + sums[at+stride] + sums[at+1] - sums[at]
		}
	}
	for _, size := range sizes {
		for row := range y.squares - size + 1 {
			for col := range x.squares - size + 1 {
				at := row*stride + col
				if score := sums[at+size*stride+size] - sums[at+size*stride] - sums[at+size] + sums[at]; score > bestScore {
					best, bestScore = grid{comb{first: x.at(col), pitch: x.pitch}, comb{first: y.at(row), pitch: y.pitch}, size}, score
				}
			}
		}
	}
	return best, bestScore, squares
}

func (f gridFinder) sides(box image.Rectangle) (sides int) {
	for _, corner := range []image.Point{box.Min, box.Max} {
		if f.upright.hasSide(corner.X, box.Min.Y, box.Dy()) {
			sides++
		}
		if f.level.hasSide(corner.Y, box.Min.X, box.Dx()) {
			sides++
		}
	}
	return sides
}

// combs lists the best comb of each distinct pitch in a range, best first.
func combs(profile []int, unit, teeth, least, most int) (distinct []comb) {
	var all []comb
	for pitch := least; pitch <= most; pitch += pitch / 250 {
		if c := bestComb(profile, unit, teeth, pitch, 0, len(profile)*unit); c.score > 0 {
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, func(a, b comb) int { return cmp.Compare(b.score, a.score) })
	for _, c := range all {
		if !slices.ContainsFunc(distinct, func(d comb) bool { return near(c.pitch, d.pitch, d.pitch/16) }) {
			distinct = append(distinct, c)
		}
	}
	return distinct
}

// refine stretches a comb a little, and moves its start by up to so much. It stays as it is if nothing fits.
func refine(c comb, profile []int, unit, teeth, reach int) comb {
	best := comb{first: c.first, pitch: c.pitch}
	for pitch := c.pitch * 97 / 100; pitch <= c.pitch*103/100; pitch += c.pitch / 1000 {
		if next := bestComb(profile, unit, teeth, pitch, c.first-reach, c.first+reach); next.score > best.score {
			best = next
		}
	}
	return best
}

// lengthen fits a comb as long as most boards, since the pitch of a short one drifts across them.
func lengthen(c comb, profile []int, unit int) comb {
	return refine(c, profile, unit, usualSize-1, c.pitch*usualSize/2)
}

// refineInner leaves out a board's outer lines, which may be thicker or beyond the picture.
func refineInner(c comb, profile []int, unit, size int) comb {
	c = refine(comb{first: c.at(1), pitch: c.pitch}, profile, unit, size-1, c.pitch/4)
	return comb{first: c.at(-1), pitch: c.pitch}
}

// bestComb starts between two places. It scores the edges at its teeth less those halfway
// between them, which rules out twice the true pitch.
func bestComb(profile []int, unit, teeth, pitch, from, to int) (best comb) {
	// A gap between squares has two edges; blurred, they make one peak in its middle.
	radius := max(1, pitch/12/unit)
	profile = blur(blur(profile, radius), radius)
	offsets := make([]int, 2*teeth-1)
	for i := range offsets {
		offsets[i] = (i*pitch + unit) / 2 / unit
	}
	for line := max(from/unit, 0); line <= to/unit && line+offsets[len(offsets)-1] < len(profile); line++ {
		score := 0
		for i := 1; i < len(offsets); i += 2 {
			// The weaker of two teeth counts most, so that a lone long line counts for little.
			left, right := profile[line+offsets[i-1]], profile[line+offsets[i+1]]
			score += 3*min(left, right) + max(left, right)/2 - 3*profile[line+offsets[i]]
		}
		if score /= 2*radius + 1; score > best.score {
			best = comb{line*unit + unit/2, pitch, score}
		}
	}
	return best
}

// blur sums each value with those within the radius.
func blur(values []int, radius int) []int {
	sums, sum := make([]int, len(values)), 0
	for i := -radius; i < len(values); i++ {
		if i+radius < len(values) {
			sum += values[i+radius]
		}
		if i > radius {
			sum -= values[i-radius-1]
		}
		if i >= 0 {
			sums[i] = sum
		}
	}
	return sums
}

func near(a, b, tolerance int) bool { return max(a-b, b-a) <= tolerance }
