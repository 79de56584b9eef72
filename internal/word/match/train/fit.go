package train

import (
	"cmp"
	"slices"

	"example.com/bestmove/internal/word/eval/leave"
)

const (
	// doubt is the number of samples at which a group's own mean and what its parts foretell weigh the same.
	doubt = 150
	// mostTermsOfASize keeps a table small and in cache; one with every term plays no better.
	mostTermsOfASize = 4000
)

// fit weighs the groups, smallest first: each gets what its mean gain has over the weights
// of its parts, shrunk if it was seldom seen. Of each size, those that explain most are kept.
func (c *census) fit(origin leave.Origin) *leave.Table {
	all := c.allTallies()
	average := all[0].gain / max(all[0].count, 1)
	table := leave.NewTable(origin, nil)
	for size := 1; size <= c.size; size++ {
		var terms []leave.Term
		for number := c.numbering.Count(size - 1); number < c.numbering.Count(size); number++ {
			t := all[number]
			if t.count == 0 {
				continue
			}
			foretold := average + int64(table.Value(c.numbering.Leave(int32(number))))
			if weight := divideRounding(t.gain-t.count*foretold, t.count+doubt); weight != 0 {
				terms = append(terms, leave.Term{Group: int32(number), Weight: int32(weight)})
			}
		}
		table = leave.NewTable(origin, append(table.Terms(), mostTelling(terms, all)...))
	}
	return table
}

func divideRounding(a, b int64) int64 {
	if a < 0 {
		return -divideRounding(-a, b)
	}
	return (a + b/2) / b
}

// mostTelling keeps the terms whose loss would add the most squared error, in their order.
func mostTelling(terms []leave.Term, all []tally) []leave.Term {
	if len(terms) <= mostTermsOfASize {
		return terms
	}
	// Products alone round alike on every processor.
	telling := func(t leave.Term) float64 {
		return float64(all[t.Group].count) * float64(t.Weight) * float64(t.Weight)
	}
	slices.SortFunc(terms, func(a, b leave.Term) int {
		return cmp.Or(cmp.Compare(telling(b), telling(a)), cmp.Compare(a.Group, b.Group))
	})
	terms = terms[:mostTermsOfASize]
	slices.SortFunc(terms, func(a, b leave.Term) int { return cmp.Compare(a.Group, b.Group) })
	return terms
}
