package boardtext

import (
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/word/game"
)

// A labelling names rows or columns by their index.
type labelling func(index int) string

func fromOne(index int) string  { return strconv.Itoa(index + 1) }
func fromZero(index int) string { return strconv.Itoa(index) }

// lastDigit numbers columns that are one character wide: 123456789012345.
func lastDigit(index int) string { return strconv.Itoa((index + 1) % 10) }

func (l labelling) names(index int, label string) bool {
	label = strings.TrimRight(label, ".:)")
	if len(label) == 2 {
		label = strings.TrimPrefix(label, "0")
	}
	return strings.EqualFold(label, l(index))
}

// areLabels reports whether the texts count up from the start, in letters or numbers.
func areLabels(texts []string) bool {
	return len(texts) > 0 && slices.ContainsFunc([]labelling{game.ColumnName, fromOne, fromZero, lastDigit}, func(l labelling) bool {
		for i, text := range texts {
			if !l.names(i, text) {
				return false
			}
		}
		return true
	})
}
