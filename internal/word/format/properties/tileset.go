package properties

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/bestmove/internal/base/table"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

const (
	blankName = "?"
	maxCopies = 10_000
)

// A name starts and ends with a letter; between them may stand the dot of L·L or the apostrophe of C'H.
var tileName = regexp.MustCompile(`^\pL\pM*([·']?\pL\pM*){0,3}$`)

// A figure is a letter's score or count, and the line that gave it.
type figure struct{ value, line int }

// ReadTileSet joins a file of scores and a file of counts. The order of their
// lines does not matter: the alphabet is sorted.
func ReadTileSet(scores, tiles textfile.File) (game.TileSet, []string, error) {
	values, counts, err := readBothFigures(scores, tiles)
	if err != nil {
		return game.TileSet{}, nil, err
	}
	var notes []string
	var set game.TileSet
	if blanks, given := counts[blankName]; given {
		set.Counts[game.Blank] = blanks.value
	} else {
		notes = append(notes, tiles.Notef(0, "no line gives the blanks, so none are unseen; ?=2 would add two"))
	}
	if blank := values[blankName]; blank.value != 0 {
		return game.TileSet{}, nil, scores.Errorf(blank.line, "a blank always scores 0, not %d", blank.value)
	}
	for _, name := range letterNames(counts) {
		if _, scored := values[name]; !scored {
			return game.TileSet{}, nil, tiles.Errorf(counts[name].line, "the letter %s has no score in %s", name, scores.Name)
		}
	}
	names := letterNames(values)
	set.Alphabet = game.NewAlphabet(names)
	for i, name := range names {
		set.Values[i+1], set.Counts[i+1] = values[name].value, counts[name].value
	}
	if missing := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return counts[name].line > 0 }); len(missing) > 0 {
		notes = append(notes, tiles.Notef(0, "no count for %s, so only a blank can play them", strings.Join(missing, ", ")))
	}
	return set, notes, nil
}

func readBothFigures(scores, tiles textfile.File) (values, counts map[string]figure, err error) {
	scoreLines, scoresErr := readPairs(scores)
	countLines, countsErr := readPairs(tiles)
	if err := cmp.Or(scoresErr, countsErr); err != nil {
		return nil, nil, err
	}
	turkish := slices.ContainsFunc(slices.Concat(scoreLines, countLines), func(p property) bool {
		return strings.ContainsAny(norm.NFC.String(unescape(p.key)), "İı")
	})
	values, scoresErr = readFigures(scores, scoreLines, turkish, game.MaxPoints)
	counts, countsErr = readFigures(tiles, countLines, turkish, maxCopies)
	return values, counts, cmp.Or(scoresErr, countsErr)
}

// readPairs takes a letter and its number from each line or row, below any titles.
func readPairs(file textfile.File) ([]property, error) {
	text, err := file.Text()
	var pairs []property
	for row := range table.SeparatorOf(text).Rows(text) {
		line := textfile.Line{Number: row.Line, Text: row.Text}
		if cells := row.Filled(); len(cells) < len(row.Cells) || strings.Contains(row.Text, `"`) {
			line.Text = strings.Join(cells, " ")
		}
		if pair, found := parseProperty(line, ",;|\t "); found && (len(pairs) > 0 || !isTitlePair(pair, line.Text)) {
			pairs = append(pairs, pair)
		}
	}
	return pairs, err
}

// isTitlePair tells "My tiles" or "Letter,Score" from a letter with a mistyped number, which must stay an error.
func isTitlePair(p property, text string) bool {
	name := letterName(p.key, false)
	_, notNumber := ParseInt(p.value)
	return name != blankName && !strings.Contains(text, "=") && utf8.RuneCountInString(name) > 1 && (notNumber != nil || !tileName.MatchString(name))
}

func readFigures(file textfile.File, properties []property, turkish bool, limit int) (map[string]figure, error) {
	figures := map[string]figure{}
	for _, p := range properties {
		name := letterName(p.key, turkish)
		if p.value == "" {
			return nil, file.Errorf(p.line, "%s has no number; write a letter and a number, as in A=1", textfile.Quote(p.key))
		}
		value, err := ParseInt(p.value)
		earlier, repeated := figures[name]
		switch {
		case err != nil:
			return nil, file.Errorf(p.line, "%s: %w", textfile.Quote(p.key), err)
		case value < 0 || value > limit:
			return nil, file.Errorf(p.line, "%s: %d is not between 0 and %d", textfile.Quote(p.key), value, limit)
		case repeated && earlier.value != value:
			return nil, file.Errorf(p.line, "%s is %d here but %d on line %d", textfile.Quote(p.key), value, earlier.value, earlier.line)
		}
		figures[name] = figure{value, p.line}
	}
	return figures, checkNames(file, figures)
}

func checkNames(file textfile.File, figures map[string]figure) error {
	names := letterNames(figures)
	if len(names) == 0 {
		return file.Errorf(0, "there are no letters; write one to a line, as in A=1")
	}
	if len(names) > game.MaxLetters {
		return file.Errorf(0, "%d kinds of tile are over the limit of %d", len(names), game.MaxLetters)
	}
	for _, name := range names {
		if !tileName.MatchString(name) {
			return file.Errorf(figures[name].line, "%s cannot be a tile, which has one to four letters", textfile.Quote(name))
		}
	}
	return nil
}

func letterName(key string, turkish bool) string {
	key = strings.TrimSuffix(strings.TrimPrefix(unescape(key), "["), "]")
	if slices.Contains([]string{"?", "_", "*", `\`, "blank", "blanks"}, strings.ToLower(key)) {
		return blankName
	}
	return strings.NewReplacer("Ŀ", "L·", "L.L", "L·L").Replace(spelling.Upper(key, turkish))
}

// letterNames sorts by decomposed form, which puts Ä straight after A.
func letterNames(figures map[string]figure) []string {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(figures)), func(name string) bool { return name == blankName })
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(norm.NFD.String(a), norm.NFD.String(b)) })
	return names
}
