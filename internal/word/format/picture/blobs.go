package picture

import (
	"cmp"
	"image"
	"iter"
	"slices"
)

// A blob is connected points that are all lighter, or all darker, than some level.
type blob struct {
	box image.Rectangle
	// diagonals bounds x+y and x−y, as box does x and y.
	diagonals image.Rectangle
	points    int
	light     bool
}

const levelStep = 16

// blobs yields those within an area, for each of several levels. Whatever the colours,
// a tile or a character stands apart at one of them.
func (p *plane) blobs(area image.Rectangle) iter.Seq[[]blob] {
	unit := p.unit()
	area = image.Rectangle{area.Min.Div(unit), area.Max.Div(unit)}.Intersect(image.Rect(0, 0, p.width, p.height))
	return func(yield func([]blob) bool) {
		var runs []run
		for level := 24; level < 256; level += levelStep {
			runs = p.joinRuns(runs[:0], area, uint8(level))
			if !yield(gather(runs, unit)) {
				return
			}
		}
	}
}

// A run is part of a blob within one row, and a node of a union-find forest.
type run struct {
	y, from, to, parent int
	light               bool
}

func root(runs []run, i int) int {
	for runs[i].parent != i {
		runs[i].parent = runs[runs[i].parent].parent
		i = runs[i].parent
	}
	return i
}

func (p *plane) joinRuns(runs []run, area image.Rectangle, level uint8) []run {
	above := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, first := p.luma[y*p.width:][:area.Max.X], len(runs)
		for x := area.Min.X; x < len(row); {
			r := run{y: y, from: x, parent: len(runs), light: row[x] >= level}
			for x < len(row) && row[x] >= level == r.light {
				x++
			}
			r.to = x
			runs = append(runs, r)
			for ; above < first && runs[above].from < r.to; above++ {
				if runs[above].light == r.light {
					a, b := root(runs, above), root(runs, r.parent)
					runs[max(a, b)].parent = min(a, b)
				}
				if runs[above].to > r.to {
					break // it lies over the next run too
				}
			}
		}
		above = first
	}
	return runs
}

func gather(runs []run, unit int) (blobs []blob) {
	places := make([]int, len(runs))
	for i, r := range runs {
		first := root(runs, i)
		if first == i {
			places[i] = len(blobs)
			blobs = append(blobs, blob{light: r.light})
		}
		b := &blobs[places[first]]
		b.box = b.box.Union(image.Rect(r.from*unit, r.y*unit, r.to*unit, (r.y+1)*unit))
		b.diagonals = b.diagonals.Union(image.Rect((r.from+r.y)*unit, (r.from-r.y)*unit, (r.to+r.y)*unit, (r.to-r.y)*unit))
		b.points += r.to - r.from
	}
	return blobs
}

// onePerPlace takes, from things found in the same place at several levels, the one of median size.
func onePerPlace[T any](found []T, box func(T) image.Rectangle) (chosen []T) {
	slices.SortStableFunc(found, func(a, b T) int { return cmp.Compare(box(a).Dx()+box(a).Dy(), box(b).Dx()+box(b).Dy()) })
	var places [][]T
	for _, thing := range found {
		i := slices.IndexFunc(places, func(place []T) bool { return middle(box(place[0])).In(box(thing)) })
		if i < 0 {
			i, places = len(places), append(places, nil)
		}
		places[i] = append(places[i], thing)
	}
	for _, place := range places {
		chosen = append(chosen, place[len(place)/2])
	}
	return chosen
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

// inLine reports whether two boxes are equally high and side by side.
func inLine(a, b image.Rectangle) bool {
	return near(a.Dy(), b.Dy(), a.Dy()/6) && near(middle(a).Y, middle(b).Y, a.Dy()/4)
}
