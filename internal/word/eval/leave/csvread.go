package leave

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/table"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// A list this long that never uses some letter was made for another alphabet.
const thoroughList = 1000

// A listed leave has its whole value in the term's weight.
type listed struct {
	Term
	line int
}

// ReadCSV reads rows of leave and value. Every listed leave gets
// its value to the nearest 1/Point; any other is worth what its listed parts add up to.
func ReadCSV(file textfile.File, rules *game.Rules) (*Table, []string, error) {
	text, err := file.Text()
	if err != nil {
		return nil, nil, err
	}
	reader := csvReader{
		alphabet:  rules.Alphabet,
		sheet:     sheet{file: file},
		speller:   spelling.New(rules.Alphabet),
		bracket:   bracketer(rules.Alphabet.Names()),
		numbering: NewNumbering(rules.Alphabet.Size()),
	}
	for row := range table.SeparatorOf(text).Rows(text) {
		if err := reader.read(row); err != nil {
			return nil, nil, err
		}
	}
	if err := cmp.Or(reader.sortRows(rules.Alphabet), reader.checkLetters(rules)); err != nil {
		return nil, nil, err
	}
	return weigh(OriginOf(rules, nil), reader.rows), reader.notes, nil
}

type csvReader struct {
	sheet
	alphabet  game.Alphabet
	speller   *spelling.Speller
	bracket   *strings.Replacer
	numbering *Numbering
	rows      []listed
	used      [game.Blank + 1]bool
}

// bracketer adds the brackets that wolges leaves off a tile that cannot be misread: NY, where Y is no tile.
func bracketer(names []string) *strings.Replacer {
	var pairs []string
	for _, name := range names {
		if strings.ContainsFunc(name, func(r rune) bool { return !slices.Contains(names, string(r)) }) {
			for _, bare := range []string{name, strings.ToLower(name)} {
				pairs = append(pairs, "["+bare+"]", "["+bare+"]", bare, "["+bare+"]")
			}
		}
	}
	return strings.NewReplacer(pairs...)
}

func (r *csvReader) read(row table.Row) error {
	line := row.Line
	tiles, number, found, err := r.cells(row)
	if !found {
		return err
	}
	points, ok := parseNumber(number)
	if !ok || math.Abs(points) > MaxValue/Point {
		return r.file.Errorf(line, "the value of %s is %s; it must be a number from -%d to %[3]d", textfile.Quote(tiles), textfile.Quote(number), MaxValue/Point)
	}
	if len(tiles) > 1 { // the mark that keeps a cell text
		tiles = strings.TrimPrefix(tiles, "'")
	}
	leave, err := r.speller.Rack(r.bracket.Replace(tiles))
	switch {
	case strings.Contains(tiles, " "):
		return r.file.Errorf(line, "the leave %s has a space in it; write ? for a blank", textfile.Quote(tiles))
	case err != nil:
		return r.file.Errorf(line, "%w; are these leaves for another alphabet?", err)
	case folded(tiles, r.alphabet.Spell(leave.Tiles()...)):
		return r.file.Errorf(line, "%s has a letter that is no tile here; are these leaves for another alphabet?", textfile.Quote(tiles))
	case leave.Len() > r.numbering.Longest():
		return r.file.Errorf(line, "with this alphabet a listed leave has at most %d tiles", r.numbering.Longest())
	case leave.Len() == 0 && points != 0:
		return r.file.Errorf(line, "the leave is missing; keeping no tile is always worth 0")
	case leave.Len() == 0:
		return nil
	}
	for _, tile := range leave.Tiles() {
		r.used[tile] = true
	}
	r.rows = append(r.rows, listed{Term{r.numbering.Number(leave), int32(math.Round(points * Point))}, line})
	return nil
}

// folded reports whether reading dropped an accent. That suits a word, but the value of Ñ is not that of N.
func folded(written, read string) bool {
	return strings.ContainsFunc(norm.NFC.String(strings.ToUpper(written)), func(r rune) bool {
		return r > unicode.MaxASCII && unicode.IsLetter(r) && !strings.ContainsRune(read, r)
	})
}

// parseNumber takes a decimal comma too: no leave is worth so much that it could mark thousands.
func parseNumber(text string) (float64, bool) {
	text = strings.Replace(strings.Replace(strings.TrimPrefix(text, "'"), ",", ".", 1), "−", "-", 1)
	if len(text) > 2 && text[0] == '(' && text[len(text)-1] == ')' { // as accountants write
		text = "-" + text[1:len(text)-1]
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

// sortRows also drops the rows that say the same again.
func (r *csvReader) sortRows(alphabet game.Alphabet) error {
	if len(r.rows) == 0 {
		return r.file.Errorf(0, "there are no leaves here; write one to a line, as in ERS,13.5")
	}
	slices.SortFunc(r.rows, func(a, b listed) int { return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.line, b.line)) })
	for i, row := range r.rows[1:] {
		if before := r.rows[i]; before.Group == row.Group && before.Weight != row.Weight {
			leave := r.numbering.Leave(row.Group)
			return r.file.Errorf(row.line, "the leave %s has another value on line %d", alphabet.Spell(leave.Tiles()...), before.line)
		}
	}
	r.rows = slices.CompactFunc(r.rows, func(a, b listed) bool { return a.Group == b.Group })
	return nil
}

func (r *csvReader) checkLetters(rules *game.Rules) error {
	var unused []string
	for tile := game.Tile(1); tile <= game.Blank; tile++ {
		if rules.Counts[tile] > 0 && !r.used[tile] {
			unused = append(unused, rules.Alphabet.Name(tile))
		}
	}
	if len(unused) == 0 {
		return nil
	}
	lack := fmt.Sprintf("no leave has any of %s", strings.Join(unused, " "))
	if len(r.rows) >= thoroughList {
		return fault.At(r.file.Name, 0, "%s, so these leaves are for another alphabet", lack)
	}
	r.notes = append(r.notes, r.file.Notef(0, "%s, so keeping those counts for nothing", lack))
	return nil
}

// weigh finds, smallest leaves first, the weights that give each its value.
func weigh(origin Origin, rows []listed) *Table {
	table, terms := NewTable(origin, nil), make([]Term, 0, len(rows))
	for size := 1; len(rows) > 0; size++ {
		for ; len(rows) > 0 && int(rows[0].Group) < table.numbering.Count(size); rows = rows[1:] {
			leave := table.numbering.Leave(rows[0].Group)
			terms = append(terms, Term{rows[0].Group, rows[0].Weight - table.sum(leave.Tiles(), 0, 0)})
		}
		table = NewTable(origin, terms)
	}
	return table
}
