package spelling

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/bestmove/internal/word/game"
)

// A folder brings text to one form: composed, in lower case, and with only those
// accents that the alphabet has tiles for.
type folder struct {
	turkish bool
	kept    map[rune]bool
}

func newFolder(alphabet game.Alphabet) folder {
	f := folder{turkish: alphabet.Turkish(), kept: map[rune]bool{}}
	for _, r := range norm.NFC.String(strings.Join(alphabet.Names(), " ")) {
		f.kept[f.lower(r)] = true
	}
	return f
}

func (f folder) lower(r rune) rune {
	if f.turkish {
		return unicode.TurkishCase.ToLower(unicode.TurkishCase.ToUpper(r))
	}
	return unicode.ToLower(unicode.ToUpper(r)) // by way of upper case, ς becomes σ
}

func (f folder) fold(text string) string {
	folded := make([]byte, 0, len(text))
	for _, r := range norm.NFC.String(text) {
		folded = f.appendFolded(folded, f.lower(r))
	}
	return string(folded)
}

func (f folder) appendFolded(folded []byte, r rune) []byte {
	switch {
	case r < utf8.RuneSelf && r != '.' || f.kept[r]:
		return utf8.AppendRune(folded, r)
	case f.kept['·'] && strings.ContainsRune(".•‧∙⋅", r): // how people type the dot of L·L
		return append(folded, "·"...)
	case unicode.IsMark(r):
		return folded
	}
	simpler := simplify(r)
	if simpler == string(r) {
		return append(folded, simpler...)
	}
	for _, part := range simpler {
		folded = f.appendFolded(folded, f.lower(part))
	}
	return folded
}

// simplify takes one accent off a lower-case letter, or takes a ligature apart.
func simplify(r rune) string {
	if plain, ok := plainLetters(r); ok {
		return plain
	}
	if !unicode.IsLower(r) {
		return string(r)
	}
	parts := norm.NFD.String(string(r))
	if last, size := utf8.DecodeLastRuneInString(parts); unicode.IsMark(last) && size < len(parts) {
		return norm.NFC.String(parts[:len(parts)-size])
	}
	return norm.NFKC.String(parts)
}

// plainLetters knows the letters that Unicode does not take apart.
func plainLetters(r rune) (string, bool) {
	for _, pair := range [...]string{"ßss", "æae", "œoe", "øo", "łl", "đd", "ħh"} {
		if first, size := utf8.DecodeRuneInString(pair); first == r {
			return pair[size:], true
		}
	}
	return "", false
}

// Upper is text in the form that an alphabet's names have: composed and in upper case.
func Upper(text string, turkish bool) string {
	text = strings.ReplaceAll(norm.NFC.String(text), "ß", "ẞ")
	if turkish {
		text = strings.ToUpperSpecial(unicode.TurkishCase, text)
	}
	return norm.NFC.String(strings.ToUpper(text))
}

// Changes words a note on the letters of text that are no tiles and are read as others. It is "" if there are none.
func (f folder) Changes(text string) string {
	const mostListed = 8
	var changes []string
	for _, character := range Characters(strings.ReplaceAll(text, "[", "")) {
		if len(character) == 1 || len(changes) == mostListed || !strings.ContainsFunc(character, unicode.IsLetter) {
			continue
		}
		written, read := Upper(character, f.turkish), Upper(f.fold(character), f.turkish)
		if change := written + " as " + read; written != read && !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
	}
	if changes == nil {
		return ""
	}
	return "letters that this tile set lacks are read as others: " + strings.Join(changes, ", ")
}
