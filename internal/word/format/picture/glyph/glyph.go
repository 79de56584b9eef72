// Package glyph reads one square of a screenshot with a small convolutional
// network. It counts in integers throughout, so that all processors agree.
package glyph

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:generate npm ci --prefix ../../../../tools/glyphtrain --ignore-scripts
//go:generate go run ../../../../tools/glyphtrain ../../../../tools/glyphtrain/node_modules weights.bin

//go:embed weights.bin
var weights []byte

var trained = sync.OnceValue(func() *Network { return decode(weights) })

// What the middle of a square can show, besides nothing.
var (
	// Bonuses are labels, in whatever language they are written.
	Bonuses = strings.Fields("2L 3L 4L 2W 3W 4W")
	// Letters are the faces of tiles.
	Letters = strings.Fields("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Ä Å Ą Æ Ç Ć Ę Ł Ñ Ń Ó Ö Ø Ś Ü Ź Ż CH LL L·L NY QU RR ?")
)

// Disc is the mark of a blank whose letter stands in a disc or a diamond.
const Disc = "disc"

// The network answers three questions. To each, "" means none of the others.
var (
	// Faces is what the middle of a square shows.
	Faces = slices.Concat([]string{""}, Bonuses, Letters)
	// Marks is what else a tile shows: its value in a corner, or Disc.
	Marks = append([]string{"", Disc}, strings.Fields("0 1 2 3 4 5 6 7 8 9 10 12")...)
	// Digits is the middle character of a piece of text.
	Digits = append([]string{""}, strings.Fields("0 1 2 3 4 5 6 7 8 9")...)
)

// Nat is the cost of an answer that is e times less likely than another.
const Nat = 256

// Costs says how much less likely each answer to a question is than the best.
type Costs struct {
	answers []string
	logits  []int32
}

// Best is the likeliest answer.
func (c Costs) Best() string { return c.answers[slices.Index(c.logits, slices.Max(c.logits))] }

// Of is the cost of the cheapest of the answers. One that the network never gives costs as much as its dearest.
func (c Costs) Of(answers ...string) int {
	logit := slices.Min(c.logits)
	for _, answer := range answers {
		if i := slices.Index(c.answers, answer); i >= 0 {
			logit = max(logit, c.logits[i])
		}
	}
	return int(slices.Max(c.logits) - logit)
}

// A Reading is the network's answers about one patch.
type Reading struct{ Face, Mark, Digit Costs }

var bare = sync.OnceValue(func() Reading { return trained().Read(&Patch{}) })

// Read asks the trained network, unless the middle holds no more than the grain of wood, as on half of a board.
func Read(p *Patch) Reading {
	if p.Contrast < faint/2 {
		return bare()
	}
	return trained().Read(p)
}
