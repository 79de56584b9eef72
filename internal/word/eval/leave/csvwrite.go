package leave

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/bestmove/internal/word/game"
)

// mostWritten caps the leaves that WriteCSV goes through: enough for English racks of eight.
const mostWritten = 6_000_000

// WriteCSV writes a row of leave and value for every leave that the table's game can have, short ones
// first, with no heading. Where those are many millions, the longest are listed only if they have a weight
// of their own. Either way ReadCSV gets the same values back.
func (t *Table) WriteCSV(w io.Writer) error {
	out, alphabet := csv.NewWriter(w), game.NewAlphabet(t.origin.Letters)
	for leave := range t.listed {
		points := strconv.FormatFloat(float64(t.Value(leave))/Point, 'f', 3, 64)
		if err := out.Write([]string{asText(spellBlanksFirst(alphabet, leave)), points}); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func (t *Table) listed(yield func(game.Rack) bool) {
	terms := t.terms
	for number := range int32(t.numbering.Count(min(t.origin.RackSize-1, t.numbering.LongestWithin(mostWritten)))) {
		leave, weighed := t.numbering.Leave(number), len(terms) > 0 && terms[0].Group == number
		if weighed {
			terms = terms[1:]
		}
		if (weighed || number > 0 && t.origin.holds(leave)) && !yield(leave) {
			return
		}
	}
	for _, term := range terms {
		if !yield(t.numbering.Leave(term.Group)) {
			return
		}
	}
}

// spellBlanksFirst follows the lists of other programs.
func spellBlanksFirst(alphabet game.Alphabet, leave game.Rack) string {
	tiles := leave.Tiles()
	letters, _ := slices.BinarySearch(tiles, game.Blank)
	return alphabet.Spell(tiles[letters:]...) + alphabet.Spell(tiles[:letters]...)
}

// asText puts an apostrophe before what a spreadsheet might take for a formula, a number or a truth value.
func asText(cell string) string {
	risky := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune("?[]·", r)
	}
	if strings.ContainsFunc(cell, risky) || cell == "TRUE" || cell == "FALSE" {
		return "'" + cell
	}
	return cell
}
